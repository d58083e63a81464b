"""The process that does the thinking. The window never imports it."""

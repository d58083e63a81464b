"""The process that runs the searches. The window never imports it."""

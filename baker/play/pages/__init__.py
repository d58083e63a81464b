"""The view states of the pages: Play with its tours and daily round, Learn, and Progress."""

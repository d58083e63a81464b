"""The weights that order the searches. They never change a verdict or a proved length."""

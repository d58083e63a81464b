"""The searches for a verdict that take one position at a time."""

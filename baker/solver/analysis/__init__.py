"""Answers about the positions of one game, cached from call to call."""

"""Deciding whether a position can be won, by running the kernel's searches in turns."""

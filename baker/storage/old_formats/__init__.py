"""Formats 1 to 3. Their files are turned into those of format 4 as soon as they are found."""

"""Generates the bank of puzzles for make_puzzles.py. docs/developers/puzzles.md has the method."""

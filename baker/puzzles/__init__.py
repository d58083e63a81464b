"""The model of a puzzle, and the bank of puzzles that ships with Baker."""

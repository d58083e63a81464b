"""Puzzles on the table: those of the bank, and the player's own. The course uses them too."""

"""Moves as text: standard notation, and lists of moves as people and programs write them."""

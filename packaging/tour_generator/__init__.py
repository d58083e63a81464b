"""Generates the tours for make_tours.py. docs/developers/tours.md has the method."""

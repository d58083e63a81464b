"""Ratings and daily deals. Nothing here may change a choice that it makes."""

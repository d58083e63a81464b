"""Levels and daily deals. Both must stay the same in every release."""

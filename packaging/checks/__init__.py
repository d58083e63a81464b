"""Trying the packages from outside, as a player meets them."""

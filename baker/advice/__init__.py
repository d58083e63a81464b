"""Hints, surveys, ratings and winnable deals, worked out in a process of their own."""

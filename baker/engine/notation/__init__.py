"""Boards, moves and links as text."""

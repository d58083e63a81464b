"""How hard a deal is."""

from enum import StrEnum


class Level(StrEnum):
    """How hard a deal is, beside the other winnable deals of its game."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"

"""What is known about the length of a position's shortest win."""

from typing import NamedTuple


class LengthBounds(NamedTuple):
    """The table moves of the best win known, and how many every win is proved to need."""

    best: int
    at_least: int = 0

    @property
    def is_proved(self) -> bool:
        return self.best == self.at_least

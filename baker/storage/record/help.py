"""The help that a player has had."""

from enum import StrEnum
from functools import lru_cache


class Help(StrEnum):
    """A kind of help."""

    HINT = "hint"
    WAY_BACK = "way-back"
    SOLUTION = "solution"
    STUDY = "study"
    VERDICT = "verdict"  # "lost" was on show


class HelpUsed(frozenset[str]):
    """Kinds of `Help`, as a game, a result and the log hold them. An unknown kind still counts."""

    __slots__ = ()

    @staticmethod
    @lru_cache(maxsize=128)
    def of(*kinds: str) -> "HelpUsed":
        return HelpUsed(kinds)

    @staticmethod
    def from_json(value: object) -> "HelpUsed":
        # Formats 1 and 2 put spaces between the kinds.
        kinds = value.split() if isinstance(value, str) else value
        if not isinstance(kinds, list) or not all(isinstance(kind, str) for kind in kinds):
            raise TypeError("not a list of kinds of help")
        return HelpUsed.of(*kinds)

    def plus(self, *others: "HelpUsed") -> "HelpUsed":
        return HelpUsed.of(*self.union(*others))


NO_HELP = HelpUsed.of()

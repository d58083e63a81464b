"""What is known about a position, and the one rule for adding to it."""

from typing import Generic, NamedTuple, TypeVar

from baker.solver.length_bounds import LengthBounds
from baker.solver.verdicts.verdict import Verdict

Win = TypeVar("Win")

_PROVED = Verdict.WINNABLE, Verdict.UNWINNABLE


class Evaluation(NamedTuple, Generic[Win]):
    """What is known about one position. `verdict` is None while the search goes on.

    The best win known has `best` table moves, and none has fewer than `at_least`. `win` is as much
    of that win as is kept: all of it in the solver's cache, and its first move in the window.
    """

    verdict: Verdict | None = None
    best: int | None = None
    at_least: int = 0
    win: Win | None = None

    @property
    def length(self) -> LengthBounds | None:
        return None if self.best is None else LengthBounds(self.best, self.at_least)

    def merged(self, other: "Evaluation[Win]") -> "Evaluation[Win]":
        """Returns all that the two say together.

        "Not known" never replaces a proof, nor a longer win a shorter, nor a lower bound a higher.
        Of two wins of one length, that of `other` is kept.
        """
        verdict = self.verdict if self.verdict in _PROVED else other.verdict or self.verdict
        if self.best == other.best:
            shorter = self if other.win is None else other
        elif self.best is None or (other.best is not None and other.best < self.best):
            shorter = other
        else:
            shorter = self
        return Evaluation(verdict, shorter.best, max(self.at_least, other.at_least), shorter.win)

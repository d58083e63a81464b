"""What the window gets to hear."""

from abc import ABCMeta
from typing import TYPE_CHECKING, NamedTuple

from baker.engine import Card, Move
from baker.engine.rule_types import Level
from baker.engine.text import Text
from baker.solver import Verdict

# A `Move` in a message. msgspec cannot decode `Card | Place`, and leaves to our hook only the types
# that it does not know, so at run time this is a type of its own to which every `Move` belongs.
if TYPE_CHECKING:
    SentMove = Move
else:
    SentMove = ABCMeta("SentMove", (), {})
    SentMove.register(Move)


class Length(NamedTuple):
    """In table moves: the best win known, and what every win is proved to need."""

    best: int
    at_least: int = 0

    @property
    def is_proved(self) -> bool:
        return self.best == self.at_least


class Evaluation(NamedTuple):
    """What is known about one position. `verdict` is None while the search goes on.

    `best_move` starts the win whose length is `length.best`.
    """

    verdict: Verdict | None = None
    length: Length | None = None
    best_move: SentMove | None = None

    def merged(self, newer: "Evaluation") -> "Evaluation":
        """Returns all that the two say together.

        "Not known" never replaces a proof, nor a longer win a shorter, nor a lower bound a higher.
        Of two wins of one length, the newer gives the best move.
        """
        is_proved = self.verdict in (Verdict.WINNABLE, Verdict.UNWINNABLE)
        verdict = self.verdict if is_proved else newer.verdict or self.verdict
        old, new = self.length, newer.length
        if new is None:
            return Evaluation(verdict, old, self.best_move)
        if old is None:
            return Evaluation(verdict, new, newer.best_move)
        length = Length(min(old.best, new.best), max(old.at_least, new.at_least))
        takes_newer = new.best < old.best or (new.best == old.best and newer.best_move is not None)
        return Evaluation(verdict, length, newer.best_move if takes_newer else self.best_move)


class Hint(NamedTuple):
    """A move and why to make it. A proven move is part of a win.

    `cards` are those that the reason names. `aim` is the card that the move helps to get home.
    """

    move: SentMove
    reason: Text
    proven: bool
    cards: tuple[Card, ...] = ()
    aim: Card | None = None


class Advice(NamedTuple):
    """`verdict` is None while the search goes on. `table_moves` are left in the hint's plan."""

    verdict: Verdict | None
    hint: Hint | None = None


class Assessment(NamedTuple):
    """A deal or board before the first move. One that cannot be won has only a verdict."""

    verdict: Verdict
    level: Level | None = None
    fewest: Length | None = None


class GradedMove(NamedTuple):
    """`verdict` is None while the search goes on. `length` counts this move too."""

    move: SentMove
    verdict: Verdict | None
    length: Length | None = None


class Grades(NamedTuple):
    """A position and its legal moves: wins by length, then the undecided, then the losses."""

    verdict: Verdict | None
    length: Length | None
    moves: tuple[GradedMove, ...]
    is_final: bool


class TreeVerdicts(NamedTuple):
    """An evaluation of each position in a survey, in the order of the request.

    Until it `is_measured`, a long win may just be the first that was found.
    """

    evaluations: tuple[Evaluation, ...]
    is_final: bool
    is_measured: bool = False

    @property
    def verdicts(self) -> tuple[Verdict | None, ...]:
        return tuple(each.verdict for each in self.evaluations)

    @property
    def last_winnable(self) -> int | None:
        """The index of the last position that is proved winnable."""
        winnable = (i for i, verdict in enumerate(self.verdicts) if verdict is Verdict.WINNABLE)
        return max(winnable, default=None)


class Judgement(NamedTuple):
    """`WINNABLE` means that a puzzle's goal is in reach, and then `line` reaches it.

    After a miss, either the game `is_lost`, or the goal `needs` so many table moves, if known.
    """

    verdict: Verdict
    line: tuple[SentMove, ...] = ()
    is_lost: bool = False
    needs: int | None = None


class FairTask(NamedTuple):
    """It `is_fair` if at least half of the first moves miss the goal. None is not known."""

    is_fair: bool | None
    limit: int | None = None
    answer: tuple[SentMove, ...] = ()


class Loss(NamedTuple):
    """`card` is proved unable ever to go home. `holders` lie above it, and can never move.

    No more than `most_home` cards are ever home, with those that are already.
    """

    card: Card
    holders: tuple[Card, ...]
    sentence: Text
    most_home: int = 52


class Mistake(NamedTuple):
    """A move that lost the game or made the win longer, beside the plan from before it.

    `why` is what the move spent or buried. `rescue` is what would have made up for that.
    The plan is the one that the hints follow, and an exercise asks for its `goal`.
    """

    plan: tuple[Hint, ...]
    why: Text | None
    loss: Loss | None = None
    rescue: Text | None = None

    @property
    def line(self) -> tuple[Move, ...]:
        return tuple(hint.move for hint in self.plan)

    @property
    def better(self) -> Move:
        return self.plan[0].move

    @property
    def goal(self) -> Card:
        return self.plan[0].aim or self.better.card


class Find(NamedTuple):
    """One of the moves asked about. Only `winning` of the `legal` moves win."""

    move_index: int
    winning: int
    legal: int
    hint: Hint

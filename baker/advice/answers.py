"""The worker's answers, as the window receives them."""

from abc import ABCMeta
from typing import TYPE_CHECKING, NamedTuple

from baker.engine import Card, Move
from baker.engine.rule_types import Level
from baker.engine.text import Text
from baker.solver import Verdict
from baker.solver.evaluation import Evaluation
from baker.solver.length_bounds import LengthBounds

# The type of a `Move` in a message. msgspec cannot decode `Card | Place`, and calls our hook only
# for types that it does not know. So at run time this is an abstract base class of `Move`.
if TYPE_CHECKING:
    SentMove = Move
else:
    SentMove = ABCMeta("SentMove", (), {})
    SentMove.register(Move)


class Hint(NamedTuple):
    """A move and the reason to make it. A proven move is part of a win.

    The reason may name a later move, and `gain` then says what that is good for. `cards` are those
    that the two name. `aim` is the card that the move helps to get home, if that is near.
    """

    move: SentMove
    reason: Text
    proven: bool
    cards: tuple[Card, ...] = ()
    aim: Card | None = None
    gain: Text | None = None


class Advice(NamedTuple):
    """The verdict and the hint for a position. `verdict` is None while the search goes on."""

    verdict: Verdict | None
    hint: Hint | None = None


class Assessment(NamedTuple):
    """A deal's verdict, level and fewest table moves. An unwinnable one has only a verdict."""

    verdict: Verdict
    level: Level | None = None
    fewest: LengthBounds | None = None


class GradedMove(NamedTuple):
    """A legal move, with the verdict and the length after it.

    `verdict` is None while the search goes on. `length` counts this move too.
    """

    move: SentMove
    verdict: Verdict | None
    length: LengthBounds | None = None


class Grades(NamedTuple):
    """A position's graded moves: wins by length, then the undecided, then the losses."""

    verdict: Verdict | None
    length: LengthBounds | None
    moves: tuple[GradedMove, ...]
    is_final: bool


class SurveyResult(NamedTuple):
    """An evaluation of each position in a survey, in the order of the request.

    Until it `is_measured`, a long win may just be the first that was found.
    """

    evaluations: tuple[Evaluation[SentMove], ...]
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
    """Whether a puzzle's goal is in reach. `WINNABLE` means that it is, and `line` reaches it.

    If it is not, either the game `is_lost`, or the goal `needs` so many table moves, if known.
    """

    verdict: Verdict
    line: tuple[SentMove, ...] = ()
    is_lost: bool = False
    needs: int | None = None


class Miss(NamedTuple):
    """Why a move missed a puzzle's goal. `cards` are those named, other than the `trapped` one."""

    sentences: tuple[Text, ...] = ()
    cards: tuple[Card, ...] = ()
    trapped: Card | None = None


class LossExplanation(NamedTuple):
    """Why a position is lost: `card` is proved unable ever to go home.

    `holders` lie above it, and can never move. No more than `most_home` cards are ever home,
    counting those that are already.
    """

    card: Card
    holders: tuple[Card, ...]
    sentence: Text
    most_home: int = 52


class Mistake(NamedTuple):
    """The explanation of a move that lost the game or made the win longer.

    `plan` is the one that the hints follow from before the move. `why` says what the move blocked
    or wasted. After a loss, `remedy` says what to do with its card instead, and `goal` is the card
    for an exercise to ask for.
    """

    plan: tuple[Hint, ...]
    why: Text | None
    loss: LossExplanation | None = None
    remedy: Text | None = None
    goal: Card | None = None

    @property
    def line(self) -> tuple[Move, ...]:
        return tuple(hint.move for hint in self.plan)

    @property
    def better(self) -> Move:
        return self.plan[0].move


class OnlyMove(NamedTuple):
    """A move that was hard to find, since only `winning` of the `legal` moves win.

    `move_index` is its place among the moves of the request.
    """

    move_index: int
    winning: int
    legal: int
    hint: Hint

"""What the window gets to hear."""

from abc import ABCMeta
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from baker.engine import Move
from baker.engine.text import Text
from baker.solver import Verdict

# A `Move` in a message. msgspec cannot decode `Card | Place`, and leaves to our hook only the types
# that it does not know, so at run time this is a type of its own to which every `Move` belongs.
if TYPE_CHECKING:
    SentMove = Move
else:
    SentMove = ABCMeta("SentMove", (), {})
    SentMove.register(Move)


class Level(StrEnum):
    """How hard a deal is, beside the other winnable deals of its game."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


class Hint(NamedTuple):
    """A move and why to make it. A proven move is part of a win."""

    move: SentMove
    reason: Text
    proven: bool


class Advice(NamedTuple):
    """`verdict` is None while the search goes on. `moves_left` counts the player's moves."""

    verdict: Verdict | None
    hint: Hint | None = None
    moves_left: int | None = None


class Review(NamedTuple):
    """What became of a line of positions. The numbers are indexes into it.

    `losing_move` is set only when the position before it is proved winnable and its own is proved
    lost. `better` keeps the win from `last_winnable`. `solver_moves` is the length of a short win
    from the first position, as the move counter would count it.
    """

    verdicts: tuple[Verdict, ...]
    last_winnable: int | None = None
    losing_move: int | None = None
    better: Hint | None = None
    solver_moves: int | None = None


class Assessment(NamedTuple):
    """A deal or board before the first move. One that cannot be won has no level and no par."""

    verdict: Verdict
    level: Level | None = None
    par: int | None = None

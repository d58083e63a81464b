"""What a mode asks the table to point out."""

from msgspec import Struct

from baker.advice.answers import GradedMove
from baker.engine import Card, Move


class Marks(Struct, frozen=True):
    """The table has three marks: an arrow, red for `trapped`, and one glow for the other cards."""

    arrow: Move | None = None  # Enter plays it
    is_proven: bool = True  # the arrow's move is part of a win; if not, it has a question mark
    cards: tuple[Card, ...] = ()  # those that a message names
    goal: Card | None = None  # that a puzzle or a plan's stage asks for
    column: int | None = None  # one that a lesson or a plan speaks of
    last_move: Move | None = None
    trapped: Card | None = None  # proved unable ever to go home
    holders: tuple[Card, ...] = ()  # what keeps it where it is
    grades: tuple[GradedMove, ...] = ()  # shown on the targets of a lifted card
    order: tuple[Card, ...] = ()  # the cards that a plan moves next, which are numbered

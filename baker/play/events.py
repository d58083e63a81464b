"""What a mode says has just happened, for animation, sound and speech.

Everything else is drawn from the `ViewState`. A listener changes nothing in `play`, so the order of
the listeners does not matter.
"""

from msgspec import Struct

from baker.engine import Move, Position
from baker.engine.text import Text
from baker.engine.tree import Node


class Moved(Struct, frozen=True):
    """The cursor went one step forward, by a new move or by Redo."""

    node: Node
    by_solver: bool = False
    length: int = 1  # in nodes: more than one if cards went home at one command

    @property
    def nodes(self) -> list[Node]:
        return [self.node] if self.length == 1 else self.node.line()[-self.length :]

    @property
    def moves(self) -> list[Move]:
        """The player's first move, and then every move home that followed it."""
        return [move for node in self.nodes for move in node.moves]


class Jumped(Struct, frozen=True):
    """The cursor went anywhere else in the same tree."""

    node: Node
    origin: Node


class Dealt(Struct, frozen=True):
    """Another game or mode came onto the table, or the game was restarted."""

    node: Node
    start: Position | None = None  # given if the cards are dealt out, and not just shown


class Refused(Struct, frozen=True):
    reason: Text


class Won(Struct, frozen=True):
    """Follows the `Moved` that brought the last card home."""


# The events after which the table has another position.
NewPosition = Moved | Jumped | Dealt
Event = NewPosition | Refused | Won

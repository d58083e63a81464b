"""Notices when no further card can ever go home. That names no move, so it is not help."""

from functools import lru_cache, partial

from baker.advice.client import Task
from baker.engine import Place, Position
from baker.engine.tree import Node
from baker.play.context import PlayContext
from baker.solver import Verdict


class DeadEnds:
    """The positions that are proved to be dead ends."""

    def __init__(self, context: PlayContext) -> None:
        self._context = context
        self._proved: set[Position] = set()
        self._proving: Task | None = None

    def __contains__(self, position: Position) -> bool:
        return position in self._proved or _has_no_move(position)

    def examine(self, node: Node, verdict: Verdict | None) -> None:
        """Ask for a proof if this may be a dead end. It is asked once, until `stop`."""
        position, parent = node.position, node.parent
        if self._proving is not None or position in self:
            return
        if parent is not None and parent.position in self._proved:
            self._proved.add(position)  # No move leads out of a dead end.
            return
        may_be_lost = verdict in (Verdict.UNWINNABLE, Verdict.UNKNOWN)
        if may_be_lost and all(move.target is not Place.HOME for move in position.legal_moves()):
            heard = partial(self._on_answer, position)
            self._proving = self._context.advice.prove_dead_end(position, heard)

    def stop(self) -> None:
        if self._proving is not None:
            self._proving.cancel()
            self._proving = None

    def clear(self) -> None:
        self._proved.clear()

    def _on_answer(self, position: Position, is_dead_end: bool) -> None:
        if is_dead_end:
            self._proved.add(position)
            self._context.changed.notify()


@lru_cache(maxsize=1)  # Each view state asks again about the position on the table.
def _has_no_move(position: Position) -> bool:
    return not (position.is_won or position.has_legal_move())

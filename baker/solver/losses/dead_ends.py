"""Proves dead ends: positions from which no sequence of moves sends another card home."""

from baker.engine import Position
from baker.engine.cards import DECK
from baker.solver.kernel import ReachabilitySearch
from baker.solver.kernel.bits import has
from baker.solver.kernel.codes import ALL_CARDS, EXHAUSTED, SEARCHING

_MEMORY = 32 * 2**20


class DeadEndProof:
    def __init__(self, position: Position) -> None:
        self._in_play = [card for card in DECK if not position.is_home(card)]
        self._reachability = ReachabilitySearch(position, _MEMORY)
        self._reachability.uncovered = ALL_CARDS  # Only what goes home matters here.

    def advance(self, positions: int) -> bool | None:
        """Search on. True once it is proved, False if it will not be, and None until then."""
        status = self._reachability.run(positions)
        if any(has(self._reachability.sent_home, card) for card in self._in_play):
            return False
        return None if status == SEARCHING else status == EXHAUSTED

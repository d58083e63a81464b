"""A walk over all that can follow a position, to learn which cards ever get home or uncovered.

It takes the search's steps. Whatever a player can reach is one of the positions walked, with some
cards parked, or with some still in play that the walk has sent home (see mover.py). So a card
that a player can send home goes home on the walk, and one that a player can uncover is within
reach on the walk, or goes home.
"""

from baker.engine import Position
from baker.solver.kernel.bits import has, is_within, next_in_suit, only
from baker.solver.kernel.codes import ALL_CARDS, EXHAUSTED, FULL, MOST_MOVES, NEXT, SEARCHING, STEP
from baker.solver.kernel.mover import Mover
from baker.solver.kernel.nodes import NodeSet
from baker.solver.kernel.relaxation import Relaxation
from baker.solver.kernel.state import SearchState


def homeward(seen: int) -> int:
    """The cards that could go home, if only those `seen` are ever uncovered."""
    cards = 0
    for suit in range(4):
        card = suit
        while card < 52 and has(seen, card):
            cards |= only(card)
            card = next_in_suit(card)
    return cards


class Survey:
    """Once it is `EXHAUSTED`, no card outside `sent_home` ever goes home, and none outside
    `uncovered` is ever uncovered. A caller may add to either set, to learn less but sooner.
    """

    def __init__(self, position: Position, memory: int) -> None:
        self.state = SearchState(position)
        self.mover = Mover(self.state, True)
        self.relaxation = Relaxation(self.state, 0)
        self.nodes = NodeSet(memory)
        self.waiting = 0  # The top of the stack of nodes still to expand.
        self.positions = self.sent_home = self.uncovered = 0
        self.first_bound = self._bound()
        self.mover.settle()
        self._push(0)

    def _bound(self) -> int:
        """A set that holds every card that is home or can be uncovered from here."""
        if self.state.cells or self.relaxation.delay() >= 0:
            return ALL_CARDS
        return (self.relaxation.seen | self.state.gone) & ALL_CARDS

    def run(self, budget: int) -> int:
        """Look at up to `budget` more positions, and say how the walk stands."""
        while self.waiting:
            if not budget:
                return SEARCHING
            if not self.nodes.has_room(MOST_MOVES):
                return SEARCHING if self.nodes.grow(8 * budget) else FULL
            node = self.waiting
            self.waiting = self.nodes.get(node, NEXT)
            self.state.load(self.nodes, node)
            if self._may_add_cards():
                self._expand(node)
            budget -= 1
            self.positions += 1
        return EXHAUSTED

    def _may_add_cards(self) -> bool:
        bound = self._bound()
        return not (is_within(bound, self.uncovered) and is_within(homeward(bound), self.sent_home))

    def _expand(self, node: int) -> None:
        state, mover = self.state, self.mover
        count = mover.list_moves(self.nodes.get(node, STEP))
        self.sent_home |= state.gone
        self.uncovered |= state.gone | state.parked | mover.within_reach
        for index in range(count):
            self._push(mover.play(mover.moves[index]))
            state.undo()

    def _push(self, step: int) -> None:
        fresh = self.nodes.count
        if self.state.node_in(self.nodes) == fresh:
            self.nodes.put(fresh, STEP, step)
            self.nodes.put(fresh, NEXT, self.waiting)
            self.waiting = fresh

"""A walk over all that can follow a position, to learn which cards ever get home or uncovered.

It takes the search's steps. Whatever a player can reach is one of the positions walked, with some
cards parked, or with some still in play that the walk has sent home (see mover.py). So a card
that a player can send home goes home on the walk, and one that a player can uncover is within
reach on the walk, or goes home.
"""

from baker.engine import Build, Position
from baker.solver.kernel.bits import has_a_pair, homeward, is_within, with_twins
from baker.solver.kernel.codes import (
    ALL_CARDS,
    EXHAUSTED,
    FULL,
    MOST_MOVES,
    NEXT,
    ROOT,
    SEARCHING,
    STEP,
)
from baker.solver.kernel.nodes import NodeSet
from baker.solver.kernel.relaxation import Relaxation
from baker.solver.kernel.state import SearchState
from baker.solver.kernel.verdicts.mover import Mover
from baker.solver.kernel.verdicts.twins import Twins


class Walk:
    """Once it is `EXHAUSTED`, no card outside `sent_home` ever goes home, and none outside
    `uncovered` is ever uncovered. A caller may add to either set, to learn less but sooner.

    With `only_for_a_loss` the sets mean nothing, and `EXHAUSTED` proves the position lost. It then
    gives up, as `FULL`, when it has no twins left, since the main search does better without any.
    """

    def __init__(self, position: Position, memory: int, only_for_a_loss: bool = False) -> None:
        self.state = SearchState(position)
        self.mover = Mover(self.state)
        self.relaxation = Relaxation(self.state, 0)
        self.twins = Twins(self.state)
        self.only_for_a_loss = only_for_a_loss
        self.nodes = NodeSet(memory)
        self.waiting = 0  # The top of the stack of nodes still to expand.
        self.positions = self.sent_home = self.uncovered = self.mistaken = 0
        self.first_bound = self._bound()
        self.mover.settle()
        self.start = NodeSet(0)
        self.state.node_in(self.start)
        if position.rules.build is Build.ANY_SUIT and not self.state.cells:
            self.twins.cards = ALL_CARDS & ~self.state.gone
        self._push(0)

    def _bound(self) -> int:
        """A set that holds every card that is home or can be uncovered from here."""
        if self.state.cells or self.relaxation.delay(self.twins.in_runs) >= 0:
            return ALL_CARDS
        return (self.relaxation.seen | self.state.gone) & ALL_CARDS

    def tell_apart(self, cards: int) -> None:
        """Learn of cards that can go home, and so are no twins, before the walk comes on them."""
        self.mistaken |= self.twins.cards & cards

    def run(self, budget: int) -> int:
        """Look at up to `budget` more positions, and say how the walk stands."""
        while True:
            if self.mistaken:
                self._start_again()
            elif self.only_for_a_loss and not has_a_pair(self.twins.cards):
                return FULL
            elif not self.waiting:
                return EXHAUSTED
            elif not budget:
                return SEARCHING
            elif not self.nodes.has_room(MOST_MOVES):
                return SEARCHING if self.nodes.grow(8 * budget) else FULL
            else:
                self._expand_next()
                budget -= 1
                self.positions += 1

    def _start_again(self) -> None:
        self.twins.cards &= ~self.mistaken
        self.waiting = self.mistaken = 0
        self.nodes.clear()
        self.state.load(self.start, ROOT)
        self._push(0)

    def _expand_next(self) -> None:
        state, mover = self.state, self.mover
        node = self.waiting
        self.waiting = self.nodes.get(node, NEXT)
        state.load(self.nodes, node)
        self._find_twins()
        if not self.only_for_a_loss and not self._is_worth_expanding():  # The sets may have grown.
            return
        count = mover.list_moves(self.nodes.get(node, STEP))
        self.sent_home |= state.gone
        self.uncovered |= state.gone | state.parked
        self.uncovered |= with_twins(mover.within_reach, self.twins.in_runs)
        for index in range(count):
            self._push(mover.play(mover.moves[index]))
            state.undo()

    def _push(self, step: int) -> None:
        fresh = self.nodes.count
        self._find_twins()
        if self.twins.node_in(self.nodes) == fresh and self._is_worth_expanding():
            self.nodes.put(fresh, STEP, step)
            self.nodes.put(fresh, NEXT, self.waiting)
            self.waiting = fresh

    def _find_twins(self) -> None:
        self.twins.find_runs()
        self.mistaken |= self.twins.mistaken()

    def _is_worth_expanding(self) -> bool:
        bound = self._bound()
        if self.only_for_a_loss:
            return bound == ALL_CARDS
        return not (is_within(bound, self.uncovered) and is_within(homeward(bound), self.sent_home))

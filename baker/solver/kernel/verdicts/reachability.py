"""A search of all that can follow a position, to learn which cards ever get home or uncovered.

It takes the steps of steps.py. Whatever a player can reach is one of the positions searched, with
some cards parked, or with some still in play that the search has sent home. So a card that a player
can send home goes home in the search, and one that a player can uncover is within reach in the
search, or goes home.
"""

from baker.engine import Build, Position
from baker.solver.kernel.bits import has_a_pair, is_within, suit_prefixes, with_twins
from baker.solver.kernel.codes import (
    ALL_CARDS,
    EXHAUSTED,
    MOST_MOVES,
    NEXT,
    OUT_OF_ROOM,
    ROOT,
    SEARCHING,
    STEP,
)
from baker.solver.kernel.nodes import NodeSet
from baker.solver.kernel.relaxation import Relaxation
from baker.solver.kernel.state import SearchState
from baker.solver.kernel.verdicts.steps import StepGenerator
from baker.solver.kernel.verdicts.symmetry import SuitSymmetry


class ReachabilitySearch:
    """A depth-first search that collects the cards that are `sent_home`, and those `uncovered`.

    Once it is `EXHAUSTED`, no card outside `sent_home` ever goes home, and none outside `uncovered`
    is ever uncovered. A caller may add to either set, to learn less but sooner.

    With `only_for_a_loss` the sets mean nothing, and `EXHAUSTED` proves the position lost. It then
    gives up, as `OUT_OF_ROOM`, when it has no twins left, since the main search does better without
    any.
    """

    def __init__(self, position: Position, memory: int, only_for_a_loss: bool = False) -> None:
        self.state = SearchState(position)
        self.generator = StepGenerator(self.state)
        self.relaxation = Relaxation(self.state, 0)
        self.symmetry = SuitSymmetry(self.state)
        self.only_for_a_loss = only_for_a_loss
        self.nodes = NodeSet(memory)
        self.waiting = 0  # The top of the stack of nodes still to expand.
        self.positions = self.sent_home = self.uncovered = self.false_twins = 0
        self.uncoverable = self._find_uncoverable()
        self.generator.play_safe_moves()
        self.start = NodeSet(0)
        self.state.node_in(self.start)
        if position.rules.build is Build.ANY_SUIT and not self.state.cells:
            self.symmetry.cards = ALL_CARDS & ~self.state.at_home
        self._push(0)

    def _find_uncoverable(self) -> int:
        """A set that holds every card that is home or can be uncovered from here."""
        if self.state.cells or self.relaxation.delay(self.symmetry.in_runs) >= 0:
            return ALL_CARDS
        return (self.relaxation.seen | self.state.at_home) & ALL_CARDS

    def distinguish(self, cards: int) -> None:
        """Learn of cards that can go home, and so are no twins, before this search meets them."""
        self.false_twins |= self.symmetry.cards & cards

    def run(self, budget: int) -> int:
        """Look at up to `budget` more positions, and return the status."""
        while True:
            if self.false_twins:
                self._start_again()
            elif self.only_for_a_loss and not has_a_pair(self.symmetry.cards):
                return OUT_OF_ROOM
            elif not self.waiting:
                return EXHAUSTED
            elif not budget:
                return SEARCHING
            elif not self.nodes.has_room(MOST_MOVES):
                return SEARCHING if self.nodes.grow(8 * budget) else OUT_OF_ROOM
            else:
                self._expand_next()
                budget -= 1
                self.positions += 1

    def _start_again(self) -> None:
        self.symmetry.cards &= ~self.false_twins
        self.waiting = self.false_twins = 0
        self.nodes.clear()
        self.state.load(self.start, ROOT)
        self._push(0)

    def _expand_next(self) -> None:
        state, generator = self.state, self.generator
        node = self.waiting
        self.waiting = self.nodes.get(node, NEXT)
        state.load(self.nodes, node)
        self._find_twins()
        if not self.only_for_a_loss and not self._is_worth_expanding():  # The sets may have grown.
            return
        count = generator.list_moves(self.nodes.get(node, STEP))
        self.sent_home |= state.at_home
        self.uncovered |= state.at_home | state.parked
        self.uncovered |= with_twins(generator.within_reach, self.symmetry.in_runs)
        for index in range(count):
            self._push(generator.play(generator.moves[index]))
            state.undo()

    def _push(self, step: int) -> None:
        fresh = self.nodes.count
        self._find_twins()
        if self.symmetry.node_in(self.nodes) == fresh and self._is_worth_expanding():
            self.nodes.put(fresh, STEP, step)
            self.nodes.put(fresh, NEXT, self.waiting)
            self.waiting = fresh

    def _find_twins(self) -> None:
        self.symmetry.find_runs()
        self.false_twins |= self.symmetry.false_twins()

    def _is_worth_expanding(self) -> bool:
        uncoverable = self._find_uncoverable()
        if self.only_for_a_loss:
            return uncoverable == ALL_CARDS
        return not (
            is_within(uncoverable, self.uncovered)
            and is_within(suit_prefixes(uncoverable), self.sent_home)
        )

"""IDA*, which proves a number of table moves to be too few, or finds a line within it.

It goes depth first, and turns back wherever the bound exceeds the moves that are left. A position
enters the transposition table only once every step from it has failed, and no step is left out
because of the way there. So each entry is true by itself, even if the search is dropped half way.
"""

from baker.engine import Position
from baker.solver.kernel.bits import card_in, is_within, only
from baker.solver.kernel.codes import (
    ALL_CARDS,
    DETOUR,
    EXHAUSTED,
    MAX_DEPTH,
    OUT_OF_ROOM,
    SEARCHING,
    WON,
)
from baker.solver.kernel.lengths.bound import LowerBound
from baker.solver.kernel.lengths.optimal_steps import OptimalStepGenerator
from baker.solver.kernel.lengths.transpositions import TranspositionTable
from baker.solver.kernel.lengths.zero_slack import ZeroSlackRelaxation
from baker.solver.kernel.state import SearchState


class IdaStar:
    """One iteration at a time: `begin` sets the limit, and `run` searches within it.

    Its `goal` is as for `LowerBound`. Searches that share `transpositions` must have one goal and
    one deal.
    """

    def __init__(self, position: Position, goal: int, transpositions: TranspositionTable) -> None:
        self.state = SearchState(position)
        self.goal = goal
        self.transpositions = transpositions
        self.bound = LowerBound(self.state, goal)
        self.generator = OptimalStepGenerator(self.state, goal)
        self.zero_slack = ZeroSlackRelaxation(self.state)
        self.uses_zero_slack = goal == ALL_CARDS and not (self.state.cells or self.state.moves_runs)
        self.generator.send_home(ALL_CARDS)
        self.opening = self.state.logged
        self.first_bound = self.bound.least(MAX_DEPTH)
        self.positions = self.depth = self.allowed = 0
        self.status = EXHAUSTED
        self.has_begun = True
        # For each position on the way: the table moves left and how many may be wasted, its place
        # in the state's log, the top of the stack of steps without its own, and the cards `paid`.
        self.left = [0] * 256
        self.slack = [0] * 256
        self.logged = [0] * 256
        self.first_step = [0] * 256
        self.paid = [0] * 256

    def begin(self, allowed: int) -> None:
        """Start to look for a line of at most so many table moves."""
        self.state.undo_to(self.opening)
        self.allowed, self.has_begun = allowed, False
        self.depth = self.generator.count = 0
        self.status = SEARCHING if allowed <= MAX_DEPTH else OUT_OF_ROOM

    def run(self, budget: int) -> int:
        """Look at up to `budget` more positions. `WON` means that moves home reach the goal."""
        state, generator, transpositions = self.state, self.generator, self.transpositions
        end = self.positions + budget
        while self.status == SEARCHING and self.positions < end:
            if not transpositions.has_room():
                return SEARCHING if transpositions.grow(16 * budget) else OUT_OF_ROOM
            top = self.depth - 1
            if generator.has_overflowed:
                self.status = OUT_OF_ROOM
            elif not self.has_begun:
                self.has_begun = True
                self._visit(self.allowed, 0, ALL_CARDS)
            elif top < 0:
                self.status = EXHAUSTED
            else:
                state.undo_to(self.logged[top])
                if generator.count > self.first_step[top]:
                    generator.count -= 1
                    self._take(generator.count, top)
                else:
                    transpositions.store(state, self.left[top] + 1)
                    self.depth = top
        return self.status

    def line(self) -> list[int]:
        """After `WON`: the moves so far."""
        return self.state.logged_moves()

    def reject_line(self) -> None:
        """After `WON`: go on, as if the position had not reached the goal."""
        self.status = SEARCHING

    def _take(self, index: int, top: int) -> None:
        """Take the listed step at `index`, and visit the position after it.

        If a step wastes no more than it must, a cheapest order after it was one before it.

        Such an order pays only cards that were `paid` then, and the card just moved only if every
        order does. If the step also uses up the slack, no other card can ever move.
        """
        step, waste = self.generator.steps[index], self.generator.wastes[index]
        payable = movers = ALL_CARDS
        if not step & DETOUR:
            payable = self.paid[top] & ~only(card_in(step))
            # With a lesser goal, any card may have to move after it.
            if waste == self.slack[top] and self.goal == ALL_CARDS:
                movers = self.paid[top] | only(card_in(step))
        left = self.left[top] - self.generator.play(step, movers)
        self._visit(left, left - self.slack[top] + waste, payable)

    def _visit(self, left: int, lowest: int, payable: int) -> None:
        state = self.state
        self.positions += 1
        if left < 0:
            return
        known = self.transpositions.lower_bound(state)
        if known > left:
            return
        least = self.bound.least_from(lowest, left, payable)
        if least > left:
            return
        if (
            least == left
            and self.uses_zero_slack
            and not self.zero_slack.can_be_won(self.bound.paid)
        ):
            self.transpositions.store(state, left + 1)
            return
        depth = self.depth
        self.left[depth], self.slack[depth], self.paid[depth] = left, left - least, self.bound.paid
        self.logged[depth], self.first_step[depth] = state.logged, self.generator.count
        self.depth += 1
        if left and not is_within(self.goal, state.at_home):
            self.generator.list_steps(left - least, self.bound.paid)
        if least == 0 and known == 0:  # A goal that has been stored was rejected before.
            self.status = WON

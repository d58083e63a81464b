"""The order in which to try a position's steps, guessed without taking them."""

from baker.solver.heuristics.weights import Weights
from baker.solver.kernel.bits import (
    card_in,
    card_of,
    has,
    only,
    rank_of,
    sort_key_for,
    target_in,
    wanted_next,
)
from baker.solver.kernel.codes import CELL, EVICT, FLOOR, HOME
from baker.solver.kernel.state import SearchState
from baker.solver.kernel.verdicts.steps import StepGenerator


class MoveOrdering:
    """Hands out a position's steps by their *sort keys*: a guessed cost, then the step itself.

    The keys do not depend on the order of the columns, so a search can leave a position's steps
    after any key, and go on from there when it comes back.
    """

    def __init__(self, state: SearchState, generator: StepGenerator, weights: Weights) -> None:
        self.state = state
        self.generator = generator
        self.sort_keys = [0] * 1024  # MOST_MOVES; Cython needs the number here.
        self.count = 0
        self.nearby = [0] * 3  # The cards at most 0, 1 and 2 above one that goes home next.
        self.parked_hosts = 0  # The hosts of the cards in cells.
        self.step_parks = weights.step_parks
        self.step_home = weights.step_home
        self.step_to_space = weights.step_to_space
        self.step_misfit = weights.step_misfit
        self.step_from_cell = weights.step_from_cell
        self.step_from_floor = weights.step_from_floor
        self.step_digs = weights.step_digs
        self.step_buries = weights.step_buries
        self.step_unparks = weights.step_unparks
        self.step_rank = weights.step_rank

    def begin(self, last_step: int, last_sort_key: int) -> None:
        """List the steps whose sort keys come after `last_sort_key`."""
        state = self.state
        self.count = 0
        self._find_near_cards()
        self.parked_hosts = 0
        for index in range(state.cells - state.free_cells):
            self.parked_hosts |= state.hosts[state.in_cells[index]]
        for index in range(self.generator.list_moves(last_step)):
            move = self.generator.moves[index]
            cost = self._cost(card_in(move), target_in(move), move & EVICT != 0)
            sort_key = sort_key_for(cost + self.step_parks * self.generator.parks[index], move)
            self.sort_keys[self.count] = sort_key
            self.count += sort_key > last_sort_key

    def take(self) -> int:
        """Remove and return the lowest sort key."""
        best = 0
        for index in range(1, self.count):
            best = index if self.sort_keys[index] < self.sort_keys[best] else best
        sort_key = self.sort_keys[best]
        self.count -= 1
        self.sort_keys[best] = self.sort_keys[self.count]
        return sort_key

    def _cost(self, card: int, target: int, evicts: bool) -> int:
        state = self.state
        source = state.under[card]
        cost = self.step_misfit * has(state.misfits, card)
        cost += self.step_from_cell * (source == CELL) + self.step_from_floor * (source == FLOOR)
        # `source` may be the floor or a cell, which is in neither set.
        cost += self.step_digs * self._nearness(source)
        cost += self.step_unparks * has(self.parked_hosts, source)
        if target == HOME:
            return cost + self.step_home
        if target == FLOOR or evicts:
            return cost + self.step_to_space + self.step_rank * rank_of(card)
        return cost + self.step_buries * self._nearness(target)

    def _find_near_cards(self) -> None:
        state = self.state
        wanted = wanted_next(state.at_home)
        above = two_above = 0
        for suit in range(4):
            card = card_of(state.home[suit], suit)
            if card < 52:
                above |= only(state.over[card])
                two_above |= only(state.over[state.over[card]])
        self.nearby[0] = wanted
        self.nearby[1] = wanted | above
        self.nearby[2] = wanted | above | two_above

    def _nearness(self, card: int) -> int:
        """3 if a foundation takes `card` next, and 2 or 1 if it is one or two above such a card."""
        return has(self.nearby[0], card) + has(self.nearby[1], card) + has(self.nearby[2], card)

"""The heuristic: a guess at how far a position is from a win. It orders, and never prunes."""

from baker.solver.heuristics.weights import Weights
from baker.solver.kernel.bits import (
    card_of,
    earlier_in_rank,
    first_of_rank,
    has,
    lower_in_suit,
    only,
    rank_of,
    suit_of,
)
from baker.solver.kernel.codes import FLOOR, NOTHING
from baker.solver.kernel.state import SearchState


class Scorer:
    def __init__(self, state: SearchState, weights: Weights) -> None:
        self.state = state
        self.costs = [0] * 52
        self.to_clear_by_column = [0] * 52
        self.heads = [0] * 52
        self.to_clear = self.head = 0
        # Copied, so that compiled code reads them without going through Python.
        self.in_play = weights.in_play
        self.misfit = weights.misfit
        self.off_suit = weights.off_suit
        self.blocker = weights.blocker
        self.blocking_run = weights.blocking_run
        self.suit_blocking_run = weights.suit_blocking_run
        self.suit_blocker = weights.suit_blocker
        self.blocker_gap = weights.blocker_gap
        self.on_blocker = weights.on_blocker
        self.burial = weights.burial
        self.on_own_host = weights.on_own_host
        self.low_base = weights.low_base
        self.low_top = weights.low_top
        self.in_cell = weights.in_cell
        self.high_in_cell = weights.high_in_cell
        self.cells_squared = weights.cells_squared
        self.host_cover = weights.host_cover
        self.movable_run = weights.movable_run
        self.no_room = weights.no_room
        self.no_space = weights.no_space
        self.column_used = weights.column_used
        self.next_cover = weights.next_cover
        self.least_cover = weights.least_cover
        self.second_cover = weights.second_cover
        self.spread = weights.spread
        self.shortest = weights.shortest
        self.hidden_rank = weights.hidden_rank
        self.immobile = weights.immobile

    def score(self) -> int:
        state = self.state
        cost = self.in_play * state.in_play
        least_to_clear = 12
        for column in range(state.columns):
            if has(state.changed | state.reloaded, column):
                column_cost = self._column_cost(column)
                to_clear, head = self.to_clear, self.head
                if not has(state.changed, column):  # The position's siblings share this column.
                    self.costs[column], self.to_clear_by_column[column] = column_cost, to_clear
                    self.heads[column] = head
                    state.reloaded ^= only(column)
            else:
                column_cost, to_clear = self.costs[column], self.to_clear_by_column[column]
                head = self.heads[column]
            cost += column_cost
            if to_clear:
                least_to_clear = min(least_to_clear, to_clear)
                cost += self.movable_run * (state.hosts[head] & state.exposed != 0)
        if state.misfits:
            cost += self.shortest * least_to_clear
        if self.immobile or self.hidden_rank:
            cost -= self._mobility()
        return cost + self._room_cost() + self._foundation_cost()

    def _column_cost(self, column: int) -> int:
        """The column's score.

        It also sets `head` to the first card of the column's last run, and `to_clear` to how many
        cards must move to clear the column, or 0 if it is one run.
        """
        state = self.state
        self.to_clear = 0
        card = state.bottom[column]
        if card == NOTHING:
            return 0
        self.head = card
        lowest = rank_of(card)
        cost = self.low_base * (12 - lowest)
        beneath = only(card)
        buried = 12 - lowest
        burial = gaps = blockers = 0
        height = 1
        run_blocks_suit = False
        while state.over[card] != NOTHING:
            host, card = card, state.over[card]
            rank = rank_of(card)
            blocks_suit = beneath & lower_in_suit(card) != 0
            if has(state.misfits, card):
                self.head = card
                cost += self.misfit
                cost += self.on_own_host * (beneath & state.hosts[card] != 0)
                cost += self.blocking_run * (rank > lowest)
                run_blocks_suit = False
            else:
                cost += self.off_suit * (suit_of(card) != suit_of(host))
                cost += self.on_blocker * (blockers > 0)
            cost += self.suit_blocker * blocks_suit
            cost += self.suit_blocking_run * (blocks_suit and not run_blocks_suit)
            run_blocks_suit |= blocks_suit
            blockers += rank > lowest
            lowest = min(lowest, rank)
            gaps += rank - lowest
            burial += buried
            buried += 12 - rank
            beneath |= only(card)
            height += 1
        if beneath & state.misfits:
            self.to_clear = height
        cost += self.low_top * (12 - rank_of(card))
        return (
            cost + self.blocker * blockers + self.blocker_gap * gaps + (self.burial * burial >> 3)
        )

    def _room_cost(self) -> int:
        state = self.state
        parked = state.cells - state.free_cells
        cost = self.in_cell * parked + self.cells_squared * parked * parked
        for index in range(parked):
            card = state.in_cells[index]
            cost += self.high_in_cell * rank_of(card)
            hosts = state.hosts[card] & ~state.parked
            least = 5
            while hosts and self.host_cover:
                host = first_of_rank(hosts, rank_of(card) + 1)
                hosts ^= only(host)
                least = min(least, state.cover(host))
            cost += self.host_cover * least
        cost += self.no_room * (state.free_cells + state.spaces == 0)
        return cost + self.no_space * (state.spaces < 1) - self.column_used * state.spaces

    def _foundation_cost(self) -> int:
        state = self.state
        cost = highest = 0
        lowest = least_cover = 13
        for suit in range(4):
            rank = state.home[suit]
            lowest, highest = min(lowest, rank), max(highest, rank)
            if rank < 13:
                cover = state.cover(card_of(rank, suit))
                least_cover = min(least_cover, cover)
                cost += self.next_cover * cover
            if rank < 12 and self.second_cover:
                cost += self.second_cover * state.cover(card_of(rank + 1, suit))
        return cost + self.spread * (highest - lowest) + self.least_cover * least_cover

    def _mobility(self) -> int:
        """What is saved on `immobile` and `hidden_rank`, against having all of both."""
        state = self.state
        worth = 0
        for column in range(state.columns):
            card = state.top[column]
            if card != FLOOR:
                worth += self.immobile * (state.hosts[card] & state.exposed != 0)
                worth += self.hidden_rank * (state.exposed & earlier_in_rank(card) == 0)
        return worth

"""A guess at how far a position is from a win. It orders the search and never prunes it."""

from baker.solver.kernel.codes import FLOOR, NOTHING
from baker.solver.kernel.table import Table
from baker.solver.weights import Weights

ONE = 1
CLUBS = 0x1111111111111


class Scorer:
    def __init__(self, table: Table, weights: Weights) -> None:
        self.table = table
        self.costs = [0] * 52
        self.works = [0] * 52
        self.work = 0
        # Copied, so that compiled code reads them without going through Python.
        self.in_play = weights.in_play
        self.misfit = weights.misfit
        self.off_suit = weights.off_suit
        self.blocker = weights.blocker
        self.suit_blocker = weights.suit_blocker
        self.blocker_gap = weights.blocker_gap
        self.on_blocker = weights.on_blocker
        self.burial = weights.burial
        self.on_own_host = weights.on_own_host
        self.low_base = weights.low_base
        self.low_top = weights.low_top
        self.in_cell = weights.in_cell
        self.high_in_cell = weights.high_in_cell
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
        table = self.table
        cost = self.in_play * table.left
        least_work = 12
        for column in range(table.columns):
            if (table.changed | table.reloaded) >> column & 1:
                column_cost = self._column_cost(column)
                work = self.work
                if not table.changed >> column & 1:  # The position's siblings share this column.
                    self.costs[column], self.works[column] = column_cost, work
                    table.reloaded ^= ONE << column
            else:
                column_cost, work = self.costs[column], self.works[column]
            cost += column_cost
            if work:
                least_work = min(least_work, work)
        if table.misfits:
            cost += self.shortest * least_work
        if self.immobile or self.hidden_rank:
            cost -= self._mobility()
        return cost + self._room_cost() + self._foundation_cost()

    def _column_cost(self, column: int) -> int:
        """Also sets `work`: how many cards must move to clear the column, unless it is one run."""
        table = self.table
        self.work = 0
        card = table.bottom[column]
        if card == NOTHING:
            return 0
        lowest = card >> 2
        cost = self.low_base * (12 - lowest)
        beneath = ONE << card
        buried = 12 - lowest
        burial = gaps = blockers = 0
        height = 1
        while table.over[card] != NOTHING:
            host, card = card, table.over[card]
            rank = card >> 2
            if table.misfits >> card & 1:
                cost += self.misfit
                cost += self.on_own_host * (beneath & table.hosts[card] != 0)
            else:
                cost += self.off_suit * ((card ^ host) & 3 != 0) + self.on_blocker * (blockers > 0)
            cost += self.suit_blocker * (beneath & CLUBS << (card & 3) & (ONE << card) - 1 != 0)
            blockers += rank > lowest
            lowest = min(lowest, rank)
            gaps += rank - lowest
            burial += buried
            buried += 12 - rank
            beneath |= ONE << card
            height += 1
        if beneath & table.misfits:
            self.work = height
        cost += self.low_top * (12 - (card >> 2))
        return (
            cost + self.blocker * blockers + self.blocker_gap * gaps + (self.burial * burial >> 3)
        )

    def _room_cost(self) -> int:
        table = self.table
        cost = 0
        for index in range(table.cells - table.free_cells):
            cost += self.in_cell + self.high_in_cell * (table.held[index] >> 2)
        cost += self.no_room * (table.free_cells + table.spaces == 0)
        return cost + self.no_space * (table.spaces < 1) - self.column_used * table.spaces

    def _foundation_cost(self) -> int:
        table = self.table
        cost = highest = 0
        lowest = least_cover = 13
        for suit in range(4):
            rank = table.home[suit]
            lowest, highest = min(lowest, rank), max(highest, rank)
            if rank < 13:
                cover = self._cover(rank * 4 + suit)
                least_cover = min(least_cover, cover)
                cost += self.next_cover * cover
            if rank < 12 and self.second_cover:
                cost += self.second_cover * self._cover(rank * 4 + 4 + suit)
        return cost + self.spread * (highest - lowest) + self.least_cover * least_cover

    def _cover(self, card: int) -> int:
        cover = 0
        while self.table.over[card] != NOTHING:
            card = self.table.over[card]
            cover += 1
        return cover

    def _mobility(self) -> int:
        """What is saved on `immobile` and `hidden_rank`, against having all of both."""
        table = self.table
        worth = 0
        for column in range(table.columns):
            card = table.top[column]
            if card != FLOOR:
                worth += self.immobile * (table.hosts[card] & table.exposed != 0)
                earlier_of_rank = table.exposed >> (card & 60) & (1 << (card & 3)) - 1
                worth += self.hidden_rank * (earlier_of_rank == 0)
        return worth

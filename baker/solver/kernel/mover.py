"""The steps that the search takes, and why no win is lost by taking no others.

A step is one move to a card, a space or home, with the cards in its way first *parked* in cells.
Parking is never a step of its own: in any win, a move to a cell can wait until that card or its
column is next used, since waiting only keeps a cell free for longer.

So a position is at least as good as any that parking makes of it. That is also why a card may
always bring its run along, and why a card in a cell may always be put on an exposed host.

It is also why a card that has just been put alone into a column is not evicted in favour of
another. The position before could give that column to the other card directly, with no more
cells; the search goes there, and parking turns that into the position that is skipped.
"""

from baker.solver.kernel.codes import CELL, EVICT, FLOOR, HOME, LONE, NOTHING
from baker.solver.kernel.table import Table

ONE = 1


class Mover:
    def __init__(self, table: Table, unparks: bool) -> None:
        self.table = table
        self.unparks = unparks
        # Each card has 4 hosts, home and a space at most; evictions number 26 × 26 at most.
        self.moves = [0] * 1024
        self.count = 0
        self.within_reach = 0  # The cards in columns that parking could expose...
        self.cover = [0] * 52  # ...and how many cards lie on each.
        self.candidates = 0  # The cards that may have a move, to spare looking at the others.
        self.evictable = [0] * 52  # The bottom cards of the columns that fit into the cells.
        self.evictables = 0

    def list_moves(self, last_step: int) -> int:
        """Fill `moves`, and return how many there are."""
        table = self.table
        self.count = 0
        self._survey(last_step & 63 if last_step & LONE and table.cells else FLOOR)
        for index in range(table.cells - table.free_cells):
            if self.candidates >> table.held[index] & 1:
                self._list_for(table.held[index], 0, 1)
        longest = table.run_limit(table.free_cells, False)
        for column in range(table.columns):
            self._list_from_column(column, longest)
        return self.count

    def _survey(self, newcomer: int) -> None:
        table = self.table
        self.within_reach = self.evictables = 0
        self.candidates = (table.gone << 4 | 15) & ~table.gone
        for column in range(table.columns):
            card, cover = table.top[column], 0
            while card != FLOOR and cover <= table.free_cells:
                self.within_reach |= ONE << card
                self.candidates |= table.guests[card] & ~(ONE << table.over[card])
                self.cover[card] = cover
                card = table.under[card]
                cover += 1
            if card == FLOOR and cover <= table.free_cells and table.bottom[column] != newcomer:
                self.evictable[self.evictables] = table.bottom[column]
                self.evictables += 1
        if self.evictables:  # Spaces are among them.
            self.candidates |= table.fillers

    def _list_from_column(self, column: int, longest: int) -> None:
        table = self.table
        card, parks, length = table.top[column], 0, 1
        while card != FLOOR and parks <= table.free_cells and length <= longest:
            if self.candidates >> card & 1:
                self._list_for(card, parks, length)
            if table.misfits >> card & 1:
                parks, length = parks + length, 0
            card = table.under[card]
            length += 1

    def _list_for(self, card: int, parks: int, length: int) -> None:
        """The moves of `card`, which heads a run of `length` with `parks` more cards on top."""
        table = self.table
        if table.home[card & 3] == card >> 2 and parks + length <= table.free_cells + 1:
            self._add(card | HOME << 6)
        if table.hosts[card] & self.within_reach:
            for host in range((card | 3) + 1, (card | 3) + 5):
                is_open = (table.hosts[card] & self.within_reach) >> host & 1
                if is_open and host != table.under[card] and self._fits(card, host, parks, length):
                    self._add(card | host << 6)
        if table.fillers >> card & 1 and table.under[card] != FLOOR:
            if not table.spaces:
                self._list_evictions(card, parks, length)
            elif length <= table.run_limit(table.free_cells - parks, True):
                self._add(card | FLOOR << 6)

    def _list_evictions(self, card: int, parks: int, length: int) -> None:
        table = self.table
        for index in range(self.evictables):
            bottom = self.evictable[index]
            needed = self.cover[bottom] + 1
            if table.under[card] == CELL or table.column[card] != table.column[bottom]:
                needed += parks + length - 1
            if needed <= table.free_cells:
                self._add(card | bottom << 6 | EVICT)

    def _fits(self, card: int, host: int, parks: int, length: int) -> bool:
        table = self.table
        if table.under[card] != CELL and table.column[card] == table.column[host]:
            return self.cover[host] >= parks + length  # Uncovering the host parks the card.
        free_cells = table.free_cells - parks - self.cover[host]
        return free_cells >= 0 and length <= table.run_limit(free_cells, False)

    def _add(self, move: int) -> None:
        self.moves[self.count] = move
        self.count += 1

    def play(self, move: int) -> int:
        """Take one of the listed steps. Returns it, flagged if it is `LONE`."""
        table = self.table
        card, target = move & 63, move >> 6 & 63
        if target < FLOOR:
            self._uncover(target)
        if move & EVICT:
            table.shift(target, CELL)
            target = FLOOR
        last = card
        while (
            target != HOME
            and table.over[last] != NOTHING
            and not table.misfits >> table.over[last] & 1
        ):
            last = table.over[last]
        self._uncover(last)
        table.shift(card, target)
        shifts = table.logged
        self.settle()
        return move | LONE if target == FLOOR and last == card and shifts == table.logged else move

    def _uncover(self, card: int) -> None:
        table = self.table
        while table.over[card] != NOTHING:
            table.shift(table.top[table.column[card]], CELL)

    def settle(self) -> None:
        """Make the moves that cannot hurt."""
        table = self.table
        if (table.gone << 4 | 15) & (table.exposed | table.parked):
            self._send_safe_cards_home()
        if self.unparks:
            self._unpark()

    def _send_safe_cards_home(self) -> None:
        """A card in play is good only to lie on, so it is not missed if its guests are home.

        Nor is it if its escorts are: a guest that would have gone onto it can then go home
        instead, and is not missed either.
        """
        table = self.table
        suit = idle = 0
        while idle < 4:
            card = table.home[suit] * 4 + suit
            if (
                card < 52
                and table.over[card] == NOTHING
                and not (table.guests[card] & ~table.gone and table.escorts[card] & ~table.gone)
            ):
                table.shift(card, HOME)
                idle = 0
            else:
                suit = (suit + 1) & 3
                idle += 1

    def _unpark(self) -> None:
        """Highest first: the result must not depend on the order of the cells, which is lost."""
        table = self.table
        while True:
            card = -1
            for index in range(table.cells - table.free_cells):
                if table.hosts[table.held[index]] & table.exposed:
                    card = max(card, table.held[index])
            if card < 0:
                return
            host = (card | 3) + 1
            while not (table.hosts[card] & table.exposed) >> host & 1:
                host += 1
            table.shift(card, host)

"""The steps that a search for a verdict takes, and why no win is lost by taking no others.

A step is one move to a card, a space or home, with the cards in its way first *parked* in cells.
Parking is never a step of its own: in any win, a move to a cell can wait until that card or its
column is next used, since waiting only keeps a cell free for longer.

So a position is at least as good as any that parking makes of it. That is also why a card may
always bring its run along, and why a card in a cell may always be put on an exposed host.

It is also why a card that has just been put alone into a column is not evicted in favour of
another. The position before could give that column to the other card directly, with no more cells;
the search goes there, and parking turns that into the position that is skipped.
"""

from baker.solver.kernel.bits import (
    card_in,
    card_of,
    first_of_rank,
    has,
    move_of,
    only,
    rank_of,
    suit_of,
    target_in,
    wanted_next,
)
from baker.solver.kernel.codes import CELL, EVICT, FLOOR, HOME, LONE, NOTHING
from baker.solver.kernel.state import SearchState


class StepGenerator:
    def __init__(self, state: SearchState) -> None:
        self.state = state
        self.moves = [0] * 1024  # MOST_MOVES; Cython needs the number here.
        self.parks = [0] * 1024  # For each move, about how many cards it parks.
        self.count = 0
        self.within_reach = 0  # The cards in columns that parking could expose...
        self.cover = [0] * 52  # ...and how many cards lie on each.
        self.candidates = 0  # The cards that may have a move, to spare looking at the others.
        self.evictable = [0] * 52  # The bottom cards of the columns that fit into the cells.
        self.evictables = 0

    def list_moves(self, last_step: int) -> int:
        """Fill `moves`, and return how many there are."""
        state = self.state
        self.count = 0
        self._scan_columns(card_in(last_step) if last_step & LONE and state.cells else FLOOR)
        for index in range(state.cells - state.free_cells):
            if has(self.candidates, state.in_cells[index]):
                self._list_for(state.in_cells[index], 0, 1)
        longest = state.run_limit(state.free_cells, False)
        for column in range(state.columns):
            self._list_from_column(column, longest)
        return self.count

    def _scan_columns(self, newcomer: int) -> None:
        state = self.state
        self.within_reach = self.evictables = 0
        self.candidates = wanted_next(state.at_home)
        for column in range(state.columns):
            card, cover = state.top[column], 0
            while card != FLOOR and cover <= state.free_cells:
                self.within_reach |= only(card)
                self.candidates |= state.guests[card] & ~only(state.over[card])
                self.cover[card] = cover
                card = state.under[card]
                cover += 1
            if card == FLOOR and cover <= state.free_cells and state.bottom[column] != newcomer:
                self.evictable[self.evictables] = state.bottom[column]
                self.evictables += 1
        if self.evictables:  # Spaces are among them.
            self.candidates |= state.fillers

    def _list_from_column(self, column: int, longest: int) -> None:
        state = self.state
        card, parks, length = state.top[column], 0, 1
        while card != FLOOR and parks <= state.free_cells and length <= longest:
            if has(self.candidates, card):
                self._list_for(card, parks, length)
            if has(state.misfits, card):
                parks, length = parks + length, 0
            card = state.under[card]
            length += 1

    def _list_for(self, card: int, parks: int, length: int) -> None:
        """The moves of `card`, which heads a run of `length` with `parks` more cards on top."""
        state = self.state
        if state.home[suit_of(card)] == rank_of(card) and parks + length <= state.free_cells + 1:
            self._add(move_of(card, HOME), parks + length - 1)
        hosts = state.hosts[card] & self.within_reach & ~only(state.under[card])
        while hosts:
            host = first_of_rank(hosts, rank_of(card) + 1)
            hosts ^= only(host)
            if self._fits(card, host, parks, length):
                self._add(move_of(card, host), parks + self.cover[host])
        if has(state.fillers, card) and state.under[card] != FLOOR:
            if not state.spaces:
                self._list_evictions(card, parks, length)
            elif length <= state.run_limit(state.free_cells - parks, True):
                self._add(move_of(card, FLOOR), parks)

    def _list_evictions(self, card: int, parks: int, length: int) -> None:
        state = self.state
        for index in range(self.evictables):
            bottom = self.evictable[index]
            needed = self.cover[bottom] + 1
            if state.under[card] == CELL or state.column[card] != state.column[bottom]:
                needed += parks + length - 1
            if needed <= state.free_cells:
                self._add(move_of(card, bottom) | EVICT, needed)

    def _fits(self, card: int, host: int, parks: int, length: int) -> bool:
        state = self.state
        if state.under[card] != CELL and state.column[card] == state.column[host]:
            return self.cover[host] >= parks + length  # Uncovering the host parks the card.
        free_cells = state.free_cells - parks - self.cover[host]
        return free_cells >= 0 and length <= state.run_limit(free_cells, False)

    def _add(self, move: int, parks: int) -> None:
        self.moves[self.count], self.parks[self.count] = move, parks
        self.count += 1

    def play(self, move: int) -> int:
        """Take one of the listed steps. Returns it, flagged if it is `LONE`."""
        state = self.state
        card, target = card_in(move), target_in(move)
        if target < FLOOR:
            state.uncover(target)
        if move & EVICT:
            state.make_move(target, CELL)
            target = FLOOR
        last = card
        while (
            target != HOME
            and state.over[last] != NOTHING
            and not has(state.misfits, state.over[last])
        ):
            last = state.over[last]
        state.uncover(last)
        state.make_move(card, target)
        logged = state.logged
        self.play_safe_moves()
        return move | LONE if target == FLOOR and last == card and logged == state.logged else move

    def play_safe_moves(self) -> None:
        """Make the moves that cannot hurt."""
        state = self.state
        if wanted_next(state.at_home) & (state.exposed | state.parked):
            self._send_safe_cards_home()
        self._unpark()

    def _send_safe_cards_home(self) -> None:
        """Send home each card that is not needed as a host, which is its only use in play."""
        state = self.state
        suit = idle = 0
        while idle < 4:
            card = card_of(state.home[suit], suit)
            if (
                card < 52
                and state.over[card] == NOTHING
                and not state.is_needed(card, state.at_home)
            ):
                state.make_move(card, HOME)
                idle = 0
            else:
                suit = (suit + 1) % 4
                idle += 1

    def _unpark(self) -> None:
        """Move cards from the cells onto exposed hosts.

        The highest goes first: the result must not depend on the order of the cells, which is lost.
        """
        state = self.state
        while True:
            card = -1
            for index in range(state.cells - state.free_cells):
                if state.hosts[state.in_cells[index]] & state.exposed:
                    card = max(card, state.in_cells[index])
            if card < 0:
                return
            state.make_move(
                card, first_of_rank(state.hosts[card] & state.exposed, rank_of(card) + 1)
            )

"""An easier game, for games without cells. A position lost in it is lost in the real one.

A card that leaves the top of a column is *peeled*: from then on it floats, on no host in
particular, always free to go home or to be a host itself. For the `counted` ranks, the floating
cards must never outnumber their hosts and the spaces. Of the other ranks a card need only have
seen a host once. Every real win obeys both rules, so it is a win here too.

Forgetting who lies on whom makes this game's positions thousands of times fewer.
"""

from baker.solver.kernel.codes import EXHAUSTED, FIELDS, FLOOR, FULL, NEXT, SEARCHING, WON
from baker.solver.kernel.store import Store
from baker.solver.kernel.table import Table

ONE = 1
CLUBS = 0x1111111111111
ALL_CARDS = 2**52 - 1
BIT_COUNTS = 0x4332322132212110  # Hexadecimal digit n, from the right, counts the bits of n.


class Relaxation:
    def __init__(self, table: Table, memory: int) -> None:
        self.table = table
        self.store = Store(memory)
        self.counted = 0  # A set of ranks.
        self.waiting = 0  # The top of the stack of nodes still to expand.
        # The position asked about is copied, since the table changes between steps.
        self.under = [0] * 52
        self.first_tops = [0] * 52
        self.tops = [0] * 52
        self.seen = self.peeled = self.gone = self.spaces = 0

    def delay(self) -> int:
        """Play the easier game with no rank counted. No move can then hurt, so it is quick.

        Each round peels what the rounds before it allow. Returns the sum, over the cards, of the
        rounds that each waited to be seen; or -1 if some never are, and the game is lost.
        """
        table = self.table
        if table.spaces and table.spaces_relay:
            return 0
        for column in range(table.columns):
            self.tops[column] = table.top[column]
        seen = table.exposed
        unseen = table.left - table.columns + table.spaces
        has_space = table.spaces > 0
        delay = 0
        while unseen:
            before, had_space = seen, has_space
            fillers = table.fillers if has_space else 0
            for column in range(table.columns):
                card = self.tops[column]
                while card != FLOOR and (
                    table.hosts[card] & before
                    or fillers >> card & 1
                    or not CLUBS << (card & 3) & (ONE << card) - 1 & ~(before | table.gone)
                ):
                    card = table.under[card]
                    if card == FLOOR:
                        has_space = True
                    else:
                        seen |= ONE << card
                        unseen -= 1
                self.tops[column] = card
            if seen == before and has_space == had_space:
                return -1
            delay += unseen
        return delay

    def begin(self, counted: int) -> None:
        """Start a depth-first search from the table's position. Kings have no hosts to count."""
        table = self.table
        self.counted = counted & 0xFFF
        for card in range(52):
            self.under[card] = table.under[card]
            self.first_tops[card] = table.top[card]
        self.store.clear()
        self.waiting = 0
        self._push(table.exposed, 0, table.gone)

    def step(self) -> int:
        """Expand one position, and say how the search stands."""
        store = self.store
        if not store.has_room(64):
            return SEARCHING if store.grow(16) else FULL
        node = self.waiting
        self.waiting = store.fields[FIELDS * node + NEXT]
        self._load(node)
        is_new = True
        if self._play_harmless_moves():
            while self._play_harmless_moves():
                pass
            fresh = store.count
            is_new = store.find(self.seen, self.peeled, self.gone) == fresh
        if (self.seen | self.gone) & ALL_CARDS == ALL_CARDS:
            return WON
        if is_new:
            self._push_choices()
        return SEARCHING if self.waiting else EXHAUSTED

    def _load(self, node: int) -> None:
        self.seen = self.store.keys[3 * node]
        self.peeled = self.store.keys[3 * node + 1]
        self.gone = self.store.keys[3 * node + 2]
        self.spaces = 0
        for column in range(self.table.columns):
            card = self.first_tops[column]
            while self.peeled >> card & 1:
                card = self.under[card]
            self.tops[column] = card
            self.spaces += card == FLOOR

    def _push(self, seen: int, peeled: int, gone: int) -> None:
        fresh = self.store.count
        if self.store.find(seen, peeled, gone) == fresh:
            self.store.fields[FIELDS * fresh + NEXT] = self.waiting
            self.waiting = fresh

    def _play_harmless_moves(self) -> bool:
        """Make, once round, the moves that use up nothing counted. Says whether there were any."""
        peeled, gone = self.peeled, self.gone
        for column in range(self.table.columns):
            while self.tops[column] != FLOOR:
                card = self.tops[column]
                source = self.under[card]
                if self._can_go_home(card) and not self._is_missed(card):
                    self.gone |= ONE << card
                elif not (self._is_free_to_lift(card, source) and self._can_lift(card)):
                    break
                self._peel(column)
        for suit in range(4):
            card = suit
            while self.gone >> card & 1:
                card += 4
            while self.peeled >> card & 1 and self._can_go_home(card) and not self._is_missed(card):
                self.gone |= ONE << card
                card += 4
        return self.peeled != peeled or self.gone != gone

    def _push_choices(self) -> None:
        for column in range(self.table.columns):
            card = self.tops[column]
            if card != FLOOR and self._can_lift(card):
                self._push(
                    self.seen | ONE << self.under[card], self.peeled | ONE << card, self.gone
                )
        for suit in range(4):
            card = suit
            while self.gone >> card & 1:
                card += 4
            if card < 52 and self.seen >> card & 1 and self._can_go_home(card):
                seen = self.seen | ONE << self.under[card]
                self._push(seen, self.peeled | ONE << card, self.gone | ONE << card)

    def _is_free_to_lift(self, card: int, source: int) -> bool:
        """Whether the lift is not counted, or gives back a host or a space for the one it takes."""
        if not self.counted >> (card >> 2) & 1:
            return True
        if source == FLOOR:
            return self.table.spaces_relay
        return self.table.hosts[card] >> source & 1 != 0

    def _can_go_home(self, card: int) -> bool:
        if card >= 4 and not self.gone >> (card - 4) & 1:
            return False
        return not self._lacks_host((card >> 2) - 1) or self._spare_spaces() > 0

    def _is_missed(self, card: int) -> bool:
        """Whether the card counts as a host, and is not safe to send home."""
        if not self.counted << 1 >> (card >> 2) & 1:
            return False
        in_play = ~self.gone
        return self.table.guests[card] & in_play != 0 and self.table.escorts[card] & in_play != 0

    def _can_lift(self, card: int) -> bool:
        """It needs somewhere to go, and so does a guest that must make way."""
        rank = card >> 2
        needed = 1 if self._lacks_host(rank - 1) else 0
        if self._lacks_host(rank) or not self.table.hosts[card] & self.seen:
            if not self.table.spaces_relay:
                return not needed and self.spaces > 0 and self.table.fillers >> card & 1 != 0
            needed += 1
        return not needed or self._spare_spaces() >= needed

    def _lacks_host(self, rank: int) -> bool:
        return rank >= 0 and self.counted >> rank & 1 != 0 and self._free_hosts(rank) <= 0

    def _free_hosts(self, rank: int) -> int:
        hosts = (self.seen & ~self.gone) >> 4 * rank + 4 & 15
        guests = (self.peeled & ~self.gone) >> 4 * rank & 15
        free = BIT_COUNTS >> 4 * hosts & 7
        taken = BIT_COUNTS >> 4 * guests & 7
        return free - taken

    def _spare_spaces(self) -> int:
        if not (self.spaces and self.table.spaces_relay):
            return 0
        spare = self.spaces
        for rank in range(12):
            if self.counted >> rank & 1:
                spare += min(self._free_hosts(rank), 0)
        return spare

    def _peel(self, column: int) -> None:
        card = self.tops[column]
        self.peeled |= ONE << card
        self.tops[column] = self.under[card]
        self.seen |= ONE << self.under[card]
        self.spaces += self.under[card] == FLOOR

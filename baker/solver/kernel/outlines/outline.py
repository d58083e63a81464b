"""An outline: a position that leaves open which host each built card lies on.

It is for games without cells where any suit builds, and an empty column takes a King or nothing.
There a card that has once been built, and so *floats*, only goes from host to host until it goes
home. Such moves can be taken back, and a search of positions spends most of its time on them.

An outline keeps, for each rank, the set of pairings (see pairings.py) that the player could have
brought about. The ranks' choices are independent: to move a card, the player clears it by moves of
lower ranks, and can put those back afterwards. A step that needs a card uncovered keeps only the
pairings that leave it so. The choice is thus made when it matters, and not in advance.

Every position that an outline stands for can be reached. A real move from one of them leads to
another, or to a position of the outline after one of its steps.
"""

from baker.solver.kernel.bits import (
    card_in,
    card_of,
    cards_of_rank,
    count_of_rank,
    first_member,
    has,
    is_within,
    move_of,
    only,
    rank_of,
    size_of,
    suit_of,
    suits_of_rank,
    target_in,
    wanted_next,
)
from baker.solver.kernel.codes import (
    ACES,
    ALL_PAIRINGS,
    ALL_SUITS,
    FLOOR,
    HOME,
    KINGS,
    NO_MOVE,
    PAIRING_COUNT,
    RANKS_WITH_HOSTS,
    STAY,
)
from baker.solver.kernel.outlines.pairings import pairing_lookup
from baker.solver.kernel.state import SearchState


class Outline:
    """An outline that starts as the position on `state`, which must then stay as it is."""

    def __init__(self, state: SearchState) -> None:
        self.state = state
        lookup = pairing_lookup()
        self.fitting: list[int] = lookup.fitting
        self.alike = lookup.alike
        self.pairings = [ALL_PAIRINGS] * 12
        self.at_home = self.state.at_home
        self.seen = self.floating = 0  # `seen`: the floating cards, and the last of each column.
        self.reachable = 0  # The cards that are uncovered in some of the positions.
        self.free = 0  # Those that can be uncovered from every one of them.
        self.stale = RANKS_WITH_HOSTS  # The ranks that `add_reachable_pairings` has yet to look at.
        self._find_runs()

    def _find_runs(self) -> None:
        state = self.state
        for column in range(state.columns):
            card = state.top[column]
            while card != FLOOR:
                self.seen |= only(card)
                host = state.under[card]
                if host == FLOOR or has(state.misfits, card):
                    break
                self.floating |= only(card)
                suits = 16 * only(suit_of(card)) + only(suit_of(host))
                self.pairings[rank_of(card)] &= self.fitting[suits]
                card = host

    def copy_from(self, other: "Outline") -> None:
        for rank in range(KINGS):
            self.pairings[rank] = other.pairings[rank]
        self.seen, self.floating, self.at_home = other.seen, other.floating, other.at_home
        self.reachable, self.free, self.stale = other.reachable, other.free, other.stale

    def has_spare_host(self, rank: int) -> bool:
        """Whether the rank has more hosts than floating cards.

        A King's hosts are the empty columns, and it floats once it has moved to one.
        """
        if rank == KINGS:
            spaces = self.state.columns - size_of(self.seen & ~self.floating)
            return self.state.fillers != 0 and spaces > count_of_rank(self.floating, rank)
        return count_of_rank(self.seen, rank + 1) > count_of_rank(self.floating, rank)

    def movers(self) -> int:
        """The floating cards that can change hosts, whatever the pairings."""
        cards = self.free & self.floating & ~cards_of_rank(KINGS)
        for rank in range(KINGS):
            if not self.has_spare_host(rank):
                cards &= ~cards_of_rank(rank)
        return cards

    def gains_by_uncovering(self, card: int) -> bool:
        """Whether a floating card that has a spare host could make a new pairing, once free."""
        rank = rank_of(card)
        if rank == KINGS or has(self.free, card):
            return False
        moved = self._after_moving(self.pairings[rank], rank, self.free | only(card))
        return not is_within(moved, self.pairings[rank])

    def play(self, move: int) -> None:
        """Uncover a reachable card. It then goes `HOME`, to `ANY_HOST`, or is left to `STAY`."""
        card, target = card_in(move), target_in(move)
        rank = rank_of(card)
        if rank:
            self.pairings[rank - 1] &= self._fitting(rank - 1, self.seen & ~only(card))
        self.stale |= only(rank) | only(rank) >> 1
        if target == STAY:
            return
        beneath = FLOOR if has(self.floating, card) else self.state.under[card]
        if target == HOME:
            self.seen ^= only(card)
            self.floating &= ~only(card)
            self.at_home |= only(card)
        else:
            self.floating |= only(card)
            if rank < KINGS:
                self.pairings[rank] &= self._fitting(rank, self.seen)
        if beneath != FLOOR:
            self.seen |= only(beneath)
            self.stale |= only(rank_of(beneath)) >> 1

    def safe_move(self) -> int:
        """A move home that cannot hurt, and rules out no pairing; or `NO_MOVE`."""
        ready = wanted_next(self.at_home) & self.seen
        while ready:
            card = first_member(ready)
            is_bare = not self.state.guests[card] & self.floating
            if is_bare and not self.state.is_needed(card, self.at_home):
                return move_of(card, HOME)
            ready ^= only(card)
        return NO_MOVE

    def add_reachable_pairings(self) -> None:
        """Add the pairings that moves of free cards lead to. Lower ranks come first."""
        self.reachable = self.reachable & ~ACES | self.seen & ACES
        self.free = self.free & ~ACES | self.seen & ACES
        for rank in range(KINGS):
            if has(self.stale, rank):
                self._add_pairings_of_rank(rank)
        self.stale = 0

    def _add_pairings_of_rank(self, rank: int) -> None:
        has_spare = self.has_spare_host(rank)
        movers = self.free if has_spare else 0
        pairings = self.pairings[rank] = self._after_moving(self.pairings[rank], rank, movers)
        reachable = free = 0
        for host in range(card_of(rank + 1, 0), card_of(rank + 2, 0)):
            if has_spare and has(self.seen, host):
                bare = pairings & self._fitting(rank, self.seen ^ only(host))
                if bare:
                    reachable |= only(host)
                    if self._after_moving(bare, rank, movers) == pairings:
                        free |= only(host)
        hosts = cards_of_rank(rank + 1)
        if (self.free & hosts ^ free) & self.floating:
            self.stale |= only(rank + 1)
        self.reachable = self.reachable & ~hosts | reachable
        self.free = self.free & ~hosts | free

    def _fitting(self, rank: int, hosts: int) -> int:
        """The pairings that put every floating card of `rank` on one of `hosts`."""
        suits = 16 * suits_of_rank(self.floating, rank) + suits_of_rank(hosts, rank + 1)
        return self.fitting[suits]

    def _after_moving(self, pairings: int, rank: int, cards: int) -> int:
        """What `pairings` can become by moves of `cards`. One spare host allows any order."""
        suits = suits_of_rank(cards | ~self.floating, rank)
        if suits == ALL_SUITS:
            return self._fitting(rank, self.seen)
        found = 0
        while pairings:
            found |= self.alike[PAIRING_COUNT * suits + first_member(pairings)]
            pairings &= ~found
        return found & self._fitting(rank, self.seen)

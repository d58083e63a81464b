"""A relaxed game, for games without cells. A position lost in it is lost in the real one.

A card that leaves the top of a column is *peeled*: from then on it floats, on no host in
particular, always free to go home or to be a host itself. For the `counted` ranks, the floating
cards must never outnumber their hosts and the spaces. Of the other ranks a card need only have seen
a host once. Every real win obeys both rules, so it is a win here too.

Forgetting who lies on whom makes this game's positions thousands of times fewer.
"""

from baker.solver.kernel.bits import (
    count_of_rank,
    has,
    is_within,
    lower_in_suit,
    next_in_suit,
    only,
    rank_of,
    size_of,
    suit_prefixes,
    wanted_next,
    with_twins,
)
from baker.solver.kernel.codes import (
    ALL_CARDS,
    EXHAUSTED,
    FLOOR,
    NEXT,
    OUT_OF_ROOM,
    RANKS_WITH_HOSTS,
    SEARCHING,
    WON,
)
from baker.solver.kernel.nodes import NodeSet
from baker.solver.kernel.state import SearchState


class Relaxation:
    """Plays the relaxed game from the state's position: quickly by `delay`, or by a search."""

    def __init__(self, state: SearchState, memory: int) -> None:
        self.state = state
        self.memory = memory
        self.has_begun = False  # Most searches never ask more than `delay`, which needs no nodes.
        self.nodes: NodeSet
        self.counted = 0  # A set of ranks.
        self.waiting = 0  # The top of the stack of nodes still to expand.
        # The position asked about is copied, since the state changes between steps.
        self.under = [0] * 52
        self.first_tops = [0] * 52
        self.tops = [0] * 52
        self.seen = self.peeled = self.at_home = self.spaces = self.positions = 0
        self.status = SEARCHING

    def delay(self, twins: int = 0) -> int:
        """Play the relaxed game with no rank counted. No move can then hurt, so it is quick.

        Each round peels what the rounds before it allow. Returns the sum, over the cards, of the
        rounds that each waited to be seen; or -1 if some never are, and the game is lost. Then
        `seen` has the cards that are. The answer holds however the `twins` change places.
        """
        state = self.state
        if state.spaces and state.spaces_take_any:
            return 0
        for column in range(state.columns):
            self.tops[column] = state.top[column]
        return self.delay_from(state.exposed, state.at_home, twins)

    def delay_from(self, seen: int, at_home: int, twins: int) -> int:
        """As `delay`, once the state's columns have been peeled down to `tops`."""
        state = self.state
        unseen = 52 - size_of(seen | at_home)
        has_space = False
        for column in range(state.columns):
            has_space |= self.tops[column] == FLOOR
        delay = 0
        while unseen:
            before, had_space = seen, has_space
            clear = suit_prefixes(with_twins(seen, twins) | at_home)
            free = with_twins(clear | wanted_next(clear), twins)  # These could go home.
            free |= state.fillers if has_space else 0
            for column in range(state.columns):
                card = self.tops[column]
                while card != FLOOR and (state.hosts[card] & before or has(free, card)):
                    card = state.under[card]
                    if card == FLOOR:
                        has_space = True
                    else:
                        seen |= only(card)
                        unseen -= 1
                self.tops[column] = card
            if seen == before and has_space == had_space:
                self.seen = with_twins(seen, twins)
                return -1
            delay += unseen
        return delay

    def begin(self, counted: int) -> None:
        """Start a depth-first search from the state's position. Kings have no hosts to count."""
        self.begin_from(counted, self.state.exposed, 0, self.state.at_home)

    def begin_from(self, counted: int, seen: int, peeled: int, at_home: int) -> None:
        """As `begin`, with some of the state's cards `peeled` already."""
        state = self.state
        self.counted = counted & RANKS_WITH_HOSTS
        for card in range(52):
            self.under[card] = state.under[card]
            self.first_tops[card] = state.top[card]
        if self.has_begun:
            self.nodes.clear()
        else:
            self.nodes, self.has_begun = NodeSet(self.memory), True
        self.waiting, self.status = 0, SEARCHING
        self._push(seen, peeled, at_home)

    def run(self, budget: int) -> int:
        """After `begin`, take up to `budget` more steps, and return the status."""
        while self.status == SEARCHING and budget:
            self.status = self.step()
            budget -= 1
            self.positions += 1
        return self.status

    def step(self) -> int:
        """Expand one position, and return the status."""
        nodes = self.nodes
        if not nodes.has_room(64):
            return SEARCHING if nodes.grow(16) else OUT_OF_ROOM
        node = self.waiting
        self.waiting = nodes.get(node, NEXT)
        self._load(node)
        is_new = True
        if self._play_harmless_moves():
            while self._play_harmless_moves():
                pass
            fresh = nodes.count
            is_new = nodes.find(self.seen, self.peeled, self.at_home) == fresh
        if is_within(ALL_CARDS, self.seen | self.at_home):
            return WON
        if is_new:
            self._push_choices()
        return SEARCHING if self.waiting else EXHAUSTED

    def _load(self, node: int) -> None:
        self.seen = self.nodes.word(node, 0)
        self.peeled = self.nodes.word(node, 1)
        self.at_home = self.nodes.word(node, 2)
        self.spaces = 0
        for column in range(self.state.columns):
            card = self.first_tops[column]
            while has(self.peeled, card):
                card = self.under[card]
            self.tops[column] = card
            self.spaces += card == FLOOR

    def _push(self, seen: int, peeled: int, at_home: int) -> None:
        fresh = self.nodes.count
        if self.nodes.find(seen, peeled, at_home) == fresh:
            self.nodes.put(fresh, NEXT, self.waiting)
            self.waiting = fresh

    def _play_harmless_moves(self) -> bool:
        """Make, once round, the moves that use up nothing counted. Says whether there were any."""
        peeled, at_home = self.peeled, self.at_home
        for column in range(self.state.columns):
            while self.tops[column] != FLOOR:
                card = self.tops[column]
                source = self.under[card]
                if self._can_go_home(card) and not self._is_missed(card):
                    self.at_home |= only(card)
                elif not (self._is_free_to_lift(card, source) and self._can_lift(card)):
                    break
                self._peel(column)
        for suit in range(4):
            card = suit
            while has(self.at_home, card):
                card = next_in_suit(card)
            while has(self.peeled, card) and self._can_go_home(card) and not self._is_missed(card):
                self.at_home |= only(card)
                card = next_in_suit(card)
        return self.peeled != peeled or self.at_home != at_home

    def _push_choices(self) -> None:
        for column in range(self.state.columns):
            card = self.tops[column]
            if card != FLOOR and self._can_lift(card):
                self._push(
                    self.seen | only(self.under[card]), self.peeled | only(card), self.at_home
                )
        for suit in range(4):
            card = suit
            while has(self.at_home, card):
                card = next_in_suit(card)
            if card < 52 and has(self.seen, card) and self._can_go_home(card):
                seen = self.seen | only(self.under[card])
                self._push(seen, self.peeled | only(card), self.at_home | only(card))

    def _is_free_to_lift(self, card: int, source: int) -> bool:
        """Whether the lift is not counted, or gives back a host or a space for the one it takes."""
        if not has(self.counted, rank_of(card)):
            return True
        if source == FLOOR:
            return self.state.spaces_take_any
        return has(self.state.hosts[card], source)

    def _can_go_home(self, card: int) -> bool:
        if not is_within(lower_in_suit(card), self.at_home):
            return False
        return not self._lacks_host(rank_of(card) - 1) or self._spare_spaces() > 0

    def _is_missed(self, card: int) -> bool:
        """Whether the card counts as a host, and is not safe to send home."""
        if rank_of(card) == 0 or not has(self.counted, rank_of(card) - 1):
            return False
        return self.state.is_needed(card, self.at_home)

    def _can_lift(self, card: int) -> bool:
        """It needs somewhere to go, and so does a guest that must make way."""
        rank = rank_of(card)
        needed = 1 if self._lacks_host(rank - 1) else 0
        if self._lacks_host(rank) or not self.state.hosts[card] & self.seen:
            if not self.state.spaces_take_any:
                return not needed and self.spaces > 0 and has(self.state.fillers, card)
            needed += 1
        return not needed or self._spare_spaces() >= needed

    def _lacks_host(self, rank: int) -> bool:
        return rank >= 0 and has(self.counted, rank) and self._free_hosts(rank) <= 0

    def _free_hosts(self, rank: int) -> int:
        hosts = count_of_rank(self.seen & ~self.at_home, rank + 1)
        return hosts - count_of_rank(self.peeled & ~self.at_home, rank)

    def _spare_spaces(self) -> int:
        if not (self.spaces and self.state.spaces_take_any):
            return 0
        spare = self.spaces
        for rank in range(12):
            if has(self.counted, rank):
                spare += min(self._free_hosts(rank), 0)
        return spare

    def _peel(self, column: int) -> None:
        card = self.tops[column]
        self.peeled |= only(card)
        self.tops[column] = self.under[card]
        self.seen |= only(self.under[card])
        self.spaces += self.under[card] == FLOOR

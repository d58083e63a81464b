"""The steps of a search for few table moves, and why taking no others keeps a shortest win.

A step sends some cards home, parks the cards in its way, and makes one move. Any win can be
rearranged into such steps, with no more table moves, by three rules.

Parking waits. A card that the win puts in a cell can stay where it is until its place is needed,
which only keeps the cell free for longer. If it moves on before that, it goes straight there; and
where runs move, it travels with its host, for which its own free cell makes room. Its place is
needed when a card beneath it moves, goes home or takes a guest, or when its column is to be a
space. So a move home is a step only after parking, and a move to a cell only to clear a column.

Moves home wait. Of the cards sent before a move, call those *last* that no other had to wait for.
If the move could be made with a last card still in play, and in a column that it does not touch,
then that card can as well go home afterwards. So each last card must be needed.

A card that no guest needs goes home at once (see `SearchState.is_needed`). Taking it off the
table leaves every other move of the win legal, and puts a free move in place of any of its own.
"""

from baker.solver.kernel.bits import (
    card_in,
    card_of,
    first_member,
    first_of_rank,
    has,
    is_within,
    lower_in_suit,
    move_of,
    next_in_suit,
    only,
    pack_sent,
    rank_of,
    sent_in,
    size_of,
    target_in,
    wanted_next,
)
from baker.solver.kernel.codes import (
    CELL,
    DETOUR,
    FLOOR,
    HOME,
    MOST_STEPS,
    NOTHING,
    PLAIN,
)
from baker.solver.kernel.nodes import zeros
from baker.solver.kernel.state import SearchState


class OptimalStepGenerator:
    """Lists the steps that can be afforded, for the `goal` of a `LowerBound`.

    A step *wastes* a move for each that it makes without lowering the bound. The *slack* is how
    many may be wasted. Listed steps are added to `steps`, which is a stack of `count`.
    """

    def __init__(self, state: SearchState, goal: int) -> None:
        self.state = state
        self.goal = goal
        self.steps = zeros("i", MOST_STEPS)
        self.wastes = zeros("i", MOST_STEPS)  # What each is sure to waste.
        self.count = 0
        self.has_overflowed = False
        self.slack = self.paid = 0
        self.sent = self.lasts = 0  # The cards that have gone home for the steps being listed.
        self.lay_on = [0] * 52  # What each of those lay on.
        self.cover = [0] * 56  # For a card within reach, the cards that must leave to expose it.
        self.need = [0] * 56  # For a card that can go home, the cards that go up to and with it.

    def list_steps(self, slack: int, paid: int) -> None:
        """Push the position's steps that waste at most `slack`. `paid` is from its bound."""
        self.slack, self.paid = slack, paid
        if self.state.cells or self.state.moves_runs:
            self.sent = self.lasts = 0
            self._list_after_sending(0)
        else:
            self._list_single_moves()

    def _list_single_moves(self) -> None:
        """List steps without cells or runs, where only a card and its target need uncovering."""
        state = self.state
        can_go = self._find_needs()
        reach = emptied = 0
        for column in range(state.columns):
            card, cover = state.top[column], 0
            while card != FLOOR:
                reach |= only(card)
                self.cover[card] = cover
                if not has(can_go, card):
                    break
                cover = self.need[card]
                emptied |= only(card) if state.under[card] == FLOOR else 0
                card = state.under[card]
        cards = reach if self.slack else reach & self.paid
        while cards:
            card = first_member(cards)
            cards ^= only(card)
            hosts = state.hosts[card] & reach
            while hosts:
                host = first_of_rank(hosts, rank_of(card) + 1)
                hosts ^= only(host)
                self._add_single(card, host, self.cover[host])
            if has(state.fillers, card) and state.under[card] != FLOOR:
                if state.spaces:
                    self._add_single(card, FLOOR, 0)
                bottoms = 0 if state.spaces else emptied
                while bottoms:
                    bottom = first_member(bottoms)
                    bottoms ^= only(bottom)
                    self._add_single(card, FLOOR, self.need[bottom])

    def _find_needs(self) -> int:
        """The cards that can go home without a table move. Fills in their `need`."""
        state = self.state
        at_home, free = state.at_home, state.exposed
        while wanted_next(at_home) & free:
            card = first_member(wanted_next(at_home) & free)
            self.need[card] = only(card) | self.need[state.over[card]]
            if rank_of(card) and not has(state.at_home, card - 4):
                self.need[card] |= self.need[card - 4]
            at_home |= only(card)
            free |= only(state.under[card])
        return at_home ^ state.at_home

    def _add_single(self, card: int, target: int, in_the_way: int) -> None:
        self.sent = self.cover[card] | in_the_way
        if not self.sent & (only(card) | only(target)):
            self._add(card, target, 1, only(card))

    def _list_after_sending(self, kept: int) -> None:
        """List steps for each set of cards that can go home, other than from the `kept` suits."""
        state = self.state
        self._list_moves()
        sent, lasts, logged = self.sent, self.lasts, state.logged
        for suit in range(4):
            card = card_of(state.home[suit], suit)
            if card < 52 and state.over[card] == NOTHING and not has(kept, suit):
                self.lay_on[card] = state.under[card]
                self.sent = sent | only(card)
                self.lasts = only(card) | self._not_awaited(lasts, card)
                state.make_move(card, HOME)
                self._list_after_sending(kept)
                state.undo_to(logged)
                kept |= 1 << suit

    def _not_awaited(self, lasts: int, card: int) -> int:
        """Those of the `lasts` that `card` did not have to wait for."""
        others = lasts
        while others:
            last = first_member(others)
            others ^= only(last)
            if card == next_in_suit(last) or card == self.lay_on[last]:
                lasts ^= only(last)
        return lasts

    def _list_moves(self) -> None:
        state = self.state
        reach = guests = 0
        for column in range(state.columns):
            card, cover, parks = state.top[column], 0, 0
            while card != FLOOR and parks <= state.free_cells:
                reach |= only(card)
                guests |= state.guests[card] & ~only(state.over[card])
                self.cover[card] = cover
                cover |= only(card)
                card = state.under[card]
                parks += 1
            if card == FLOOR and 0 < parks <= state.free_cells and state.fillers:
                self._try_move(state.bottom[column], CELL, self.cover[state.bottom[column]], 1)
        ready = wanted_next(state.at_home) & reach & ~state.exposed
        while ready:
            card = first_member(ready)
            ready ^= only(card)
            self._try_move(card, HOME, self.cover[card], 1)
        if state.spaces:
            guests |= state.fillers
        for index in range(state.cells - state.free_cells if self.slack else 0):
            if has(guests, state.in_cells[index]):
                self._list_for(state.in_cells[index], 0, 1, reach)
        for column in range(state.columns):
            self._list_from_column(column, guests, reach)

    def _list_from_column(self, column: int, guests: int, reach: int) -> None:
        state = self.state
        card, parked, run = state.top[column], 0, 0
        parks = length = 0
        while card != FLOOR and parks <= state.free_cells:
            run |= only(card)
            length += 1
            if has(guests, card):
                self._list_for(card, parked, length, reach)
            if has(state.misfits, card) or not state.moves_runs:
                parked, parks, length = run, parks + length, 0
            card = state.under[card]

    def _list_for(self, card: int, parked: int, length: int, reach: int) -> None:
        """The moves of `card`, which heads a run of `length` with the cards `parked` on top."""
        state = self.state
        hosts = state.hosts[card] & reach & ~only(state.under[card])
        while hosts:
            host = first_of_rank(hosts, rank_of(card) + 1)
            hosts ^= only(host)
            if has(self.cover[host], card):  # It is parked itself, and comes back from its cell.
                self._try_move(card, host, self.cover[host], 1)
            elif not has(parked, host):
                self._try_move(card, host, parked | self.cover[host], length)
        if state.spaces and has(state.fillers, card) and state.under[card] != FLOOR:
            self._try_move(card, FLOOR, parked, length)

    def _try_move(self, card: int, target: int, parked: int, length: int) -> None:
        state = self.state
        parks = size_of(parked)
        free_cells = state.free_cells - parks
        if not self._fits(target, length, free_cells, state.spaces):
            return
        lasts = self.lasts
        while lasts:
            last = first_member(lasts)
            lasts ^= only(last)
            if target == HOME and card == next_in_suit(last):
                continue
            source = self.lay_on[last]
            if source == CELL:
                is_needed = not self._fits(target, length, free_cells - 1, state.spaces)
            elif source == FLOOR:
                is_needed = not self._fits(target, length, free_cells, state.spaces - 1)
            else:
                is_needed = self._share_column(source, card) or self._share_column(source, target)
            if not is_needed:
                return
        if target == HOME:
            self._add(card, target, parks, parked)
        else:
            self._add(card, target, parks + 1, parked | only(card))

    def _fits(self, target: int, length: int, free_cells: int, spaces: int) -> bool:
        free_cells -= target == CELL
        spaces -= target == FLOOR
        if free_cells < 0 or spaces < 0:
            return False
        return length <= self.state.run_limit_with(free_cells, spaces)

    def _share_column(self, card: int, other: int) -> bool:
        """Whether `card`, which is in a column, shares it with `other`, which is any target."""
        state = self.state
        is_in_column = other < FLOOR and state.under[other] != CELL
        return is_in_column and state.column[other] == state.column[card]

    def _add(self, card: int, target: int, cost: int, moved: int) -> None:
        """List a step of `cost` table moves by the cards `moved`, unless it wastes too many.

        Take any order for the position after it. In this position, that order pays besides at
        most the moved cards that now block something. It pays one fewer if the step puts `card`
        where every order pays for it. And to pay a card outside `paid`, it must be dearer than
        the bound.
        """
        state = self.state
        if state.under[card] >= FLOOR:
            moved &= ~only(card)
        waste = cost - size_of(moved)
        if target < FLOOR and not state.moves_runs:
            waste += self._is_above(target, lower_in_suit(card) & self.goal)
        is_detour = not is_within(moved, self.paid)
        if waste + is_detour > self.slack:
            return
        if self.count == MOST_STEPS:
            self.has_overflowed = True
            return
        step = move_of(card, target) | pack_sent(self.sent)
        self.steps[self.count] = step | DETOUR if is_detour else step
        self.wastes[self.count] = waste + is_detour
        self.count += 1

    def _is_above(self, card: int, others: int) -> bool:
        while card != FLOOR and not has(others, card):
            card = self.state.under[card]
        return card != FLOOR

    def play(self, step: int, movers: int) -> int:
        """Take a step, and return its table moves. Only the `movers` will ever move again."""
        state = self.state
        counts = sent_in(step)
        suit = 0
        while counts:
            card = card_of(state.home[suit], suit)
            if counts >> 4 * suit & 15 and state.over[card] == NOTHING:
                state.make_move(card, HOME)
                counts -= 1 << 4 * suit
            else:
                suit = (suit + 1) & 3
        card, target = card_in(step), target_in(step)
        logged = state.logged
        if target < FLOOR:
            state.uncover(target)
        last = card
        if target <= FLOOR and state.moves_runs:
            while state.over[last] != NOTHING and not has(state.misfits, state.over[last]):
                last = state.over[last]
        state.uncover(last)
        state.make_move(card, target)
        cost = state.logged - logged - (target == HOME)
        if not step & PLAIN:
            self.send_home(movers)
        return cost

    def send_home(self, movers: int) -> None:
        """Send home each card that none of the `movers` needs as a host."""
        state = self.state
        kept = 0
        while True:
            ready = wanted_next(state.at_home) & (state.exposed | state.parked) & ~kept
            if not ready:
                return
            card = first_member(ready)
            if state.guests[card] & movers & ~state.at_home and state.is_needed(
                card, state.at_home
            ):
                kept |= only(card)
            else:
                state.make_move(card, HOME)
                kept = 0

"""A lower bound on table moves: the fewest cards that must step aside if there were always room.

Take any win, and the order in which it sends the cards home. A card's *blockers* are the cards
above it that must each make a table move of their own if it goes home before they do. Where
cards move singly, those are all the cards above it. Where runs move, a built card can be carried
off by its host; so they are the misfits above it, and the card that lies directly on it.

Call a card *paid* if it goes home after a card that it blocks. A table move is made by one card,
the head of its run, so a win has at least as many table moves as its order has paid cards. The
bound is the least of that over all orders. Only orders that are no better are passed over.
"""

from baker.solver.kernel.bits import (
    all_below,
    card_of,
    count_of_rank,
    first_member,
    first_of_rank,
    has,
    hash_of_cards,
    higher_in_suit,
    only,
    only_if,
    size_of,
    suits_among,
)
from baker.solver.kernel.codes import ALL_BITS, ALL_CARDS, FLOOR
from baker.solver.kernel.state import SearchState


class LowerBound:
    """The bound for getting the cards `goal` home: all of them, or one suit up to some rank."""

    def __init__(self, state: SearchState, goal: int) -> None:
        self.state = state
        self.goal = goal
        self.blockers = [0] * 56  # What comes after a King is blocked for good.
        for card in range(52, 56):
            self.blockers[card] = ALL_BITS
        self.later = [0] * 52  # For a card that must go home, the higher ones of its suit.
        for card in range(52):
            self.later[card] = higher_in_suit(card) if has(self.goal, card) else 0
        self.conflicts = [0] * 52  # For each card, see `_find_conflicts`.
        self.conflicted = 0  # The cards that conflict with a higher one.
        self.paid = 0
        self.barred = 0  # The cards that the orders being tried may not pay.
        # In one position, what is left to pay depends only on which cards are still unpaid.
        # Where runs build by suit, one memo serves every position: a built card goes home before
        # its host anyway, and nothing changes beneath a misfit.
        self.keeps_memo = self.state.moves_runs and size_of(self.state.hosts[0]) == 1
        self.call = 1
        self.memo_call = [0] * 1024
        self.memo_unpaid = [0] * 1024
        self.memo_cost = [0] * 1024
        self.memo_paid = [0] * 1024  # 0 if the cost is only known to be at least that.

    def least(self, limit: int) -> int:
        """The bound, or a number above `limit`.

        Within the limit, `paid` is left with every card that some cheapest order pays.
        """
        return self.least_from(0, limit, ALL_CARDS)

    def least_from(self, lowest: int, limit: int, payable: int) -> int:
        """As `least`, where no order costs under `lowest`, nor just that unless it is `payable`."""
        state = self.state
        prepaid = self._find_blockers()
        fixed = size_of(prepaid)
        cost = max(lowest, fixed)
        if cost > limit:
            return cost
        unpaid = ~(state.at_home | prepaid) & ALL_BITS
        if self.keeps_memo:
            unpaid &= state.misfits | ~ALL_CARDS
        else:
            self._find_conflicts(prepaid)
            self._bar(ALL_CARDS & ~payable if cost == lowest else 0)
        fronts = 0
        for suit in range(4):
            fronts |= card_of(state.home[suit], suit) << 8 * suit
        while cost <= limit and fixed + self._remaining_cost(fronts, unpaid, cost - fixed) > cost:
            cost += 1
            if self.barred:
                self._bar(0)
        self.paid |= prepaid
        return cost

    def _bar(self, cards: int) -> None:
        """Leave out the orders that pay these cards, and start a new memo."""
        self.barred = cards
        self.call += 1

    def _find_blockers(self) -> int:
        """Fill in `blockers`. Returns the cards that block a lower one of their suit.

        Every order pays those.
        """
        state = self.state
        never_carried = state.misfits if state.moves_runs else ALL_CARDS
        prepaid = 0
        for index in range(state.cells - state.free_cells):
            self.blockers[state.in_cells[index]] = self.conflicts[state.in_cells[index]] = 0
        for column in range(state.columns):
            card, above = state.top[column], 0
            while card != FLOOR:
                self.blockers[card] = above
                prepaid |= above & self.later[card]
                above = above & never_carried | only(card)
                card = state.under[card]
            # For `_find_conflicts`: what each card blocks, with the higher cards of those suits.
            card, by_column, by_host = state.bottom[column], 0, 0
            while card < FLOOR:
                self.conflicts[card] = by_column if has(never_carried, card) else by_host
                by_host = self.later[card] | only(card)
                by_column |= by_host
                card = state.over[card]
        return prepaid

    def _find_conflicts(self, prepaid: int) -> None:
        """Two cards *conflict* if each blocks the other, or a lower card of the other's suit.

        Unpaid, each would go home before the other, so every order for a whole win pays one.
        Each pair is stored with its lower card.
        """
        self.conflicted = conflicted = 0
        if self.goal != ALL_CARDS:
            return
        for suit in range(4):
            card, earlier = card_of(self.state.home[suit], suit), 0
            while card < 52:
                earlier |= self.blockers[card]
                self.conflicts[card] &= earlier & ~(prepaid | all_below(card))
                conflicted |= only_if(card, self.conflicts[card] != 0)
                card += 4
        self.conflicted = conflicted

    def _conflicting_pairs(self, unpaid: int) -> int:
        """Counts some pairs that share no card, and so cost a move each."""
        count = 0
        conflicted = self.conflicted & unpaid
        while conflicted:
            others = self.conflicts[first_member(conflicted)] & unpaid
            partner = others & ~(others - 1)
            unpaid ^= partner
            conflicted &= conflicted - 1 & ~partner
            count += others != 0
        return count

    def _remaining_cost(self, fronts: int, unpaid: int, limit: int) -> int:
        """What the cheapest order pays from here on, or a number above `limit`.

        `fronts` has a byte for each suit, with its next card. One that has no `unpaid` blocker
        goes home at once: bringing it forward in any order pays for no further card. The four
        suits are written out, since most of a proof's time goes here.
        """
        if self._conflicting_pairs(unpaid) > limit:
            return limit + 1
        a, b, c, d = fronts & 63, fronts >> 8 & 63, fronts >> 16 & 63, fronts >> 24
        while True:
            a_goes, b_goes = not self.blockers[a] & unpaid, not self.blockers[b] & unpaid
            c_goes, d_goes = not self.blockers[c] & unpaid, not self.blockers[d] & unpaid
            going = (
                only_if(a, a_goes) | only_if(b, b_goes) | only_if(c, c_goes) | only_if(d, d_goes)
            )
            if not going:
                break
            unpaid &= ~going
            a, b, c, d = a + 4 * a_goes, b + 4 * b_goes, c + 4 * c_goes, d + 4 * d_goes
        if not self.goal & (only(a) | only(b) | only(c) | only(d)):
            self.paid = 0
            return 0
        if limit == 0:
            return 1
        fronts = a | b << 8 | c << 16 | d << 24
        slot = hash_of_cards(unpaid) & 1023
        is_known = self.memo_call[slot] == self.call and self.memo_unpaid[slot] == unpaid
        if is_known and (self.memo_paid[slot] or self.memo_cost[slot] > limit):
            self.paid = self.memo_paid[slot]
            return self.memo_cost[slot]
        best, paid = limit + 1, 0
        choices = self._choices(fronts, unpaid)
        while choices:
            suit = first_of_rank(choices, 0)
            choices ^= 1 << suit
            owed = self.blockers[fronts >> 8 * suit & 63] & unpaid
            cost = size_of(owed)
            if cost <= limit and not owed & self.barred:
                cost += self._remaining_cost(fronts, unpaid ^ owed, limit - cost)
                if cost <= limit:
                    paid = owed | self.paid | (paid if cost == best else 0)
                    best = limit = cost
        self.memo_call[slot], self.memo_unpaid[slot] = self.call, unpaid
        self.memo_cost[slot], self.memo_paid[slot] = best, paid
        self.paid = paid
        return best

    def _choices(self, fronts: int, unpaid: int) -> int:
        """A smallest set of suits that wait only for each other. One of them must be dug for.

        Whichever of their next cards goes home first in an order, its blockers are all still in
        play then, and so are paid. It can therefore be brought to the front at no further cost.
        """
        waits = 0  # Four bits for each suit: itself, and the suits that it waits for.
        for suit in range(4):
            card = fronts >> 8 * suit & 63
            if card < 52:
                waits |= (suits_among(self.blockers[card] & unpaid) | 1 << suit) << 4 * suit
        for suit in range(4):  # Whichever waits for a suit waits for all that it does.
            waits |= (waits >> suit & 0x1111) * (waits >> 4 * suit & 15)
        choices = 0
        for suit in range(4):
            group = waits >> 4 * suit & 15
            # An order for one suit's goal may never send a card of another group.
            is_wanted = group != 0 and has(self.goal, fronts >> 8 * suit & 63)
            if is_wanted and (choices == 0 or count_of_rank(group, 0) < count_of_rank(choices, 0)):
                choices = group
        return choices

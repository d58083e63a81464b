"""A relaxed game, for a position without cells or runs that may not waste a move.

A win that is as short as the bound moves only cards that a cheapest order pays, and each just once.
So a card never goes above a lower one of its suit, which it would have to leave again. Here a card
that leaves its column floats, as in `Relaxation`. It may leave if the lower cards of its suit have
left, or if it is one of those movers and has seen a host that it could stay on. Nothing is used up,
so whatever such a win does in its turn is possible here at some time.
"""

from baker.solver.kernel.bits import (
    first_member,
    higher_in_suit,
    only,
    suit_prefixes,
    wanted_next,
    whole_ranks,
)
from baker.solver.kernel.codes import ALL_CARDS, FLOOR
from baker.solver.kernel.state import SearchState


class ZeroSlackRelaxation:
    def __init__(self, state: SearchState) -> None:
        self.state = state
        self.takes = [0] * 56  # The cards that could stay on each, where it lies now.
        self.takes[FLOOR] = self.state.fillers

    def can_be_won(self, movers: int) -> bool:
        state = self.state
        has_place = 0  # The cards that have seen a place to stay.
        for column in range(state.columns):
            card, barred = state.bottom[column], 0
            while card < FLOOR:
                barred |= higher_in_suit(card)
                self.takes[card] = state.guests[card] & ~barred
                card = state.over[card]
            has_place |= self.takes[state.top[column]]
        peeled, tops = state.at_home, state.exposed
        while peeled != ALL_CARDS:
            # A mover that has left could be anywhere, and so take any card one rank lower.
            has_place |= whole_ranks(peeled & movers) >> 4
            leaving = tops & (wanted_next(suit_prefixes(peeled)) | has_place & movers)
            if not leaving:
                return False
            peeled |= leaving
            tops ^= leaving
            while leaving:
                card = state.under[first_member(leaving)]
                leaving &= leaving - 1
                tops |= only(card) & ALL_CARDS
                has_place |= self.takes[card]
        return True

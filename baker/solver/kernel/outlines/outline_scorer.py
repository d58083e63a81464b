"""A guess at how far an outline is from a win."""

from baker.solver.heuristics.weights import OutlineWeights
from baker.solver.kernel.bits import (
    has,
    lower_in_suit,
    only,
    rank_of,
    size_of,
    wanted_next,
)
from baker.solver.kernel.codes import FLOOR, KINGS, NOTHING, WORST_SCORE
from baker.solver.kernel.outlines.outline import Outline
from baker.solver.kernel.relaxation import Relaxation
from baker.solver.kernel.similarity import doublings
from baker.solver.kernel.state import SearchState


class OutlineScorer:
    def __init__(self, state: SearchState, outline: Outline, weights: OutlineWeights) -> None:
        self.state = state
        self.outline = outline
        self.relaxation = Relaxation(state, 0)
        self.in_play = weights.in_play
        self.floating = weights.floating
        self.next_cover = weights.next_cover
        self.delay = weights.delay
        self.full_rank = weights.full_rank
        self.unreachable = weights.unreachable
        self.unfree = weights.unfree
        self.lookalike = weights.lookalike
        self.lookalikes_doubled = weights.lookalikes_doubled
        self.costs = [0] * 56  # For each card, the cost of its column up to and with it.
        self._add_up(weights.unmoved, weights.blocker, weights.blocker_gap, weights.suit_blocker)

    def _add_up(self, unmoved: int, blocker: int, blocker_gap: int, suit_blocker: int) -> None:
        state = self.state
        for column in range(state.columns):
            card, beneath, lowest = state.bottom[column], only(FLOOR), KINGS
            while card != NOTHING:
                gap = max(rank_of(card) - lowest, 0)
                cost = unmoved + blocker * (gap > 0) + blocker_gap * gap
                cost += suit_blocker * (beneath & lower_in_suit(card) != 0)
                self.costs[card] = self.costs[state.under[card]] + cost
                beneath |= only(card)
                card, lowest = state.over[card], min(lowest, rank_of(card))

    def score(self) -> int:
        """The part of the score that ignores the pairings. `WORST_SCORE` means a proved loss."""
        state, outline = self.state, self.outline
        cost = self.floating * size_of(outline.floating) - self.in_play * size_of(outline.at_home)
        wanted = wanted_next(outline.at_home)
        for column in range(state.columns):
            card = state.top[column]
            while has(outline.floating | outline.at_home, card):
                card = state.under[card]
            self.relaxation.tops[column] = card
            cost += self.costs[card]
            for cover in range(state.height[card]):
                cost += self.next_cover * cover * has(wanted, card)
                card = state.under[card]
        for rank in range(KINGS):
            cost += self.full_rank * (not outline.has_spare_host(rank))
        delay = self.relaxation.delay_from(outline.seen, outline.at_home, 0)
        return WORST_SCORE if delay < 0 else cost + self.delay * delay

    def pairings_score(self, alike: int) -> int:
        """The rest of the score, for an outline that is alike to so many earlier ones."""
        outline = self.outline
        cost = self.unreachable * size_of(outline.seen & ~outline.reachable)
        cost += self.unfree * size_of(outline.seen & ~outline.free)
        return cost + self.lookalike * alike + self.lookalikes_doubled * doublings(alike + 1)

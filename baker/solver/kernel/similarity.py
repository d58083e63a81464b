"""Counts of similar positions, which steer a search away from trying more of the same."""

from array import array

from baker.solver.heuristics.weights import Weights
from baker.solver.kernel.bits import bucket_for, hash_of_cards
from baker.solver.kernel.state import SearchState

FIRST_SIZE = 2048
LARGEST_SIZE = 2**18


def doublings(count: int) -> int:
    """The base-2 logarithm, rounded down."""
    result = 0
    while count > 1:
        count //= 2
        result += 1
    return result


class SimilarityCounter:
    """Hashed counters of positions. Collisions do no harm, since they only order a search."""

    def __init__(self, state: SearchState, weights: Weights) -> None:
        self.state = state
        self.lookalike = weights.lookalike
        self.lookalikes_doubled = weights.lookalikes_doubled
        self.same_home_doubled = weights.same_home_doubled
        self.size = FIRST_SIZE
        self.counts = self.counts_array = array("i", [0]) * self.size

    def grow(self, size: int) -> None:
        while 2 * self.size <= min(size, LARGEST_SIZE):
            self.counts = self.counts_array = self.counts_array * 2
            self.size *= 2

    def clear(self) -> None:
        for slot in range(self.size):
            self.counts[slot] = 0

    def repetition_cost(self) -> int:
        """Count the position, and return a cost for earlier ones that differ only in their runs."""
        alike = self._count(self.state.misfits * 3 + self.state.at_home)
        cost = self.lookalikes_doubled * doublings(alike) + self.lookalike * min(alike, 1000)
        return cost + self.same_home_doubled * doublings(self._count(self.state.at_home))

    def _count(self, cards: int) -> int:
        slot = bucket_for(hash_of_cards(cards), self.size)
        self.counts[slot] += 1
        return self.counts[slot]

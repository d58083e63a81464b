"""The transposition table of the search for few table moves."""

from baker.engine import Position
from baker.solver.kernel.bits import all_below, hash_of, slot_for
from baker.solver.kernel.nodes import zeros
from baker.solver.kernel.state import MisfitOrigins, SearchState


class TranspositionTable:
    """For positions of one deal, how many table moves each is proved to need at least.

    It stores whole keys, with the number in the upper half of a key's third word. What it says of a
    position is true however the position was reached, so searches can share it.
    """

    def __init__(self, memory: int) -> None:
        # It grows fourfold, and the last table and the one before must fit together.
        self.most = max(min(memory // 30, 2**27), 512)
        self.size_shift = 0
        while self.most >> self.size_shift >= 2048:
            self.size_shift += 2
        self.capacity = self.most >> self.size_shift
        self.words = self.old_words = zeros("Q", 3 * self.capacity)
        self.count = self.unmoved = 0
        self.origins = MisfitOrigins()

    def admit(self, position: Position) -> bool:
        """Make ready for a search of `position`. False if it is of another deal."""
        return self.origins.admit(SearchState(position))

    def is_crowded(self) -> bool:
        """Whether it has less than half of its room left for a new search."""
        return self.count > self.most * 2 // 5

    def has_room(self) -> bool:
        """Whether it can be read, and can take one more position."""
        return self.unmoved == 0 and self.count < self.capacity - self.capacity // 5

    def grow(self, work: int) -> bool:
        """Move up to `work` slots into a larger array; False if the memory limit forbids that."""
        if self.unmoved == 0:
            if self.size_shift == 0:
                return False
            self.size_shift -= 2
            self.unmoved, self.capacity = self.capacity, self.most >> self.size_shift
            self.words = zeros("Q", 3 * self.capacity)
        for _ in range(min(work, self.unmoved)):
            self.unmoved -= 1
            old = 3 * self.unmoved
            a, b, c = self.old_words[old], self.old_words[old + 1], self.old_words[old + 2]
            if c:
                at = self._place(a, b, c & all_below(32))
                self.words[at], self.words[at + 1], self.words[at + 2] = a, b, c
        if self.unmoved == 0:
            self.old_words = self.words
        return True

    def lower_bound(self, state: SearchState) -> int:
        return self.words[self._place(state.key[0], state.key[1], state.key[2]) + 2] >> 32

    def store(self, state: SearchState, lower_bound: int) -> None:
        """Record a bound of 1 or more. A 0 would leave the slot looking empty."""
        a, b, c = state.key[0], state.key[1], state.key[2]
        at = self._place(a, b, c)
        self.count += self.words[at + 2] == 0
        self.words[at], self.words[at + 1] = a, b
        self.words[at + 2] = max(self.words[at + 2], c | lower_bound << 32)

    def _place(self, a: int, b: int, c: int) -> int:
        at = 3 * slot_for(hash_of(a, b, c), self.capacity)
        while self.words[at + 2]:
            is_same = self.words[at] == a and self.words[at + 1] == b
            if is_same and self.words[at + 2] & all_below(32) == c:
                break
            at = at + 3 if at + 3 < 3 * self.capacity else 0
        return at

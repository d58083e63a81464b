"""Treats positions as one when they differ only in suits that cannot matter.

Where any suit builds on any, a card's suit matters only when it goes home. So cards of one rank
that never go home can change places, and the game goes on just as before. Such cards are *twins*. A
search that sees a twin ready to go home has guessed wrongly, and must start again without it.
"""

from baker.solver.kernel.bits import (
    first_of_rank,
    has,
    hash_of,
    key_bits,
    only,
    rank_of,
    slot_for,
    suit_of,
    wanted_next,
)
from baker.solver.kernel.codes import FLOOR, NOTHING, ON_FLOOR, WORST_SCORE
from baker.solver.kernel.nodes import NodeSet
from baker.solver.kernel.state import SearchState


class SuitSymmetry:
    """Gives one key to positions that differ only in the twins `cards`, in games without cells.

    Only twins in the run that ends a column change places.
    """

    def __init__(self, state: SearchState) -> None:
        self.state = state
        self.cards = 0
        self.in_runs = 0  # The twins in such runs.
        # The runs that have twins: the first card of each, and a number by which they are sorted.
        self.heads = [0] * 52
        self.orders = [0] * 52
        self.count = 0
        self.key = [0] * 3

    def find_runs(self) -> None:
        state = self.state
        self.count = self.in_runs = 0
        for column in range(state.columns if self.cards else 0):
            card = head = state.top[column]
            run = 0
            while card != FLOOR and not has(state.misfits, card):
                run |= only(card)
                head, card = card, state.under[card]
            if run & self.cards:
                self.in_runs |= run & self.cards
                self._insert(head, card if card != FLOOR else self._order(head, run))

    def _order(self, head: int, run: int) -> int:
        """A sort key for a run that fills its column: above any card, whatever the twins' suits."""
        named = run & ~self.cards
        return FLOOR + slot_for(hash_of(named, rank_of(head), self.state.cover(head)), WORST_SCORE)

    def _insert(self, head: int, order: int) -> None:
        index = self.count
        self.count += 1
        while index and self.orders[index - 1] > order:
            self.heads[index], self.orders[index] = self.heads[index - 1], self.orders[index - 1]
            index -= 1
        self.heads[index], self.orders[index] = head, order

    def false_twins(self) -> int:
        """After `find_runs`, the twins that have gone home, or might go next."""
        state = self.state
        return self.cards & (
            state.at_home | wanted_next(state.at_home) & (self.in_runs | state.exposed)
        )

    def node_in(self, nodes: NodeSet) -> int:
        """After `find_runs`, the node for the position with each rank's twins in order of suit."""
        state = self.state
        for word in range(3):
            self.key[word] = state.key[word]
        unused = self.in_runs
        for index in range(self.count):
            card = self.heads[index]
            lower = state.under[card]
            while card != NOTHING:
                name = card
                if has(self.cards, card):
                    name = first_of_rank(unused, rank_of(card))
                    unused ^= only(name)
                code = ON_FLOOR if lower == FLOOR else suit_of(lower)
                word = state.word[name]
                self.key[word] ^= state.card_bits[name] ^ key_bits(code, state.offset[name])
                lower, card = name, state.over[card]
        return nodes.find(self.key[0], self.key[1], self.key[2])

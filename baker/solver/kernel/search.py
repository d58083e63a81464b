"""Best-first search. Weights decide only its order, so running out of positions proves a loss."""

from array import array

from baker.engine import Position
from baker.solver.kernel.codes import (
    DEPTH,
    EXHAUSTED,
    FIELDS,
    FULL,
    LOST,
    NEXT,
    PARENT,
    SEARCHING,
    STEP,
    WON,
)
from baker.solver.kernel.mover import Mover
from baker.solver.kernel.pruner import Pruner
from baker.solver.kernel.relaxation import Relaxation
from baker.solver.kernel.scorer import Scorer
from baker.solver.kernel.store import Store, zeros
from baker.solver.kernel.table import Table
from baker.solver.weights import Weights

PRIORITIES = 8192
LARGEST_TALLY = 2**18
ALL_BITS = 2**64 - 1
MIX = 0x9E3779B97F4A7C15


def log2(n: int) -> int:
    result = 0
    while n > 1:
        n >>= 1
        result += 1
    return result


class Search:
    """With a `bound` it seeks only a win that moves fewer cards than that, and proves nothing."""

    def __init__(self, position: Position, weights: Weights, memory: int, bound: int = 0) -> None:
        self.table = Table(position)
        self.mover = Mover(self.table, not bound)
        self.scorer = Scorer(self.table, weights)
        # The rest of the memory is for the tally and the relaxation.
        self.store = Store(memory // 8 * 7)
        self.relaxation = Relaxation(self.table, memory // 32)
        self.pruner = Pruner(self.table, self.store, self.relaxation)
        self.bound = bound
        self.per_delay = weights.delay
        self.per_move = weights.move
        self.lookalikes_doubled = weights.lookalikes_doubled
        self.lookalike = weights.lookalike
        self.same_home_doubled = weights.same_home_doubled
        self.heads = zeros("i", PRIORITIES)  # For each priority, a stack of nodes to expand.
        self.lowest = PRIORITIES
        self.tally_size = self.store.capacity
        self.tally = self.tally_array = array("i", [0]) * self.tally_size
        self.winner = self.positions = 0
        self.mover.settle()
        self.opening = self._shifts()
        self._visit(0, 0, self.table.moved)

    def run(self, budget: int) -> int:
        """Look at up to `budget` more positions, and say how the search stands."""
        store, pruner = self.store, self.pruner
        skipped = 0  # Eight skips take about as long as one expansion.
        while not self.winner:
            while self.lowest < PRIORITIES and not self.heads[self.lowest]:
                self.lowest += 1
            if self.lowest == PRIORITIES or store.fields[FIELDS + STEP] == LOST:
                return EXHAUSTED
            if budget <= skipped >> 3:
                return SEARCHING
            if not store.has_room(1024):
                return SEARCHING if self._grow(8 * budget) else FULL
            if pruner.subject:
                pruner.step()
            else:
                node = self.heads[self.lowest]
                self.heads[self.lowest] = store.fields[FIELDS * node + NEXT]
                if pruner.is_under_a_loss(node):
                    skipped += 1
                    continue
                self._expand(node)
            budget -= 1
            self.positions += 1
        return WON

    def _grow(self, work: int) -> bool:
        if not self.store.grow(work):
            return False
        while 2 * self.tally_size <= min(self.store.capacity, LARGEST_TALLY):
            self.tally = self.tally_array = self.tally_array * 2
            self.tally_size *= 2
        return True

    def _expand(self, node: int) -> None:
        table, mover = self.table, self.mover
        self._load(node)
        if not table.cells:
            self.pruner.sample(node)
        depth = self.store.fields[FIELDS * node + DEPTH]
        for index in range(mover.list_moves(self.store.fields[FIELDS * node + STEP])):
            step = mover.play(mover.moves[index])
            self._visit(node, step, depth + table.moved)
            table.undo()

    def _load(self, node: int) -> None:
        store = self.store
        self.table.load(store.keys[3 * node], store.keys[3 * node + 1], store.keys[3 * node + 2])

    def _visit(self, parent: int, move: int, depth: int) -> None:
        table, store = self.table, self.store
        if self.bound and depth + table.left >= self.bound:
            return
        fresh = store.count
        node = store.find(table.key[0], table.key[1], table.key[2])
        if node != fresh:
            if self.bound and depth < store.fields[FIELDS * node + DEPTH]:
                self._link(node, parent, move, depth)
            return
        self._link(node, parent, move, depth)
        if not table.left:
            self.winner = node
        delay = 0 if table.cells else self.relaxation.delay()
        if delay < 0:
            return
        score = (
            self.per_delay * delay
            + self.scorer.score()
            + self.per_move * (depth + table.left)
            + self._staleness()
        )
        priority = min(max(score + 4096, 0) >> 2, PRIORITIES - 1)
        store.fields[FIELDS * node + NEXT] = self.heads[priority]
        self.heads[priority] = node
        self.lowest = min(self.lowest, priority)

    def _link(self, node: int, parent: int, move: int, depth: int) -> None:
        self.store.fields[FIELDS * node + PARENT] = parent
        self.store.fields[FIELDS * node + STEP] = move
        self.store.fields[FIELDS * node + DEPTH] = depth

    def _staleness(self) -> int:
        """A cost for being one of many positions that differ only in how their runs are laid."""
        alike = self._count(self.table.misfits * 3 + self.table.gone)
        cost = self.lookalikes_doubled * log2(alike) + self.lookalike * min(alike, 1000)
        return cost + self.same_home_doubled * log2(self._count(self.table.gone))

    def _count(self, cards: int) -> int:
        slot = ((cards ^ cards >> 26) * MIX & ALL_BITS) >> 40 & self.tally_size - 1
        self.tally[slot] += 1
        return self.tally[slot]

    def win(self) -> list[int]:
        """The winning moves. A run moves whole, even in a game that moves a card at a time."""
        store = self.store
        moves: list[int] = []
        node = self.winner
        while store.fields[FIELDS * node + PARENT]:
            move = store.fields[FIELDS * node + STEP]
            node = store.fields[FIELDS * node + PARENT]
            self._load(node)
            self.mover.play(move)
            moves = self._shifts() + moves
        return self.opening + moves

    def _shifts(self) -> list[int]:
        table = self.table
        return [table.log[i] & 63 | table.log[i] >> 18 << 6 for i in range(table.logged)]

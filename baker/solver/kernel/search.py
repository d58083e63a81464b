"""Best-first search."""

from baker.engine import Position
from baker.solver.kernel.codes import EXHAUSTED, FULL, SEARCHING, WON
from baker.solver.kernel.store import Store
from baker.solver.kernel.table import Table


class Search:
    def __init__(self, position: Position, weights: list[int], memory: int) -> None:
        self.table = Table(position, weights)
        self.store = Store()
        self.memory = memory
        self.depth_weight = weights[6]
        self.heads = [-1] * 4096
        self.lowest, self.winner, self.positions = 4096, -1, 0
        self._visit(-1, 0, 0)

    def run(self, budget: int) -> int:
        """Expand up to `budget` more positions, and say how the search stands."""
        table, store = self.table, self.store
        while self.winner < 0:
            while self.lowest < 4096 and self.heads[self.lowest] < 0:
                self.lowest += 1
            if self.lowest == 4096:
                return EXHAUSTED
            if budget <= 0:
                return SEARCHING
            if store.count + 1024 > store.capacity:
                if store.capacity > self.memory // 144:
                    return FULL
                store.grow(2 * store.capacity)
            budget -= 1
            self.positions += 1
            node = self.heads[self.lowest]
            self.heads[self.lowest] = store.fields[4 * node + 3]
            self._load(node)
            for index in range(table.list_moves()):
                table.play(table.moves[index])
                table.settle()
                self._visit(node, table.moves[index], store.fields[4 * node + 2] + table.moved)
                table.undo()
        return WON

    def _load(self, node: int) -> None:
        store = self.store
        self.table.load(store.keys[3 * node], store.keys[3 * node + 1], store.keys[3 * node + 2])

    def _visit(self, parent: int, move: int, depth: int) -> None:
        table, store = self.table, self.store
        node = store.add(table.key[0], table.key[1], table.key[2])
        if node < 0:
            return
        if not table.left:
            self.winner = node
        priority = min(table.score() + self.depth_weight * (depth + table.left), 4095)
        store.fields[4 * node] = parent
        store.fields[4 * node + 1] = move
        store.fields[4 * node + 2] = depth
        store.fields[4 * node + 3] = self.heads[priority]
        self.heads[priority] = node
        self.lowest = min(self.lowest, priority)

    def win(self) -> list[tuple[int, int]]:
        """The winning moves, each a card and its target."""
        table, store = self.table, self.store
        moves: list[tuple[int, int]] = []
        node = self.winner
        while node > 0:
            move = store.fields[4 * node + 1]
            node = store.fields[4 * node]
            self._load(node)
            table.play(move)
            first = table.logged
            table.settle()
            step = [(move & 63, move >> 6)]
            for index in range(first, table.logged):
                step.append((table.log[index] & 63, table.under[table.log[index] & 63]))
            moves = step + moves
        return moves

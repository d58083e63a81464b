"""Turns a search's win into moves that the rules allow, and takes the pointless ones out."""

from baker.engine import Position
from baker.solver.kernel.codes import CELL, FLOOR, HOME, NOTHING
from baker.solver.kernel.table import Table


class Tidier:
    """`moves` is a win at every stage, so the work can be left off at any time."""

    def __init__(self, position: Position, moves: list[int]) -> None:
        self.table = Table(position)
        self.start = [0] * 3
        for word in range(3):
            self.start[word] = self.table.key[word]
        self.moves: list[int] = []
        for move in moves:
            self._spell_out(move & 63, move >> 6)
        self.cards_moved = self.table.moved
        self.table.load(self.start[0], self.start[1], self.start[2])
        self.index = self.counted = 0
        self.improved = False

    def _spell_out(self, card: int, target: int) -> None:
        """Where runs do not move, move half of the run aside, then the rest, then that half."""
        table = self.table
        length = self._run_length(card)
        if length == 1 or table.moves_runs:
            self.moves.append(card | target << 6)
            table.shift(card, target)
            table.logged = 0
            return
        fits_cells = length <= table.free_cells + 1
        host = card
        for _ in range(length - 2 if fits_cells else (length - 1) // 2):
            host = table.over[host]
        aside = table.over[host]
        self._spell_out(aside, CELL if fits_cells else FLOOR)
        self._spell_out(card, target)
        self._spell_out(aside, host)

    def run(self, budget: int) -> bool:
        """Try to do without each of the next `budget` moves. Says whether the win is now tidy."""
        for _ in range(budget):
            if self.index == len(self.moves):
                self.cards_moved = self.counted
                if not self.improved:
                    return True
                self.table.load(self.start[0], self.start[1], self.start[2])
                self.index = self.counted = 0
                self.improved = False
            move = self.moves[self.index]
            if move >> 6 != HOME:
                later = self._next_move_of(move & 63)
                if self._try_instead(later) or self._try_instead(-1):
                    self.improved = True
                    continue
            self.table.moved = 0
            self._play(move)
            self.counted += self.table.moved
            self.index += 1
        return False

    def _next_move_of(self, card: int) -> int:
        index = self.index + 1
        move = self.moves[index]
        while move & 63 != card:  # Every card's last move is home.
            index += 1
            move = self.moves[index]
        return move

    def _try_instead(self, first: int) -> bool:
        """Play `first`, or nothing, in place of the next move, then what can be of the others.

        If that wins in fewer moves, it becomes the win.
        """
        table = self.table
        a, b, c = table.key[0], table.key[1], table.key[2]
        if first >= 0 and not self._play(first):
            return False
        played = [first] if first >= 0 else []
        for index in range(self.index + 1, len(self.moves)):
            move = self.moves[index]
            if self._play(move):
                played.append(self.moves[index])
            elif move >> 6 == HOME and table.under[move & 63] != HOME:
                break
        is_better = not table.left and len(played) < len(self.moves) - self.index
        if is_better:
            self.moves = self.moves[: self.index] + played
        table.load(a, b, c)
        return is_better

    def _play(self, move: int) -> bool:
        if not self._is_useful(move & 63, move >> 6):
            return False
        self.table.shift(move & 63, move >> 6)
        self.table.logged = 0
        return True

    def _is_useful(self, card: int, target: int) -> bool:
        """Whether the move is legal and changes the game."""
        table = self.table
        length = self._run_length(card)
        if not length or table.under[card] in (HOME, target):
            return False
        if target == HOME:
            return length == 1 and table.home[card & 3] == card >> 2
        if target == CELL:
            return length == 1 and table.free_cells > 0
        if length > (table.run_limit(table.free_cells, target == FLOOR) if table.moves_runs else 1):
            return False
        return table.spaces > 0 if target == FLOOR else table.exposed >> target & 1 != 0

    def _run_length(self, card: int) -> int:
        """How many cards move with `card`, itself included; 0 if they are not a run."""
        length = 1
        while self.table.over[card] != NOTHING:
            card = self.table.over[card]
            if self.table.misfits >> card & 1:
                return 0
            length += 1
        return length

"""Positions and moves for the simulated players, several times faster than the engine's."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from baker.advice.rating.player import guests
from baker.engine import Fill, Move, Position, Rules
from baker.engine.cards import DECK
from baker.engine.layouts import CELL, HOME, TABLE, decode_move


class FastPosition(NamedTuple):
    """A position with sorted columns and cells. `next_home` has each foundation's next card."""

    columns: tuple[bytes, ...]
    cells: bytes
    next_home: tuple[int, ...]

    def is_home(self, card: int) -> bool:
        return card < self.next_home[card & 3]


# The cards that move, their target as in a `Shift`, and the columns that they leave and join.
# A column is empty where there is none.
FastMove = tuple[bytes, int, bytes, bytes]

ALL_HOME = (52, 53, 54, 55)


def fast_position(position: Position) -> FastPosition:
    return FastPosition(
        tuple(sorted(map(bytes, position.columns))),
        bytes(sorted(card for card in position.cells if card is not None)),
        tuple(4 * rank + suit for suit, rank in enumerate(position.foundations)),
    )


def engine_move(move: FastMove) -> Move:
    return decode_move((move[0][0], move[1]))


@cache
def generator_for(rules: Rules) -> "MoveGenerator":
    return MoveGenerator(rules)


class MoveGenerator:
    """Lists and plays the moves of one game."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.has_useful_spaces = rules.fill is not Fill.NOTHING
        self.guests = guests(rules)
        self.hosts = [[host for host in DECK if card in self.guests[host]] for card in DECK]
        self._fillers = {card for card in DECK if rules.fills(card)}

    def position_of(self, state: FastPosition) -> Position:
        free = self.rules.cells - len(state.cells)
        return Position(
            self.rules,
            tuple(tuple(DECK[card] for card in column) for column in state.columns),
            (*(DECK[card] for card in state.cells), *[None] * free),
            tuple(card >> 2 for card in state.next_home),
        )

    def fast_moves(self, state: FastPosition) -> Iterator[FastMove]:
        """Yields the same moves as `Position.legal_moves`."""
        hosts: dict[int, list[bytes]] = {}
        for column in state.columns:
            for card in self.guests[column[-1]] if column else ():
                hosts.setdefault(card, []).append(column)
        free, spaces = self.rules.cells - len(state.cells), state.columns.count(b"")
        longest_to_space = self._run_limit(free, spaces - 1) if spaces else 0
        for run, source in self._movable_runs(state, self._run_limit(free, spaces)):
            card = run[0]
            if len(run) == 1 and card in state.next_home:
                yield run, HOME, source, b""
            for column in hosts.get(card, ()):
                yield run, column[-1], source, column
            if len(run) <= longest_to_space and card in self._fillers and run != source:
                yield run, TABLE, source, b""
            if free and source and len(run) == 1:
                yield run, CELL, source, b""

    def _run_limit(self, free: int, spaces: int) -> int:
        if not self.rules.moves_runs:
            return 1
        return free + 1 << spaces if self.rules.fill is Fill.ANY else free + 1

    def _movable_runs(self, state: FastPosition, longest: int) -> Iterator[tuple[bytes, bytes]]:
        for card in state.cells:
            yield bytes((card,)), b""
        for column in state.columns:
            for length in range(1, min(longest, len(column)) + 1):
                if length > 1 and column[1 - length] not in self.guests[column[-length]]:
                    break
                yield column[-length:], column

    def play(self, state: FastPosition, move: FastMove) -> FastPosition:
        """Returns the position after the move and its automatic moves."""
        run, target, source, destination = move
        columns, cells, next_home = list(state.columns), state.cells, list(state.next_home)
        if source:
            columns[columns.index(source)] = source[: -len(run)]
        else:
            cells = cells.replace(run, b"")
        if target == HOME:
            next_home[run[0] & 3] += 4
        elif target == CELL:
            cells = bytes(sorted(cells + run))
        else:
            columns[columns.index(destination)] = destination + run
        if set(next_home).isdisjoint(b"".join([column[-1:] for column in columns]) + cells):
            return FastPosition(tuple(sorted(columns)), cells, tuple(next_home))
        state = self._send_home(columns, cells, next_home, True)
        finished = self.with_every_card_sent(state)
        return finished if finished.next_home == ALL_HOME else state

    def with_every_card_sent(self, state: FastPosition) -> FastPosition:
        return self._send_home(list(state.columns), state.cells, list(state.next_home), False)

    def _send_home(
        self, columns: list[bytes], cells: bytes, next_home: list[int], only_safe: bool
    ) -> FastPosition:
        ends = {column[-1]: index for index, column in enumerate(columns) if column}
        has_moved = True
        while has_moved:
            has_moved = False
            for suit, card in enumerate(next_home):
                if card not in ends and card not in cells:
                    continue
                if (
                    only_safe
                    and card >= 8
                    and any(g >= next_home[g & 3] for g in self.guests[card])
                ):
                    continue
                if card in ends:
                    index = ends.pop(card)
                    columns[index] = columns[index][:-1]
                    if columns[index]:
                        ends[columns[index][-1]] = index
                else:
                    cells = cells.replace(bytes((card,)), b"")
                next_home[suit] += 4
                has_moved = True
        return FastPosition(tuple(sorted(columns)), cells, tuple(next_home))

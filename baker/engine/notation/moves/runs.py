"""A run that is written as one move, in a game whose cards move one at a time."""

from collections.abc import Iterator, Sequence

from baker.engine.cards import Card
from baker.engine.moves import Move, Place
from baker.engine.position import Position
from baker.engine.rules import Fill


def expand_run(position: Position, move: Move) -> list[Move]:
    """The moves that carry the run through free cells and empty columns, if there are enough.

    Any other move is left as it is, to be played or refused.
    """
    rules = position.rules
    if rules.moves_runs or move.target in (Place.HOME, Place.CELL):
        return [move]
    run, cells = position.run_from(move.card), position.cells.count(None)
    empty = [index for index, column in enumerate(position.columns) if not column]
    spare = [index for index in empty if index != move.slot and rules.fill is Fill.ANY]
    if len(run) > (cells + 1) << len(spare) or not all(map(rules.builds, run[1:], run)):
        return [move]
    return list(_carry(run, move, cells, spare))


def _carry(run: Sequence[Card], move: Move, cells: int, spare: list[int]) -> Iterator[Move]:
    """The steps of `move`, that of the run's first card. Its end waits in a spare column."""
    if len(run) <= cells + 1:
        yield from (Move(card, Place.CELL) for card in reversed(run[1:]))
        yield move
        yield from map(Move, run[1:], run)
        return
    others = spare[1:]
    first = min(len(run) - 1, (cells + 1) << len(others))
    yield from _carry(run[first:], Move(run[first], Place.EMPTY, spare[0]), cells, others)
    yield from _carry(run[:first], move, cells, others)
    yield from _carry(run[first:], Move(run[first], run[first - 1]), cells, others)

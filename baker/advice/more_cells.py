"""A position as it would be under house rules that give it more cells."""

from dataclasses import replace

from baker.engine import Position
from baker.engine.rules import with_house_rules


def with_cells(position: Position, cells: int) -> Position:
    """Returns the same cards, with free cells added until there are so many in all."""
    added = (None,) * (cells - len(position.cells))
    rules = with_house_rules(position.rules, cells=cells)
    return replace(position, rules=rules, cells=(*position.cells, *added))

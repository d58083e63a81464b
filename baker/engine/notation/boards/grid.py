"""Where the cards of a typed board stand across the page."""

from collections.abc import Callable
from itertools import pairwise
from math import gcd
from typing import NamedTuple

from baker.engine.notation.boards.lines import Line, Word

_CARD_WIDTH = 3  # two characters and a space


class Grid(NamedTuple):
    """The cards' places across the page, in equal steps."""

    places: list[list[int]]  # for each line, where its cards stand, counted in steps
    margin: int = 0  # whole steps to the left of place 0
    has_wide_steps: bool = False  # so that another card would fit between two places
    has_unsure_margin: bool = False  # It is not whole steps, so it may be only an indent.
    has_rival: bool = False  # With a 10 among them, the cards line up in other places too.

    @property
    def has_gaps(self) -> bool:
        return any(line != list(range(len(line))) for line in self.places)

    @property
    def width(self) -> int:
        return max(line[-1] for line in self.places) + 1

    @property
    def hangs(self) -> bool:
        """Whether each card stands under another, as in rows."""
        return all(set(lower) <= set(upper) for upper, lower in pairwise(self.places))


def find_grid(rows: list[Line], marks: list[Word]) -> Grid:
    """The grid that shows gaps, if any does. `marks` are numbers or dashes that head columns."""
    words = [word for row in rows for word in row.words]
    measures: list[Callable[[Word], int]] = []
    if any(word.field for word in words):
        measures.append(lambda word: word.field * _CARD_WIDTH)
    if any(row.words[-1].place >= len(row.words) for row in rows):
        measures.append(lambda word: word.place * _CARD_WIDTH)
    # A 10 is wider than other cards. They may be lined up by either edge, or be pushed on by it.
    measures += [lambda word: word.start, lambda word: word.start + len(word.text) - 1]
    pushed = {
        b: sum("10" in a.text for a in r.words[:n]) for r in rows for n, b in enumerate(r.words)
    }
    measures.append(lambda word: word.start - pushed.get(word, 0))
    tried = [_measure(rows, extra, measure) for extra in (marks, []) for measure in measures]
    grids = [grid for grid in tried if grid is not None]
    grids.append(Grid([list(range(len(row.cards))) for row in rows]))
    best = next((grid for grid in grids if grid.has_gaps), grids[0])
    left, *others = tried[: len(measures)][-3:]
    if best != left or not any("10" in word.text for word in words):
        return best
    rivals = [grid for grid in others if grid is not None]
    return best._replace(
        has_rival=any(grid.places != best.places for grid in rivals),
        has_unsure_margin=best.has_unsure_margin or any(e.margin != best.margin for e in rivals),
    )


def _measure(rows: list[Line], marks: list[Word], measure: Callable[[Word], int]) -> Grid | None:
    lines = [[measure(word) for word in row.words] for row in rows]
    every = [x for line in lines for x in line] + [measure(mark) for mark in marks]
    left = min(every)
    step = gcd(*(x - left for x in every)) or _CARD_WIDTH
    if step < _CARD_WIDTH or any(len(set(line)) < len(line) for line in lines):
        return None
    places = [[(x - left) // step for x in line] for line in lines]
    if marks:
        return Grid(places)
    # With one column of cards there is no step to measure its margin in.
    is_unsure = step >= 2 * _CARD_WIDTH or max(every) == left >= _CARD_WIDTH
    return Grid(places, left // step, is_unsure, step == _CARD_WIDTH < left and left % step > 0)


def has_wide_space(rows: list[Line]) -> bool:
    """Whether some line has room for a card that is not there, lined up or not."""
    pairs = [pair for row in rows for pair in pairwise(row.words)]
    spaces = [b.start - a.start - len(a.text) for a, b in pairs]
    indents = [row.words[0].start for row in rows]
    return any(max(each) - min(each) >= _CARD_WIDTH for each in (spaces or [0], indents))


def first_crooked_line(rows: list[Line]) -> int:
    for count in range(2, len(rows) + 1):
        grid = find_grid(rows[:count], [])
        if not grid.hangs or (not grid.has_gaps and has_wide_space(rows[:count])):
            return rows[count - 1].number
    return rows[0].number

"""Where each pile stands and how large the cards are, for a wide table and a narrow one."""

from bisect import bisect
from collections.abc import Callable
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from baker.engine import Position, Rules
from baker.engine.cards import KING
from baker.engine.piles import Pile, PileKind
from baker.ui.art.style import DeckStyle, Edge, card_height, index_strip, least_index_strip

# Lengths are in card widths.
_GAP, _CLOSE_GAP = 0.075, 0.04  # between neighbouring piles, and at the table's sides
_ROW_GAP = 0.17
_WIDEST_PITCH = 1.34
# Cells keep close together and apart from the foundations, so that each reads as a group.
_CLOSEST_HEAD_PITCH, _WIDEST_HEAD_PITCH = 1.04, 1.16
_GROUP_GAP = 0.55
_AISLE, _WING_GAP = 2 * _ROW_GAP, 1.3 * _GAP  # beside the wings, and between their rows
_KEPT_CLEAR = {Edge.TOP: 0.5, Edge.SIDES: 0.8}  # the top of a card, with its index and a margin

_WING_ROWS = 4  # one for each foundation, with a column on either side
_MOST_COLUMNS_WHEN_NARROW = 8
_NARROW_BELOW = 1.1  # width / height
_GROWTH = 4  # A column may be this much longer than dealt before it is squeezed.
_SMALLEST_WIDTH = 12


class Lane(NamedTuple):
    """A pile's first card, the way that it fans, and how far its last card may be from it."""

    x: float
    y: float
    direction: tuple[int, int] = (0, 0)
    reach: float = 0


class Arrangement(NamedTuple):
    card_width: int
    edge: Edge
    lanes: dict[Pile, Lane]
    usual_reach: float  # sets the spacing of every fan that is not too long for it

    def shifted(self, right: int) -> "Arrangement":
        lanes = {pile: lane._replace(x=lane.x + right) for pile, lane in self.lanes.items()}
        return self._replace(lanes=lanes)


class Size(NamedTuple):
    width: int
    height: int

    def fits(self, width: int, height: int) -> bool:
        return self.width <= width and self.height <= height


class TableShape(NamedTuple):
    """The order in which a game's piles stand. It tells how much room they take, in pixels.

    A *step* is the part of a covered card that shows. Steps are counted along the longest column
    of each row of columns, or along the longest of the wings.
    """

    rules: Rules
    style: DeckStyle
    is_narrow: bool
    is_left_handed: bool = False  # The cells and the foundations change sides.
    is_close: bool = False  # The piles stand as close together as they can.

    @property
    def edge(self) -> Edge:
        return Edge.SIDES if self.rules.wings and not self.is_narrow else Edge.TOP

    def card_height(self, card: int) -> int:
        return card_height(card, self.style.aspect)

    def usual_size(self, card: int, growth: int = _GROWTH) -> Size:
        """The room for columns that are somewhat longer than dealt, with no fan squeezed."""
        steps = (dealt_depth(self.rules) - 1) * self._fans + growth
        return self._size(card, steps * ceil(index_strip(self.style, self.edge) * card))

    def tightest_size(self, card: int, steps: int) -> Size:
        return self._size(card, steps * tightest_step(self.style, self.edge, card))

    def steps_in(self, position: Position) -> int:
        if self.edge is Edge.SIDES:
            return max(max(map(len, position.columns)) - 1, 0)
        return sum(_steps(position, row) for row in self._rows if row.has_columns)

    def most_steps(self, position: Position) -> int:
        """The steps of the longest columns that play can build: a whole suit on the last card.

        Only a board that no deal leads to has more. Its cards are smaller, so that all show.
        """
        most = (longest_column(self.rules) - 1) * self._fans
        return most + _GROWTH * ceil(max(self.steps_in(position) - most, 0) / _GROWTH)

    def overhang(self, card: int) -> int:
        """How much of the room's foot something may cover, and leave the lowest index clear."""
        margin = _WING_GAP if self.edge is Edge.SIDES else _ROW_GAP
        kept = min(_KEPT_CLEAR[self.edge], self.style.aspect)
        return self.card_height(card) - ceil((kept - margin) * card)

    def arrange(self, position: Position, card: int, width: int, height: int) -> Arrangement:
        if self.edge is Edge.SIDES:
            return self._wings(card, width, height)
        return self._stack(position, card, width, height)

    @property
    def _rows(self) -> tuple["_PileRow", ...]:
        return _rows(self.rules, narrow=self.is_narrow, left_handed=self.is_left_handed)

    @property
    def _fans(self) -> int:
        return 1 if self.edge is Edge.SIDES else sum(row.has_columns for row in self._rows)

    @property
    def _gap(self) -> float:
        return _CLOSE_GAP if self.is_close else _GAP

    def _size(self, card: int, reach: int) -> Size:
        """The room in which the fans have this many pixels. A few more allow for rounding."""
        if self.edge is Edge.SIDES:
            across = 3 + _homes_at(self.rules) + 2 * (_AISLE + _ROW_GAP)
            down = _WING_ROWS * self.card_height(card) + (_WING_ROWS + 1) * _WING_GAP * card
            return Size(ceil(across * card) + 2 * (reach + 1), ceil(down))
        rows, gap = self._rows, self._gap
        across = max(row.least_span(gap) for row in rows) + 1 + 2 * gap
        return Size(ceil(across * card), ceil(self._rows_height(card)) + reach + 1)

    def _rows_height(self, card: int) -> float:
        """The height of the rows with single cards, and the gaps around them."""
        count = len(self._rows)
        return count * self.card_height(card) + (count + 1) * _ROW_GAP * card

    def _stack(self, position: Position, card: int, width: int, height: int) -> Arrangement:
        """Rows of piles from top to bottom, with the columns fanned downward."""
        rows, gap = self._rows, self._gap
        steps = [_steps(position, row) for row in rows if row.has_columns]
        across = max(row.pile_count for row in rows)
        pitch = min((width - card * gap) / across, card * _WIDEST_PITCH)
        span = max(pitch * (across - 1), max(row.least_span(gap) for row in rows) * card)
        left = (width - span - card) / 2
        spare = max(int(height - self._rows_height(card)), 0)
        reaches = iter(self._share(spare, steps, card))
        lanes, y = {}, _ROW_GAP * card
        widest = max(len(row.centre) for row in rows)
        centre_pitch = min(span / (widest - 1), card * _WIDEST_PITCH * 1.15)
        within_groups = span - card * (1 + _GROUP_GAP)
        head_pitch = min(
            pitch,
            card * _WIDEST_HEAD_PITCH,
            *(within_groups / (row.pile_count - 2) for row in rows if row.left and row.right),
        )
        for row in rows:
            fan = ((0, 1), next(reaches)) if row.has_columns else ((0, 0), 0.0)
            for number, pile in enumerate(row.left):
                lanes[pile] = Lane(left + number * head_pitch, y)
            for number, pile in enumerate(row.centre):
                x = left + span / 2 + (number - (len(row.centre) - 1) / 2) * centre_pitch
                lanes[pile] = Lane(x, y, *fan)
            for number, pile in enumerate(row.right, 1 - len(row.right)):
                lanes[pile] = Lane(left + span + number * head_pitch, y)
            y += self.card_height(card) + fan[1] + _ROW_GAP * card
        return Arrangement(card, Edge.TOP, lanes, spare / len(steps))

    def _share(self, spare: int, steps: list[int], card: int) -> list[float]:
        """Split the spare height evenly between one or two rows, unless one of them needs more."""
        if len(steps) == 1:
            return [spare]
        usual = ceil(index_strip(self.style, Edge.TOP) * card)
        step = min(usual, spare // max(sum(steps), 1))
        step = max(step, tightest_step(self.style, Edge.TOP, card))
        upper = max(min(spare / 2, spare - steps[1] * step), steps[0] * step)
        return [upper, max(spare - upper, 0)]

    def _wings(self, card: int, width: int, height: int) -> Arrangement:
        """Columns on their sides, fanned outward from the cells and foundations between them."""
        rules, rows, tall = self.rules, _WING_ROWS, self.card_height(card)
        homes_at = _homes_at(rules)
        pitch = min((height + tall) / (rows + 1), tall + card * _AISLE)
        pitch = max(pitch, tall + card * _WING_GAP)
        top = max((height - tall - pitch * (rows - 1)) / 2, card * _WING_GAP)
        first = (width - card * (1 + homes_at)) / 2
        last, inner = first + card * homes_at, card * (1 + _AISLE)
        home, first_cell = (
            (first, first + card * (1 + _GROUP_GAP)) if self.is_left_handed else (last, first)
        )
        reach = max(first - inner - card * _ROW_GAP, 0)
        lanes = {}
        for row in range(rows):
            y = top + row * pitch
            lanes[Pile(PileKind.COLUMN, row)] = Lane(first - inner, y, (-1, 0), reach)
            for place, number in enumerate(range(row, rules.cells, rows)):
                lanes[Pile(PileKind.CELL, number)] = Lane(first_cell + place * card * (1 + _GAP), y)
            lanes[Pile(PileKind.FOUNDATION, row)] = Lane(home, y)
            lanes[Pile(PileKind.COLUMN, row + rows)] = Lane(last + inner, y, (1, 0), reach)
        in_order = sorted(lanes.items(), key=lambda each: (each[1].y, each[1].x))
        return Arrangement(card, Edge.SIDES, dict(in_order), reach)


def shape_for(
    rules: Rules, width: int, height: int, style: DeckStyle, *, left_handed: bool = False
) -> TableShape:
    """Raises `ValueError` for rules whose piles it has no places for."""
    if rules.wings and rules.columns != 2 * _WING_ROWS:
        raise ValueError(f"The wings hold {2 * _WING_ROWS} columns, not {rules.columns}")
    if rules.columns < 2:
        raise ValueError("The table needs two columns or more")
    return TableShape(rules, style, width < _NARROW_BELOW * height, left_handed)


def arrange(
    position: Position, width: int, height: int, style: DeckStyle, *, left_handed: bool
) -> Arrangement:
    """The arrangement for cards that have all of this room to themselves."""
    shape = shape_for(position.rules, width, height, style, left_handed=left_handed)
    steps = shape.most_steps(position)

    def fits(card: int) -> bool:
        sizes = shape.usual_size(card), shape.tightest_size(card, steps)
        return all(size.fits(width, height) for size in sizes)

    return shape.arrange(position, widest_card(fits, width), width, height)


def widest_card(fits: Callable[[int], bool], most: int) -> int:
    """The largest width of a card, up to `most`, that passes the test."""
    widths = range(_SMALLEST_WIDTH + 1, most + 1)
    return _SMALLEST_WIDTH + bisect(widths, False, key=lambda card: not fits(card))


def tightest_step(style: DeckStyle, edge: Edge, card: int) -> int:
    return ceil(least_index_strip(style, edge) * card)


def dealt_depth(rules: Rules) -> int:
    return ceil(rules.dealt_to_columns / rules.columns)


def longest_column(rules: Rules) -> int:
    """A column as dealt, with a King at its end and every lower rank that is in play on that."""
    return dealt_depth(rules) + KING - 1 - rules.aces_home


class _PileRow(NamedTuple):
    """Piles side by side: `left` and `right` keep to the table's sides, `centre` to its middle."""

    left: tuple[Pile, ...] = ()
    centre: tuple[Pile, ...] = ()
    right: tuple[Pile, ...] = ()

    @property
    def has_columns(self) -> bool:
        return any(pile.kind is PileKind.COLUMN for pile in self.centre)

    @property
    def pile_count(self) -> int:
        return sum(map(len, self))

    def least_span(self, gap: float) -> float:
        """From its first pile to its last, in card widths."""
        if self.left and self.right:
            return (self.pile_count - 2) * _CLOSEST_HEAD_PITCH + 1 + _GROUP_GAP
        return (self.pile_count - 1) * (1 + gap)


@lru_cache(maxsize=8)
def _rows(rules: Rules, *, narrow: bool, left_handed: bool) -> tuple[_PileRow, ...]:
    """For the left hand, each group changes sides. Within one, the piles still count rightward."""
    rows = _right_handed_rows(rules, narrow=narrow)
    return tuple(_PileRow(*reversed(row)) for row in rows) if left_handed else rows


def _right_handed_rows(rules: Rules, *, narrow: bool) -> tuple[_PileRow, ...]:
    cells = tuple(Pile(PileKind.CELL, number) for number in range(rules.cells))
    homes = tuple(Pile(PileKind.FOUNDATION, suit) for suit in range(4))
    columns = tuple(Pile(PileKind.COLUMN, number) for number in range(rules.columns))
    half = ceil(len(columns) / 2)
    upper, lower = _PileRow(centre=columns[:half]), _PileRow(centre=columns[half:])
    if not narrow:
        return _PileRow(left=cells, right=homes), _PileRow(centre=columns)
    beside = _MOST_COLUMNS_WHEN_NARROW - len(homes)
    heads = [_PileRow(left=cells[:beside], right=homes)]
    heads += [_PileRow(left=cells[beside:])] if cells[beside:] else []
    if rules.wings:
        return upper, *(heads if cells else [_PileRow(centre=homes)]), lower
    fits = len(columns) <= _MOST_COLUMNS_WHEN_NARROW
    return *heads, *([_PileRow(centre=columns)] if fits else [upper, lower])


def _steps(position: Position, row: _PileRow) -> int:
    return max(max(len(position.columns[pile.number]) for pile in row.centre) - 1, 0)


def _homes_at(rules: Rules) -> float:
    """How far the foundations between the wings are from the first cell."""
    cells_across = ceil(rules.cells / _WING_ROWS)
    return (cells_across - 1) * (1 + _GAP) + 1 + _GROUP_GAP if rules.cells else 0

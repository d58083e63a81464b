"""Where each pile stands and how large the cards are, for a wide table and a narrow one."""

from math import ceil
from typing import NamedTuple

from baker.engine import Position, Rules
from baker.engine.piles import Pile, PileKind
from baker.ui.art.style import CARD_ASPECT, DeckStyle, Edge, card_height, index_strip

# Lengths are in card widths.
_GAP = 0.075  # between neighbouring piles, and at the table's sides
_ROW_GAP = 0.17
_WIDEST_PITCH = 1.34
# Cells keep close together and apart from the foundations, so that each reads as a group.
_CLOSEST_HEAD_PITCH, _WIDEST_HEAD_PITCH = 1.04, 1.16
_GROUP_GAP = 0.55

_WING_ROWS = 4  # one for each foundation, with a column on either side
_MOST_COLUMNS_WHEN_NARROW = 8
_NARROW_BELOW = 1.1  # width / height
# Cards are sized for columns this much longer than dealt, and shrink in stages of as many more
# cards beyond that, so that their size seldom changes during a game.
_GROWTH = 4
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


def arrange(position: Position, width: int, height: int, style: DeckStyle) -> Arrangement:
    """Raises `ValueError` for rules whose piles it has no places for."""
    rules, narrow = position.rules, width < _NARROW_BELOW * height
    if rules.wings and rules.columns != 2 * _WING_ROWS:
        raise ValueError(f"The wings hold {2 * _WING_ROWS} columns, not {rules.columns}")
    if rules.columns < 2:
        raise ValueError("The table needs two columns or more")
    if rules.wings and not narrow:
        return _wings(position, width, height, index_strip(style, Edge.SIDES))
    rows = _rows(rules, narrow=narrow)
    return _stacked(position, rows, width, height, index_strip(style, Edge.TOP))


def dealt_depth(rules: Rules) -> int:
    return ceil(rules.dealt_to_columns / rules.columns)


def _allowance(needed: int, usual: int) -> int:
    """The count of fan steps to leave room for."""
    return usual + _GROWTH * ceil(max(needed - usual, 0) / _GROWTH)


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

    @property
    def least_span(self) -> float:
        """From its first pile to its last, in card widths."""
        if self.left and self.right:
            return (self.pile_count - 2) * _CLOSEST_HEAD_PITCH + 1 + _GROUP_GAP
        return (self.pile_count - 1) * (1 + _GAP)


def _rows(rules: Rules, *, narrow: bool) -> list[_PileRow]:
    cells = tuple(Pile(PileKind.CELL, number) for number in range(rules.cells))
    homes = tuple(Pile(PileKind.FOUNDATION, suit) for suit in range(4))
    columns = tuple(Pile(PileKind.COLUMN, number) for number in range(rules.columns))
    half = ceil(len(columns) / 2)
    upper, lower = _PileRow(centre=columns[:half]), _PileRow(centre=columns[half:])
    if not narrow:
        return [_PileRow(left=cells, right=homes), _PileRow(centre=columns)]
    beside = _MOST_COLUMNS_WHEN_NARROW - len(homes)
    heads = [_PileRow(left=cells[:beside], right=homes)]
    heads += [_PileRow(left=cells[beside:])] if cells[beside:] else []
    if rules.wings:
        return [upper, *(heads if cells else [_PileRow(centre=homes)]), lower]
    fits = len(columns) <= _MOST_COLUMNS_WHEN_NARROW
    return heads + ([_PileRow(centre=columns)] if fits else [upper, lower])


def _stacked(
    position: Position, rows: list[_PileRow], width: int, height: int, strip: float
) -> Arrangement:
    """Rows of piles from top to bottom, with the columns fanned downward."""
    steps = [
        max(max(len(position.columns[pile.number]) for pile in row.centre) - 1, 0)
        for row in rows
        if row.has_columns
    ]
    usual = (dealt_depth(position.rules) - 1) * len(steps) + _GROWTH
    allowed = _allowance(sum(steps), usual)
    across, least_span = max(row.pile_count for row in rows), max(row.least_span for row in rows)
    fixed = len(rows) * CARD_ASPECT + (len(rows) + 1) * _ROW_GAP
    # A spare pixel for each step and each row, which are rounded to whole pixels.
    fitting = min(
        width / (least_span + 1 + 2 * _GAP),
        (height - allowed - len(rows)) / (fixed + allowed * strip),
    )
    card = max(int(fitting), _SMALLEST_WIDTH)
    pitch = min((width - card * _GAP) / across, card * _WIDEST_PITCH)
    span = max(pitch * (across - 1), least_span * card)
    left = (width - span - card) / 2
    spare = max(int(height - len(rows) * card_height(card) - (len(rows) + 1) * _ROW_GAP * card), 0)
    reaches = iter(_share(spare, [count * ceil(strip * card) for count in steps]))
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
        y += card_height(card) + fan[1] + _ROW_GAP * card
    return Arrangement(card, Edge.TOP, lanes, spare / len(steps))


def _share(spare: int, needs: list[int]) -> list[float]:
    """Split the spare height evenly between one or two rows, unless one of them needs more."""
    if len(needs) == 1:
        return [spare]
    upper = min(max(spare / 2, needs[0]), max(spare - needs[1], 0))
    return [upper, spare - upper]


def _wings(position: Position, width: int, height: int, strip: float) -> Arrangement:
    """Columns lying on their sides, fanned outward from the cells and foundations between them."""
    rules, rows = position.rules, _WING_ROWS
    allowed = _allowance(max(map(len, position.columns)) - 1, dealt_depth(rules) - 1 + _GROWTH)
    aisle, cells_across = 2 * _ROW_GAP, ceil(rules.cells / rows)
    # How far the foundations are from the first cell.
    homes_at = (cells_across - 1) * (1 + _GAP) + 1 + _GROUP_GAP if rules.cells else 0
    fitting = min(
        height / (rows * CARD_ASPECT + (rows + 1) * _GAP * 1.3),
        (width - 2 * allowed) / (3 + homes_at + 2 * (aisle + _ROW_GAP + allowed * strip)),
    )
    card = max(int(fitting), _SMALLEST_WIDTH)
    pitch = min((height + card_height(card)) / (rows + 1), card_height(card) + card * aisle)
    top = (height - card_height(card) - pitch * (rows - 1)) / 2
    first = (width - card * (1 + homes_at)) / 2
    home, inner = first + card * homes_at, card * (1 + aisle)
    reach = max(first - inner - card * _ROW_GAP, 0)
    lanes = {}
    for row in range(rows):
        y = top + row * pitch
        lanes[Pile(PileKind.COLUMN, row)] = Lane(first - inner, y, (-1, 0), reach)
        for place, number in enumerate(range(row, rules.cells, rows)):
            lanes[Pile(PileKind.CELL, number)] = Lane(first + place * card * (1 + _GAP), y)
        lanes[Pile(PileKind.FOUNDATION, row)] = Lane(home, y)
        lanes[Pile(PileKind.COLUMN, row + rows)] = Lane(home + inner, y, (1, 0), reach)
    return Arrangement(card, Edge.SIDES, lanes, reach)

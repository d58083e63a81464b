"""Where every card lies: a pure function of the position and the table's size in device pixels."""

from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from baker.engine import Card, Position, Rules
from baker.engine.piles import Pile, PileKind, cards_in
from baker.ui.art.style import CARD_ASPECT, DeckStyle, Edge, card_height, index_strip

# Lengths are in card widths.
_GAP = 0.075  # between neighbouring piles, and at the table's sides
_ROW_GAP = 0.17
_WIDEST_PITCH = 1.34
_WIDEST_HEAD_PITCH = 1.16  # of cells and foundations, so that each reads as a group
_WIDEST_FAN = {Edge.TOP: 1.05, Edge.SIDES: 0.8}

_MOST_COLUMNS_WHEN_NARROW = 8
_NARROW_BELOW = 1.1  # width / height
# Cards are sized for columns this much longer than dealt, and shrink in stages of as many more
# cards beyond that, so that their size seldom changes during a game.
_GROWTH = 4
_SMALLEST_WIDTH = 12


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def contains(self, x: float, y: float) -> bool:
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height

    def overlap(self, other: "Rect") -> int:
        across = min(self.x + self.width, other.x + other.width) - max(self.x, other.x)
        down = min(self.y + self.height, other.y + other.height) - max(self.y, other.y)
        return max(across, 0) * max(down, 0)

    def grown(self, margin: int) -> "Rect":
        return Rect(
            self.x - margin, self.y - margin, self.width + 2 * margin, self.height + 2 * margin
        )

    def united(self, other: "Rect") -> "Rect":
        x, y = min(self.x, other.x), min(self.y, other.y)
        right = max(self.x + self.width, other.x + other.width)
        bottom = max(self.y + self.height, other.y + other.height)
        return Rect(x, y, right - x, bottom - y)


class _Lane(NamedTuple):
    """A pile's first card, the way that it fans, and how far its last card may be from it."""

    x: float
    y: float
    direction: tuple[int, int] = (0, 0)
    reach: float = 0


class _Arrangement(NamedTuple):
    card_width: int
    edge: Edge
    lanes: dict[Pile, _Lane]
    usual_reach: float  # sets the spacing of every fan that is not too long for it


@dataclass(frozen=True)
class Layout:
    position: Position
    card_width: int
    edge: Edge
    slots: dict[Pile, Rect]
    cards: dict[Card, Rect]
    piles: dict[Pile, tuple[Card, ...]]

    def top(self, pile: Pile) -> Rect:
        """The pile's exposed card, or its slot."""
        cards = self.piles[pile]
        return self.cards[cards[-1]] if cards else self.slots[pile]

    def extent(self, pile: Pile) -> Rect:
        return self.slots[pile].united(self.top(pile))

    def visible_part(self, card: Card) -> Rect:
        rect, run = self.cards[card], self.position.run_from(card)
        if len(run) == 1:
            return rect
        cover = self.cards[run[1]]
        if cover.y > rect.y:
            return rect._replace(height=cover.y - rect.y)
        shift = cover.x - rect.x
        return rect._replace(x=rect.x if shift > 0 else cover.x + cover.width, width=abs(shift))

    def card_at(self, x: float, y: float) -> Card | None:
        for cards in self.piles.values():
            for card in reversed(cards):
                if self.cards[card].contains(x, y):
                    return card
        return None

    def most_covered(self, rect: Rect, piles: list[Pile]) -> Pile | None:
        """The one of `piles` that `rect` overlaps most, if it touches any."""
        touched = {pile: area for pile in piles if (area := self.extent(pile).overlap(rect))}
        return max(touched, key=touched.__getitem__, default=None)


def lay_out(position: Position, width: int, height: int, style: DeckStyle) -> Layout:
    rules, narrow = position.rules, width < _NARROW_BELOW * height
    if rules.wings and not narrow:
        plan = _wings(position, width, height, index_strip(style, Edge.SIDES))
    else:
        rows = _rows(rules, narrow=narrow)
        plan = _stacked(position, rows, width, height, index_strip(style, Edge.TOP))
    size = plan.card_width, card_height(plan.card_width)
    usual_step = min(
        max(plan.usual_reach / _dealt_depth(rules), index_strip(style, plan.edge) * size[0]),
        _WIDEST_FAN[plan.edge] * size[0],
    )
    slots, cards, piles = {}, {}, {}
    for pile, (x, y, (across, down), reach) in plan.lanes.items():
        slots[pile], piles[pile] = Rect(round(x), round(y), *size), cards_in(position, pile)
        step = min(ceil(usual_step), int(reach) / max(len(piles[pile]) - 1, 1))
        for depth, card in enumerate(piles[pile]):
            offset = int(depth * step)
            cards[card] = Rect(round(x) + across * offset, round(y) + down * offset, *size)
    return Layout(position, plan.card_width, plan.edge, slots, cards, piles)


def _dealt_depth(rules: Rules) -> int:
    return ceil((52 - rules.aces_set_aside - rules.dealt_to_cells) / rules.columns)


def _allowance(needed: int, usual: int) -> int:
    """The count of fan steps to leave room for."""
    return usual + _GROWTH * ceil(max(needed - usual, 0) / _GROWTH)


class _Row(NamedTuple):
    """Piles side by side: `left` and `right` keep to the table's sides, `centre` to its middle."""

    left: tuple[Pile, ...] = ()
    centre: tuple[Pile, ...] = ()
    right: tuple[Pile, ...] = ()

    @property
    def has_columns(self) -> bool:
        return any(pile.kind is PileKind.COLUMN for pile in self.centre)


def _rows(rules: Rules, *, narrow: bool) -> list[_Row]:
    cells = tuple(Pile(PileKind.CELL, number) for number in range(rules.cells))
    homes = tuple(Pile(PileKind.FOUNDATION, suit) for suit in range(4))
    columns = tuple(Pile(PileKind.COLUMN, number) for number in range(rules.columns))
    half = ceil(len(columns) / 2)
    upper, lower = _Row(centre=columns[:half]), _Row(centre=columns[half:])
    if rules.wings:
        return [upper, _Row(centre=cells + homes), lower]
    if not narrow:
        return [_Row(left=cells, right=homes), _Row(centre=columns)]
    beside = _MOST_COLUMNS_WHEN_NARROW - len(homes)
    heads = [_Row(left=cells[:beside], right=homes)]
    heads += [_Row(left=cells[beside:])] if cells[beside:] else []
    fits = len(columns) <= _MOST_COLUMNS_WHEN_NARROW
    return heads + ([_Row(centre=columns)] if fits else [upper, lower])


def _stacked(
    position: Position, rows: list[_Row], width: int, height: int, strip: float
) -> _Arrangement:
    """Rows of piles from top to bottom, with the columns fanned downward."""
    steps = [
        max(max(len(position.columns[pile.number]) for pile in row.centre) - 1, 0)
        for row in rows
        if row.has_columns
    ]
    usual = (_dealt_depth(position.rules) - 1) * len(steps) + _GROWTH
    allowed = _allowance(sum(steps), usual)
    across = max(sum(map(len, row)) + 0.2 * bool(row.left and row.right) for row in rows)
    fixed = len(rows) * CARD_ASPECT + (len(rows) + 1) * _ROW_GAP
    # A spare pixel for each step and each row, which are rounded to whole pixels.
    fitting = min(
        width / (across * (1 + _GAP) + _GAP),
        (height - allowed - len(rows)) / (fixed + allowed * strip),
    )
    card = max(int(fitting), _SMALLEST_WIDTH)
    pitch = min((width - card * _GAP) / across, card * _WIDEST_PITCH)
    span = pitch * (across - 1)
    left = (width - span - card) / 2
    spare = max(int(height - len(rows) * card_height(card) - (len(rows) + 1) * _ROW_GAP * card), 0)
    reaches = iter(_share(spare, [count * ceil(strip * card) for count in steps]))
    lanes, y = {}, _ROW_GAP * card
    widest = max(len(row.centre) for row in rows)
    centre_pitch = min(span / (widest - 1), card * _WIDEST_PITCH * 1.15)
    head_pitch = min(pitch, card * _WIDEST_HEAD_PITCH)
    for row in rows:
        fan = ((0, 1), next(reaches)) if row.has_columns else ((0, 0), 0.0)
        for number, pile in enumerate(row.left):
            lanes[pile] = _Lane(left + number * head_pitch, y)
        for number, pile in enumerate(row.centre):
            x = left + span / 2 + (number - (len(row.centre) - 1) / 2) * centre_pitch
            lanes[pile] = _Lane(x, y, *fan)
        for number, pile in enumerate(row.right, 1 - len(row.right)):
            lanes[pile] = _Lane(left + span + number * head_pitch, y)
        y += card_height(card) + fan[1] + _ROW_GAP * card
    return _Arrangement(card, Edge.TOP, lanes, spare / len(steps))


def _share(spare: int, needs: list[int]) -> list[float]:
    """Split the spare height evenly between one or two rows, unless one of them needs more."""
    if len(needs) == 1:
        return [spare]
    upper = min(max(spare / 2, needs[0]), max(spare - needs[1], 0))
    return [upper, spare - upper]


def _wings(position: Position, width: int, height: int, strip: float) -> _Arrangement:
    """Columns lying on their sides, fanned outward from the foundations in the middle."""
    rules, rows = position.rules, 4
    allowed = _allowance(max(map(len, position.columns)) - 1, _dealt_depth(rules) - 1 + _GROWTH)
    aisle = 2 * _ROW_GAP
    fitting = min(
        height / (rows * CARD_ASPECT + (rows + 1) * _GAP * 1.3),
        (width - 2 * allowed) / (3 + 2 * (aisle + _ROW_GAP + allowed * strip)),
    )
    card = max(int(fitting), _SMALLEST_WIDTH)
    pitch = min((height + card_height(card)) / (rows + 1), card_height(card) + card * aisle)
    top, middle = (height - card_height(card) - pitch * (rows - 1)) / 2, (width - card) / 2
    inner = card * (1 + aisle)
    reach = max(middle - inner - card * _ROW_GAP, 0)
    lanes = {}
    for row in range(rows):
        y = top + row * pitch
        lanes[Pile(PileKind.COLUMN, row)] = _Lane(middle - inner, y, (-1, 0), reach)
        lanes[Pile(PileKind.FOUNDATION, row)] = _Lane(middle, y)
        lanes[Pile(PileKind.COLUMN, row + rows)] = _Lane(middle + inner, y, (1, 0), reach)
    return _Arrangement(card, Edge.SIDES, lanes, reach)

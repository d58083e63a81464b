"""Where every card lies: a pure function of the position and the table's size in device pixels."""

from math import ceil
from typing import Generic, NamedTuple, TypeVar

from baker.engine import Card, Position, Rules
from baker.engine.piles import Pile, PileKind, cards_in, piles_of
from baker.ui.art.style import DeckStyle, Edge, card_height, index_strip
from baker.ui.table.arrangement import Arrangement, arrange, dealt_depth, tightest_step

C = TypeVar("C")

_WIDEST_FAN = {Edge.TOP: 0.75, Edge.SIDES: 0.8}  # of a card's length along the fan
_INDEX_SHAPE = 2.2  # height / width, of an index that has the suit below the rank


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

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

    def mirrored(self, width: int) -> "Rect":
        """The same place, counted from the other side of a table this wide."""
        return self._replace(x=width - self.right)

    def united(self, other: "Rect") -> "Rect":
        x, y = min(self.x, other.x), min(self.y, other.y)
        right = max(self.x + self.width, other.x + other.width)
        bottom = max(self.y + self.height, other.y + other.height)
        return Rect(x, y, right - x, bottom - y)


class Layout(NamedTuple, Generic[C]):
    """The place of each pile and card. Set Up, which may have a card twice, gives spots for `C`."""

    position: Position
    card_width: int
    edge: Edge
    slots: dict[Pile, Rect]  # in reading order
    cards: dict[C, Rect]
    piles: dict[Pile, tuple[C, ...]]

    @property
    def card_height(self) -> int:
        return next(iter(self.slots.values())).height

    def top(self, pile: Pile) -> Rect:
        """The pile's exposed card, or its slot."""
        cards = self.piles[pile]
        return self.cards[cards[-1]] if cards else self.slots[pile]

    def extent(self, pile: Pile) -> Rect:
        return self.slots[pile].united(self.top(pile))

    def cover_of(self, card: C) -> Rect | None:
        """The next card in a column's fan."""
        for pile, cards in self.piles.items():
            if pile.kind is PileKind.COLUMN and card in cards[:-1]:
                return self.cards[cards[cards.index(card) + 1]]
        return None

    def visible_part(self, card: C) -> Rect:
        rect, cover = self.cards[card], self.cover_of(card)
        if cover is None:
            return rect
        if cover.y > rect.y:
            return rect._replace(height=cover.y - rect.y)
        shift = cover.x - rect.x
        return rect._replace(x=rect.x if shift > 0 else cover.x + cover.width, width=abs(shift))

    def indexes(self, style: DeckStyle) -> list[Rect]:
        """The parts that show a rank and suit: of each column's cards, and of other top cards."""
        share = index_strip(style, self.edge) * (1 if self.edge is Edge.TOP else _INDEX_SHAPE)
        depth = ceil(share * self.card_width)
        parts: list[Rect] = []
        for pile, cards in self.piles.items():
            parts += map(self.visible_part, cards if pile.kind is PileKind.COLUMN else cards[-1:])
        return [part._replace(height=min(part.height, depth)) for part in parts]

    def card_at(self, x: float, y: float) -> C | None:
        for cards in self.piles.values():
            for card in reversed(cards):
                if self.cards[card].contains(x, y):
                    return card
        return None

    def foundation_at(self, x: float, y: float) -> Pile | None:
        homes = (Pile(PileKind.FOUNDATION, suit) for suit in range(4))
        return next((home for home in homes if self.slots[home].contains(x, y)), None)

    def most_covered(self, rect: Rect, piles: list[Pile]) -> Pile | None:
        """The one of `piles` that `rect` overlaps most, if it touches any."""
        touched = {pile: area for pile in piles if (area := self.extent(pile).overlap(rect))}
        return max(touched, key=touched.__getitem__, default=None)


def piles_in_order(rules: Rules, *, left_handed: bool) -> list[Pile]:
    """As a screen reader lists them: cells and foundations as they lie, then the columns."""
    first = PileKind.FOUNDATION if left_handed else PileKind.CELL
    return sorted(piles_of(rules), key=lambda pile: pile.kind is not first)


def lay_out(
    position: Position, width: int, height: int, style: DeckStyle, *, left_handed: bool = False
) -> Layout[Card]:
    plan = arrange(position, width, height, style, left_handed=left_handed)
    return lay_out_as(position, plan, style)


def lay_out_as(position: Position, plan: Arrangement, style: DeckStyle) -> Layout[Card]:
    return fan_out(position, plan, style, {pile: cards_in(position, pile) for pile in plan.lanes})


def fan_out(
    position: Position, plan: Arrangement, style: DeckStyle, piles: dict[Pile, tuple[C, ...]]
) -> Layout[C]:
    """The layout with each pile's cards spread along its lane. A long column is squeezed."""
    size = plan.card_width, card_height(plan.card_width, style.aspect)
    usual_step = min(
        max(
            plan.usual_reach / dealt_depth(position.rules), index_strip(style, plan.edge) * size[0]
        ),
        _WIDEST_FAN[plan.edge] * size[plan.edge is Edge.TOP],
    )
    slots, cards = {}, {}
    for pile, (x, y, (across, down), reach) in plan.lanes.items():
        slots[pile] = Rect(round(x), round(y), *size)
        step = min(ceil(usual_step), int(reach) // max(len(piles[pile]) - 1, 1))
        step = max(step, tightest_step(style, plan.edge, plan.card_width))
        for depth, card in enumerate(piles[pile]):
            offset = depth * step
            cards[card] = Rect(round(x) + across * offset, round(y) + down * offset, *size)
    return Layout(position, plan.card_width, plan.edge, slots, cards, piles)

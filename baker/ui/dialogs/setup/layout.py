"""Where everything lies while a position is set up: a pure function, in device pixels."""

from dataclasses import replace
from typing import NamedTuple

from baker.engine import Card, Position
from baker.engine.cards import DECK, KING, SUITS
from baker.engine.piles import Pile, PileKind
from baker.play.setup.draft import Draft, DraftSpot
from baker.ui.art.style import DeckStyle, Edge
from baker.ui.table.arrangement import Arrangement, arrange
from baker.ui.table.layout import Rect, fan_out

_TRAY_BESIDE_FROM = 1.15  # width / height
_WORTH_TWO_ROWS = 1.25  # how much larger they must make the cards
_SUIT_ORDER = 3, 2, 0, 1  # Black and red by turns, so that neighbours are not taken for each other.
_WIDEST_TILE, _TALLEST_TILE = 1.45, 1.4  # beside the table, and under it
_MOST_TRAY = 0.3  # of the width or the height
_TRAY_MARGIN, _TILE_GAP = 0.2, 0.1  # of a tile's shorter side


class SetupLayout(NamedTuple):
    card_width: int
    edge: Edge
    slots: dict[Pile, Rect]  # in reading order
    spots: dict[DraftSpot, Rect]  # each card that shows and the gap, a pile's lowest first
    tray: Rect
    tiles: dict[Card, Rect]

    def fan(self, pile: Pile) -> list[DraftSpot]:
        return [spot for spot in self.spots if spot.pile == pile]

    def extent(self, pile: Pile) -> Rect:
        fan = self.fan(pile)
        return self.slots[pile].united(self.spots[fan[-1]]) if fan else self.slots[pile]

    def cover_of(self, spot: DraftSpot) -> Rect | None:
        fan = self.fan(spot.pile)
        return None if spot == fan[-1] else self.spots[fan[fan.index(spot) + 1]]

    def visible_part(self, spot: DraftSpot) -> Rect:
        return self.spots[spot].uncovered(self.cover_of(spot))

    def spot_at(self, x: float, y: float) -> DraftSpot | None:
        return next((s for s in reversed(self.spots) if self.spots[s].contains(x, y)), None)

    def tile_at(self, x: float, y: float) -> Card | None:
        """The card whose tile is nearest to a point in the tray, so that no tap is lost."""
        if not self.tray.contains(x, y):
            return None
        return min(self.tiles, key=lambda card: _distance(self.tiles[card], x, y))

    def pile_near(self, x: float, y: float) -> Pile:
        return min(self.slots, key=lambda pile: _distance(self.extent(pile), x, y))


def lay_out_setup(
    draft: Draft, gap: DraftSpot | None, width: int, height: int, style: DeckStyle
) -> SetupLayout:
    tray, tiles = _tray(width, height)
    room = (tray.x, height) if tray.x else (width, tray.y)
    fans = {
        pile: [DraftSpot(pile, depth) for depth in range(len(cards))]
        for pile, cards in draft.piles.items()
    }
    if gap is not None:
        fans[gap.pile].insert(gap.depth, gap)
    # Only the columns' lengths bear on the arrangement, and the gap counts as a card.
    lengths = tuple((DECK[0],) * len(fans[pile]) for pile in draft.piles_of_kind(PileKind.COLUMN))
    plan = _largest_arrangement(replace(draft.unchecked_position(), columns=lengths), *room, style)
    rects = fan_out(plan, draft.rules, style, {pile: len(fan) for pile, fan in fans.items()})
    spots: dict[DraftSpot, Rect] = {}
    for pile, fan in fans.items():
        shown = fan if pile.kind is PileKind.COLUMN else fan[-1:]
        spots.update(zip(shown, rects[pile], strict=False))
    slots = {pile: fan[0] for pile, fan in rects.items()}
    return SetupLayout(plan.card_width, plan.edge, slots, spots, tray, tiles)


def _largest_arrangement(
    position: Position, width: int, height: int, style: DeckStyle
) -> Arrangement:
    """The arrangement for the whole width, or for a square if that has much larger cards.

    In a narrow window the tray leaves a squat table, where two rows can still be better.
    """
    wide, square = (arrange(position, each, height, style) for each in (width, min(width, height)))
    if square.card_width < wide.card_width * _WORTH_TWO_ROWS:
        return wide
    margin = (width - height) / 2
    lanes = {pile: lane._replace(x=lane.x + margin) for pile, lane in square.lanes.items()}
    return square._replace(lanes=lanes)


def _tray(width: int, height: int) -> tuple[Rect, dict[Card, Rect]]:
    """The tray and its tiles. Each card keeps its place, so that a player learns where it is."""
    suits, is_beside = len(SUITS), width >= _TRAY_BESIDE_FROM * height
    if is_beside:
        down = height / (KING + 2 * _TRAY_MARGIN)
        across, margin = min(down * _WIDEST_TILE, width * _MOST_TRAY / suits), down * _TRAY_MARGIN
        side = round(suits * across + 2 * margin)
        tray = Rect(width - side, 0, side, height)
    else:
        across = width / (KING + 2 * _TRAY_MARGIN)
        down, margin = (
            min(across * _TALLEST_TILE, height * _MOST_TRAY / suits),
            across * _TRAY_MARGIN,
        )
        side = round(suits * down + 2 * margin)
        tray = Rect(0, height - side, width, side)
    gap = max(round(min(across, down) * _TILE_GAP), 2)
    size = max(int(across) - gap, 1), max(int(down) - gap, 1)
    tiles = {}
    for card in DECK:
        suit, rank = _SUIT_ORDER.index(card.suit), card.rank - 1
        column, row = (suit, rank) if is_beside else (rank, suit)
        x, y = tray.x + margin + column * across, tray.y + margin + row * down
        tiles[card] = Rect(round(x + gap / 2), round(y + gap / 2), *size)
    return tray, tiles


def _distance(rect: Rect, x: float, y: float) -> float:
    across = max(rect.x - x, x - rect.x - rect.width, 0)
    down = max(rect.y - y, y - rect.y - rect.height, 0)
    return across**2 + down**2


def neighbour(rects: list[Rect], start: Rect, across: int, down: int) -> int | None:
    """The index of the nearest of `rects` that lies in that direction, if any does."""

    def offset(index: int) -> tuple[int, int]:
        x, y = rects[index].x - start.x, rects[index].y - start.y
        return x * across + y * down, abs(x * down + y * across)

    ahead = [index for index in range(len(rects)) if offset(index)[0] > 0]
    return min(ahead, key=lambda index: offset(index)[0] + 2 * offset(index)[1], default=None)

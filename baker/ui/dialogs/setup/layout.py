"""Where everything lies while a position is set up: a pure function, in device pixels."""

from dataclasses import replace
from typing import NamedTuple, TypeVar

from baker.engine import Card, Position
from baker.engine.cards import DECK, KING, SUITS
from baker.engine.piles import PileKind
from baker.play.setup.draft import Draft, DraftSpot
from baker.ui.art.style import DeckStyle
from baker.ui.table.arrangement import Arrangement, arrange
from baker.ui.table.layout import Layout, Rect, fan_out

K = TypeVar("K")

_TRAY_BESIDE_FROM = 1.15  # width / height
_WORTH_TWO_ROWS = 1.25  # how much larger they must make the cards
_SUIT_ORDER = 3, 2, 0, 1  # Black and red by turns, so that neighbours are not taken for each other.
_WIDEST_TILE, _TALLEST_TILE = 1.45, 1.4  # beside the table, and under it
_MOST_TRAY = 0.3  # of the width or the height
_TRAY_MARGIN, _TILE_GAP = 0.2, 0.1  # of a tile's shorter side


class Tray(NamedTuple):
    """The strip beside or under the table, with a tile for each card."""

    rect: Rect
    tiles: dict[Card, Rect]

    def tile_at(self, x: float, y: float) -> Card | None:
        """The card whose tile is nearest to a point in the tray, so that no tap is lost."""
        return nearest(self.tiles, x, y) if self.rect.contains(x, y) else None


def lay_out_setup(
    draft: Draft, gap: DraftSpot | None, width: int, height: int, style: DeckStyle
) -> tuple[Layout[DraftSpot], Tray]:
    """The table, where the gap lies as a card does, and the tray."""
    tray = _tray(width, height)
    room = (tray.rect.x, height) if tray.rect.x else (width, tray.rect.y)
    piles = {}
    for pile, cards in draft.piles.items():
        spots = [DraftSpot(pile, depth) for depth in range(len(cards))]
        if gap is not None and gap.pile == pile:
            spots.insert(gap.depth, gap)
        piles[pile] = tuple(spots if pile.kind is PileKind.COLUMN else spots[-1:])
    # Only the columns' lengths bear on the arrangement.
    lengths = tuple((DECK[0],) * len(piles[pile]) for pile in draft.piles_of_kind(PileKind.COLUMN))
    shape = replace(draft.unchecked_position(), columns=lengths)
    return fan_out(shape, _largest_arrangement(shape, *room, style), style, piles), tray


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


def _tray(width: int, height: int) -> Tray:
    """The tray and its tiles. Each card keeps its place, so that a player learns where it is."""
    suits, is_beside = len(SUITS), width >= _TRAY_BESIDE_FROM * height
    if is_beside:
        down = height / (KING + 2 * _TRAY_MARGIN)
        across, margin = min(down * _WIDEST_TILE, width * _MOST_TRAY / suits), down * _TRAY_MARGIN
        side = round(suits * across + 2 * margin)
        tray = Rect(width - side, 0, side, height)
    else:
        across = width / (KING + 2 * _TRAY_MARGIN)
        down = min(across * _TALLEST_TILE, height * _MOST_TRAY / suits)
        margin = across * _TRAY_MARGIN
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
    return Tray(tray, tiles)


def nearest(rects: dict[K, Rect], x: float, y: float) -> K:
    """The key of the rectangle that is nearest to a point."""

    def distance(key: K) -> float:
        rect = rects[key]
        across = max(rect.x - x, x - rect.x - rect.width, 0)
        down = max(rect.y - y, y - rect.y - rect.height, 0)
        return across**2 + down**2

    return min(rects, key=distance)


def neighbour(rects: dict[K, Rect], start: K, across: int, down: int) -> K:
    """The key of the nearest rectangle in that direction, or `start` if there is none."""
    distances = {}
    for key, rect in rects.items():
        x, y = rect.x - rects[start].x, rect.y - rects[start].y
        if (ahead := x * across + y * down) > 0:
            distances[key] = ahead + 2 * abs(x * down + y * across)
    return min(distances, key=distances.__getitem__, default=start)

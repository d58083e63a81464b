"""Where the cards that are still to place lie: a fan for each suit, in device pixels."""

from typing import NamedTuple

from baker.engine import Card
from baker.engine.cards import ACE, DECK, KING, SUITS
from baker.ui.art.style import DeckStyle, Edge, card_height, index_strip
from baker.ui.pages.setup.geometry import nearest
from baker.ui.table.layout import Rect

# By the count of fans in a row. Black lies next to red, so that neighbours are not confused.
_SUIT_ORDERS = {1: (3, 2, 0, 1), 2: (3, 2, 1, 0), 4: (3, 2, 0, 1)}
FIRST_CARD = Card.of(ACE, 3)
_STEPS = KING - 1  # in a fan
LEAST_STEP = 24  # logical pixels, which a finger can hit
# Lengths in card widths.
_MARGIN, _FAN_GAP = 0.13, 0.2
_WIDEST_STEP = 0.85
_INDEX_HEIGHT = 2.35  # in index strips: the rank, the suit under it, and a little paper
# Shares of the table's height, for a tray at its foot.
_WIDEST_CARD, _TALLEST_TRAY = 0.125, 0.25


class Tray(NamedTuple):
    """A recess in the felt. Each card keeps its place in it, so that a player learns where."""

    rect: Rect
    cards: dict[Card, Rect]  # each lies on those before it
    parts: dict[Card, Rect]  # what shows of each

    def card_at(self, x: float, y: float) -> Card | None:
        """The card that is nearest to a point in the tray, so that no tap is lost."""
        return nearest(self.parts, x, y) if self.rect.contains(x, y) else None


def tray_beside(
    width: int, height: int, style: DeckStyle, pixel_ratio: float, *, on_left: bool
) -> Tray:
    """A tray at one side of the table, with whole cards."""
    rows = len(SUITS)
    card = int(height / (rows * style.aspect + (rows + 3) * _MARGIN))
    step, margin = max(_least_step(style) * card, LEAST_STEP * pixel_ratio), round(card * _MARGIN)
    side = round(_STEPS * step) + card + 2 * margin + 1
    rect = Rect(margin if on_left else width - side - margin, margin, side, height - 2 * margin)
    row_pitch = (rect.height - 2 * margin - card_height(card, style.aspect)) / (rows - 1)
    return _fill(rect, card, style, 1, row_pitch)


def tray_within(room: Rect, style: DeckStyle, pixel_ratio: float) -> Tray | None:
    """A tray that fills `room` with two rows of fans, or None if the cards would be too small."""
    card = int(room.height / (style.aspect + _index_height(style) + 2 * _MARGIN))
    step = (_fan_width(room.width, card, 2) - card) / _STEPS
    finger = LEAST_STEP * pixel_ratio
    if step < max(_least_step(style) * card, finger) or card * _index_height(style) < finger:
        return None
    return _fill(room, card, style, 2, card * _index_height(style))


def tray_at_foot(width: int, height: int, style: DeckStyle, pixel_ratio: float) -> Tray:
    """A tray that runs off the table's foot, so that only the top of its last row shows."""
    finger, largest = LEAST_STEP * pixel_ratio, height * _WIDEST_CARD
    room = width - round(finger)  # It keeps clear of the round corners of the plate below.
    across = next(
        (n for n in (4, 2) if _fan_width(room, largest, n) >= _STEPS * finger + largest), 1
    )
    rows = len(SUITS) // across
    shown = rows * _index_height(style) + _MARGIN
    fitting = _fan_width(room, largest, across) / (_STEPS * _least_step(style) + 1)
    card = max(int(min(largest, fitting, height * _TALLEST_TRAY / shown)), 1)
    tall = round(card * max(shown, 0.9))
    rect = Rect((width - room) // 2, height - tall, room, tall)
    return _fill(rect, card, style, across, card * _index_height(style))


def _least_step(style: DeckStyle) -> float:
    return index_strip(style, Edge.SIDES) + 0.02


def _index_height(style: DeckStyle) -> float:
    return min(index_strip(style, Edge.SIDES) * _INDEX_HEIGHT, style.aspect)


def _fan_width(tray_width: int, card: float, across: int) -> float:
    return (tray_width - card * (2 * _MARGIN + (across - 1) * _FAN_GAP)) / across


def _fill(rect: Rect, card: int, style: DeckStyle, across: int, row_pitch: float) -> Tray:
    """The tray with `across` fans in each row."""
    step = min((_fan_width(rect.width, card, across) - card) / _STEPS, card * _WIDEST_STEP)
    fan_pitch = _STEPS * step + card * (1 + _FAN_GAP)
    left = rect.x + (rect.width - across * fan_pitch + card * _FAN_GAP) / 2

    def corner(row: int, fan: int, rank: int) -> tuple[int, int]:
        x, y = left + fan * fan_pitch + (rank - 1) * step, rect.y + card * _MARGIN + row * row_pitch
        return round(x), round(y)

    cards, parts, suits = {}, {}, _SUIT_ORDERS[across]
    tall = card_height(card, style.aspect)
    for each in sorted(DECK, key=lambda each: (suits.index(each.suit), each.rank)):
        row, fan = divmod(suits.index(each.suit), across)
        (x, y), (right, below) = corner(row, fan, each.rank), corner(row + 1, fan, each.rank + 1)
        foot = below if (row + 1) * across < len(SUITS) else rect.y + rect.height
        cards[each] = Rect(x, y, card, tall)
        shown_width = card if each.rank == KING else right - x
        parts[each] = Rect(x, y, shown_width, min(foot - y, tall))
    return Tray(rect, cards, parts)

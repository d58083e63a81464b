"""Paints the draft and the tray, in device pixels."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from baker.engine import Card
from baker.engine.piles import PileKind
from baker.play.setup.draft import DraftSpot
from baker.play.setup.view_state import SetupViewState
from baker.ui.art.paint import SUIT_NAMES, blank_image, draw_centred, glyph, image_painter
from baker.ui.art.picture_cache import PictureCache
from baker.ui.art.pictures import Pictures
from baker.ui.art.style import CORNER_RADIUS, PAPER, DeckStyle, Edge, suit_colour
from baker.ui.art.table_styles import SlotKind, TableStyle
from baker.ui.art.tables import render_table
from baker.ui.dialogs.setup.layout import Tray
from baker.ui.table.layout import Layout, Rect
from baker.ui.table.scene import slot_kind_and_suit
from baker.ui.theme.current import font_of, theme
from baker.ui.theme.values import BODY, DANGER_MARK, HINT_MARK, LOST, MARK_CASING, mix
from baker.ui.widgets.controls import pen

_TILE_RADIUS = 0.16  # of its shorter side
_PLACED_OPACITY = 0.3


class SetupPainter:
    """Paints one frame."""

    def __init__(
        self,
        painter: QPainter,
        cache: PictureCache,
        state: SetupViewState,
        layout: Layout[DraftSpot],
    ) -> None:
        self._painter, self._state, self._layout = painter, state, layout
        self._cache, self._pictures = cache, Pictures(cache)

    def paint(self, size: QSize, tray: Tray, lifted: DraftSpot | None) -> None:
        painter, layout = self._painter, self._layout
        table, draft = theme().table, self._state.draft
        painter.drawPixmap(0, 0, self._cache.get("cloth", _render_cloth, table, size, tray.rect))
        for pile, rect in layout.slots.items():
            slot, suit = slot_kind_and_suit(draft.rules, pile)
            slot = SlotKind.ANY_CARD if pile.kind is PileKind.COLUMN else slot
            painter.drawPixmap(rect.x, rect.y, self._pictures.slot(slot, rect.width, table, suit))
        for spot, rect in layout.cards.items():
            if spot.is_gap:
                self._paint_gap(rect, layout.visible_part(spot))
            elif spot != lifted:
                self.paint_card(draft.piles[spot.pile][spot.depth], rect, layout.cover_of(spot))
        for card in draft.duplicates:
            for spot in draft.places_of(card):
                if spot in layout.cards and spot != lifted:
                    self._paint_duplicate(layout.cards[spot], layout.visible_part(spot))
        for card, rect in tray.tiles.items():
            self._paint_tile(card, rect)

    def paint_card(self, card: Card, rect: Rect, cover: Rect | None = None) -> None:
        pictures, deck, edge = self._pictures, theme().deck, self._layout.edge
        if cover is not None and edge is Edge.SIDES:
            face = pictures.covered_face(card, rect.width, deck, on_left=cover.x > rect.x)
        else:
            face = pictures.face(card, rect.width, deck, edge)
        shadow = pictures.shadow(rect.width, lifted=False)
        margin = (shadow.width() - rect.width) // 2
        self._painter.drawPixmap(rect.x - margin, rect.y - margin, shadow)
        self._painter.drawPixmap(rect.x, rect.y, face)

    def _paint_gap(self, rect: Rect, part: Rect) -> None:
        """Paint a blank card. The `part` that shows has a plus, or the typed rank."""
        painter, table = self._painter, theme().table
        _fill(painter, rect, rect.width * CORNER_RADIUS, mix(table.base, table.cursor, 0.3))
        size = round(min(rect.width * 0.42, min(part.width, part.height) * 0.7))
        if (rank := self._state.typed_rank) is not None:
            draw_centred(painter, glyph(f"rank-{rank}", max(size, 1), table.ink), *part.centre)
            return
        painter.setPen(pen(table.ink, max(size / 9, 1.5)))
        centre = QPointF(*part.centre)
        for arm in (QPointF(size / 3, 0), QPointF(0, size / 3)):
            painter.drawLine(centre - arm, centre + arm)

    def _paint_duplicate(self, rect: Rect, part: Rect) -> None:
        painter, width, tint = self._painter, rect.width, QColor(DANGER_MARK)
        tint.setAlphaF(0.2)
        _fill(painter, part, width * CORNER_RADIUS, tint)
        draw_outline(painter, part, width * CORNER_RADIUS, DANGER_MARK, width / 36)
        size = max(width * 0.27, 11)
        if self._layout.edge is Edge.TOP:
            _paint_badge(painter, "×2", rect.x + width - size * 0.6, rect.y + size * 0.55, size)
        else:
            _paint_badge(painter, "×2", part.centre[0], rect.y + rect.height - size * 0.8, size)

    def _paint_tile(self, card: Card, rect: Rect) -> None:
        painter, is_unplaced = self._painter, not self._state.draft.counts[card]
        arguments = card, rect.width, rect.height, is_unplaced, theme().deck, theme().table
        tile = self._cache.get(f"tile {card}", _render_tile, *arguments)
        painter.drawPixmap(rect.x, rect.y, tile)
        side = min(rect.width, rect.height)
        if is_unplaced and card.rank == self._state.typed_rank:
            draw_outline(painter, rect, side * _TILE_RADIUS, HINT_MARK, side / 10)
        elif card in self._state.missing:
            draw_outline(painter, rect, side * _TILE_RADIUS, DANGER_MARK, side / 10)
            _paint_badge(
                painter, "?", rect.x + rect.width - side * 0.12, rect.y + side * 0.12, side / 2
            )


def draw_outline(painter: QPainter, rect: Rect, radius: float, colour: str, weight: float) -> None:
    """Draw a bright line in a dark casing, so that it shows on a card and on the cloth."""
    weight = max(weight, 2)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for ink, width in ((MARK_CASING, weight * 1.6), (colour, weight)):
        painter.setPen(QPen(QColor(ink), width))
        painter.drawRoundedRect(QRectF(*rect), radius, radius)


def _fill(painter: QPainter, rect: Rect, radius: float, colour: str | QColor) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(QRectF(*rect), radius, radius)


def _paint_badge(painter: QPainter, text: str, x: float, y: float, size: float) -> None:
    disc = QRectF(x - size / 2, y - size / 2, size, size)
    painter.setPen(QPen(QColor(LOST[1]), max(size / 16, 1)))
    painter.setBrush(QColor(LOST[0]))
    painter.drawEllipse(disc)
    font = font_of(BODY, bold=True)
    font.setPixelSize(max(round(size * (0.8 if len(text) == 1 else 0.56)), 1))
    painter.setFont(font)
    painter.drawText(disc, Qt.AlignmentFlag.AlignCenter, text)


def _render_cloth(table: TableStyle, size: QSize, tray: Rect) -> QImage:
    image, cloth = blank_image(size.width(), size.height()), render_table(table, size)
    with image_painter(cloth) as painter:
        painter.fillRect(QRectF(*tray), QColor(0, 0, 0, 84))
    radius, whole = min(tray.width, tray.height) / 20, QRectF(image.rect())
    with image_painter(image) as painter:
        painter.setBrush(cloth)
        painter.drawRoundedRect(whole, radius, radius)
        if table.plain:
            painter.setPen(QColor(table.ink))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(whole.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)
            end = (tray.x, tray.height) if tray.x else (tray.width, tray.y)
            painter.drawLine(tray.x, tray.y, *end)
    return image


def _render_tile(
    card: Card, width: int, height: int, is_unplaced: bool, style: DeckStyle, table: TableStyle
) -> QImage:
    """A tile with a card's rank and suit. For a placed card it is faint, and has no paper."""
    image, side = blank_image(width, height), min(width, height)
    ink = suit_colour(style, card.suit) if is_unplaced else table.ink
    is_wide = width > height * 1.15
    size = max(round(min(height * 0.5, width * 0.34) if is_wide else height * 0.37), 1)
    widest = max(round(width * (0.48 if is_wide else 0.8)), 1)
    rank = glyph(f"rank-{card.rank}", size, ink, widest)
    suit = glyph(SUIT_NAMES[card.suit], size, ink)
    with image_painter(image) as painter:
        if is_unplaced:
            _fill(painter, Rect(0, 0, width, height), side * _TILE_RADIUS, PAPER)
        else:
            painter.setOpacity(_PLACED_OPACITY * (1.6 if table.plain else 1))
        places = ((0.31, 0.5), (0.73, 0.5)) if is_wide else ((0.5, 0.28), (0.5, 0.73))
        for sign, (across, down) in zip((rank, suit), places, strict=True):
            draw_centred(painter, sign, width * across, height * down)
    return image

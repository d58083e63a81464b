"""The few pictures that only Set Up has. Sizes are in device pixels."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from baker.engine import Card
from baker.engine.cards import KING
from baker.ui.art.cards import render_laid_out_face
from baker.ui.art.decks.catalogue import own_deck
from baker.ui.art.decks.paper import render_paper
from baker.ui.art.face_layout import Side, covered_face, whole_face
from baker.ui.art.index import render_laid_out_index
from baker.ui.art.paint import (
    COURT_NAMES,
    blank_image,
    draw_card_shape,
    draw_centred,
    glyph,
    image_painter,
    upside_down,
)
from baker.ui.art.style import DeckStyle, Edge, card_height
from baker.ui.art.table_styles import TableStyle
from baker.ui.theme.values import mix
from baker.ui.widgets.controls import pen

TRAY_SHADE = 0.24  # how much darker than the cloth the tray is


def render_tray_face(card: Card, width: int, style: DeckStyle) -> QImage:
    """A card in the tray. It has no pips, since slivers of them would crowd its index."""
    face = whole_face(style, width, Edge.SIDES)
    if style.edition:  # An external deck's picture cannot be taken apart.
        return render_laid_out_face(
            card, width, style, covered_face(style, width, face.strip, Side.LEFT)
        )
    if card.rank == KING:  # It is the last of its fan.
        return render_laid_out_face(card, width, style, face)
    if card.rank in COURT_NAMES:
        image = render_laid_out_face(card, width, style, face._replace(side=Side.LEFT))
    else:
        image = render_paper(own_deck(style).paper, width)
    foot = upside_down(_index(card, width, style, Side.RIGHT))
    with image_painter(image) as painter:
        if card.rank not in COURT_NAMES:
            painter.drawImage(0, 0, _index(card, width, style, Side.LEFT))
        if own_deck(style).is_double_headed and not style.large_print:
            painter.drawImage(0, image.height() - foot.height(), foot)
    return image


def render_vacancy(card: Card, width: int, style: DeckStyle, table: TableStyle) -> QImage:
    """What a placed card leaves in the tray: its shape in felt, and its index in faint ink."""
    image = _felt_card(width, style, mix(table.base, "#000000", TRAY_SHADE), table, 0.16)
    index = _index(card, width, style, Side.LEFT)
    with image_painter(index) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(index.rect(), QColor(table.ink))
    with image_painter(image) as painter:
        painter.setOpacity(0.55 if table.plain else 0.3)
        painter.drawImage(0, 0, index)
    return image


def render_gap(
    width: int, style: DeckStyle, shown: QRectF, rank: int | None, table: TableStyle
) -> QImage:
    """A blank card. The part of it that is `shown` has a plus, or the rank that was typed."""
    image = _felt_card(width, style, mix(table.base, table.ink, 0.14), table, 0.42)
    size = max(round(min(width * 0.42, min(shown.width(), shown.height()) * 0.7)), 1)
    centre = shown.center()
    with image_painter(image) as painter:
        if rank is not None:
            draw_centred(painter, glyph(f"rank-{rank}", size, table.ink), centre.x(), centre.y())
            return image
        painter.setPen(pen(table.ink, max(size / 9, 1.5)))
        for arm in (QPointF(size / 3, 0), QPointF(0, size / 3)):
            painter.drawLine(centre - arm, centre + arm)
    return image


def _index(card: Card, width: int, style: DeckStyle, side: Side) -> QImage:
    face = whole_face(style, width, Edge.SIDES)._replace(side=side)
    return render_laid_out_index(card, width, style, face)


def _felt_card(
    width: int, style: DeckStyle, colour: str, table: TableStyle, edge_ink: float
) -> QImage:
    edge = mix(colour, table.ink, 0.6 if table.plain else edge_ink)
    image = blank_image(width, card_height(width, style.aspect))
    with image_painter(image) as painter:
        painter.setBrush(QColor(edge))
        draw_card_shape(painter, QRectF(image.rect()))
        painter.setBrush(QColor(colour))
        draw_card_shape(painter, QRectF(image.rect()), max(1, round(width / 80)))
    return image

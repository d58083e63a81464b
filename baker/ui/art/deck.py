"""Card faces and their shadows. Widths are in device pixels."""

from math import erfc

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from baker.engine import Card
from baker.ui.art.decks.catalogue import own_deck
from baker.ui.art.decks.paper import render_paper
from baker.ui.art.face_layout import FaceLayout, Side
from baker.ui.art.index import render_laid_out_index
from baker.ui.art.paint import (
    COURT_NAMES,
    blank_image,
    draw_card_shape,
    image_painter,
    upside_down,
)
from baker.ui.art.style import CARD_ASPECT, DeckStyle, card_height

_SHADOW_WIDTH = 100  # A blur has no detail, so it is drawn this wide and then stretched.


def render_laid_out_face(card: Card, width: int, style: DeckStyle, face: FaceLayout) -> QImage:
    deck = own_deck(style)
    image = render_paper(deck.paper, width)
    with image_painter(image) as painter:
        draw = deck.draw_court if card.rank in COURT_NAMES else deck.draw_pips
        draw(painter, card, width, style, face.edge)
    if face.side is Side.RIGHT:  # A court's frame then steps around the index on that side.
        image = image.flipped(Qt.Orientation.Horizontal)
    index = render_laid_out_index(card, width, style, face)
    with image_painter(image) as painter:
        painter.drawImage(0, 0, index)
        if deck.is_double_headed and face.side is None and not style.large_print:
            painter.drawImage(0, image.height() - index.height(), upside_down(index))
    return image


def render_shadow(
    width: int, *, lifted: bool, in_row: bool = False, aspect: float = CARD_ASPECT
) -> QImage:
    """A shadow to centre on its card. It is larger than the card, and its offset is built in.

    In a row it is deeper, since there it alone parts one card from the next.
    """
    resting = (3.6, 0.9, 0.6) if in_row else (2.2, 0.9, 0.36)
    blur, drop, darkness = (7, 10, 0.5) if lifted else resting
    margin = round(2 * blur + drop) + 1
    height = card_height(_SHADOW_WIDTH, aspect)
    card = QRectF(margin, margin + drop, _SHADOW_WIDTH, height)
    image = blank_image(_SHADOW_WIDTH + 2 * margin, height + 2 * margin)
    with image_painter(image) as painter:
        # Nested outlines, each as dark as a Gaussian blur is at that distance from the edge.
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
        for step in range(-12, 13):
            painter.setBrush(QColor(8, 6, 4, round(255 * darkness * erfc(-step / 7) / 2)))
            draw_card_shape(painter, card, blur * step / 6)
    around = 2 * round(margin * width / _SHADOW_WIDTH)
    return image.scaled(
        width + around,
        card_height(width, aspect) + around,
        Qt.AspectRatioMode.IgnoreAspectRatio,
        Qt.TransformationMode.SmoothTransformation,
    )

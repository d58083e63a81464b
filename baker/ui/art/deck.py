"""Card faces, the back and the shadows. Widths are in device pixels."""

from functools import lru_cache
from math import erfc

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter

from baker.engine import Card
from baker.ui.art.courts import COURT_NAMES, draw_court
from baker.ui.art.index import render_index
from baker.ui.art.paint import blank_image, draw_card_shape, image_painter, load_svg, upside_down
from baker.ui.art.pips import draw_pips
from baker.ui.art.style import PAPER, PAPER_FOOT, DeckStyle, Edge, card_height

_EDGE = "#8f897c"
_COVERED_COURT, _COVERED_PIPS = 0.85, 0.4  # opacities
_SHADOW_WIDTH = 100  # A blur has no detail, so it is drawn this wide and then stretched.


def render_face(card: Card, width: int, style: DeckStyle, edge: Edge) -> QImage:
    image = _paper(width).copy()
    index = render_index(card, width, style, edge)
    with image_painter(image) as painter:
        draw = draw_court if card.rank in COURT_NAMES else draw_pips
        draw(painter, card, width, style, edge)
        painter.drawImage(0, 0, index)
        if not style.large_print:
            painter.drawImage(0, image.height() - index.height(), upside_down(index))
    return image


def render_covered_face(card: Card, width: int, style: DeckStyle, *, on_left: bool) -> QImage:
    """A covered card in a wing: one index on the side that shows, over a fainter face."""
    image, index = _paper(width).copy(), render_index(card, width, style, Edge.SIDES)
    picture, is_court = blank_image(width, card_height(width)), card.rank in COURT_NAMES
    with image_painter(picture) as painter:
        (draw_court if is_court else draw_pips)(painter, card, width, style, Edge.SIDES)
    x = 0 if on_left else width // 2
    with image_painter(image) as painter:
        painter.setOpacity(_COVERED_COURT if is_court else _COVERED_PIPS)
        painter.drawImage(0, 0, picture)
        painter.setOpacity(1)
        painter.drawImage(x, 0, index.copy(x, 0, width - width // 2, index.height()))
    return image


def render_back(width: int) -> QImage:
    image = _paper(width).copy()
    with image_painter(image) as painter:
        load_svg("deck/back.svg").render(painter)
    return image


def render_shadow(width: int, *, lifted: bool) -> QImage:
    """A shadow to centre on its card. It is larger than the card, and its offset is built in."""
    blur, drop, darkness = (7, 10, 0.5) if lifted else (2.2, 0.9, 0.36)
    margin = round(2 * blur + drop) + 1
    card = QRectF(margin, margin + drop, _SHADOW_WIDTH, card_height(_SHADOW_WIDTH))
    image = blank_image(_SHADOW_WIDTH + 2 * margin, card_height(_SHADOW_WIDTH) + 2 * margin)
    with image_painter(image) as painter:
        # Nested outlines, each as dark as a Gaussian blur is at that distance from the edge.
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
        for step in range(-12, 13):
            painter.setBrush(QColor(8, 6, 4, round(255 * darkness * erfc(-step / 7) / 2)))
            draw_card_shape(painter, card, blur * step / 6)
    around = 2 * round(margin * width / _SHADOW_WIDTH)
    return image.scaled(
        width + around,
        card_height(width) + around,
        Qt.AspectRatioMode.IgnoreAspectRatio,
        Qt.TransformationMode.SmoothTransformation,
    )


@lru_cache(maxsize=2)
def _paper(width: int) -> QImage:
    image = blank_image(width, card_height(width))
    sheen = QLinearGradient(0, 0, 0, image.height())
    sheen.setColorAt(0.25, QColor(PAPER))
    sheen.setColorAt(1, QColor(PAPER_FOOT))
    with image_painter(image) as painter:
        painter.setBrush(QColor(_EDGE))
        draw_card_shape(painter, QRectF(image.rect()))
        painter.setBrush(sheen)
        draw_card_shape(painter, QRectF(image.rect()), max(1, round(width / 220)))
    return image

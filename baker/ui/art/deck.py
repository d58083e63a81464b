"""Card faces, the back and the shadows. Widths are in device pixels."""

from functools import lru_cache
from math import erfc

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter

from baker.engine import Card
from baker.ui.art.courts import COURT_NAMES, draw_court
from baker.ui.art.face_layout import FaceLayout, Side, whole_face
from baker.ui.art.index import render_laid_out_index
from baker.ui.art.paint import blank_image, draw_card_shape, image_painter, load_svg, upside_down
from baker.ui.art.pips import draw_pips
from baker.ui.art.style import PAPER, PAPER_FOOT, DeckStyle, Edge, card_height

_EDGE = "#8f897c"
_SHADOW_WIDTH = 100  # A blur has no detail, so it is drawn this wide and then stretched.


def render_face(card: Card, width: int, style: DeckStyle, edge: Edge) -> QImage:
    return render_laid_out_face(card, width, style, whole_face(style, width, edge))


def render_laid_out_face(card: Card, width: int, style: DeckStyle, face: FaceLayout) -> QImage:
    image = _paper(width).copy()
    with image_painter(image) as painter:
        draw = draw_court if card.rank in COURT_NAMES else draw_pips
        draw(painter, card, width, style, face.edge)
    if face.side is Side.RIGHT:  # A court's frame then steps around the index on that side.
        image = image.flipped(Qt.Orientation.Horizontal)
    index = render_laid_out_index(card, width, style, face)
    with image_painter(image) as painter:
        painter.drawImage(0, 0, index)
        if face.side is None and not style.large_print:
            painter.drawImage(0, image.height() - index.height(), upside_down(index))
    return image


def render_back(width: int) -> QImage:
    image = _paper(width).copy()
    with image_painter(image) as painter:
        load_svg("deck/back.svg").render(painter)
    return image


def render_shadow(width: int, *, lifted: bool, in_row: bool = False) -> QImage:
    """A shadow to centre on its card. It is larger than the card, and its offset is built in.

    In a row it is deeper, since there it alone parts one card from the next.
    """
    resting = (3.6, 0.9, 0.6) if in_row else (2.2, 0.9, 0.36)
    blur, drop, darkness = (7, 10, 0.5) if lifted else resting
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

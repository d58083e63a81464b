"""A blank card."""

from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QLinearGradient

from baker.ui.art.decks.design import Paper
from baker.ui.art.paint import blank_image, draw_card_shape, image_painter
from baker.ui.art.style import CARD_ASPECT, card_height


def render_paper(paper: Paper, width: int, aspect: float = CARD_ASPECT) -> QImage:
    """A blank card, which the caller may draw on."""
    return _paper(paper, width, aspect).copy()


@lru_cache(maxsize=4)  # An external deck may have a paper for each suit.
def _paper(paper: Paper, width: int, aspect: float) -> QImage:
    image = blank_image(width, card_height(width, aspect))
    sheen = QLinearGradient(0, 0, 0, image.height())
    sheen.setColorAt(0.25, QColor(paper.head))
    sheen.setColorAt(1, QColor(paper.foot))
    with image_painter(image) as painter:
        painter.setBrush(QColor(paper.edge))
        draw_card_shape(painter, QRectF(image.rect()))
        painter.setBrush(sheen)
        draw_card_shape(painter, QRectF(image.rect()), max(1, round(width / 220)))
    return image

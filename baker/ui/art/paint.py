"""Drawing tools that the deck, the tables and the icons share."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from baker.ui.resources import resource_path

SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")


def blank(width: int, height: int) -> QImage:
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    return image


@contextmanager
def painting(image: QImage) -> Iterator[QPainter]:
    painter = QPainter(image)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    try:
        yield painter
    finally:
        painter.end()


@cache
def drawing(name: str) -> QSvgRenderer:
    """A file in resources/, parsed once."""
    return QSvgRenderer(resource_path(name).read_bytes())


def silhouette(file: str, element: str, width: int, height: int, colour: QColor) -> QImage:
    """An element of an SVG file in one colour, stretched to the given size."""
    image = blank(width, height)
    with painting(image) as painter:
        drawing(file).render(painter, element, QRectF(0, 0, width, height))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(image.rect(), colour)
    return image


@lru_cache(maxsize=64)
def mark(element: str, height: int, colour: str, widest: int = 1 << 15) -> QImage:
    """A rank or suit sign, in whole pixels so that it stays crisp; narrowed to fit `widest`."""
    box = drawing("deck/marks.svg").boundsOnElement(element)
    width = min(widest, round(height * box.width() / box.height()))
    return silhouette("deck/marks.svg", element, max(1, width), max(1, height), QColor(colour))

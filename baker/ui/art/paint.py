"""Drawing tools that the deck, the tables and the icons share."""

import ctypes
import sys
from functools import cache, lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from baker.resource_files import resource_path
from baker.ui.art.style import CORNER_RADIUS

SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
COURT_NAMES = {11: "jack", 12: "queen", 13: "king"}
MARKS = "deck/marks.svg"
_SMALL_GLYPH = 12  # pixels


def blank_image(width: int, height: int) -> QImage:
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    return image


def image_painter(image: QImage) -> QPainter:
    """A smooth painter with no pen, for use in a `with` statement."""
    painter = QPainter(image)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    return painter


def upside_down(image: QImage) -> QImage:
    return image.flipped(Qt.Orientation.Horizontal | Qt.Orientation.Vertical)


def draw_card_shape(painter: QPainter, card: QRectF, inset: float = 0) -> None:
    """Draw the outline of a card, or one that runs `inset` inside it."""
    radius = max(0, card.width() * CORNER_RADIUS - inset)
    painter.drawRoundedRect(card.adjusted(inset, inset, -inset, -inset), radius, radius)


@cache
def load_svg(file: str) -> QSvgRenderer:
    """An SVG file in resources/, parsed once."""
    return QSvgRenderer(resource_path(file).read_bytes())


def release_svgs() -> None:
    """Free the few megabytes of parsed SVG, which are needed again only to draw anew."""
    load_svg.cache_clear()
    if sys.platform == "linux":
        # glibc keeps freed memory unless it is asked. Other C libraries have no such call.
        getattr(ctypes.CDLL(None), "malloc_trim", int)(0)


def draw_element(
    painter: QPainter, file: str, element: str, x: float, y: float, scale: float
) -> None:
    """Draw part of an SVG file with the origin of its own coordinates at (x, y)."""
    painter.save()
    painter.translate(x, y)
    painter.scale(scale, scale)
    load_svg(file).render(painter, element, load_svg(file).boundsOnElement(element))
    painter.restore()


def silhouette(file: str, element: str, width: int, height: int, colour: QColor) -> QImage:
    """Part of an SVG file in one colour, stretched to the given size."""
    image = blank_image(width, height)
    with image_painter(image) as painter:
        load_svg(file).render(painter, element, QRectF(0, 0, width, height))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(0, 0, width, height, colour)
    return image


@lru_cache(maxsize=48)
def glyph(
    element: str, height: int, colour: str, widest: int | None = None, file: str = MARKS
) -> QImage:
    """A rank or suit sign that fills whole pixels, and so is crisp. `widest` condenses it."""
    svg, exact = load_svg(file), f"{element}-{height}px"
    # One that was drawn pixel by pixel cannot be condensed.
    if svg.elementExists(exact) and (
        widest is None or svg.boundsOnElement(exact).width() <= widest
    ):
        element = exact
    elif height <= _SMALL_GLYPH and svg.elementExists(f"{element}-small"):
        element += "-small"
    box = svg.boundsOnElement(element)
    width = round(height * box.width() / box.height())
    if widest is not None:
        width = min(width, widest)
    return silhouette(file, element, max(1, width), max(1, height), QColor(colour))


def draw_centred(painter: QPainter, image: QImage, x: float, y: float) -> None:
    """Centre an image on a point, to the nearest pixel."""
    painter.drawImage(int(x - image.width() / 2 + 0.5), int(y - image.height() / 2 + 0.5), image)


def to_pixmap(image: QImage, pixel_ratio: float) -> QPixmap:
    """An image that was drawn in device pixels, ready for a widget."""
    picture = QPixmap.fromImage(image)
    picture.setDevicePixelRatio(pixel_ratio)
    return picture

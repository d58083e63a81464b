"""Felt and linen, which are drawn from nothing."""

from functools import cache
from itertools import product
from random import Random

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QRadialGradient, QTransform, qRgba

from baker.ui.art.paint import blank_image, image_painter
from baker.ui.art.table_styles import TableStyle

_LIGHT_SIZE = 96  # The light has no detail, so it is drawn this small and then stretched.
_USUAL_THREADS, _MOST_THREADS = 600, 704  # along a table's longer side
_LEAST_PITCH = 3
_WEAVE_THREADS = 26
_Mode = QPainter.CompositionMode


def render_cloth(table: TableStyle, size: QSize) -> QImage:
    """The table's colour in a pool of light."""
    image = QImage(size, QImage.Format.Format_RGB32)
    if table.plain:
        image.fill(QColor(table.base))
        return image
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(image.rect(), _pool_of_light(QColor(table.base)))
    return image


def thread_pitch(size: QSize) -> int:
    """The pixels from one thread of linen to the next. They grow with the table, as cards do."""
    return max(round(max(size.width(), size.height()) / _USUAL_THREADS), _LEAST_PITCH)


def render_linen(table: TableStyle, threads: QSize) -> QImage:
    """Linen with one pixel for each crossing, which shows the thread that lies on top there."""
    image = render_cloth(table, threads)
    with QPainter(image) as painter:
        # Linen is matt, so less of the light shows. That leaves room for its pale threads.
        painter.setOpacity(0.62)
        painter.fillRect(image.rect(), QColor(table.base))
        painter.setOpacity(1)
        painter.drawImage(0, 0, _crossings())
    return image


def render_weave(pitch: int) -> QImage:
    """A tile of the shadows between threads, to lie over `render_linen` enlarged `pitch` times."""
    side = _WEAVE_THREADS * pitch
    luck, each = Random(3), range(_WEAVE_THREADS)
    threads = [
        [
            (luck.uniform(0.32, 0.46), luck.uniform(-0.07, 0.07), luck.randint(130, 190))
            for _ in each
        ]
        for _ in each
    ]
    tile = blank_image(side, side)
    tile.fill(QColor(0, 0, 0, 70))
    with image_painter(tile) as painter:
        painter.setCompositionMode(_Mode.CompositionMode_DestinationOut)
        painter.scale(pitch, pitch)
        for x, y in product(range(-1, _WEAVE_THREADS + 1), repeat=2):
            # A thread at the tile's edge is drawn again, alike, beyond the opposite edge.
            thickness, aside, light = threads[x % _WEAVE_THREADS][y % _WEAVE_THREADS]
            # Each thread rises into the light at its crossing, and dips under its neighbours.
            painter.setBrush(QColor(0, 0, 0, light))
            for length, radius in ((0.8, thickness), (0.55, thickness * 0.6)):
                if (x + y) % 2:
                    painter.drawEllipse(QPointF(x + 0.5, y + 0.5 + aside), length, radius)
                else:
                    painter.drawEllipse(QPointF(x + 0.5 + aside, y + 0.5), radius, length)
    return tile


def _pool_of_light(base: QColor) -> QImage:
    light = QRadialGradient(_LIGHT_SIZE * 0.5, _LIGHT_SIZE * 0.42, _LIGHT_SIZE * 0.78)
    for distance, brightness in ((0, 122), (0.25, 117), (0.5, 104), (0.75, 85), (1, 62)):
        light.setColorAt(distance, base.lighter(brightness))
    image = QImage(_LIGHT_SIZE, _LIGHT_SIZE, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), light)
    return image


@cache
def _crossings() -> QImage:
    """The warp and the weft, each on top in turn, as lighter and darker than the dye."""
    warp = _yarn(Random(1)).transformed(QTransform().rotate(90))
    squares = blank_image(2, 2)
    squares.fill(QColor(0, 0, 0, 56))  # The thread beneath shows a little too.
    for corner in (0, 1):
        squares.setPixelColor(corner, corner, QColor(0, 0, 0, 200))
    weft = _yarn(Random(2))
    for layer, mode in (
        (warp, _Mode.CompositionMode_DestinationIn),
        (weft, _Mode.CompositionMode_DestinationOut),
    ):
        with QPainter(layer) as painter:
            painter.setCompositionMode(mode)
            painter.fillRect(layer.rect(), QBrush(squares))
    with QPainter(warp) as painter:
        painter.drawImage(0, 0, weft)
    return warp


def _yarn(luck: Random) -> QImage:
    """A thread in each row. Flax is spun unevenly, with here and there a thick, pale slub."""
    side = _MOST_THREADS
    dark = [qRgba(0, 0, 0, level // 5) for level in range(128)]
    uneven = dark + [qRgba(255, 255, 255, level // 14) for level in range(128)]
    slubs = [0] * 248 + [qRgba(0, 0, 0, 50)] * 3 + [qRgba(255, 255, 255, 20)] * 5
    yarn = blank_image(side, side)
    with QPainter(yarn) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for changes, colours in (
            (8, uneven),
            (36, uneven),
            (160, uneven),
            (56, slubs),
            (40, slubs),
        ):
            noise = luck.randbytes(changes * side)
            stretches = QImage(noise, changes, side, QImage.Format.Format_Indexed8)
            stretches.setColorTable(colours)
            painter.drawImage(yarn.rect(), stretches.convertToFormat(yarn.format()))
    return yarn

"""The fine detail of felt, wood and stone: tiles of faint specks, which repeat without a seam."""

from collections.abc import Iterable
from functools import cache
from random import Random

from PySide6.QtGui import QBrush, QImage, QPainter, qRgba

from baker.ui.art.paint import blank_image
from baker.ui.art.table_styles import Material

_TILE = 192


@cache
def render_grain(material: Material) -> QImage:
    if material is Material.WOOD:  # pores, which lie along the boards
        return _smeared([0] * 250 + [9, 11, 13, 16, 19, 23], [], ((x, 0) for x in range(14)))
    if material is Material.STONE:
        dark, light = [level // 9 for level in range(160)], [level // 16 for level in range(96)]
        return _smeared(dark, light, [(0, 0), (101, 57)])
    # Each speck of felt is smeared along two diagonals into short crossing fibres.
    dark, light = [level // 12 for level in range(160)], [level // 20 for level in range(96)]
    return _smeared(dark, light, [(0, 0), (1, 1), (101, 57), (100, 58)])


def _smeared(dark: list[int], light: list[int], steps: Iterable[tuple[int, int]]) -> QImage:
    """Black and white specks with these 256 opacities, printed once at each step."""
    noise = Random(13).randbytes(_TILE * _TILE)
    specks = QImage(noise, _TILE, _TILE, QImage.Format.Format_Indexed8)
    specks.setColorTable(
        [qRgba(0, 0, 0, each) for each in dark] + [qRgba(255, 255, 255, each) for each in light]
    )
    brush = QBrush(specks.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied))
    tile = blank_image(_TILE, _TILE)
    with QPainter(tile) as painter:
        for x, y in steps:
            painter.setBrushOrigin(x, y)
            painter.fillRect(tile.rect(), brush)
    return tile

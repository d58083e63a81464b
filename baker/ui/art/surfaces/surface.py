"""A table's surface at some size: a stretched ground, under a tiled grain.

One whole picture would take 32 MiB at 3840×2160, and would have to be drawn again at each step of
a resize.
"""

from math import ceil, log2
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QBrush, QPainter, QPixmap

from baker.ui.art.picture_cache import PictureCache
from baker.ui.art.surfaces.cloth import render_cloth, render_linen, render_weave, thread_pitch
from baker.ui.art.surfaces.grain import render_grain
from baker.ui.art.surfaces.photographs import render_photograph, size_of_photograph
from baker.ui.art.table_styles import Material, TableStyle

_FELT_SCALE = 4


class Surface(NamedTuple):
    ground: QPixmap
    scale: float  # of the ground
    grain: QBrush
    corner: tuple[int, int] = 0, 0  # of the ground, which may reach beyond the table
    is_smooth: bool = False  # The ground is filtered as it is stretched.

    def paint(self, painter: QPainter, part: QRect) -> None:
        painter.save()
        painter.translate(*self.corner)
        painter.scale(self.scale, self.scale)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, self.is_smooth)
        painter.drawPixmap(QPoint(), self.ground)
        painter.restore()
        painter.fillRect(part, self.grain)


def surface_of(table: TableStyle, size: QSize, cache: PictureCache) -> Surface:
    if table.material is Material.LINEN:
        pitch = thread_pitch(size)
        ground = cache.get("ground", render_linen, table, size / pitch + QSize(1, 1))
        return Surface(ground, pitch, QBrush(cache.get("grain", render_weave, pitch)))
    has_grain = not table.plain and table.material is not Material.PICTURE
    grain = QBrush(cache.get("grain", render_grain, table.material)) if has_grain else QBrush()
    if table.material is Material.FELT:
        ground = cache.get("ground", render_cloth, table, size / _FELT_SCALE + QSize(1, 1))
        return Surface(ground, _FELT_SCALE, grain)
    # A picture is reduced in a few steps, so that a resize seldom has to read it again.
    whole = size_of_photograph(table)
    step = min(2 ** (ceil(2 * log2(_scale_to_cover(whole, size))) / 2), 1)
    ground = cache.get("ground", render_photograph, table, (whole * step).expandedTo(QSize(1, 1)))
    scale = _scale_to_cover(ground.size(), size + QSize(2, 2))  # Filtering softens its rim.
    spare = (size - ground.size() * scale) / 2
    return Surface(ground, scale, grain, (spare.width(), spare.height()), is_smooth=True)


def _scale_to_cover(picture: QSize, size: QSize) -> float:
    return max(size.width() / picture.width(), size.height() / picture.height())

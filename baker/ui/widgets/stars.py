"""A row of three stars: solid if won without help, hollow with it, and faint if still missing."""

from collections.abc import Callable
from functools import lru_cache
from math import cos, pi, sin

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QLabel

from baker.storage.record.stars import MOST_STARS, Stars
from baker.ui.theme.current import px, theme
from baker.ui.theme.values import Theme, mix
from baker.ui.widgets.controls import pen
from baker.ui.words import tr

_POINTS = [
    QPointF(sin(step * pi / 5), -cos(step * pi / 5)) * (0.5 if step % 2 else 1) + QPointF(0, 0.09)
    for step in range(10)
]


def stars_text(stars: Stars) -> str:
    """The stars in words, for a screen reader or a tooltip."""
    if not stars.earned:
        return tr("No stars")
    if stars.unaided == stars.earned:
        return tr("%n star(s)", n=stars.earned)
    if not stars.unaided:
        return tr("%n star(s), with help", n=stars.earned)
    return tr("%n star(s), {unaided} without help", n=stars.earned, unaided=stars.unaided)


@lru_cache(maxsize=32)
def stars_picture(stars: Stars, side: int, pixel_ratio: float, t: Theme) -> QPixmap:
    """Each star takes a square of this side."""
    picture = QPixmap(round(MOST_STARS * side * pixel_ratio), round(side * pixel_ratio))
    picture.setDevicePixelRatio(pixel_ratio)
    picture.fill(Qt.GlobalColor.transparent)
    edge = t.gold if t.is_dark else mix(t.gold, "#000000", 0.42)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for index in range(MOST_STARS):
            centre, is_earned = QPointF(index + 0.5, 0.5) * side, index < stars.earned
            if is_earned:
                painter.setPen(pen(edge, max(side / 22, 1.2)))
                painter.setBrush(QColor(t.gold if index < stars.unaided else t.well))
            else:  # Smaller too, so that colour is not all that tells it apart.
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(mix(t.disabled, t.paper, 0.35)))
            radius = side * (0.46 if is_earned else 0.3)
            painter.drawPolygon([centre + point * radius for point in _POINTS])
    return picture


class StarsView(QLabel):
    def __init__(
        self, side: int, stars: Stars | None = None, surface: Callable[[], Theme] = theme
    ) -> None:
        """`surface` gives the theme of what it stands on."""
        super().__init__(alignment=Qt.AlignmentFlag.AlignCenter)
        self._side, self._surface = px(side), surface
        self.show_stars(stars or Stars())

    def show_stars(self, stars: Stars) -> None:
        self.stars = stars
        self.setPixmap(stars_picture(stars, self._side, self.devicePixelRatioF(), self._surface()))
        self.setAccessibleName(stars_text(stars))

"""The toolbar's icons and the application's."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QColor, QIcon, QIconEngine, QPainter, QPixmap

from baker.ui.art.paint import blank, drawing, painting, silhouette

_LINE_ICONS = "icons/toolbar.svg"
_DISABLED_OPACITY = 0.35


class _LineIcon(QIconEngine):
    """Draws at the very size that is asked for, so no pixel ratio blurs it."""

    def __init__(self, name: str, colour: QColor) -> None:
        super().__init__()
        self._name = name
        self._colour = QColor(colour)

    def clone(self) -> QIconEngine:
        return _LineIcon(self._name, self._colour)

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        colour = QColor(self._colour)
        if mode is QIcon.Mode.Disabled:
            colour.setAlphaF(colour.alphaF() * _DISABLED_OPACITY)
        side = max(1, min(size.width(), size.height()))
        return QPixmap.fromImage(silhouette(_LINE_ICONS, self._name, side, side, colour))

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        size = rect.size() * painter.device().devicePixelRatioF()
        painter.drawPixmap(rect, self.pixmap(size, mode, state))


def icon(name: str, colour: QColor) -> QIcon:
    if not drawing(_LINE_ICONS).elementExists(name):
        raise KeyError(f"no icon is called {name!r}")
    return QIcon(_LineIcon(name, colour))


def app_icon() -> QIcon:
    result = QIcon()
    for side in (16, 32, 64, 256):
        image = blank(side, side)
        with painting(image) as painter:
            drawing("icons/baker.svg").render(painter)
        result.addPixmap(QPixmap.fromImage(image))
    return result

"""The scene's graphics items. Qt paints them all itself, so no Python runs to paint a frame."""

from enum import Enum
from math import ceil

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QPainterPath, QPen, QPixmap
from PySide6.QtWidgets import (
    QGraphicsItem,
    QGraphicsPathItem,
    QGraphicsPixmapItem,
    QGraphicsRectItem,
    QGraphicsSimpleTextItem,
)

from baker.ui.art.pictures import pictures
from baker.ui.art.style import CORNER_RADIUS
from baker.ui.art.table_styles import TableStyle
from baker.ui.table.layout import Rect
from baker.ui.theme.values import MARK_CASING

# Stacking order. A resting card's z is its depth in its pile.
Z_FELT, Z_SLOT, Z_RING, Z_FLYING, Z_HELD = -2, -1, 100, 200, 400
Z_OVERLAY, Z_ARROW, Z_TARGET_LABEL = 600, 601, 602
_CLOTH_SCALE = 4
_LIFTED_SCALE = 1.05
_LINE_WEIGHT = 0.036  # of the card's width


class CardHighlight(Enum):
    """A look for a card: the style of the line around it, and the strength of its tint."""

    NEXT_HOME = Qt.PenStyle.DotLine, 0.24
    HOST = Qt.PenStyle.SolidLine, 0.06
    SHADED = Qt.PenStyle.NoPen, 0.4


class Felt(QGraphicsRectItem):
    """The table's surface: tiled grain over a small, stretched cloth.

    One whole picture would take 32 MiB at 3840×2160.
    """

    def __init__(self) -> None:
        super().__init__()
        self.setPen(Qt.PenStyle.NoPen)
        self.setZValue(Z_FELT)
        self._cloth = QGraphicsPixmapItem(self)
        self._cloth.setFlag(QGraphicsItem.GraphicsItemFlag.ItemStacksBehindParent)
        self._cloth.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self._cloth.setScale(_CLOTH_SCALE)

    def fit(self, table: TableStyle, size: QSize) -> None:
        small = size / _CLOTH_SCALE + QSize(1, 1)
        self._cloth.setPixmap(pictures.cloth(table, small))
        self.setRect(0, 0, small.width() * _CLOTH_SCALE, small.height() * _CLOTH_SCALE)
        self.setBrush(QBrush() if table.plain else QBrush(pictures.grain()))


class CardItem(QGraphicsPixmapItem):
    def __init__(self) -> None:
        super().__init__()
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.is_lifted = False
        self.shadow = QGraphicsPixmapItem(self)
        self.shadow.setFlag(QGraphicsItem.GraphicsItemFlag.ItemStacksBehindParent)
        self._shadows = QPixmap(), QPixmap()
        self._highlight: Ring | None = None

    def set_pictures(self, face: QPixmap, resting_shadow: QPixmap, lifted_shadow: QPixmap) -> None:
        self.setPixmap(face)
        self.setTransformOriginPoint(face.width() / 2, face.height() / 2)
        self._shadows = resting_shadow, lifted_shadow
        self._update_shadow()

    def set_lifted(self, lifted: bool) -> None:
        if lifted != self.is_lifted:
            self.is_lifted = lifted
            self.setScale(_LIFTED_SCALE if lifted else 1)
            self._update_shadow()
        self.set_smooth(lifted)

    def set_smooth(self, smooth: bool) -> None:
        """Filter the picture while it is scaled or turned. At rest it is copied pixel for pixel."""
        modes = Qt.TransformationMode
        self.setTransformationMode(
            modes.SmoothTransformation if smooth else modes.FastTransformation
        )

    def highlight(self, kind: CardHighlight | None, colour: str = "black") -> None:
        """Set or clear the highlight. It moves with the card, and under whatever covers it."""
        if kind is not None:
            self._highlight = self._highlight or Ring(self)
            face = self.pixmap()
            inset = 0 if kind is CardHighlight.SHADED else ceil(face.width() * _LINE_WEIGHT / 2)
            rect = Rect(inset, inset, face.width() - 2 * inset, face.height() - 2 * inset)
            self._highlight.surround(
                rect, face.width(), colour, line=kind.value[0], tint=kind.value[1]
            )
        elif self._highlight is not None:
            self._highlight.hide()

    def _update_shadow(self) -> None:
        shadow, face = self._shadows[self.is_lifted], self.pixmap()
        self.shadow.setPixmap(shadow)
        self.shadow.setPos(
            (face.width() - shadow.width()) // 2, (face.height() - shadow.height()) // 2
        )


class Ring(QGraphicsPathItem):
    """A rounded outline around a card or a pile, which may be tinted inside."""

    def surround(
        self,
        rect: Rect,
        card_width: int,
        colour: str,
        *,
        line: Qt.PenStyle = Qt.PenStyle.SolidLine,
        tint: float = 0,
        weight: float = 1,
    ) -> None:
        weight, radius = weight * max(card_width * _LINE_WEIGHT, 2), card_width * CORNER_RADIUS
        pen, fill = QPen(QColor(colour), weight, line), QColor(colour)
        fill.setAlphaF(tint)
        self.setPath(_rounded(QRectF(*rect), radius))
        self.setPen(pen)
        self.setBrush(fill)
        self.show()


class Badge(QGraphicsPathItem):
    """A few bold characters on a rounded ground."""

    def __init__(self, text: str, type_size: int, background: str, ink: str) -> None:
        super().__init__()
        self.setBrush(QColor(background))
        self.setPen(QPen(QColor(MARK_CASING), 1.5))
        font = QFont()
        font.setBold(True)
        font.setPixelSize(type_size)
        self.label = QGraphicsSimpleTextItem(text, self)
        self.label.setFont(font)
        self.label.setBrush(QColor(ink))

    def set_ground(self, box: QRectF, radius: float) -> None:
        self.setPath(_rounded(box, radius))


def _rounded(rect: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(rect, radius, radius)
    return path

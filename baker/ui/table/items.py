"""The scene's graphics items. Qt paints them all itself, so no Python runs to paint a frame."""

from math import cos, pi

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainterPath, QPen, QPixmap, QTransform
from PySide6.QtWidgets import (
    QGraphicsItem,
    QGraphicsPathItem,
    QGraphicsPixmapItem,
    QGraphicsRectItem,
    QGraphicsSimpleTextItem,
)

from baker.ui.art.lights import Light, tinted
from baker.ui.art.pictures import pictures
from baker.ui.art.style import CORNER_RADIUS
from baker.ui.art.table_styles import TableStyle
from baker.ui.table.layout import Rect
from baker.ui.theme.values import MARK_CASING

# Stacking order. A resting card's z is its depth in its pile.
Z_FELT, Z_SLOT, Z_FLYING, Z_HELD = -2, -1, 200, 400
Z_OVERLAY, Z_ARROW, Z_TARGET_LABEL = 600, 601, 602
_LIFTED_SCALE = 1.05
_EDGE_ON = 0.03  # of its width, that shows of a card halfway over
_LINE_WEIGHT = 0.036  # of the card's width


def vacate(item: QGraphicsItem) -> None:
    """Have the place where an item stands repainted. Call this before it moves or shrinks.

    Qt looks up an item's old place later, in its record of the last paint. Any paint in between
    overwrites that record, and the old picture would stay on the table.
    """
    if (scene := item.scene()) is not None:
        place = item.mapRectToScene(item.boundingRect() | item.childrenBoundingRect())
        for view in scene.views():
            view.viewport().update(view.mapFromScene(place).boundingRect().adjusted(-2, -2, 2, 2))


class Felt(QGraphicsRectItem):
    """The table's `Surface`, whatever it is made of."""

    def __init__(self) -> None:
        super().__init__()
        self.setPen(Qt.PenStyle.NoPen)
        self.setZValue(Z_FELT)
        self._cloth = QGraphicsPixmapItem(self)
        self._cloth.setFlag(QGraphicsItem.GraphicsItemFlag.ItemStacksBehindParent)
        self._cloth.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)

    def fit(self, table: TableStyle, size: QSize) -> None:
        surface, modes = pictures.surface(table, size), Qt.TransformationMode
        self._cloth.setPixmap(surface.ground)
        self._cloth.setPos(*surface.corner)
        self._cloth.setScale(surface.scale)
        self._cloth.setTransformationMode(
            modes.SmoothTransformation if surface.is_smooth else modes.FastTransformation
        )
        self.setRect(0, 0, size.width() + 1, size.height() + 1)
        self.setBrush(surface.grain)


class CardItem(QGraphicsPixmapItem):
    def __init__(self) -> None:
        super().__init__()
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.is_lifted = False
        self.shadow = QGraphicsPixmapItem(self)
        self.shadow.setFlag(QGraphicsItem.GraphicsItemFlag.ItemStacksBehindParent)
        self._shadows = QPixmap(), QPixmap()
        self._face = self._back = QPixmap()
        self.turned = 0.0  # from 0 for face up to 1 for face down
        self.is_face_down = False  # It is more than halfway over.
        self._light: Light | None = None
        self._halo: QGraphicsPixmapItem | None = None

    def set_pictures(self, face: QPixmap, resting_shadow: QPixmap, lifted_shadow: QPixmap) -> None:
        self._face, self._shadows = face, (resting_shadow, lifted_shadow)
        self.setTransformOriginPoint(face.width() / 2, face.height() / 2)
        self._update_face()
        self._update_shadow()

    def set_back(self, back: QPixmap) -> None:
        self._back = back
        if self.is_face_down:
            self._update_face()

    def turn_over(self, share: float) -> None:
        """Turn the card about its long axis. Halfway over, it shows only its edge."""
        if share == self.turned:
            return
        vacate(self)
        self.turned, narrowed = share, QTransform()
        if 0 < share < 1:
            middle, angle = self.transformOriginPoint(), self.rotation()
            narrowed.translate(middle.x(), middle.y()).rotate(angle)
            narrowed.scale(max(abs(cos(share * pi)), _EDGE_ON), 1)
            narrowed.rotate(-angle).translate(-middle.x(), -middle.y())
        self.setTransform(narrowed)
        if self.is_face_down != (share > 0.5):
            self.is_face_down = share > 0.5
            self._update_face()

    def move_to(self, x: int, y: int, angle: float = 0, scale: float | None = None) -> None:
        """Move, turn and scale the card. With no `scale`, it keeps the one that it has."""
        now = self.x(), self.y(), self.rotation(), self.scale()
        scale = now[-1] if scale is None else scale
        if now != (x, y, angle, scale):
            vacate(self)
            self.setPos(x, y)
            self.setRotation(angle)
            self.setScale(scale)

    def set_lifted(self, lifted: bool) -> None:
        if lifted != self.is_lifted:
            vacate(self)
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

    def set_light(self, light: Light | None, halo: QGraphicsPixmapItem | None = None) -> None:
        """Light the card, or not. The halo moves with it, and lies under whatever covers it."""
        if light is not self._light:
            self._light = light
            self._update_face()
        if self._halo is not None:
            self.scene().removeItem(self._halo)
        self._halo = halo
        if halo is not None:
            halo.setFlag(QGraphicsItem.GraphicsItemFlag.ItemStacksBehindParent)
            halo.setParentItem(self)
            halo.setVisible(not self.is_face_down)

    def _update_face(self) -> None:
        light, face = (None, self._back) if self.is_face_down else (self._light, self._face)
        self.setPixmap(face if light is None or face.isNull() else tinted(face, light))
        if self._halo is not None:
            self._halo.setVisible(not self.is_face_down)

    def _update_shadow(self) -> None:
        shadow = self._shadows[self.is_lifted]
        spare = self._face.size() - shadow.size()
        self.shadow.setPixmap(shadow)
        self.shadow.setPos(spare.width() // 2, spare.height() // 2)


class Ring(QGraphicsPathItem):
    """A rounded outline around a card or a pile, which may be tinted inside."""

    def __init__(self) -> None:
        super().__init__()
        self._casing = QGraphicsPathItem(self)  # No one colour shows on every table and on a card.
        self._casing.setFlag(QGraphicsItem.GraphicsItemFlag.ItemStacksBehindParent)

    def surround(self, rect: Rect, card_width: int, colour: str, *, tint: float = 0) -> None:
        vacate(self)
        weight, radius = max(card_width * _LINE_WEIGHT, 2), card_width * CORNER_RADIUS
        pen, fill = QPen(QColor(colour), weight), QColor(colour)
        fill.setAlphaF(tint)
        self.setPath(_rounded(QRectF(*rect), radius))
        self.setPen(pen)
        self.setBrush(fill)
        out = max(weight * 0.2, 1)  # It lies outside only, and so covers no more of an index.
        self._casing.setPath(_rounded(QRectF(*rect).adjusted(-out, -out, out, out), radius + out))
        self._casing.setPen(QPen(QColor(MARK_CASING), weight + 2 * out))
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

    @property
    def place(self) -> Rect:
        box = self.mapRectToScene(self.path().boundingRect()).toRect()
        return Rect(box.x(), box.y(), box.width(), box.height())

    def set_ground(self, box: QRectF, radius: float) -> None:
        self.setPath(_rounded(box, radius))


def _rounded(rect: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(rect, radius, radius)
    return path

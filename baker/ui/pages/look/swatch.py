"""A picture over its name: a radio button that chooses it, or a button that asks for a file."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QAbstractButton, QPushButton, QRadioButton, QSizePolicy

from baker.ui.theme.current import felt_theme, font_of, px, theme
from baker.ui.theme.values import GAP, LEAST_TYPE, RADIUS, SMALL
from baker.ui.widgets.controls import DASH, TICK, Shape, draw_shape, pen, smooth_painter
from baker.ui.widgets.keys import ENTER_KEYS

_PADDING, _TICK = 5, 10
_CAPTION = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop


def picture_size(width: int, shape: float) -> QSize:
    """The picture on a swatch of this width. `shape` is its height over its width."""
    inner = width - 2 * px(_PADDING)
    return QSize(inner, round(inner * shape))


class _Face:
    """What both kinds of button show. The name is plain text, since it may come from a file."""

    def __init__(self, button: QAbstractButton, name: str, picture: QSize) -> None:
        self._button, self._name, self._picture = button, name, picture
        self._flags = _CAPTION | Qt.TextFlag.TextWordWrap
        room = QRect(0, 0, picture.width() + px(_PADDING), 0)
        for scale in (SMALL, min(SMALL, LEAST_TYPE / theme().type_size)):
            self._font = font_of(scale)
            caption = QFontMetrics(self._font).boundingRect(room, self._flags, name)
            if caption.width() <= room.width():
                break
        else:
            self._flags = _CAPTION | Qt.TextFlag.TextWrapAnywhere
            caption = QFontMetrics(self._font).boundingRect(room, self._flags, name)
        button.setText(name.replace("&", "&&"))
        button.setAccessibleName(name)
        button.setCursor(Qt.CursorShape.PointingHandCursor)
        button.setAttribute(Qt.WidgetAttribute.WA_Hover)
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.size = QSize(room.width(), picture.height() + caption.height() + px(2 * _PADDING + 3))
        button.setMinimumHeight(self.size.height())

    @property
    def caption_place(self) -> QRect:
        top, width = self._picture.height() + px(_PADDING + 3), self.size.width()
        return QRect((self._button.width() - width) // 2, top, width, self.size.height() - top - 3)

    def paint(self, painter: QPainter) -> QRectF:
        """Paint the ground, the frame and the name. Returns the picture's place."""
        button, t, radius = self._button, felt_theme(), px(RADIUS + 3)
        has_frame = button.hasFocus() or button.isChecked()
        if has_frame or button.underMouse():
            painter.setBrush(QColor(t.button))
            frame = pen(t.focus if button.hasFocus() else t.primary)
            painter.setPen(frame if has_frame else Qt.PenStyle.NoPen)
            painter.drawRoundedRect(button.rect().adjusted(1, 1, -1, -1), radius, radius)
        corner = QPoint((button.width() - self._picture.width()) // 2, px(_PADDING))
        place = QRectF(QRect(corner, self._picture))
        painter.setFont(self._font)
        painter.setPen(QColor(t.text))
        painter.drawText(self.caption_place, self._flags, self._name)
        return place


class Swatch(QRadioButton):
    def __init__(
        self, name: str, size: QSize, picture: Callable[[], QPixmap | None], *, is_framed: bool
    ) -> None:
        """`picture` is asked at each paint, so only what comes into sight is ever drawn."""
        super().__init__()
        self.face, self._picture, self._is_framed = _Face(self, name, size), picture, is_framed
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.toggled.connect(self._set_tab_stop)

    def show_fault(self, fault: str) -> None:
        """Say why this cannot be chosen, or with "" that it can."""
        self.setAccessibleDescription(fault)
        self.update()

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def sizeHint(self) -> QSize:
        return self.face.size

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        t, picture = felt_theme(), self._picture()
        with smooth_painter(self) as painter:
            place = self.face.paint(painter)
            if picture is not None:
                size = picture.size().scaled(
                    place.size().toSize(), Qt.AspectRatioMode.KeepAspectRatio
                )
                spare = (place.size().toSize() - size) / 2
                corner = place.topLeft().toPoint() + QPoint(spare.width(), spare.height())
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.drawPixmap(QRect(corner, size), picture)
            if self._is_framed or picture is None:
                _draw_outline(painter, place, is_filled=picture is None)
            if self.accessibleDescription():
                _draw_badge(painter, place.center(), DASH, t.bad)
            elif picture is None:
                _draw_dots(painter, place.center())
            if self.isChecked():
                _draw_badge(
                    painter, place.bottomRight() - QPointF(1, 1) * px(_TICK + 2), TICK, t.primary
                )

    def _set_tab_stop(self, is_checked: bool) -> None:
        """Tab stops at the one in use, and the arrow keys go on from there."""
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if is_checked else Qt.FocusPolicy.ClickFocus)


class FileButton(QPushButton):
    """An empty place among the swatches, with a plus in it."""

    def __init__(self, name: str, size: QSize, action: Callable[[], object]) -> None:
        super().__init__(autoDefault=False)
        self.face = _Face(self, name, size)
        self.clicked.connect(lambda: action())

    def sizeHint(self) -> QSize:
        return self.face.size

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            place = self.face.paint(painter)
            _draw_outline(painter, place, is_filled=True)
            for arm in (DASH, [(y, x) for x, y in DASH]):
                draw_shape(painter, arm, place.center(), px(GAP + 4), felt_theme().link)


def _draw_outline(painter: QPainter, place: QRectF, *, is_filled: bool) -> None:
    t, radius = felt_theme(), place.width() / 16
    painter.setPen(pen(t.line, 1))
    painter.setBrush(QColor(t.well) if is_filled else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(place.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)


def _draw_dots(painter: QPainter, centre: QPointF) -> None:
    """The sign of a picture that is still to come."""
    painter.setPen(pen(felt_theme().disabled, px(5)))
    for step in (-1, 0, 1):
        painter.drawPoint(centre + QPointF(step * px(2 * GAP), 0))


def _draw_badge(painter: QPainter, centre: QPointF, shape: Shape, colour: str) -> None:
    t = felt_theme()
    painter.setPen(pen(t.paper))
    painter.setBrush(QColor(colour))
    painter.drawEllipse(centre, px(_TICK), px(_TICK))
    draw_shape(painter, shape, centre, px(4), t.on_primary)

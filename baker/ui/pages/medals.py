"""Medals, which show how well something was won: a ring with help, and a disc without."""

from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from baker.storage.record.days import DayMark
from baker.ui.theme.current import felt_theme, px
from baker.ui.theme.values import SMALL
from baker.ui.widgets.basics import plain_label, stack
from baker.ui.widgets.controls import DASH, draw_shape, pen, smooth_painter


class Medal(Enum):
    NONE = auto()
    TRIED = auto()
    LATE = auto()
    HELPED = auto()
    UNAIDED = auto()


MEDALS_OF_DAYS = dict(zip(DayMark, Medal, strict=True))


def draw_medal(painter: QPainter, medal: Medal, centre: QPointF, radius: float) -> None:
    t = felt_theme()
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if medal is Medal.NONE:
        draw_shape(painter, DASH, centre, px(3), t.disabled)
    else:
        is_win = medal in (Medal.HELPED, Medal.UNAIDED)
        edge = pen(t.primary, px(3)) if is_win else pen(t.quiet, px(1))
        if medal is Medal.TRIED:
            edge.setDashPattern([2, 3.5])
        elif medal is Medal.UNAIDED:
            painter.setBrush(QColor(t.primary))
        painter.setPen(edge)
        painter.drawEllipse(centre, radius - edge.widthF() / 2, radius - edge.widthF() / 2)


class MedalView(QWidget):
    def __init__(self, medal: Medal, side: int) -> None:
        super().__init__()
        self.medal = medal
        self.setFixedSize(px(side), px(side))

    def show_medal(self, medal: Medal) -> None:
        self.medal = medal
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            draw_medal(painter, self.medal, QRectF(self.rect()).center(), self.width() * 0.38)


def medal_legend(names: dict[Medal, str], across: int) -> QGridLayout:
    grid = QGridLayout()
    grid.setVerticalSpacing(0)
    for index, (medal, name) in enumerate(names.items()):
        label = plain_label(name, wrap=True, scale=SMALL, role="quiet")
        entry = stack(MedalView(medal, 18), label, gap=4, across=True, stretch=[0, 1])
        grid.addLayout(entry, *divmod(index, across))
        grid.setColumnStretch(index % across, 1)
    return grid

"""A lesson's words. They lie on the table, beside the card that they speak of."""

from itertools import product
from math import hypot

from PySide6.QtCore import QPoint, QPointF, QRect, Qt
from PySide6.QtGui import QColor, QHideEvent, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

from baker.engine.piles import Pile, PileKind, destination
from baker.play.learn.course.lesson import LessonState
from baker.play.session import Session
from baker.play.view_state import ViewState
from baker.ui import words
from baker.ui.panels.panel import Panel
from baker.ui.table.view import TableView
from baker.ui.theme.current import px, theme
from baker.ui.theme.values import BODY, FIGURE, GAP, LEAD, PANEL_RADIUS, SMALL, TITLE, WIDE_GAP
from baker.ui.widgets.basics import ButtonRow, plain_label, sized, stack, styled
from baker.ui.widgets.controls import pen, smooth_painter
from baker.ui.widgets.sentences import SentenceLabel
from baker.ui.words import tr

_WIDTHS = 560, 720, 900, 380  # in order of liking
_PLACES = 24  # that are tried, each way
# What a square pixel costs, in pixels of distance: of any card, and of one that the step names.
_COVERING, _COVERING_NAMED = 0.2, 5.0


class LessonPanel(Panel):
    floats = True

    def __init__(self, session: Session, state: ViewState, view: TableView) -> None:
        super().__init__(session, state, tr("Lesson"))
        styled(self, "card")
        styled(self.closer, "link")
        self._view = view
        self.text, self.progress = SentenceLabel(), plain_label(scale=SMALL, role="quiet")
        self.title.setWordWrap(True)
        self._choices_row = stack(across=True)
        self._choices_row.addStretch()
        self.buttons = ButtonRow(lambda new: self._choices_row.addWidget(new))
        self._body = stack(self.text, self._choices_row, gap=WIDE_GAP)
        self._body.setStretch(0, 1)
        self._body.setAlignment(self._choices_row, Qt.AlignmentFlag.AlignBottom)
        self.column.addLayout(self._body)
        self.tail = _Tail(view)
        self.destroyed.connect(self.tail.deleteLater)
        self._placed_for: object = None

    @property
    def _lesson(self) -> LessonState:
        assert isinstance(self._state.panel, LessonState)
        return self._state.panel

    def place_below(self, is_below: bool) -> None:
        """In a narrow window the buttons stand in a row of their own."""
        self.is_below, directions = is_below, QBoxLayout.Direction
        self.column.setContentsMargins(*(px(WIDE_GAP + 2), px(GAP + 2)) * 2)
        self.column.setSpacing(0)
        self._body.setDirection(directions.TopToBottom if is_below else directions.LeftToRight)
        self._body.setSpacing(0 if is_below else px(WIDE_GAP))
        if is_below:
            self._choices_row.insertWidget(0, self.closer)
        self.header.addWidget(self.progress)
        if not is_below:
            self.header.addWidget(self.closer)
        self.refresh()
        self.refresh_soon()  # The table is laid out after this.

    def hideEvent(self, event: QHideEvent) -> None:
        self.tail.setVisible(event.spontaneous() and not self.tail.isHidden())

    def refresh(self) -> None:
        lesson, layout = self._lesson, self._view.table_scene.layout
        state = lesson, self._state.position, layout, self._view.size(), self.is_below
        if state == self._placed_for:
            return
        self._placed_for = state
        sized(self.title, LEAD if self.is_below else TITLE, bold=True)
        self.title.setText(words.shown(lesson.heading))
        sized(self.text, BODY if self.is_below else FIGURE).say(lesson.text)
        self.progress.setText(
            tr("{number} of {count}", number=lesson.number, count=lesson.step_count)
        )
        self.buttons.offer(self._choices())
        self._announce_soon(f"{self.title.text()}. {self.text.accessibleName()}")
        if layout.position == self._state.position:
            self._place()

    def _named(self) -> list[QRect]:
        """The rectangles of what the step speaks of, the chief one first."""
        lesson, layout = self._lesson, self._view.table_scene.layout
        marks, rects = self._state.marks, []
        if marks.column is not None:
            rects.append(layout.slots[Pile(PileKind.COLUMN, marks.column)])
        if marks.arrow is not None:
            rects.append(layout.cards[layout.position.run_from(marks.arrow.card)[-1]])
            rects.append(layout.top(destination(layout.position, marks.arrow)))
        rects += [layout.cards[card] for card in lesson.cards]
        return list(map(self._view.to_widget, rects))

    def _place(self) -> None:
        """Move as near to the chief card as it can, while hiding as little as it can."""
        view, layout, gap = self._view, self._view.table_scene.layout, px(GAP)
        room, named = view.rect().adjusted(gap, gap, -gap, -gap), self._named()
        piles = [
            view.to_widget(layout.extent(pile)).adjusted(-gap, -gap, gap, 2 * gap)
            for pile, cards in layout.piles.items()
            if cards or pile.kind is not PileKind.COLUMN
        ]
        arrow = view.mark_layer.arrow
        drawn = (
            [view.mapFromScene(arrow.boundingRect()).boundingRect()] if arrow.isVisible() else []
        )
        aim = named[0].center() if named else room.center()

        def cost(rect: QRect) -> float:
            away = _nearest(rect, aim, px(4 * WIDE_GAP)) - aim if named else rect.center() - aim
            hidden = _COVERING * _overlap(rect, piles + drawn) + _COVERING_NAMED * _overlap(
                rect, named
            )
            return hypot(3 * away.x(), away.y()) + hidden + abs(rect.width() - px(_WIDTHS[0])) / 2

        self.ensurePolished()
        for each in self.findChildren(QLayout):
            each.invalidate()  # They remember the heights of the last step's words.
        places = []
        for width in {min(px(each), room.width()) for each in _WIDTHS}:
            height = self.column.totalHeightForWidth(width) + 2 * self.frameWidth()
            spare_x, spare_y = room.width() - width, max(room.height() - height, 0)
            places += [
                QRect(gap + spare_x * x // _PLACES, gap + spare_y * y // _PLACES, width, height)
                for x, y in product(range(_PLACES + 1), repeat=2)
            ]
        self.setGeometry(min(places, key=cost))
        self.tail.join(self.geometry(), named[0] if named else None, piles)


class _Tail(QWidget):
    """The point of a speech bubble."""

    def __init__(self, view: TableView) -> None:
        super().__init__(view.parentWidget())
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._shape = QPolygonF()
        self.hide()

    def join(self, bubble: QRect, card: QRect | None, piles: list[QRect]) -> None:
        """Point from the bubble to the card, unless that would cross other cards."""
        self.hide()
        if card is None or bubble.intersects(card):
            return
        base = _nearest(bubble, card.center(), px(PANEL_RADIUS + WIDE_GAP))
        line = card.center() - base
        is_upright = card.bottom() < bubble.top() or card.top() > bubble.bottom()
        if is_upright:
            tip = QPoint(card.center().x(), card.bottom() if line.y() < 0 else card.top())
        else:
            tip = QPoint(card.right() if line.x() < 0 else card.left(), card.center().y())
        side = QPoint(px(WIDE_GAP), 0) if is_upright else QPoint(0, px(WIDE_GAP))
        points = [base + (tip - base) * (step / 10) for step in range(1, 10)]
        if any(pile.contains(at) for pile in piles if not pile.contains(card) for at in points):
            return
        if any(
            pile.contains(card) and pile.bottom() > card.bottom() + px(3 * GAP) for pile in piles
        ):
            return  # The card is buried in its own pile.
        self._shape = QPolygonF([QPointF(at) for at in (base - side, tip, base + side)])
        self.setGeometry(self._shape.boundingRect().toAlignedRect())
        self.show()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            painter.setPen(pen(theme().quiet if theme().is_dark else theme().line, 1))
            painter.setBrush(QColor(theme().paper))
            painter.drawPolygon(self._shape.translated(QPointF(-self.pos())))


def _nearest(rect: QRect, point: QPoint, inset: int) -> QPoint:
    """The point of `rect` that is nearest to `point`, and at least so far from its sides."""
    return QPoint(
        min(max(point.x(), rect.left() + inset), rect.right() - inset),
        min(max(point.y(), rect.top() + inset), rect.bottom() - inset),
    )


def _overlap(rect: QRect, others: list[QRect]) -> int:
    parts = (rect.intersected(other) for other in others)
    return sum(part.width() * part.height() for part in parts)

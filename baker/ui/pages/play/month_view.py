"""A month of daily deals. It is a `QTableWidget`, so that a screen reader can read each day."""

from datetime import date

from PySide6.QtCore import (
    QDate,
    QLocale,
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
)

from baker.play.pages.today import TodayState
from baker.storage.record.days import DayMark
from baker.ui.dialogs.result_words import as_qdate
from baker.ui.pages.medals import MEDALS_OF_DAYS, Medal, draw_medal
from baker.ui.theme.current import felt_theme, px
from baker.ui.theme.values import RADIUS
from baker.ui.widgets.announcing import announce
from baker.ui.widgets.basics import named, styled
from baker.ui.widgets.controls import pen
from baker.ui.widgets.keys import ENTER_KEYS
from baker.ui.words import tr

_WEEKS = 6
_WIDEST_MEDAL = 52
_DAY = Qt.ItemDataRole.UserRole
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -7, Qt.Key.Key_Down: 7}


def as_date(day: QDate) -> date:
    return date(day.year(), day.month(), day.day())


class MonthView(QTableWidget):
    """Shows the month of the chosen day, which is never later than today."""

    day_chosen = Signal(QDate)
    enter_pressed = Signal()

    def __init__(self, today: date, height: int) -> None:
        super().__init__(_WEEKS, 7)
        self._height = height
        self.today = self.day = as_qdate(today)
        self._marks: dict[date, DayMark] = {}
        self._first_day = today
        self.mark_names = {
            DayMark.UNAIDED: tr("Won without help"),
            DayMark.HELPED: tr("Won with help"),
            DayMark.WON_LATE: tr("Won on a later day"),
            DayMark.TRIED: tr("Tried"),
            DayMark.MISSED: tr("Missed"),
        }
        styled(named(self, tr("Calendar")), "bare")
        self.setItemDelegate(_DayPainter(self))
        self.setShowGrid(False)
        self.setMaximumHeight(self.sizeHint().height())
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setMinimumSectionSize(1)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
            header.setSectionsClickable(False)
        self._first_weekday = QLocale().firstDayOfWeek().value
        weekdays = ((self._first_weekday + column - 1) % 7 + 1 for column in range(7))
        short = QLocale.FormatType.ShortFormat
        self.setHorizontalHeaderLabels([QLocale().standaloneDayName(n, short) for n in weekdays])
        self.currentItemChanged.connect(self._on_current)

    def sizeHint(self) -> QSize:
        return QSize(280, self._height)

    def minimumSizeHint(self) -> QSize:
        return QSize(210, min(self.fontMetrics().height() * 13, self.sizeHint().height()))

    def draw(self, state: TodayState) -> None:
        self.day, self.today = as_qdate(state.day), as_qdate(state.today)
        self._marks, self._first_day = state.marks, state.first_day
        self._fill()

    def mark_of(self, day: QDate) -> DayMark | None:
        """The day's mark, or None if it can still be played or came before the player's first."""
        is_missed = self._first_day <= as_date(day) < as_date(self.today)
        return self._marks.get(as_date(day), DayMark.MISSED if is_missed else None)

    def turn(self, months: int) -> None:
        self.day_chosen.emit(self.day.addMonths(months))
        announce(self, self._spoken(self.day))  # The focus may not have moved.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in _STEPS:
            self.day_chosen.emit(self.day.addDays(_STEPS[key]))
        elif key in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self.turn(-1 if key == Qt.Key.Key_PageUp else 1)
        elif key in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.day_chosen.emit(self.today)
        elif key in ENTER_KEYS:
            self.enter_pressed.emit()
        else:
            event.ignore()  # Escape leaves the page.

    def _fill(self) -> None:
        first = self.day.addDays(1 - self.day.day())
        blanks = (first.dayOfWeek() - self._first_weekday) % 7
        for cell in range(_WEEKS * 7):
            day = first.addDays(cell - blanks)
            if (item := self.item(*divmod(cell, 7))) is None:
                self.setItem(*divmod(cell, 7), item := QTableWidgetItem())
            is_shown, flag = day.month() == first.month(), Qt.ItemFlag
            item.setData(_DAY, day)
            item.setText(str(day.day()) if is_shown else "")
            item.setData(Qt.ItemDataRole.AccessibleTextRole, self._spoken(day) if is_shown else "")
            is_open = is_shown and day <= self.today
            item.setFlags(flag.ItemIsEnabled | flag.ItemIsSelectable if is_open else flag(0))
        for week in range(_WEEKS):
            self.setRowHidden(week, week * 7 >= blanks + first.daysInMonth())
        self.setCurrentCell(*divmod(blanks + self.day.day() - 1, 7))
        self.viewport().update()

    def _spoken(self, day: QDate) -> str:
        mark = self.mark_of(day)
        unplayed = tr("Not played yet") if day <= self.today else tr("Still to come")
        state = unplayed if mark is None else self.mark_names[mark]
        if day == self.today:
            return tr("Today, {date}: {state}", date=QLocale().toString(day), state=state)
        return tr("{date}: {state}", date=QLocale().toString(day), state=state)

    def _on_current(self, item: QTableWidgetItem | None) -> None:
        if item is not None and item.flags() and item.data(_DAY) != self.day:
            self.day_chosen.emit(item.data(_DAY))


class _DayPainter(QStyledItemDelegate):
    def __init__(self, month: MonthView) -> None:
        super().__init__(month)
        self._month = month

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        if not index.data():
            return
        t, month, day = felt_theme(), self._month, index.data(_DAY)
        cell, mark = QRectF(month.visualRect(index)), month.mark_of(day)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        radius = min(cell.width() / 2 - 4, cell.height() / 2 - 4, px(_WIDEST_MEDAL) / 2)
        if day == month.day:
            frame = QRectF(0, 0, 2 * radius + 5, 2 * radius + 5)
            frame.moveCenter(cell.center())
            painter.setPen(pen(t.focus, 2.5) if month.hasFocus() else pen(t.quiet, 1))
            painter.setBrush(QColor(t.button))
            painter.drawRoundedRect(frame, RADIUS, RADIUS)
        if mark is DayMark.MISSED:
            draw_medal(painter, Medal.NONE, cell.center() + QPointF(0, radius * 0.8), radius)
        elif mark is not None:
            draw_medal(painter, MEDALS_OF_DAYS[mark], cell.center(), radius)
        inks = {DayMark.UNAIDED: t.on_primary, DayMark.MISSED: t.quiet}
        ink = t.text if mark is None else inks.get(mark, t.text)
        font = month.font()
        font.setBold(day == month.today or bool(mark))
        font.setUnderline(day == month.today)
        painter.setFont(font)
        painter.setPen(QColor(t.disabled if day > month.today else ink))
        painter.drawText(cell, Qt.AlignmentFlag.AlignCenter, index.data())
        painter.restore()

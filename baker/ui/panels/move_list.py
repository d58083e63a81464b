"""A list of moves, with cards in their suit's colour. A click or Enter chooses one."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QRect,
    QRectF,
    Qt,
    Signal,
)
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QFont,
    QKeyEvent,
    QPainter,
    QPen,
    QResizeEvent,
    QStaticText,
    QTextOption,
)
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from baker.engine import Move
from baker.engine.text import Text
from baker.ui import words
from baker.ui.art.icons import icon
from baker.ui.panels.panel import sign_colour
from baker.ui.theme.current import px, theme
from baker.ui.theme.values import GAP, SMALL_ICON_SIZE, WIDE_GAP
from baker.ui.widgets.sentences import coloured

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_ONE_LINE = QTextOption()
_ONE_LINE.setWrapMode(QTextOption.WrapMode.NoWrap)


class MoveCell(NamedTuple):
    text: Text
    choose: Callable[[], object]
    note: str = ""  # at the right
    spoken_note: str = ""  # if the note, or the sign, needs more words
    sign: str = ""
    is_current: bool = False
    is_indented: bool = False
    arrow: Move | None = None  # drawn on the table while the cell is pointed at


class LazyRows(NamedTuple):
    """The rows of a list that may be very long. Only those in sight are ever made."""

    size: int
    make: Callable[[int], Sequence[MoveCell | None]]


_Rows = Sequence[Sequence[MoveCell | None]]


class _MoveModel(QAbstractTableModel):
    def __init__(self, parent: QObject, columns: int) -> None:
        super().__init__(parent)
        self.rows = LazyRows(0, lambda _row: ())
        self.headings = [""] * columns

    def cell(self, index: _Index) -> MoveCell | None:
        return self.rows.make(index.row())[index.column()] if index.isValid() else None

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else self.rows.size

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | None:
        wanted = role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self.headings[section] if wanted else None

    def data(self, index: _Index, role: int = 0) -> str | None:
        cell = self.cell(index)
        if cell is None or role not in (
            Qt.ItemDataRole.AccessibleTextRole,
            Qt.ItemDataRole.ToolTipRole,
        ):
            return None
        say = words.shown if role == Qt.ItemDataRole.ToolTipRole else words.spoken
        return ", ".join(filter(None, (say(cell.text), cell.spoken_note or cell.note)))


def _lay_out(html: str, font: QFont) -> QStaticText:
    text = QStaticText(html)
    text.setTextFormat(Qt.TextFormat.RichText)
    text.setTextOption(_ONE_LINE)
    text.prepare(font=font)
    return text


class _MoveDelegate(QStyledItemDelegate):
    def __init__(self, model: _MoveModel) -> None:
        super().__init__(model)
        self._model = model
        self._laid_out = lru_cache(maxsize=128)(_lay_out)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        cell, t, rect = self._model.cell(index), theme(), QRect(option.rect)
        painter.save()
        painter.setClipRect(rect)
        painter.fillRect(rect, QColor(t.well))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        has_focus = bool(option.state & QStyle.StateFlag.State_HasFocus)
        painter.setPen(QPen(QColor(t.focus), 2) if has_focus else Qt.PenStyle.NoPen)
        is_current = cell is not None and cell.is_current
        painter.setBrush(QColor(t.button if is_current else t.well))
        painter.drawRoundedRect(QRectF(rect).adjusted(1, 1, -1, -1), 5, 5)
        if is_current:
            painter.fillRect(rect.x() + 1, rect.y() + 4, 3, rect.height() - 8, QColor(t.primary))
        if cell is not None:
            self._paint_cell(
                painter, rect.adjusted(GAP + WIDE_GAP * cell.is_indented, 0, -4, 0), cell
            )
        painter.restore()

    def _paint_cell(self, painter: QPainter, rect: QRect, cell: MoveCell) -> None:
        side, middle = px(SMALL_ICON_SIZE), Qt.AlignmentFlag.AlignVCenter
        if cell.sign:
            spot = QRect(rect.right() - side, rect.center().y() - side // 2 + 1, side, side)
            icon(cell.sign, sign_colour(cell.sign), side).paint(painter, spot)
            rect = rect.adjusted(0, 0, -side - 4, 0)
        painter.setPen(QColor(sign_colour(cell.sign)))
        painter.drawText(rect, middle | Qt.AlignmentFlag.AlignRight, cell.note)
        room = rect.width() - painter.fontMetrics().horizontalAdvance(cell.note) - 2
        text = self._laid_out(coloured(cell.text), QFont(painter.font()))
        painter.setPen(QColor(theme().text))
        painter.translate(rect.x(), rect.y() + (rect.height() - text.size().height()) / 2)
        painter.scale(min(max(room, 1) / text.size().width(), 1), 1)  # Narrowed, and never cut.
        painter.drawStaticText(0, 0, text)


class MoveList(QTableView):
    pointed_at = Signal(object)  # a `MoveCell`, or None

    def __init__(self, name: str, columns: int = 1) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._model = _MoveModel(self, columns)
        self._current: tuple[int, int] | None = None
        self.setModel(self._model)
        self.setItemDelegate(_MoveDelegate(self._model))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(1)  # In a low panel it gives way, so that no button is squeezed.
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 10)
        header = self.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setSectionsClickable(False)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        self.clicked.connect(self._choose)
        self.setMouseTracking(True)
        self.entered.connect(self._point_at)
        self.viewportEntered.connect(self._point_at)

    @property
    def rows(self) -> _Rows:
        return list(map(self._model.rows.make, range(self._model.rows.size)))

    def show_rows(
        self, headings: list[str], rows: _Rows | LazyRows, current: tuple[int, int] | None = None
    ) -> None:
        """`current` is a row and a column. Rows that are all made say which it is themselves."""
        model = self._model
        if not isinstance(rows, LazyRows):
            cells = ((y, x, e) for y, row in enumerate(rows) for x, e in enumerate(row))
            current = next(((y, x) for y, x, cell in cells if cell and cell.is_current), None)
            rows = LazyRows(len(rows), rows.__getitem__)
        if (rows.size, headings) == (model.rows.size, model.headings):
            model.rows = rows
            self.viewport().update()
        else:
            focus, scrolled = self.currentIndex(), self.verticalScrollBar().value()
            model.beginResetModel()
            model.rows, model.headings = rows, headings
            model.endResetModel()
            self.updateGeometries()
            self.setCurrentIndex(model.index(min(focus.row(), rows.size - 1), focus.column()))
            self.verticalScrollBar().setValue(scrolled)
            self._current = None
        if current != self._current:
            self._current = current
            if current is not None:
                self.setCurrentIndex(model.index(*current))
                self.scrollTo(self.currentIndex())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scrollTo(self.currentIndex())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._choose(self.currentIndex())
        else:
            super().keyPressEvent(event)
            self._point_at(self.currentIndex())

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._point_at()

    def _point_at(self, index: QModelIndex = _ROOT) -> None:
        self.pointed_at.emit(self._model.cell(index))

    def _choose(self, index: QModelIndex) -> None:
        if (cell := self._model.cell(index)) is not None:
            cell.choose()

"""A list of moves, with cards in their suit's colour. A click or Enter chooses one."""

from functools import lru_cache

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

from baker.play.learn.study.move_table import MoveCell, MoveTable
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


class _MoveModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.table = MoveTable(0, lambda _row: ())
        self.headings: list[str] = []

    def cell(self, index: _Index) -> MoveCell | None:
        return self.table.row(index.row())[index.column()] if index.isValid() else None

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else self.table.size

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
        return ", ".join(map(say, (cell.text, *cell.remarks)))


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
        is_current = (index.row(), index.column()) == (self._model.table.current, 0)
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
        note = words.shown(cell.note) if cell.note else ""
        painter.setPen(QColor(sign_colour(cell.sign)))
        painter.drawText(rect, middle | Qt.AlignmentFlag.AlignRight, note)
        room = rect.width() - painter.fontMetrics().horizontalAdvance(note) - 2
        text = self._laid_out(coloured(cell.text, theme()), QFont(painter.font()))
        painter.setPen(QColor(theme().text))
        painter.translate(rect.x(), rect.y() + (rect.height() - text.size().height()) / 2)
        painter.scale(min(max(room, 1) / text.size().width(), 1), 1)  # Narrowed, and never cut.
        painter.drawStaticText(0, 0, text)


class MoveList(QTableView):
    pointed_at = Signal(object)  # the cell's arrow, or None

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._model = _MoveModel(self)
        self._current: int | None = None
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

    def show_table(self, headings: list[str], table: MoveTable) -> None:
        model = self._model
        if (table.size, headings) == (model.table.size, model.headings):
            model.table = table
            self.viewport().update()
        else:
            focus, scrolled = self.currentIndex(), self.verticalScrollBar().value()
            model.beginResetModel()
            model.table, model.headings = table, headings
            model.endResetModel()
            self.updateGeometries()
            self.setCurrentIndex(model.index(min(focus.row(), table.size - 1), focus.column()))
            self.verticalScrollBar().setValue(scrolled)
            self._current = None
        if table.current is not None and table.current != self._current:
            self._current = table.current
            self.setCurrentIndex(model.index(table.current, 0))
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
        cell = self._model.cell(index)
        self.pointed_at.emit(cell and cell.arrow)

    def _choose(self, index: QModelIndex) -> None:
        if (cell := self._model.cell(index)) is not None:
            cell.choose()

"""Study's list of moves. A click or Enter puts one on the table."""

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from baker.play.learn.study.move_list import MoveRows
from baker.ui import words
from baker.ui.panels.study.move_painter import RowLook, paint_row, row_height
from baker.ui.widgets.basics import named, styled
from baker.ui.widgets.keys import ENTER_KEYS
from baker.ui.words import tr

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_PANELS_KEYS = Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Home, Qt.Key.Key_End


class _MoveModel(QAbstractTableModel):
    def __init__(self, rows: MoveRows, parent: QObject) -> None:
        super().__init__(parent)
        self.rows = rows

    def replace(self, rows: MoveRows) -> None:
        """Rows come and go at the end, so that the list stays scrolled as it is."""
        before, after = self.rows.size, rows.size
        if after > before:
            self.beginInsertRows(_ROOT, before, after - 1)
        elif after < before:
            self.beginRemoveRows(_ROOT, after, before - 1)
        self.rows = rows
        if after > before:
            self.endInsertRows()
        elif after < before:
            self.endRemoveRows()

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else self.rows.size

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else 1

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> None:
        """Qt's own would number the rows for a screen reader, and not as the moves are."""

    def data(self, index: _Index, role: int = 0) -> str | None:
        if role not in (Qt.ItemDataRole.AccessibleTextRole, Qt.ItemDataRole.ToolTipRole):
            return None
        row = self.rows.row(index.row())
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return ", ".join(map(words.spoken, row.in_words))
        return ", ".join(map(words.shown, row.in_words)) if row.remarks else None


class _MoveDelegate(QStyledItemDelegate):
    def __init__(self, model: _MoveModel) -> None:
        super().__init__(model)
        self._model = model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        rows, flag = self._model.rows, QStyle.StateFlag
        look = RowLook(
            digits=max(len(str(rows.size)), 2),
            is_current=index.row() == rows.current,
            is_pointed_at=bool(option.state & flag.State_MouseOver),
            has_focus=bool(option.state & flag.State_HasFocus),
        )
        paint_row(painter, option.rect, rows.row(index.row()), look)


class MoveList(QTableView):
    """A table of one column, since Qt's list view would lay out every row of a long game."""

    def __init__(self, rows: MoveRows) -> None:
        super().__init__()
        named(styled(self, "moves"), tr("The game, move by move"))
        self._model = _MoveModel(rows, self)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(row_height())
        self.horizontalHeader().hide()
        self.horizontalHeader().setMinimumSectionSize(1)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.setModel(self._model)
        self.setItemDelegate(_MoveDelegate(self._model))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setAutoScroll(False)  # The page does that, since it may have to scroll as well.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(row_height())
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(self._choose)

    @property
    def rows(self) -> MoveRows:
        return self._model.rows

    @property
    def whole_height(self) -> int:
        return self.rows.size * row_height() + 2 * self.frameWidth()

    def show_rows(self, rows: MoveRows) -> bool:
        """Returns whether another row is now the one on the table."""
        has_moved = rows.current != self.rows.current or not self.currentIndex().isValid()
        is_resized = rows.size != self.rows.size
        self._model.replace(rows)
        if is_resized:
            self.updateGeometries()
        if has_moved:
            self.setCurrentIndex(self._model.index(rows.current, 0))
        self.viewport().update()
        return has_moved

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER_KEYS, Qt.Key.Key_Space):
            self._choose(self.currentIndex())
        elif event.key() in _PANELS_KEYS or event.text().isalnum():  # A letter lights a rank.
            event.ignore()
        else:
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """A list that has a scroll bar keeps the wheel, even at its end. Otherwise it goes on."""
        has_bar = self.verticalScrollBar().isVisible()
        if has_bar:
            super().wheelEvent(event)
        event.setAccepted(has_bar)

    def _choose(self, index: QModelIndex) -> None:
        if index.isValid():
            self.rows.row(index.row()).choose()

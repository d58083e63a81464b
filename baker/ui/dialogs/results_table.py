"""The list of past games, newest first. Rows are worded only as they scroll into view."""

from collections.abc import Sequence
from datetime import datetime

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from baker.engine import GAMES
from baker.storage.results import HINT, LOST, SHOWN, SOLUTION, UNWINNABLE, WAY_BACK, WON, Result
from baker.storage.statistics import format_duration
from baker.ui import words

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
GAME_COLUMN = 1


class ResultsTable(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._results: Sequence[Result] = ()
        self._headings = (
            self.tr("Date"),
            self.tr("Game"),
            self.tr("Deal"),
            self.tr("Result"),
            self.tr("Time"),
            self.tr("Moves"),
            self.tr("Undos"),
            self.tr("Help"),
        )
        self._names = {
            WON: self.tr("Won"),
            LOST: self.tr("Lost"),
            UNWINNABLE: self.tr("Unwinnable"),
            SHOWN: self.tr("Shown"),
            HINT: self.tr("hints"),
            WAY_BACK: self.tr("way back"),
            SOLUTION: self.tr("solution"),
        }

    def show(self, results: Sequence[Result]) -> None:
        self.beginResetModel()
        self._results = results
        self.endResetModel()

    def result(self, row: int) -> Result:
        return self._results[-1 - row]

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._results)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | None:
        wanted = role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self._headings[section] if wanted else None

    def data(self, index: _Index, role: int = 0) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        result = self.result(index.row())
        return (
            f"{datetime.fromisoformat(result.date):%Y-%m-%d %H:%M}",
            words.game_name(GAMES[result.game]),
            (self.tr("#{deal} (daily)") if result.daily else "#{deal}").format(deal=result.deal),
            self._names[result.outcome],
            format_duration(result.milliseconds / 1000),
            str(result.moves),
            str(result.undos),
            ", ".join(self._names[kind] for kind in result.help.split() if kind in self._names),
        )[index.column()]

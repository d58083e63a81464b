"""The list of past games, newest first. Rows are worded only as they scroll into view."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from baker.engine.rules import DEFAULT_GAME, rules_from_key
from baker.storage.results import GameResult, Help, Outcome
from baker.storage.statistics import format_duration
from baker.ui import words

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
GAME_COLUMN = 1


class ResultsTable(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._results: Sequence[GameResult] = ()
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
        self._names: dict[str, str] = {
            Outcome.WON: self.tr("Won"),
            Outcome.LOST: self.tr("Lost"),
            Outcome.UNWINNABLE: self.tr("Unwinnable"),
            Outcome.SHOWN: self.tr("Shown"),
            Help.HINT: self.tr("hints"),
            Help.WAY_BACK: self.tr("way back"),
            Help.SOLUTION: self.tr("solution"),
            Help.STUDY: self.tr("study"),
            Help.VERDICT: self.tr("verdict"),
        }

    def show(self, results: Sequence[GameResult]) -> None:
        self.beginResetModel()
        self._results = results
        self.endResetModel()

    def result(self, row: int) -> GameResult:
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
            f"{result.date:%Y-%m-%d %H:%M}",
            words.game_name(rules_from_key(result.game) or DEFAULT_GAME),
            self.tr("Custom")
            if result.deal is None
            else (self.tr("#{deal} (daily)") if result.daily else "#{deal}").format(
                deal=result.deal
            ),
            self._names[result.outcome],
            format_duration(result.milliseconds / 1000),
            str(result.moves),
            str(result.undos),
            ", ".join(self._names[kind] for kind in result.help.split() if kind in self._names),
        )[index.column()]

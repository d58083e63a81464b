"""The list of past games, newest first. Rows are worded only as they scroll into view."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from baker.engine.rules import DEFAULT_GAME, rules_from_key
from baker.storage.record.help import Help
from baker.storage.record.results import GameResult
from baker.ui import words
from baker.ui.dialogs.result_words import day_text, effort_text, join_with_dots, outcome_text
from baker.ui.words import tr

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_Role = Qt.ItemDataRole


class PastGamesModel(QAbstractTableModel):
    """A row for each game, with two cells of two lines, or one tall cell in a narrow window."""

    def __init__(self, parent: QObject, *, is_narrow: bool) -> None:
        super().__init__(parent)
        self._results: Sequence[GameResult] = ()
        self._is_narrow = is_narrow
        self.starred: set[str] = set()

    def show(self, results: Sequence[GameResult]) -> None:
        self.beginResetModel()
        self._results = results
        self.endResetModel()

    def result(self, row: int) -> GameResult:
        return self._results[-1 - row]

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._results)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else 1 if self._is_narrow else 2

    def data(self, index: _Index, role: int = 0) -> str | None:
        if role not in (_Role.DisplayRole, _Role.ToolTipRole, _Role.AccessibleDescriptionRole):
            return None
        result = self.result(index.row())
        if role != _Role.DisplayRole:
            return _details(result)
        name = words.game_name(rules_from_key(result.game) or DEFAULT_GAME)
        name = f"★ {name}" if result.id in self.starred else name
        deal = tr("#{deal}", deal=result.deal) if result.deal else tr("Custom")
        deal = join_with_dots(deal, words.level_names().get(result.level, ""))
        day = join_with_dots(day_text(result.date.date()), tr("Daily deal") if result.daily else "")
        outcome = f"{outcome_text(result)}\n{effort_text(result)}"
        if self._is_narrow:
            return f"{name}\n{deal}\n{day}\n{outcome}"
        return (f"{name}\n{join_with_dots(deal, day)}", outcome)[index.column()]


def _details(result: GameResult) -> str:
    kinds = {
        Help.HINT: tr("hints"),
        Help.WAY_BACK: tr("going back"),
        Help.SOLUTION: tr("solution"),
        Help.STUDY: tr("study"),
        Help.VERDICT: tr("a check"),
    }
    lines = [tr("Moves taken back: {count}", count=result.undos)]
    if used := [name for kind, name in kinds.items() if kind in result.help]:
        lines.append(tr("Help: {kinds}", kinds=used))
    own, fewest = result.details.table_moves, result.details.fewest
    if result.is_finish and own is not None and fewest is not None:
        lines.append(
            tr("Not counting moves home: {own}. The best known: {fewest}", own=own, fewest=fewest)
        )
    return "\n".join(lines)

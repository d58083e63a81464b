"""The list of past games and puzzles, newest first. Rows are worded as they scroll into view."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QWidget

from baker.engine.rules import DEFAULT_GAME, rules_from_key
from baker.play.game.tour_progress import place_in_tour
from baker.play.pages.progress import Played
from baker.storage.record.help import Help
from baker.storage.record.puzzles import Attempt
from baker.storage.record.results import GameResult
from baker.storage.record.stars import best_stars
from baker.ui import words
from baker.ui.dialogs.result_words import (
    day_text,
    effort_text,
    fewest_text,
    join_with_dots,
    outcome_text,
)
from baker.ui.widgets.stars import stars_text
from baker.ui.words import tr

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_Role = Qt.ItemDataRole


class LogModel(QAbstractListModel):
    """A row of three lines for each game or puzzle."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._entries: Sequence[Played] = ()
        self.bookmarked: set[str] = set()

    def show(self, entries: Sequence[Played]) -> None:
        if len(entries) == len(self._entries):  # The list keeps its place if only stars have come.
            self._entries = entries
            self.dataChanged.emit(self.index(0), self.index(len(entries) - 1))
            return
        self.beginResetModel()
        self._entries = entries
        self.endResetModel()

    def entry(self, row: int) -> Played:
        return self._entries[-1 - row]

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._entries)

    def data(self, index: _Index, role: int = 0) -> str | None:
        played = self.entry(index.row())
        if role == _Role.DisplayRole:
            return "\n".join(self._lines(played))
        if isinstance(played, Attempt):
            return None
        is_for_details = role in (_Role.ToolTipRole, _Role.AccessibleDescriptionRole)
        return _details(played) if is_for_details else None

    def _lines(self, played: Played) -> tuple[str, str, str]:
        rules, day = rules_from_key(played.game) or DEFAULT_GAME, day_text(played.date.date())
        if isinstance(played, Attempt):
            outcome = tr("Solved", "a puzzle") if played.is_solved else tr("Missed", "a puzzle")
            rating = tr("Rated {rating}", rating=played.rating)
            name = tr("{game}, puzzle", game=words.game_name(rules))
            return name, join_with_dots(outcome, rating), day
        level = words.level_names().get(played.level, "")
        if place := place_in_tour(rules, played.deal):
            level = words.tour_place(place)
        return (
            words.deal_name(rules, played.deal),
            join_with_dots(outcome_text(played), effort_text(played)),
            join_with_dots(
                day,
                tr("Daily deal") if played.daily else level,
                tr("Bookmarked") if played.id in self.bookmarked else "",
            ),
        )


def _details(result: GameResult) -> str:
    kinds = {
        Help.HINT: tr("hints"),
        Help.WAY_BACK: tr("going back"),
        Help.SOLUTION: tr("solution"),
        Help.STUDY: tr("study"),
        Help.VERDICT: tr("a check"),
    }
    lines = [
        join_with_dots(stars_text(best_stars([result])), fewest_text(result)),
        tr("Undo was used %n time(s)", n=result.undos),
    ]
    if used := [name for kind, name in kinds.items() if kind in result.help]:
        lines.append(tr("Help: {kinds}", kinds=used))
    return "\n".join(lines)

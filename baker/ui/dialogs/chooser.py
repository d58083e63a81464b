"""The game chooser: a picture, a line of rules and the player's record for each game."""

from datetime import date

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QDialog,
    QGridLayout,
    QLabel,
    QListWidget,
    QListWidgetItem,
    QVBoxLayout,
    QWidget,
)

from baker.engine import GAMES, Rules
from baker.play.session import Session
from baker.storage.results import GameResult
from baker.storage.statistics import by_game, format_duration, records, totals
from baker.storage.store import Store
from baker.ui import words
from baker.ui.dialogs.parts import button_box, dialog_width
from baker.ui.dialogs.picture import picture_of
from baker.ui.widgets import named, plain_label

_PICTURE = QSize(128, 74)
_ROOMY_FROM = 560
_STYLE = """
QListWidget::item { border: 2px solid transparent; border-radius: 6px; }
QListWidget::item:hover { background: palette(alternate-base); }
QListWidget::item:selected { border-color: palette(highlight);
                             background: palette(alternate-base); }
"""


class Chooser(QDialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        store, current = session.store, session.game.rules
        self.accepted.connect(lambda: session.starter.choose_game(self.rules))
        self.setWindowTitle(self.tr("Choose a Game"))
        self._width = dialog_width(parent, 660)
        self.games = named(QListWidget(), self.tr("Games"))
        self.games.setStyleSheet(_STYLE)
        self.games.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.games.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        results = by_game(store.log.results())
        for rules in GAMES.values():
            self._add(rules, store, results[rules.id])
        self.games.setCurrentRow(list(GAMES).index(current.id))
        self.games.itemClicked.connect(self.accept)
        buttons = button_box(self, self.tr("&Play"))
        buttons.accepted.connect(self.accept)
        layout = QVBoxLayout(self)
        layout.addWidget(self.games)
        layout.addWidget(buttons)

    @property
    def rules(self) -> Rules:
        return list(GAMES.values())[self.games.currentRow()]

    def sizeHint(self) -> QSize:
        return QSize(self._width, min(self.games.sizeHintForRow(0) * len(GAMES) + 66, 690))

    def _add(self, rules: Rules, store: Store, results: list[GameResult]) -> None:
        saved, roomy = store.game(rules), self._width >= _ROOMY_FROM
        lines = [words.game_name(rules), words.rules_in_a_line(rules), self._record(results)]
        if saved is not None and saved.is_under_way:
            lines[2] += " · " + self.tr("Game in progress")
        size, ratio = _PICTURE if roomy else _PICTURE * 0.75, self.devicePixelRatioF()
        row = QWidget()
        row.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        grid = QGridLayout(row)
        grid.setContentsMargins(4, 2, 4, 2)
        grid.setVerticalSpacing(0)
        grid.addWidget(QLabel(pixmap=picture_of(rules, store.settings, size, ratio)), 0, 0, 3, 1)
        grid.addWidget(plain_label(lines[0], scale=1.2, bold=True), 0, 1)
        grid.addWidget(plain_label(lines[1], wrap=True), 1, 1)
        grid.addWidget(plain_label(lines[2], wrap=True, scale=0.9), 2, 1)
        grid.setColumnStretch(1, 1)
        row.setMaximumWidth(self._width - 50)
        item = QListWidgetItem(self.games)
        item.setData(Qt.ItemDataRole.AccessibleTextRole, ". ".join(lines))
        item.setSizeHint(QSize(self._width - 50, row.heightForWidth(self._width - 50) + 6))
        self.games.setItemWidget(item, row)

    def _record(self, results: list[GameResult]) -> str:
        record, best = totals(results, date.today()), records(results).best_seconds
        if not record.played:
            return self.tr("No results yet")
        parts = [self.tr("Won {won} of {played}").format(won=record.won, played=record.played)]
        if best is not None:
            parts.append(self.tr("Best {time}").format(time=format_duration(best)))
        if record.daily_streak:
            parts.append(self.tr("Daily streak {days}").format(days=record.daily_streak))
        return " · ".join(parts)

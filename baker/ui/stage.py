"""The middle of the window: the table, and what is said when play comes to a stop."""

from datetime import date

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from baker.storage.results import SHOWN
from baker.storage.statistics import by_game, format_duration, totals
from baker.ui.commands import Commands
from baker.ui.director import Director
from baker.ui.notices import WELCOME, Notices
from baker.ui.panel import Panel


class Stage(QWidget):
    def __init__(self, director: Director, commands: Commands, parent: QWidget) -> None:
        super().__init__(parent)
        self._director, self._commands = director, commands
        self.notices = Notices(director.view)
        self.panel: Panel | None = None
        self._panel_for: object = None
        self._layout = QGridLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setSpacing(0)
        self._layout.addWidget(director.view, 0, 0)
        self._layout.addWidget(self.notices, 1, 0)
        self._layout.setRowStretch(0, 1)
        director.changed.connect(self.refresh)
        director.view.table.animator.landed.connect(self._refresh_panel)

    def refresh(self) -> None:
        self._refresh_panel()
        session, commands = self._director.session, self._commands
        if session.paused or session.position.is_won or session.position.legal_moves():
            self.notices.withdraw("stuck")
        else:
            choices = [
                (self.tr("Undo"), commands.undo.trigger),
                (self.tr("Way back"), commands.go_back.trigger),
                (self.tr("Restart"), commands.restart.trigger),
                (self.tr("New"), commands.new.trigger),
            ]
            self.notices.post("stuck", self.tr("No move is left."), choices, closable=False)
            for button in self.notices.posted["stuck"].buttons[:2]:
                button.setEnabled(session.game.history.can_undo)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # While the panel has the focus, the keys that it has no use for skip the celebration.
        self._director.view.table.catch_up()
        event.ignore()

    def _refresh_panel(self) -> None:
        session, view = self._director.session, self._director.view
        won = session.position.is_won and not session.paused
        occasion = session.game if won else "pause" if session.paused else None
        if occasion is self._panel_for:
            return
        if self.panel is not None:
            view.setFocusProxy(None)  # type: ignore[arg-type]
            view.setFocus()
            self.panel.hide()
            self.panel.deleteLater()
        self.panel = self._panel_for = None
        # A win waits until the last card is home.
        if occasion is None or (won and view.table.is_finishing):
            return
        self.panel, self._panel_for = self._win_panel() if won else self._pause_panel(), occasion
        self.notices.withdraw(WELCOME)
        self._layout.addWidget(self.panel, 0, 0, Qt.AlignmentFlag.AlignCenter)
        self.panel.present()
        view.setFocusProxy(self.panel.buttons[0])

    def _pause_panel(self) -> Panel:
        resume = self.tr("Resume"), self._commands.pause.trigger
        return Panel(self.tr("Paused"), self.tr("The clock is stopped."), [resume])

    def _win_panel(self) -> Panel:
        game = self._director.game
        detail = self.tr("Time: {time}     Moves: {moves}").format(
            time=format_duration(game.milliseconds / 1000), moves=game.history.index
        )
        shown = game.outcome == SHOWN
        if shown:
            detail += "\n" + self.tr("Not counted as your win")
        elif game.help:
            detail += "\n" + self.tr("Won with help")
        if game.daily and not shown:
            results = by_game(self._director.session.store.log.results())[game.rules.id]
            streak = totals(results, date.today()).daily_streak
            detail += "\n" + self.tr("Daily streak: {days}").format(days=streak)
        choices = [
            (self.tr("Next game"), self._commands.new.trigger),
            (self.tr("Review"), self._commands.review.trigger),
        ]
        return Panel(self.tr("Solved") if shown else self.tr("You won!"), detail, choices)

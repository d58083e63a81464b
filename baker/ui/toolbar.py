"""The toolbar. As the window narrows it sheds labels, then buttons, but never its figures."""

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QToolBar, QToolButton, QWidget

from baker.play.session import Session
from baker.storage.statistics import format_duration
from baker.ui import words
from baker.ui.commands import Commands
from baker.ui.widgets import Readout, themed_icon, tool_button

_ICON_SIZE = 24


class Toolbar(QToolBar):
    def __init__(self, session: Session, commands: Commands) -> None:
        super().__init__(movable=False)
        self.setWindowTitle(self.tr("Toolbar"))
        self._session = session
        self._commands = commands
        self._icons = {
            commands.choose_game: "games",
            commands.new: "new",
            commands.restart: "restart",
            commands.undo: "undo",
            commands.redo: "redo",
            commands.hint: "hint",
            commands.pause: "pause",
        }
        self.buttons = {action: _button(action) for action in self._icons}
        self.time = Readout(self.tr("Time"), "00:00")
        self.moves = Readout(self.tr("Moves"), "000")
        self.deal = Readout("", "#000")
        # One widget of our own, so that Qt never folds the figures away behind an arrow.
        self._strip = QWidget()
        self._strip.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._row = QHBoxLayout(self._strip)
        self._row.setSpacing(1)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.setSizeConstraint(QHBoxLayout.SizeConstraint.SetNoConstraint)
        self._strip.setMinimumWidth(100)
        for button in self.buttons.values():
            self._row.addWidget(button)
        self._row.addStretch()
        for readout in (self.time, self.moves, self.deal):
            self._row.addWidget(readout)
        self.addWidget(self._strip)
        self._fitted_for: object = None
        self._tick = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._tick.timeout.connect(self._show_time)
        self._paint_icons()

    def refresh(self) -> None:
        game = self._session.game
        self._commands.choose_game.setIconText(words.game_name(game.rules))
        self.moves.value.setText(str(game.history.index))
        self.deal.value.setText(self.tr("Custom") if game.deal is None else f"#{game.deal}")
        level = words.level_names().get(game.level)
        if game.daily:
            caption = self.tr("Daily · {level}").format(level=level) if level else self.tr("Daily")
        else:
            caption = level or self.tr("Deal")
        self.deal.caption.setText(caption)
        self.time.setVisible(self._session.store.settings.show_timer)
        self._show_time()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self._paint_icons()

    def _paint_icons(self) -> None:
        for action, name in self._icons.items():
            action.setIcon(themed_icon(name, self, _ICON_SIZE))

    def _show_time(self) -> None:
        clock = self._session.clock
        self.time.value.setText(format_duration(clock.milliseconds / 1000))
        if clock.is_running and not self.time.isHidden():
            self._tick.start(1005 - clock.milliseconds % 1000)
        else:
            self._tick.stop()
        self._fit()

    def _fit(self) -> None:
        commands = self._commands
        readouts = [r for r in (self.time, self.moves, self.deal) if not r.isHidden()]
        widths = (max(r.caption.sizeHint().width(), r.value.sizeHint().width()) for r in readouts)
        room = self.width() - 14 - sum(width + 11 for width in widths)
        if self._fitted_for == (room, commands.choose_game.iconText()):
            return
        self._fitted_for = room, commands.choose_game.iconText()

        def too_wide() -> bool:
            shown = (button for button in self.buttons.values() if not button.isHidden())
            return sum(button.sizeHint().width() + 1 for button in shown) > room

        chooser, *others = self.buttons.values()
        for button in self.buttons.values():
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
            button.show()
        for group in (others, [chooser]):
            for button in group if too_wide() else []:
                button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)
        for action in (commands.pause, commands.restart, commands.redo, commands.new):
            self.buttons[action].setVisible(not too_wide())


def _button(action: QAction) -> QToolButton:
    button = tool_button()
    button.setDefaultAction(action)
    button.setIconSize(QSize(_ICON_SIZE, _ICON_SIZE))
    button.setMinimumHeight(34)
    return button

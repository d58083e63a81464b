"""The toolbar. Its arrangement follows its width and its type alone, so nothing on it shifts."""

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QToolBar, QToolButton, QWidget

from baker.engine.rules import DEFAULT_GAME
from baker.play.view_state import CommandId, DealDetails, ViewState
from baker.storage.record.statistics import format_duration
from baker.ui import words
from baker.ui.art.icons import icon
from baker.ui.theme.current import px, theme
from baker.ui.theme.values import FIGURE, GAP, ICON_SIZE, LEAD, SMALL, SMALL_ICON_SIZE, WIDE_GAP
from baker.ui.widgets.basics import named, sized, styled, tool_button
from baker.ui.widgets.figures import Readout
from baker.ui.window.commands.command import Command
from baker.ui.window.commands.registry import Commands
from baker.ui.words import tr

_WITH_LABEL = Qt.ToolButtonStyle.ToolButtonTextBesideIcon
_ICON_ONLY = Qt.ToolButtonStyle.ToolButtonIconOnly
_TEXT_ONLY = Qt.ToolButtonStyle.ToolButtonTextOnly
_BUTTON, _ARROW = 38, 24  # the least width of something to tap, and of the arrow beside it
_LEAST_TYPE = 11  # pixels, for a name that fits in no larger type

_Row = list[list[QWidget]]  # groups, which share the spare width between them


class Toolbar(QToolBar):
    def __init__(self, commands: Commands, state: ViewState) -> None:
        super().__init__(movable=False)
        self.setWindowTitle(tr("Toolbar"))
        self._commands, self._state = commands, state
        # One widget of our own, so that Qt never folds anything away behind an arrow.
        self._strip = QWidget()
        self._strip.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.buttons = {each: self._button(each) for each in commands.all if each.icon_name}
        self.game = self.buttons[commands.choose_game]
        self.time, self.moves = Readout(tr("Time")), Readout(tr("Moves"))
        self.time.setParent(self._strip)
        self.moves.setParent(self._strip)
        self.deal = sized(styled(tool_button(self._strip), "tight"), SMALL)
        self.deal.setToolTip(tr("Choose how hard your next deal is"))
        self.deal.setToolButtonStyle(_WITH_LABEL)
        self.deal.setLayoutDirection(Qt.LayoutDirection.RightToLeft)  # Its arrow comes last.
        self.deal.clicked.connect(lambda: commands.offer_levels(self.deal))
        self.more_help = named(styled(tool_button(self._strip), "tight"), tr("More help"))
        self.more_help.setToolTip(self.more_help.accessibleName())
        self.more_help.clicked.connect(lambda: commands.offer_help(self.buttons[commands.hint]))
        self.addWidget(self._strip)
        self._arranged_for: object = None
        self._named_for: object = None
        self._name_width = self._name_room = 0
        self._deal_room = 0
        self._tick = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._tick.timeout.connect(self._show_time)
        self.restyle()

    def restyle(self) -> None:
        for command in self.buttons:
            command.setIcon(icon(command.icon_name, theme().bar_text, px(ICON_SIZE)))
        self._mark_daily_deal()
        for button in (self.deal, self.more_help):
            button.setIcon(icon("more", theme().bar_text, px(SMALL_ICON_SIZE)))
            button.setIconSize(QSize(1, 1) * px(SMALL_ICON_SIZE))
        self.draw(self._state)

    def draw(self, state: ViewState) -> None:
        before, self._state = self._state, state
        self.moves.value.setText(str(state.move_count or 0))
        if state.deal_details is not None:
            self.deal.setText(self._deal_text(state.deal, state.deal_details))
        self.more_help.setEnabled(CommandId.NUDGE in state.commands)
        if state.is_daily_due != before.is_daily_due:
            self._mark_daily_deal()
        self._arrange()
        self._show_time()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()
        self._show_time()

    def _button(self, command: Command) -> QToolButton:
        button = tool_button(self._strip)
        button.setDefaultAction(command)
        return button

    def _mark_daily_deal(self) -> None:
        """Today's button is gold until one of its deals is won."""
        today = self._commands.today
        if self._state.is_daily_due:
            today.setIcon(icon("daily-due", theme().gold, px(ICON_SIZE)))
            today.explain(tr("Today's deals are waiting"))
        else:
            today.setIcon(icon(today.icon_name, theme().bar_text, px(ICON_SIZE)))
            today.explain(tr("You have won a deal of today's"))

    def _deal_text(self, deal: int | None, details: DealDetails) -> str:
        number = tr("#{deal}", deal=deal) if deal else tr("Custom")
        above = level = words.level_names().get(details.level, "")
        if details.is_daily:
            daily = tr("Daily", "the daily deal")
            both = f"{daily} · {level}"
            fits = self.deal.fontMetrics().horizontalAdvance(both) <= self._widest_deal()
            above = both if level and fits else daily
        return f"{above}\n{number}".strip()

    def _show_time(self) -> None:
        if (clock := self._state.clock) is None:
            return
        seconds = clock.milliseconds / 1000
        self.time.value.setText(format_duration(seconds))
        sized(self.time.value, FIGURE if seconds < 3600 else SMALL, bold=True)
        if clock.is_running and self._state.settings.show_timer:
            self._tick.start(1005 - clock.milliseconds % 1000)
        else:
            self._tick.stop()

    def _arrange(self) -> None:
        if not self.testAttribute(Qt.WidgetAttribute.WA_Resized):
            return
        is_scored = self._state.deal_details is not None
        figures = self._state.settings.show_timer, self._state.move_count is None
        state = self.width(), theme(), is_scored, figures
        if state != self._arranged_for:
            self._arranged_for = state
            self._place(self._rows(is_scored), is_scored)
        name = words.game_name(self._state.position.rules)
        if (state, name) != self._named_for:
            self._named_for = state, name
            self._fit_name(name)
        self.deal.resize(min(self.deal.sizeHint().width(), self._deal_room), self.deal.height())

    def _rows(self, is_scored: bool) -> list[_Row]:
        """The rows that fit: one, which sheds labels as it narrows, or else two."""
        c = self._commands

        def buttons(*commands: Command) -> list[QWidget]:
            return [self.buttons[command] for command in commands]

        sized(self.game, LEAD, bold=True)
        sized(self.time.value, FIGURE, bold=True)
        hint = [*buttons(c.hint), self.more_help]
        play = buttons(c.new, c.restart, c.undo, c.redo)
        figures: list[QWidget] = [self.time, self.moves]
        places = buttons(c.today, c.puzzles, c.study)
        row: _Row = [[self.game, self.deal], play + hint, [*figures, *buttons(c.pause)], places]
        labelled = [c.hint, c.undo, c.new, c.today, c.puzzles, c.study]
        self._name_width = self.game.fontMetrics().horizontalAdvance(words.game_name(DEFAULT_GAME))
        for count in range(len(labelled), -1, -1):
            if self._fits([row], [c.choose_game, *labelled[:count]], px(GAP) * len(row)):
                return [row]
        self._name_width = 0
        play = buttons(c.new, c.undo, c.redo) + hint
        rows: list[_Row] = [[[self.game], [self.deal], places[:2]], [play, figures, places[2:]]]
        if not is_scored:  # The mode's panel needs the room.
            rows = [[[self.game], buttons(c.undo, c.redo, c.hint)]]
        for count in range(len(labelled), -1, -1):
            if self._fits(rows, labelled[:count]):
                break
        self.game.setToolButtonStyle(_TEXT_ONLY)
        return rows

    def _fits(self, rows: list[_Row], labelled: list[Command], gaps: int = 0) -> bool:
        for command, button in self.buttons.items():
            button.setToolButtonStyle(_WITH_LABEL if command in labelled else _ICON_ONLY)
            button.setIconSize(QSize(1, 1) * self._grown(ICON_SIZE))
        return all(self._spare(row) >= gaps for row in rows)

    def _grown(self, length: int) -> int:
        """The length enlarged with the type, unless the window is too narrow for that."""
        return px(length) if self.width() >= px(520) else length

    def _spare(self, row: _Row) -> int:
        widths = (self._width_of(widget) for group in row for widget in group)
        return self.width() - sum(widths) - GAP * (len(row) + 1)

    def _width_of(self, widget: QWidget) -> int:
        """The width that holds whatever the widget may come to show."""
        if widget is self.game:  # A longer name takes two lines.
            return self._name_width + px(ICON_SIZE + 3 * WIDE_GAP)
        if widget is self.deal:
            return self._widest_deal() + px(SMALL_ICON_SIZE + WIDE_GAP + 4)
        if isinstance(widget, Readout):
            return widget.width_for("00:00" if widget is self.time else "000")
        if widget is self.more_help:
            return self._grown(_ARROW)
        if isinstance(widget, QToolButton) and widget.toolButtonStyle() == _ICON_ONLY:
            return self._grown(_BUTTON)
        return widget.sizeHint().width()

    def _widest_deal(self) -> int:
        texts = (tr("#{deal}", deal=8_888_888_888), *words.level_names().values())
        return max(map(self.deal.fontMetrics().horizontalAdvance, texts))

    def _place(self, rows: list[_Row], is_scored: bool) -> None:
        height, placed = max(self.moves.sizeHint().height(), px(_BUTTON)), set()
        for index, row in enumerate(rows):
            spare, x = self._spare(row), float(GAP)
            # The game's name takes what a second row leaves, or gives up what is lacking.
            for_name = spare if row[0] == [self.game] else 0
            for group in row:
                for widget in group:
                    width = self._width_of(widget) + (for_name if widget is self.game else 0)
                    widget.setGeometry(round(x), index * height + 2, width, height)
                    x += width
                placed.update(group)
                x += GAP + (spare - for_name) / (len(row) - 1)
        if not is_scored:
            placed -= {self.deal, self.time}
        elif not self._state.settings.show_timer:
            placed -= {self.time}
        if self._state.move_count is None:
            placed -= {self.moves}
        for widget in (*self.buttons.values(), self.time, self.moves, self.deal, self.more_help):
            widget.setVisible(widget in placed)
        self._name_room, self._deal_room = self.game.width(), self.deal.width()
        self._strip.setFixedHeight(len(rows) * height + GAP)

    def _fit_name(self, name: str) -> None:
        """Set the game's name in one line or else two, in the largest type that fits."""
        body, button = theme().type_size, self.game
        shapes = [(name, round(body * LEAD)), (name, body)]
        shapes += [(_in_two_lines(name), size) for size in range(body, _LEAST_TYPE - 1, -1)]
        for text, size in shapes:
            sized(button, size / body, bold=True)
            self._commands.choose_game.setIconText(text)
            if (
                button.sizeHint().width() <= self._name_room
                and button.sizeHint().height() <= button.height() + GAP
            ):
                break
        button.resize(min(button.sizeHint().width(), self._name_room), button.height())


def _in_two_lines(name: str) -> str:
    """The name, broken at the space that is nearest to its middle."""
    spaces = [at for at, character in enumerate(name) if character == " "]
    at = min(spaces, key=lambda at: abs(2 * at - len(name)), default=None)
    return name if at is None else f"{name[:at]}\n{name[at + 1 :]}"

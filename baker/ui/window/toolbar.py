"""The toolbar. Its arrangement follows its width and its type alone, so nothing on it shifts."""

from itertools import chain

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QToolBar, QToolButton, QWidget

from baker.engine.rules import DEFAULT_GAME
from baker.play.view_state import CommandId, DealDetails, ViewState
from baker.storage.record.statistics import format_duration
from baker.ui import words
from baker.ui.art.icons import icon
from baker.ui.theme.current import TYPE_SCALE, px, theme
from baker.ui.theme.values import FIGURE, GAP, ICON_SIZE, LEAD, SMALL, SMALL_ICON_SIZE, WIDE_GAP
from baker.ui.widgets.basics import named, sized, stack, styled, tool_button
from baker.ui.widgets.figures import Readout
from baker.ui.window.commands.command import Command
from baker.ui.window.commands.registry import Commands
from baker.ui.window.move_counter import MoveCounter
from baker.ui.words import tr

_WITH_LABEL = Qt.ToolButtonStyle.ToolButtonTextBesideIcon
_ICON_ONLY = Qt.ToolButtonStyle.ToolButtonIconOnly
_TEXT_ONLY = Qt.ToolButtonStyle.ToolButtonTextOnly
_BUTTON, _ARROW = 38, 24  # the least width of something to tap, and of the arrow beside it
_NO_NAME = ICON_SIZE + 3 * WIDE_GAP  # the width of the game's button without the name
_ROOMY = 520  # the width from which buttons grow with the type, and any deal's number fits
_LEAST_TYPE = 11  # pixels, for a name that fits in no larger type

_Row = list[list[QWidget]]  # groups, which share the spare width between them


class Toolbar(QToolBar):
    def __init__(self, commands: Commands, state: ViewState) -> None:
        super().__init__(movable=False)
        self.setWindowTitle(tr("Toolbar"))
        self._commands, self._state = commands, state
        # One widget of our own, so that Qt never folds anything away behind an arrow.
        self._strip, self._column = QWidget(), stack(gap=0)
        self._strip.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._strip.setLayout(self._column)
        self._column.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self._column.setContentsMargins(GAP, 2, GAP, GAP - 2)
        self.buttons = {each: self._button(each) for each in commands.all if each.icon_name}
        self.game = self.buttons[commands.choose_game]
        self.time, self.moves = Readout(tr("Time")), MoveCounter()
        self.deal = sized(styled(tool_button(self._strip), "tight"), SMALL)
        self.deal.setToolTip(tr("Take the tour, or choose how hard your next deal is"))
        self.deal.setToolButtonStyle(_WITH_LABEL)
        self.deal.setLayoutDirection(Qt.LayoutDirection.RightToLeft)  # Its arrow comes last.
        self.deal.clicked.connect(lambda: commands.offer_levels(self.deal))
        self.more_help = named(styled(tool_button(self._strip), "tight"), tr("More help"))
        self.more_help.setToolTip(self.more_help.accessibleName())
        self.more_help.clicked.connect(lambda: commands.offer_help(self.buttons[commands.hint]))
        self._slots = {w: self._slot_for(w) for w in (self.game, self.deal, self.time, self.moves)}
        self.addWidget(self._strip)
        self._arranged_for: object = None
        self._named_for: object = None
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
        self.moves.show_count(state.move_count or 0, state.target)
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

    def _slot_for(self, widget: QWidget) -> QWidget:
        """A holder that keeps its width while the widget changes its text, or is hidden."""
        slot = QWidget(self._strip)
        slot.setLayout(row := stack(widget, gap=0, across=True))
        if isinstance(widget, QToolButton):
            widget.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
            row.addStretch()
        return slot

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
        """Two lines. The window's title has a number that is left out or cut short here."""
        above = level = words.level_names().get(details.level, "")
        if details.is_daily:
            return f"{_daily()}\n{level}".strip()
        if details.tour_place is not None:
            above = words.tour_place(details.tour_place)
        number = tr("#{deal}", deal=deal) if deal else tr("Custom")
        cut_short = Qt.TextElideMode.ElideRight, self._widest_deal() + 1
        return f"{above}\n{self.deal.fontMetrics().elidedText(number, *cut_short)}".strip()

    def _show_time(self) -> None:
        if (clock := self._state.clock) is None:
            return
        seconds = clock.milliseconds / 1000
        self.time.value.setText(format_duration(seconds))
        scale = FIGURE if seconds < 3600 else SMALL
        if scale != self.time.value.property(TYPE_SCALE):
            sized(self.time.value, scale, bold=True)
        if clock.is_running and self._state.settings.show_timer:
            self._tick.start(1005 - clock.milliseconds % 1000)
        else:
            self._tick.stop()

    def _arrange(self) -> None:
        if not self.testAttribute(Qt.WidgetAttribute.WA_Resized):
            return
        state, is_scored = self._state, self._state.deal_details is not None
        self.deal.setVisible(is_scored)
        self.time.setVisible(is_scored and state.settings.show_timer)
        self.moves.setVisible(state.move_count is not None)
        key = self.width(), theme(), is_scored, state.settings.show_target
        name = words.game_name(state.position.rules)
        if key != self._arranged_for:
            self._arranged_for = key
            self._size_slots()
            self._fill(self._rows(is_scored))
        if (named_for := (key, name, state.deal, state.deal_details)) != self._named_for:
            self._named_for = named_for
            self._fit_name(name)
            if state.deal_details is not None:
                self.deal.setText(self._deal_text(state.deal, state.deal_details))

    def _size_slots(self) -> None:
        """Make each wide enough for whatever it may come to show. A long name takes two lines."""
        game, deal, time, moves = self._slots.values()
        sized(self.time.value, FIGURE, bold=True)
        metrics = sized(self.game, LEAD, bold=True).fontMetrics()
        game.setFixedWidth(metrics.horizontalAdvance(words.game_name(DEFAULT_GAME)) + px(_NO_NAME))
        deal.setFixedWidth(self._widest_deal() + px(SMALL_ICON_SIZE + WIDE_GAP + 4))
        time.setFixedWidth(self.time.width_for("00:00"))
        moves.setFixedWidth(self.moves.width_needed(has_target=self._state.settings.show_target))
        self.more_help.setFixedWidth(self._grown(_ARROW))

    def _rows(self, is_scored: bool) -> list[_Row]:
        """The rows that fit: one, which sheds labels as it narrows, or else two."""
        c, (game, deal, time, moves) = self._commands, self._slots.values()

        def buttons(*commands: Command) -> list[QWidget]:
            return [self.buttons[command] for command in commands]

        hint, places = [*buttons(c.hint), self.more_help], buttons(c.today, c.puzzles, c.study)
        play, figures = buttons(c.new, c.restart, c.undo, c.redo) + hint, [time, moves]
        rows: list[_Row] = [[[game, deal], play, figures + buttons(c.pause), places]]
        if self._label_to_fit(rows, slack=px(GAP) * len(rows[0])):
            self.game.setToolButtonStyle(_WITH_LABEL)
            return rows
        play = buttons(c.new, c.undo, c.redo) + hint
        rows = [[[game], [deal], places], [play, figures]]
        if not is_scored:  # The mode's panel needs the room.
            rows = [[[game], buttons(c.undo, c.redo, c.hint)]]
        game.setFixedWidth(px(_NO_NAME))
        self._label_to_fit(rows)
        self.game.setToolButtonStyle(_TEXT_ONLY)
        # The name takes what its row leaves, or gives up what is lacking.
        game.setFixedWidth(max(game.width() + self._spare(rows[0]), 0))
        return rows

    def _label_to_fit(self, rows: list[_Row], slack: int = 0) -> bool:
        """Label the buttons, and drop labels until `slack` is spare. False if it never is."""
        c = self._commands
        labelled = [
            self.buttons[each] for each in (c.hint, c.undo, c.new, c.today, c.puzzles, c.study)
        ]
        for button in self.buttons.values():
            button.setIconSize(QSize(1, 1) * self._grown(ICON_SIZE))
            if button is not self.game:
                self._label(button, has_label=button in labelled)
        while not (fits := min(map(self._spare, rows)) >= slack) and labelled:
            self._label(labelled.pop(), has_label=False)
        return fits

    def _label(self, button: QToolButton, *, has_label: bool) -> None:
        button.setToolButtonStyle(_WITH_LABEL if has_label else _ICON_ONLY)
        button.setFixedWidth(button.sizeHint().width() if has_label else self._grown(_BUTTON))

    def _spare(self, row: _Row) -> int:
        return self.width() - sum(each.width() for each in chain(*row)) - GAP * (len(row) + 1)

    def _fill(self, rows: list[_Row]) -> None:
        """Hand the rows to the layouts, and hide whatever is in none of them."""
        while self._column.count():
            self._column.takeAt(0)
        for first, *others in rows:
            self._column.addLayout(line := stack(*first, gap=0, across=True))
            for group in others:
                line.addStretch()
                line.addLayout(stack(*group, gap=0, across=True))
        height = max(self.moves.sizeHint().height(), px(_BUTTON))
        placed = [self.game, *(widget for row in rows for widget in chain(*row))]
        for widget in (*self.buttons.values(), self.more_help, *self._slots.values()):
            widget.setFixedHeight(height)
            widget.setVisible(widget in placed)
        self._strip.setFixedHeight(len(rows) * height + GAP)

    def _grown(self, length: int) -> int:
        """The length enlarged with the type, unless the window is too narrow for that."""
        return px(length) if self.width() >= px(_ROOMY) else length

    def _widest_deal(self) -> int:
        widest = 8_888_888_888 if self.width() >= px(_ROOMY) else 8_888_888
        texts = [tr("#{deal}", deal=widest), tr("Custom"), _daily(), words.tour_place(88)]
        texts += words.level_names().values()
        return max(map(self.deal.fontMetrics().horizontalAdvance, texts))

    def _fit_name(self, name: str) -> None:
        """Set the game's name in one line or else two, in the largest type that fits."""
        body, button, slot = theme().type_size, self.game, self._slots[self.game]
        shapes = [(name, round(body * LEAD)), (name, body)]
        shapes += [(_in_two_lines(name), size) for size in range(body, _LEAST_TYPE - 1, -1)]
        for text, size in shapes:
            sized(button, size / body, bold=True)
            self._commands.choose_game.setIconText(text)
            needed = button.sizeHint()
            if needed.width() <= slot.width() and needed.height() <= slot.height() + GAP:
                break


def _daily() -> str:
    return tr("Daily", "the daily deal")


def _in_two_lines(name: str) -> str:
    """The name, broken at the space that is nearest to its middle."""
    spaces = [at for at, character in enumerate(name) if character == " "]
    at = min(spaces, key=lambda at: abs(2 * at - len(name)), default=None)
    return name if at is None else f"{name[:at]}\n{name[at + 1 :]}"

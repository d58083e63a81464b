"""The toolbar. Its arrangement follows its width and its type alone, so nothing on it shifts.

While a page is open, the way back to the game takes the place of the game's own buttons.
"""

from itertools import chain

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QToolBar, QToolButton, QWidget

from baker.play.view_state import CommandId, ViewState
from baker.storage.record.statistics import format_duration
from baker.ui.art.icons import icon
from baker.ui.pages.page import Page
from baker.ui.theme.current import TYPE_SCALE, px, theme
from baker.ui.theme.values import FIGURE, GAP, ICON_SIZE, SMALL, SMALL_ICON_SIZE
from baker.ui.widgets.basics import named, sized, stack, styled, tool_button
from baker.ui.widgets.figures import Readout
from baker.ui.window.commands.command import Command
from baker.ui.window.commands.registry import Commands
from baker.ui.window.game_button import GameButton
from baker.ui.window.move_counter import MoveCounter
from baker.ui.words import tr

_WITH_LABEL = Qt.ToolButtonStyle.ToolButtonTextBesideIcon
_ICON_ONLY = Qt.ToolButtonStyle.ToolButtonIconOnly
_BUTTON, _ARROW = 38, 24  # the least width of something to tap, and of the arrow beside it
_GAME = 200  # the width of the game's button
_ROOMY = 520  # the width from which buttons grow with the type
_APART = 3  # between the buttons of a group

_Row = list[list[QWidget]]  # groups, which share the spare width between them


class Toolbar(QToolBar):
    def __init__(self, commands: Commands, state: ViewState) -> None:
        super().__init__(movable=False)
        self.setWindowTitle(tr("Toolbar"))
        self._commands, self._state = commands, state
        self._page: Page | None = None
        # One widget of our own, so that Qt never folds anything away behind an arrow.
        self._strip, self._column = QWidget(), stack(gap=0)
        self._strip.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._strip.setLayout(self._column)
        self._column.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self._column.setContentsMargins(GAP, 2, GAP, GAP - 2)
        self._column.setSpacing(_APART)
        self.buttons = {each: self._button(each) for each in commands.all if each.icon_name}
        self.game = GameButton(self._strip)
        self.game.clicked.connect(lambda: commands.offer_games(self.game))
        self.time, self.moves = Readout(tr("Time")), MoveCounter()
        self.more_help = named(styled(tool_button(self._strip), "tight"), tr("More help"))
        self.more_help.setToolTip(self.more_help.accessibleName())
        self.more_help.clicked.connect(lambda: commands.offer_help(self.buttons[commands.hint]))
        self._slots = [self._slot_for(self.time), self._slot_for(self.moves)]
        self.addWidget(self._strip)
        self._arranged_for: object = None
        self._tick = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._tick.timeout.connect(self._show_time)
        self.restyle()

    def restyle(self) -> None:
        for command in self.buttons:
            command.setIcon(icon(command.icon_name, theme().bar_text, px(ICON_SIZE)))
        self._mark_daily_deal()
        self.more_help.setIcon(icon("more", theme().bar_text, px(SMALL_ICON_SIZE)))
        self.more_help.setIconSize(QSize(1, 1) * px(SMALL_ICON_SIZE))
        self.draw(self._state)

    def draw(self, state: ViewState) -> None:
        before, self._state = self._state, state
        self.moves.show_count(state.move_count or 0, state.target)
        self.more_help.setEnabled(not state.commands.isdisjoint({CommandId.NUDGE, CommandId.STUDY}))
        if state.is_daily_due != before.is_daily_due:
            self._mark_daily_deal()
        self._arrange()
        self._show_time()

    def show_page(self, page: Page | None) -> None:
        self._page = page
        for tab, command in self._commands.tabs.items():
            is_open = page is not None and page.TAB is tab
            styled(self.buttons[command], "open-tab" if is_open else "")
        self._arrange()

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
        slot.setLayout(stack(widget, gap=0, across=True))
        return slot

    def _mark_daily_deal(self) -> None:
        """Play's icon is gold, with a dot, until one of today's deals is won."""
        play = self._commands.today
        if self._state.is_daily_due:
            play.setIcon(icon("play-due", theme().gold, px(ICON_SIZE)))
            play.explain(tr("Today's round is waiting. The tours and the games are here too"))
        else:
            play.setIcon(icon(play.icon_name, theme().bar_text, px(ICON_SIZE)))
            play.explain(tr("Today's round, the tours and the games"))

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
        state = self._state
        self.time.setVisible(state.clock is not None and state.settings.show_timer)
        self.moves.setVisible(state.move_count is not None)
        key = self.width(), theme(), state.settings.show_target, self._page
        if key != self._arranged_for:
            self._arranged_for = key
            self._size_parts()
            self._fill(self._rows())
        self.game.draw(state)

    def _size_parts(self) -> None:
        """Make each wide enough for whatever it may come to show."""
        time, moves = self._slots
        sized(self.time.value, FIGURE, bold=True)
        time.setFixedWidth(self.time.width_for("00:00"))
        moves.setFixedWidth(self.moves.width_needed(has_target=self._state.settings.show_target))
        self.more_help.setFixedWidth(self._grown(_ARROW))
        self.game.setFixedWidth(px(_GAME))
        for button in self.buttons.values():
            button.setIconSize(QSize(1, 1) * self._grown(ICON_SIZE))
            self._label([button], has_label=False)

    def _rows(self) -> list[_Row]:
        """One row if the game's buttons fit in it, and otherwise two. A page has as many."""
        c = self._commands

        def buttons(*commands: Command) -> list[QWidget]:
            return [self.buttons[command] for command in commands]

        steps, hint = buttons(c.undo, c.redo), [*buttons(c.hint), self.more_help]
        tabs, back = buttons(*c.tabs.values()), buttons(c.back)
        pages, figures = tabs + buttons(c.settings), self._slots
        deals, clock = buttons(c.new, c.restart), figures + buttons(c.pause)
        rows: list[_Row] = [[[self.game], deals, steps + hint, clock, pages]]
        is_one_row = self._spare(rows[0]) >= px(GAP) * len(rows[0])
        if not is_one_row:
            rows = [[[self.game], pages], [deals, steps + hint, clock]]
            for fewer in (buttons(c.new) + steps, steps, buttons(c.undo)):
                if self._spare(rows[1]) < -2 * GAP:  # The gaps between groups can go.
                    rows[1] = [fewer + hint, figures]
            self.game.setFixedWidth(min(px(_GAME), px(_GAME) + self._spare(rows[0])))
        wanted = [buttons(c.restart), buttons(c.hint), tabs, buttons(c.undo), buttons(c.new)]
        if self._page is not None:
            self._label(back, has_label=True)
            rows = [[back, figures, pages]]
            if not is_one_row:
                has_room = self._spare([back, figures]) >= 0
                rows = [[tabs, buttons(c.settings)], [back, figures if has_room else []]]
            wanted = [tabs, *([tab] for tab in tabs if tab.property("role"))]
        for group in wanted:
            self._label_if_it_fits(group, rows)
        return rows

    def _label_if_it_fits(self, group: list[QWidget], rows: list[_Row]) -> None:
        row = next((row for row in rows if group[0] in chain(*row)), None)
        if row is not None and group[0].width() == self._grown(_BUTTON):
            self._label(group, has_label=True)
            if self._spare(row) < 0:
                self._label(group, has_label=False)

    def _label(self, buttons: list[QWidget], *, has_label: bool) -> None:
        for button in buttons:
            assert isinstance(button, QToolButton)
            styled(button, "yes" if has_label else "", "labelled")
            button.setToolButtonStyle(_WITH_LABEL if has_label else _ICON_ONLY)
            button.setFixedWidth(button.sizeHint().width() if has_label else self._grown(_BUTTON))

    def _spare(self, row: _Row) -> int:
        widths = (each.width() + _APART for each in chain(*row))
        return self.width() - sum(widths) - GAP * (len(row) + 1)

    def _fill(self, rows: list[_Row]) -> None:
        """Hand the rows to the layouts, and hide whatever is in none of them."""
        while self._column.count():
            self._column.takeAt(0)
        for row in rows:
            self._column.addLayout(line := stack(gap=0, across=True))
            for group in row:
                if group is not row[0]:
                    line.addStretch()
                line.addLayout(together := stack(*group, across=True))
                together.setSpacing(_APART)
        height = max(self.moves.sizeHint().height(), px(_BUTTON))
        placed = [widget for row in rows for widget in chain(*row)]
        for widget in (self.game, *self.buttons.values(), self.more_help, *self._slots):
            widget.setFixedHeight(height)
            widget.setVisible(widget in placed)
        self._strip.setFixedHeight(len(rows) * (height + _APART) + GAP - _APART)

    def _grown(self, length: int) -> int:
        """The length enlarged with the type, unless the window is too narrow for that."""
        return px(length) if self.width() >= px(_ROOMY) else length

"""The sheet around the table: the game, the order of entry, what is wrong, and the next step."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QGuiApplication, QIcon, QKeyEvent, QKeySequence, QPaintEvent, QShortcut
from PySide6.QtWidgets import QBoxLayout, QPushButton, QWidget

from baker.engine import GAMES
from baker.engine.rules import rules_from_key, rules_key
from baker.engine.text import Text
from baker.play.setup.order import Order
from baker.play.setup.steps import next_steps
from baker.play.setup.workbench import Workbench
from baker.ui import words
from baker.ui.art.icons import icon
from baker.ui.dialogs.chooser.house_rules import HouseRulesDialog
from baker.ui.dialogs.setup.cloth import Cloth
from baker.ui.table.cursor import ENTER_KEYS
from baker.ui.theme.current import px, theme
from baker.ui.theme.values import BODY, GAP, ICON_SIZE, LEAD, SMALL, WIDE_GAP
from baker.ui.widgets.announcing import announce
from baker.ui.widgets.basics import Choice, button_for, named, sized, stack, styled
from baker.ui.widgets.controls import DropDown, smooth_painter
from baker.ui.widgets.sentences import SentenceLabel
from baker.ui.widgets.sheet import Sheet, present
from baker.ui.words import tr

_BUTTON_WIDTH = 160
_ONE_ROW_FROM = 900  # the width at which the heading has the choices beside it


class _IconButton(QPushButton):
    """It paints its own icon, since `present` takes away those of a dialog's buttons."""

    def __init__(self, sign: str, name: str) -> None:
        super().__init__(autoDefault=True)
        self._icon = icon(sign, theme().text, px(ICON_SIZE))
        self.setToolTip(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        styled(named(self, name), "flat").setFixedSize(px(36), px(34))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.isEnabled():
            super().paintEvent(event)
        square = QRect(0, 0, px(ICON_SIZE), px(ICON_SIZE))
        square.moveCenter(self.rect().center())
        mode = QIcon.Mode.Normal if self.isEnabled() else QIcon.Mode.Disabled
        with smooth_painter(self) as painter:
            self._icon.paint(painter, square, mode=mode)


class SetUpDialog(Sheet):
    def __init__(self, bench: Workbench, parent: QWidget) -> None:
        super().__init__(parent, tr("Set Up a Position"), 1400)
        self._bench, self._editor = bench, bench.editor
        self.cloth, self.report = Cloth(self._editor), SentenceLabel()
        self.game = named(DropDown(), tr("Game"))
        self.order = named(DropDown(), tr("How the cards are entered"))
        self.order.addItem(tr("Game under way"), Order.UNDER_WAY.value)
        self.order.addItem(tr("Deal, by columns"), Order.DEAL_BY_COLUMNS.value)
        self.order.addItem(tr("Deal, by rows"), Order.DEAL_BY_ROWS.value)
        for box in (self.game, self.order):
            box.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # After a click, typing still places cards.
        self._undo = self._tool("undo", tr("Undo"), bench.undo, "Ctrl+Z")
        self._redo = self._tool("redo", tr("Redo"), self._editor.redo, "Ctrl+Y", "Ctrl+Shift+Z")
        self._clear = self._tool("clear", tr("Clear the table"), self._editor.clear)
        self._close = self._tool("close", tr("Close"), self.reject)
        self.other = button_for(
            Choice(tr("Other Position"), lambda: self._do(bench.take_other), is_plain=True)
        )
        self._buttons = [button_for(Choice("", partial(self._choose, index))) for index in (0, 1)]
        self._answers = stack(*self._buttons, across=True)
        self._lead = self._buttons[0]
        self._arrange()
        self.game.activated.connect(self._choose_game)
        self.order.activated.connect(self._choose_order)
        self.cloth.changed.connect(self._refresh)
        self.cloth.ended.connect(self._end_pile)
        self._seen = self._editor.draft, self._editor.spot, bench.report()
        self._refresh()
        self.setAccessibleDescription(self.report.accessibleName())
        self.cloth.marker.setFocus()

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), self.tallest)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Cards can be typed wherever the focus is."""
        key, editor, text = event.key(), self._editor, event.text()
        if text and text.isprintable() and key <= Qt.Key.Key_Z and chr(key).isalnum():
            text = chr(key)  # On a non-Latin layout, only the key is the Latin letter or digit.
        is_plain = not event.modifiers() & (
            Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
        )
        if self.cloth.let_go():
            return
        if key == Qt.Key.Key_Backspace or (key == Qt.Key.Key_Escape and editor.typed_rank):
            self._do(editor.rub_out)
        elif key == Qt.Key.Key_Delete:
            self._do(editor.delete)
        elif text and text.isprintable() and is_plain:
            self.cloth.marker.setFocus()
            self._do(partial(editor.type_key, text))
        elif event.matches(QKeySequence.StandardKey.Paste):
            self._do(partial(self._bench.paste, QGuiApplication.clipboard().text()))
        elif key not in ENTER_KEYS:  # Enter presses only a button that has the focus.
            super().keyPressEvent(event)

    def _tool(self, sign: str, name: str, action: Callable[[], None], *keys: str) -> QPushButton:
        button = _IconButton(sign, name)
        button.clicked.connect(lambda: self._do(action))
        for key in keys:
            QShortcut(QKeySequence(key), self).activated.connect(lambda: self._do(action))
        return button

    def _arrange(self) -> None:
        tools = stack(self._undo, self._redo, self._clear, self._close, gap=0, across=True)
        choices = stack(self.game, self.order, across=True)
        self.heading_row.setDirection(QBoxLayout.Direction.LeftToRight)
        if self.inner_width >= px(_ONE_ROW_FROM):
            self.heading_row.addLayout(choices)
            self.heading_row.addSpacing(px(WIDE_GAP))
        else:
            for box in (self.game, self.order):
                choices.setStretchFactor(box, 1)
                sized(box, SMALL if self.is_narrow else BODY)
            self.column.addLayout(choices)
        self.heading_row.addLayout(tools)
        self.column.addWidget(self.cloth, 1)
        # The report keeps its height, so that the cards do not shift under the pointer.
        sized(self.report, SMALL if self.is_narrow else BODY)
        lines = 3 if self.is_narrow else 2
        self.report.setMinimumHeight(self.report.fontMetrics().lineSpacing() * lines + GAP)
        foot = stack(across=not self.is_narrow, gap=GAP if self.is_narrow else WIDE_GAP)
        foot.addWidget(self.report, 1)
        foot.addWidget(self.other)
        foot.addLayout(self._answers)
        self.column.addLayout(foot)
        side = self.column.contentsMargins().left()
        self.column.setContentsMargins(side, px(WIDE_GAP), side, px(WIDE_GAP))
        self.column.setSpacing(px(GAP if self.is_narrow else WIDE_GAP))
        if self.is_narrow:
            sized(self.heading, LEAD, bold=True)

    def _do(self, action: Callable[[], object]) -> None:
        self.cloth.let_go()
        action()
        self._refresh()

    def _refresh(self) -> None:
        bench, editor = self._bench, self._editor
        bench.keep()
        self.cloth.refresh()
        self._list_games()
        self.order.setCurrentIndex(self.order.findData(editor.order.value))
        self.other.setVisible(bench.has_other_draft)
        self._offer()
        for tool, is_enabled in (
            (self._undo, bench.can_undo),
            (self._redo, editor.can_redo),
            (self._clear, not editor.draft.is_blank),
        ):
            if tool.hasFocus() and not is_enabled:
                self.cloth.marker.setFocus()
            tool.setEnabled(is_enabled)
        report = bench.report()
        self.report.say(_joined(report))
        self._speak(report)

    def _speak(self, report: list[Text]) -> None:
        """Tell a screen reader the card just placed, where the next one goes, and any news."""
        editor, (draft, spot, told) = self._editor, self._seen
        self._seen = editor.draft, editor.spot, report
        parts, placed = [], list(editor.draft.counts - draft.counts)
        if len(placed) == 1 and editor.spot.pile != spot.pile:
            parts.append(words.card_name(placed[0]))
        if (draft, spot) != (editor.draft, editor.spot):
            parts.append(self.cloth.marker.accessibleName())
        if editor.refusal or [text.template for text in told] != [text.template for text in report]:
            parts.append(self.report.accessibleName())
        announce(self, ". ".join(parts))

    def _list_games(self) -> None:
        rules = self._editor.draft.rules
        if not self.game.count():
            for game in GAMES.values():
                self.game.addItem(words.game_name(game), rules_key(game))
            self.game.addItem(tr("House Rules…"))
        if self.game.findData(rules_key(rules)) < 0:
            self.game.insertItem(self.game.count() - 1, words.game_name(rules), rules_key(rules))
        self.game.setCurrentIndex(self.game.findData(rules_key(rules)))

    def _offer(self) -> None:
        roles = ("compact", "compact-primary") if self.is_narrow else ("", "primary")
        for button, step in zip(self._buttons, next_steps(self._bench), strict=True):
            styled(button, roles[step.leads]).setText(words.shown(step.label))
            named(button, words.bare_label(words.spoken(step.label))).setEnabled(step.is_enabled)
            if step.leads:
                self._lead = button
            if not self.is_narrow:  # It only grows, so that it stays under the pointer.
                widths = button.minimumWidth(), button.sizeHint().width(), px(_BUTTON_WIDTH)
                button.setMinimumWidth(max(widths))
        needed = sum(button.sizeHint().width() + px(GAP) for button in self._buttons)
        if needed > self.inner_width:
            self._answers.setDirection(QBoxLayout.Direction.TopToBottom)

    def _choose(self, index: int) -> None:
        editor, action = self._editor, next_steps(self._bench)[index].action
        if editor.position is not None:
            self.accept()
            action()
            return
        self._do(action)
        if editor.position is not None:
            self._lead.setFocus()
        elif not editor.is_on_doubled_card:
            self.cloth.marker.setFocus()

    def _end_pile(self) -> None:
        """Enter never opens Study by itself, since it also ends each column that is typed."""
        editor = self._editor
        if editor.position is not None or editor.is_on_doubled_card:
            self._lead.setFocus()
            return
        was_last = not editor.next_pile()
        self._refresh()
        if was_last and not editor.draft.is_blank and not editor.draft.stranded:
            self._lead.setFocus()

    def _choose_order(self) -> None:
        self._editor.order = Order(self.order.currentData())
        self._refresh()

    def _choose_game(self) -> None:
        if (rules := rules_from_key(self.game.currentData() or "")) is not None:
            self._do(partial(self._editor.choose_game, rules))
            return
        self._list_games()
        sheet = HouseRulesDialog(self._editor.draft.rules, self, tr("OK"))
        sheet.accepted.connect(lambda: self._do(partial(self._editor.choose_game, sheet.rules)))
        present(sheet)


def _joined(sentences: list[Text]) -> Text:
    first, *rest = sentences
    return Text("{first} {rest}", first=first, rest=_joined(rest)) if rest else first

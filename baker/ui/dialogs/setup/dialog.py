"""The Set Up dialog. It draws each `SetupViewState`, and passes input to the controller."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QBoxLayout, QPushButton, QWidget

from baker.engine.rules import rules_from_key, rules_key
from baker.engine.text import Text
from baker.play.setup.controller import SetupController
from baker.play.setup.editor import DraftEditor
from baker.play.setup.order import EntryOrder
from baker.play.setup.view_state import SetupViewState
from baker.ui import words
from baker.ui.art.icons import icon
from baker.ui.dialogs.chooser.house_rules import HouseRulesDialog
from baker.ui.dialogs.setup.board import SetupBoard
from baker.ui.theme.current import px, theme
from baker.ui.theme.values import BODY, GAP, ICON_SIZE, LEAD, SMALL, WIDE_GAP
from baker.ui.widgets.announcing import announce
from baker.ui.widgets.basics import ButtonSpec, button_for, named, sized, stack, styled
from baker.ui.widgets.controls import DropDown
from baker.ui.widgets.dialog import BaseDialog, game_box, present
from baker.ui.widgets.keys import ENTER_KEYS
from baker.ui.widgets.sentences import SentenceLabel
from baker.ui.words import tr

_BUTTON_WIDTH = 160
_ONE_ROW_FROM = 900  # the width at which the heading has the choices beside it


class SetupDialog(BaseDialog):
    def __init__(self, controller: SetupController, parent: QWidget) -> None:
        super().__init__(parent, tr("Set Up a Position"), 1400)
        self._controller, self._state = controller, controller.view_state()
        self.board, self.report = SetupBoard(self._state, controller), SentenceLabel(theme)
        self.game = named(game_box(self._state.draft.rules), tr("Game"))
        self.game.addItem(tr("House Rules…"))
        self.order = named(DropDown(), tr("How the cards are entered"))
        self.order.addItem(tr("Game under way"), EntryOrder.UNDER_WAY.value)
        self.order.addItem(tr("Deal, by columns"), EntryOrder.DEAL_BY_COLUMNS.value)
        self.order.addItem(tr("Deal, by rows"), EntryOrder.DEAL_BY_ROWS.value)
        for box in (self.game, self.order):
            box.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # After a click, typing still places cards.
        self._undo = self._tool("undo", tr("Undo"), controller.undo, "Ctrl+Z")
        redo = partial(controller.edit, DraftEditor.redo)
        self._redo = self._tool("redo", tr("Redo"), redo, "Ctrl+Y", "Ctrl+Shift+Z")
        clear = partial(controller.edit, DraftEditor.clear)
        self._clear = self._tool("clear", tr("Clear the table"), clear)
        self._close = self._tool("close", tr("Close"), self.reject)
        self.other = button_for(ButtonSpec(tr("Other Position"), controller.open_other_draft))
        self._buttons = [
            button_for(ButtonSpec("", partial(self._choose, index))) for index in (0, 1)
        ]
        self._button_row = stack(*self._buttons, across=True)
        self._primary = self._buttons[0]
        self._arrange()
        self.game.activated.connect(self._choose_game)
        self.order.activated.connect(self._choose_order)
        self.board.ended.connect(self._end_pile)
        controller.changed.add(self._draw)
        once = Qt.ConnectionType.SingleShotConnection
        self.finished.connect(lambda: controller.changed.remove(self._draw), once)
        self._draw(self._state)
        self.setAccessibleDescription(self.report.accessibleName())
        self.board.marker.setFocus()

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), self.max_height)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Take typed cards and editing keys, wherever the focus is."""
        key, text, edit = event.key(), event.text(), self._controller.edit
        if text and text.isprintable() and key <= Qt.Key.Key_Z and chr(key).isalnum():
            text = chr(key)  # On a non-Latin layout, only the key is the Latin letter or digit.
        is_plain = not event.modifiers() & (
            Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
        )
        if self.board.cancel_drag():
            return
        if key == Qt.Key.Key_Backspace or (key == Qt.Key.Key_Escape and self._state.typed_rank):
            edit(DraftEditor.backspace)
        elif key == Qt.Key.Key_Delete:
            edit(DraftEditor.delete)
        elif text and text.isprintable() and is_plain:
            self.board.marker.setFocus()
            edit(DraftEditor.type_key, text)
        elif event.matches(QKeySequence.StandardKey.Paste):
            self._controller.paste(QGuiApplication.clipboard().text())
        elif key not in ENTER_KEYS:  # Enter presses only a button that has the focus.
            super().keyPressEvent(event)

    def _tool(self, sign: str, name: str, action: Callable[[], None], *keys: str) -> QPushButton:
        button = named(button_for(ButtonSpec("", action), "flat"), name)
        button.setIcon(icon(sign, theme().text, px(ICON_SIZE)))
        button.setIconSize(QSize(px(ICON_SIZE), px(ICON_SIZE)))
        button.setFixedSize(px(36), px(34))
        button.setToolTip(name)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for key in keys:
            QShortcut(QKeySequence(key), self).activated.connect(action)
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
        self.column.addWidget(self.board, 1)
        # The report keeps its height, so that the cards do not shift under the pointer.
        sized(self.report, SMALL if self.is_narrow else BODY)
        lines = 3 if self.is_narrow else 2
        self.report.setMinimumHeight(self.report.fontMetrics().lineSpacing() * lines + GAP)
        gap = GAP if self.is_narrow else WIDE_GAP
        foot = self.report, self.other, self._button_row
        self.column.addLayout(stack(*foot, gap=gap, across=not self.is_narrow, stretch=[1]))
        side = self.column.contentsMargins().left()
        self.column.setContentsMargins(side, px(WIDE_GAP), side, px(WIDE_GAP))
        self.column.setSpacing(px(gap))
        if self.is_narrow:
            sized(self.heading, LEAD, bold=True)

    def _draw(self, state: SetupViewState) -> None:
        before, self._state = self._state, state
        self.board.cancel_drag()
        self.board.draw(state)
        self._show_game()
        self.order.setCurrentIndex(self.order.findData(state.order.value))
        self.other.setVisible(state.has_other_draft)
        self._draw_offers()
        for tool, is_enabled in (
            (self._undo, state.can_undo),
            (self._redo, state.can_redo),
            (self._clear, not state.draft.is_blank),
        ):
            if tool.hasFocus() and not is_enabled:
                self.board.marker.setFocus()
            tool.setEnabled(is_enabled)
        self.report.say(_join_sentences(state.report))
        self._announce(before, state)

    def _announce(self, before: SetupViewState, state: SetupViewState) -> None:
        """Tell a screen reader the card just placed, where the next one goes, and any news."""
        parts, placed = [], list(state.draft.counts - before.draft.counts)
        if len(placed) == 1 and state.spot.pile != before.spot.pile:
            parts.append(words.card_name(placed[0]))
        if (before.draft, before.spot) != (state.draft, state.spot):
            parts.append(self.board.marker.accessibleName())
        old, new = ([text.template for text in each.report] for each in (before, state))
        if state.is_refusal or old != new:
            parts.append(self.report.accessibleName())
        announce(self, ". ".join(parts))

    def _show_game(self) -> None:
        rules = self._state.draft.rules
        if self.game.findData(rules_key(rules)) < 0:
            self.game.insertItem(self.game.count() - 1, words.game_name(rules), rules_key(rules))
        self.game.setCurrentIndex(self.game.findData(rules_key(rules)))

    def _draw_offers(self) -> None:
        roles = ("compact", "compact-primary") if self.is_narrow else ("", "primary")
        for button, offer in zip(self._buttons, self._state.offers, strict=True):
            styled(button, roles[offer.is_primary]).setText(words.shown(offer.label))
            named(button, words.bare_label(words.spoken(offer.label))).setEnabled(offer.is_enabled)
            if offer.is_primary:
                self._primary = button
            if not self.is_narrow:  # It only grows, so that it stays under the pointer.
                widths = button.minimumWidth(), button.sizeHint().width(), px(_BUTTON_WIDTH)
                button.setMinimumWidth(max(widths))
        needed = sum(button.sizeHint().width() + px(GAP) for button in self._buttons)
        if needed > self.inner_width:
            self._button_row.setDirection(QBoxLayout.Direction.TopToBottom)

    def _choose(self, index: int) -> None:
        perform = self._state.offers[index].run
        if self._state.is_complete:
            self.accept()
            perform()
            return
        perform()
        if self._state.is_complete:
            self._primary.setFocus()
        elif not self._state.is_on_duplicate:
            self.board.marker.setFocus()

    def _end_pile(self) -> None:
        # Enter never opens Study by itself, since it also ends each column that is typed.
        if self._controller.end_pile():
            self._primary.setFocus()

    def _choose_order(self) -> None:
        self._controller.edit(DraftEditor.choose_order, EntryOrder(self.order.currentData()))

    def _choose_game(self) -> None:
        if (rules := rules_from_key(self.game.currentData() or "")) is not None:
            self._controller.edit(DraftEditor.choose_game, rules)
            return
        self._show_game()
        dialog = HouseRulesDialog(self._state.draft.rules, self, tr("OK"))
        dialog.accepted.connect(
            lambda: self._controller.edit(DraftEditor.choose_game, dialog.rules)
        )
        present(dialog)


def _join_sentences(sentences: Sequence[Text]) -> Text:
    first, *rest = sentences
    return Text("{first} {rest}", first=first, rest=_join_sentences(rest)) if rest else first

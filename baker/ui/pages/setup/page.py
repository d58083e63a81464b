"""The Set Up page. It draws each `SetupViewState`, and passes input to the controller."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from baker.play.setup.controller import SetupController
from baker.play.setup.editor import DraftEditor
from baker.play.setup.view_state import SetupViewState
from baker.ui import words
from baker.ui.pages.page import Edit, Page
from baker.ui.pages.setup.board import SetupBoard
from baker.ui.pages.setup.plate import SetupPlate
from baker.ui.table import arrangement
from baker.ui.theme.current import px, theme
from baker.ui.theme.message_size import message_strip_height
from baker.ui.theme.values import GAP
from baker.ui.widgets.announcing import announce
from baker.ui.words import tr

_Key, _Standard, _Held = Qt.Key, QKeySequence.StandardKey, Qt.KeyboardModifier
_REDO_KEYS = QKeySequence("Ctrl+Y"), QKeySequence("Ctrl+Shift+Z")  # on every system
_KEY_EVENTS = QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress


class SetupPage(Page):
    SHADE = 0

    def __init__(self, controller: SetupController, parent: QWidget) -> None:
        super().__init__(parent, tr("Set Up a Position"))
        self._controller = controller
        controller.is_narrow = self.shape_for(self.width(), self.height())
        self._state = controller.view_state()
        self.board = SetupBoard(self._state, controller, self)
        self.plate = SetupPlate(self._state, controller, self)
        self.setFocusProxy(self.board.marker)
        self.board.ended.connect(self._end_pile)
        self.plate.offer_chosen.connect(self._choose)
        # A drop-down list would search by a typed letter. The window gets the toolbar's keys.
        self._watched = self.plate.game, self.plate.order, self, self.window()
        for widget in self._watched:
            widget.installEventFilter(self)
        controller.changed.add(self._draw)
        self._draw(self._state)
        self.setAccessibleDescription(self.plate.report.accessibleName())

    def shape_for(self, width: int, height: int) -> bool:
        """Whether the table is narrow, as it is in play at this size."""
        rules, room = self._controller.editor.draft.rules, height - message_strip_height(width)
        return arrangement.shape_for(rules, width, room, theme().deck).is_narrow

    def stop(self) -> None:
        self._controller.changed.remove(self._draw)
        for widget in self._watched:
            widget.removeEventFilter(self)

    def edits(self) -> dict[Edit, Callable[[], None]]:
        return {Edit.UNDO: self.undo, Edit.REDO: self.redo, Edit.PASTE: self.paste}

    def undo(self) -> None:
        self._controller.undo()

    def redo(self) -> None:
        self._controller.edit(DraftEditor.redo)

    def copy(self) -> None:
        if (text := self._controller.board_text()) is not None:
            QGuiApplication.clipboard().setText(text)

    def paste(self) -> None:
        self._controller.paste(QGuiApplication.clipboard().text())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Take typed cards and editing keys wherever the focus is, before any shortcut can."""
        if event.type() not in _KEY_EVENTS or not isinstance(event, QKeyEvent):
            return False
        is_press = event.type() == QEvent.Type.KeyPress
        if is_press and self.board.cancel_drag():
            return True
        if event.key() == _Key.Key_Space and watched is not self:
            return False  # It opens a list.
        action = self._action_for(event)
        if action is None and (is_press or not _awaits_latin_key(event)):
            return False
        event.accept()
        if action is not None and is_press:
            action()
        return True

    def _action_for(self, event: QKeyEvent) -> Callable[[], object] | None:
        """What a key does here, or None if it is not Set Up's."""
        key, text, edit = event.key(), event.text(), self._controller.edit
        chord = QKeySequence(event.keyCombination())
        if chord in _REDO_KEYS:
            return self.redo
        for standard, action in (
            (_Standard.Undo, self.undo),
            (_Standard.Redo, self.redo),
            (_Standard.Copy, self.copy),
            (_Standard.Paste, self.paste),
        ):
            if event.matches(standard):
                return action
        if key == _Key.Key_Backspace or (key == _Key.Key_Escape and self._state.typed_rank):
            return partial(edit, DraftEditor.backspace)
        if key == _Key.Key_Delete:
            return partial(edit, DraftEditor.delete)
        is_plain = not event.modifiers() & (_Held.ControlModifier | _Held.AltModifier)
        if is_plain and _Key.Key_0 <= key <= _Key.Key_Z and chr(key).isalnum():
            return partial(self._type, chr(key))  # On a non-Latin layout only the key is Latin.
        if is_plain and text and text.isprintable():
            return partial(self._type, text)
        # A button's access key may be a menu's too.
        for button in self.plate.findChildren(QPushButton):
            if button.shortcut() == chord and button.isEnabled():
                return button.click
        return None

    def _type(self, character: str) -> None:
        self.board.marker.setFocus()
        self._controller.edit(DraftEditor.type_key, character)

    def _draw(self, state: SetupViewState) -> None:
        before, self._state = self._state, state
        focused = QApplication.focusWidget()
        self._lay_out()
        if focused in self.plate.controls and not focused.isEnabled():
            self.board.marker.setFocus()
        self._announce(before, state)

    def _lay_out(self) -> None:
        margin = px(GAP)
        self.plate.draw(self._state, self.width() - 2 * margin)
        self.plate.move(margin, self.height() - margin - self.plate.height())
        self.board.draw(self._state, self.width(), self.plate.y())

    def _announce(self, before: SetupViewState, state: SetupViewState) -> None:
        """Tell a screen reader the card just placed, where the next one goes, and any news."""
        parts, placed = [], list(state.draft.counts - before.draft.counts)
        if len(placed) == 1 and state.spot.pile != before.spot.pile:
            parts.append(words.card_name(placed[0]))
        if (before.draft, before.spot) != (state.draft, state.spot):
            parts.append(self.board.marker.accessibleName())
        old, new = ([text.template for text in each.report] for each in (before, state))
        if state.is_refusal or old != new:
            parts.append(self.plate.report.accessibleName())
        announce(self, ". ".join(parts))

    def _choose(self, index: int) -> None:
        perform = self._state.offers[index].run
        if self._state.is_complete:
            self.closed.emit()
            perform()
            return
        perform()
        if self._state.is_complete:
            self.plate.primary.setFocus()
        elif not self._state.is_on_duplicate:
            self.board.marker.setFocus()

    def _end_pile(self) -> None:
        # Enter never opens Study by itself, since it also ends each column that is typed.
        if self._controller.end_pile():
            self.plate.primary.setFocus()


def _awaits_latin_key(event: QKeyEvent) -> bool:
    """Whether this is Ctrl with a non-Latin letter. The window sends it again as a Latin one."""
    is_non_latin = _Key.Key_ydiaeresis < event.key() < _Key.Key_Escape
    return is_non_latin and bool(event.modifiers() & _Held.ControlModifier)

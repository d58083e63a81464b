"""What a screen reader can do with a card or a pile. Each action is what a key does there."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessibleActionInterface
from PySide6.QtWidgets import QApplication

from baker.engine import Card
from baker.engine.piles import Pile, pile_of
from baker.ui.table.view import TableView

_KEYS = {
    QAccessibleActionInterface.pressAction(): Qt.Key.Key_Return,  # plays a card
    QAccessibleActionInterface.setFocusAction(): None,
    QAccessibleActionInterface.toggleAction(): Qt.Key.Key_Space,  # picks it up
}


class CardActions(QAccessibleActionInterface):
    def __init__(self, view: TableView, subject: Pile | Card) -> None:
        super().__init__()
        self._view, self._subject = view, subject

    def actionNames(self) -> list[str]:
        return list(_KEYS)

    def keyBindingsForAction(self, _name: str) -> list[str]:
        return []

    def doAction(self, name: str) -> None:
        view, subject = self._view, self._subject
        if name not in _KEYS or QApplication.activeModalWidget() is not None:
            return
        if not isinstance(subject, Pile):
            view.point_cursor_at(pile_of(view.position, subject), subject, _KEYS[name])
        elif subject in view.table_scene.layout.piles:  # It may be of an earlier game.
            view.point_cursor_at(subject, None, _KEYS[name])

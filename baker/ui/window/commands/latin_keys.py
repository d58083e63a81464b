"""Makes the shortcuts work on a layout that has no Latin letters, such as Russian or Greek.

Qt does that by itself only in part: on Linux if a Latin layout is installed too, on macOS while
Command is held, and on Windows for letters and digits.
"""

import sys

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QGuiApplication, QKeyEvent, QWindow
from PySide6.QtWidgets import QApplication, QMenu, QMenuBar

from baker.ui.window.commands.us_layout import us_key


class LatinKeys(QObject):
    """Sends a key press again as the US key in its place.

    A window gets a press only if no shortcut took it, so none can run twice. The new press keeps
    its text, so a text field, or the search of a list, still gets the layout's own letter.
    """

    def __init__(self, parent: QObject, platform: str = sys.platform) -> None:
        super().__init__(parent)
        self._platform = platform
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        # A filter on the application would run Python for every event of every object.
        application.focusWindowChanged.connect(self._watch)
        self._watch(application.focusWindow())

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() == QEvent.Type.KeyRelease:
            return False
        character = us_key(event, self._platform)
        if character is None:
            return False
        if event.type() == QEvent.Type.ShortcutOverride:
            # The layout's own character has the first turn, unless Qt would misread it.
            is_misread = event.key() == ord(character)
            event.setAccepted(is_misread)
            return is_misread
        text = character.lower() if _is_latin_mnemonic(character, event.text()) else event.text()
        press = QKeyEvent(
            event.type(), ord(character), event.modifiers(), text, event.isAutoRepeat()
        )
        QApplication.sendEvent(window, press)  # Qt looks for its shortcut first.
        return True

    def _watch(self, window: QWindow | None) -> None:
        if window is not None:
            window.installEventFilter(self)


def _is_latin_mnemonic(character: str, text: str) -> bool:
    """Whether the open menu has this Latin access key, and none in the layout's own letter."""
    menu = QApplication.activePopupWidget() or QApplication.focusWidget()
    if not isinstance(menu, QMenu | QMenuBar):
        return False
    labels = " ".join(action.text() for action in menu.actions()).upper()
    return f"&{character}" in labels and f"&{text.upper()}" not in labels

"""Where macOS needs other keys than Linux and Windows."""

import sys

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

# The letter on each key of a US keyboard, by macOS's virtual key code.
_MAC_LETTERS = "ASDFHGZXCV.BQWERYT.............OU.IP.LJ.K....NM"
_LAST_LATIN_LETTER = 0x24F


def redo_keys(platform: str = sys.platform) -> tuple[str, str]:
    """A menu shows the first. Qt's own Redo lacks Ctrl+Y on Linux and macOS."""
    return ("Ctrl+Shift+Z", "Ctrl+Y") if platform == "darwin" else ("Ctrl+Y", "Ctrl+Shift+Z")


def let_tab_reach_every_control() -> None:
    """By default, Tab on a Mac skips each control that does not also take the focus by a click."""
    QGuiApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)


def latin_letter(key: int, virtual_key: int) -> str | None:
    """The Latin letter that shares a Mac's key with a letter of another alphabet."""
    if not _LAST_LATIN_LETTER < key <= sys.maxunicode or not chr(key).isalpha():
        return None
    return _MAC_LETTERS[virtual_key : virtual_key + 1].strip(".") or None


def add_latin_keys(window: QWidget, platform: str = sys.platform) -> None:
    """On macOS, Qt falls back from a Cyrillic or Greek layout only while Command is held."""
    if platform == "darwin":
        window.installEventFilter(_LatinKeys(window))


class _LatinKeys(QObject):
    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress:
            return False
        assert isinstance(event, QKeyEvent) and isinstance(window, QWidget)
        letter = latin_letter(event.key(), event.nativeVirtualKey())
        if letter is None or event.isAutoRepeat():
            return False
        keys = QKeySequence(event.modifiers() | Qt.Key(ord(letter)))
        for action in window.actions():
            if action.isEnabled() and keys in action.shortcuts():
                action.trigger()
                return True
        return False

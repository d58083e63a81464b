"""Where macOS needs other keys than Linux and Windows."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication


def redo_keys(platform: str = sys.platform) -> tuple[str, str]:
    """Redo's keys, of which a menu shows the first. Qt's own lack Ctrl+Y on Linux and macOS."""
    return ("Ctrl+Shift+Z", "Ctrl+Y") if platform == "darwin" else ("Ctrl+Y", "Ctrl+Shift+Z")


def let_tab_reach_every_control() -> None:
    """By default, Tab on a Mac skips each control that does not also take the focus by a click."""
    QGuiApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)

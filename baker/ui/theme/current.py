"""The theme in use, and giving it to Qt."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from baker.storage.settings import Settings
from baker.ui.theme.dialog_sheet import dialog_sheet
from baker.ui.theme.panel_sheet import panel_sheet
from baker.ui.theme.values import Theme, make_theme
from baker.ui.theme.window_sheet import window_sheet

_current = make_theme(Settings(), system_is_dark=False)


def theme() -> Theme:
    return _current


def apply_theme(window: QWidget, settings: Settings) -> bool:
    """Style `window` and all that belongs to it. Whether that changed anything."""
    global _current
    is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    wanted = make_theme(settings, system_is_dark=is_dark)
    if wanted == _current and window.styleSheet():
        return False
    _current = wanted
    QApplication.setPalette(_palette(wanted))
    window.setStyleSheet(window_sheet(wanted) + dialog_sheet(wanted) + panel_sheet(wanted))
    return True


def _palette(t: Theme) -> QPalette:
    """For whatever the style sheets leave to Qt."""
    role, palette = QPalette.ColorRole, QPalette(QColor(t.button), QColor(t.paper))
    colours = {
        role.Base: t.well,
        role.AlternateBase: t.paper,
        role.PlaceholderText: t.quiet,
        role.Highlight: t.primary,
        role.Accent: t.primary,
        role.Link: t.primary,
        role.HighlightedText: t.on_primary,
        role.Mid: t.line,
    }
    for each, colour in colours.items():
        palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(each, QColor(t.text))
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(t.disabled))
    return palette

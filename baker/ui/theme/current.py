"""The theme in use, and giving it to Qt."""

import ctypes
import re
import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontInfo, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from baker.storage.settings import Settings
from baker.ui.theme.control_sheet import control_sheet
from baker.ui.theme.felt_sheet import felt_sheet
from baker.ui.theme.study_sheet import study_sheet
from baker.ui.theme.values import (
    BODY,
    USUAL_TYPE,
    ContrastColours,
    Theme,
    make_theme,
    on_felt,
    type_size_for,
    with_contrast_colours,
)
from baker.ui.theme.window_sheet import window_sheet

TYPE_SCALE = "typeScale"  # the property of a widget whose type is not the body's
# COLOR_WINDOW, _WINDOWTEXT, _HIGHLIGHT, _HIGHLIGHTTEXT and _GRAYTEXT
_WINDOWS_COLOURS = 5, 8, 13, 14, 17
_on_felt: dict[int, QWidget] = {}  # the pages and panels that there are, by `id`
_current = make_theme(Settings(), system_is_dark=False)
_felt = on_felt(_current)


def theme() -> Theme:
    """The theme for the bars, and for whatever is on paper."""
    return _current


def felt_theme() -> Theme:
    """The theme for pages and panels."""
    return _felt


def theme_of(widget: QWidget) -> Theme:
    """The theme for the surface that the widget is on. Ask when painting, once it has its place."""
    # Asked for a parent that Qt made, PySide would load every widget class to find out its type.
    return _felt if any(each.isAncestorOf(widget) for each in _on_felt.values()) else _current


def lay_on_felt(widget: QWidget) -> None:
    """Give a page or a panel, and all that is in it, the felt's look. A new theme needs it anew."""
    _on_felt[key := id(widget)] = widget
    widget.destroyed.connect(lambda: _on_felt.pop(key))
    sheets = control_sheet, felt_sheet, study_sheet
    widget.setStyleSheet(_enlarged("".join(sheet(_felt) for sheet in sheets)))


def px(length: float) -> int:
    """A gap or a size, enlarged with the type."""
    return round(length * max(_current.type_size / USUAL_TYPE, 1))


def font_of(scale: float, *, bold: bool = False) -> QFont:
    """The system's font at `scale`, which is one of the theme's type sizes."""
    font, dots_per_inch = QFont(), QApplication.primaryScreen().logicalDotsPerInchY()
    font.setPointSizeF(round(_current.type_size * scale) * 72 / dots_per_inch)
    font.setBold(bold)
    return font


def type_size_in(window: QWidget, settings: Settings) -> int:
    system_font = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
    system_size = QFontInfo(system_font).pixelSize()
    return type_size_for(settings, window.width(), window.height(), system_size)


def style_sheet() -> str:
    return _enlarged(window_sheet(_current) + control_sheet(_current))


def apply_theme(window: QWidget, settings: Settings) -> bool:
    """Style `window` and all that belongs to it. Returns whether that changed anything."""
    global _current, _felt
    is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    wanted = make_theme(settings, system_is_dark=is_dark, type_size=type_size_in(window, settings))
    if colours := _contrast_colours():
        wanted = with_contrast_colours(wanted, colours)
    if wanted == _current and window.styleSheet():
        return False
    _current, _felt = wanted, on_felt(wanted)
    QApplication.setPalette(_palette(wanted))
    QApplication.setFont(font_of(BODY))
    for widget in window.findChildren(QWidget):
        if scale := widget.property(TYPE_SCALE):
            widget.setFont(font_of(scale, bold=widget.font().bold()))
    window.setStyleSheet(style_sheet())
    return True


def _enlarged(sheet: str) -> str:
    return re.sub(r"(\d+)px", lambda length: f"{px(int(length[1]))}px", sheet)


def _contrast_colours() -> ContrastColours | None:
    """The colours of the Windows contrast theme, if one is on.

    On Windows, Qt calls the scheme unknown exactly while one is.
    """
    is_unknown = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Unknown
    if sys.platform == "win32" and is_unknown and QGuiApplication.platformName() == "windows":
        # Not from Qt's palette, since Baker's has replaced that. Red is the lowest byte.
        numbers = map(ctypes.windll.user32.GetSysColor, _WINDOWS_COLOURS)
        return ContrastColours(*("#" + number.to_bytes(3, "little").hex() for number in numbers))
    return None


def _palette(t: Theme) -> QPalette:
    """The palette, which colours whatever the style sheets leave to Qt."""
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

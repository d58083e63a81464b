"""The size of a message, which the table needs in order to leave room for one."""

from PySide6.QtGui import QFont, QFontMetrics

from baker.ui.theme.current import theme
from baker.ui.theme.values import BODY, GAP, LARGE_PRINT, LEAD

NARROW_BELOW = 620


def message_font(table_width: int) -> QFont:
    font, scale = QFont(), BODY if table_width < NARROW_BELOW else LEAD
    font.setPointSizeF(font.pointSizeF() * scale * (LARGE_PRINT if theme().deck.large_print else 1))
    return font


def message_strip_height(table_width: int) -> int:
    """The height that the table keeps free, so that no message moves a card."""
    lines = 2 if table_width < NARROW_BELOW else 1
    return QFontMetrics(message_font(table_width)).lineSpacing() * lines + 5 * GAP

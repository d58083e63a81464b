"""The size of a message, which the table needs in order to leave room for one."""

from PySide6.QtGui import QFont, QFontMetrics

from baker.ui.theme.current import theme
from baker.ui.theme.values import BODY, GAP, LARGE_PRINT, LEAD, SMALL

NARROW_BELOW = 620
# The strip holds this many characters. Buttons count as the text that would fill their place.
_CHARACTERS = 260
_MARGINS_AND_VERDICT = 90  # the width beside a message's text, in pixels
_TYPE_STEP = 0.1


def message_fonts(table_width: int) -> list[QFont]:
    """The usual one, and then smaller ones for a message that is too long for the strip."""
    scales = [_scale(table_width) * (LARGE_PRINT if theme().deck.large_print else 1)]
    while scales[-1] > SMALL:
        scales.append(max(scales[-1] - _TYPE_STEP, SMALL))
    return list(map(_font, scales))


def message_strip_height(table_width: int) -> int:
    """The height that the table keeps free, so that no message moves or covers a card.

    Large print gets two lines and no more: a taller strip would make its cards small.
    """
    plain = QFontMetrics(_font(_scale(table_width)))
    lines = _CHARACTERS * plain.averageCharWidth() / max(table_width - _MARGINS_AND_VERDICT, 1)
    least = 2 * QFontMetrics(message_fonts(table_width)[0]).lineSpacing()
    return max(round(plain.lineSpacing() * lines), least) + 4 * GAP + 2


def _scale(table_width: int) -> float:
    return BODY if table_width < NARROW_BELOW else LEAD


def _font(scale: float) -> QFont:
    font = QFont()
    font.setPointSizeF(font.pointSizeF() * scale)
    return font

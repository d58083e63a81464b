"""The size of a message, which the table needs in order to leave room for one."""

from functools import lru_cache

from PySide6.QtGui import QFont, QFontMetrics

from baker.ui.theme.current import font_of, px, theme
from baker.ui.theme.values import BODY, GAP, LEAD, LEAST_TYPE

NARROW_BELOW = 620
# The strip holds this many characters. Buttons count as the text that would fill their place.
_CHARACTERS = 285
_MARGINS = 50  # the width beside a message's text


def message_fonts(table_width: int) -> list[QFont]:
    """The fonts for a message: the usual one, then smaller ones for a message that is too long."""
    body = theme().type_size
    usual = round(body * (BODY if table_width < px(NARROW_BELOW) else LEAD))
    return [font_of(size / body) for size in range(usual, LEAST_TYPE - 1, -1)]


def message_strip_height(table_width: int) -> int:
    """The height that the table keeps free, so that no message moves or covers a card.

    It holds two lines of the usual type, or the longest message in the smallest.
    """
    return _strip_height(table_width, theme().type_size)


@lru_cache(maxsize=4)  # Each draw asks again.
def _strip_height(table_width: int, _type_size: int) -> int:
    fonts = message_fonts(table_width)
    usual, least = QFontMetrics(fonts[0]), QFontMetrics(fonts[-1])
    lines = _CHARACTERS * least.averageCharWidth() / max(table_width - px(_MARGINS), 1)
    return max(round(least.lineSpacing() * lines), 2 * usual.lineSpacing()) + px(4 * GAP + 2)

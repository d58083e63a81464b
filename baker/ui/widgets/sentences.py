"""Sentences with each card in its suit's colour."""

from collections.abc import Callable
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from baker.engine import Card
from baker.engine.cards import with_symbol
from baker.engine.text import Text
from baker.ui import words
from baker.ui.theme.current import felt_theme
from baker.ui.theme.values import Theme

_PARAGRAPH = '<p style="margin: 3px 0">{}</p>'


def coloured(text: Text, t: Theme) -> str:
    """The text as HTML, with each card in its suit's colour. The rest is escaped."""

    def show(value: object, form: str) -> str:
        if isinstance(value, Card):
            sign = f'<b style="color:{t.suits[value.suit]}">{with_symbol(value)}</b>'
            return words.card_in_form(value, form, sign)
        return escape(str(value))

    return text.render(lambda source, n: escape(words.translated_for_table(source, n)), show)


class SentenceLabel(QLabel):
    """A label that colours cards by suit, and names them to a screen reader."""

    def __init__(self, surface: Callable[[], Theme] = felt_theme) -> None:
        """`surface` gives the theme of what it stands on."""
        super().__init__(textFormat=Qt.TextFormat.RichText, wordWrap=True)
        self.plain, self._surface = "", surface

    def say(self, *sentences: Text) -> None:
        self.plain = " ".join(map(words.shown, sentences))
        self.setText("".join(_PARAGRAPH.format(coloured(e, self._surface())) for e in sentences))
        self.setAccessibleName(" ".join(map(words.spoken, sentences)))

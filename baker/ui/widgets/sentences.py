"""Sentences with each card in its suit's colour."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from baker.engine import Card
from baker.engine.cards import with_symbol
from baker.engine.text import Text
from baker.ui import words
from baker.ui.theme.current import theme

_PARAGRAPH = '<p style="margin: 3px 0">{}</p>'


def coloured(text: Text) -> str:
    """The text as HTML, with each card in its suit's colour. The rest is escaped."""

    def show(value: object, form: str) -> str:
        if isinstance(value, Card):
            sign = f'<b style="color:{theme().suits[value.suit]}">{with_symbol(value)}</b>'
            return words.card_in_form(value, form, sign)
        return escape(str(value))

    return text.render(lambda source, count: escape(words.translated(source, count)), show)


class SentenceLabel(QLabel):
    """A label that colours cards by suit, and gives a screen reader each card's whole name."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.RichText, wordWrap=True)
        self.plain = ""

    def say(self, *sentences: Text) -> None:
        self.plain = " ".join(map(words.shown, sentences))
        self.setText("".join(_PARAGRAPH.format(coloured(each)) for each in sentences))
        self.setAccessibleName(" ".join(map(words.spoken, sentences)))

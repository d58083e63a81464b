"""The external decks that can be shown: other people's, which `baker.ui.external_decks` draws."""

from typing import Protocol

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage

from baker.engine import Card
from baker.ui.art.face_layout import FaceLayout
from baker.ui.art.style import DeckStyle

EXTERNAL = "external:"  # The id of every such deck starts so.


class DrawnDeck(Protocol):
    """An external deck whose cards have been drawn at some width. None of this waits."""

    @property
    def aspect(self) -> float: ...

    @property
    def edition(self) -> str:
        """Differs whenever the deck's file does."""

    def drawing_for(self, width: int) -> str:
        """Names the drawing that the table's cards of this width come from.

        If a sharper one can be had, it is ordered, and `news.sharpened` follows.
        """

    def face(self, card: Card, width: int, style: DeckStyle, face: FaceLayout) -> QImage: ...

    def index(self, card: Card, width: int, style: DeckStyle, face: FaceLayout) -> QImage: ...

    def back(self, width: int) -> QImage | None: ...


class _News(QObject):
    sharpened = Signal()  # Cards that were stretched to a new size have been drawn at it.


news = _News()
drawn_decks: dict[str, DrawnDeck] = {}  # by id


def deck_in_force(wanted: DeckStyle) -> DeckStyle:
    """The style with its deck's own shape, or with Baker's deck if that one cannot be shown."""
    if deck := drawn_decks.get(wanted.deck):
        return wanted._replace(aspect=deck.aspect, edition=deck.edition)
    return wanted._replace(deck=DeckStyle().deck) if wanted.deck.startswith(EXTERNAL) else wanted

"""The faces and the back of any deck, Baker's own or external. Widths are in device pixels."""

from PySide6.QtGui import QImage

from baker.engine import Card
from baker.ui.art import backs, deck
from baker.ui.art.external import drawn_decks
from baker.ui.art.face_layout import FaceLayout, whole_face
from baker.ui.art.index import render_laid_out_index
from baker.ui.art.style import DeckStyle, Edge


def render_face(card: Card, width: int, style: DeckStyle, edge: Edge = Edge.TOP) -> QImage:
    return render_laid_out_face(card, width, style, whole_face(style, width, edge))


def render_laid_out_face(card: Card, width: int, style: DeckStyle, face: FaceLayout) -> QImage:
    if external := drawn_decks.get(style.deck):
        return external.face(card, width, style, face)
    return deck.render_laid_out_face(card, width, style, face)


def render_index(card: Card, width: int, style: DeckStyle, face: FaceLayout) -> QImage:
    """The top of a face, transparent but for Baker's rank and suit, if it bears them."""
    if external := drawn_decks.get(style.deck):
        return external.index(card, width, style, face)
    return render_laid_out_index(card, width, style, face)


def render_back(width: int, style: DeckStyle) -> QImage:
    external = None if style.back else drawn_decks.get(style.deck)
    return (external and external.back(width)) or backs.render_back(width, style)

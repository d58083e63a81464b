"""The table of Baker's own decks. A deck's files are read only when it is drawn."""

from baker.ui.art.decks.bold import BOLD
from baker.ui.art.decks.classic import CLASSIC
from baker.ui.art.decks.design import DeckDesign
from baker.ui.art.decks.engraved import ENGRAVED
from baker.ui.art.style import DeckStyle

DECKS = {deck.id: deck for deck in (CLASSIC, BOLD, ENGRAVED)}


def own_deck(style: DeckStyle) -> DeckDesign:
    """The chosen deck, or the classic one in place of any that is not Baker's own."""
    return DECKS.get(style.deck, CLASSIC)

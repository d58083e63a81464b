"""What each of Baker's own decks supplies."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QPainter

from baker.engine import Card
from baker.ui.art.style import DeckStyle, Edge

# Draws on the paper, in device pixels, all but the index. The int is the card's width.
DrawMiddle = Callable[[QPainter, Card, int, DeckStyle, Edge], None]


class Paper(NamedTuple):
    head: str  # the colour of the upper quarter, which shades into that of the foot
    foot: str
    edge: str


class DeckDesign(NamedTuple):
    id: str
    name: str  # untranslated
    back: str  # the id of the back that goes with it
    paper: Paper
    glyphs: str  # the SVG file of its ranks and suits
    courts: str  # the SVG file of its twelve figures
    rail: str  # the colour of what they stand behind, when they are off their cards
    draw_pips: DrawMiddle  # an Ace or a number card
    draw_court: DrawMiddle
    is_double_headed: bool = True  # whether the index is repeated upside down
    index_margin: float = 1  # above and below it, as a share of the usual

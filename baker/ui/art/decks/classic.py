"""The classic deck. Measures are in hundredths of the card's width."""

from functools import lru_cache, partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from baker.engine import Card
from baker.engine.cards import ACE
from baker.engine.text import QT_TRANSLATE_NOOP
from baker.ui.art.decks.court_frames import (
    POSES,
    CourtPose,
    figure_parts,
    fill_frame,
    repeat_upside_down,
)
from baker.ui.art.decks.design import DeckDesign, Paper
from baker.ui.art.decks.pips import draw_large_pip, draw_number_pips
from baker.ui.art.paint import (
    MARKS,
    SUIT_NAMES,
    blank_image,
    draw_centred,
    draw_element,
    glyph,
    image_painter,
)
from baker.ui.art.style import (
    PAPER,
    PAPER_EDGE,
    PAPER_FOOT,
    DeckStyle,
    Edge,
    card_height,
    suit_colour,
)

_COURTS, _ORNAMENTS = "deck/courts.svg", "deck/ornaments.svg"
_BACKDROPS = ("#cde3c0", "#fbdf9f", "#f7cfc6", "#c9d9ef")
_SASHES = ("#194e3d", "#a53c1b", "#8c1a30", "#243a69")
_GOLD = "#b48a3c"
# A heart is top-heavy and a club the reverse; this centres them to the eye.
_ACE_DROPS = {"hearts": 2.5, "clubs": -1.5}


def _draw_pips(painter: QPainter, card: Card, width: int, style: DeckStyle, edge: Edge) -> None:
    unit, x, y = width / 100, width / 2, card_height(width) / 2
    suit = SUIT_NAMES[card.suit]
    if style.large_print:
        draw_large_pip(painter, card, width, style, edge, MARKS)
    elif card.rank == ACE:
        scale = unit * (1 if edge is Edge.TOP else 0.74)
        if suit == "spades":
            draw_element(painter, _ORNAMENTS, "ace-of-spades", x, y, scale)
        else:
            draw_element(painter, _ORNAMENTS, "ace-ring", x, y, scale)
            pip = glyph(suit, round(40 * scale), suit_colour(style, card.suit))
            draw_centred(painter, pip, x, y + _ACE_DROPS.get(suit, 0) * scale)
    else:
        if edge is Edge.SIDES:  # Four indices would otherwise be counted among the pips.
            draw_element(painter, _ORNAMENTS, "pip-panel", x, y, unit)
        plain_pip = partial(glyph, suit, colour=suit_colour(style, card.suit))
        draw_number_pips(painter, card.rank, width, edge, plain_pip)


def _draw_court(painter: QPainter, card: Card, width: int, style: DeckStyle, edge: Edge) -> None:
    pose, unit = POSES[style.large_print, edge], width / 100
    picture = _backdrop(card.suit, width, pose).copy()
    with image_painter(picture) as inside:
        for part in figure_parts(card, unit, pose):
            draw_element(inside, _COURTS, *part)
        if not style.large_print:
            repeat_upside_down(inside, picture)
            waist = picture.height() / 2  # A sash lies over the seam.
            sash = QRectF(0, waist - 2.5 * unit, width, 5 * unit)
            inside.fillRect(sash, QColor(_SASHES[card.suit]))
            draw_element(inside, _ORNAMENTS, "sash", width / 2, waist, unit)
    fill_frame(painter, picture, pose, QPen(QColor(_GOLD), max(0.6, unit * 0.6)))


@lru_cache(maxsize=4)
def _backdrop(suit: int, width: int, pose: CourtPose) -> QImage:
    """The suit's tint, with a glow where the head will be."""
    unit = width / 100
    image = blank_image(width, card_height(width))
    image.fill(QColor(_BACKDROPS[suit]))
    with image_painter(image) as painter:
        draw_element(painter, _ORNAMENTS, "halo", pose.x * unit, pose.y * unit, pose.scale * unit)
    return image


CLASSIC = DeckDesign(
    id="classic",
    name=QT_TRANSLATE_NOOP("Baker", "Classic"),
    back="classic",
    paper=Paper(PAPER, PAPER_FOOT, PAPER_EDGE),
    glyphs=MARKS,
    courts=_COURTS,
    rail=_GOLD,
    draw_pips=_draw_pips,
    draw_court=_draw_court,
)

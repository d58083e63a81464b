"""The backs that a player can choose. Widths are in device pixels."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QBrush, QImage, QPainter, QTransform

from baker.engine.text import QT_TRANSLATE_NOOP
from baker.ui.art import back_designs
from baker.ui.art.back_designs import Panel
from baker.ui.art.decks.catalogue import own_deck
from baker.ui.art.decks.design import Paper
from baker.ui.art.decks.paper import render_paper
from baker.ui.art.paint import blank_image, image_painter
from baker.ui.art.style import PAPER, PAPER_EDGE, DeckStyle

_MARGIN, _PANEL_RADIUS = 0.045, 0.035  # of the shorter side


class Back(NamedTuple):
    id: str
    name: str
    draw: Callable[[QPainter, Panel], None]
    paper: str = PAPER


BACKS = {
    back.id: back
    for back in (
        Back("classic", QT_TRANSLATE_NOOP("Baker", "Rosette"), back_designs.rosette),
        Back("bold", QT_TRANSLATE_NOOP("Baker", "Circles"), back_designs.circles),
        Back("engraved", QT_TRANSLATE_NOOP("Baker", "Banknote"), back_designs.guilloche, "#fbf4e0"),
        Back("wheat", QT_TRANSLATE_NOOP("Baker", "Wheat"), back_designs.wheat),
        Back("night", QT_TRANSLATE_NOOP("Baker", "Night sky"), back_designs.night),
        Back("fans", QT_TRANSLATE_NOOP("Baker", "Golden fans"), back_designs.fans),
        Back("tiles", QT_TRANSLATE_NOOP("Baker", "Tiles"), back_designs.tiles),
    )
}


def find_back(style: DeckStyle) -> Back:
    """The chosen back, or the deck's own if none is chosen or the choice is unknown."""
    return BACKS.get(style.back) or BACKS[own_deck(style).back]


def render_back(width: int, style: DeckStyle) -> QImage:
    back = find_back(style)
    image = render_paper(Paper(back.paper, back.paper, PAPER_EDGE), width, style.aspect)
    shorter, longer = sorted((image.width(), image.height()))
    margin = max(2, round(shorter * _MARGIN))
    with image_painter(image) as painter:
        if shorter > 2 * margin:
            design = _render_design(back, shorter - 2 * margin, longer - 2 * margin)
            if image.width() > image.height():  # A wide card is a tall one on its side.
                design = design.transformed(QTransform().rotate(90))
            # Filling the panel with the picture gives it the smooth edge that clipping would not.
            painter.translate(margin, margin)
            painter.setBrush(QBrush(design))
            radius = shorter * _PANEL_RADIUS
            painter.drawRoundedRect(design.rect(), radius, radius)
    return image


def _render_design(back: Back, width: int, height: int) -> QImage:
    image = blank_image(width, height)
    scale = width / (2 * back_designs.HALF_WIDTH)
    with image_painter(image) as painter:
        painter.translate(width / 2, height / 2)
        painter.scale(scale, scale)
        back.draw(painter, Panel(height / 2 / scale, 1 / scale))
    return image

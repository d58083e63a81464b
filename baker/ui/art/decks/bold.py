"""The bold deck: an index on white, over an arch of flat colour. Nothing is upside down.

What is in the arch is measured in the units of the SVG files, from the top of its middle.
"""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath

from baker.engine import Card
from baker.engine.cards import ACE
from baker.engine.text import QT_TRANSLATE_NOOP
from baker.ui.art.decks.court_frames import WAIST, figure_name
from baker.ui.art.decks.design import DeckDesign, Paper
from baker.ui.art.paint import (
    SUIT_NAMES,
    blank_image,
    draw_centred,
    draw_element,
    glyph,
    image_painter,
)
from baker.ui.art.style import DeckStyle, Edge, card_height, index_strip

_GLYPHS, _COURTS, _ACES = (f"deck/bold/{name}.svg" for name in ("marks", "courts", "aces"))
_WHITE, _NAVY, _RED = "#ffffff", "#1f2a6b", "#d81e34"
_TWO_COLOURS = (_NAVY, _RED, _RED, _NAVY)
_FOUR_COLOURS = ("#087548", "#cc5f08", _RED, _NAVY)
_MARGIN, _FOOT_RADIUS = 0.06, 0.03  # in card widths
_COUNTABLE = 52  # pixels; in a lower arch the pips would be a crowd of specks, so it has only one
_BELOW_INDEX = {Edge.TOP: 1.06, Edge.SIDES: 2.1}  # where the arch begins, in index strips


class _Pips(NamedTuple):
    size: float
    rows: tuple[int, ...]  # how many are in each
    top: float  # the middle of the first row
    across: float  # from one pip to the next
    down: float


_LARGE_PIP = _Pips(116, (1,), 104, 0, 0)
_SMALL_CARDS_PIP = _Pips(90, (1,), 76, 0, 0)  # high, so that it is whole in a narrow window's fans
# Pips stand in rows, since the arch has no room for them in its upper corners.
_PIPS = {
    2: _Pips(68, (1, 1), 55, 0, 80),
    3: _Pips(60, (1, 2), 60, 74, 76),
    4: _Pips(54, (2, 2), 70, 66, 70),
    5: _Pips(46, (2, 1, 2), 62, 76, 44),
    6: _Pips(44, (2, 2, 2), 52, 58, 51),
    7: _Pips(40, (2, 3, 2), 53, 50, 49),
    8: _Pips(38, (2, 3, 3), 54, 48, 49),
    9: _Pips(36, (3, 3, 3), 63, 45, 46),
    10: _Pips(34, (1, 3, 3, 3), 32, 46, 42),
}


def _draw_pips(painter: QPainter, card: Card, width: int, style: DeckStyle, edge: Edge) -> None:
    suit = SUIT_NAMES[card.suit]
    if card.rank == ACE:
        _draw_picture(
            painter, _ACES, f"ace-of-{suit}", _colour(card, style), _arch(width, style, edge)
        )
        return
    arch = _arch(width, style, edge)
    painter.fillPath(arch, _colour(card, style))
    box = arch.boundingRect()
    scale = box.height() / WAIST
    pips = _LARGE_PIP if style.large_print else _PIPS[card.rank]
    if box.height() < _COUNTABLE:
        pips = _SMALL_CARDS_PIP
    pip = glyph(suit, round(pips.size * scale), _WHITE, file=_GLYPHS)
    for row, count in enumerate(pips.rows):
        y = box.top() + (pips.top + row * pips.down) * scale
        for place in range(count):
            draw_centred(
                painter, pip, width / 2 + (place - (count - 1) / 2) * pips.across * scale, y
            )


def _draw_court(painter: QPainter, card: Card, width: int, style: DeckStyle, edge: Edge) -> None:
    _draw_picture(
        painter, _COURTS, figure_name(card), _colour(card, style), _arch(width, style, edge)
    )


def _draw_picture(
    painter: QPainter, file: str, element: str, ground: QColor, arch: QPainterPath
) -> None:
    box = arch.boundingRect()
    picture = blank_image(round(box.right()) + 1, round(box.bottom()) + 1)
    picture.fill(ground)
    with image_painter(picture) as inside:
        draw_element(inside, file, element, box.center().x(), box.top(), box.height() / WAIST)
    # Filling the arch with the picture gives it the smooth edge that clipping would not.
    painter.fillPath(arch, QBrush(picture))


def _colour(card: Card, style: DeckStyle) -> QColor:
    return QColor((_FOUR_COLOURS if style.four_colour else _TWO_COLOURS)[card.suit])


def _arch(width: int, style: DeckStyle, edge: Edge) -> QPainterPath:
    """Its straight sides lie between pixels, and so are crisp."""
    margin, top = (
        round(width * _MARGIN),
        round(width * index_strip(style, edge) * _BELOW_INDEX[edge]),
    )
    span, foot = width - 2 * margin, card_height(width) - margin
    corner = 2 * _FOOT_RADIUS * width
    path = QPainterPath()
    path.moveTo(margin + span, top + span / 2)
    path.arcTo(QRectF(margin, top, span, span), 0, 180)
    path.arcTo(QRectF(margin, foot - corner, corner, corner), 180, 90)
    path.arcTo(QRectF(margin + span - corner, foot - corner, corner, corner), 270, 90)
    path.closeSubpath()
    return path


BOLD = DeckDesign(
    id="bold",
    name=QT_TRANSLATE_NOOP("Baker", "Bold"),
    back="bold",
    paper=Paper(_WHITE, _WHITE, "#9a9fb5"),
    glyphs=_GLYPHS,
    courts=_COURTS,
    rail="#f7a513",
    draw_pips=_draw_pips,
    draw_court=_draw_court,
    is_double_headed=False,
    index_margin=0.75,
)

"""The engraved deck. Measures are in hundredths of the card's width.

Lines that are under two pixels apart would turn to mud. So a drawing's hatching is coarser on a
smaller card and absent from the smallest, and straight lines lie on whole pixels.
"""

from functools import cache, lru_cache, partial
from math import ceil

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QPainter,
    QPainterPath,
    QPen,
    QTransform,
)

from baker.engine import Card
from baker.engine.cards import ACE
from baker.engine.text import QT_TRANSLATE_NOOP
from baker.ui.art.decks.court_frames import (
    POSES,
    CourtPose,
    figure_parts,
    repeat_upside_down,
)
from baker.ui.art.decks.design import DeckDesign, Paper
from baker.ui.art.decks.pips import draw_number_pips
from baker.ui.art.paint import (
    SUIT_NAMES,
    blank_image,
    draw_centred,
    draw_element,
    glyph,
    image_painter,
)
from baker.ui.art.style import DeckStyle, Edge, card_height, suit_colour

_MARKS, _ORNAMENTS = "deck/engraved/marks.svg", "deck/engraved/ornaments.svg"
_COURTS, _ACES = "deck/engraved/courts.svg", "deck/engraved/aces.svg"
# Each file of hatching, and the pixels that a unit of its drawings must have.
_HATCHINGS = (
    ("deck/engraved/fine.svg", 0.8),
    ("deck/engraved/medium.svg", 0.44),
    ("deck/engraved/coarse.svg", 0.285),
)
# The pixels to a unit, below which outlines would crowd out the colours.
_LEAST_SCALES = {_COURTS: 0.2, _ACES: 0.34}
# The pixels that a card must have across.
_LEAST_DEEP_GROUND, _LEAST_RULED_GROUND, _LEAST_SHADED_PIPS, _LEAST_RULED_PIPS = 56, 72, 64, 130
_PAPER = Paper("#fcf5e2", "#f6ebd0", "#7d6a48")
_INK, _GILT, _BRIGHT_GILT = "#3a2a20", "#b8924a", "#e9c671"
_BACKDROPS = (
    ("#143c2a", "#edf0d2"),
    ("#7a2a0e", "#fdeec4"),
    ("#66122a", "#f2e4e8"),
    ("#16244c", "#e6ecee"),
)
_MEDALLION_DROP = 84  # below the top of a figure, in the units of its file
_ACE_PIP = 104  # its height, in the units of the Aces' file
_ACE_SCALES = {Edge.TOP: 0.41, Edge.SIDES: 0.265}
# The size of the one pip in large print, and how far below the centre it is.
_LARGE_PIPS = {Edge.TOP: (70, 18), Edge.SIDES: (54, 34)}
_SCALLOP = 3.2  # the radius of the bite out of a frame's corner
_POSES = {
    (False, Edge.TOP): POSES[False, Edge.TOP]._replace(x=67.5, y=6, scale=0.34, reach=124),
    (False, Edge.SIDES): POSES[False, Edge.SIDES]._replace(
        x=49, y=9.2, scale=0.32, reach=52, held_scale=0.62
    ),
    (True, Edge.TOP): POSES[True, Edge.TOP]._replace(x=57, reach=76, held_scale=0.72),
    (True, Edge.SIDES): POSES[True, Edge.SIDES],
}


def hatching_for(scale: float) -> str | None:
    """The file of hatching for a drawing that has this many pixels to a unit."""
    return next((file for file, least in _HATCHINGS if scale >= least), None)


def _draw_hatched(
    painter: QPainter, file: str, name: str, x: float, y: float, scale: float
) -> None:
    if scale < _LEAST_SCALES[file]:
        _draw_reduced(painter, file, name, x, y, scale)
        return
    draw_element(painter, file, name, x, y, scale)
    if hatching := hatching_for(scale):
        draw_element(painter, hatching, name, x, y, scale)


def _draw_reduced(
    painter: QPainter, file: str, name: str, x: float, y: float, scale: float
) -> None:
    """Outlines have one width in pixels at any size, so a tiny drawing is made large and shrunk."""
    size, times = painter.viewport().size(), ceil(_LEAST_SCALES[file] / scale)
    large = blank_image(size.width() * times, size.height() * times)
    with image_painter(large) as enlarged:
        draw_element(enlarged, file, name, x * times, y * times, scale * times)
    painter.drawImage(0, 0, large.scaled(size, mode=Qt.TransformationMode.SmoothTransformation))


def _line_pitch(width: int) -> int:
    return max(2, round(width / 130))


def _draw_pips(painter: QPainter, card: Card, width: int, style: DeckStyle, edge: Edge) -> None:
    unit, x, y = width / 100, width / 2, card_height(width) / 2
    suit, colour = SUIT_NAMES[card.suit], suit_colour(style, card.suit)
    if style.large_print:
        height, drop = _LARGE_PIPS[edge]
        y += drop * unit
        _draw_frame(painter, width, _POSES[True, edge], QBrush())
        draw_centred(painter, glyph(suit, round(height * unit), colour, file=_MARKS), x, y)
        if card.rank == ACE:
            _draw_filigree(painter, suit, x, y, height * unit / _ACE_PIP)
    elif card.rank == ACE:
        if edge is Edge.TOP:
            draw_element(painter, _ORNAMENTS, "border", x, y, unit)
        scale = _ACE_SCALES[edge] * unit
        _draw_hatched(painter, _ACES, f"{suit}-ace", x, y, scale)
        draw_centred(painter, glyph(suit, round(_ACE_PIP * scale), colour, file=_MARKS), x, y)
        _draw_filigree(painter, suit, x, y, scale)
    else:
        painter.drawImage(0, 0, _border(width, edge))
        pip = partial(_shaded_pip, suit, colour=colour, card_width=width)
        draw_number_pips(painter, card.rank, width, edge, pip)


def _draw_filigree(painter: QPainter, suit: str, x: float, y: float, scale: float) -> None:
    """The gold on an Ace's pip, unless that is so small that it would only blur its shape."""
    if scale > 0.25:
        draw_element(painter, _ACES, f"{suit}-filigree", x, y, scale)


@lru_cache(maxsize=2)
def _border(width: int, edge: Edge) -> QImage:
    """Between four indices the pips have a panel, or those would be counted among them."""
    image = blank_image(width, card_height(width))
    with image_painter(image) as painter:
        name = "border" if edge is Edge.TOP else "pip-panel"
        draw_element(painter, _ORNAMENTS, name, width / 2, image.height() / 2, width / 100)
    return image


@lru_cache(maxsize=12)
def _shaded_pip(suit: str, height: int, colour: str, card_width: int) -> QImage:
    """A pip whose left half is ruled with light lines, within a solid rim."""
    solid = glyph(suit, height, colour, file=_MARKS)
    if card_width < _LEAST_SHADED_PIPS:
        return solid
    light, rim = blank_image(solid.width(), solid.height()), max(1, round(height / 18))
    paper, half = QColor(_PAPER.head), QRect(0, 0, solid.width() // 2, solid.height())
    with image_painter(light) as painter:
        if card_width < _LEAST_RULED_PIPS:
            paper.setAlphaF(0.24)
            painter.fillRect(half, paper)
        else:
            paper.setAlphaF(0.5)
            _rule(painter, half, _line_pitch(card_width), paper)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
        for step in ((-rim, 0), (0, -rim), (0, rim)):
            painter.drawImage(0, 0, solid.copy(solid.rect().translated(*step)))
    pip = solid.copy()
    with image_painter(pip) as painter:
        painter.drawImage(0, 0, light)
    return pip


def _rule(painter: QPainter, area: QRect, pitch: int, colour: QColor) -> None:
    for y in range(area.top(), area.bottom(), pitch):
        painter.fillRect(area.x(), y, area.width(), max(1, pitch // 3), colour)


def _draw_court(painter: QPainter, card: Card, width: int, style: DeckStyle, edge: Edge) -> None:
    pose, unit = _POSES[style.large_print, edge], width / 100
    picture = _backdrop(card.suit, width, pose).copy()
    with image_painter(picture) as inside:
        for part in figure_parts(card, unit, pose):
            _draw_hatched(inside, _COURTS, *part)
        if not style.large_print:
            repeat_upside_down(inside, picture)
            draw_element(inside, _ORNAMENTS, "band", width / 2, picture.height() / 2, unit)
    _draw_frame(painter, width, pose, QBrush(picture))


def _draw_frame(painter: QPainter, width: int, pose: CourtPose, picture: QBrush) -> None:
    unit = width / 100
    frame = QTransform.fromScale(unit, card_height(width) / 140).map(_frame(pose))
    # Filling the frame with the picture gives it the smooth edge that clipping would not.
    painter.fillPath(frame, picture)
    for colour, breadth in ((_INK, 1.2), (_BRIGHT_GILT, 0.7)) if unit > 1.25 else ((_GILT, 0.9),):
        pen = QPen(QColor(colour), breadth * unit)
        pen.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
        painter.strokePath(frame, pen)


@lru_cache(maxsize=4)
def _backdrop(suit: int, width: int, pose: CourtPose) -> QImage:
    """A pale medallion behind the head, on a ground of the suit's colour. Both are ruled."""
    image, (deep, pale) = blank_image(width, card_height(width)), _BACKDROPS[suit]
    ground = QColor(deep)
    if width < _LEAST_DEEP_GROUND:  # It would crowd the index.
        ground.setAlphaF(0.35)
    image.fill(QColor(pale))
    with image_painter(image) as painter:
        painter.fillRect(image.rect(), ground)
        painter.save()
        painter.scale(width / 100, width / 100)
        painter.translate(pose.x, pose.y + _MEDALLION_DROP * pose.scale)
        painter.scale(pose.scale, pose.scale)
        for radius, colour in ((81, _BRIGHT_GILT), (77, ground), (75.5, pale)):
            painter.setBrush(QColor(colour))
            painter.drawEllipse(QPointF(), radius, radius * 1.2)
        painter.restore()
        if width >= _LEAST_RULED_GROUND:
            lines = QColor(_GILT)
            lines.setAlphaF(0.26)
            _rule(painter, image.rect(), _line_pitch(width), lines)
    return image


@cache
def _frame(pose: CourtPose) -> QPainterPath:
    """A frame with a quarter circle bitten out of each corner."""
    corners = [QPointF(x, y) for x, y in pose.frame]
    path = QPainterPath()
    for at, corner in enumerate(corners):
        sides = (corners[at - 1] - corner, corners[(at + 1) % len(corners)] - corner)
        back, onward = (side * (_SCALLOP / side.manhattanLength()) for side in sides)
        is_outer = back.x() * onward.y() < back.y() * onward.x()
        (path.lineTo if at else path.moveTo)(corner + back)
        path.quadTo(corner + back + onward if is_outer else corner, corner + onward)
    path.closeSubpath()
    return path


ENGRAVED = DeckDesign(
    id="engraved",
    name=QT_TRANSLATE_NOOP("Baker", "Engraved"),
    back="engraved",
    paper=_PAPER,
    glyphs=_MARKS,
    courts=_COURTS,
    rail=_GILT,
    draw_pips=_draw_pips,
    draw_court=_draw_court,
)

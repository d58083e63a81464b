"""What is printed on each back.

A design is drawn about its centre, 90 units wide. It is laid out for the height that it is
given, so that it is never stretched, and it leaves out what is too fine for a small card.
"""

from collections.abc import Iterator
from itertools import product
from math import ceil, cos, hypot, sin, tau
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QRadialGradient

from baker.ui.art.paint import draw_element

HALF_WIDTH = 45
_MOTIFS = "deck/backs.svg"
_CENTRE = QPointF()
_GOLD, _IVORY = "#efcb72", "#f8efd8"


class Panel(NamedTuple):
    """The printed part of a back."""

    half_height: float  # never less than HALF_WIDTH
    pixel: float  # in units

    @property
    def is_small(self) -> bool:
        return self.pixel > 1.7

    def inset(self, by: float = 0) -> QRectF:
        x, y = HALF_WIDTH - by, self.half_height - by
        return QRectF(-x, -y, 2 * x, 2 * y)


def rosette(painter: QPainter, panel: Panel) -> None:
    """Claret and gold: a flower between two ears of wheat."""
    _ground(painter, panel, "#ab2238", "#741428")
    _rule(painter, panel, 2.5, _GOLD, 0.9, radius=2)
    foot = panel.half_height - 5
    border = QPainterPath(QPointF(0, foot))
    border.lineTo(34, foot)
    border.arcTo(34, foot - 5, 10, 10, 180, -90)
    border.lineTo(39, 0)
    arch = QPainterPath(QPointF(12, 21))
    arch.quadTo(15, 21 + (foot - 21) * 0.625, 0, foot)
    inside_arch = QPainterPath(arch)
    inside_arch.lineTo(0, 0)
    stars = QPainterPath()
    for row, column in product(range(int((foot - 4) / 5.5) + 1), range(9)):
        x, y = column * 4, row * 5.5
        is_clear = hypot(x, y) > 26 and not inside_arch.contains(QPointF(max(x - 1.5, 0.1), y))
        if row % 2 == column % 2 and is_clear:
            stars.addPath(_star(x, y, 3, 3.6))
    for _ in _quarters(painter):
        painter.fillPath(stars, QColor("#b95450"))
        painter.strokePath(border, QPen(QColor(_GOLD), 0.6))
        painter.strokePath(arch, QPen(QColor(_GOLD), 0.6))
        _disc(painter, 39, foot, 1.5, _GOLD)
    size = min((foot - 23) / 38, 1.15)
    for _ in _halves(painter):
        draw_element(painter, _MOTIFS, "ear", 0, -23 - 5 * size, size)
    draw_element(painter, _MOTIFS, "rosette", 0, 0, 1)


def circles(painter: QPainter, panel: Panel) -> None:
    """Flat quarter discs on a grid of squares, in five strong colours."""
    navy, red, yellow, sky, white = "#1f2a5c", "#e8402f", "#ffc21f", "#7cc7f2", "#ffffff"
    # From the middle outward: a square's colour, its disc's, and the corner that is the centre.
    rows = (
        ((navy, yellow, 0, 0), (navy, sky, 1, 0)),
        ((red, white, 0, 1), (navy, red, 0, 1)),
        ((navy, sky, 0, 0), (navy, yellow, 1, 1)),
        ((navy, red, 0, 1), (red, navy, 0, 0)),
    )
    side = HALF_WIDTH / 2
    for _ in _quarters(painter):
        for row, column in product(range(ceil(panel.half_height / side)), range(2)):
            square, disc, right, down = rows[row % len(rows)][column]
            painter.setClipRect(QRectF(column * side, row * side, side, side))
            painter.fillRect(panel.inset(-1), QColor(square))
            _disc(painter, (column + right) * side, (row + down) * side, side, disc)
    _disc(painter, 0, 0, side / 2, red)


def guilloche(painter: QPainter, panel: Panel) -> None:
    """The woven lines of a rose engine, as on a banknote."""
    ink, deep = "#1d4468", "#122c48"
    _ground(painter, panel, "#2a5c86", ink)
    fine = max(0.2, 0.6 * panel.pixel)
    strands = max(1, min(5, round(1.7 / panel.pixel)))

    def weave(y: float, inner: float, outer: float, lobes: int, swell: float, petals: int) -> None:
        """A ring of waves that cross, between two edges which swell into petals."""
        steps = max(lobes * 10, 96)
        turns = [tau * step / steps for step in range(steps)]
        edges = [(sin(t), cos(t), 1 + swell * cos(petals * t), t * lobes) for t in turns]
        painter.setPen(QPen(QColor(_IVORY), fine))
        painter.setBrush(QColor(deep))
        painter.drawPolygon([QPointF(s * outer * k, y + c * outer * k) for s, c, k, _ in edges])
        painter.setBrush(Qt.BrushStyle.NoBrush)
        middle, reach = (outer + inner) / 2, (outer - inner) / 2
        for strand in range(strands + 1):
            phase = tau * strand / (strands + 1)
            radii = ((s, c, k * (middle + reach * cos(t + phase))) for s, c, k, t in edges)
            painter.drawPolygon([QPointF(s * r, y + c * r) for s, c, r in radii])
        painter.setPen(Qt.PenStyle.NoPen)

    if not panel.is_small:
        ripples, pitch = QPainterPath(), max(1.5, 3 * panel.pixel)
        for ring in range(int(28 / pitch), int(hypot(HALF_WIDTH, panel.half_height) / pitch)):
            quarter = (tau * step / 240 for step in range(61))
            radii = ((t, ring * pitch * (1 + 0.035 * cos(12 * t))) for t in quarter)
            ripples.addPolygon([QPointF(r * sin(t), r * cos(t)) for t, r in radii])
        for _ in _quarters(painter):
            painter.strokePath(ripples, QPen(QColor("#5585ad"), fine))
    _rule(painter, panel, 4, deep, 9)
    _rule(painter, panel, 8.5, _IVORY, 0.6)
    _rule(painter, panel, 1.7, _IVORY, 0.4, radius=2)
    braid = QPainterPath()
    right, foot = HALF_WIDTH - 5.1, panel.half_height - 5.1
    for strand in range(strands + 1):
        phase = tau * strand / (strands + 1)
        braid.addPolygon([QPointF(along, foot + off) for along, off in _wave(right, phase)])
        braid.addPolygon([QPointF(right + off, along) for along, off in _wave(foot, phase)])
    for _ in _quarters(painter):
        painter.strokePath(braid, QPen(QColor(_IVORY), fine))
        for radius, colour in ((5, _IVORY), (4.4, deep)):
            _disc(painter, right - 0.8, foot - 0.8, radius, colour)
        painter.fillPath(_star(right - 0.8, foot - 0.8, 4, 4), QColor(_GOLD))
    size = min((panel.half_height - 36) / 2, 19)
    if size > 8:
        for y in (-24.5 - size, 24.5 + size):
            weave(y, size * 0.3, size, 4 if panel.pixel > 0.6 else 8, 0.06, 8)
            painter.fillPath(_star(0, y, size * 0.26, size * 0.26), QColor(_GOLD))
    weave(0, 20, 31, 12 if panel.pixel > 0.6 else 24, 0.06, 12)
    _disc(painter, 0, 0, 19, _GOLD)
    weave(0, 6, 17.6, 6 if panel.pixel > 0.6 else 12, 0, 0)
    _disc(painter, 0, 0, 5.6, _GOLD)
    painter.fillPath(_star(0, 0, 5, 5), QColor(deep))


def wheat(painter: QPainter, panel: Panel) -> None:
    """A sheaf with ears at both ends, before the rays of the sun."""
    _ground(painter, panel, "#e8a93a", "#a8571a")
    painter.setBrush(QColor(255, 226, 150, 52))
    rays = 12 if panel.is_small else 28
    for ray in range(rays):
        sides = (tau * (ray + side) / rays for side in (-0.25, 0.25))
        painter.drawPolygon([_CENTRE, *(QPointF(130 * sin(t), 130 * cos(t)) for t in sides)])
    _rule(painter, panel, 2, "#5a2c10", 6)
    _rule(painter, panel, 5, "#fbe3a0", 0.7)
    if not panel.is_small:
        _beads(painter, panel, 2.5, "#fbe3a0")
    size = min((panel.half_height - 6) / 62, 1.02)
    for _ in _halves(painter):
        draw_element(painter, _MOTIFS, "sheaf", 0, 0, size)
    draw_element(painter, _MOTIFS, "sheaf-band", 0, 0, size)


def night(painter: QPainter, panel: Panel) -> None:
    """The moon among stars, with its phases on an orbit."""
    starlight = "#f6dc8e"
    _ground(painter, panel, "#4a3a9a", "#110f35")
    chance = Random(7)
    count = round(panel.half_height * (0.25 if panel.is_small else 1.5))
    stars = [(chance.uniform(-40, 40), chance.random(), chance.random()) for _ in range(count)]
    orbit, foot = 35, panel.half_height
    for _ in _halves(painter):
        for x, down, size in stars:
            y = down * (foot - 5)
            if hypot(x, y) > 30:
                _disc(painter, x, y, max(0.15 + 0.5 * size**3, 0.45 * panel.pixel), "#dcd8ff")
        if foot > 58:
            figure = ((-32, -12), (-21, -19), (-9, -14), (3, -17), (15, -10), (31, -13), (28, -24))
            points = [QPointF(x, foot + y * foot / 66) for x, y in figure]
            painter.setPen(QPen(QColor("#8d84cf"), 0.35))
            painter.drawPolyline([*points, points[3]])
            for at, point in enumerate(points):
                size = (2.4, 4.2, 3)[at % 3]
                painter.fillPath(_star(point.x(), point.y(), size, size), QColor(starlight))
        painter.setPen(QPen(QColor(starlight), 0.3))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawArc(QRectF(-orbit, -orbit, 2 * orbit, 2 * orbit), 0, 180 * 16)
        for phase in range(6):
            painter.save()
            painter.rotate(30 * phase)
            painter.translate(0, orbit)
            painter.setBrush(QColor("#171442"))
            painter.drawEllipse(_CENTRE, 3, 3)
            painter.fillPath(_lit_part(3, cos(tau * phase / 6 + tau / 2)), QColor("#fff3c9"))
            painter.restore()
        painter.setPen(Qt.PenStyle.NoPen)
    _rule(painter, panel, 2.5, starlight, 0.8, radius=2)
    draw_element(painter, _MOTIFS, "moon", 0, 0, 1)


def fans(painter: QPainter, panel: Panel) -> None:
    """Art Deco fans in gold, black and jade, which open from the middle towards each end."""
    black, jade = "#14171a", "#0f6b66"
    radius = 20 if panel.is_small else 13.4
    ribs = QPainterPath()
    count = 4 if panel.is_small else 10
    for rib in range(1, count):
        turn = tau / 2 * rib / count
        tip = QPointF(cos(turn), -sin(turn)) * radius * 0.84
        ribs.moveTo(0, radius)
        ribs.quadTo(QPointF(0, tip.y() * 0.2 + radius * 0.1), tip)
    for _ in _halves(painter):
        painter.setClipRect(QRectF(-50, -200, 100, 200 + panel.pixel / 2))
        for row in range(ceil(panel.half_height / radius), -1, -1):
            for column in range(-4 + row % 2, 5, 2):
                painter.save()
                painter.translate(column * radius, -row * radius)
                painter.setPen(QPen(QColor(_GOLD), max(0.9, 0.7 * panel.pixel)))
                painter.setBrush(QColor(jade if row % 2 else black))
                painter.drawEllipse(_CENTRE, radius, radius)
                painter.setPen(QPen(QColor(_GOLD), 0.35))
                painter.drawEllipse(_CENTRE, radius * 0.84, radius * 0.84)
                painter.strokePath(ribs, QPen(QColor(_GOLD), max(0.35, 0.3 * panel.pixel)))
                painter.restore()
    _rule(painter, panel, 2, black, 6)
    _rule(painter, panel, 5, _GOLD, 1)
    _rule(painter, panel, 2.7, _GOLD, 0.4)
    for size, colour in ((19, _GOLD), (17.6, black), (14.5, _GOLD), (14, jade), (8, _GOLD)):
        painter.setBrush(QColor(colour))
        corners = ((size, 0), (0, size * 1.4), (-size, 0), (0, -size * 1.4))
        painter.drawPolygon([QPointF(x, y) for x, y in corners])
    painter.fillPath(_star(0, 0, 6, 8.4), QColor(black))


def tiles(painter: QPainter, panel: Panel) -> None:
    """Glazed tiles: stars of eight points, and the crosses between them."""
    _ground(painter, panel, "#1fa3a8", "#12808f")
    pitch = 60 if panel.is_small else 40 if panel.pixel > 0.8 else 80 / 3
    rows = ceil(panel.half_height / pitch)
    for column, row in product(range(-2, 3), range(-rows, rows + 1)):
        x, y = column * pitch, row * pitch
        draw_element(painter, _MOTIFS, "tile", x, y, pitch / 40)
        draw_element(painter, _MOTIFS, "tile-cross", x + pitch / 2, y + pitch / 2, pitch / 40)
    _rule(painter, panel, 2, "#c24a26", 6)
    _rule(painter, panel, 5, "#fffaf0", 0.9)
    if not panel.is_small:
        _beads(painter, panel, 2.4, "#fffaf0")


def _halves(painter: QPainter) -> Iterator[None]:
    """Run a loop's body upright, and then upside down."""
    return _mirrored(painter, ((1, 1), (-1, -1)))


def _quarters(painter: QPainter) -> Iterator[None]:
    """Run a loop's body mirrored into each quarter."""
    return _mirrored(painter, ((1, 1), (-1, 1), (1, -1), (-1, -1)))


def _mirrored(painter: QPainter, flips: tuple[tuple[int, int], ...]) -> Iterator[None]:
    for flip in flips:
        painter.save()
        painter.scale(*flip)
        yield
        painter.restore()


def _ground(painter: QPainter, panel: Panel, middle: str, rim: str) -> None:
    shade = QRadialGradient(_CENTRE, hypot(HALF_WIDTH, panel.half_height))
    shade.setColorAt(0, QColor(middle))
    shade.setColorAt(1, QColor(rim))
    painter.fillRect(panel.inset(-1), shade)


def _rule(
    painter: QPainter, panel: Panel, inset: float, colour: str, width: float, radius: float = 0
) -> None:
    """A line that runs round the panel."""
    line = QPainterPath()
    line.addRoundedRect(panel.inset(inset), radius, radius)
    pen = QPen(QColor(colour), width)
    pen.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
    painter.strokePath(line, pen)


def _beads(painter: QPainter, panel: Panel, inset: float, colour: str) -> None:
    right, foot = HALF_WIDTH - inset, panel.half_height - inset
    across, down = round(right / 4), round(foot / 4)
    for _ in _quarters(painter):
        for bead in range(across):
            _disc(painter, right * (bead + 0.5) / (across + 0.5), foot, 0.75, colour)
        for bead in range(down + 1):
            _disc(painter, right, foot * (bead + 0.5) / (down + 0.5), 0.75, colour)


def _disc(painter: QPainter, x: float, y: float, radius: float, colour: str) -> None:
    painter.setBrush(QColor(colour))
    painter.drawEllipse(QPointF(x, y), radius, radius)


def _star(x: float, y: float, across: float, down: float) -> QPainterPath:
    """A star of four points, with hollow sides."""
    star = QPainterPath(QPointF(x, y - down))
    for right, below, to_x, to_y in ((1, -1, 1, 0), (1, 1, 0, 1), (-1, 1, -1, 0), (-1, -1, 0, -1)):
        hollow = QPointF(x + right * across / 6, y + below * down / 6)
        star.quadTo(hollow, QPointF(x + to_x * across, y + to_y * down))
    return star


def _wave(length: float, phase: float) -> Iterator[tuple[float, float]]:
    """The points of a whole number of waves: how far along, and how far to one side."""
    steps = 12 * round(length / 10)
    for step in range(steps + 1):
        yield length * step / steps, 2.7 * cos(tau * step / 12 + phase)


def _lit_part(radius: float, fullness: float) -> QPainterPath:
    """The bright part of a moon, from new at -1 to full at 1."""
    part, bulge = QPainterPath(QPointF(0, -radius)), max(abs(fullness) * radius, 0.01)
    part.arcTo(-radius, -radius, 2 * radius, 2 * radius, 90, 180)
    part.arcTo(-bulge, -radius, 2 * bulge, 2 * radius, 270, 180 if fullness > 0 else -180)
    return part

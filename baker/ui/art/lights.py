"""The light that falls on a marked card: a tint of its paper, and a halo around it."""

from enum import Enum
from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap

from baker.ui.art.paint import blank_image, image_painter
from baker.ui.art.style import CORNER_RADIUS

_RIM, _REACH = 0.026, 0.15  # beyond the card's edge, in card widths
_Mode = QPainter.CompositionMode


class Light(Enum):
    """The paper's tint, the colours of the rim and the halo, and the halo's strength.

    The rim is of middle lightness, to show on the cloth and on a neighbouring card alike.
    """

    FAINT = "#fff6d2", "#dd8a00", "#ffc933", 0.0
    GLOW = "#ffeca6", "#dd8a00", "#ffc933", 0.8
    BRIGHT = "#ffdc70", "#dd8a00", "#ffe08a", 1.0
    TRAPPED = "#ffdfda", "#f0382e", "#ff4a3d", 0.9
    FOUND = "#cfefff", "#0a6fd6", "#6cc8ff", 1.0
    SHADE = "#999999", "transparent", "transparent", 0.0

    def __init__(self, tint: str, rim: str, halo: str, strength: float) -> None:
        self.tint, self.rim, self.halo, self.strength = tint, rim, halo, strength


def tinted(face: QPixmap, light: Light) -> QPixmap:
    """The face under a light. It is multiplied, so the ink stays as dark as it was."""
    picture = face.copy()
    with QPainter(picture) as painter:
        painter.setCompositionMode(_Mode.CompositionMode_Multiply)
        painter.fillRect(picture.rect(), QColor(light.tint))
        painter.setCompositionMode(_Mode.CompositionMode_DestinationIn)
        painter.drawPixmap(0, 0, face)
    return picture


@lru_cache(maxsize=16)
def render_halo(
    light: Light, card_width: int, size: tuple[int, int], beneath: tuple[int, int] = (0, 0)
) -> QImage:
    """A halo to centre on what shows of a card, or on a slot. Its middle is nearly clear.

    `beneath` points to the card that this one lies on. On that side the halo is only a rim, so
    that it does not veil an index.
    """
    rim, reach = max(round(card_width * _RIM), 2), max(round(card_width * _REACH), 5)
    image = blank_image(size[0] + 2 * reach, size[1] + 2 * reach)
    part, colour = QRectF(reach, reach, *size), QColor(light.halo)
    sides = (-1, 0), (0, -1), (1, 0), (0, 1)

    def fill(distance: int, brush: QColor) -> None:
        left, up, right, down = (
            min(distance, rim - 1) if s == beneath else distance for s in sides
        )
        radius = card_width * CORNER_RADIUS + distance
        painter.setBrush(brush)
        painter.drawRoundedRect(part.adjusted(-left, -up, right, down), radius, radius)

    with image_painter(image) as painter:
        painter.setCompositionMode(_Mode.CompositionMode_Source)
        for distance in range(reach, rim, -1):
            nearness = 1 - (distance - rim - 0.5) / (reach - rim)
            colour.setAlphaF(light.strength * nearness**2.2)
            fill(distance, colour)
        fill(rim, QColor(light.rim))
        colour.setAlphaF(light.strength * 0.22)
        fill(0, colour)
    return image

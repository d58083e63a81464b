"""What small pictures of a few cards tell about their deck."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage

from baker.ui.art.style import PAPER

_SOLID = 200  # alpha
_WIDEST_MARGIN = 0.08


def solid_colours(sample: QImage) -> list[QColor]:
    places = ((x, y) for x in range(sample.width()) for y in range(sample.height()))
    colours = (sample.pixelColor(*place) for place in places)
    return [colour for colour in colours if colour.alpha() > _SOLID // 2]


def paper_colour(two: list[QColor]) -> str:
    """The middle colour in lightness, since a 2 is mostly paper."""
    return sorted(two, key=QColor.lightness)[len(two) // 2].name() if two else PAPER


def has_usual_colours(tens: list[list[QColor]]) -> bool:
    """Whether the diamonds and hearts are redder than the clubs and spades."""
    clubs, diamonds, hearts, spades = (
        sum(2 * each.red() - each.green() - each.blue() for each in ten) for ten in tens
    )
    return min(diamonds, hearts) > max(clubs, spades)


def body_of(card: QImage) -> QRectF:
    """The share of a square picture that is the card, without a shadow that is drawn around it."""
    side = card.width()
    across = [card.pixelColor(at, side // 2).alpha() > _SOLID for at in range(side)]
    down = [card.pixelColor(side // 2, at).alpha() > _SOLID for at in range(side)]
    left, right, top, bottom = (
        min([*line, True].index(True) / side, _WIDEST_MARGIN)
        for line in (across, across[::-1], down, down[::-1])
    )
    return QRectF(left, top, 1 - left - right, 1 - top - bottom)

"""Makes a card's face from an external deck's picture.

A card that lies open is the deck's own picture. One that needs Baker's index is laid out as Baker's
courts are: the index on the deck's own paper, and the whole picture beside it, a little smaller.
"""

from functools import lru_cache

from PySide6.QtCore import QMargins, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter

from baker.engine import Card
from baker.ui.art.decks.design import Paper
from baker.ui.art.decks.paper import render_paper
from baker.ui.art.face_layout import FaceLayout, Side
from baker.ui.art.index import render_laid_out_index
from baker.ui.art.paint import blank_image, draw_card_shape, image_painter
from baker.ui.art.style import PAPER, PAPER_EDGE, DeckStyle, Edge, card_height, suit_colour
from baker.ui.external_decks.drawing import Drawing
from baker.ui.theme.values import mix

_LEAST_OPEN_WIDTH = 60  # logical pixels. On a narrower card, a deck's own index is too small.
_LOOSE_FAN = 0.5  # of the width. So much of a card's top shows any deck's own index whole.
_MARGIN, _RIM = 0.03, 0.022  # of the width: around the picture, and cut from it
_SLIVER = 0.5  # of a card. Where no more shows, the picture would add only a second index.
_DARK = 0.18  # luminance
_CONTRAST, _LIGHT_INKS_CONTRAST = 4.5, 6  # A glow's tint dims light ink.
_DARK_PAPERS_EDGE = "#d8d8d8"


def has_index(drawing: Drawing, width: int, style: DeckStyle, face: FaceLayout) -> bool:
    """Whether the face bears Baker's index."""
    is_small = width < _LEAST_OPEN_WIDTH * QGuiApplication.primaryScreen().devicePixelRatio()
    is_asked_for = style.large_print or style.four_colour
    is_strange = drawing.is_cut_out or drawing.has_odd_colours
    is_hidden = face.shown > 0 and (face.edge is Edge.SIDES or face.shown < width * _LOOSE_FAN)
    return is_hidden or is_small or is_asked_for or is_strange


def render_face(
    drawing: Drawing, card: Card, width: int, style: DeckStyle, face: FaceLayout
) -> QImage:
    size = QSize(width, card_height(width, drawing.aspect))
    if not has_index(drawing, width, style, face):
        return scaled(drawing.face(card), size)
    paper, ink = colours_of(drawing, card, style)
    image, room = _blank_card(drawing, width, paper), _room(size, face)
    with image_painter(image) as painter:
        if not room.isEmpty():
            _draw_picture(painter, drawing, card, room)
        painter.drawImage(0, 0, _inked(render_laid_out_index(card, width, style, face), ink))
    return image


def render_index(
    drawing: Drawing, card: Card, width: int, style: DeckStyle, face: FaceLayout
) -> QImage:
    """The face's index alone, to print again over a mark. Light ink keeps a rim of its paper."""
    index = render_laid_out_index(card, width, style, face)
    image = blank_image(index.width(), index.height())
    if has_index(drawing, width, style, face):
        paper, ink = colours_of(drawing, card, style)
        with image_painter(image) as painter:
            if _luminance(paper) < _DARK:
                rim, reach = _inked(index, paper), max(1, width // 80)
                for x, y in ((x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)):
                    painter.drawImage(x * reach, y * reach, rim)
            painter.drawImage(0, 0, _inked(index, ink))
    return image


def render_back(drawing: Drawing, width: int) -> QImage:
    size = QSize(width, card_height(width, drawing.aspect))
    back = scaled(drawing.unpacked(drawing.back), size)
    if not drawing.is_cut_out:
        return back
    image = _blank_card(drawing, width, PAPER)
    with image_painter(image) as painter:
        painter.drawImage(0, 0, back)
    return image


def scaled(image: QImage, size: QSize) -> QImage:
    return image.scaled(
        size, Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation
    )


def colours_of(drawing: Drawing, card: Card, style: DeckStyle) -> tuple[str, str]:
    """The paper and the ink of Baker's index."""
    paper = PAPER if drawing.is_cut_out else drawing.papers[card.suit]
    if style.four_colour and _luminance(paper) < _DARK:
        paper = PAPER  # Inks that are light enough for it would be too much alike.
    return _legible(paper, suit_colour(style, card.suit))


@lru_cache(maxsize=16)
def _legible(paper: str, ink: str) -> tuple[str, str]:
    """Lighten the ink on dark paper, and any other paper itself, until the two stand apart."""
    is_dark = _luminance(paper) < _DARK
    if is_dark:
        ink = mix(ink, "#ffffff", 0.5 if QColor(ink).saturation() > 127 else 1)
    for share in (step / 20 for step in range(21)):
        pair = (paper, mix(ink, "#ffffff", share)) if is_dark else (mix(paper, PAPER, share), ink)
        darker, lighter = sorted(map(_luminance, pair))
        if (lighter + 0.05) / (darker + 0.05) >= (_LIGHT_INKS_CONTRAST if is_dark else _CONTRAST):
            break
    return pair


def _luminance(colour: str) -> float:
    shares = (byte / 255 for byte in bytes.fromhex(colour[1:]))
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _room(size: QSize, face: FaceLayout) -> QRect:
    """What the index leaves for the picture. In a fan, no sliver of it shows."""
    margin = max(2, round(size.width() * _MARGIN))
    left = top = right = margin
    length = size.height() if face.edge is Edge.TOP else size.width()
    is_sliver = face.shown <= length * _SLIVER
    taken = max(face.strip, face.shown) if is_sliver else face.strip
    if face.edge is Edge.TOP:
        top = taken
    else:
        left = margin if face.side is Side.RIGHT else taken
        right = margin if face.side is Side.LEFT else taken
    return QRect(0, 0, size.width(), size.height()) - QMargins(left, top, right, margin)


def _draw_picture(painter: QPainter, drawing: Drawing, card: Card, room: QRect) -> None:
    """Without its rim, so that it is not taken for a second card."""
    picture = drawing.face(card)
    size = picture.size().scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
    corner = (room.size() - size) / 2
    painter.save()
    painter.translate(room.x() + corner.width(), room.y() + corner.height())
    painter.setBrush(scaled(picture, size))
    rim = 0 if drawing.is_cut_out else max(1, round(size.width() * _RIM))
    draw_card_shape(painter, QRectF(0, 0, size.width(), size.height()), rim)
    painter.restore()


def _inked(index: QImage, ink: str) -> QImage:
    image = index.copy()
    with image_painter(image) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(image.rect(), QColor(ink))
    return image


def _blank_card(drawing: Drawing, width: int, paper: str) -> QImage:
    edge = _DARK_PAPERS_EDGE if _luminance(paper) < _DARK else PAPER_EDGE
    return render_paper(Paper(paper, paper, edge), width, drawing.aspect)

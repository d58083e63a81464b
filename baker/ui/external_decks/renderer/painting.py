"""Draws the cards of a cleaned SVG."""

from statistics import median

from PySide6.QtCore import QBuffer, QByteArray, QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from baker.engine import Card
from baker.engine.cards import DECK
from baker.ui.art.paint import COURT_NAMES, SUIT_NAMES, blank_image, draw_card_shape, image_painter
from baker.ui.art.style import card_height
from baker.ui.external_decks.drawing import LEAST_ASPECT, MOST_ASPECT, Drawing, Order, packed
from baker.ui.external_decks.faults import Cause, DeckError
from baker.ui.external_decks.renderer.cleaning import CleanSvg
from baker.ui.external_decks.renderer.measuring import (
    body_of,
    has_usual_colours,
    paper_colour,
    solid_colours,
)

_BACK = "back"
_MOST_STRETCH = 1.15  # of a deck whose shape is just beyond what the table can lay out
_SAMPLE, _CLOSE_UP = 24, 200  # pixels across, and down
_WHOLE = QRectF(0, 0, 1, 1)
_FULL = 0.85  # the least share of its outline that an ordinary card fills


def element_of(card: Card) -> str:
    return f"{COURT_NAMES.get(card.rank, card.rank)}_{SUIT_NAMES[card.suit].removesuffix('s')}"


_ELEMENTS = *map(element_of, DECK), _BACK


def draw_deck(svg: CleanSvg, name: str, order: Order) -> Drawing:
    """Raises `DeckError` unless each of the 52 cards is there, and shows all that it should."""
    renderer = _renderer(svg, Qt.GlobalColor.transparent)
    if svg.gap_cause is not None:
        # An editor often leaves a link to a picture that was traced. It matters only if it shows.
        marked = _renderer(svg, Qt.GlobalColor.magenta)
        for element in _ELEMENTS:
            if _sample(marked, element) != _sample(renderer, element):
                raise DeckError(svg.gap_cause)
    boxes = {card: _box(renderer, element_of(card)) for card in DECK}
    _require([card for card, box in boxes.items() if box.isEmpty()])
    twos, tens = (
        [solid_colours(_sample(renderer, element_of(Card.of(rank, suit)))) for suit in range(4)]
        for rank in (2, 10)
    )
    is_cut_out = min(map(len, twos)) < _FULL * _SAMPLE**2
    close_up = _render(renderer, element_of(Card.of(2, 0)), _CLOSE_UP, _CLOSE_UP)
    body = _WHOLE if is_cut_out else body_of(close_up)
    shape = median(box.height() / box.width() for box in boxes.values())
    aspect = _within_limits(shape * body.height() / body.width())
    size = order.width, card_height(order.width, aspect)
    pictures = {each: _cut(_render(renderer, each, *size, body)) for each in _ELEMENTS}
    _require([card for card in DECK if not pictures[element_of(card)]])
    clubs, diamonds, hearts, spades = map(paper_colour, twos)
    return Drawing(
        order.edition,
        name,
        order.width,
        aspect,
        papers=(clubs, diamonds, hearts, spades),
        is_cut_out=is_cut_out,
        has_odd_colours=not has_usual_colours(tens),
        faces=[pictures[element_of(card)] for card in DECK],
        back=pictures[_BACK],
    )


def _renderer(svg: CleanSvg, gap_colour: Qt.GlobalColor) -> QSvgRenderer:
    pixel, png = blank_image(1, 1), QBuffer()
    pixel.fill(gap_colour)
    pixel.save(png, "PNG")  # type: ignore[call-overload]
    renderer = QSvgRenderer(QByteArray(svg.with_gaps_as(bytes(png.data().data()))))
    if not renderer.isValid():
        raise DeckError(Cause.DAMAGED)
    return renderer


def _within_limits(aspect: float) -> float:
    if not LEAST_ASPECT / _MOST_STRETCH <= aspect <= MOST_ASPECT * _MOST_STRETCH:
        raise DeckError(Cause.ODD_SHAPE)
    return round(min(max(aspect, LEAST_ASPECT), MOST_ASPECT), 3)


def _box(renderer: QSvgRenderer, element: str) -> QRectF:
    # Asked for an element that is not there, Qt gives the bounds of the whole picture.
    return renderer.boundsOnElement(element) if renderer.elementExists(element) else QRectF()


def _require(missing: list[Card]) -> None:
    if len(missing) == len(DECK):
        raise DeckError(Cause.NOT_A_DECK)
    if len(missing) > 1:
        raise DeckError(Cause.LACKS_CARDS, n=len(missing), card=missing[0])
    if missing:
        raise DeckError(Cause.LACKS_A_CARD, card=missing[0])


def _cut(image: QImage) -> bytes:
    """Packed, and empty if nothing shows. Its corners are cut to fit Baker's shadows and glows."""
    outline = blank_image(image.width(), image.height())
    if image == outline:
        return b""
    with image_painter(outline) as painter:
        painter.setBrush(Qt.GlobalColor.black)
        draw_card_shape(painter, QRectF(outline.rect()))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.drawImage(0, 0, image)
    return packed(outline)


def _render(
    renderer: QSvgRenderer, element: str, width: int, height: int, body: QRectF = _WHOLE
) -> QImage:
    """That part of the element, stretched. As in KPatience, its parents' transforms are ignored."""
    image = blank_image(width, height)
    if not _box(renderer, element).isEmpty():
        with image_painter(image) as painter:
            painter.scale(width / body.width(), height / body.height())
            renderer.render(painter, element, _WHOLE.translated(-body.topLeft()))
    return image


def _sample(renderer: QSvgRenderer, element: str) -> QImage:
    return _render(renderer, element, _SAMPLE, _SAMPLE)

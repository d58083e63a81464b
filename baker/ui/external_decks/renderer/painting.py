"""Draws the cards of a cleaned SVG."""

from statistics import median

from PySide6.QtCore import QBuffer, QByteArray, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from baker.engine import Card
from baker.engine.cards import DECK
from baker.ui.art.paint import COURT_NAMES, SUIT_NAMES, blank_image, draw_card_shape, image_painter
from baker.ui.art.style import PAPER, card_height
from baker.ui.external_decks.drawing import LEAST_ASPECT, MOST_ASPECT, Drawing, Order, packed
from baker.ui.external_decks.faults import Cause, DeckError
from baker.ui.external_decks.renderer.cleaning import CleanSvg

_BACK = "back"
_MOST_STRETCH = 1.15  # of a deck whose shape is just beyond what the table can lay out
_SAMPLE = 24  # pixels across, and down
_FULL = 0.85  # the least share of its outline that an ordinary card fills


def element_of(card: Card) -> str:
    return f"{COURT_NAMES.get(card.rank, card.rank)}_{SUIT_NAMES[card.suit].removesuffix('s')}"


def draw_deck(svg: CleanSvg, name: str, order: Order) -> Drawing:
    """Raises `DeckError` unless each of the 52 cards is there, and shows all that it should."""
    renderer = _renderer(svg, Qt.GlobalColor.transparent)
    if svg.gap_cause is not None:
        # An editor often leaves a link to a picture that was traced. It matters only if it shows.
        marked = _renderer(svg, Qt.GlobalColor.magenta)
        for element in (*map(element_of, DECK), _BACK):
            if _sample(marked, element) != _sample(renderer, element):
                raise DeckError(svg.gap_cause)
    aspect = _aspect(renderer)
    size = order.width, card_height(order.width, aspect)
    pictures = {each: _picture(renderer, each, *size) for each in (*map(element_of, DECK), _BACK)}
    _require([card for card in DECK if not pictures[element_of(card)]])
    twos = [_solid_colours(_sample(renderer, element_of(Card.of(2, suit)))) for suit in range(4)]
    clubs, diamonds, hearts, spades = map(_usual_colour, twos)
    return Drawing(
        order.edition,
        name,
        order.width,
        aspect,
        papers=(clubs, diamonds, hearts, spades),
        is_cut_out=min(map(len, twos)) < _FULL * _SAMPLE**2,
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


def _aspect(renderer: QSvgRenderer) -> float:
    """The usual shape of the faces. Like KPatience, it ignores the transforms around a card."""
    boxes = {card: _box(renderer, element_of(card)) for card in DECK}
    _require([card for card, box in boxes.items() if box.isEmpty()])
    aspect = median(box.height() / box.width() for box in boxes.values())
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


def _picture(renderer: QSvgRenderer, element: str, width: int, height: int) -> bytes:
    """Packed, and empty if nothing shows. Its corners are cut to fit Baker's shadows and glows."""
    image, outline = _render(renderer, element, width, height), blank_image(width, height)
    if image == outline:
        return b""
    with image_painter(outline) as painter:
        painter.setBrush(Qt.GlobalColor.black)
        draw_card_shape(painter, QRectF(outline.rect()))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.drawImage(0, 0, image)
    return packed(outline)


def _render(renderer: QSvgRenderer, element: str, width: int, height: int) -> QImage:
    image = blank_image(width, height)
    if not _box(renderer, element).isEmpty():
        with image_painter(image) as painter:
            renderer.render(painter, element, QRectF(image.rect()))
    return image


def _sample(renderer: QSvgRenderer, element: str) -> QImage:
    return _render(renderer, element, _SAMPLE, _SAMPLE)


def _solid_colours(sample: QImage) -> list[QColor]:
    colours = (sample.pixelColor(x, y) for x in range(_SAMPLE) for y in range(_SAMPLE))
    return [colour for colour in colours if colour.alpha() > 127]


def _usual_colour(colours: list[QColor]) -> str:
    """The middle one in lightness. On a 2, that is the paper's."""
    return sorted(colours, key=QColor.lightness)[len(colours) // 2].name() if colours else PAPER

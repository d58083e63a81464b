from itertools import combinations, product
from math import ceil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage

from baker.engine import Card
from baker.engine.cards import DECK
from baker.ui.art.backs import render_back
from baker.ui.art.deck import render_face, render_laid_out_face, render_shadow
from baker.ui.art.face_layout import Side, covered_face, whole_face
from baker.ui.art.index import render_laid_out_index
from baker.ui.art.paint import SUIT_NAMES, blank_image, glyph, upside_down
from baker.ui.art.style import (
    CARD_ASPECT,
    DeckStyle,
    Edge,
    index_strip,
    least_index_strip,
    suit_colour,
)

pytestmark = pytest.mark.usefixtures("qapp")

STYLES = [DeckStyle(large, four) for large, four in product((False, True), repeat=2)]
every_layout = pytest.mark.parametrize(
    ("style", "edge"), list(product((DeckStyle(), DeckStyle(large_print=True)), Edge))
)


def render_index(card, width, style, edge):
    return render_laid_out_index(card, width, style, whole_face(style, width, edge))


def channel(image, offset):
    """One byte of each pixel: 1 for green, 3 for alpha."""
    rgba = image.convertToFormat(QImage.Format.Format_RGBA8888)
    return bytes(rgba.constBits())[offset::4]


def strips(image, style, edge):
    """The parts of a card that the tightest fans leave showing."""
    width, height = image.width(), image.height()
    strip = int(index_strip(style, edge) * width)
    if edge is Edge.TOP:
        return [image.copy(0, 0, width, strip)]
    return [image.copy(x, 0, strip, height) for x in (0, width - strip)]


def blots(image):
    """The sizes of the separate patches of ink."""
    width = image.width()
    ink = {i for i, green in enumerate(channel(image, 1)) if green < 140}
    sizes = []
    while ink:
        patch = [ink.pop()]
        for i in patch:
            touching = ink & {i + x + y for x in (-1, 0, 1) for y in (-width, 0, width)}
            ink -= touching
            patch += touching
        sizes.append(len(patch))
    return sizes


def ink(image):
    return sum(channel(image, 3))


@every_layout
@pytest.mark.parametrize("width", [36, 37, 40, 47, 58, 95, 213, 450])
def test_the_index_is_whole_within_the_strip(style, edge, width):
    for card in DECK:
        index = render_index(card, width, style, edge)
        shown = [ink(part) for part in strips(index, style, edge)]
        assert sum(shown) == ink(index) > 0, card
        assert len(set(shown)) == 1, card


def fans(style, width):
    """Each face that a covered card can have, with the tightest strip that gets it."""
    faces = {}
    for side in (None, *Side):
        least = least_index_strip(style, Edge.TOP if side is None else Edge.SIDES)
        for shown in range(width, ceil(least * width) - 1, -1):
            faces[covered_face(style, width, shown, side)] = shown, side
    return faces.items()


@pytest.mark.parametrize("style", [DeckStyle(), DeckStyle(large_print=True)])
@pytest.mark.parametrize("width", [40, 47, 58, 95, 213])
def test_a_covered_cards_index_is_whole_and_its_own_in_any_strip(style, width, monkeypatch):
    # A canvas too tall to cut anything off.
    monkeypatch.setattr("baker.ui.art.index.blank_image", lambda w, _: blank_image(w, 2 * w))
    for face, (shown, side) in fans(style, width):
        across, down = face.index_size
        assert (down if side is None else across) <= shown
        shapes = set()
        for card in DECK:
            index = render_laid_out_index(card, width, style, face)
            corner = index.copy(width - across if side is Side.RIGHT else 0, 0, across, down)
            assert ink(corner) == ink(index), (card, face)
            shapes.add(channel(corner, 3))
        assert len(shapes) == 52, face


@pytest.mark.parametrize("style", [DeckStyle(), DeckStyle(large_print=True)])
def test_a_covered_card_has_its_full_colour_and_nothing_under_its_index(style):
    for (face, _), card in product(fans(style, 95), map(Card.parse, ("TH", "QS", "KD", "AC"))):
        picture = render_laid_out_face(card, 95, style, face)
        assert_on_plain_paper(render_laid_out_index(card, 95, style, face), picture, card, style)
        whole = render_face(card, 95, style, face.edge)
        if face.side is Side.RIGHT:
            whole = whole.flipped(Qt.Orientation.Horizontal)
        assert picture.copy(35, 45, 25, 45) == whole.copy(35, 45, 25, 45)


def assert_on_plain_paper(index, face, card, style):
    colour = QColor(suit_colour(style, card.suit)).green()
    for alpha, green in zip(channel(index, 3), channel(face.copy(index.rect()), 1), strict=True):
        if alpha:
            assert abs(green - (colour * alpha + 253 * (255 - alpha)) / 255) <= 12, card


@every_layout
def test_all_strips_differ_by_shape_alone_on_the_smallest_card(style, edge):
    shapes = {
        bytes(alpha > 127 for alpha in channel(strips(index, style, edge)[0], 3))
        for index in (render_index(card, 36, style, edge) for card in DECK)
    }
    assert len(shapes) == 52


@every_layout
@pytest.mark.parametrize("width", [60, 95])
def test_no_picture_runs_under_the_index(style, edge, width):
    for card in DECK:
        index = render_index(card, width, style, edge)
        assert_on_plain_paper(index, render_face(card, width, style, edge), card, style)


def test_the_suits_differ_plainly_at_eight_pixels():
    def centred(name):
        sign = glyph(name, 8, "black")
        return channel(sign.copy((sign.width() - 8) // 2, 0, 8, 8), 3)

    for one, other in combinations(map(centred, SUIT_NAMES), 2):
        assert sum(abs(a - b) for a, b in zip(one, other, strict=True)) / 255 >= 8


@pytest.mark.parametrize("edge", Edge)
def test_a_number_card_has_that_many_separate_pips(edge):
    style, width = DeckStyle(), 160
    strip = int(index_strip(style, edge) * width)
    x, y = (4, strip) if edge is Edge.TOP else (strip, 4)
    for card in DECK[4:40]:
        face = render_face(card, width, style, edge)
        sizes = blots(face.copy(face.rect().adjusted(x, y, -x, -y)))
        assert len(sizes) == card.rank, card
        assert min(sizes) > 0.95 * max(sizes), card


@pytest.mark.parametrize("edge", Edge)
def test_courts_are_twelve_different_double_headed_pictures(edge):
    pictures = set()
    for card in DECK[40:]:
        middle = render_face(card, 100, DeckStyle(), edge).copy(30, 34, 40, 72)
        upper, lower = (image.copy(0, 0, 40, 30) for image in (middle, upside_down(middle)))
        assert upper == lower, card
        assert len(set(channel(upper, 1))) > 100, card
        pictures.add(channel(upper, 1))
    assert len(pictures) == 12


@pytest.mark.parametrize("width", [1, 8, 36, 95, 450])
def test_cards_have_the_size_asked_for(width):
    images = [render_back(width, DeckStyle())] + [
        render_face(Card.parse(name), width, style, edge)
        for name, style, edge in product(("AS", "AH", "TD", "QC"), STYLES, Edge)
    ]
    for image in images:
        assert image.size().toTuple() == (width, round(width * CARD_ASPECT))


def test_a_card_has_clear_corners_and_a_darker_edge():
    for image in (render_back(95, DeckStyle()), render_face(DECK[5], 95, DeckStyle(), Edge.TOP)):
        assert image.pixelColor(0, 0).alpha() == 0
        assert image.pixelColor(60, 0).alpha() == 255
        assert image.pixelColor(60, 0).lightness() < 150 < image.pixelColor(60, 1).lightness()


@pytest.mark.parametrize("width", [36, 95, 450])
@pytest.mark.parametrize("lifted", [False, True])
def test_a_shadow_centres_on_whole_pixels_falls_downward_and_fades_out(width, lifted):
    shadow = render_shadow(width, lifted=lifted)
    margin, odd = divmod(shadow.width() - width, 2)
    assert not odd
    assert shadow.height() == round(width * CARD_ASPECT) + 2 * margin
    down = [shadow.pixelColor(shadow.width() // 2, y).alpha() for y in range(shadow.height())]
    assert 0 < down[margin - 1] < down[-margin]
    assert max(down[0], down[-1]) <= 12

from itertools import combinations, product
from math import ceil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QPixmap

from baker.engine import Card
from baker.engine.cards import DECK
from baker.ui.art.backs import render_back
from baker.ui.art.cards import render_face, render_laid_out_face
from baker.ui.art.courts import render_court_figures
from baker.ui.art.deck import render_shadow
from baker.ui.art.decks.catalogue import DECKS, own_deck
from baker.ui.art.face_layout import Side, covered_face, whole_face
from baker.ui.art.index import render_laid_out_index
from baker.ui.art.lights import Light, tinted
from baker.ui.art.paint import SUIT_NAMES, blank_image, glyph, load_svg, release_svgs, upside_down
from baker.ui.art.style import (
    CARD_ASPECT,
    DeckStyle,
    Edge,
    index_strip,
    least_index_strip,
    suit_colour,
)
from tests.ui.test_art_tables import contrast

pytestmark = pytest.mark.usefixtures("qapp")

PRINTS = [DeckStyle(large, deck=deck) for deck, large in product(DECKS, (False, True))]
every_deck = pytest.mark.parametrize("deck", DECKS)
every_print = pytest.mark.parametrize(
    "style", PRINTS, ids=[each.deck + "-large" * each.large_print for each in PRINTS]
)
every_edge = pytest.mark.parametrize("edge", Edge)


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
    """The sizes of the separate patches of ink, or of white on a ground of ink."""
    width, is_dark = image.width(), [green < 140 for green in channel(image, 1)]
    is_on_ink = all(is_dark[-5 * width + width // 4 : -4 * width - width // 4])
    ink = {i for i, dark in enumerate(is_dark) if dark != is_on_ink}
    sizes = []
    while ink:
        patch = [ink.pop()]
        for i in patch:
            touching = ink & {i + x + y for x in (-1, 0, 1) for y in (-width, 0, width)}
            ink -= touching
            patch += touching
        if not (is_on_ink and 0 in patch):  # That is the paper around the ground.
            sizes.append(len(patch))
    return sizes


def ink(image):
    return sum(channel(image, 3))


@every_print
@every_edge
@pytest.mark.parametrize("width", [26, 36, 37, 47, 95, 450])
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


@every_print
@pytest.mark.parametrize("width", [40, 58, 131])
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


@every_print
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
    paper = QColor(own_deck(style).paper.head).green()
    for alpha, green in zip(channel(index, 3), channel(face.copy(index.rect()), 1), strict=True):
        if alpha:
            assert abs(green - (colour * alpha + paper * (255 - alpha)) / 255) <= 12, card


@every_print
@every_edge
def test_all_strips_differ_by_shape_alone_on_the_smallest_card(style, edge):
    shapes = {
        bytes(alpha > 127 for alpha in channel(strips(index, style, edge)[0], 3))
        for index in (render_index(card, 36, style, edge) for card in DECK)
    }
    assert len(shapes) == 52


@every_print
@every_edge
@pytest.mark.parametrize("width", [60, 95])
def test_no_picture_runs_under_the_index(style, edge, width):
    for card in DECK:
        index = render_index(card, width, style, edge)
        assert_on_plain_paper(index, render_face(card, width, style, edge), card, style)


@every_deck
def test_the_suits_differ_plainly_at_eight_pixels(deck):
    def centred(name):
        sign = glyph(name, 8, "black", file=DECKS[deck].glyphs)
        return channel(sign.copy((sign.width() - 8) // 2, 0, 8, 8), 3)

    for one, other in combinations(map(centred, SUIT_NAMES), 2):
        assert sum(abs(a - b) for a, b in zip(one, other, strict=True)) / 255 >= 8


@pytest.mark.parametrize("height", range(5, 13))
def test_the_bold_signs_that_are_most_alike_differ_plainly_at_any_small_size(height):
    def centred(name):
        sign = glyph(name, height, "black", file=DECKS["bold"].glyphs)
        return channel(sign.copy((sign.width() - 14) // 2, 0, 14, height), 3)

    for names in (
        ("rank-6", "rank-8", "rank-9"),
        ("rank-10", "rank-12"),
        ("clubs", "spades"),
        ("diamonds", "hearts"),
    ):
        for one, other in combinations(map(centred, names), 2):
            unlike = sum(abs(a - b) for a, b in zip(one, other, strict=True)) / 255
            assert unlike >= height**2 / 9, names


@pytest.mark.parametrize("width", [26, 40, 95])
def test_the_bold_index_is_larger_and_heavier_than_the_classic(width):
    classic, bold = (
        sum(ink(render_index(card, width, DeckStyle(deck=deck), Edge.TOP)) for card in DECK)
        for deck in ("classic", "bold")
    )
    assert bold > 1.4 * classic


@every_deck
@pytest.mark.parametrize("four_colour", [False, True])
def test_every_ink_reads_on_the_paper_and_under_each_lasting_light(deck, four_colour):
    def under(light, colour):
        patch = QPixmap(1, 1)
        patch.fill(QColor(colour))
        return tinted(patch, light).toImage().pixelColor(0, 0)

    style, paper = DeckStyle(four_colour=four_colour, deck=deck), DECKS[deck].paper.head
    for suit, name in enumerate(SUIT_NAMES):
        colour = suit_colour(style, suit)
        assert contrast(QColor(colour), QColor(paper)) >= 4.5
        for light in set(Light) - {Light.SHADE, Light.BRIGHT}:
            assert contrast(under(light, colour), under(light, paper)) > 4.5, (name, light)


@every_edge
@every_deck
def test_a_number_card_has_that_many_separate_pips(deck, edge):
    style, width = DeckStyle(deck=deck), 160
    strip = int(index_strip(style, edge) * width)
    if DECKS[deck].is_double_headed:
        x, y = (4, strip) if edge is Edge.TOP else (strip, 4)
        margins = x, y, -x, -y
    else:
        margins = 4, strip if edge is Edge.TOP else 2 * strip, -4, -8
    for card in DECK[4:40]:
        face = render_face(card, width, style, edge)
        sizes = blots(face.copy(face.rect().adjusted(*margins)))
        assert len(sizes) == card.rank, card
        assert min(sizes) > 0.95 * max(sizes), card


@every_edge
@every_print
def test_courts_are_twelve_different_pictures(style, edge):
    pictures = set()
    for card in DECK[40:]:
        face = render_face(card, 100, style, edge)
        lower = face.copy(30, 76, 40, 30)
        if own_deck(style).is_double_headed and not style.large_print:
            assert upside_down(lower) == face.copy(30, 34, 40, 30), card
        assert len(set(channel(lower, 1))) > 60, card
        pictures.add(channel(lower, 1))
    assert len(pictures) == 12


def test_each_deck_has_its_own_aces_and_figures():
    styles = [DeckStyle(deck=deck) for deck in DECKS]
    aces = [render_face(ace, 100, each).copy(25, 45, 50, 50) for each in styles for ace in DECK[:4]]
    figures = [render_court_figures((card,), 40, each) for each in styles for card in DECK[40:]]
    for pictures in (aces, figures):
        assert len({channel(each, 1) for each in pictures}) == len(pictures)


def test_an_unknown_deck_is_drawn_as_the_classic():
    for card in DECK[::5]:
        assert render_face(card, 60, DeckStyle(deck="gone")) == render_face(card, 60, DeckStyle())


@every_deck
def test_a_deck_reads_no_other_decks_courts(deck):
    release_svgs()
    for card in DECK:
        render_face(card, 61, DeckStyle(deck=deck))
    read = load_svg.cache_info().misses
    for each in DECKS.values():
        load_svg(each.courts)
    assert load_svg.cache_info().misses == read + len(DECKS) - 1


@pytest.mark.parametrize("width", [1, 8, 36, 95, 450])
def test_cards_have_the_size_asked_for(width):
    images = [render_back(width, DeckStyle())] + [
        render_face(Card.parse(name), width, style, edge)
        for name, style, edge in product(("AS", "AH", "TD", "QC"), PRINTS, Edge)
    ]
    for image in images:
        assert image.size().toTuple() == (width, round(width * CARD_ASPECT))


@every_deck
def test_a_card_has_clear_corners_and_a_darker_edge(deck):
    style = DeckStyle(deck=deck)
    for image in (render_back(95, style), render_face(DECK[5], 95, style)):
        assert image.pixelColor(0, 0).alpha() == 0
        assert image.pixelColor(60, 0).alpha() == 255
        assert image.pixelColor(60, 0).lightness() < 170 < image.pixelColor(60, 1).lightness()


@pytest.mark.parametrize("width", [36, 95, 450])
@pytest.mark.parametrize("lifted", [False, True])
@pytest.mark.parametrize("aspect", [0.73, CARD_ASPECT, 1.56])
def test_a_shadow_centres_on_whole_pixels_falls_downward_and_fades_out(width, lifted, aspect):
    shadow = render_shadow(width, lifted=lifted, aspect=aspect)
    margin, odd = divmod(shadow.width() - width, 2)
    assert not odd
    assert shadow.height() == round(width * aspect) + 2 * margin
    down = [shadow.pixelColor(shadow.width() // 2, y).alpha() for y in range(shadow.height())]
    assert 0 < down[margin - 1] < down[-margin]
    assert max(down[0], down[-1]) <= 12

from itertools import combinations

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QTransform

from baker.ui.art.backs import BACKS, find_back, render_back
from baker.ui.art.decks.catalogue import DECKS
from baker.ui.art.paint import upside_down
from baker.ui.art.style import DeckStyle, card_height

pytestmark = pytest.mark.usefixtures("qapp")

every_back = pytest.mark.parametrize("back", BACKS)


def colours(image):
    rgba = image.convertToFormat(QImage.Format.Format_RGBA8888)
    return bytes(rgba.constBits())


def difference(one, other):
    """The mean difference between two pictures' channels, from 0 to 255."""
    pairs = zip(colours(one), colours(other), strict=True)
    return sum(abs(a - b) for a, b in pairs) / (3 * one.width() * one.height())


def middle(image, size):
    return image.copy((image.width() - size) // 2, (image.height() - size) // 2, size, size)


@pytest.mark.parametrize("deck", DECKS.values(), ids=DECKS)
@pytest.mark.parametrize("choice", ["", "from a later release"])
def test_a_deck_has_its_own_back_unless_a_known_one_is_chosen(deck, choice):
    assert find_back(DeckStyle(deck=deck.id, back=choice)).id == deck.back
    assert find_back(DeckStyle(deck=deck.id, back="night")).id == "night"


def test_an_unknown_deck_has_the_classic_back():
    assert render_back(60, DeckStyle(deck="gone")) == render_back(60, DeckStyle(back="classic"))


@every_back
@pytest.mark.parametrize("aspect", [0.6, 0.73, 1, 1.4, 1.8])
def test_a_back_has_the_size_asked_for(back, aspect):
    for width in (1, 5, 9, 26, 95, 301):
        image = render_back(width, DeckStyle(back=back, aspect=aspect))
        assert image.size().toTuple() == (width, card_height(width, aspect))


@every_back
@pytest.mark.parametrize("aspect", [0.6, 1, 1.4, 1.8])
def test_a_back_is_opaque_within_a_light_border_that_parts_it_from_any_table(back, aspect):
    image = render_back(95, DeckStyle(back=back, aspect=aspect))
    inside = image.copy(image.rect().adjusted(3, 3, -3, -3))
    assert set(colours(inside)[3::4]) == {255}
    assert image.pixelColor(0, 0).alpha() == 0
    assert image.pixelColor(47, 0).lightness() < 150 < 220 < image.pixelColor(47, 1).lightness()


@every_back
def test_a_back_is_not_stretched_to_fit_another_shape(back):
    usual, tall = (render_back(120, DeckStyle(back=back, aspect=a)) for a in (1.5, 1.8))
    assert difference(middle(usual, 30), middle(tall, 30)) < 3
    wide = render_back(180, DeckStyle(back=back, aspect=2 / 3))
    assert (
        difference(middle(wide, 100), middle(usual.transformed(QTransform().rotate(90)), 100)) < 1
    )


@every_back
def test_a_back_is_the_same_either_way_up_but_for_the_moon(back):
    image = render_back(120, DeckStyle(back=back))
    top = image.rect().adjusted(0, 0, 0, -112)
    assert difference(image.copy(top), upside_down(image).copy(top)) < 3


def test_the_backs_differ_plainly_on_the_smallest_card():
    small = {back: render_back(26, DeckStyle(back=back)) for back in BACKS}
    for one, other in combinations(small, 2):
        assert difference(small[one], small[other]) > 20, (one, other)


@every_back
def test_a_back_is_too_dark_to_be_taken_for_a_face(back):
    dot = render_back(26, DeckStyle(back=back)).scaled(
        1, 1, mode=Qt.TransformationMode.SmoothTransformation
    )
    assert dot.pixelColor(0, 0).lightness() < 180

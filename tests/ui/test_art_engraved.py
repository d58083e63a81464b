from itertools import pairwise, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtSvg import QSvgRenderer

from baker.engine import Card
from baker.resource_files import resource_path
from baker.ui.art.cards import render_face
from baker.ui.art.decks.engraved import hatching_for
from baker.ui.art.paint import COURT_NAMES, SUIT_NAMES, blank_image, image_painter, load_svg
from baker.ui.art.style import DeckStyle
from engraving import hearts, svg
from engraving.court import WAIST
from engraving.curves import Node, flattened
from engraving.fitting import fitted, point_at
from make_engraved_deck import PITCHES, engrave
from tests.ui.test_art_backs import difference

pytestmark = pytest.mark.usefixtures("qapp")

COURTS = "deck/engraved/courts.svg"
HATCHINGS = {f"deck/engraved/{name}.svg": pitch for name, pitch in PITCHES.items()}


def test_hatching_is_drawn_only_where_its_lines_are_about_two_pixels_apart():
    chosen = {scale / 100: hatching_for(scale / 100) for scale in range(1, 300)}
    assert set(chosen.values()) == {None, *HATCHINGS}
    assert min(HATCHINGS[file] * scale for scale, file in chosen.items() if file) >= 1.8


@pytest.mark.parametrize("file", HATCHINGS)
def test_every_drawing_has_hatching_that_lies_on_it(file):
    parts = list(product(COURT_NAMES.values(), ("", "-held")))
    for suit in SUIT_NAMES:
        drawings = [(COURTS, f"{suit}-{rank}{part}") for rank, part in parts]
        for tinted, name in [*drawings, ("deck/engraved/aces.svg", f"{suit}-ace")]:
            lines = load_svg(file).boundsOnElement(name)
            assert not lines.isEmpty(), name
            assert load_svg(tinted).boundsOnElement(name).adjusted(-2, -2, 2, 2).contains(lines)


@pytest.mark.parametrize("card", ["KS", "QH", "JD", "AC"])
def test_a_card_is_about_as_dark_with_any_hatching_or_none(card):
    def lightness(width):
        face = render_face(Card.parse(card), width, DeckStyle(deck="engraved"))
        steps = list(product(range(2, width - 2), range(2, face.height() - 2, width // 25)))
        return sum(face.pixelColor(x, y).lightness() for x, y in steps) / len(steps)

    levels = [lightness(width) for width in (58, 60, 82, 86, 125, 135, 230, 240)]
    assert max(levels) - min(levels) < 20


def test_the_deck_and_the_backs_keep_to_their_share_of_the_package():
    files = [*resource_path("deck/engraved").iterdir(), resource_path("deck/backs.svg")]
    assert sum(file.stat().st_size for file in files) < 900 * 1024


def test_the_files_hold_what_their_source_draws():
    def picture(renderer, name):
        image = blank_image(140, 140)
        with image_painter(image) as painter:
            painter.translate(50, -60)
            renderer.render(painter, name, renderer.boundsOnElement(name))
        return image

    tints, lines = engrave(hearts.COURTS["king"].held, WAIST)
    for file, layer in zip((COURTS, *HATCHINGS), (tints, *lines.values()), strict=True):
        fresh = picture(QSvgRenderer(svg.document({"new": layer}).encode()), "new")
        assert difference(fresh, picture(load_svg(file), "hearts-king-held")) < 0.3


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.lists(st.builds(complex, *[st.integers(-40, 40)] * 2), min_size=2, max_size=5))
def test_fitted_curves_join_up_and_pass_by_every_point(corners):
    points = flattened([Node(corner) for corner in corners])
    curves = list(fitted(points, 0.2))
    assert (curves[0][0], curves[-1][-1]) == (points[0], points[-1])
    assert all(one[-1] == other[0] for one, other in pairwise(curves))
    drawn = [point_at(curve, step / 500) for curve in curves for step in range(501)]
    assert max(min(abs(point - other) for other in drawn) for point in points) < 0.5

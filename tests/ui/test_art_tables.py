from itertools import pairwise, product
from operator import mul

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QImage

from baker.resource_files import resource_path
from baker.ui.art.style import PAPER, PAPER_FOOT, DeckStyle, suit_colour
from baker.ui.art.table_styles import TABLES, SlotKind
from baker.ui.art.tables import render_slot, render_table

pytestmark = pytest.mark.usefixtures("qapp")
every_table = pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)


def contrast(one, other):
    """The contrast ratio as WCAG 2 defines it."""

    def luminance(colour):
        r, g, b = (
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
            for c in QColor(colour).getRgbF()[:3]
        )
        return 0.2126 * r + 0.7152 * g + 0.0722 * b

    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def test_every_suit_reads_on_the_paper():
    for four_colour, suit, paper in product((False, True), range(4), (PAPER, PAPER_FOOT)):
        assert contrast(suit_colour(DeckStyle(four_colour=four_colour), suit), paper) >= 4.5


def test_four_colours_keep_red_suits_warm_and_black_suits_cool():
    colours = [QColor(suit_colour(DeckStyle(four_colour=True), suit)) for suit in range(4)]
    assert len({colour.name() for colour in colours}) == 4
    assert [colour.red() > colour.blue() for colour in colours] == [False, True, True, False]


@every_table
@pytest.mark.parametrize("size", [QSize(1, 1), QSize(96, 60), QSize(361, 641)])
def test_the_cloth_fills_its_size_with_its_colour(table, size):
    image = render_table(table, size)
    assert image.size() == size
    assert not image.hasAlphaChannel()
    for point in (image.rect().topLeft(), image.rect().center(), image.rect().bottomRight()):
        assert contrast(image.pixelColor(point), table.base) < 2


@every_table
def test_each_kind_of_slot_looks_different(table):
    images = [render_slot(slot, 40, table) for slot in SlotKind if slot is not SlotKind.FOUNDATION]
    images += [render_slot(SlotKind.FOUNDATION, 40, table, suit) for suit in range(4)]
    assert {image.size().toTuple() for image in images} == {(40, 56)}
    assert len({bytes(image.constBits()) for image in images}) == len(images)


@every_table
def test_a_closed_column_is_next_to_invisible(table):
    image = render_slot(SlotKind.CLOSED, 100, table)
    marked = sum(image.pixelColor(x, y).alpha() > 0 for x in range(100) for y in range(140))
    assert 0 < marked < 140


@pytest.mark.parametrize("aspect", [0.6, 1.4, 1.8])
def test_a_slot_has_the_decks_shape_with_its_signs_whole(aspect):
    image = render_slot(SlotKind.FOUNDATION, 100, TABLES["high-contrast"], 3, aspect)
    inked = [y for y in range(4, image.height() - 4) if image.pixelColor(50, y).red() > 200]
    assert image.height() == round(100 * aspect)
    assert 6 < inked[0] < image.height() / 2 < inked[-1] < image.height() - 6


@pytest.mark.parametrize("name", ["oak", "walnut", "slate", "linen"])
def test_no_stretch_of_a_material_comes_twice(name):
    """Seen from so far that the finest grain, which is tiled, is lost."""
    image = render_table(TABLES[name], QSize(2560, 1440))
    small = image.scaledToWidth(320, Qt.TransformationMode.SmoothTransformation)
    small.convertTo(QImage.Format.Format_Grayscale8)
    grey = bytes(small.constBits())
    steps = [b - a for a, b in pairwise(grey[:32_000])]

    def likeness(shift):
        return sum(map(mul, steps[:6400], steps[shift:])) / sum(map(mul, steps[:6400], steps))

    assert max(map(likeness, [*range(8, 200), *range(320 * 24, 320 * 78, 320)])) < 0.6


def test_the_tables_files_are_small():
    assert sum(each.stat().st_size for each in resource_path("tables").iterdir()) < 700 * 1024

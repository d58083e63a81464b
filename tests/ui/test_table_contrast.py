"""Marks and text against the worst pixel of each table, and of pictures made to be hard."""

from itertools import product

import pytest
from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QColor, QImage, QPainter, QRegion
from PySide6.QtWidgets import QWidget

from baker.ui.art.lights import Light
from baker.ui.art.surfaces.photographs import lay_own_picture, own_table
from baker.ui.art.table_styles import LIGHTEST, TABLES, SlotKind
from baker.ui.art.tables import render_slot, render_table
from baker.ui.theme.current import felt_theme, theme
from baker.ui.theme.values import HINT_MARK
from tests.storage.made_up import add_a_history
from tests.ui.dialog_tour import every_page
from tests.ui.own_pictures import filled, from_bytes, lay, noise, saved, stripes
from tests.ui.test_contrast import contrast, luminance, too_faint

pytestmark = pytest.mark.usefixtures("qapp")


def every_colour():
    return from_bytes(b"".join(map(bytes, product(range(0, 256, 5), repeat=3))), 52 * 8)


PICTURES = {
    "white": lambda: filled("#fff"),
    "black": lambda: filled("#000"),
    "yellow": lambda: filled("#ff0"),
    "noise": noise,
    "stripes": stripes,
    "every colour": every_colour,
}


def pixels(image):
    opaque = image.convertToFormat(QImage.Format.Format_RGB32)
    return set(memoryview(opaque.constBits()).cast("I"))


def extremes(image):
    ordered = sorted(pixels(image), key=luminance)
    return ordered[0], ordered[-1]


def rgb(name):
    return QColor(name).rgb()


@pytest.fixture(params=[*TABLES, *PICTURES])
def table(request):
    if request.param in TABLES:
        yield TABLES[request.param]
    else:
        lay_own_picture(PICTURES[request.param]())
        yield own_table()
        lay_own_picture(None)


def on_ground(picture, ground):
    image = filled(QColor(ground), picture.width(), picture.height())
    with QPainter(image) as painter:
        painter.drawImage(0, 0, picture)
    return image


def test_ink_the_arrow_and_a_slots_sign_show_on_the_worst_pixel(table):
    sizes = [QSize(416, 338)] if table.edition else [QSize(360, 525), QSize(1920, 1000)]
    for size in sizes:
        darkest, lightest = extremes(render_table(table, size))
        assert luminance(lightest) <= LIGHTEST
        assert contrast(rgb(table.ink), lightest) >= 4.5
        assert contrast(rgb(HINT_MARK), lightest) >= 3
        lit = (light for light in Light if light is not Light.SHADE)
        assert min(contrast(rgb(light.tint), lightest) for light in lit) >= 3
        slot = render_slot(SlotKind.FOUNDATION, 100, table, 1)
        for ground in (darkest, lightest):
            shown = on_ground(slot, ground)
            assert contrast(shown.pixel(50, 89), shown.pixel(20, 89)) >= 3


def alone(widget):
    image = QImage(widget.size(), QImage.Format.Format_RGB32)
    widget.render(image, QPoint(), QRegion(), QWidget.RenderFlag.IgnoreMask)
    return image


def check_window(player):
    """The pages' words against the page's worst pixel, and the cursor against its own casing."""
    player.keys("Ctrl+I")
    t, lightest = felt_theme(), extremes(alone(player.page))[1]
    for ink in (t.text, t.quiet, t.link, t.good, t.bad, t.focus):
        assert contrast(rgb(ink), lightest) >= 4.5, ink
    player.keys("Esc", "Up")
    ring = player.view.key_cursor.ring.path().boundingRect().toRect()
    across = player.view.grab(QRect(ring.left() - 5, ring.center().y(), 7, 1)).toImage()
    assert rgb(theme().table.cursor) in pixels(across)
    assert contrast(rgb(theme().table.cursor), extremes(across)[0]) >= 4.5


def test_the_pages_and_the_cursor_on_each_table(launch):
    player = launch("freecell", 1, size=(700, 500))
    for table in TABLES:
        player.session.change_settings(table=table)
        check_window(player)


@pytest.mark.parametrize("name", ["white", "yellow", "stripes"])
def test_the_whole_window_on_a_hard_picture(launch, until, tmp_path, name):
    player = launch("freecell", 1, size=(700, 640))
    add_a_history(player.session.store.log)
    assert lay(player, until, saved(PICTURES[name](), tmp_path / "hard.png")) == ""
    player.keys("Esc")
    check_window(player)
    assert too_faint(player.window.toolbar) == []
    if name == "white":
        assert [faint for page in every_page(player) for faint in too_faint(page)] == []

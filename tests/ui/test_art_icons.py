import re

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon

from baker.resource_files import resource_path
from baker.ui.art.icons import app_icon, icon, render_app_icon
from baker.ui.art.paint import load_svg

pytestmark = pytest.mark.usefixtures("qapp")

NAMES = re.findall(r'<g id="([\w-]+)"', resource_path("icons/toolbar.svg").read_text("utf-8"))


def pixels(image):
    return [image.pixelColor(x, y) for x in range(image.width()) for y in range(image.height())]


def test_icons_differ_and_take_the_colour_given():
    shapes = set()
    for name in NAMES:
        dots = pixels(icon(name, "#2060c0", 24).pixmap(24).toImage())
        assert {dot.name() for dot in dots if dot.alpha() == 255} == {"#2060c0"}, name
        shapes.add(bytes(dot.alpha() for dot in dots))
    assert len(shapes) == len(NAMES) > 12


def test_every_icon_keeps_to_its_box_and_so_to_one_scale():
    for name in NAMES:
        assert load_svg("icons/toolbar.svg").boundsOnElement(name).size().toSize() == QSize(24, 24)


def test_a_disabled_icon_is_dimmed():
    image = icon("undo", "black", 24).pixmap(24, QIcon.Mode.Disabled).toImage()
    assert 50 < max(dot.alpha() for dot in pixels(image)) < 128


@pytest.mark.parametrize("ratio", [1, 1.5, 2, 3])
def test_an_icon_has_the_pixels_of_a_dense_screen(ratio):
    assert icon("hint", "white", 24).pixmap(QSize(24, 24), ratio).width() == 24 * ratio


def test_an_unknown_icon_is_named_in_the_error():
    with pytest.raises(KeyError, match="teapot"):
        icon("teapot", "black", 24)


def test_the_application_icon_shows_a_card_on_felt_large_and_small():
    for image in (app_icon().pixmap(16).toImage(), render_app_icon(512).scaled(32, 32)):
        dots = [dot for dot in pixels(image) if dot.alpha() == 255]
        assert sum(dot.lightness() > 220 for dot in dots) > len(dots) / 10
        assert sum(dot.green() > 2 * dot.red() for dot in dots) > len(dots) / 5

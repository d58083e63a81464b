"""The player's own picture as the table."""

import os
import struct
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QUrl
from PySide6.QtGui import QColor

from baker.ui import words
from baker.ui.art.surfaces.picture_file import PictureError, encode_copy, read_picture
from tests.ui.own_pictures import drop, filled, lay, noise, saved

pytestmark = pytest.mark.usefixtures("qapp")


def refusal(path):
    with pytest.raises(PictureError) as caught:
        read_picture(path)
    return words.shown(caught.value.text)


def corner_of(player):
    return player.view.grab().toImage().pixelColor(2, 2)


def copy_of(player):
    return player.session.store.location.local / "table.jpg"


def test_a_picture_is_the_table_at_once_and_outlives_its_file(launch, until, tmp_path):
    player, path = launch("freecell", 1), saved(filled("#f00"), tmp_path / "red.png")
    assert lay(player, until, path) == ""
    assert player.page.shelf.chosen.text() == "Your picture"
    assert player.page.shelf.chosen.hasFocus()
    assert corner_of(player).hsvHue() == 0
    lay(player, until, saved(filled("#00f"), path))
    assert corner_of(player).hsvHue() == 240
    path.unlink()
    assert corner_of(launch()).hsvHue() == 240
    assert not list(player.session.store.location.path.rglob("*.jpg"))


def test_it_waits_while_another_table_is_used_until_it_is_removed(launch, until, tmp_path):
    player = launch("freecell", 1)
    lay(player, until, saved(filled("#f00"), tmp_path / "red.jpg"))
    player.click_on(player.page.shelf.swatches["blue"])
    player = launch()
    player.keys("V", "Backtab", "Right", "Right")
    player.click_on(player.page.shelf.swatches["picture"])
    assert player.view.table_scene.table_style.id == "picture"
    player.click(player.page, "Remove your picture")
    assert player.view.table_scene.table_style.id == "blue"
    assert not copy_of(player).exists()
    assert launch().status == ""


@pytest.mark.parametrize("harm", [os.remove, lambda path: os.truncate(path, 700)])
def test_a_lost_copy_is_told_once_on_the_usual_table(launch, until, tmp_path, harm):
    player = launch("freecell", 1, table="claret")
    lay(player, until, saved(noise(), tmp_path / "noise.png"))
    harm(copy_of(player))
    player = launch()
    assert "picture is missing or damaged" in player.status
    assert player.view.table_scene.table_style.id == "claret"
    assert launch().status == ""


def test_a_computer_without_the_picture_says_nothing_and_keeps_the_choice(launch):
    player = launch("freecell", 1, table="slate", own_picture=True)
    assert (player.status, player.view.table_scene.table_style.id) == ("", "slate")
    player.keys("V", "Backtab", "Right", "Right")
    player.click_on(player.page.shelf.chosen)
    assert player.session.settings.own_picture


def test_a_refused_file_changes_nothing_and_is_named_as_plain_text(launch, until, tmp_path):
    player, path = launch("freecell", 1), tmp_path / "&amp; {x}.png"
    path.write_text('<svg xmlns="http://www.w3.org/2000/svg"><image href="red.png"/></svg>')
    assert lay(player, until, path) == "&amp; {x}.png is not a JPEG or PNG picture."
    assert drop(player, QUrl("made-up:picture.png"))
    assert "no network" in player.page.note.text()
    assert not player.session.settings.own_picture


def test_a_photograph_is_turned_upright_and_its_copy_says_nothing_of_it(tmp_path):
    image = filled("#00f", 64, 32)
    image.setText("Place", "Secret Street")
    for x in range(32):
        for y in range(32):
            image.setPixelColor(x, y, QColor("#f00"))
    content = saved(image, tmp_path / "plain.jpg").read_bytes()
    # EXIF with one tag: the camera was held so that the picture needs a quarter turn to the right.
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, 6, 0, 0)
    turned = content[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + content[2:]
    (path := tmp_path / "turned.jpg").write_bytes(turned)
    picture = read_picture(path)
    assert picture.size().toTuple() == (32, 64)
    assert picture.pixelColor(16, 8).red() > 240 > picture.pixelColor(16, 56).red()
    assert b"Secret" in turned
    copy = encode_copy(picture)
    assert b"Secret" not in copy and b"Exif" not in copy and b"format: 1" in copy


def test_each_limit_is_refused_with_its_cause_before_any_pixel_is_read(tmp_path):
    png = bytearray(saved(filled("#fff"), path := tmp_path / "a.png").read_bytes())
    png[16:24] = struct.pack(">II", 8001, 8000)
    png[29:33] = struct.pack(">I", zlib.crc32(png[12:29]))
    path.write_bytes(png)
    assert refusal(path) == "a.png is too large. A picture may have up to 64 megapixels."
    os.truncate(path, 50_000_001)
    assert refusal(path) == "a.png is too large. A picture may take up to 50 MB."
    assert "is not a JPEG" in refusal(tmp_path)
    assert refusal(tmp_path / "gone.png").startswith("Baker cannot read gone.png: ")


@pytest.mark.no_qt_log
@pytest.mark.parametrize("kind", ["jpg", "png"])
def test_a_file_cut_anywhere_is_refused(tmp_path, kind):
    content = saved(noise(64, 48), path := tmp_path / f"a.{kind}").read_bytes()
    for length in range(16, len(content) - 16, 97):
        path.write_bytes(content[:length])
        assert "is damaged" in refusal(path)


@given(st.sampled_from([1, 2, 7, 3000]), st.sampled_from([1, 5, 1500]))
def test_a_picture_of_any_shape_is_kept_opaque_and_within_bounds(tmp_path_factory, width, height):
    path = tmp_path_factory.mktemp("shape") / "a.png"
    picture = read_picture(saved(filled("transparent", width, height), path))
    short, long = sorted(picture.size().toTuple())
    assert 0 < short * long <= 4_200_000 and long <= 3 * short
    assert picture.pixelColor(0, 0).name() == "#30343a"

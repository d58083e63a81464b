"""Other people's decks on the table, drawn by the real child process."""

import os
import shutil
import signal
import socket
import sys
import zipfile
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace
from PySide6.QtCore import QProcess
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QApplication, QLabel

from baker.engine import Card
from baker.engine.cards import DECK
from baker.ui.art.face_layout import Side, covered_face, whole_face
from baker.ui.art.index import render_laid_out_index
from baker.ui.art.style import DeckStyle, Edge, card_height, least_index_strip
from baker.ui.external_decks import faces
from baker.ui.external_decks.drawing import Order
from baker.ui.external_decks.faults import DeckError
from baker.ui.external_decks.library import DeckLibrary
from baker.ui.external_decks.renderer.cleaning import clean
from baker.ui.external_decks.renderer.painting import draw_deck
from baker.ui.table.faces import faces_of
from baker.ui.table.items import Z_SLOT
from tests.decks import BACK_COLOUR, colour_of, deck_svg, write_deck
from tests.ui.test_contrast import contrast

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Decks are installed through XDG.")
OLD, ACE = "external:old", Card.parse("AS")
# Ten thousand million squares, in a few hundred bytes.
ENDLESS = {
    "extra": '<defs><rect id="u0" width="9" height="9"/>'
    + "".join(f"<g id='u{n + 1}'>" + f"<use xlink:href='#u{n}'/>" * 10 + "</g>" for n in range(10))
    + "</defs>",
    "on_ace": '<use xlink:href="#u10"/>',
}


def shown(player, card):
    return player.view.table_scene.cards[card].pixmap().toImage()


def shows_the_deck(player):
    card = player.position.columns[0][-1]
    image = shown(player, card)
    return image.pixelColor(image.rect().center()).name() == colour_of(card)


def told(player):
    for _ in range(3):
        QApplication.processEvents()
    return player.status


@pytest.fixture
def library(qtbot, tmp_path, carddecks):
    made = DeckLibrary(tmp_path / "local", None, seconds=60)
    yield made
    made.deleteLater()


def test_a_deck_comes_in_its_own_shape_and_at_once_the_next_time(launch, carddecks, until):
    write_deck(carddecks / "old", aspect=1.6)
    player = launch("freecell", 1, deck=OLD)
    assert not shows_the_deck(player)  # The table does not wait.
    until(lambda: shows_the_deck(player))
    player = launch("freecell", 1)
    assert shows_the_deck(player)
    assert not player.window.decks.library.is_busy
    width = player.layout.card_width
    assert shown(player, ACE).size().toTuple() == (width, round(width * 1.6))
    assert player.layout.cards[ACE][2:] == (width, round(width * 1.6))
    player.tap(str(player.position.columns[0][-1]))
    player.keys("P")
    back = shown(player, ACE)
    assert back.pixelColor(back.rect().center()).name() == BACK_COLOUR


def test_choosing_a_deck_of_another_shape_leaves_nothing_of_the_last(launch, carddecks, until):
    write_deck(carddecks / "old", aspect=0.73)
    player = launch("freecell", 1, deck=OLD)
    until(lambda: shows_the_deck(player))
    for deck in ("classic", OLD):
        player.window.session.change_settings(deck=deck)
        told(player)
        items = player.view.table_scene.items()
        slots = {item.pixmap().size().toTuple() for item in items if item.zValue() == Z_SLOT}
        assert slots == {shown(player, ACE).size().toTuple()}
        assert shows_the_deck(player) == (deck == OLD)


def test_larger_cards_are_stretched_and_then_drawn_sharp(launch, carddecks, until):
    write_deck(carddecks / "old")
    player = launch("freecell", 1, deck=OLD, size=(700, 500))
    until(lambda: shows_the_deck(player))
    player.window.resize(3000, 2000)
    until(lambda: player.layout.card_width > 250)
    card = player.position.columns[0][-1]

    def blurred_pixels():
        image = shown(player, card)
        row = (image.pixelColor(x, image.height() // 2).name() for x in range(image.width()))
        return sum(colour not in ("#ffffff", colour_of(card)) for colour in row)

    assert shows_the_deck(player)
    stretched = shown(player, card)
    until(lambda: shown(player, card) != stretched)
    assert blurred_pixels() <= 2
    until(lambda: not player.window.decks.library.is_busy)


def test_a_deck_that_is_gone_is_told_once_and_stays_chosen(launch, carddecks, until):
    name = "<b>Old</b> & <img src='x'> {fault} %n"
    write_deck(carddecks / "old", name)
    player = launch("freecell", 1, deck=OLD)
    until(lambda: shows_the_deck(player))
    shutil.rmtree(carddecks / "old")
    player = launch("freecell", 1)
    sentence = f"The deck “{name}” is no longer in the folder “carddecks”."
    assert told(player) == sentence + " You are playing with Baker's own cards."
    labels = player.area.message.findChildren(QLabel)
    assert any(name in QTextDocumentFragment.fromHtml(x.text()).toPlainText() for x in labels)
    assert player.view.table_scene.deck == DeckStyle()
    player = launch("freecell", 1)
    assert "deck" not in told(player)
    assert player.window.session.settings.deck == OLD
    write_deck(carddecks / "old", without=["king_club"])
    player = launch("freecell", 1)
    until(lambda: "is incomplete: it lacks the K♣" in player.status)


def test_another_computers_deck_is_told_once(launch):
    assert "The deck “old” is not on this computer." in told(launch("freecell", 1, deck=OLD))
    player = launch("freecell", 1)
    assert "deck" not in told(player)
    assert player.window.session.settings.deck == OLD


def test_a_deal_that_the_launch_asks_for_does_not_clear_the_message(launch):
    launch("freecell", 1)
    assert "is not on this computer" in told(launch("citadel", deck=OLD))


def test_a_changed_file_is_drawn_again(library, carddecks, qtbot):
    for _ in range(2):
        write_deck(carddecks / "old")
        with qtbot.waitSignal(library.ready, timeout=60_000):
            library.prepare(OLD)
    library.release_all_but("")
    assert not library.is_ready(OLD)
    library.prepare(OLD)
    assert library.is_ready(OLD)


def test_an_opened_deck_is_kept_apart_from_its_namesake(library, carddecks, tmp_path, qtbot):
    write_deck(carddecks / "old", "Installed")
    folder = tmp_path / os.fsdecode(b"caf\xe9")
    folder.mkdir()
    with zipfile.ZipFile(path := folder / "old.zip", "w") as archive:
        archive.writestr("index.desktop", "[KDE Backdeck]\nName=Downloaded\nSVG=a.svg")
        archive.writestr("a.svg", deck_svg())
    with qtbot.waitSignal(library.ready, timeout=60_000):
        deck = library.open(path)
    assert library.open(path).id == deck.id
    assert library.open(carddecks / "old" / "index.desktop").id == OLD
    later = DeckLibrary(tmp_path / "local", library)
    assert [each[:2] for each in later.decks()] == [(deck.id, "Downloaded"), (OLD, "Installed")]
    path.unlink()
    assert [each.id for each in later.decks()] == [OLD]
    with pytest.raises(DeckError, match="NOT_A_DECK"):
        library.open(folder)


def test_an_endless_deck_is_given_up(qtbot, carddecks, tmp_path):
    write_deck(carddecks / "old", "Old", **ENDLESS)
    library = DeckLibrary(tmp_path / "local", None, seconds=1)
    with qtbot.waitSignal(library.failed, timeout=60_000):
        library.prepare(OLD)
    assert library.fault(OLD) == "The deck “Old” takes more than 1 second to draw."
    library.prepare(OLD)
    assert not library.is_busy
    library.deleteLater()


def test_a_renderer_that_dies_holds_up_no_other_deck(library, carddecks, until):
    write_deck(carddecks / "old", "Old", **ENDLESS)
    write_deck(carddecks / "new")
    library.prepare(OLD)
    library.prepare("external:new")
    until(lambda: any(each.processId() for each in library.findChildren(QProcess)))
    os.kill(max(each.processId() for each in library.findChildren(QProcess)), signal.SIGKILL)
    until(lambda: library.is_ready("external:new"))
    assert library.fault(OLD) == "The deck “Old” could not be drawn."


def test_closing_the_window_ends_the_renderer(launch, carddecks, until):
    write_deck(carddecks / "old", **ENDLESS)
    processes = launch("freecell", 1, deck=OLD).window.decks.findChildren(QProcess)
    until(lambda: any(each.processId() for each in processes))
    renderer = max(each.processId() for each in processes)
    launch("freecell", 1, deck="classic")
    with pytest.raises(ProcessLookupError):
        os.kill(renderer, 0)


def test_a_deck_never_uses_the_network(library, carddecks, until):
    with socket.create_server(("127.0.0.1", 0)) as server:
        url = f"http://127.0.0.1:{server.getsockname()[1]}/a"
        prolog = f'<?xml-stylesheet type="text/css" href="{url}"?><!DOCTYPE svg SYSTEM "{url}">'
        links = f'<image width="9" height="9" xlink:href="{url}"/><use xlink:href="{url}#a"/>'
        write_deck(
            carddecks / "old", prolog=prolog, on_ace=f"<style>@import '{url}';</style>{links}"
        )
        library.prepare(OLD)
        until(lambda: "from other files" in library.fault(OLD))
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


@pytest.mark.parametrize("game", ["bakers-dozen", "freecell", "beleaguered-castle"])
def test_every_card_of_a_narrow_table_bears_the_index(launch, carddecks, until, game):
    write_deck(carddecks / "old", aspect=0.73)
    player = launch(game, 1, deck=OLD, size=(360, 640), large_print=game == "freecell")
    scene = player.view.table_scene
    until(lambda: scene.deck.edition)
    for card, face in faces_of(player.layout, scene.deck).items():
        index = render_laid_out_index(card, player.layout.card_width, scene.deck, face)
        assert least_contrast(index, shown(player, card), 0xFFFFFF) >= 3, card


def least_contrast(index, face, paper):
    """With the paper, of the pixels of the face where the index is most solid."""
    places = [(x, y) for x in range(index.width()) for y in range(index.height())]
    solid = max(index.pixelColor(*place).alpha() for place in places)
    inks = {face.pixel(*at) for at in places if index.pixelColor(*at).alpha() == solid}
    return min(contrast(ink, paper) for ink in inks)


@cache
def small_drawing():
    return draw_deck(clean(deck_svg()), "", Order(b"", "one", 60, "", 1))


@given(
    st.sampled_from(DECK),
    st.integers(70, 120),
    st.sampled_from([None, *Side]),
    st.floats(0, 0.3),
    st.binary(min_size=3, max_size=3).map(lambda colour: "#" + colour.hex()),
    st.builds(DeckStyle, st.booleans(), st.booleans(), aspect=st.just(1.5), edition=st.just("one")),
)
def test_a_covered_card_reads_on_any_paper(qapp, card, width, side, more, paper, style):
    drawing = replace(small_drawing(), papers=(paper,) * 4)
    visible = int(width * (least_index_strip(style, Edge.SIDES if side else Edge.TOP) + more * 0.9))
    face = covered_face(style, width, visible, side)
    image = faces.render_face(drawing, card, width, style, face)
    assert face.strip <= visible
    beneath = image.pixel(width // 2, 1)
    assert least_contrast(render_laid_out_index(card, width, style, face), image, beneath) >= 4.4


@given(st.floats(0.6, 1.8), st.integers(20, 500), st.booleans(), st.integers(3, 400))
def test_an_index_is_never_taller_than_its_card(aspect, width, large_print, visible):
    style = DeckStyle(large_print, aspect=aspect, edition="one")
    for face in (
        whole_face(style, width, Edge.SIDES),
        covered_face(style, width, visible, Side.LEFT),
    ):
        assert face.index_size[1] <= card_height(width, aspect)


def test_an_open_card_is_the_decks_own_unless_that_would_mislead(qapp):
    usual, style = small_drawing(), DeckStyle(aspect=1.5, edition="one")

    def is_own(drawing, style):
        face = faces.render_face(drawing, ACE, 60, style, whole_face(style, 60))
        return face == drawing.face(ACE)

    assert is_own(usual, style)
    assert not faces.has_index(usual, 100, style, covered_face(style, 100, 50))
    assert faces.has_index(usual, 100, style, covered_face(style, 100, 49))
    assert faces.has_index(usual, 100, style, covered_face(style, 100, 80, Side.RIGHT))
    assert not is_own(usual, style._replace(large_print=True))
    assert not is_own(usual, style._replace(four_colour=True))
    svg = deck_svg().replace(colour_of(Card.parse("TS")).encode(), b"#ff0000")
    assert not is_own(draw_deck(clean(svg), "", Order(b"", "one", 60, "", 1)), style)

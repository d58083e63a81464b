"""Cards and Table, by mouse, keyboard and screen reader."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from baker.engine import Card
from baker.ui.art.backs import BACKS
from baker.ui.art.decks.catalogue import DECKS
from baker.ui.art.table_styles import TABLES
from baker.ui.pages.look.page import LookPage
from tests.decks import write_deck
from tests.ui.own_pictures import drop
from tests.ui.player import LEFT, NO_KEYS

SIZES = pytest.mark.parametrize("size", [(1366, 768), (360, 640)], ids=["wide", "narrow"])


def turn_to(player, index):
    bar = player.page.tabs.tabBar()
    QTest.mouseClick(bar, LEFT, NO_KEYS, bar.tabRect(index).center())
    QApplication.processEvents()


def pick(player, key):
    swatch = player.page.shelf.swatches[key]
    player.page.tabs.currentWidget().ensureWidgetVisible(swatch)
    player.click_on(swatch)
    QApplication.processEvents()


def table_in_sight(player):
    """What the window shows of the table, beside or above the drawer."""
    page, shown = player.page, player.window.stack.grab().toImage()
    drawer = page.drawer.geometry()
    return shown.copy(0, 0, drawer.x() or page.width(), drawer.y() or page.height())


@SIZES
def test_every_choice_changes_the_table_in_sight_and_is_kept(launch, size):
    player = launch("freecell", 1, size=size)
    player.keys("V")
    seen = [table_in_sight(player)]
    assert 2 * seen[0].width() * seen[0].height() >= player.page.width() * (
        player.page.height() - 1
    )
    steps = [(0, "bold"), (0, "Four colours"), (0, "Large print"), (1, "night"), (1, "tiles")]
    for tab, choice in [*steps, (2, "oak"), (2, "Left-handed layout")]:
        turn_to(player, tab)
        before = table_in_sight(player)
        pick(player, choice) if choice.islower() else player.click(player.page, choice)
        QApplication.processEvents()
        assert table_in_sight(player) not in [before, *seen], choice
        seen.append(table_in_sight(player))
    s = launch().session.settings
    assert (s.deck, s.back, s.table) == ("bold", "tiles", "oak")
    assert s.four_colour and s.large_print and s.left_handed


def test_the_cards_lie_face_down_only_while_backs_are_chosen(launch):
    player = launch("freecell", 1)
    before = player.view.grab().toImage()
    player.keys("V")
    turn_to(player, 1)
    assert player.view.table_scene.face_down and player.page.shelf.chosen.hasFocus()
    player.keys("Esc")
    assert player.page is None and player.view.hasFocus()
    assert player.view.grab().toImage() == before


def test_a_click_on_the_table_returns_to_it_and_moves_nothing(launch):
    player = launch("freecell", 1)
    player.keys("V")
    QTest.mouseClick(
        player.handle, LEFT, NO_KEYS, player.page.drawer.mapTo(player.window, QPoint(3, 200))
    )
    assert player.page is not None
    player.tap("6S")
    assert (player.page, player.played()) == (None, [])


def test_it_is_two_clicks_away_by_the_toolbar(launch):
    player = launch("freecell", 1)
    player.click_on(player.window.toolbar.buttons[player.window.commands.settings])
    QTest.mouseClick(player.dialog.look, LEFT)
    assert player.dialog is None and isinstance(player.page, LookPage)


@SIZES
def test_the_keyboard_chooses_and_keeps_its_place(launch, size):
    player = launch("freecell", 1, size=size)
    player.keys("V", "Right")
    assert player.session.settings.deck == "bold"
    player.keys("Backtab", "Right", "Right", "Tab", "Right", "Down", "Down")
    QApplication.processEvents()
    chosen = player.page.shelf.swatches[player.session.settings.table]
    assert list(TABLES).index(player.session.settings.table) in (7, 9)
    assert chosen.hasFocus() and chosen.visibleRegion().boundingRect() == chosen.rect()
    player.keys("Tab", "Tab", "Space")
    assert player.session.settings.left_handed


def test_every_picture_arrives_and_a_screen_reader_hears_what_is_chosen(launch, until):
    player = launch("freecell", 1, size=(1366, 768), table="unknown", back="unknown", deck="new")
    player.keys("V")
    previews = player.window.look.chooser.previews
    for tab, ids in enumerate([DECKS, ["", *BACKS], TABLES]):
        turn_to(player, tab)
        swatches = player.page.shelf.swatches
        assert list(swatches) == list(ids)
        until(lambda: not previews.is_busy)
        middles = [
            each.grab(each.rect().adjusted(20, 20, -30, -40)).toImage()
            for each in swatches.values()
        ]
        assert len({bytes(each.constBits()) for each in middles}) >= len(ids) - (tab == 1)
        heard = [QAccessible.queryAccessibleInterface(each) for each in swatches.values()]
        assert {each.role() for each in heard} == {QAccessible.Role.RadioButton}
        assert all(each.text(QAccessible.Text.Name) for each in heard)
        assert [bool(each.state().checked) for each in heard] == [True] + [False] * (len(ids) - 1)


def test_an_installed_deck_is_chosen_and_a_faulty_one_says_why(launch, until, carddecks):
    write_deck(carddecks / "good", name="<b>R&D</b>", aspect=1.0)
    write_deck(carddecks / "bad", name="Short", without=("1_club",))
    player = launch("freecell", 1)
    player.keys("V")
    assert player.page.shelf.swatches["external:good"].accessibleName() == "<b>R&D</b>"
    pick(player, "external:good")
    until(lambda: player.session.settings.deck == "external:good")
    card = player.layout.cards[Card.parse("AS")]
    assert card.width == card.height
    pick(player, "external:bad")
    until(lambda: "Short" in player.page.note.text())
    assert player.page.shelf.swatches["external:bad"].accessibleDescription()
    assert player.page.shelf.chosen is player.page.shelf.swatches[player.session.settings.deck]
    assert player.session.settings.deck == "external:good"


def test_a_deck_comes_by_a_drop_or_from_the_file_dialog(launch, until, tmp_path):
    for name in ("one", "two"):
        write_deck(tmp_path / name, name=name)
    player = launch("freecell", 1)
    player.keys("V")
    turn_to(player, 2)
    assert drop(player, tmp_path / "one")
    until(lambda: player.page.shelf.chosen.text() == "one" and player.page.shelf.chosen.hasFocus())
    player.click(player.page, "Open a deck…")
    player.dialog.findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path / "two/index.desktop"))
    player.dialog.accept()
    until(lambda: player.session.settings.deck == "external:two")
    assert player.page.note.isHidden()


def test_a_deck_that_is_still_being_drawn_follows_the_player_back(launch, until, carddecks):
    write_deck(carddecks / "slow", name="Slow")
    player = launch("freecell", 1)
    player.keys("V")
    pick(player, "external:slow")
    player.keys("Esc")
    until(lambda: player.view.table_scene.deck.deck == "external:slow")
    assert player.page is None


def test_the_deck_that_stands_in_leaves_another_computers_choice_alone(launch):
    player = launch("freecell", 1, deck="external:elsewhere")
    player.keys("V", "Space")
    assert player.session.settings.deck == "external:elsewhere"


def test_a_choice_leaves_the_drawer_scrolled_as_it_was(launch):
    player = launch("freecell", 1, size=(360, 480))
    player.keys("V")
    turn_to(player, 1)

    def scrolled():
        return player.page.tabs.currentWidget().verticalScrollBar()

    scrolled().setValue(end := scrolled().maximum())
    player.click_on(player.page.shelf.swatches["tiles"])
    QApplication.processEvents()
    assert player.session.settings.back == "tiles"
    assert 0 < end == scrolled().value()

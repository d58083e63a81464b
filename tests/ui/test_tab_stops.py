"""Tab reaches every control, even where the system's default is a Mac's."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from baker.engine import Move
from tests.advice.helpers import knife_edge
from tests.play.helpers import BLUNDER, ON_THE_BRINK
from tests.positions import play_to_win
from tests.storage.made_up import add_a_history
from tests.ui.dialog_tour import every_page
from tests.ui.panels import panel

_Tab = Qt.TabFocusBehavior


@pytest.fixture(autouse=True)
def mac_default(qapp):
    """Without "Keyboard navigation" in its settings, a Mac stops only at text boxes and lists."""
    hints = qapp.styleHints()
    before = hints.tabFocusBehavior()
    hints.setTabFocusBehavior(
        _Tab(_Tab.TabFocusTextControls.value | _Tab.TabFocusListControls.value)
    )
    yield
    hints.setTabFocusBehavior(before)


def stop_for(control):
    """Buttons that exclude each other share one stop, and the arrows go between them."""
    group = control.group() if isinstance(control, QAbstractButton) else None
    return group if group and group.exclusive() else control


def assert_tab_reaches_all(player, holder):
    QApplication.processEvents()
    controls = {
        stop_for(each)
        for each in holder.findChildren(QWidget)
        if each.isVisible() and each.isEnabled() and not each.focusProxy()
        if each.focusPolicy() & Qt.FocusPolicy.TabFocus
    }
    assert controls
    for key in ("Tab", "Shift+Tab"):
        stops = []
        player.keys(key)
        while (stop := QApplication.focusWidget()) not in stops:
            stops.append(stop)
            player.keys(key)
        assert controls - set(map(stop_for, stops)) == set(), key


@pytest.mark.parametrize("size", [(1100, 680), (360, 640)], ids=["wide", "narrow"])
def test_study(launch, until, size):
    player = launch(start=ON_THE_BRINK, deal=1, solver=True, size=size)
    player.make(BLUNDER)
    player.study()
    until(lambda: "needed the 8 of Spades" in panel(player).said)
    assert_tab_reaches_all(player, panel(player))


def test_a_puzzle_and_a_lesson(launch):
    player = launch("bakers-dozen", 1)
    player.keys("T")
    assert_tab_reaches_all(player, puzzle := panel(player))
    player.keys("L")
    player.page.chapters[0].click()
    assert type(panel(player)) is not type(puzzle)
    assert_tab_reaches_all(player, panel(player))


def test_the_greeting_and_the_cards_of_a_pause_and_a_win(launch):
    player = launch("freecell", 1, is_new=True)
    assert_tab_reaches_all(player, player.area.message)
    player.keys("P")
    assert_tab_reaches_all(player, player.area.overlay)
    player.keys("P")
    play_to_win(lambda: player.position, player.session.mode.play)
    assert_tab_reaches_all(player, player.area.overlay)


def test_the_card_of_a_dead_end(launch, until):
    player = launch(start=knife_edge(), deal=1, solver=True)
    player.make(Move.parse("QC>KH"))
    until(lambda: player.area.overlay)
    assert_tab_reaches_all(player, player.area.overlay)


def test_every_page_of_every_dialog(launch):
    player = launch("freecell", 1, size=(700, 640))
    add_a_history(player.session.store.log)
    for dialog in every_page(player):
        assert_tab_reaches_all(player, dialog)

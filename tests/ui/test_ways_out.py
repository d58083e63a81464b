"""The way out of a lost position is there on coming back to it, unless it was dismissed."""

import pytest

from baker.engine import Move
from tests.advice.helpers import knife_edge
from tests.play.helpers import BLUNDER, ON_THE_BRINK
from tests.ui.panels import panel, settle

LOST = "The game cannot be won from here."


def leave_and_return(player, launch):
    """Yields the player after each kind of absence."""
    for key in ("R", "T"):
        player.take_help(key)
        player.click(panel(player), "Back to game")
        yield player
    player.keys("L")
    player.page.chapters[0].setFocus()
    player.keys("Return")
    assert panel(player).progress.text().startswith("1 of")
    player.keys("Esc")
    yield player
    for keys in (("P", "P"), ("D", "Esc"), ("Ctrl+2", "Ctrl+1")):
        player.keys(*keys)
        yield player
    yield launch(solver=True, winnable_only=False)


@pytest.fixture
def at_dead_end(launch, until):
    """With moves left, so that only the solver can tell."""
    player = launch(start=knife_edge(), deal=1, solver=True, winnable_only=False)
    player.make(Move.parse("QC>KH"))
    until(lambda: player.area.overlay)
    return player


@pytest.fixture
def lost(launch):
    player = launch(start=ON_THE_BRINK, deal=1, solver=True, winnable_only=False)
    player.make(BLUNDER)
    return player


def test_a_dead_end_keeps_its_overlay(at_dead_end, launch, until):
    at_dead_end.click(at_dead_end.area.overlay, "Show me why")
    at_dead_end.click(panel(at_dead_end), "Back to game")
    assert at_dead_end.area.overlay.isVisible()
    for player in leave_and_return(at_dead_end, launch):
        until(lambda player=player: player.area.overlay)
        settle()
        assert player.area.overlay.buttons[0].text() == "Go back to a winnable position"
        assert (player.area.overlay.isVisible(), player.status) == (True, "")


def test_a_dismissed_dead_end_keeps_only_its_message(at_dead_end, launch, until):
    at_dead_end.keys("Esc")
    for player in leave_and_return(at_dead_end, launch):
        until(lambda player=player: "lost" in player.offers)
        assert player.area.overlay is None


@pytest.mark.parametrize("key", ["H", "C"], ids=["hint", "check"])
def test_a_verdict_of_lost_keeps_its_offer(lost, launch, until, key):
    lost.take_help(key)
    until(lambda: lost.status == LOST)
    lost.click(lost.area.message, "Why?")
    lost.click(panel(lost), "Back to game")
    lost.keys("Ctrl+Z")
    assert lost.status == ""
    lost.keys("Ctrl+Y")
    for player in leave_and_return(lost, launch):
        assert player.status == LOST
    player.click(player.area.message, "Go back")
    until(lambda: not player.played())


def test_a_dismissed_offer_stays_away(lost, launch, until):
    lost.take_help("C")
    until(lambda: lost.status == LOST)
    lost.keys("Esc")
    for player in leave_and_return(lost, launch):
        assert "lost" not in player.offers


def test_a_loss_that_was_never_told_is_not_given_away(lost, launch):
    for player in leave_and_return(lost, launch):
        assert "lost" not in player.offers


@pytest.mark.parametrize("content", [b"", b"[", b'{"offered": 3}'])
def test_a_damaged_file_is_passed_over(launch, content):
    (launch().session.store.location.local / "ways-out.json").write_bytes(content)
    player = launch("bakers-dozen", 128)
    for move in ("5H>6D", "4S>5H"):
        player.make(Move.parse(move))
    player.keys("Esc")
    assert (launch().area.overlay, launch().played()) == (None, ["5H>6D", "4S>5H"])

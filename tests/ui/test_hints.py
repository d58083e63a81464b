"""The solver in the window, with its real worker process."""

import pytest
from PySide6.QtWidgets import QApplication

from baker.advice.answers import Advice, Hint
from baker.advice.rating.daily import daily_deal
from baker.advice.rating.difficulty import rate
from baker.engine import GAMES, Move, deal
from baker.engine.rule_types import Level
from baker.engine.text import Text
from baker.solver import Verdict, solve
from tests.advice.helpers import knife_edge, needs_speed
from tests.play.helpers import outcomes
from tests.positions import play_to_win
from tests.ui.player import text_of

LOSING = Move.parse("QC>KH")


def verdict(player):
    return player.area.verdict.text() if player.area.verdict.isVisible() else None


@pytest.fixture
def lost(launch, until):
    player = launch(start=knife_edge(), deal=1, solver=True, show_verdict=True)
    until(lambda: verdict(player) == "Winnable")
    player.make(LOSING)
    assert verdict(player) != "Winnable"
    until(lambda: verdict(player) == "Lost")
    return player


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_the_first_deal_is_easy_and_winnable_in_every_game(rules):
    assert solve(deal(rules, rules.first_deal)).verdict is Verdict.WINNABLE
    assert rate(deal(rules, rules.first_deal)) is Level.EASY


@needs_speed
@pytest.mark.parametrize(("game", "auto"), [("bakers-dozen", True), ("bakers-game", False)])
def test_h_and_enter_win_and_the_win_is_marked_as_helped(launch, until, game, auto):
    player = launch(game, 2, solver=True, automatic_moves=auto)
    while not player.position.is_won:
        player.keys("H")
        until(lambda: player.arrow and player.session.mode.marks.is_proven)
        assert ": " in player.status
        player.keys("Return")
        assert player.arrow is None
    assert (player.game.result.outcome, player.game.result.help) == ("won", {"hint"})


def test_a_hint_with_no_verdict_is_marked_unproven_or_absent(launch):
    player = launch("freecell", 1, show_verdict=True)
    player.keys("H")
    assert (verdict(player), player.status) == (
        "Thinking",
        "No useful move found yet. Still thinking…",
    )
    guess = Hint(Move.parse("6S>cell"), Text("Uncovers something"), proven=False)
    player.session.advice._show(Advice(Verdict.UNKNOWN, guess))
    assert (verdict(player), player.status) == (
        "Not known",
        "A guess. 6♠ to a cell: Uncovers something",
    )
    player.keys("Esc")
    assert player.arrow is None


def test_a_hint_in_a_lost_position_offers_the_way_back_and_redo_survives(lost, until):
    lost.keys("H")
    assert lost.arrow is None
    assert list(lost.offers) == ["lost"]
    until(lambda: lost.area.overlay)
    lost.click(lost.area.overlay, "Go back to a winnable position")
    until(lambda: verdict(lost) == "Winnable")
    assert (lost.played(), lost.game.help, lost.offers) == ([], {"way-back", "verdict"}, {})
    lost.keys("Ctrl+Y")
    assert lost.played() == [str(LOSING)]


def test_a_setting_hides_the_verdict(lost):
    lost.session.change_settings(show_verdict=False)
    assert verdict(lost) is None


def test_a_game_that_show_solution_finished_is_kept_apart(launch, until):
    player = launch(start=knife_edge(), deal=1, solver=True)
    player.take_help("Ctrl+Shift+S")
    until(lambda: player.position.is_won)
    assert player.area.overlay.heading.text() == "Solved"
    assert (outcomes(player.session.store), player.offers) == (["shown"], {})
    player.study()
    until(lambda: player.session.mode.plan)


@needs_speed
def test_the_player_can_step_through_the_solution_and_take_over(launch, until, qtbot):
    player = launch("freecell", 2, solver=True, show_verdict=True)
    until(lambda: verdict(player) == "Winnable")
    player.take_help("Ctrl+Shift+S")
    assert "solution" in player.offers
    player.click(player.area.message, "Pause")
    paused_at = player.session.mode.node.depth
    qtbot.wait(500)
    player.click(player.area.message, "Step")
    assert player.session.mode.node.depth == paused_at + 1
    player.click(player.area.message, "Resume")
    player.make(player.position.legal_moves()[0])
    assert player.offers == {}
    qtbot.wait(500)
    assert player.session.mode.node.depth == paused_at + 2


@needs_speed
def test_new_deals_are_winnable_and_of_the_level_asked_for(launch, until):
    player = launch("bakers-game", 2, solver=True, level="hard")
    player.keys("N")
    until(
        lambda: player.game.deal != 2 and player.window.toolbar.game.deal.text().startswith("Hard")
    )
    assert solve(player.game.tree.start).verdict is Verdict.WINNABLE
    assert rate(player.game.tree.start) is Level.HARD


def test_the_daily_deal(launch, until):
    player = launch("freecell", 2, solver=True)
    player.keys("Ctrl+D")
    until(lambda: player.game.daily)
    assert player.game.deal == daily_deal(GAMES["freecell"], player.game.daily)
    assert "Daily" in player.window.toolbar.game.deal.text()


def test_the_daily_deal_is_that_of_the_puzzle_on_show(launch, until):
    player = launch("freecell", 2, solver=True)
    player.session.learning.bank.open_next(GAMES["bakers-dozen"])
    player.keys("Ctrl+D")
    until(lambda: player.game.daily)
    assert player.position.rules == player.game.rules == GAMES["bakers-dozen"]


@needs_speed
def test_giving_up_an_unwinnable_deal_keeps_the_streak(launch, until):
    player = launch("freecell", 11982, solver=True)
    player.tap(player.position.columns[0][-1])
    until(lambda: player.game.unwinnable)
    player.keys("Shift+N")
    assert "your streak is safe" in text_of(player.dialog)
    player.click(player.dialog, "Give Up")
    assert outcomes(player.session.store) == ["unwinnable"]


@needs_speed
@pytest.mark.parametrize("key", ["Ctrl+I", "P"])
def test_show_solution_does_not_play_on_behind_a_dialog_or_a_pause(launch, until, qtbot, key):
    player = launch("freecell", 2, solver=True)
    player.take_help("Ctrl+Shift+S")
    until(player.played)
    player.keys(key)
    played = player.played()
    qtbot.wait(900)
    assert player.played() == played


def test_check_gives_the_verdict_for_one_position_only(launch, until):
    player = launch(start=knife_edge(), deal=1, solver=True)
    player.choose(player.window.toolbar.more_help, "Check: Can It Still Be Won?")
    until(lambda: verdict(player) == "Winnable")
    player.make(LOSING)
    assert (verdict(player), player.game.help) == (None, set())
    player.keys("C")
    until(lambda: verdict(player) == "Lost")
    assert (list(player.offers), player.game.help) == (["lost"], {"verdict"})


@pytest.mark.parametrize("size", [(1024, 600), (360, 640)])
def test_a_long_arrow_stays_on_the_table(launch, size):
    player = launch(size=size)
    player.session.learning.start_lesson(GAMES["bakers-dozen"])
    QApplication.processEvents()
    assert str(player.arrow) == "AS>home"
    assert player.view.table_scene.sceneRect().contains(player.view.mark_layer.arrow.boundingRect())


def test_an_unwinnable_deal_says_so_and_is_not_called_lost(launch, until):
    player = launch(start=knife_edge().play(LOSING), deal=1, solver=True)
    player.keys("C")
    until(lambda: player.status == "This deal cannot be won")
    assert verdict(player) == "Unwinnable deal"


def test_a_hint_after_the_win_does_not_change_the_win_overlay(launch, until):
    player = launch(start=knife_edge(), deal=1, solver=True)
    play_to_win(lambda: player.position, player.make)
    player.keys("Ctrl+Z", "H")
    until(lambda: player.arrow)
    player.keys("Ctrl+Y")
    stars = player.area.overlay.spoken[1]  # Three, if the target was proved in time.
    assert stars in ("1 star.", "3 stars.")

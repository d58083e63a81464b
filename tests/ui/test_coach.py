"""The solver in the window, with its real worker process."""

from datetime import date

import pytest

from baker.advice.answers import Advice, Hint, Level
from baker.advice.rating.daily import daily_deal
from baker.advice.rating.difficulty import rate
from baker.engine import GAMES, Move, deal
from baker.engine.text import Text
from baker.solver import Verdict, solve
from baker.ui import words
from baker.ui.dealer import FIRST_DEAL
from baker.ui.request import Request
from tests.advice.helpers import knife_edge, needs_speed
from tests.play.helpers import outcomes

LOSING = Move.parse("QC>KH")


def verdict(player):
    return player.window.status.verdict.text()


@pytest.fixture
def lost(launch, until):
    player = launch(start=knife_edge(), deal=1, solver=True)
    until(lambda: verdict(player) == "Winnable")
    player.make(LOSING)
    assert verdict(player) != "Winnable"
    until(lambda: verdict(player) == "Lost")
    return player


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_the_first_deal_is_winnable_in_every_game(rules):
    assert solve(deal(rules, FIRST_DEAL)).verdict is Verdict.WINNABLE


@needs_speed
@pytest.mark.parametrize(("game", "auto"), [("bakers-dozen", True), ("bakers-game", False)])
def test_h_and_enter_win_and_the_win_is_marked_as_helped(launch, until, game, auto):
    player = launch(game, 2, solver=True, automatic_moves=auto)
    while not player.position.is_won:
        player.keys("H")
        until(lambda: player.view.hinted and player.view.hinted[1])
        assert player.view.arrow.isVisible()
        assert ": " in player.status
        player.keys("Return")
        assert not player.view.arrow.isVisible()
    assert (player.game.result.outcome, player.game.result.help) == ("won", "hint")


def test_a_hint_with_no_verdict_is_marked_unproven_or_absent(launch):
    player = launch("freecell", 1)
    player.keys("H")
    assert (verdict(player), player.status) == (
        "Thinking",
        "No useful move found yet. Still thinking…",
    )
    guess = Hint(Move.parse("6S>cell"), Text("Uncovers something"), proven=False)
    player.window.advisor._show(Advice(Verdict.UNKNOWN, guess))
    assert (verdict(player), player.status) == (
        "Not known",
        "Unproven. 6♠ to a cell: Uncovers something",
    )
    player.keys("Esc")
    assert player.view.hinted is None


def test_a_hint_in_a_lost_position_offers_the_way_back_and_redo_survives(lost, until):
    lost.keys("H")
    assert lost.view.hinted is None
    until(lost.notices["lost"].buttons[0].isVisible)
    lost.click(lost.notices["lost"], "Back to the last winnable position")
    until(lambda: verdict(lost) == "Winnable")
    assert (lost.played(), lost.game.help, lost.notices) == ([], {"way-back"}, {})
    lost.keys("Ctrl+Y")
    assert lost.played() == [str(LOSING)]


def test_a_setting_hides_the_verdict(lost):
    lost.window.director.change_settings(show_verdict=False)
    assert lost.window.status.verdict.isHidden()


@pytest.mark.parametrize("give_up", [False, True])
def test_the_review_marks_the_losing_move_beside_a_better_one(lost, until, give_up):
    if give_up:
        lost.give_up("Shift+N")
    lost.keys("R")
    review = lost.dialog
    until(lambda: "lost the game" in review.summary.text())
    better, _ = review.view.hinted
    assert solve(knife_edge().play(better)).verdict is Verdict.WINNABLE
    keeps = f"{words.shown(words.move_text(better))} keeps the win"
    assert review.moves.item(1).text() == f"1. Q♣ onto K♥ lost the game\n{keeps}"
    assert (review.view.table.position, review.view.arrow.isVisible()) == (knife_edge(), True)
    lost.keys("Down")
    assert review.view.table.position == knife_edge().play(LOSING)
    assert review.resume.isEnabled() != give_up


def test_a_game_that_show_solution_finished_is_kept_apart(launch, until):
    player = launch(start=knife_edge(), deal=1, solver=True)
    player.keys("Ctrl+Shift+S")
    until(lambda: player.position.is_won)
    assert player.window.stage.panel.heading.text() == "Solved"
    assert (outcomes(player.window.store), player.notices) == (["shown"], {})
    player.keys("R")
    until(lambda: "solver's" in player.dialog.summary.text())


@needs_speed
def test_the_player_can_step_through_the_solution_and_take_over(launch, until, qtbot):
    player = launch("freecell", 2, solver=True)
    until(lambda: verdict(player) == "Winnable")
    player.keys("Ctrl+Shift+S")
    until(player.notices["solution"].isVisible)
    player.click(player.notices["solution"], "Pause")
    paused_at = player.game.history.index
    qtbot.wait(500)
    player.click(player.notices["solution"], "Step")
    assert player.game.history.index == paused_at + 1
    player.click(player.notices["solution"], "Play")
    player.make(player.position.legal_moves()[0])
    assert player.notices == {}
    qtbot.wait(500)
    assert player.game.history.index == paused_at + 2


@needs_speed
def test_new_deals_are_winnable_and_of_the_level_asked_for(launch, until):
    player = launch("bakers-game", 2, solver=True, level="hard")
    player.keys("N")
    until(lambda: player.game.deal != 2 and player.window.toolbar.deal.caption.text() == "Hard")
    assert solve(player.game.history.start).verdict is Verdict.WINNABLE
    assert rate(player.game.history.start) is Level.HARD


def test_the_daily_deal(launch, until):
    player = launch("freecell", 2, solver=True)
    player.keys("Ctrl+D")
    until(lambda: player.game.daily)
    assert player.game.deal == daily_deal(GAMES["freecell"], date.fromisoformat(player.game.daily))
    assert player.window.toolbar.deal.caption.text().startswith("Daily")


@needs_speed
def test_giving_up_an_unwinnable_deal_keeps_the_streak(launch, until):
    player = launch("freecell", 11982, solver=True)
    player.tap(player.position.columns[0][-1])
    until(lambda: player.game.unwinnable)
    player.keys("Shift+N")
    assert "your streak is safe" in player.dialog.text()
    player.click(player.dialog, "Give Up")
    assert outcomes(player.window.store) == ["unwinnable"]


@needs_speed
@pytest.mark.parametrize("key", ["Ctrl+I", "P"])
def test_show_solution_does_not_play_on_behind_a_dialog_or_a_pause(launch, until, qtbot, key):
    player = launch("freecell", 2, solver=True)
    player.keys("Ctrl+Shift+S")
    until(player.played)
    player.keys(key)
    played = player.played()
    qtbot.wait(900)
    assert player.played() == played


def test_a_review_closes_when_its_game_leaves_the_table(lost):
    lost.keys("R")
    lost.window.receive(Request("freecell", 5))
    assert lost.dialog is None

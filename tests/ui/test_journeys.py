"""A player who uses the mouse alone is led from one deal to the next."""

from datetime import date

import pytest
from PySide6.QtWidgets import QApplication

from baker.engine import GAMES, Move
from baker.storage.record.results import Details
from baker.ui.window import timers
from tests.advice.helpers import knife_edge, needs_speed
from tests.play.helpers import BLUNDER, ON_THE_BRINK, outcomes
from tests.positions import play_to_win
from tests.storage.made_up import result
from tests.ui.dialog_tour import show
from tests.ui.player import text_of

LOSING = Move.parse("QC>KH")


def win(player):
    play_to_win(lambda: player.position, player.session.mode.play)
    return player.area.overlay


def labels(overlay):
    return [button.text() for button in overlay.buttons]


def test_the_menus_hold_24_items_at_most_and_f2_deals(launch):
    player = launch("freecell", 1)
    items = [each for title in player.window.menuBar().actions() for each in title.menu().actions()]
    assert 20 <= sum(not each.isSeparator() for each in items) <= 24
    assert not any(each.menu() for each in items)
    player.keys("F2")
    assert player.game.deal != 1


def test_a_dead_end_with_moves_left_is_one_card_that_leads_back_to_a_win(launch, until):
    player = launch(start=knife_edge(), deal=1, solver=True)
    player.make(LOSING)
    until(lambda: player.area.overlay)
    card = player.area.overlay
    assert player.position.legal_moves()
    assert labels(card) == [
        "Go back to a winnable position",
        "Undo",
        "Restart",
        "Show me why",
        "New deal",
    ]
    assert (player.status, player.game.help) == ("", set())
    player.make(player.position.legal_moves()[0])
    assert player.area.overlay is card
    player.click(card, "Go back to a winnable position")
    until(lambda: not player.played())
    assert (player.area.overlay, player.game.help) == (None, {"way-back"})
    assert player.status == "From here the game can be won. It was lost by Q♣ onto K♥"
    assert win(player).heading.text() == "You won!"


def test_checking_at_a_dead_end_leaves_its_card_until_the_next_one(launch, until):
    player = launch(start=knife_edge(), deal=1, solver=True)
    player.make(LOSING)
    until(lambda: player.area.overlay)
    card = player.area.overlay
    player.keys("C")
    assert (player.area.overlay, player.game.help) == (card, {"verdict"})
    assert "counts as helped" in card.spoken[-1]
    player.keys("Ctrl+Z", "Ctrl+Y")
    assert player.area.overlay.spoken[-1] == "No more cards can go home."


def test_undo_leaves_a_dead_end_unaided_and_new_deal_asks_nothing(launch, until):
    player = launch(start=knife_edge(), deal=1, solver=True, winnable_only=False)
    player.make(LOSING)
    until(lambda: player.area.overlay)
    player.keys("H", "Esc")
    assert (player.area.overlay, player.status) == (
        None,
        "The game is lost: no more cards can go home.",
    )
    player.click(player.window.toolbar, "Undo")
    assert (player.status, player.game.help) == ("", set())
    player.click(player.window.toolbar, "Redo")
    player.click(player.area.overlay, "New deal")
    assert (player.dialog, outcomes(player.session.store)) == (None, ["lost"])


def test_a_lost_game_is_no_dead_end_while_a_card_can_still_go_home(launch, until):
    player = launch(start=ON_THE_BRINK, deal=1, solver=True, show_verdict=True)
    player.make(BLUNDER)
    until(lambda: player.area.verdict.text() == "Lost")
    assert player.area.overlay is None


def test_what_gives_the_answer_away_says_so_first(launch):
    player = launch("freecell", 1)
    player.tap("6S")
    player.choose(player.window.toolbar.more_help, "Study This Game")
    assert "count as helped" in text_of(player.dialog)
    player.click(player.dialog, "Not Now")
    player.choose(player.window.toolbar.more_help, "Show Solution")
    player.click(player.dialog, "Not Now")
    assert (player.session.mode, player.game.help) == (player.session.scored, set())
    assert not player.session.scored.solution.is_showing


@needs_speed
@pytest.mark.parametrize("key", ["H", "Shift+H"])
def test_the_first_hint_says_that_it_counts_as_help_and_no_later_one_does(launch, until, key):
    player = launch("freecell", 1, is_new=True, solver=True)
    player.keys(key)
    assert text_of(player.dialog).startswith("A hint counts as help")
    player.keys("Esc")
    assert not (player.game.help or player.arrow)
    player.take_help(key)
    until(lambda: player.game.help)
    player = launch("bakers-game", 2, is_new=True, solver=True)
    player.keys(key)
    assert player.dialog is None
    until(lambda: player.game.help)


def test_show_solution_asks_first_even_after_a_hint(launch, until):
    player = launch("freecell", 1, solver=True)
    player.keys("H")
    until(lambda: player.game.help)
    player.keys("Ctrl+Shift+S")
    assert "will not count as your win" in text_of(player.dialog)


def test_the_third_win_offers_the_next_level_and_a_click_changes_it(launch, until):
    player = launch("bakers-dozen", 3, solver=True, level="rising")
    assert "Your first win in Baker's Dozen" in win(player).spoken
    for _ in range(2):
        player.click(player.area.overlay, "Next deal")
        until(lambda: not player.game.finished)
        assert player.game.level == "easy"
        win(player)
    assert labels(player.area.overlay)[:2] == ["Move up to Medium", "Stay on Easy"]
    player.click(player.area.overlay, "Move up to Medium")
    until(lambda: player.game.level == "medium")
    player.choose(player.window.toolbar.game, "Hard")
    until(lambda: player.game.level == "hard")
    assert player.session.starter.levels.choice(GAMES["freecell"]) == "rising"


def test_the_wreath_stays_through_a_resize_and_a_launch(launch):
    player = launch("freecell", 2)
    win(player)
    player.window.resize(700, 500)
    QApplication.processEvents()
    assert player.cards_are_in_a_wreath()
    assert launch().cards_are_in_a_wreath()


def test_a_passing_message_gives_way_again(launch, until, monkeypatch):
    monkeypatch.setattr(timers, "PASSING_MS", -900)
    player = launch(is_new=True)
    greeting = player.status
    player.keys("Ctrl+C")
    assert player.status == "Copied the board"
    until(lambda: player.status == greeting)


def test_the_share_sheet_offers_only_what_there_is(launch):
    player = launch("freecell", 1)
    assert len(show(player, "share").tiles) == 3
    player.keys("Esc")
    player.tap("6S")
    show(player, "share")
    player.keys("Tab", "Tab", "Tab", "Return")
    assert (player.dialog, QApplication.clipboard().text().strip()) == (None, "6S>cell")


def test_today_shows_a_level_before_play_and_a_result_after(launch, until):
    player = launch("freecell", 1, solver=True)
    player.session.store.log.add(result(daily=date.today(), help="hint", details=Details(20, 15)))
    player.click(player.window.toolbar, "Play")
    (_, won), (rules, waiting) = player.page.round.tiles.items()
    assert won.accessibleDescription().startswith("Won with help · 20 moves in 3:20")
    assert won.accessibleDescription().endswith("2 stars, with help")
    until(lambda: waiting.note.text().endswith(("Easy", "Medium", "Hard", "Expert")))
    player.click(player.page, "Copy result")
    assert QApplication.clipboard().text().startswith(f"FreeCell, daily deal of {date.today()}")
    waiting.click()
    until(lambda: player.game.daily)
    assert player.game.rules is rules


def test_the_play_page_resumes_a_daily_deal_that_waits(launch):
    player = launch("freecell", 1)
    player.session.starter.play_deal(GAMES["freecell"], 1, date.today())
    player.tap("6S")
    player.keys("Ctrl+1")
    player.click_on(show(player, "play").waiting[0])
    assert (player.page, player.played()) == (None, ["6S>cell"])


def test_new_never_gives_up_a_hidden_game_by_surprise(launch):
    player = launch("freecell", 1)
    player.tap("6S")
    player.session.starter.play_deal(GAMES["freecell"], 2, date.today())
    assert player.window.windowTitle().endswith("daily deal")
    player.keys("N")
    assert "It is not on the table" in text_of(player.dialog)
    player.keys("Return")
    assert (player.game.deal, player.played(), outcomes(player.session.store)) == (
        1,
        ["6S>cell"],
        [],
    )

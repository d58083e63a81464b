import json
from datetime import date

import pytest

from baker.advice.answers import Assessment
from baker.engine import GAMES
from baker.engine.rule_types import Level
from baker.play.game.assessing import note_assessment
from baker.solver import Verdict
from baker.storage.record.statistics import totals
from tests.play.helpers import DOZEN, FREECELL, begin, move, redeal, resume, win

DEALS = 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15  # Each can be won.


def play(session, outcomes):
    """W wins a deal, and L gives one up. Returns the level on offer after each."""
    offered = []
    for outcome in outcomes:
        win(session) if outcome == "W" else move(session)
        redeal(session, number=DEALS[len(session.store.log.results())])
        offered.append(session.starter.levels.of_next_deal(DOZEN).value[0])
    return "".join(offered)


@pytest.mark.parametrize(
    ("outcomes", "levels"),
    [
        ("WWW", "eem"),
        ("WLWLLW", "eeeeem"),
        ("WWWLL", "eemme"),
        ("WWWLWL", "eemmmm"),
        ("W" * 13, "eemmmhhheeeee"),
    ],
)
def test_a_new_players_level_rises_after_three_wins_and_falls_after_two_losses(
    session, outcomes, levels
):
    assert play(session, outcomes) == levels
    assert session.starter.levels.of_next_deal(FREECELL) is Level.EASY


def test_a_win_counts_once_however_often_it_is_redone(open_store):
    session = begin(open_store())
    win(session)
    for _ in range(3):
        session = resume(open_store())
        session.mode.undo()
        session.mode.redo()
    assert session.store.log.rising_level(DOZEN.id).wins == 1


def test_a_deal_that_is_won_again_adds_nothing_to_the_level_or_the_streak(session):
    for _ in range(3):
        win(session)
        session.mode.restart()
    figures = totals(session.store.log.results(), date.today())
    assert (figures.won, figures.current_streak, figures.best_streak) == (3, 1, 1)
    assert session.store.log.rising_level(DOZEN.id) == ("easy", 1, 0)


def test_a_loss_that_is_excused_after_the_game_was_given_up_drops_no_level(session):
    play(session, "WWWL")
    move(session)
    given_up = session.game
    redeal(session, number=99)
    assert session.starter.levels.of_next_deal(DOZEN) is Level.EASY
    note_assessment(session.store, given_up, Assessment(Verdict.UNWINNABLE))
    assert session.starter.levels.of_next_deal(DOZEN) is Level.MEDIUM


def test_a_reset_leaves_the_level_and_games_at_a_chosen_level_do_not_move_it(session):
    play(session, "WWW")
    session.starter.levels.choose(DOZEN, "expert")
    play(session, "LL")
    session.store.log.reset("all")
    session.starter.levels.choose(DOZEN, "rising")
    assert session.starter.levels.of_next_deal(DOZEN) is Level.MEDIUM


def test_the_deal_that_follows_a_second_loss_is_already_easier(session):
    play(session, "WWWL")
    session.game.level = "medium"
    move(session)
    levels = session.starter.levels
    assert (levels.of_next_deal(DOZEN), levels.easier_after(session.game)) == (Level.EASY,) * 2


def test_the_win_that_raises_the_level_offers_to_stay_on_this_one(session):
    play(session, "WW")
    session.game.level = "easy"
    win(session)
    move_up, stay, *_ = session.view_state().overlay.actions
    assert (str(move_up.label), str(stay.label)) == ("Move up to Medium", "Stay on Easy")
    session.run(stay.run)
    assert session.starter.levels.choice(DOZEN) == "easy"


def test_a_chosen_level_stays_and_is_for_one_game(session):
    session.starter.levels.choose(DOZEN, "hard")
    assert play(session, "WWWLL") == "hhhhh"
    assert session.starter.levels.choice(FREECELL) == "rising"


@pytest.mark.parametrize(
    ("stored", "kept"),
    [({"format": 2, "level": "hard"}, "hard"), ({"format": 2}, "any"), ({"format": 1}, "any")],
)
def test_an_existing_player_keeps_their_level_in_every_game(data_dir, open_store, stored, kept):
    data_dir.mkdir()
    (data_dir / "settings.json").write_text(json.dumps(stored))
    begin(open_store()).change_settings(volume=10)
    levels = resume(open_store()).starter.levels
    assert {levels.choice(rules) for rules in GAMES.values()} == {kept}

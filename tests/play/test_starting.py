"""Getting other games onto the table, with no window."""

from datetime import date
from types import SimpleNamespace

import pytest

from baker.engine import GAMES, deal, format_board
from baker.play.questions import Failure
from baker.play.session import Session
from baker.play.start.first_game import LaunchRequest
from baker.play.view_state import CommandId
from tests.advice.helpers import LocalWorker, needs_speed
from tests.play.helpers import DOZEN, FREECELL, move, outcomes, redeal


def start_daily_or_board(session, what):
    if what == "daily":
        session.starter.play_deal(DOZEN, 9, date.today())
    else:
        session.opener.open_text(format_board(deal(GAMES["eight-off"], 1)))


@pytest.mark.parametrize("what", ["daily", "board"])
def test_a_daily_deal_or_a_board_never_costs_the_game_under_way(session, open_store, what):
    move(session, 2)
    game = session.game
    start_daily_or_board(session, what)
    assert (session.pending.question, session.game is game) == (None, False)
    move(session)
    other = session.game
    session.run(CommandId.BACK_TO_GAME)
    assert (session.game, session.mode.node.depth) == (game, 2)
    assert session.starter.games_under_way() == [game, other]
    start_daily_or_board(session, what)
    assert session.game is other
    again = Session(open_store(), LaunchRequest())
    assert (again.game.id, again.mode.node.depth, outcomes(again.store)) == (other.id, 1, [])


def test_many_requests_leave_one_question_and_the_last_stands(session):
    move(session)
    for number in (5, 5, 5, 6):
        session.opener.follow(LaunchRequest(deal=number))
    assert session.game.deal == 2
    session.pending.answer(True)
    assert (session.game.deal, session.pending.question) == (6, None)
    assert outcomes(session.store) == ["lost"]


def test_choosing_the_current_game_again_cancels_the_search_for_another(session):
    redeal(session, FREECELL, daily=date.today())
    session.starter.choose_game(DOZEN)
    session.starter.choose_game(FREECELL)
    assert session.pending.is_finding_deal
    session.starter.choose_game(DOZEN)
    LocalWorker(session.advice).run()
    assert (session.game.rules, session.game.deal, session.pending.is_finding_deal) == (
        DOZEN,
        2,
        False,
    )


def test_work_for_a_deal_that_was_left_is_cancelled(session, monkeypatch):
    waiting = set()

    def assess(start, _heard, **_):
        waiting.add(start)
        return SimpleNamespace(cancel=lambda: waiting.remove(start))

    monkeypatch.setattr(session.advice, "assess", assess)
    for _ in range(15):
        session.run(CommandId.NEXT_DEAL)
    assert waiting == {deal(DOZEN, 17)}


@needs_speed
def test_an_unwinnable_deal_given_up_before_its_verdict_is_no_loss(session):
    session.starter.play_deal(FREECELL, 11967)
    for _ in range(15):
        session.run(CommandId.NEXT_DEAL)
    move(session)
    session.run(CommandId.NEXT_DEAL)
    session.pending.answer(True)
    LocalWorker(session.advice).run(lambda: outcomes(session.store) != ["lost"])
    assert outcomes(session.store) == ["unwinnable"]


def test_a_bad_board_is_reported_and_changes_nothing(session, heard):
    session.opener.open_text(": 7D 9X")
    assert (type(session.pending.question), heard) == (Failure, [])
    assert "'9X' is not a card" in str(session.pending.question.cause)

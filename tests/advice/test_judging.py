"""The worker's judgement of a puzzle's position, and its reasons for a miss."""

import pytest

from baker.advice.protocol import ExplainMiss, JudgeGoal
from baker.advice.worker import judging
from baker.engine import Card, Move
from baker.engine.moves import count_table_moves
from baker.engine.steps import replay_step
from baker.solver import Verdict, solve
from tests.advice.helpers import Desk, board, knife_edge
from tests.play.helpers import BLUNDER, ON_THE_BRINK
from tests.positions import cards

TWO_MOVES = board("bakers-dozen", "KH TD JC JS 9S TS, KD JD QC, KS, KC QH QD QS")
each_goal = pytest.mark.parametrize("goal", [None, Card.parse("9S")], ids=["win", "card"])


@each_goal
@pytest.mark.parametrize("within", [2, None])
def test_a_goal_in_reach_comes_with_a_short_line(goal, within):
    found = Desk().ask(JudgeGoal(TWO_MOVES, goal, within))[-1]
    end = replay_step(TWO_MOVES, found.line).position
    assert (found.verdict, count_table_moves(found.line)) == (Verdict.WINNABLE, 2)
    assert end.is_won if goal is None else end.is_home(goal)


@each_goal
def test_a_miss_is_told_at_once_and_then_what_it_would_take(goal):
    first, last = Desk().ask(JudgeGoal(TWO_MOVES, goal, 1))
    assert (first.verdict, last.verdict) == (Verdict.UNWINNABLE, Verdict.UNWINNABLE)
    assert (last.needs, last.is_lost) == (2, False)


@pytest.mark.parametrize("goal", [None, Card.parse("KS")], ids=["win", "card"])
@pytest.mark.parametrize("within", [9, None])
def test_a_lost_game_is_called_lost(goal, within):
    found = Desk().ask(JudgeGoal(knife_edge().play(Move.parse("QC>KH")), goal, within))[-1]
    assert (found.verdict, found.is_lost) == (Verdict.UNWINNABLE, True)


@each_goal
def test_a_search_that_runs_out_of_time_decides_nothing(monkeypatch, goal):
    monkeypatch.setattr(judging, "_VERDICT_SECONDS", 0)
    assert [each.verdict for each in Desk().ask(JudgeGoal(TWO_MOVES, goal, 2))] == [Verdict.UNKNOWN]


def test_a_judgement_uses_what_the_hints_proved(monkeypatch):
    desk = Desk()
    desk.advise(TWO_MOVES, auto=True)
    monkeypatch.setattr(judging, "_VERDICT_SECONDS", 0)
    assert desk.ask(JudgeGoal(TWO_MOVES, None, 2))[-1].verdict is Verdict.WINNABLE


@pytest.mark.parametrize("move", TWO_MOVES.legal_moves(), ids=str)
def test_a_position_with_automatic_moves_due_gets_a_whole_line(move):
    position = TWO_MOVES.play(move)
    found = Desk().ask(JudgeGoal(position, None, 9))[-1]
    assert found.verdict is solve(position).verdict
    assert found.is_lost or replay_step(position, found.line).position.is_won


def test_with_no_limit_the_first_answer_has_a_line_that_ends_at_the_goal():
    found = Desk().ask(JudgeGoal(TWO_MOVES, Card.parse("9S"), None))[0]
    assert found.line[-1] == Move.parse("9S>home")


def test_a_move_that_loses_is_explained_as_in_study_but_without_the_remedy():
    (miss,) = Desk().ask(ExplainMiss(ON_THE_BRINK, BLUNDER, ()))
    assert " ".join(map(str, miss.sentences)) == (
        "The 7C needed the 8S to move onto."
        " The 2C is trapped under the 7C, which has no card left to go on."
    )
    assert (miss.cards, miss.trapped) == (cards("7C 8S"), Card.parse("2C"))


@pytest.mark.parametrize(
    ("move", "sentence"),
    [
        ("TH>JC", "The TH buries the JC, which could have taken the TS."),
        ("QD>KH", "The QD did not have to move."),
    ],
)
def test_a_miss_of_the_limit_says_what_the_move_blocked_or_wasted(move, sentence):
    before = board("bakers-dozen", "KS 9S TS, QS JC, KC QC TH, KD JD QD, 9H KH, JS, QH, JH")
    line = tuple(map(Move.parse, ["TS>JC", "9S>home"]))
    (miss,) = Desk().ask(ExplainMiss(before, Move.parse(move), line))
    assert list(map(str, miss.sentences)) == [sentence]


@pytest.mark.parametrize(
    ("before", "move", "line", "sentence"),
    [
        (
            board("bakers-dozen", "KD, 9D QS TD, 9S JS, KS, JD, KH, QD QH TS"),
            "TD>JS",
            "TD>JD JS>QS 9S>home",
            "The TD buries the JS, which could have gone on the QS.",
        ),
        (
            board("bakers-game", "JS, QD, 9S 9H TH QH, JC KH, KD, TS, JD QS, KS", "JH KC QC"),
            "QH>cell",
            "QH>KH TH>cell 9H>home",
            "The QH uses up a cell that could have taken the TH, to get the 9H home.",
        ),
    ],
)
def test_the_right_card_to_the_wrong_place_is_told_what_it_blocks_there(
    before, move, line, sentence
):
    line = tuple(map(Move.parse, line.split()))
    (miss,) = Desk().ask(ExplainMiss(before, Move.parse(move), line))
    assert list(map(str, miss.sentences)) == [sentence]

"""A puzzle with nothing left to decide finishes itself, and never into a miss."""

import random
from functools import partial

import pytest

from baker.advice.protocol import Priority
from baker.engine import GAMES
from baker.play.learn.puzzles.state import Progress
from baker.puzzles.bank import find_puzzle, puzzles_of
from baker.puzzles.themes import PuzzleTheme
from baker.solver import Verdict, solve
from tests.advice.helpers import LocalWorker, board
from tests.play.helpers import FREECELL, resume
from tests.play.puzzle_helpers import moves, open_link, put
from tests.solver.helpers import auto_on_and_off, play_all

# After 8C>empty and JH>cell, cards have to be sent home by hand.
DIG = find_puzzle(FREECELL, "92df7059")
# The JS lies under the QH and the QD. Sending it home would trap the 9C.
COVERED = board("bakers-dozen", "KC JH JD JC 9C TC, KD QC, KH, KS, QS JS QH QD")


@pytest.fixture
def work(session):
    return partial(LocalWorker(session.advice).run, at_least=Priority.STUDY)


def play(solving, line, work=lambda: None):
    for move in moves(line):
        solving.play(move)
        work()
    return solving.progress


def with_no_answer(session, limit=DIG.limit, themes=()):
    """The solver has to judge each of its moves, as it does those of a second answer."""
    return put(session, DIG.position, str(DIG.goal), limit, "", themes)


@auto_on_and_off
def test_the_last_move_and_the_finish_are_one_step_of_undo(session, auto):
    session.change_settings(automatic_moves=auto)
    solving = open_link(session, DIG)
    play(solving, "8C>empty")
    before = solving.position
    assert (play(solving, "JH>cell"), solving.is_solved_at_once) == (Progress.SOLVED, True)
    assert play_all(before, solving.node.moves) == (end := solving.position)
    for go_on in (solving.redo, partial(play, solving, "JH>cell")):
        solving.undo()
        assert (solving.position, solving.progress) == (before, Progress.TRYING)
        go_on()
        assert (solving.position, len(solving.cursor.tree)) == (end, 3)


def test_another_answer_finishes_once_it_is_proved_even_after_quitting(session, open_store):
    assert play(with_no_answer(session), "8C>empty JH>cell") is Progress.TRYING
    solving = with_no_answer(again := resume(open_store()))
    LocalWorker(again.advice).run(at_least=Priority.STUDY)
    assert (solving.progress, solving.node.depth) == (Progress.SOLVED, 2)


def test_what_cannot_be_judged_is_left_to_the_player(session):
    play(solving := with_no_answer(session), "8C>empty JH>cell")
    session.advice.connection.fail_all()
    assert (solving.progress, solving.position.is_home(DIG.goal)) == (Progress.TRYING, False)


def test_it_never_finishes_itself_into_a_loss(session, work):
    solving = put(session, COVERED, "JS", None, "")
    assert play(solving, "QD>KH QH>KS", work) is Progress.TRYING
    assert play(solving, "JS>home", work) is Progress.MISSED


def test_a_card_that_no_other_needs_is_not_sent_before_the_move_is_judged(session, work):
    session.change_settings(automatic_moves=False)
    solving = open_link(session, puzzle := find_puzzle(GAMES["seahaven-towers"], "79de649d"))
    assert play(solving, "8C>cell", work) is Progress.MISSED
    assert puzzle.goal in solving.position.exposed()


def test_if_the_way_was_open_before_it_waits_for_the_player_to_take_it(session, work):
    position = board("bakers-dozen", "KC 9C JC TC, KD, KH QH JH, KS QS JS, QC, QD")
    solving = put(session, position, "QH", None, "")
    assert (play(solving, "QD>KD", work), solving.node.depth) == (Progress.TRYING, 1)
    assert play(solving, "JH>home", work) is Progress.SOLVED


@pytest.mark.parametrize(
    ("themes", "end"), [((), Progress.SOLVED), ((PuzzleTheme.ONE_SUIT,), Progress.TRYING)]
)
def test_with_no_limit_it_finishes_unless_sending_cards_home_is_its_point(
    session, work, themes, end
):
    solving = with_no_answer(session, None, themes)
    assert play(solving, "8C>empty JH>cell", work) is end


@pytest.mark.parametrize("game", ["bakers-dozen", "freecell"])
def test_the_answers_table_moves_are_enough_and_leave_the_game_winnable(session, game):
    digs = [each for each in puzzles_of(GAMES[game]) if each.goal is not None and each.limit]
    for puzzle in random.Random(1).sample(digs, 12):
        solving = open_link(session, puzzle)
        for move in puzzle.answer:
            if solving.moves_left(solving.node) and not solving.position.is_home(move.card):
                solving.play(move)
        assert solving.progress is Progress.SOLVED
        assert solve(solving.position).verdict is Verdict.WINNABLE

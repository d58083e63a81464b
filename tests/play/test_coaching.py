"""What Study says of some real games, and what it offers after them."""

import pytest

from baker.advice.protocol import Priority, ProveFewest
from baker.engine import GAMES, Move, deal
from baker.engine.rules import with_house_rules
from baker.play.learn.puzzles.state import Progress
from baker.play.learn.study.moments import MomentKind
from baker.puzzles.bank import find_puzzle
from baker.solver import Verdict, solve
from tests.advice.helpers import LocalWorker, moves_left, needs_speed
from tests.advice.short_sighted import short_sighted_game
from tests.play.helpers import DOZEN, FREECELL, begin
from tests.play.puzzle_helpers import moves, open_link, said
from tests.play.study_helpers import labels, play, report, studying

pytestmark = needs_speed

BEFORE_THE_LOSS = "9S>TD 6C>7C 3S>home 4S>home QC>KH 3H>home JD>QC 8C>9S"


@pytest.fixture
def lost(open_store):
    session = begin(open_store(), DOZEN, 568399741)
    play(session, f"{BEFORE_THE_LOSS} 8D>9D")
    studying(session, until=lambda study: study.mistake)
    return session


def test_a_loss_says_what_the_move_blocked_and_the_better_move_has_its_nearest_purpose(lost):
    study = lost.mode
    assert report(study) == (
        "Move 6 lost the game. The 8D buries the 9D, which could have gone on the TH."
        " The 5H is trapped under the 8D, and no card that could take the 8D can be uncovered."
        " The same move can win later, once the 9D is on the TH."
    )
    study.show_better_move()
    assert "TH onto JD. There the TH can take the 9D without burying the 4H." in report(study)


def test_the_position_on_the_table_is_proved_and_its_win_comes_in_short_stages(lost):
    study = lost.mode
    study.show_better_move()
    study.hint()
    study.work(lambda: moves_left(study) == 14 and study.findings.length(study.node).is_proved)
    assert report(study).startswith("This can be won in 14 moves, the fewest possible.")
    plan, _ = study.staged_plan()
    assert max(plan.table_moves(stage.start, stage.end) for stage in plan.stages) <= 5


def test_a_hint_that_is_asked_for_gets_the_same_search(open_store):
    session = begin(open_store(), DOZEN, 568399741)
    play(session, BEFORE_THE_LOSS)
    session.scored.hint()
    entry = session.advice.evaluations.entry_for(session.mode.position, auto=True)
    LocalWorker(session.advice).run(lambda: moves_left(session.advice) == 14)
    assert moves_left(session.advice) == entry.evaluation.best == 14


def test_the_exercise_is_short_meets_the_trap_and_is_passed_by_the_line_of_study(lost):
    study = lost.mode
    line = study.mistake.line
    lost.run(lost.view_state().actions[1].run)
    study.work(lambda: lost.mode is not study)
    solving = lost.mode
    assert (str(solving.puzzle.goal), solving.puzzle.limit) == ("3C", None)
    solving.play(Move.parse("8D>9D"))  # the quickest way to the 3C
    study.work(lambda: solving.judgement)
    assert solving.progress is Progress.MISSED
    solving.try_again()
    for move in line:
        if not solving.is_over:
            solving.play(move)
    assert solving.progress is Progress.SOLVED
    assert solving.node.move_count <= 5


def test_the_costliest_move_is_searched_first_and_is_in_the_report(open_store):
    session = begin(open_store(), DOZEN, 203)
    play(session, [move for _, move in short_sighted_game(DOZEN, 203)])
    study = studying(session, until=lambda study: study.findings.is_ready)
    findings, open_requests = study.findings, session.advice.connection._open.values()
    costliest = max(study.played, key=findings.wasted)
    (asked,) = (each.request for each in open_requests if isinstance(each.request, ProveFewest))
    assert not findings.is_waste_proved(costliest)
    assert asked.position in (costliest.position, costliest.parent.position)
    costs = [findings.wasted(m.node) for m in study.moments if m.kind is MomentKind.DETOUR]
    assert max(costs) == findings.wasted(costliest)


def test_a_deal_that_cannot_be_won_is_offered_with_the_cells_that_win_it(open_store):
    session = begin(open_store(), FREECELL, 11982)
    study = studying(session, until=lambda study: study.explanations.cells_to_win)
    assert report(study).endswith("With 5 cells, it can be won from the start.")
    assert labels(study) == ["Play it with 5 cells"]
    session.run(session.view_state().actions[0].run)
    assert session.mode is session.scored
    assert session.game.tree.start == deal(with_house_rules(FREECELL, cells=5), 11982)
    assert solve(session.mode.position).verdict is Verdict.WINNABLE


def test_after_a_losing_move_that_sent_a_card_home_no_more_can_go(open_store):
    session = begin(open_store(), GAMES["bakers-game"], 526465857)
    play(session, "8S>cell 2H>cell 2C>cell TH>JH 8C>9C 3C>cell")
    study = studying(session, until=lambda study: study.mistake)
    assert Move.parse("5D>home") in study.node.moves
    assert "Now no more cards can ever go home." in report(study)
    assert "one more" not in report(study)


def test_a_miss_names_the_lower_card_of_its_own_suit_that_it_buries(open_store):
    session = begin(open_store(), DOZEN, 1)
    solving = open_link(session, find_puzzle(DOZEN, "330a6533"))
    for move in moves("5D>6D TH>JC"):
        solving.play(move)
    LocalWorker(session.advice).run(at_least=Priority.STUDY)
    assert "It buries the 9H under the TH, which cannot go home before it." in said(solving)

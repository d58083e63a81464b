"""Study as a coach, with a worker and no window."""

import json
import random
import re
from functools import partial
from itertools import pairwise

import pytest

from baker.advice.answers import Hint
from baker.advice.reasons import steps_along
from baker.engine import GAMES, Move, deal
from baker.engine.moves import count_table_moves
from baker.engine.steps import take_step
from baker.engine.text import Text
from baker.engine.tree import Author, GameTree, TreeCursor
from baker.play.learn.study import commentary, sampling
from baker.play.learn.study.marks import cards_in
from baker.play.learn.study.moments import MomentKind
from baker.play.learn.study.move_list import listed_nodes
from baker.play.learn.study.stages import StagedPlan, StageGoal
from baker.play.learn.study.study import StudyTopic
from baker.solver import Verdict, fewest, solve
from baker.solver.length_bounds import LengthBounds
from baker.storage.record.results import Outcome
from baker.storage.window_state import WindowState
from tests.advice.helpers import (
    LocalWorker,
    auto_on_and_off,
    board,
    each_game,
    late_position,
    needs_speed,
)
from tests.play.helpers import BLUNDER, DOZEN, ON_THE_BRINK, begin, begin_at, redeal, win
from tests.play.study_helpers import labels, play, report, studying


def headline(study):
    return str(commentary.on_the_game(study).headline)


def moment_text(study, index=0):
    told = commentary.moment_text(study, study.moments[index])
    return " ".join(map(str, (told.title, *told.sentences)))


def rows(study):
    moves = study.view_state().panel.moves
    return list(map(moves.row, range(moves.size)))


def listed(study):
    return [", ".join(map(str, row.in_words)) for row in rows(study)]


def take_next_step(session):
    session.run(session.view_state().actions[0].run)
    session.mode.work()


@pytest.fixture
def wasteful(open_store):
    session = begin_at(open_store(), board("bakers-game", "JC KC QC, QH KH"))
    play(session, "QC>cell QC>empty KC>cell KH>cell")
    return session


@pytest.fixture
def lost(open_store):
    session = begin_at(open_store(), ON_THE_BRINK)
    play(session, "8S>home 9H>home")
    return session


def test_study_opens_on_the_move_that_lost_with_its_reason_and_the_better_move(lost):
    study = studying(lost)
    assert (study.node.move, str(study.marks.trapped)) == (BLUNDER, "2C")
    assert report(study) == (
        "Sending the 8S home lost the game. The 7C needed the 8S to move onto."
        " The 2C is trapped under the 7C, which has no card left to go on."
    )
    assert listed(study) == ["The deal", "8S home, loses the game", "9H home"]


def test_the_next_step_leads_from_a_loss_through_the_better_move_to_the_win(lost):
    study, taken = studying(lost), []
    study.go_to_end()
    while labels(study):
        taken.append(labels(study)[0])
        take_next_step(lost)
    steps = ["Show the losing move", "Show the better move", "Show how to win", "Next move"]
    assert (list(dict.fromkeys(taken)), study.position.is_won) == (steps, True)


def test_the_next_step_leads_through_every_moment_of_a_win(wasteful):
    study, shown = studying(wasteful), []
    while labels(study)[0] != "Show how to win":
        take_next_step(wasteful)
        shown.append(study.moment)
    assert shown == study.moments != []


def test_a_wasted_move_that_is_no_moment_still_has_its_better_move(wasteful):
    study = studying(wasteful)
    moments = list(study.moments)
    (row,) = (row for row in rows(study) if row.sign == "warning" and not row.mattered)
    row.choose()
    study.work()
    assert labels(study)[0] == "Show the better move"
    take_next_step(wasteful)
    assert f"Better at move {row.number}:" in report(study)
    assert (study.marks.arrow, study.moments) == (study.plan[0].move, moments)


@pytest.mark.parametrize("game", ["lost", "wasteful"])
def test_wherever_the_player_goes_the_list_follows_and_only_what_is_said_is_marked(request, game):
    session, chance, topics = request.getfixturevalue(game), random.Random(3), set()
    study = studying(session)
    for _ in range(120):
        steps = [
            study.undo,
            study.redo,
            study.hint,
            study.restart,
            chance.choice(rows(study)).choose,
        ]
        steps += [partial(study.play, move) for move in study.position.legal_moves()[:1]]
        if labels(study)[:1] not in ([], ["Play on from here"]):
            steps += [partial(take_next_step, session)] * 2
        chance.choice(steps)()
        study.work()
        state, marks, node = study.view_state().panel, study.marks, study.node
        topics.add(study.topic)
        row = state.moves.row(state.moves.current)
        assert cards_in(row.text)[:1] == ([node.move.card] if node.parent else [])
        named = {card for text in (*state.report.spoken, row.text) for card in cards_in(text)}
        glowing = {
            *marks.cards,
            marks.trapped,
            marks.goal,
            marks.last_move and marks.last_move.card,
        }
        assert glowing - {None} <= named
        numbered = [(row.turn, cards_in(row.text)[0]) for row in rows(study) if row.turn]
        assert numbered == list(enumerate(marks.order, 1))
        assert ("numbered cards" in report(study)) == bool(marks.order)
        assert not re.search(r"\b(line|stage|host)\b|In the plan", report(study), re.IGNORECASE)
    assert topics >= set(StudyTopic) - {StudyTopic.GAME}


def test_advice_says_which_position_it_is_about_and_a_lost_one_grades_no_move(lost):
    study = studying(lost)
    study.redo()
    assert "After sending the 9H home This cannot be won." in report(study)
    study.undo()
    assert (study.marks.grades, study.marks.arrow, study.can_play_on) == ((), None, False)
    better = study.mistake.better
    study.show_better_move()
    study.work()
    assert report(study).startswith("Before sending the 8S home Better at move 1:")
    assert (study.position, study.marks.arrow) == (ON_THE_BRINK, better)


def test_what_is_not_known_is_shown_as_not_known(lost):
    lost.toggle_study()
    assert (headline(lost.mode), lost.mode.moments) == ("Thinking…", [])
    lost.advice.connection.fail_all()
    assert headline(lost.mode) == "It is not known whether this can be won."


def test_a_player_who_has_moved_on_is_not_taken_to_the_losing_move(lost):
    lost.toggle_study()
    lost.mode.restart()
    LocalWorker(lost.advice).run(lambda: lost.mode.moments)
    assert lost.mode.node.depth == 0


def test_a_losing_move_that_was_undone_is_a_moment_of_a_game_that_was_won(lost):
    lost.mode.restart()
    win(lost)
    study = studying(lost)
    assert (study.moments[0].kind, study.moments[0].node.move) == (MomentKind.UNDONE_LOSS, BLUNDER)
    assert headline(study).startswith("Won in")
    assert listed_nodes(study)[:3] == [*study.played[:2], study.moments[0].node]


@needs_speed
@auto_on_and_off
def test_a_harmless_move_home_is_never_a_slip_and_the_window_has_one_number(open_store, auto):
    session = begin(open_store(), DOZEN, 3)
    session.change_settings(automatic_moves=auto)
    play(session, fewest(deal(DOZEN, 3)).moves)
    study = studying(session, until=lambda study: study.findings.is_final)
    assert sum(not node.move.is_table_move for node in study.played[1:]) > 3
    assert not any(map(study.findings.wasted, study.played))
    assert headline(study) == "Won in 9 moves, the fewest possible."
    assert (session.game.result.details.fewest, session.game.result.is_perfect) == (9, True)


def test_a_wasted_move_has_its_reason_and_the_best_move_from_that_position(wasteful):
    study = studying(wasteful)
    assert headline(study) == "Won in 4 moves. The fewest possible is 2."
    assert moment_text(study).startswith(
        "Move 1, QC to a cell, cost 1 move It parts the QC from the KC."
    )
    for before, node in pairwise(study.played):
        study.visit(before)
        study.work()
        best = study.plan[0].move
        after = fewest(before.position.play(best)).table_moves
        assert after + best.is_table_move == fewest(before.position).table_moves
        assert study.findings.wasted(node) == (node.depth <= 2)


@needs_speed
def test_a_move_that_few_others_match_is_a_moment(open_store):
    session = begin(open_store(), GAMES["bakers-game"], 209)
    play(session, fewest(session.mode.position).moves[:12])
    study = studying(session, until=lambda study: study.moments)
    ((kind, node),) = study.moments
    before = node.parent.position
    winning = [m for m in before.legal_moves() if solve(before.play(m)).verdict is Verdict.WINNABLE]
    find = study.explanations.only_moves[node]
    assert (kind, find.winning, find.legal) == (
        MomentKind.ONLY_MOVE,
        len(winning),
        len(before.legal_moves()),
    )
    assert f"Of the {find.legal} moves here, only" in moment_text(study)
    assert listed(study)[node.depth].endswith(", good find")


def holds(stage, position):
    match stage.goal:
        case StageGoal.EMPTY_COLUMN:
            return position.columns[stage.column] == ()
        case StageGoal.LEAVE_CELL:
            return stage.card not in position.cells
        case StageGoal.UNCOVER:
            return position.run_from(stage.card) == (stage.card,)
    return position.is_home(stage.card)


@pytest.mark.parametrize(
    ("game", "number"), [("beleaguered-castle", 5644), ("freecell", 6106), ("freecell", 6391)]
)
def test_no_stage_begins_with_its_goal_met(game, number):
    start = take_step(deal(GAMES[game], number), None, auto=True).position
    steps = steps_along(start, solve(start).moves, auto=True)
    plan = StagedPlan(start, tuple(Hint(e.moves[0], Text(""), True) for e in steps), auto=True)
    for stage in plan.stages:
        assert not holds(stage, plan.positions[stage.start])
        assert holds(stage, plan.positions[stage.end])


@each_game
def test_forward_walks_the_plan_through_its_stages(open_store, rules):
    session = begin_at(open_store(), late_position(rules, 10))
    study = studying(session, until=lambda study: study.plan)
    study.hint()
    plan, _ = study.staged_plan()
    assert all(plan.table_moves(stage.start, stage.end) <= 5 for stage in plan.stages)
    assert [stage.start for stage in plan.stages] == [0, *(s.end for s in plan.stages[:-1])]
    for stage in plan.stages:
        assert not holds(stage, study.position)
        for index in range(stage.start, stage.end):
            assert study.staged_plan() == (plan, index)
            assert (study.marks.arrow, study.marks.column) == (plan.hints[index].move, stage.column)
            study.redo()
        assert holds(stage, study.position)
    assert study.position.is_won


def test_study_never_marks_its_own_advice_as_a_slip(open_store):
    session = begin_at(open_store(), late_position(GAMES["freecell"], 10))
    study = studying(session, until=lambda study: study.plan)
    study.play(study.plan[0].move)
    study.findings.is_measured = True
    study.findings.learn(study.played[0], LengthBounds(0))  # as if a shorter win were found later
    assert (study.findings.wasted(study.node), study.moment_here) == (0, None)


@needs_speed
def test_one_plan_serves_the_hint_the_nudge_and_the_better_move(open_store):
    session = begin(open_store(), GAMES["bakers-game"], 103)
    session.mode.play(Move.parse("KD>cell"))
    study = studying(session, until=lambda study: study.mistake)
    mistake = study.mistake
    study.show_better_move()
    study.work(lambda: study.plan and study.plan == mistake.plan)
    session.learning.play_on(study)
    session.scored.hint()
    assert session.mode.marks.arrow == mistake.better
    session.scored.hint(is_nudge=True)
    assert session.mode.marks.cards == (mistake.plan[0].aim or mistake.better.card,)


def test_play_on_takes_the_game_under_way_there_as_a_helped_game(lost):
    game, study = lost.game, studying(lost)
    study.show_better_move()
    study.work()
    study.play(study.plan[0].move)
    node = study.node
    lost.learning.play_on(study)
    assert (lost.mode, lost.game, lost.mode.node) == (lost.scored, game, node)
    assert (node.author, game.help) == (Author.PLAYER, {"study"})
    win(lost)
    assert (game.result.outcome, game.result.is_unaided) == (Outcome.WON, False)


def test_a_plan_that_forward_walked_is_not_the_players_own_win(open_store):
    session = begin_at(open_store(), board("bakers-game", "JC QC KC, JH QH KH"))
    study = studying(session)
    while count_table_moves(hint.move for hint in study.plan) > 1:
        study.redo()
    session.learning.play_on(study)
    win(session)
    assert session.game.result.outcome is Outcome.SHOWN


def test_play_on_from_a_finished_game_is_a_further_attempt_that_asks_first(lost):
    ended = lost.game
    redeal(lost, number=4)
    lost.mode.play(lost.mode.position.legal_moves()[0])
    study = studying(lost, lost.learning.study_last_game)
    study.show_better_move()
    study.play(Move.parse("8S>9C"))
    lost.learning.play_on(study)
    assert (lost.mode, lost.game.deal) == (study, 4)
    lost.pending.answer(True)
    assert lost.mode.node.played() == [Move.parse("8S>9C")]
    win(lost)
    result = lost.game.result
    assert (result.id != ended.id, result.is_repeat, result.is_unaided) == (True, True, False)
    assert ended.result.outcome is Outcome.LOST


def test_a_window_file_with_a_key_that_study_no_longer_has_opens_whole(tmp_path):
    kept = {"game": "a", "geometry": "b", "welcomed": True, "told_home_is_free": True}
    (tmp_path / "window.json").write_text(json.dumps(kept | {"study_details": True}))
    assert WindowState.read(tmp_path) == WindowState(**kept)


def test_in_a_very_long_game_a_sample_finds_the_move_that_lost(session, monkeypatch):
    monkeypatch.setattr(sampling, "_WHOLE_UP_TO", 30)
    monkeypatch.setattr(sampling, "_SAMPLED_MOVES", 4)
    cursor = TreeCursor(GameTree.begin(ON_THE_BRINK))
    for move in [*["8S>9C", "8S>9S"] * 200, "8S>home", *["9S>TD", "9S>TH"] * 99]:
        cursor.play(Move.parse(move), auto=False)
    study = studying(session, lambda: session.learning.study_line(cursor, None))
    assert headline(study) == "Sending the 8S home lost the game."
    assert len(study.findings.surveyed) < 100

"""Grades, surveys and assessments, through the client. Their numbers must agree."""

import pytest

from baker.advice.answers import Assessment, GradedMove, Grades, SurveyResult
from baker.advice.rating.difficulty import rate
from baker.engine import GAMES, Move, deal
from baker.engine.moves import count_table_moves
from baker.engine.steps import take_step
from baker.solver import Verdict, fewest, is_compiled, solve
from baker.solver.analysis.prover import Prover
from baker.solver.evaluation import Evaluation
from baker.solver.length_bounds import LengthBounds
from tests.advice.helpers import (
    auto_on_and_off,
    begin,
    careless_line,
    chain,
    each_game,
    knife_edge,
    known_win,
    late_position,
    moves_left,
    needs_a_search,
    needs_speed,
    plan_of,
    replay,
)

WON, LOST, UNKNOWN = Verdict.WINNABLE, Verdict.UNWINNABLE, Verdict.UNKNOWN


def ask(worker, method, *arguments, **options):
    heard = []
    method(*arguments, on_update=heard.append, **options)
    worker.run()
    return heard


@pytest.fixture
def without_proofs(monkeypatch):
    monkeypatch.setattr(Prover, "_prove", lambda *_: True)


@each_game
@auto_on_and_off
def test_every_legal_move_is_graded_truly_and_the_best_is_first(client, worker, rules, auto):
    position = late_position(rules, 6)
    *early, grades = ask(worker, client.grade, position, auto=auto)
    assert [each.is_final for each in (*early, grades)] == [False] * len(early) + [True]
    assert sorted(str(each.move) for each in grades.moves) == sorted(
        map(str, position.legal_moves())
    )
    for move, verdict, length in grades.moves:
        assert verdict is solve(position.play(move)).verdict
        assert (length is not None) == (verdict is WON)
        if length is not None and is_compiled():
            shortest = fewest(position.play(move)).table_moves + move.is_table_move
            assert length == (shortest, shortest)
    order = [each.length.best if each.length else 999 for each in grades.moves]
    assert (grades.verdict, grades.length.best, order) == (WON, order[0], sorted(order))


def test_a_position_graded_before_is_heard_at_once_and_once(client, worker):
    first, again = ask(worker, client.grade, knife_edge(), auto=True)[-1], []
    client.grade(knife_edge(), auto=True, on_update=again.append)
    assert again == [first]
    worker.run()
    assert again == [first]


def test_every_move_from_a_lost_position_loses(client, worker):
    lost = knife_edge().play(Move.parse("QC>KH"))
    moves = tuple(GradedMove(move, LOST) for move in lost.legal_moves())
    assert ask(worker, client.grade, lost, auto=True)[-1] == Grades(LOST, None, moves, True)


@pytest.mark.usefixtures("solver_gives_up")
def test_what_is_not_decided_ends_as_not_known(client, worker):
    moves = tuple(GradedMove(move, UNKNOWN) for move in needs_a_search().legal_moves())
    assert ask(worker, client.grade, needs_a_search(), auto=True)[-1] == (
        UNKNOWN,
        None,
        moves,
        True,
    )
    assert ask(worker, client.survey, [needs_a_search()], [None], auto=True)[-1][:2] == (
        (Evaluation(UNKNOWN),),
        True,
    )


def test_without_a_worker_nobody_is_left_waiting(client):
    heard, position, move = [], knife_edge(), Move.parse("QC>KH")
    client.grade(position, auto=True, on_update=heard.append)
    client.survey([position], [None], auto=True, on_update=heard.append)
    client.explain_detour(position, move, auto=True, done=heard.append)
    client.explain_loss(position, heard.append)
    client.explain_mistake(position, move, auto=True, done=heard.append)
    client.connection.fail_all()
    moves = tuple(GradedMove(each, UNKNOWN) for each in position.legal_moves())
    assert heard == [
        (UNKNOWN, None, moves, True),
        SurveyResult((Evaluation(UNKNOWN),), True),
        None,
        None,
        None,
    ]


@pytest.mark.usefixtures("solver_gives_up", "without_proofs")
@auto_on_and_off
@pytest.mark.parametrize("played_with_auto", [True, False])
def test_a_line_that_the_player_won_is_a_known_win(client, worker, auto, played_with_auto):
    start, shifts = known_win(GAMES["bakers-game"])
    start = take_step(start, None, auto=True).position
    plan = plan_of(start, shifts, auto=played_with_auto)
    line = [start, *(step.position for step in plan.steps)]
    survey = ask(worker, client.survey, *chain(line), auto=auto)[-1]
    assert set(survey.verdicts) == {WON}
    for index, evaluation in enumerate(survey.evaluations):
        assert evaluation.best <= count_table_moves(plan.moves()[index:])


@needs_speed
@pytest.mark.usefixtures("without_proofs")
@pytest.mark.parametrize("game", ["bakers-game", "eight-off"])
def test_a_survey_agrees_with_solving_every_position_of_a_tree(client, worker, game):
    positions, parents = chain(careless_line(known_win(GAMES[game])[0], 20, seed=2))
    for fork in (0, 1, 3):
        branch = careless_line(positions[fork], 6, seed=fork + 5)[1:]
        parents += [fork, *range(len(positions), len(positions) + len(branch) - 1)][: len(branch)]
        positions += branch
    heard = ask(worker, client.survey, positions, parents, auto=True)
    truth = tuple(solve(position).verdict for position in positions)
    assert (heard[-1].verdicts, heard[-1].is_final, set(truth)) == (truth, True, {WON, LOST})
    for survey in heard:
        assert all(said in (None, true) for said, true in zip(survey.verdicts, truth, strict=True))
        for child, parent in enumerate(parents):
            if parent is not None and survey.evaluations[child].length is not None:
                assert (
                    survey.evaluations[parent].length.best
                    <= survey.evaluations[child].length.best + 1
                )


@needs_speed
def test_a_shorter_win_reaches_answers_that_were_already_final(client, worker, monkeypatch):
    line, surveys = careless_line(deal(GAMES["freecell"], 3), 1, seed=1), []
    with monkeypatch.context() as weak:
        weak.setattr(Prover, "_prove", lambda *_: True)
        weak.setattr(Prover, "_shorten", lambda *_: True)
        client.survey(*chain(line), auto=True, on_update=surveys.append)
        for position in line:
            client.watch(position, auto=True)
            worker.run()
    client.watch(line[0], auto=True)
    before = surveys[-1]
    grades = ask(worker, client.grade, line[1], auto=True)[-1]
    assert before.is_final
    assert (
        before.evaluations[1].length.best
        > grades.length.best
        == surveys[-1].evaluations[1].length.best
    )
    assert moves_left(client) == surveys[-1].evaluations[0].length.best <= grades.length.best + 1


def test_only_the_latest_finished_grades_are_kept_current(client, worker):
    for position in careless_line(knife_edge(), 3, seed=1):
        ask(worker, client.grade, position, auto=True)
    assert len(worker.scheduler._live_answers) == 1


@needs_speed
@auto_on_and_off
def test_the_assessment_and_the_hints_give_one_number(client, worker, auto):
    start, heard = deal(GAMES["bakers-dozen"], 3), []
    level, opened = rate(start), begin(start, auto=auto).position
    client.watch(opened, auto=auto)
    client.assess(start, heard.append, auto=auto)
    worker.run()
    assert heard[:2] == [Assessment(WON), Assessment(WON, level)]
    assert heard[-1] == Assessment(WON, level, LengthBounds(9, 9))
    assert moves_left(client) == 9
    assert client.evaluations.entry_for(opened, auto).evaluation.length == LengthBounds(9, 9)


@needs_speed
@auto_on_and_off
def test_a_line_sends_a_card_home_as_soon_as_no_later_move_needs_it(client, worker, auto):
    opened = begin(deal(GAMES["bakers-dozen"], 3), auto=auto).position
    client.watch(opened, auto=auto)
    worker.run()
    line = [hint.move for hint in client.plan]
    for index, position in enumerate(replay(opened, line, auto=auto).positions()):
        if line[index].is_table_move:
            ready = {move.card for move in position.legal_moves() if not move.is_table_move}
            assert ready <= {move.target for move in line[index:]}


@pytest.mark.usefixtures("without_proofs")
def test_without_a_proof_the_fewest_is_only_the_best_known(client, worker):
    heard = ask(worker, client.assess, knife_edge())
    assert heard[-1].fewest == LengthBounds(fewest(knife_edge()).table_moves, 0)

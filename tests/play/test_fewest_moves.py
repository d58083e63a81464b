"""The table moves of a result, and the one number that every attempt at a deal is compared with."""

import json
from itertools import permutations

import pytest
from msgspec.structs import replace

from baker.advice.answers import Assessment
from baker.cli import games
from baker.engine import Move
from baker.engine.moves import count_table_moves
from baker.play.game.assessing import note_assessment
from baker.play.game.scoring import play_again
from baker.play.game.win_report import report_win
from baker.solver import Verdict, fewest
from baker.solver.length_bounds import LengthBounds
from baker.storage.record.export import to_csv
from baker.storage.record.results import Details
from tests.advice.helpers import LocalWorker, knife_edge
from tests.play.helpers import begin_at, win
from tests.storage.helpers import FORMAT_2, install

BEST = fewest(knife_edge())


def play(session, moves):
    for move in moves:
        if move in session.mode.position.legal_moves():
            session.mode.play(move)
    assert session.mode.position.is_won


def logged(store):
    return [result.details for result in store.log.every_result()]


@pytest.fixture
def session(open_store):
    return begin_at(open_store(), knife_edge())


@pytest.mark.parametrize("auto", [True, False])
@pytest.mark.parametrize("is_answer_late", [True, False])
def test_the_fewest_table_moves_are_a_perfect_game(session, open_store, auto, is_answer_late):
    session.change_settings(automatic_moves=auto)
    worker = LocalWorker(session.advice)
    if not is_answer_late:
        worker.run()
    play(session, BEST.moves)
    assert session.game.result.is_perfect is not is_answer_late
    worker.run()
    assert report_win(session.store, session.game).is_perfect
    assert logged(open_store()) == [Details(BEST.table_moves, BEST.table_moves, True)]


def test_a_win_is_no_measure_of_itself_until_the_solver_has_answered(session):
    play(session, BEST.moves)
    assert logged(session.store) == [Details(BEST.table_moves)]


def test_a_win_that_beats_the_best_known_replaces_it_and_is_then_proved(session):
    too_long = Assessment(Verdict.WINNABLE, fewest=LengthBounds(BEST.table_moves + 3, 1))
    note_assessment(session.store, session.game, too_long)
    play(session, BEST.moves)
    note_assessment(session.store, session.game, too_long)
    assert logged(session.store) == [Details(BEST.table_moves, BEST.table_moves)]
    LocalWorker(session.advice).run()
    assert session.game.result.is_perfect


def test_a_further_attempt_starts_from_the_number_and_improves_it_for_the_first(session):
    note_assessment(
        session.store, session.game, Assessment(Verdict.WINNABLE, fewest=LengthBounds(50))
    )
    session.mode.play(Move.parse("QC>KH"))
    session.starter.resume(again := play_again(session.store, session.game))
    assert (again.details, logged(session.store)) == (Details(None, 50), [Details(1, 50)])
    play(session, BEST.moves)
    assert [each.fewest for each in logged(session.store)] == [BEST.table_moves] * 2


def test_what_study_finds_later_reaches_the_record(session, open_store):
    win(session)
    later = begin_at(open_store(), knife_edge(), number=9)
    later.learning.study_last_game()
    LocalWorker(later.advice).run()
    assert later.mode.findings.length(later.mode.played[0]).best == BEST.table_moves
    (details,) = logged(open_store())
    assert (details.fewest, details.is_fewest_proved) == (BEST.table_moves, True)


def test_what_two_computers_found_adds_up_in_any_order(session):
    win(session)
    bare = replace(session.game.result, details=Details())
    entries = [
        replace(bare, par=20, details=Details(None, 15)),
        replace(bare, level="easy", details=Details(17, 14)),
        replace(bare, details=Details(None, 14, True)),
    ]
    whole = replace(bare, par=20, level="easy", details=Details(17, 14, True))
    for first, second, third in permutations(entries):
        assert first.joined(second).joined(third) == whole


def test_games_of_format_2_get_their_table_moves_and_keep_their_par(data_dir, open_store, capsys):
    install(data_dir, FORMAT_2, backups=False)
    store = open_store()
    before = store.log.every_result()
    counts = [count_table_moves(store.archive.load(each).end.played()) for each in before]
    store.restore_log_from_archive().join()
    expected = [replace(r, details=Details(n)) for r, n in zip(before, counts, strict=True)]
    assert store.log.every_result() == expected
    assert open_store().log.every_result() == expected
    assert to_csv(expected).splitlines()[-1].endswith(f",{before[-1].par or ''},{counts[-1]},,0")
    games.run(["--json"])
    lines = capsys.readouterr().out.splitlines()
    assert [json.loads(line)["table_moves"] for line in lines] == counts

"""Help, records and the archive."""

import errno
import json
from datetime import date, timedelta

import pytest

from baker.cli import main
from baker.engine import Move, deal, format_board
from baker.engine.rules import with_house_rules
from baker.play.game import scoring
from baker.play.game.win_report import report_win
from baker.play.view_state import CommandId
from baker.storage.games.saved_game import GamePlace
from baker.storage.record.days import DayMark, day_marks
from baker.storage.record.exercises import exercise_at
from baker.storage.record.help import Help
from baker.storage.record.results import Outcome
from baker.storage.record.statistics import records, totals
from tests.advice.helpers import LocalWorker, knife_edge
from tests.play.helpers import (
    BLUNDER,
    DOZEN,
    ON_THE_BRINK,
    begin,
    begin_at,
    contents,
    go_to,
    move,
    outcomes,
    redeal,
    resume,
    win,
)
from tests.positions import players_moves
from tests.storage.helpers import FORMAT_2, install
from tests.storage.made_up import result

LOSING = Move.parse("QC>KH")


def record_count(session):
    return sum(result.can_be_record for result in session.store.log.results())


def is_unaided_win(session):
    return (session.game.result.outcome, session.game.result.help) == ("won", set())


def test_a_clean_first_win_with_undo_is_unaided_and_sets_the_records(session, time):
    move(session)
    session.mode.undo()
    time.now += 90
    win(session)
    assert is_unaided_win(session)
    assert records(session.store.log.results()) == (90, session.mode.node.move_count)


@pytest.mark.parametrize("kind", Help)
def test_a_win_with_any_help_sets_no_record(session, kind):
    session.scored.note_help(kind)
    win(session)
    figures = totals(session.store.log.results(), date.today())
    assert (figures.won, figures.unaided.won, record_count(session)) == (1, 0, 0)
    assert figures.helped == (kind is not Help.VERDICT)


@pytest.mark.parametrize("before", ["given up", "restarted", "reset"])
def test_only_a_first_attempt_sets_a_record(session, before):
    move(session)
    session.mode.restart() if before == "restarted" else redeal(session)
    if before == "reset":
        session.store.log.reset("all")
    win(session)
    assert (is_unaided_win(session), record_count(session)) == (True, 0)


@pytest.mark.parametrize("route", ["replay", "number", "restart", "relaunch", "board"])
@pytest.mark.parametrize("moves_left", [0, 3])
def test_a_shown_solution_is_help_by_whatever_route_the_deal_returns(
    session, open_store, route, moves_left
):
    if route == "board":
        session.starter.play_board(deal(DOZEN, 2))
    win(session, leave=moves_left, by_solver=True)
    if route == "restart":
        session.mode.restart()
    else:
        redeal(session, number=4)
        if route == "relaunch":
            session = resume(open_store())
        if route == "replay" and not moves_left:
            session.starter.replay(session.store.log.results()[-1])
        else:
            session.starter.play_deal(DOZEN, 2)
    win(session)
    assert (session.game.result.outcome, session.game.result.help) == ("won", {"solution"})
    assert record_count(session) == 0


def test_only_the_winning_line_decides_whether_a_win_was_shown(session):
    win(session, leave=1, by_solver=True)
    go_to(session, 0)
    win(session)
    assert (session.game.result.outcome, session.game.result.help) == ("won", {"solution"})


def test_redoing_the_solvers_moves_does_not_make_them_the_players(session):
    win(session, leave=1, by_solver=True)
    go_to(session, 0)
    go_to(session, -1)
    win(session)
    assert session.game.result.outcome == "shown"


def test_help_after_the_win_changes_neither_the_record_nor_the_report(session):
    win(session)
    session.mode.undo()
    session.scored.note_help(Help.HINT)
    session.mode.redo()
    assert (session.game.result.help, not report_win(session.store, session.game).is_unaided) == (
        set(),
        False,
    )


def test_the_report_names_a_record_only_when_one_is_beaten(session, time):
    news = []
    for number, seconds in ((2, 50), (3, 70), (4, 30)):
        redeal(session, number=number)
        win(session, leave=1)
        time.now += seconds
        win(session)
        news.append(report_win(session.store, session.game))
    assert [(each.is_best_time, each.streak) for each in news] == [
        (False, 1),
        (False, 2),
        (True, 3),
    ]


@pytest.mark.parametrize("route", ["replay", "number", "number, after another daily deal"])
def test_the_daily_deal_counts_when_it_is_given_up_and_played_again(session, route):
    today = date.today()
    redeal(session, daily=today)
    move(session)
    redeal(
        session, number=4 if "another" in route else 2, daily=today - timedelta("another" in route)
    )
    if route == "replay":
        session.starter.replay(session.store.log.results()[-1])
    else:
        session.starter.play_deal(DOZEN, 2)
    win(session)
    assert totals(session.store.log.results(), today).daily_streak == 1


def test_a_past_daily_deal_does_not_mend_the_streak(session):
    redeal(session, daily=date.today() - timedelta(1))
    win(session)
    assert totals(session.store.log.results(), date.today()).daily_streak == 0


@pytest.mark.parametrize("ending", ["won", "lost"])
def test_a_game_goes_into_the_archive_with_its_whole_tree(session, open_store, ending):
    session.mode.play(session.mode.position.legal_moves()[-1])
    session.mode.restart()
    win(session, leave=0 if ending == "won" else 3)
    game = session.game
    redeal(session, number=4)
    store = open_store()
    archived = store.open_archived(store.log.results()[0])
    assert contents(archived) == contents(game)
    assert (archived.result.outcome, len(archived.tree.root.children)) == (ending, 2)
    line = players_moves(archived.tree.root.position)
    assert archived.end.played() == line[: None if ending == "won" else -3]


@pytest.mark.parametrize("way", ["live", "check", "hint", "unseen"])
def test_a_lost_verdict_is_help_only_if_it_was_on_show(open_store, way):
    session = begin_at(open_store(), knife_edge())
    worker = LocalWorker(session.advice)
    session.change_settings(show_verdict=way == "live")
    session.mode.play(LOSING)
    if way in ("check", "hint"):
        getattr(session.scored, way)()
    worker.run()
    assert session.scored.hints.shows_verdict == (way in ("live", "check"))
    session.mode.undo()
    assert session.scored.hints.shows_verdict == (way == "live")
    win(session)
    assert (outcomes(session.store), is_unaided_win(session)) == (
        ["won"],
        way == "unseen",
    )


def test_checking_a_winnable_position_is_no_help(open_store):
    session = begin_at(open_store(), knife_edge())
    session.scored.check()
    LocalWorker(session.advice).run()
    assert (session.scored.hints.verdict, session.game.help) == ("winnable", set())


@pytest.mark.parametrize("way", ["hint", "study"])
def test_help_with_a_copy_of_a_position_is_help_with_its_game(session, way):
    move(session)
    game = session.game
    session.starter.play_board(session.mode.position)
    assert (session.game is game, game.help) == (False, set())
    session.scored.note_help(Help.HINT) if way == "hint" else session.toggle_study()
    assert game.help == {way}


def test_a_deal_that_was_studied_before_its_first_move_comes_back_helped(session):
    session.toggle_study()
    redeal(session, number=4)
    redeal(session)
    win(session)
    assert session.game.result.help == {"study"}


def test_the_solver_does_not_take_over_moves_that_the_player_made_first(session):
    win(session, leave=1)
    go_to(session, 0)
    for node in session.mode.cursor.line()[1:]:
        session.scored.play_for_solver(node.move)
    win(session)
    assert (session.game.result.outcome, session.game.result.help) == ("won", {"solution"})


def help_of_a_new_win(store):
    session = resume(store)
    redeal(session)
    win(session)
    return session.game.result.help


@pytest.mark.parametrize("kind", Help)
@pytest.mark.parametrize("moves", [0, 2])
def test_any_help_with_a_deal_is_help_from_then_on(session, open_store, kind, moves):
    move(session, moves)
    session.scored.note_help(kind)
    redeal(session, number=4)
    assert help_of_a_new_win(open_store()) == {kind}


def test_a_replay_after_studying_the_game_that_was_given_up_is_helped(session):
    move(session)
    redeal(session, number=4)
    session.learning.study_last_game()
    session.starter.replay(given_up := session.store.log.results()[0])
    win(session)
    assert (given_up.is_unaided, session.game.result.help) == (True, {"study"})


def test_practising_a_position_is_help_with_its_deal(session):
    tried = begin_at(session.store, ON_THE_BRINK).mode.cursor.play(BLUNDER)
    redeal(session, number=4)
    session.learning.own.play([exercise_at(tried, 2)])
    LocalWorker(session.advice).run(lambda: session.mode is not session.scored)
    assert help_of_a_new_win(session.store) == {"study"}


@pytest.mark.parametrize("automatic_moves", [True, False])
def test_help_on_a_pasted_board_is_help_when_its_deal_is_played(session, automatic_moves):
    redeal(session, number=4)
    session.change_settings(automatic_moves=automatic_moves)
    session.opener.open_text(format_board(deal(DOZEN, 2)), rules=DOZEN)
    session.scored.note_help(Help.HINT)
    session.change_settings(automatic_moves=True)
    assert help_of_a_new_win(session.store) == {"hint"}


def test_help_on_a_board_is_help_for_a_deal_that_reaches_it_later(session):
    win(session, leave=8)
    position = session.mode.position
    redeal(session, number=4)
    session.starter.play_board(position)
    session.scored.note_help(Help.HINT)
    assert session.game.origins == ()
    assert help_of_a_new_win(session.store) == {"hint"}


def test_help_with_a_copy_of_a_copy_is_help_with_the_deal(session, open_store):
    for _ in range(3):
        session.mode.play(session.mode.position.legal_moves()[-1])
        session.starter.play_board(session.mode.position)
        session.pending.answer(True)
    session = resume(open_store())
    session.starter.resume(session.store.game(DOZEN, GamePlace.BOARD))
    session.scored.note_help(Help.HINT)
    assert help_of_a_new_win(session.store) == {"hint"}


@pytest.mark.parametrize("as_board", [True, False])
def test_help_under_other_house_rules_is_help_with_the_deal(session, as_board):
    rules = with_house_rules(DOZEN, cells=3)
    session.starter.play_board(deal(rules, 2)) if as_board else redeal(session, rules)
    session.scored.note_help(Help.HINT)
    assert help_of_a_new_win(session.store) == {"hint"}


def test_help_with_other_deals_and_with_a_won_board_is_no_help(session):
    redeal(session, number=3)
    win(session)
    session.learning.study_line(
        scoring.new_game(session.store, session.mode.position, None).cursor, None
    )
    redeal(session, number=4)
    session.scored.note_help(Help.HINT)
    assert help_of_a_new_win(session.store) == set()


@pytest.mark.parametrize("dropped", ['["help"', '["result","18'])
def test_help_that_format_2_noted_is_inherited(data_dir, open_store, dropped):
    install(data_dir, FORMAT_2, backups=False)
    (data_dir / "daily/bakers-dozen.json").unlink()
    (path,) = data_dir.glob("results/*")
    lines = path.read_text().splitlines(keepends=True)
    path.write_text("".join(line for line in lines if not line.startswith(dropped)))
    assert help_of_a_new_win(open_store()) == {"hint"}


def test_the_window_and_the_text_of_stats_have_one_best_time(session, time, capsys):
    for number, seconds in ((2, 58), (3, 35)):
        redeal(session, number=number)
        win(session, leave=1)
        time.now += seconds
        if seconds == 35:
            session.scored.note_help(Help.HINT)
        win(session)
    assert records(session.store.log.results()).best_seconds == 58
    session.store.writer.flush()
    main(["stats"])
    assert capsys.readouterr().out.splitlines()[1].split()[-3] == "0:58"
    main(["stats", "--json"])
    figures = json.loads(capsys.readouterr().out)[DOZEN.id]
    assert (figures["best_seconds"], figures["unaided"]["best_seconds"]) == (35, 58)


@pytest.mark.parametrize(("moves", "mark"), [(0, DayMark.WON_LATE), (1, DayMark.UNAIDED)])
def test_a_daily_deal_is_in_time_only_if_its_first_move_was(session, monkeypatch, moves, mark):
    class Tomorrow(date):
        @staticmethod
        def today():
            return day + timedelta(1)

    redeal(session, daily=(day := date.today()))
    move(session, moves)
    session.mode.undo()
    monkeypatch.setattr(scoring, "date", Tomorrow)
    win(session)
    assert day_marks(session.store.log.results(), ()) == {day: mark}


def test_the_last_game_is_the_last_however_many_came_after_one_still_in_its_place(
    session, open_store
):
    win(session)
    for _ in range(510):
        session.store.log.add(result(outcome=Outcome.LOST))
    redeal(session, rules := with_house_rules(DOZEN, cells=1))
    move(session)
    last = session.game
    redeal(session, rules, 4)
    session = resume(open_store(), rules)
    session.starter.games_under_way()
    session.learning.study_last_game()
    assert (session.mode.game.id, len(session.store.log.results())) == (last.id, 512)


def test_the_last_game_can_be_studied_while_the_disk_is_full(open_store, disk):
    session = begin(open_store())
    disk.fault = errno.ENOSPC
    win(session)
    won = session.game
    redeal(session, number=4)
    session.learning.study_last_game()
    assert contents(session.mode.game) == contents(won)
    disk.fault = None


@pytest.mark.parametrize("moves_before_copying", [0, 3])
def test_a_deal_whose_copy_was_played_is_a_further_attempt(
    session, open_store, moves_before_copying
):
    for each in players_moves(session.mode.position)[:moves_before_copying]:
        session.mode.play(each)
    session.opener.open_text(format_board(session.mode.position), rules=DOZEN)
    win(session)
    assert session.game.deal is None
    win(session := resume(open_store()))
    assert (session.game.deal, session.game.result.is_repeat) == (2, True)
    assert records(session.store.log.results()).best_seconds is None


def test_a_copy_that_was_only_looked_at_leaves_a_first_attempt(session):
    session.starter.play_board(session.mode.position)
    session.run(CommandId.BACK_TO_GAME)
    win(session)
    assert session.game.result.can_be_record

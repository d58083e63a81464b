"""However two data folders are merged, nothing is lost, and nothing counts twice."""

import json
import os
import shutil
import tempfile
from contextlib import closing, contextmanager
from datetime import date, timedelta
from itertools import count
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from baker.cli import main
from baker.engine.tree import Author
from baker.play.game import scoring
from baker.play.session import Session
from baker.play.setup.controller import SetupController
from baker.play.setup.editor import DraftEditor
from baker.play.start.first_game import LaunchRequest
from baker.storage.files import journal
from baker.storage.files.stamps import now
from baker.storage.record import puzzles as puzzle_record
from baker.storage.record.exercises import Exercise
from baker.storage.record.help import Help
from baker.storage.record.results import Outcome
from baker.storage.record.statistics import totals
from baker.storage.settings import Settings
from baker.storage.store import Store
from tests.play.helpers import DOZEN, FREECELL, begin, go_to, move, outcomes, redeal, resume, win
from tests.play.puzzle_helpers import LONG_PUZZLE, SHORT_PUZZLE, way
from tests.positions import cards
from tests.storage.helpers import (
    CONFLICT_NAMES,
    FORMAT_1,
    FORMAT_2,
    FORMAT_3,
    FORMATS,
    copy,
    files,
    install,
    kill,
    sync,
)
from tests.storage.made_up import result


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _descriptor: None)


@pytest.fixture
def a(data_dir):
    return data_dir


@pytest.fixture
def b(tmp_path):
    return tmp_path / "laptop"


@contextmanager
def sitting(folder, rules=DOZEN):
    with closing(Store(folder)) as store:
        store.restore_log_from_archive().join()
        yield resume(store, rules)
        assert store.folder.faults == []


@contextmanager
def launched(folder):
    """With no game asked for."""
    with closing(Store(folder)) as store:
        yield Session(store, LaunchRequest())
        assert store.folder.faults == []


def only_open(folder):
    with launched(folder):
        pass


def under_way(session):
    return [(game.deal, game.cursor.node.depth) for game in session.starter.games_under_way()]


def give_up(folder, *numbers):
    with sitting(folder) as session:
        for number in numbers:
            redeal(session, number=number)
            move(session)
        redeal(session, number=99)


def deals(folder):
    with sitting(folder) as session:
        return [each.deal for each in session.store.log.results()]


def try_puzzle(session, number):
    """Leaves one entry of each kind. Both computers may try the same puzzle."""
    record, book = session.learning.bank.record, session.store.exercises
    record.note_attempt(
        DOZEN.id, str(number % 4), number, (), is_solved=number % 2 > 0, is_rated=True
    )
    record.note_place(DOZEN.id, "rules", number)
    book.add([made := Exercise(DOZEN.id, number, 1, f"board {number}", "8S>home", now().date())])
    if number % 2:
        book.close(made, is_solved=True)


def check_puzzles(session, numbers):
    bank, book = session.learning.bank, session.store.exercises
    book.catch_up()
    rated = sorted(each.puzzle for each in bank.rating_history(DOZEN).attempts)
    assert rated == sorted({str(number % 4) for number in numbers})
    assert sorted(each.rating for each in bank.record.attempts()) == sorted(numbers)
    assert bank.record.place_in(DOZEN.id, "rules") == max(numbers, default=0)
    assert sorted(each.deal for each in book.unsolved()) == sorted(n for n in numbers if n % 2 == 0)


STEPS = st.tuples(
    st.integers(0, 1),
    st.sampled_from(
        ["play", "play", "puzzle"] * 3
        + ["reset", "undo", "relaunch", "sync", "replace", "skip", "Dropbox", "rclone"]
    ),
)


@settings(max_examples=25)
@given(st.lists(STEPS, min_size=6, max_size=24), st.integers(-400, 400))
def test_any_order_of_play_and_copying_counts_each_result_once(steps, days_wrong):
    """Both Bakers run throughout, and each is compared with a model made of plain sets."""
    with tempfile.TemporaryDirectory() as scratch, pytest.MonkeyPatch.context() as patch:
        patch.setattr(journal, "ENTRIES_PER_PAGE", 3)
        folders, synced, numbers = [Path(scratch, "a"), Path(scratch, "b")], {}, count(1)
        sessions = [resume(Store(folder)) for folder in folders]
        assert all(session.store.writer.flush() for session in sessions)
        # For each computer: the results, the resets with what they hide, the resets undone,
        # and the puzzles tried.
        known, own = [(set(), {}, set(), set()) for _ in folders], [[], []]

        def learn(learner, teacher):
            for mine, theirs in zip(known[learner], known[teacher], strict=True):
                mine.update(theirs)

        def check(at):
            (store := sessions[at].store).log.catch_up()
            played, resets, undone, puzzles = known[at]
            check_puzzles(sessions[at], puzzles)
            hidden = set().union(*(resets[key] for key in resets.keys() - undone))
            assert sorted(each.deal for each in store.log.results()) == sorted(played - hidden)
            every = store.log.every_result()
            assert [each.deal for each in every if each.deal in own[at]] == own[at]
            assert all(store.archive.load(each).deal == each.deal for each in every)
            assert store.folder.faults == []

        for at, step in [*steps, (0, "sync"), (0, "relaunch"), (1, "relaunch")]:
            session, (played, resets, undone, puzzles) = sessions[at], known[at]
            store = session.store
            if step == "play":
                patch.setattr(scoring, "now", lambda at=at: now() + timedelta(days_wrong * at))
                redeal(session, number=(number := next(numbers)))
                move(session)
                redeal(session, number=999)
                played.add(number)
                own[at].append(number)
            elif step == "puzzle":
                patch.setattr(
                    puzzle_record, "now", lambda at=at: now() + timedelta(days_wrong * at)
                )
                try_puzzle(session, number := next(numbers))
                puzzles.add(number)
            elif step == "reset":
                store.log.reset("all")
                resets[next(numbers)] = set(played)
            elif step == "undo":
                # Which of two standing resets is the later is not the model's to say.
                while store.log.is_reset("all"):
                    store.log.undo_reset("all")
                undone.update(resets)
            elif step == "relaunch":
                store.close()
                sessions[at] = resume(Store(folders[at]))
                sessions[at].store.restore_log_from_archive().join()
            elif step == "sync":
                synced = sync(folders[at], folders[1 - at], synced)
                learn(at, 1 - at)
                learn(1 - at, at)
            else:
                copy(folders[at], folders[1 - at], step)
                learn(1 - at, at)
            for each in (0, 1):
                check(each)
                assert sessions[each].store.writer.flush()
        assert sessions[0].store.log.results() == sessions[1].store.log.results()
        ratings = [session.learning.bank.rating_history(DOZEN).history for session in sessions]
        assert ratings[0] == ratings[1]
        for session in sessions:
            session.store.close()


@pytest.mark.parametrize("way", ["replace", "skip", *CONFLICT_NAMES])
def test_a_copy_keeps_every_result_and_a_reset_hides_only_what_it_saw(a, b, way):
    give_up(a, 1, 2)
    copy(a, b)
    with sitting(a) as session:
        session.store.log.reset("all")
    give_up(a, 3, 4, 5)
    give_up(b, 6, 7)
    copy(b, a, way)
    assert sorted(deals(a)) == [3, 4, 5, 6, 7]
    give_up(a, 8)
    assert (deals(a)[-1], len(list(a.glob("log/*")))) == (8, 1)


def test_results_made_apart_are_put_in_the_order_of_their_dates(a, b):
    for folder, days in ((a, (1, 4)), (b, (2, 3, 5))):
        with sitting(folder) as session:
            for day in days:
                session.store.log.add(result(deal=day, date=now() + timedelta(day)))
    copy(b, a)
    assert deals(a) == [1, 2, 3, 4, 5]


def old_row(deal):
    return [
        "result",
        f"{deal:016x}",
        "2026-12-25T13:30:12Z",
        "freecell",
        deal,
        "won",
        1,
        1,
        0,
        "",
        None,
    ]


@pytest.mark.parametrize("name", CONFLICT_NAMES.values())
def test_a_conflicted_copy_of_a_format_2_log_repeats_no_reset(a, name):
    reset, undone = ([tag, "2026-12-25T13:30:12Z", "all"] for tag in ("reset", "reset-undone"))
    shared = [old_row(2), reset, old_row(3), reset, undone]
    (a / "results").mkdir(parents=True)
    for file, entries in {
        "000001-aaaaaa.json": [old_row(1)],
        "000002-bbbbbb.json": [*shared, old_row(4)],
        name.format("000002-bbbbbb"): [*shared, old_row(5)],
    }.items():
        (a / "results" / file).write_text(json.dumps({"format": 2, "entries": entries}))
    assert sorted(deals(a)) == [3, 4, 5]
    with sitting(a) as session:
        session.store.log.undo_reset("all")
    assert sorted(deals(a)) == [1, 2, 3, 4, 5]


def test_the_archive_mends_a_format_2_log_that_an_older_copy_replaced(a, capsys):
    install(a, FORMAT_2, backups=False)
    (path,) = a.glob("results/*")
    lines = path.read_text().splitlines(keepends=True)
    path.write_text("".join(line for line in lines if '"lost"' not in line))
    before = files(a)
    main(["games"])
    assert (len(capsys.readouterr().out.splitlines()), files(a)) == (2, before)
    assert sorted(deals(a)) == [2, 4]
    shutil.rmtree(a / "archive")
    assert sorted(deals(a)) == [2, 4]


def test_mended_results_go_back_to_their_place_and_stay_reset(a, monkeypatch):
    days = count()
    monkeypatch.setattr(journal, "ENTRIES_PER_PAGE", 2)
    monkeypatch.setattr(scoring, "now", lambda: now() + timedelta(next(days)))
    give_up(a, 1, 2, 3, 4)
    with sitting(a) as session:
        session.store.log.reset("all")
    give_up(a, 5, 6, 7, 8, 9)
    for path in sorted(a.glob("log/*"))[1:4:2]:
        path.unlink()
        (a / "backup" / "log" / path.name).unlink()
    assert deals(a) == [5, 6, 7, 8, 9]
    with sitting(a) as session:
        assert [each.deal for each in session.store.log.every_result()] == list(range(1, 10))


@pytest.mark.parametrize("towards_the_win", [True, False])
def test_a_game_that_ended_on_both_counts_once_and_keeps_the_winning_moves(a, b, towards_the_win):
    with closing(Store(a)) as store:
        move(session := begin(store))
        session.mode.undo()
    copy(a, b)
    with sitting(a) as session:
        win(session)
    give_up(b)
    source, target = (b, a) if towards_the_win else (a, b)
    copy(source, target)
    with sitting(target) as session:
        (only,) = session.store.log.results()
        assert (only.outcome, session.store.open_archived(only).end.position.is_won) == (
            "won",
            True,
        )


def test_a_bookmark_that_was_taken_away_does_not_come_back_with_an_older_copy(a, b):
    with sitting(a) as session:
        session.store.log.toggle_bookmark("one")
    copy(a, b)
    with sitting(a) as session:
        session.store.log.toggle_bookmark("one")
    with sitting(b) as session:
        session.store.log.toggle_bookmark("two")
    copy(b, a)
    with sitting(a) as session:
        assert session.store.log.bookmarked() == {"two"}


def test_help_on_one_computer_is_help_on_the_other(a, b):
    with closing(Store(b)) as store:
        session = begin(store)
        with closing(Store(a)) as other:
            begin(other).scored.note_help(Help.HINT)
        shutil.copytree(a / "log", b / "log")
        win(session)
        assert session.game.result.help == {"hint"}


@pytest.mark.parametrize("way", ["replace", "Dropbox"])
def test_two_games_under_way_in_one_place_are_both_listed_and_neither_is_given_up(a, b, way):
    for folder, number in ((a, 1), (b, 2)):
        with closing(Store(folder)) as store:
            move(begin(store, FREECELL, number), 2)
    copy(b, a, way)
    with launched(a) as session:
        assert (session.game.deal, sorted(under_way(session))) == (1, [(1, 2), (2, 2)])
        session.starter.play_deal(FREECELL, 2)
        assert (session.game.deal, session.mode.node.depth, session.pending.question) == (
            2,
            2,
            None,
        )
        redeal(session, FREECELL, 3)
    with sitting(a, FREECELL) as session:
        assert (session.game.deal, session.mode.node.depth) == (1, 2)
        redeal(session, FREECELL, 4)
    assert deals(a) == [2, 1]
    assert len(list(a.glob("open/freecell*"))) == 1


def test_an_older_copy_does_not_set_a_game_back(a, b):
    with sitting(a) as session:
        move(session)
    copy(a, b)
    with sitting(a) as session:
        move(session, 2)
    copy(b, a)
    with sitting(a) as session:
        assert session.mode.node.depth == 3
    assert len(list(a.glob("open/*"))) == 1


def test_a_baker_left_open_does_not_save_over_a_game_that_has_arrived(a, b):
    give_up(a, 1)
    copy(a, b)
    with sitting(a) as idle:
        with sitting(b) as session:
            redeal(session, number=7)
        idle.store.writer.flush()
        copy(b, a)
        idle.scored.save()
    with sitting(a) as session:
        assert session.game.deal == 7


def test_a_file_that_is_still_arriving_is_left_until_it_is_whole(a, b):
    give_up(b, 1, 2)
    (sent,) = b.glob("log/*")
    with sitting(a) as session:
        (path := a / "log" / sent.name).parent.mkdir(parents=True)
        for draft in (f".syncthing.{sent.name}.tmp", f"._{sent.name}", f"{sent.name}.tmp"):
            path.with_name(draft).write_bytes(b"junk")
        for length, results in ((200, 0), (None, 2)):
            path.write_bytes(sent.read_bytes()[:length])
            session.store.log.catch_up()
            assert len(session.store.log.results()) == results
    assert deals(a) == [1, 2]


@pytest.mark.parametrize("fixture", [FORMAT_1, FORMAT_2, FORMAT_3], ids=lambda path: path.name)
def test_an_upgraded_folder_keeps_its_games_when_an_old_one_is_copied_over_it(a, b, fixture):
    for folder in (a, b):
        install(folder, fixture, backups=True)
    for path in b.rglob("open/*.json"):
        path.write_text('{"format": 2, "board": null}')
    with launched(a) as session:
        expected = under_way(session), session.game.id
    copy(b, a)
    with launched(a) as session:
        assert expected[0]
        assert (under_way(session), session.game.id) == expected


def test_a_game_is_safe_from_its_first_move_and_stays_on_the_table(a, b):
    move(session := Session(Store(a), LaunchRequest()), 5)
    assert session.store.writer.flush()
    kill(session.store)
    only_open(b)
    copy(b, a)
    copy(a, b)
    for folder in (a, b):
        with launched(folder) as again:
            assert (again.game.id, again.mode.node.depth) == (session.game.id, 5)


def write_old_log(folder, name, version, deals_won, day=25):
    rows = [old_row(deal) for deal in deals_won]
    for row in rows:
        row[2] = f"2026-12-{day}T13:30:12Z"
    entries = [[*row[1:-1], ""] for row in rows] if version == 1 else rows
    for path in (folder / "results" / name, folder / "backup" / "results" / name):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps({"format": version, "entries": entries}))


@pytest.mark.parametrize("is_laptop_upgraded", [True, False])
def test_two_logs_that_began_as_one_file_of_format_1_add_up(a, b, is_laptop_upgraded):
    write_old_log(a, "000001-f3dee5.json", 1, [1, 2, *range(100, 120)])
    write_old_log(b, "000001-f3dee5.json", 1, [1, 2, 7, 8, 9])
    for folder in (a, b)[: 1 + is_laptop_upgraded]:
        only_open(folder)
    copy(b, a)
    assert sorted(deals(a)) == [1, 2, 7, 8, 9, *range(100, 120)]


def test_old_results_of_one_second_keep_their_order_across_pages(a):
    write_old_log(a, "000001-aaaaaa.json", 2, [9, 3, 7])
    write_old_log(a, "000002-aaaaaa.json", 2, [8, 1])
    assert deals(a) == [9, 3, 7, 8, 1]


@pytest.mark.parametrize("towards_the_desktop", [True, False])
def test_one_game_on_both_keeps_both_lines_and_stands_at_the_last_move(a, b, towards_the_desktop):
    with closing(Store(a)) as store:
        move(begin(store), 2)
    copy(a, b)
    with sitting(a) as session:
        session.mode.restart()
        win(session, leave=-25)
        line = session.mode.node.played()
    with sitting(b) as session:
        session.toggle_study()
        move(session, 30)
        studied = session.mode.node.played()
        session.return_to_game()
    source, target = (b, a) if towards_the_desktop else (a, b)
    copy(source, target)
    with sitting(target) as session:
        assert (session.mode.node.played(), session.game.help) == (line, {"study"})
        (end,) = (node for node in session.game.tree if node.played() == studied)
        assert end.author is Author.STUDY


@pytest.mark.parametrize("automatic_here", [True, False])
def test_copies_that_differ_in_their_first_automatic_moves_keep_both_lines(a, b, automatic_here):
    with closing(Store(a)) as store:
        store.save_settings(replace(store.settings, automatic_moves=False))
        begin(store, FREECELL, 2)  # An Ace is free.
    copy(a, b)
    ends = []
    for folder, is_automatic in ((a, automatic_here), (b, not automatic_here)):
        with sitting(folder, FREECELL) as session:
            session.change_settings(automatic_moves=is_automatic)
            assert bool(session.game.tree.root.moves) is is_automatic
            session.mode.play(session.mode.position.legal_moves()[-1])
            ends.append(session.mode.position)
    with sitting(a, FREECELL) as session:
        copy(b, a)
        session.catch_up()
        session.scored.save()
    with sitting(a, FREECELL) as session:
        assert set(ends) <= {node.position for node in session.game.tree}
        assert session.mode.position == ends[-1]


def test_the_time_of_a_line_from_the_other_computer_comes_back_with_it(a, b):
    with closing(Store(a)) as store:
        move(begin(store))
    copy(a, b)
    for folder, milliseconds in ((a, 300_000), (b, 10_000)):
        with sitting(folder) as session:
            session.scored.clock.reset(milliseconds)
            move(session, 3) if folder is a else session.mode.undo()
    copy(b, a)
    with sitting(a) as session:
        assert (session.mode.node.depth, session.game.milliseconds // 1000) == (0, 10)
        go_to(session, 4)
        assert session.game.milliseconds // 1000 == 300


def test_a_later_loss_on_a_new_computer_ends_the_streak_of_an_old_log(a, b):
    write_old_log(a, "000001-aaaaaa.json", 2, [1])
    write_old_log(a, "000002-aaaaaa.json", 2, [2, 3], day=26)
    only_open(a)
    with sitting(b) as session:
        session.store.log.add(result(deal=4, outcome=Outcome.LOST))
    copy(b, a)
    with sitting(a) as session:
        results = session.store.log.results()
    assert [each.deal for each in results] == [1, 2, 3, 4]
    assert totals(results, date.today()).current_streak == 0


def test_after_a_clock_that_ran_far_ahead_the_dates_decide_again(a, b):
    with sitting(a) as session:
        for deal, days in ((1, 9000), (2, 0)):
            session.store.log.add(result(deal=deal, date=now() + timedelta(days)))
    copy(a, b)
    for folder, days in ((a, (3, 4, 5)), (b, (6,))):
        with sitting(folder) as session:
            for day in days:
                when = now().replace(microsecond=0) + timedelta(day)
                session.store.log.add(result(deal=day, date=when))
    copy(b, a)
    assert deals(a) == [1, 2, 3, 4, 5, 6]


def test_the_earlier_try_is_the_rated_one_however_many_came_before_it(a, b, monkeypatch):
    minutes = count()
    monkeypatch.setattr(puzzle_record, "now", lambda: now() + timedelta(minutes=next(minutes)))
    monkeypatch.setattr(journal, "ENTRIES_PER_PAGE", 3)
    for folder, names, is_solved in ((a, "abcdefgx", False), (b, "x", True)):
        with closing(Store(folder)) as store:
            for name in names:
                store.puzzles.note_attempt("d", name, 1500, (), is_solved=is_solved, is_rated=True)
    copy(b, a)
    with closing(Store(a)) as store:
        assert not store.puzzles.first_attempts("d")["x"].is_solved


def test_a_first_game_that_arrives_while_baker_is_open_is_kept_beside_its_own(a):
    session = Session(Store(a), LaunchRequest())
    session.starter.games_under_way()
    session.store.writer.flush()
    (a / "games").mkdir()
    shutil.copy(FORMAT_3 / "games/freecell.json", a / "games")
    session.starter.choose_game(FREECELL)
    move(session)
    assert session.store.writer.flush()
    kill(session.store)
    with launched(a) as session:
        assert sorted(under_way(session)) == sorted([(617, 2), (FREECELL.first_deal, 1)])


def test_a_game_that_goes_on_elsewhere_moves_on_here_without_a_relaunch(a, b):
    with sitting(a) as session:
        move(session)
        session.store.writer.flush()
        copy(a, b)
        with sitting(b) as there:
            move(there, 2)
            there.change_settings(table="blue")
        session.change_settings(volume=5)
        copy(b, a)
        session.catch_up()
        assert session.mode.node.played() == there.mode.node.played()
        assert (session.settings.table, session.settings.volume) == ("blue", 5)


@pytest.mark.parametrize("old_settings", [None, {"format": 2, "level": "any"}, {"format": 3}])
def test_an_unused_folder_changes_no_level_and_no_setting(a, b, old_settings):
    with sitting(a) as session:
        session.change_settings(table="blue")
        for number in range(8):
            session.store.log.add(result(game=DOZEN.id, deal=number + 100, is_rising=True))
        win(session)
    if old_settings is None:
        only_open(b)
    else:
        b.mkdir()
        (b / "settings.json").write_text(json.dumps(old_settings))
        only_open(b)
    copy(b, a)
    with sitting(a) as session:
        assert session.starter.levels.of_next_deal(DOZEN) == "expert"
        assert session.settings.table == "blue"


@pytest.mark.parametrize("fixture", [None, *FORMATS], ids=lambda path: path and path.name)
def test_a_folder_in_use_has_nothing_that_the_last_release_takes_for_format_1(a, fixture):
    """Baker 1.2 would then store that format's defaults as the player's choices."""
    if fixture is not None:
        install(a, fixture, backups=True)
    for folder in (*a.glob("games"), *a.glob("backup/results")):
        (folder / ".DS_Store").write_bytes(b"of the Finder's")
    with sitting(a) as session:
        session.starter.choose_game(DOZEN)
        win(session)
    signs = {"window.json", "games", "results"}
    assert not signs & {path.name for path in (*a.iterdir(), *(a / "backup").iterdir())}


@pytest.mark.parametrize("has_results", [False, True])
@pytest.mark.parametrize("is_in_use", [False, True])
@pytest.mark.parametrize("is_old_the_target", [False, True])
def test_choices_that_were_defaults_of_format_1_stand(
    a, b, has_results, is_in_use, is_old_the_target
):
    install(a, FORMAT_3, backups=False)
    if not has_results:
        shutil.rmtree(a / "results")
    chosen = {"show_verdict": True, "level": "any"}
    (a / "settings.json").write_text(json.dumps({"format": 3, **chosen}))
    with sitting(b) as session:
        if is_in_use:
            win(session)
    source, target = (b, a) if is_old_the_target else (a, b)
    copy(source, target)
    with sitting(target) as session:
        assert session.settings == Settings(**chosen)


def test_a_new_computer_in_use_leaves_the_defaults_that_an_old_one_in_use_has(a, b):
    install(a, FORMAT_2, backups=True)
    only_open(a)
    with sitting(b) as session:
        win(session)
    copy(b, a)
    with sitting(a) as session:
        assert (session.settings.level, session.settings.table) == ("any", "blue")


def test_a_level_that_a_copy_wiped_from_format_3_comes_back_from_the_results(a):
    write_old_log(a, "000001-aaaaaaaaaaaaaaaa.json", 3, range(1, 10))
    (a / "settings.json").write_text('{"format": 3, "ladders": {}}')
    with sitting(a, FREECELL) as session:
        assert session.starter.levels.of_next_deal(FREECELL) == "expert"


@pytest.mark.parametrize("fixture", FORMATS, ids=lambda path: path.name)
@pytest.mark.parametrize("part", ["", "backup"])
def test_a_folder_of_which_only_the_results_have_come_has_todays_defaults(a, fixture, part):
    log = "log" if fixture is FORMATS[-1] else "results"
    shutil.copytree(fixture / log, a / part / log)
    with launched(a) as session:
        assert session.settings == Settings()
        assert session.store.log.results()


@pytest.mark.parametrize("is_same_game", [True, False])
def test_help_taken_on_one_computer_marks_a_later_win_on_the_other(a, b, is_same_game):
    with closing(Store(a)) as store:
        move(session := begin(store))
        session.mode.undo()
    if is_same_game:
        copy(a, b)
    with sitting(a) as session:
        session.scored.note_help(Help.HINT)
        redeal(session, number=4)
    with closing(Store(b)) as store:
        win(session := begin(store))
        assert session.game.result.is_unaided
    copy(b, a)
    with sitting(a) as session:
        won = session.store.log.results()[-1]
        assert (won.outcome, won.help, won.is_repeat) == ("won", {"hint"}, not is_same_game)


def test_help_that_came_after_a_win_elsewhere_leaves_it_unaided(a, b):
    with closing(Store(b)) as store:
        win(begin(store))
    with closing(Store(a)) as store:
        begin(store).scored.note_help(Help.HINT)
    copy(b, a)
    with sitting(a) as session:
        assert session.store.log.results()[0].is_unaided


def test_a_game_given_up_on_one_and_played_on_later_on_the_other_is_under_way(a, b):
    with closing(Store(a)) as store:
        move(begin(store))
    copy(a, b)
    with sitting(a) as session:
        redeal(session, number=4)
    copy(b, a)
    with sitting(a) as session:
        assert under_way(session) == []
    with sitting(b) as session:
        move(session)
    copy(b, a)
    with sitting(a) as session:
        assert under_way(session) == [(2, 2)]
        session.mode.restart()
        win(session)
        assert outcomes(session.store) == ["won"]


def test_two_bakers_that_merge_the_same_files_at_once_remove_neither_copy(a, b):
    with closing(Store(a)) as store:
        move(begin(store))
    synced = sync(a, b, {})
    for folder, choice in ((a, 0), (b, -1)):
        with sitting(folder) as session:
            session.mode.play(session.mode.position.legal_moves()[choice])
    for _ in range(3):
        synced = sync(a, b, synced)
        for folder in (a, b):
            with sitting(folder) as session:
                assert len(session.game.tree) == 4


def test_a_puzzle_waits_where_it_was_last_played_and_not_where_it_was_last_opened(a, b):
    puzzle = SHORT_PUZZLE
    link = f"baker://{DOZEN.id}?puzzle={puzzle.id}"
    with sitting(a) as session:
        session.opener.open_text(link)
        session.mode.play(puzzle.answer[0])
    with sitting(b) as session:
        session.opener.open_text(link)
    copy(b, a)
    with sitting(a) as session:
        session.learning.bank.open_next(DOZEN)
        assert (session.mode.puzzle, session.mode.node.played()) == (puzzle, [puzzle.answer[0]])


def type_on(controller, text):
    for key in text:
        controller.edit(DraftEditor.type_key, key)


def test_a_position_that_both_went_on_setting_up_waits_in_both_forms(a, b):
    for folder, text in ((a, "7h"), (b, "8s"), (a, "9d")):
        with sitting(folder) as session:
            (controller := SetupController(session)).resume()
            type_on(controller, text)
        if text == "7h":
            copy(a, b)
    copy(b, a)
    with sitting(a) as session:
        (controller := SetupController(session)).resume()
        for expected in ("7H 9D", "7H 8S", "7H 9D"):
            assert controller.editor.draft.columns[0] == cards(expected)
            controller.open_other_draft()
        controller.edit(DraftEditor.clear)
    copy(b, a)
    with sitting(a) as session:
        (controller := SetupController(session)).resume()
        state = controller.view_state()
        assert (state.draft.columns[0], state.has_other_draft) == (cards("7H 9D"), False)


def test_opening_set_up_again_shows_what_the_other_computer_has_added(a, b):
    with sitting(a) as session:
        (here := SetupController(session)).resume()
        type_on(here, "7h")
        session.store.writer.flush()
        synced = sync(a, b, {})
        with sitting(b) as other:
            (there := SetupController(other)).resume()
            type_on(there, "8s9d")
        sync(a, b, synced)
        session.catch_up()
        here.resume()
        state = here.view_state()
        assert (state.draft.columns[0], state.has_other_draft) == (cards("7H 8S 9D"), False)


def test_the_difficulty_of_puzzles_is_as_it_was_last_chosen_for_each_game(a, b):
    for folder, rules, label in (
        (a, DOZEN, "Harder"),
        (b, FREECELL, "Harder"),
        (b, DOZEN, "Easier"),
    ):
        with sitting(folder) as session:
            session.learning.bank.open_next(rules)
            way(session.mode, label)()
    copy(a, b)
    with sitting(b) as session:
        assert [session.learning.bank.level(each) for each in (DOZEN, FREECELL)] == [-1, 1]


def test_a_puzzle_keeps_the_line_of_each_computer(a, b):
    puzzle = LONG_PUZZLE
    link, longer = f"baker://{DOZEN.id}?puzzle={puzzle.id}", list(puzzle.answer[:3])
    other = next(each for each in puzzle.position.legal_moves() if each != longer[0])
    for folder, line in ((a, longer), (b, [other])):
        with sitting(folder) as session:
            session.opener.open_text(link)
            for each in line:
                session.mode.play(each)
    copy(b, a)
    for _ in range(2):  # Going on from one line leaves the other alone.
        with sitting(a) as session:
            session.learning.bank.open_next(DOZEN)
            mode = session.mode
            assert [node.played() for node in mode.cursor.tree if not node.children] == [
                longer,
                [other],
            ]
            assert mode.node.played() == [other]
            mode.undo()
            mode.redo()


def test_redo_reaches_the_end_of_a_puzzles_longer_line(a, b):
    puzzle = LONG_PUZZLE
    for folder, depth in ((a, 3), (b, 1)):
        with sitting(folder) as session:
            session.opener.open_text(f"baker://{DOZEN.id}?puzzle={puzzle.id}")
            for each in puzzle.answer[:depth]:
                session.mode.play(each)
    copy(a, b)
    with sitting(b) as session:
        session.learning.bank.open_next(DOZEN)
        assert session.mode.node.depth == 1
        assert session.mode.cursor.line()[-1].played() == list(puzzle.answer[:3])


def play_puzzle(session, line):
    session.opener.open_text(f"baker://{DOZEN.id}?puzzle={LONG_PUZZLE.id}")
    for each in line:
        session.mode.play(each)
    return session.mode


def test_walking_along_the_other_computers_line_of_a_puzzle_takes_none_of_it_back(a, b):
    line = list(LONG_PUZZLE.answer[:3])
    for folder, depth in ((a, 3), (b, 1)):
        with sitting(folder) as session:
            play_puzzle(session, line[:depth])
    copy(a, b)
    with sitting(b) as session:
        mode = play_puzzle(session, [])
        for step in (mode.redo, mode.redo, mode.undo, mode.restart):
            step()
    copy(b, a)
    with sitting(a) as session:
        assert play_puzzle(session, []).cursor.line()[-1].played() == line
        assert len(session.store.unfinished.as_dict()) == 2  # The other says that it was opened.


def test_a_try_on_the_other_computer_hides_no_move_of_a_puzzle(a, b):
    with sitting(b) as session:
        play_puzzle(session, []).hint()
    with sitting(a) as session:
        play_puzzle(session, line := list(LONG_PUZZLE.answer[:2]))
    copy(b, a)
    with sitting(a) as session:
        session.learning.bank.open_next(DOZEN)
        assert (session.mode.node.played(), session.mode.source.rating_change) == (line, None)


@pytest.mark.parametrize("is_caught_up", [True, False])
def test_the_puzzle_on_the_table_is_not_rated_after_a_try_elsewhere(a, b, is_caught_up):
    with sitting(a) as session:
        mode = play_puzzle(session, [])
        assert mode.source.rating_change is not None
        with sitting(b) as other:
            play_puzzle(other, []).hint()
        copy(b, a)
        session.catch_up() if is_caught_up else mode.hint()
        assert mode.view_state().panel.rating_change is None


def test_the_lines_that_two_computers_left_in_a_puzzle_under_format_3_both_wait(a, b):
    first, second = LONG_PUZZLE.position.legal_moves()[:2]
    for folder, each in ((a, first), (b, second)):
        install(folder, FORMAT_3, backups=True)
        waiting = {"game": DOZEN.id, "puzzle": LONG_PUZZLE.id, "moves": [str(each)]}
        (folder / "puzzles.json").write_text(json.dumps({"format": 3, "entries": [waiting]}))
        only_open(folder)
    copy(b, a)
    with sitting(a) as session:
        assert {e.move for e in play_puzzle(session, []).cursor.tree.root.children} == {
            first,
            second,
        }


def test_the_puzzle_on_the_table_takes_the_moves_and_the_help_that_arrive(a, b):
    line = list(LONG_PUZZLE.answer[:3])
    with sitting(a) as session:
        mode = play_puzzle(session, line[:1])
        session.store.writer.flush()
        synced = sync(a, b, {})
        with sitting(b) as other:
            play_puzzle(other, line[1:]).hint()
        sync(a, b, synced)
        session.catch_up()
        assert (mode.node.played(), mode.is_solved_at_once) == (line, False)
        mode.undo()
        session.catch_up()
        assert mode.node.played() == line[:2]


@pytest.mark.parametrize("sample", FORMATS[:3], ids=lambda path: path.name)
def test_a_folder_of_format_4_replaces_no_file_of_one_that_is_not_upgraded_yet(a, b, sample):
    install(a, sample, backups=True)
    install(b, sample, backups=True)
    give_up(b, 3, 4)
    old = files(a)
    copy(b, a)
    assert {name: files(a)[name] for name in old} == old
    assert not old.keys() & files(b).keys()


def test_coming_back_to_a_puzzle_finds_the_moves_of_the_other_computer(a, b):
    puzzle = SHORT_PUZZLE
    link = f"baker://{DOZEN.id}?puzzle={puzzle.id}"
    with sitting(a) as session:
        session.opener.open_text(link)
        session.return_to_game()
        with sitting(b) as other:
            other.opener.open_text(link)
            other.mode.play(puzzle.answer[0])
        copy(b, a)
        session.catch_up()
        session.learning.bank.open_next(DOZEN)
        assert session.mode.node.played() == [puzzle.answer[0]]


def test_a_game_on_the_table_can_still_be_won_after_the_other_computer_gave_it_up(a, b):
    with closing(Store(a)) as store:
        win(session := begin(store), leave=5)
        store.writer.flush()
        copy(a, b)
        with sitting(b) as other:
            redeal(other, number=4)
        copy(b, a)
        session.catch_up()
        win(session)
    with sitting(a) as session:
        (won,) = session.store.log.results()
        assert (won.outcome, session.store.archive.load(won).end.position.is_won) == ("won", True)


def test_giving_up_an_old_copy_does_not_end_the_game_that_has_gone_further(a, b):
    with closing(Store(a)) as store:
        move(begin(store))
    copy(a, b)
    with sitting(a) as session:
        move(session, 3)
    with sitting(b) as session:
        redeal(session, number=4)
    copy(b, a)
    with sitting(a) as session:
        assert (session.game.deal, under_way(session)) == (2, [(2, 4)])
        redeal(session, number=5)
    copy(b, a)
    with sitting(a) as session:
        assert (under_way(session), outcomes(session.store)) == ([], ["lost"])


def test_help_in_an_old_result_marks_a_later_old_win_from_the_other_computer(a, b):
    for folder, game, day, outcome, used in (
        (a, "aa", 25, "lost", "hint"),
        (b, "bb", 26, "won", ""),
    ):
        row = ["result", game, f"2026-12-{day}T13:30:12Z", "freecell", 1, outcome, 1, 1, 0, used]
        (folder / "results").mkdir(parents=True)
        document = {"format": 2, "entries": [[*row, None, False, False, True]]}
        (folder / "results" / "000001-aaaaaa.json").write_text(json.dumps(document))
        only_open(folder)
    copy(b, a)
    with sitting(a) as session:
        assert [each.help for each in session.store.log.results()] == [{"hint"}] * 2


def test_a_lower_ladder_of_format_3_from_the_other_computer_drops_no_level(a, b):
    write_old_log(a, "000001-aaaaaaaaaaaaaaaa.json", 3, range(1, 10))
    write_old_log(b, "000001-bbbbbbbbbbbbbbbb.json", 3, [20, 21], day=26)
    ladder = {"level": "easy", "wins": 1, "last_game": f"{21:016x}"}
    (b / "settings.json").write_text(json.dumps({"format": 3, "ladders": {"freecell": ladder}}))
    for folder, expected in ((b, ("easy", 1, 0)), (a, ("expert", 0, 0))):
        with sitting(folder) as session:
            assert session.store.log.rising_level("freecell") == expected
    copy(b, a)
    with sitting(a) as session:
        assert session.store.log.rising_level("freecell").level == "expert"


def test_a_game_of_format_1_that_the_other_computer_won_is_not_under_way(a, b):
    install(b, FORMAT_1, backups=False)
    game = json.loads((b / "games/freecell.json").read_text())["id"]
    write_old_log(a, "000001-aaaaaa.json", 1, [int(game, 16) % 1000])
    for path in a.rglob("000001-*"):
        path.write_text(path.read_text().replace(f"{int(game, 16) % 1000:016x}", game))
    for folder in (a, b):
        only_open(folder)
    copy(b, a)
    with launched(a) as session:
        assert 617 not in [deal for deal, _ in under_way(session)]


def test_a_game_that_is_still_arriving_is_no_damage_when_it_is_first_asked_for(a, b):
    with closing(Store(b)) as store:
        move(begin(store, FREECELL))
    (sent,) = b.glob("open/*")
    with sitting(a) as session:
        session.store.writer.flush()
        for length, games in ((400, []), (None, [(2, 1)])):
            (a / "open" / sent.name).write_bytes(sent.read_bytes()[:length])
            session.catch_up()
            assert under_way(session) == games

"""What each release stored opens whole, and a kill at any moment of the migration does no harm."""

import json
import os
import re
import shutil
from contextlib import closing
from datetime import date
from itertools import count

import pytest
from msgspec.structs import replace

from baker.cli import main
from baker.play.session import Session
from baker.play.setup.controller import SetupController
from baker.play.start.first_game import LaunchRequest
from baker.storage.files import writer
from baker.storage.files.lock import FolderInUseError
from baker.storage.games.saved_game import GamePlace
from baker.storage.record.results import Details
from baker.storage.store import Store
from tests.play.helpers import DOZEN, FREECELL, begin, outcomes, win
from tests.positions import cards
from tests.storage.helpers import (
    FORMAT_1,
    FORMAT_2,
    FORMAT_3,
    FORMAT_4,
    FORMATS,
    files,
    install,
    load_everything,
)

every_old_format = pytest.mark.parametrize("fixture", FORMATS[:-1], ids=lambda path: path.name)


def test_format_1_opens_whole(data_dir):
    install(data_dir, FORMAT_1, backups=False)
    (settings, window, games, results), faults = load_everything(data_dir)
    assert faults == []
    assert (settings.table, settings.four_colour, settings.level) == ("dark", True, "hard")
    assert (window, settings.show_verdict) == (("freecell", "deal"), True)
    with closing(Store(data_dir)) as store:
        assert (store.window_state.welcomed, store.window_state.geometry[:6]) == (True, "AdnQyw")
    assert [(r.game, r.deal, r.outcome, r.help, r.daily) for r in results] == [
        ("bakers-dozen", 4, "lost", set(), None),
        ("eight-off", 2, "shown", {"solution"}, None),
        ("bakers-dozen", 2, "won", {"hint"}, date(2026, 12, 25)),
    ]
    won, custom, _, unfinished = games
    # Only the last game of each kind was kept, so only those are counted again.
    assert [each.details.table_moves is None for each in results] == [True, False, False]
    as_saved = replace(results[-1], stamp=0, details=Details())
    assert (won["result"], won["place"], won["end"]) == (as_saved, "daily", 31)
    assert (custom["deal"], custom["cursor"], custom["place"]) == (None, 1, "board")
    assert (unfinished["deal"], unfinished["milliseconds"], unfinished["undos"]) == (617, 61500, 1)
    assert (unfinished["cursor"], len(unfinished["nodes"])) == (2, 4)
    assert unfinished["nodes"][1][1][0].slot == 3
    assert load_everything(data_dir) == ((settings, window, games, results), [])


def test_format_2_opens_whole(data_dir):
    install(data_dir, FORMAT_2, backups=False)
    (settings, window, games, results), faults = load_everything(data_dir)
    assert (faults, settings.table, settings.show_verdict) == ([], "blue", False)
    assert window == ("freecell", "deal")
    assert [(r.deal, r.outcome, r.help, r.is_repeat) for r in results] == [
        (4, "lost", set(), False),
        (2, "won", {"hint"}, False),
    ]
    assert [game["place"] for game in games] == ["deal", "daily", "board", "deal"]
    assert [parent for parent, *_ in games[-1]["nodes"]] == [None, 0, 1, 1, 3]
    with closing(Store(data_dir)) as store:
        assert len(store.archive.load(results[0]).end.played()) == 2


def test_format_3_opens_whole(data_dir):
    install(data_dir, FORMAT_3, backups=False)
    (settings, window, games, results), faults = load_everything(data_dir)
    assert (faults, settings.table, window) == ([], "claret", ("freecell", "deal"))
    assert (settings.levels, settings.text_steps) == ({"freecell": "hard"}, 1)
    assert [(r.deal, r.outcome, r.help) for r in results] == [
        (2, "won", {"hint"}),
        (5, "lost", set()),
    ]
    assert [result.details.is_fewest_proved for result in results] == [True, False]
    assert [game["place"] for game in games] == ["deal", "daily", "deal", "board"]
    assert [(len(game["origins"]), game["help"]) for game in games[2:]] == [
        (0, {"hint"}),
        (1, {"hint"}),
    ]
    with closing(Store(data_dir)) as store:
        kept = [store.archive.load(result) for result in store.log.every_result()]
        assert store.log.rising_level("bakers-dozen") == ("medium", 1, 0)
    assert [(game.deal, game.end.depth) for game in kept] == [(4, 2), (2, results[0].moves), (5, 1)]


def test_format_4_opens_whole(data_dir):
    install(data_dir, FORMAT_4, backups=False)
    (settings, _, games, results), faults = load_everything(data_dir)
    assert (faults, settings.table, settings.levels) == ([], "mocha", {"freecell": "hard"})
    assert [(r.deal, r.outcome, r.is_rising) for r in results] == [(3, "won", True)]
    assert [(game["place"], game["deal"], game["help"]) for game in games] == [
        ("deal", 3, set()),
        ("daily", 2, {"hint"}),
        ("deal", 1, set()),
        ("board", None, set()),
    ]
    with closing(Store(data_dir)) as store:
        log, record = store.log, store.puzzles
        assert [store.archive.load(each).end.depth for each in log.every_result()] == [2, 30]
        assert (log.rising_level(DOZEN.id), log.bookmarked()) == (("medium", 2, 0), {results[0].id})
        (waiting,) = (game for game in store.games(FREECELL) if game.deal == 617)
        assert (len(waiting.tree), waiting.cursor.node.depth, len(log.copies_played())) == (3, 1, 2)
        assert (len(record.attempts()), record.place_in("freecell", "rules")) == (1, 4)
        assert [each.moves for each in record.waiting("freecell")] == [("9C>home",)]
        assert [each.deal for each in store.exercises.unsolved()] == [1]
        (controller := SetupController(Session(store, LaunchRequest()))).resume()
        assert controller.editor.draft.columns[0] == cards("7H 8S")


def test_format_4_keeps_a_tour_a_second_star_and_a_hidden_target(data_dir):
    install(data_dir, FORMAT_4.with_name("format_4_stars"), backups=False)
    (settings, _, games, (won,)), faults = load_everything(data_dir)
    assert (faults, settings.show_target) == ([], False)
    assert (won.stars, won.details.table_moves, won.details.fewest) == (2, 46, 18)
    assert {(game["place"], game["started"]) for game in games} == {("deal", True), ("tour", True)}


@every_old_format
def test_the_first_launch_leaves_only_names_of_format_4_and_keeps_the_originals(data_dir, fixture):
    install(data_dir, fixture, backups=True)
    with closing(Store(data_dir)) as store:
        store.restore_log_from_archive().join()
    now = {name.as_posix(): content for name, content in files(data_dir).items()}
    assert set(files(fixture).values()) <= set(now.values())
    for name in (name for name in now if not name.startswith("earlier/")):
        assert re.search(r"\.[0-9a-f]{16}\.json$", name)
        assert "archive/" in name or json.loads(now[name])["format"] == 4


@every_old_format
def test_the_command_line_reads_an_old_folder_as_it_will_be_and_changes_nothing(
    data_dir, fixture, capsys
):
    def printed():
        assert (main(["games", "--json"]), main(["stats", "--json"])) == (0, 0)
        return capsys.readouterr()

    install(data_dir, fixture, backups=False)
    before = printed()
    assert (files(data_dir), before.err) == (files(fixture), "")
    load_everything(data_dir)
    assert printed() == before


@pytest.mark.parametrize("game", ["bakers-dozen", "bakers-game", "freecell"])
def test_the_game_that_format_1_had_on_the_table_resumes(data_dir, open_store, game):
    install(data_dir, FORMAT_1, backups=True)
    for path in data_dir.rglob("window.json"):
        path.write_text(path.read_text().replace("freecell", game))
    expected = json.loads((FORMAT_1 / "games" / f"{game}.json").read_text())
    for _ in range(2):
        session = Session(open_store(), LaunchRequest())
        assert (session.game.id, session.mode.node.depth) == (expected["id"], expected["index"])


@pytest.mark.parametrize("is_new", [True, False])
def test_the_verdict_is_off_for_a_new_player_and_stays_on_for_an_old_one(
    data_dir, open_store, is_new
):
    if not is_new:  # Format 1 wrote no settings until one was changed.
        install(data_dir, FORMAT_1, backups=False)
        (data_dir / "settings.json").unlink()
    for _ in range(2):
        assert begin(open_store()).settings.show_verdict is not is_new


def test_new_results_follow_those_of_format_1(data_dir, open_store):
    install(data_dir, FORMAT_1, backups=True)
    win(begin(open_store(), number=3))
    store = open_store()
    assert outcomes(store) == ["lost", "shown", "won", "won"]
    assert [store.archive.load(r) is not None for r in store.log.results()] == [False] * 3 + [True]


@every_old_format
def test_a_kill_between_any_two_steps_of_the_migration_loses_nothing(
    tmp_path, monkeypatch, fixture
):
    def old_folder(name):
        install(folder := tmp_path / name, fixture, backups=True)
        for path in folder.rglob("settings.json") if fixture is FORMAT_1 else ():
            path.unlink()
        return folder

    def opened(folder):
        (settings, _, games, results), faults = load_everything(folder)
        with closing(Store(folder)) as store:
            return settings, games, results, store.log.rising_level(DOZEN.id), faults

    def copy_and_carry_out(self, root, *job):
        if root == folder:
            shutil.copytree(folder, tmp_path / f"kill-{next(numbers)}")
        carry_out(self, root, *job)

    monkeypatch.setattr(os, "fsync", lambda _descriptor: None)
    expected = opened(old_folder("whole"))
    folder, carry_out, numbers = old_folder("killed"), writer.Writer._carry_out, count()
    with monkeypatch.context() as patch:
        patch.setattr(writer.Writer, "_carry_out", copy_and_carry_out)
        load_everything(folder)
    copies = list(tmp_path.glob("kill-*"))
    assert len(copies) >= 30
    for copy in copies:
        assert opened(copy) == expected, copy.name


def test_a_result_of_an_unknown_game_is_kept_and_is_no_damage(data_dir, open_store):
    install(data_dir, FORMAT_2, backups=False)
    (path,) = data_dir.glob("results/*")
    path.write_text(path.read_text().replace('"bakers-dozen",4', '"spider",4'))
    win(begin(store := open_store(), number=3))
    assert (store.folder.faults, outcomes(store)) == ([], ["won", "won"])
    assert open_store().log.every_result()[0].game == "spider"


def test_a_format_1_win_that_reached_only_the_log_is_not_won_twice(data_dir, open_store):
    install(data_dir, FORMAT_1, backups=False)
    path = data_dir / "games" / "bakers-dozen.json"
    saved = json.loads(path.read_text())
    saved |= {"outcome": "", "result": None, "index": 30, "steps": saved["steps"][:-1]}
    path.write_text(json.dumps(saved))
    assert open_store().game(DOZEN, GamePlace.DAILY).finished


def test_a_launch_that_has_only_read_the_folder_already_keeps_others_out(data_dir):
    with closing(Store(data_dir)), pytest.raises(FolderInUseError):
        Store(data_dir)

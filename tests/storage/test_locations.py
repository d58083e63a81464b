"""Choosing the data folder, and finding it again."""

import errno
import os
import shutil
import sys
from contextlib import closing, contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest

from baker.cli import main
from baker.play.session import Session
from baker.play.start.first_game import LaunchRequest
from baker.storage import locations
from baker.storage.files.lock import FolderInUseError
from baker.storage.store import Store
from tests.play.helpers import FREECELL, begin, move, redeal, win
from tests.storage.helpers import FORMAT_1, FORMAT_2, FORMATS, files, install, kill, load_everything
from tests.storage.made_up import result

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="its folders follow no variable")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _descriptor: None)
    for name in ("BAKER_DATA_DIR", "BAKER_LOCAL_DIR", "XDG_STATE_HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))


@pytest.fixture
def synced(tmp_path):
    (folder := tmp_path / "Sync" / "cards").mkdir(parents=True)
    return folder


@contextmanager
def launched():
    with closing(Store(locations.usual_folder())) as store:
        yield Session(store, LaunchRequest())
        assert store.folder.faults == []


def record(path, deal):
    with closing(Store(path)) as store:
        store.log.add(result(deal=deal))


def deals(session):
    return sorted(each.deal for each in session.store.log.results())


def test_a_chosen_folder_gets_all_that_baker_has_and_all_that_follows(synced, capsys):
    install(usual := locations.usual_folder(), FORMAT_2, backups=True)
    expected = load_everything(usual)
    with launched() as session:
        session.move_record(synced)
        with pytest.raises(FolderInUseError):
            Store(usual)
    left = files(usual)
    with launched() as session:
        assert session.store.folder.path == synced
        assert all(map(session.store.archive.load, session.store.log.results()))
    (settings, _, games, results), _ = load_everything(synced)
    assert (settings, games, results) == (expected[0][0], *expected[0][2:])
    with launched() as session:
        session.store.log.add(result(deal=77))
    main(["games"])
    assert ("#77" in capsys.readouterr().out, files(usual)) == (True, left)


@pytest.mark.parametrize("fixture", FORMATS, ids=lambda path: path.name)
def test_what_the_chosen_folder_holds_is_merged_and_its_game_comes_to_an_unused_table(
    synced, fixture
):
    install(synced, fixture, backups=True)
    record(locations.usual_folder(), 77)
    with launched() as session:
        session.move_record(synced)
        assert session.store.folder.path == synced
        assert (77 in deals(session), len(deals(session)) > 1) == (True, True)
        assert session.game.is_under_way
        assert session.settings.table != "green"


def test_a_folder_of_other_things_gets_one_inside_it_which_the_second_computer_finds(synced):
    (synced / "games").mkdir()
    for name in ("settings.json", "games/chess.json"):
        (synced / name).write_text('{"mine": true}')
    theirs = files(synced)
    record(synced / "Baker", 5)
    with launched() as session:
        session.move_record(synced)
        assert (session.store.folder.path, deals(session)) == (synced / "Baker", [5])
    assert theirs.items() <= files(synced).items()


@pytest.mark.parametrize("leaves_an_empty_folder", [True, False])
def test_what_is_played_while_the_folder_is_missing_is_merged_later(
    synced, tmp_path, capsys, leaves_an_empty_folder
):
    with launched() as session:
        session.move_record(synced)
        session.store.log.add(result(deal=1))
    synced.rename(away := tmp_path / "unplugged")
    if leaves_an_empty_folder:
        synced.mkdir()
    with launched() as session:
        assert session.store.location.missing == synced
        session.store.log.add(result(deal=2))
        redeal(session, FREECELL, 9)
        move(session, 3)
    assert files(synced) == {}
    main(["stats"])
    assert f"{synced} is missing" in capsys.readouterr().err
    away.replace(synced)
    for _ in range(2):
        with launched() as session:
            assert (session.store.location.missing, deals(session)) == (None, [1, 2])
            assert (session.game.deal, session.mode.node.depth) == (9, 3)
    assert len(load_everything(synced)[0][3]) == 2


def test_a_folder_that_goes_while_baker_runs_is_waited_for_and_not_made_again(
    synced, tmp_path, disk
):
    with launched() as session:
        session.move_record(synced)
        assert session.store.writer.flush()
        synced.rename(away := tmp_path / "unplugged")
        synced.mkdir()  # as the place where a drive was mounted
        move(session, 2)
        assert (session.store.writer.flush(), list(synced.iterdir())) == (False, [])
        away.replace(synced)
    with launched() as session:
        assert session.mode.node.depth == 2


def test_what_waits_for_a_folder_that_has_gone_survives_quitting(synced, tmp_path, disk):
    with launched() as session:
        session.move_record(synced)
        assert session.store.writer.flush()
        synced.rename(away := tmp_path / "unplugged")
        win(session)
    away.rename(synced)
    with launched() as session:
        assert (session.store.folder.path, deals(session)) == (synced, [session.game.deal])


def test_a_merge_that_a_kill_cut_short_is_finished_even_after_a_second_choice(
    synced, tmp_path, disk
):
    with launched() as session:
        session.move_record(synced)
        session.store.log.add(result(deal=1))
    session = begin(Store(locations.usual_folder()))
    assert session.store.writer.flush()
    disk.fault = errno.ENOSPC
    session.move_record(second := tmp_path / "second")
    kill(session.store)
    disk.fault = None
    with launched() as session:
        assert (session.store.folder.path, deals(session)) == (second, [1])
    record(synced, 2)  # The other computer goes on there, which is no longer this one's concern.
    with launched() as session:
        assert deals(session) == [1]


def test_a_file_that_cannot_be_copied_is_reported_and_stops_no_other(synced, monkeypatch):
    def held_by_a_scanner(path):
        if path.parent.name == "open":
            raise PermissionError(errno.EACCES, "in use")
        return read(path)

    with launched() as session:
        move(session)
        session.store.log.add(result(deal=1))
    read = Path.read_bytes
    with monkeypatch.context() as patch, closing(Store(locations.usual_folder())) as store:
        patch.setattr(Path, "read_bytes", held_by_a_scanner)
        store.move_to(synced)
        assert [fault.kind.name for fault in store.folder.faults] == ["UNREADABLE"]
    assert len(list(synced.glob("log/*"))) == 1
    with launched() as session:
        assert (session.store.folder.path, session.mode.node.depth) == (synced, 1)


@pytest.mark.parametrize("part", ["archive", "backup/log"])
def test_a_folder_of_which_any_part_has_arrived_is_taken_as_it_is(synced, part):
    shutil.copytree(FORMATS[-1] / part.removeprefix("backup/"), synced / part)
    with launched() as session:
        session.move_record(synced)
        assert session.store.folder.path == synced


def test_the_usual_folder_can_be_chosen_again(synced):
    with launched() as session:
        session.move_record(synced)
        session.store.log.add(result(deal=1))
        session.move_record(locations.usual_folder())
    shutil.rmtree(synced)
    with launched() as session:
        assert (session.store.location.missing, deals(session)) == (None, [1])


def test_a_folder_that_cannot_be_written_is_refused_and_nothing_changes(tmp_path):
    (tmp_path / "file").touch()
    with launched() as session:
        with pytest.raises(OSError, match="file"):
            session.move_record(tmp_path / "file" / "inside")
        move(session)
    with launched() as session:
        assert (session.store.location.is_usual, session.mode.node.depth) == (True, 1)


@pytest.mark.parametrize("content", [b"", b'{"format": 4, "chose', b'{"format": 4}', None])
def test_a_choice_that_cannot_be_read_is_told_and_choosing_again_loses_nothing(
    synced, capsys, content
):
    with launched() as session:
        session.move_record(synced)
        session.store.log.add(result(deal=1))
    (path := session.store.location.local / "folder.json").unlink()
    path.mkdir() if content is None else path.write_bytes(content)
    for _ in range(2):
        with launched() as session:
            assert session.store.location.is_choice_unreadable
    main(["stats"])
    assert "the choice of folder is unreadable" in capsys.readouterr().err
    with launched() as session:
        session.store.log.add(result(deal=2))
        if content is None:
            path.rmdir()
        session.move_record(synced)
    with launched() as session:
        assert (session.store.location.is_choice_unreadable, deals(session)) == (False, [1, 2])


def test_the_variable_stands_over_the_choice(synced, monkeypatch):
    with launched() as session:
        session.move_record(synced)
    monkeypatch.setenv("BAKER_DATA_DIR", str(usual := locations.usual_folder()))
    with launched() as session:
        assert session.store.folder.path == usual


@pytest.fixture
def mac(tmp_path, monkeypatch):
    """A terminal there may set XDG_DATA_HOME. Linux's platformdirs plays the part."""
    monkeypatch.setattr(locations, "sys", SimpleNamespace(platform="darwin"))
    finder = tmp_path / "Library" / "Application Support" / "baker"
    return SimpleNamespace(finder=finder, terminal=tmp_path / "share" / "baker")


def test_a_new_player_on_a_mac_has_only_the_finder_s_folder(mac):
    with launched() as session:
        assert session.store.folder.path == mac.finder
    assert not mac.terminal.exists()
    assert not locations.local_folder().is_relative_to(mac.finder)


def test_all_that_a_terminal_kept_is_merged_once(mac, tmp_path):
    for folder in (mac.terminal, reference := tmp_path / "reference"):
        install(folder, FORMAT_2, backups=True)
    assert load_everything(mac.finder) == load_everything(reference)
    shutil.rmtree(mac.finder)  # to start afresh
    with launched() as session:
        assert deals(session) == []


def test_games_under_one_name_in_both_folders_are_both_kept(mac):
    install(mac.terminal, FORMAT_1, backups=True)
    install(mac.finder, FORMAT_2, backups=True)
    with launched() as session:
        assert [game.is_under_way for game in session.store.games(FREECELL)] == [True, True]
        assert len(deals(session)) == 5

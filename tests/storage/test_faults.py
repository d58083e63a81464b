import errno
import json
import os
import shutil
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

import filelock
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from baker.engine import Move
from baker.engine.moves import Place
from baker.engine.steps import replay_step
from baker.play.session import Session
from baker.play.start.first_game import LaunchRequest
from baker.storage.files import documents, writer
from baker.storage.files.folder import LARGE_FILE, FaultKind, Folder
from baker.storage.files.lock import FolderInUseError
from baker.storage.files.outbox import Outbox
from baker.storage.old_formats.old_files import old_game_codec
from baker.storage.store import Store
from tests.play.helpers import DOZEN, FREECELL, begin, contents, move, outcomes, redeal, resume, win
from tests.storage.helpers import (
    FORMAT_1,
    FORMAT_2,
    FORMAT_3,
    FORMAT_4,
    FORMATS,
    files,
    files_of,
    install,
    kill,
    load_everything,
)

FILES = files_of(FORMAT_1)
RESULTS = next(name for name in FILES if name.startswith("results"))
every_file = pytest.mark.parametrize(
    ("fixture", "name"),
    [(fixture, name) for fixture in FORMATS for name in files_of(fixture)],
    ids=lambda value: getattr(value, "name", value),
)
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=4,
)


@cache
def as_it_opens(fixture):
    with tempfile.TemporaryDirectory() as scratch:
        install(Path(scratch), fixture, backups=True)
        return load_everything(Path(scratch))[0]


def set_aside(folder):
    return [path.read_bytes() for path in folder.glob("damaged/*")]


@st.composite
def broken(draw, content):
    """No longer JSON."""
    cut = draw(st.integers(0, len(content) - 3))
    return content[:cut] + draw(st.sampled_from([b"", b"\0" * 40, b"\xff\x00" + content[cut:]]))


@st.composite
def retyped(draw, content):
    """Still JSON, with one value replaced, at any depth."""
    holder = document = json.loads(content)
    key = draw(st.sampled_from(sorted(set(document) - {"format"})))
    while isinstance(holder[key], list) and holder[key] and draw(st.booleans()):
        holder, key = holder[key], draw(st.integers(0, len(holder[key]) - 1))
    holder[key] = draw(JUNK)
    return json.dumps(document).encode()


@every_file
@settings(max_examples=8)
@given(data=st.data())
def test_a_damaged_file_is_kept_aside_and_restored_and_reported_once(fixture, name, data):
    with tempfile.TemporaryDirectory() as scratch:
        install(folder := Path(scratch, "damaged"), fixture, backups=True)
        expected = as_it_opens(fixture)
        damaged = data.draw(broken((folder / name).read_bytes()))
        (folder / name).write_bytes(damaged)
        assert load_everything(folder) == (expected, [(name, FaultKind.RESTORED)])
        assert set_aside(folder) == [damaged]
        assert load_everything(folder) == (expected, [])


@every_file
@settings(max_examples=8)
@given(data=st.data())
def test_with_no_backup_any_damage_leaves_a_folder_that_opens(fixture, name, data):
    with tempfile.TemporaryDirectory() as scratch:
        install(folder := Path(scratch), fixture, backups=False)
        content = (folder / name).read_bytes()
        (folder / name).write_bytes(damaged := data.draw(broken(content) | retyped(content)))
        repaired, faults = load_everything(folder)
        assert set_aside(folder) == [damaged] * len(faults)
        assert load_everything(folder) == (repaired, [])


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _descriptor: None)


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("settings.json", '"four_colour": true', '"four_colour": "yes"'),
        ("games/freecell.json", '"undos": 1', '"undos": [1]'),
        ("games/freecell.json", "JD>cell:3", "JD>home"),
        ("games/freecell.json", '"format": 1', '"format": "1"'),
        (RESULTS, '"lost"', "7"),
    ],
)
def test_wrong_types_and_illegal_moves_are_damage(data_dir, name, old, new):
    install(data_dir, FORMAT_1, backups=True)
    expected = as_it_opens(FORMAT_1)
    (data_dir / name).write_text((data_dir / name).read_text().replace(old, new))
    assert load_everything(data_dir) == (expected, [(name, FaultKind.RESTORED)])


def test_the_readable_part_is_restored(data_dir, open_store):
    install(data_dir, FORMAT_1, backups=False)
    for name, last_word in [("games/freecell.json", "KC>cell"), (RESULTS, '"won"')]:
        text = (data_dir / name).read_text()
        (data_dir / name).write_text(text[: text.index(last_word)])
    store = open_store()
    assert outcomes(store) == ["lost", "shown"]
    assert (store.game(FREECELL).deal, len(store.game(FREECELL).tree)) == (617, 3)
    assert {notice.kind for notice in store.folder.faults} == {FaultKind.PARTLY_READ}


def test_files_from_a_newer_version_are_left_untouched(data_dir, open_store):
    install(data_dir, FORMAT_1, backups=False)
    newer = b'{"format": 5, "shape": "unknown"}'
    for name in FILES:
        (data_dir / name).write_bytes(newer)
    session = begin(store := open_store())
    store.save_settings(replace(store.settings, table="blue"))
    win(session)
    assert {notice.kind for notice in store.folder.faults} == {FaultKind.NEWER}
    assert outcomes(open_store()) == ["won"]
    assert [(data_dir / name).read_bytes() for name in FILES] == [newer] * len(FILES)


@pytest.mark.parametrize("fault", [errno.ENOSPC, errno.EROFS])
def test_play_goes_on_without_a_disk_and_saving_resumes(open_store, disk, fault):
    store, reports = open_store(), []
    store.writer.on_trouble = lambda: reports.append(store.writer.trouble is not None)
    disk.fault = fault
    win(session := begin(store))
    redeal(session, number=4)
    move(session, 2)
    assert not store.writer.flush()
    disk.fault = None
    assert store.writer.flush()
    assert reports == [True, False]
    store = open_store()
    assert (outcomes(store), store.game(DOZEN).cursor.node.depth) == (["won"], 2)


def test_a_stalled_disk_holds_up_no_move_and_results_are_written_first(open_store, disk, data_dir):
    session = begin(open_store())
    session.store.writer.flush()
    disk.ready.clear()
    disk.written.clear()
    move(session, 3)
    redeal(session, number=4)
    assert disk.written == []
    disk.ready.set()
    session.store.writer.flush()
    written = (path for path in disk.written if path.is_relative_to(data_dir))
    last_written = {path.relative_to(data_dir).parts[0]: at for at, path in enumerate(written)}
    assert (
        last_written["archive"]
        < last_written["log"]
        < last_written["open"]
        < last_written["backup"]
    )


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "full")

    writer.write_atomically(path := tmp_path / "new" / "file.json", b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="full"):
        writer.write_atomically(path, b"new")
    assert [file.read_bytes() for file in path.parent.iterdir()] == [b"old"]


def test_a_folder_that_cannot_be_made_is_made_later(data_dir, open_store, disk):
    data_dir.write_text("in the way")
    move(begin(store := open_store()))
    assert not store.writer.flush()
    data_dir.unlink()
    assert store.writer.flush()
    assert resume(open_store()).mode.node.depth == 1


def test_one_copy_owns_the_data(data_dir, open_store):
    open_store()
    with pytest.raises(FolderInUseError):
        Store(data_dir)


def _delete_if_allowed(path):
    with suppress(PermissionError):  # as on Windows, while the file is open
        path.unlink()


def test_deleting_every_file_that_is_no_data_lets_no_second_copy_in(data_dir, open_store):
    move(begin(store := open_store()))
    assert store.writer.flush()
    assert [path for path in data_dir.rglob("*") if path.is_file() and path.suffix != ".json"] == []
    shutil.rmtree(data_dir)
    for path in store.location.local.iterdir():
        shutil.rmtree(path) if path.is_dir() else _delete_if_allowed(path)
    with pytest.raises(FolderInUseError):
        Store(data_dir)


def test_files_that_turn_up_after_the_launch_are_taken_in(data_dir, open_store, disk):
    data_dir.write_text("not mounted yet")
    disk.fault = errno.EIO
    win(session := begin(store := open_store()))
    data_dir.unlink()
    install(data_dir, FORMAT_1, backups=True)
    disk.fault = None
    assert store.writer.flush()
    assert all((data_dir / name).read_bytes() == (FORMAT_1 / name).read_bytes() for name in FILES)
    session.catch_up()
    assert (outcomes(store), store.folder.faults) == (["lost", "shown", "won", "won"], [])
    assert outcomes(open_store()) == ["lost", "shown", "won", "won"]


@pytest.mark.parametrize("fixture", [FORMAT_3, FORMAT_4], ids=lambda path: path.name)
@pytest.mark.parametrize("backups", [True, False])
def test_a_game_that_cannot_be_read_is_tried_again_and_play_meanwhile_is_kept(
    data_dir, open_store, monkeypatch, fixture, backups
):
    def held_by_a_scanner(path, mode="r", *more, **options):
        if path.parent in (data_dir / "games", data_dir / "open") and mode == "rb":
            raise PermissionError(errno.EACCES, "in use")
        return real_open(path, mode, *more, **options)

    def deals_under_way(session):
        return {game.deal for game in session.starter.games_under_way()}

    install(data_dir, fixture, backups=backups)
    real_open = Path.open
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", held_by_a_scanner)
        session = resume(open_store(), FREECELL)
        assert (617 in deals_under_way(session)) is backups
        assert {each.kind for each in session.store.folder.faults} <= {FaultKind.UNREADABLE}
        assert bool(session.store.folder.faults) is not backups
        move(session)
    session.catch_up()
    played, game = session.mode.node.played(), session.game
    assert {617, game.deal} <= deals_under_way(session)
    session = Session(open_store(), LaunchRequest())
    assert (session.game.id, session.mode.node.played()) == (game.id, played)
    assert 617 in deals_under_way(session)


@pytest.mark.parametrize("fault", [None, errno.EIO], ids=["stalled", "failing"])
def test_a_kill_loses_nothing_that_the_data_folder_had_yet_to_take(
    data_dir, open_store, disk, fault
):
    session = begin(store := Store(data_dir))
    assert store.writer.flush()
    disk.fault = errno.EIO
    store.writer.flush() if fault else disk.ready.clear()
    win(session)
    redeal(session, number=4)
    move(session, 3)
    kill(store)
    assert outcomes(Store(data_dir, only_reads=True)) == ["won"]
    disk.fault = None
    disk.ready.set()
    session = resume(store := open_store())
    assert (outcomes(store), session.mode.node.depth, store.folder.faults) == (["won"], 3, [])
    assert store.writer.flush()
    assert store.writer.outbox.files() == {}
    assert files(data_dir / "backup").items() < files(data_dir).items()


def test_the_outbox_is_synced_and_does_not_grow_while_saving_fails(data_dir, open_store, disk):
    data_dir.write_text("in the way")
    session = begin(store := open_store())
    move(session, 5)
    assert not store.writer.flush()
    assert store.writer.outbox.files().keys() == session.game.files
    assert set(map(store.writer.outbox.path_of, session.game.files)) <= set(disk.written)


def no_room(path, _content):
    path.open("wb").close()
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def test_a_file_stays_in_the_outbox_until_the_one_that_replaces_it_is_there(
    data_dir, open_store, disk, monkeypatch
):
    data_dir.write_text("in the way")
    move(session := begin(store := Store(data_dir)), 5)
    assert store.writer.save_new_files()
    with monkeypatch.context() as patch:
        disk.fault = errno.ENOSPC
        patch.setattr(Path, "write_bytes", no_room)
        move(session)
        assert not store.writer.save_new_files()
        kill(store)
    disk.fault = None
    assert len(list((store.location.local / "outbox").iterdir())) == 1
    assert resume(open_store()).mode.node.depth == 5


def test_a_full_disk_leaves_the_window_state_as_it_was(open_store, monkeypatch):
    store = open_store()
    store.save_window_state(before := replace(store.window_state, welcomed=True))
    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", no_room)
        store.save_window_state(replace(before, geometry="other"))
    assert open_store().window_state == before


def test_an_outbox_that_cannot_be_listed_stops_no_launch(open_store, monkeypatch):
    def forbidden(path, pattern):
        if path.name == "outbox":
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        return real_glob(path, pattern)

    real_glob = Path.glob
    monkeypatch.setattr(Path, "glob", forbidden)
    move(begin(open_store()))
    assert resume(open_store()).mode.node.depth == 1


@pytest.mark.parametrize("damage", [lambda content: content[:300], lambda content: bytes(300)])
def test_a_file_that_a_power_cut_damaged_in_the_outbox_replaces_nothing(open_store, damage):
    move(session := begin(store := open_store()))
    assert store.writer.flush()
    (name,) = session.game.files
    store.writer.outbox.put(name, damage(store.folder.content_of(name)))
    store = open_store()
    assert (store.game(DOZEN).cursor.node.depth, store.folder.faults) == (1, [])


def test_quitting_is_unsafe_only_if_this_computer_cannot_keep_the_files_either(
    data_dir, open_store, disk
):
    data_dir.write_text("in the way")
    disk.fault = errno.ENOSPC
    move(begin(store := open_store()))
    assert not store.writer.save_new_files()
    disk.fault = None
    assert store.writer.save_new_files()
    assert resume(open_store()).mode.node.depth == 1


def test_an_old_file_that_changes_before_it_is_removed_is_left(data_dir, open_store, disk):
    install(data_dir, FORMAT_1, backups=False)
    disk.ready.clear()
    store = open_store()
    shutil.copy(FORMAT_2 / "games/freecell.json", data_dir / "games")
    disk.ready.set()
    assert store.writer.flush()
    assert len(open_store().games(FREECELL)) == 2


def test_a_file_of_another_program_is_left_alone(data_dir):
    data_dir.mkdir()
    (other := data_dir / "window-sizes.json").write_text('{"width": 3}')
    assert load_everything(data_dir)[1] == []
    assert other.read_text() == '{"width": 3}'


@pytest.mark.parametrize("fixture", FORMATS, ids=lambda path: path.name)
def test_a_file_cut_at_any_byte_gives_no_value_that_it_did_not_hold(fixture, tmp_path):
    games = (path.read_bytes() for path in sorted(fixture.glob("[go]*/freecell*")))
    content, path = next(each for each in games if b'"deal": 617' in each), tmp_path / "game.json"

    def read(part):
        path.write_bytes(part)
        return Folder(writer.Writer(tmp_path, Outbox(tmp_path))).load(
            path.name, old_game_codec(FREECELL.id)
        )

    def facts(game):
        return game.deal, game.id, game.milliseconds, game.undos, game.level, game.help

    whole, counted = read(content), 0
    for length in range(len(content)):
        if (game := read(content[:length])) is not None and game.deal is not None:
            assert facts(game) == facts(whole)
            counted += 1
    assert counted


@pytest.mark.parametrize("name", ["settings.json", "games/freecell.json", RESULTS])
def test_a_huge_file_is_set_aside_unread(data_dir, monkeypatch, name):
    install(data_dir, FORMAT_1, backups=True)
    expected = as_it_opens(FORMAT_1)
    with (data_dir / name).open("wb") as file:
        file.truncate(LARGE_FILE + 1)
    sizes, decode = [], documents.decode
    monkeypatch.setattr(documents, "decode", lambda data: sizes.append(len(data)) or decode(data))
    assert load_everything(data_dir) == (expected, [(name, FaultKind.RESTORED)])
    assert max(sizes) < LARGE_FILE
    assert [path.stat().st_size for path in data_dir.glob("damaged/*")] == [LARGE_FILE + 1]


def test_a_results_folder_that_cannot_be_listed_gets_a_warning(data_dir, open_store, monkeypatch):
    def listdir(path):
        raise PermissionError(errno.EACCES, "denied")

    install(data_dir, FORMAT_1, backups=False)
    monkeypatch.setattr(os, "listdir", listdir)
    assert ("results", FaultKind.UNREADABLE) in open_store().folder.faults


def test_no_game_is_too_large_to_save_and_read(open_store, monkeypatch):
    monkeypatch.setattr("baker.storage.files.folder.LARGE_FILE", 1000)
    win(session := begin(open_store()), leave=1)
    store = open_store()
    assert (contents(store.game(DOZEN)), store.folder.faults) == (contents(session.game), [])


def test_a_game_of_over_2_mib_comes_back_whole(data_dir, open_store):
    game = begin(store := open_store(), FREECELL, 1).game
    card = game.cursor.position.columns[0][-1]
    for number in range(65_000):
        step = replay_step(game.cursor.position, [Move(card, Place.CELL, number % 2)])
        game.cursor.node = game.tree.add(game.cursor.node, step)
    store.save_game(game)
    store = open_store()
    assert next(data_dir.glob("open/freecell.*")).stat().st_size > 2 * 2**20
    assert (store.game(FREECELL).cursor.node.depth, store.folder.faults) == (65_000, [])


@pytest.mark.parametrize(
    ("number", "winerror"),
    [
        (errno.ENOLCK, None),
        (errno.ENOSYS, None),
        (errno.ENOTSUP, None),
        (errno.EINVAL, 1),
        (errno.EINVAL, 50),
    ],
)
def test_a_drive_without_locks_is_saved_to(open_store, monkeypatch, number, winerror):
    def refuse(_descriptor, **_options):
        fault = OSError(number, "no locks")
        fault.winerror = winerror
        raise fault

    monkeypatch.setattr(filelock, "lock_descriptor", refuse)
    win(begin(open_store()))
    assert outcomes(open_store()) == ["won"]

import errno
import json
import os
import shutil
import tempfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from baker.engine import GAMES
from baker.storage import writer
from baker.storage.folder import Fate
from baker.storage.store import FolderInUseError, Store
from tests.play.helpers import DOZEN, FREECELL, begin, move, outcomes, redeal, resume, win

FIXTURE = Path(__file__).with_name("format_1")
FILES = sorted(path.relative_to(FIXTURE).as_posix() for path in FIXTURE.rglob("*.json"))
RESULTS = next(name for name in FILES if name.startswith("results"))
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=4,
)


def install(folder, *, backups):
    shutil.copytree(FIXTURE, folder, dirs_exist_ok=True)
    if backups:
        shutil.copytree(FIXTURE, folder / "backup")


def load_everything(folder):
    with closing(Store(folder)) as store:
        games = [game for rules in GAMES.values() if (game := store.game(rules))]
        kept = [{**vars(game), "history": vars(game.history)} for game in games]
        return (store.settings, store.window_state, kept, store.log.results()), store.folder.notices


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


def test_format_1_opens_whole(data_dir):
    install(data_dir, backups=False)
    (settings, window, games, results), notices = load_everything(data_dir)
    assert notices == []
    assert (settings.table, settings.four_colour, settings.level) == ("dark", True, "hard")
    assert (window.game, window.welcomed) == ("freecell", True)
    assert [(r.game, r.deal, r.outcome, r.help, r.daily) for r in results] == [
        ("bakers-dozen", 4, "lost", "", ""),
        ("eight-off", 2, "shown", "solution", ""),
        ("bakers-dozen", 2, "won", "hint", "2026-12-25"),
    ]
    won, custom, _, unfinished = games
    assert won["result"] == results[-1]
    assert (custom["deal"], custom["history"]["index"]) == (None, 1)
    history = unfinished["history"]
    assert (unfinished["deal"], unfinished["milliseconds"], unfinished["undos"]) == (617, 61500, 1)
    assert (history["index"], len(history["steps"])) == (2, 4)
    assert str(history["steps"][1].position.cells[3]) == "JD"


@pytest.mark.parametrize("name", FILES)
@given(data=st.data())
def test_a_damaged_file_is_kept_aside_and_restored_and_reported_once(name, data):
    with tempfile.TemporaryDirectory() as scratch:
        install(folder := Path(scratch), backups=True)
        expected, _ = load_everything(folder)
        damaged = data.draw(broken((folder / name).read_bytes()))
        (folder / name).write_bytes(damaged)
        assert load_everything(folder) == (expected, [(name, Fate.RESTORED)])
        assert set_aside(folder) == [damaged]
        assert load_everything(folder) == (expected, [])


@pytest.mark.parametrize("name", FILES)
@given(data=st.data())
def test_with_no_backup_any_damage_leaves_a_folder_that_opens(name, data):
    with tempfile.TemporaryDirectory() as scratch:
        install(folder := Path(scratch), backups=False)
        content = (folder / name).read_bytes()
        (folder / name).write_bytes(damaged := data.draw(broken(content) | retyped(content)))
        repaired, notices = load_everything(folder)
        assert set_aside(folder) == [damaged] * len(notices)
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
    install(data_dir, backups=True)
    expected, _ = load_everything(data_dir)
    (data_dir / name).write_text((data_dir / name).read_text().replace(old, new))
    assert load_everything(data_dir) == (expected, [(name, Fate.RESTORED)])


def test_the_readable_part_is_restored(data_dir, open_store):
    install(data_dir, backups=False)
    for name, last_word in [("games/freecell.json", "KC>cell"), (RESULTS, '"won"')]:
        text = (data_dir / name).read_text()
        (data_dir / name).write_text(text[: text.index(last_word)])
    store = open_store()
    assert outcomes(store) == ["lost", "shown"]
    assert (store.game(FREECELL).deal, len(store.game(FREECELL).history.steps)) == (617, 3)
    assert {notice.fate for notice in store.folder.notices} == {Fate.PARTLY_READ}


def test_files_from_a_newer_version_are_left_untouched(data_dir, open_store):
    install(data_dir, backups=False)
    newer = b'{"format": 2, "shape": "unknown"}'
    for name in FILES:
        (data_dir / name).write_bytes(newer)
    session = begin(store := open_store())
    store.save_settings(replace(store.settings, table="blue"))
    win(session)
    assert {notice.fate for notice in store.folder.notices} == {Fate.NEWER}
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
    assert (outcomes(store), store.game(DOZEN).history.index) == (["won"], 2)


def test_a_stalled_disk_holds_up_no_move_and_results_are_written_first(open_store, disk, data_dir):
    session = begin(open_store())
    session.store.writer.flush()
    disk.ready.clear()
    disk.written.clear()
    session.store.save_settings(session.store.settings)
    move(session, 3)
    redeal(session, number=4)
    assert disk.written == []
    disk.ready.set()
    session.store.writer.flush()
    last_written = {path.relative_to(data_dir).parts[0]: at for at, path in enumerate(disk.written)}
    assert last_written["results"] < last_written["games"] < last_written["backup"]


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
    assert resume(open_store()).game.history.index == 1


def test_one_copy_owns_the_data(data_dir, open_store):
    open_store()
    with pytest.raises(FolderInUseError):
        Store(data_dir)


def test_files_that_turn_up_after_the_launch_are_not_overwritten(data_dir, open_store, disk):
    data_dir.write_text("not mounted yet")
    disk.fault = errno.EIO
    win(begin(store := open_store()))
    data_dir.unlink()
    install(data_dir, backups=True)
    disk.fault = None
    assert store.writer.flush()
    assert ("games/bakers-dozen.json", Fate.UNREADABLE) in store.folder.notices
    assert all((data_dir / name).read_bytes() == (FIXTURE / name).read_bytes() for name in FILES)
    assert sorted(outcomes(open_store())) == ["lost", "shown", "won", "won"]

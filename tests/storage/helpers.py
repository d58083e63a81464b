import shutil
from contextlib import closing
from pathlib import Path

from baker.engine import GAMES
from baker.storage.games.saved_game import GamePlace
from baker.storage.store import Store
from tests.play.helpers import contents

FORMATS = tuple(Path(__file__).with_name(f"format_{number}") for number in (1, 2, 3, 4))
FORMAT_1, FORMAT_2, FORMAT_3, FORMAT_4 = FORMATS
CONFLICT_NAMES = {
    "Dropbox": "{} (Ann's conflicted copy 2026-12-26).json",
    "Syncthing": "{}.sync-conflict-20261226-101500-ABCDEFG.json",
    "OneDrive": "{}-LAPTOP.json",
    "iCloud": "{} 2.json",
    "rclone": "{}.json.conflict1",
    "a file manager": "Copy of {}.json",
}


def files_of(fixture):
    """Those that `load_everything` reads."""
    names = (path.relative_to(fixture).as_posix() for path in fixture.rglob("*.json"))
    unread = "archive/", "puzzles/", "exercises/", "unfinished/"
    return sorted(name for name in names if not name.startswith(unread))


def install(folder, fixture, *, backups):
    shutil.copytree(fixture, folder, dirs_exist_ok=True)
    if backups:
        shutil.copytree(fixture, folder / "backup", dirs_exist_ok=True)


def load_everything(folder):
    with closing(Store(folder)) as store:
        games = (store.game(rules, place) for rules in GAMES.values() for place in GamePlace)
        kept = [contents(game) for game in games if game]
        last = store.last_game()
        on_table = last and (last.key, last.place)
        return (store.settings, on_table, kept, store.log.results()), store.folder.faults


def kill(store):
    """As `kill -9` does: nothing more is written, and the lock is free."""
    store.writer.stop()
    store._lock.release()


def files(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.json*")}


def copy(source, target, way="replace", only=lambda _name: True):
    """`way` says what happens where both have a file: replace it, skip it, or keep both."""
    there = files(target)
    for name, content in files(source).items():
        path = target / name
        if only(name) and there.get(name) != content and not (name in there and way == "skip"):
            path.parent.mkdir(parents=True, exist_ok=True)
            if name in there and way != "replace":
                path.with_name(CONFLICT_NAMES[way].format(path.stem)).write_bytes(there[name])
            path.write_bytes(content)


def sync(one, other, synced):
    """As a sync program does, removals included. `synced` has the files after the last time."""
    here, there = files(one), files(other)
    for name in synced.keys() - (here.keys() & there.keys()):
        for folder, present in ((one, here), (other, there)):
            if present.get(name) == synced[name]:  # A change stands over a removal.
                (folder / name).unlink()
    copy(one, other, "Syncthing")
    copy(other, one)
    return files(one)

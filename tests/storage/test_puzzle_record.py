"""The record of puzzles through damage and kills, and the exercises of format 2."""

import json
import random
import shutil
import subprocess
import sys
import time
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from baker.engine import format_board
from baker.storage.files.folder import FaultKind
from baker.storage.store import Store
from tests.play.helpers import BLUNDER, ON_THE_BRINK
from tests.storage.kill_drill import ROOT, reopen

SAMPLES = Path(__file__).with_name("puzzle_samples")
SOLVING_FOR_EVER = """
import itertools, pathlib, sys
from baker.storage.store import Store
record = (store := Store(pathlib.Path(sys.argv[1]))).puzzles
for number in itertools.count(len(record.attempts())):
    record.note_attempt("freecell", str(number), 1500, (), is_solved=True, is_rated=True)
    store.writer.flush()
    print(number, flush=True)
"""


def tried(store):
    return [attempt.puzzle for attempt in store.puzzles.attempts()]


def test_a_kill_loses_and_doubles_no_attempt(data_dir):
    chance = random.Random(1)
    for _ in range(3):
        command = [sys.executable, "-c", SOLVING_FOR_EVER, str(data_dir)]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as player:
            first = player.stdout.readline()
            time.sleep(chance.uniform(0, 0.1))
            player.kill()
            last = int([first, *player.stdout][-1])
        with closing(reopen(data_dir)) as store:
            found = tried(store)
            assert (len(found) - last in (1, 2), store.folder.faults) == (True, [])
            assert found == list(map(str, range(len(found))))


@pytest.mark.parametrize(
    ("copies", "left", "fault"), [(1, "abc", FaultKind.RESTORED), (2, "ac", FaultKind.PARTLY_READ)]
)
def test_damage_costs_at_most_the_damaged_attempt(data_dir, copies, left, fault):
    with closing(Store(data_dir)) as store:
        record = store.puzzles
        for name in "abc":
            record.note_attempt("freecell", name, 1500, (), is_solved=True, is_rated=True)
    for path in [*data_dir.glob("puzzles/*"), *data_dir.glob("backup/puzzles/*")][:copies]:
        path.write_text(path.read_text().replace('"b"', '"b'))
    with closing(Store(data_dir)) as store:
        assert (tried(store), [each.kind for each in store.folder.faults]) == (list(left), [fault])


def test_the_samples_of_format_3_open_whole(data_dir):
    shutil.copytree(SAMPLES / "format_3", data_dir, dirs_exist_ok=True)
    with closing(Store(data_dir)) as store:
        record, book = store.puzzles, store.exercises
        assert [(each.puzzle, each.is_solved) for each in record.attempts()] == [
            ("c0d154c8", False)
        ]
        assert record.place_in("freecell", "rules") == 4
        assert record.waiting("freecell")[0].moves == ("KD>empty",)
        assert ([each.deal for each in book.unsolved()], book.searched()) == (
            [1],
            {"0144ed94110e9423"},
        )
        assert store.folder.faults == []


def test_the_exercises_of_format_2_open_whole_and_their_file_is_kept(data_dir):
    shutil.copytree(SAMPLES / "format_2", data_dir, dirs_exist_ok=True)
    before = (data_dir / "exercises.json").read_bytes()
    for _ in range(2):
        with closing(Store(data_dir)) as store:
            (waiting,) = store.exercises.unsolved()
            assert waiting.position_and_move() == (ON_THE_BRINK, BLUNDER)
            assert (waiting.deal, waiting.number, waiting.found) == (1, 3, date(2026, 12, 25))
            assert store.folder.faults == []
    assert [path.read_bytes() for path in data_dir.glob("earlier/*")] == [before]
    assert len(list(data_dir.glob("exercises/*"))) == 1


@pytest.mark.parametrize("name", ["exercises.json", "Copy of exercises.json", "exercises.json.1"])
def test_the_exercises_of_format_2_merge(data_dir, name):
    shutil.copytree(SAMPLES / "format_2", data_dir, dirs_exist_ok=True)
    with closing(Store(data_dir)) as store:
        assert len(store.exercises.unsolved()) == 1
    other = json.loads((SAMPLES / "format_2" / "exercises.json").read_bytes())
    solved, waiting = other["exercises"]
    later = waiting | {"deal": 7, "board": format_board(ON_THE_BRINK.play(BLUNDER))}
    other["exercises"] = [solved | {"is_solved": False}, later]
    (data_dir / name).write_text(json.dumps(other))
    with closing(Store(data_dir)) as store:
        assert [each.deal for each in store.exercises.unsolved()] == [7, 1]

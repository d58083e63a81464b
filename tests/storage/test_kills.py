import os
import tempfile
import threading
from pathlib import Path

import pytest
from hypothesis import Phase, example, given, settings
from hypothesis import strategies as st

from baker.engine import Move, Place
from baker.engine.steps import replay_step
from baker.storage.files import writer
from baker.storage.store import Store
from tests.play.helpers import FREECELL, begin, move, redeal, win
from tests.storage.kill_drill import drill, drill_migration, state_of


def play_on(session):
    redeal(session) if session.game.finished else move(session)


def undo(session):
    session.mode.undo()


def restart(session):
    session.mode.restart()


def win_anew(session):
    redeal(session)
    win(session)


STEPS = play_on, play_on, undo, restart, redeal, win_anew


def test_a_kill_costs_no_result_and_no_move():
    behind, _ = drill(kills=5, pace=0)
    assert behind == {0: 5}


def test_a_move_tried_in_the_study_of_a_long_game_is_saved_at_once(open_store, data_dir):
    session = begin(open_store(), FREECELL, 1)
    game, card = session.game, session.mode.position.columns[0][-1]
    for number in range(2000):
        step = replay_step(game.cursor.position, [Move(card, Place.CELL, number % 2)])
        game.cursor.node = game.tree.add(game.cursor.node, step)
    session.learning.study_game(game)
    session.mode.play(Move(session.mode.position.columns[1][-1], Place.CELL))
    assert len(Store(data_dir, only_reads=True).game(FREECELL).tree) == 2002


def test_a_kill_during_the_migration_costs_nothing():
    drill_migration(kills=3)  # It compares each folder with one that was left to finish.


@settings(max_examples=15, phases=[Phase.explicit, Phase.generate])  # Shrinking takes minutes.
@example([(play_on, False), (redeal, False)])
@given(st.lists(st.tuples(st.sampled_from(STEPS), st.booleans()), min_size=4, max_size=8))
def test_a_kill_after_any_step_comes_back_to_the_same_table(steps):
    """Each step may find the data folder up to date, or any number of steps behind."""

    def held_up(path, content):
        is_ready.wait()
        write(path, content)

    write, is_ready = writer.write_atomically, threading.Event()
    with tempfile.TemporaryDirectory() as scratch, pytest.MonkeyPatch.context() as patch:
        patch.setattr(writer, "write_atomically", held_up)
        patch.setattr(os, "fsync", lambda _descriptor: None)
        patch.setattr("baker.storage.store.RESULT_WAIT_SECONDS", 0)
        session = begin(store := Store(Path(scratch)))
        for step, does_folder_catch_up in steps:
            step(session)
            found = Store(Path(scratch), only_reads=True)
            assert state_of(found.last_game()) == state_of(session.game)
            assert found.log.results() == store.log.results()
            if does_folder_catch_up:
                is_ready.set()
                assert store.writer.flush()
                is_ready.clear()
        is_ready.set()
        store.close()

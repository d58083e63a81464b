"""Kill a playing Baker at random moments, and check what each kill left on the disk.

    python -m tests.storage.kill_drill [KILLS [MILLISECONDS_A_MOVE]]

With 0 milliseconds the player is faster than the disk, so most kills find unwritten files.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

from baker.engine import GAMES, deal
from baker.engine.tree import GameTree
from baker.storage.files.lock import FolderInUseError
from baker.storage.locations import usual_folder
from baker.storage.store import Store
from tests.play.helpers import redeal
from tests.positions import players_moves
from tests.storage.helpers import FORMAT_1, install, load_everything

RULES, DEAL = GAMES["bakers-dozen"], 2
ROOT = Path(__file__).parents[2]


def state_of(game):
    return [game.id, game.cursor.node.depth, game.undos]


def play(pace):
    """Win, undo and give up in the real window for ever, reporting each change once it is made."""
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication

    from baker.play.start.first_game import LaunchRequest
    from baker.ui.window.main_window import open_window

    application, store = QApplication([]), Store(usual_folder())
    window = open_window(store, LaunchRequest(RULES.id))
    session = window.session
    line = players_moves(GameTree.begin(deal(RULES, DEAL)).root.position)
    if session.game.deal != DEAL:
        redeal(session, RULES, DEAL)

    def report(results):
        print(json.dumps({"state": state_of(session.game), "results": results}), flush=True)

    def step():
        game, luck, mode = session.game, random.random(), session.mode
        if mode.position.is_won or (game.started and luck < 0.02):
            redeal(session, RULES, DEAL)
        elif mode.can_undo and luck < 0.1:
            mode.undo()
        else:
            mode.play(line[mode.node.depth])
        report({game.id: game.result.outcome} if game.result else {})
        QTimer.singleShot(pace, step)

    application.processEvents()
    report({})
    QTimer.singleShot(pace, step)
    application.exec()


def migrate(_pace):
    """Open every game of a format 1 folder, slowly enough for a kill to land among the writes."""
    sync = os.fsync
    os.fsync = lambda descriptor: (time.sleep(0.002), sync(descriptor))
    print("{}", flush=True)
    load_everything(usual_folder())
    print("{}", flush=True)
    time.sleep(60)


def kill_once(folder, pace, delay, work="play"):
    environment = {**os.environ, "BAKER_DATA_DIR": str(folder), "QT_QPA_PLATFORM": "offscreen"}
    code = f"from tests.storage.kill_drill import {work}; {work}({pace})"
    with subprocess.Popen(
        [sys.executable, "-c", code], env=environment, cwd=ROOT, stdout=subprocess.PIPE
    ) as player:
        first = player.stdout.readline()
        time.sleep(delay)
        assert player.poll() is None, "the player stopped by itself"
        player.kill()
        return [json.loads(line) for line in [first, *player.stdout] if line.endswith(b"\n")]


def drill(kills, pace, seed=1):
    """How many changes each kill cost, and how many results there are. None may be lost."""
    chooser, seen_results, behind = random.Random(seed), {}, Counter()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        for _ in range(kills):
            reports = kill_once(Path(scratch), pace, chooser.uniform(0, 0.8))
            for report in reports:
                seen_results |= report["results"]
            with closing(reopen(Path(scratch))) as store:
                saved = state_of(store.game(RULES))
                recorded = {result.id: result.outcome for result in store.log.results()}
                for result in store.log.results()[-3:]:
                    assert store.archive.load(result), "a finished game has no moves"
                assert store.folder.faults == [], "a file was damaged"
            assert seen_results.items() <= recorded.items(), "a finished result is missing"
            # A state that was never reported was saved just before the kill.
            states = [report["state"] for report in reversed(reports)]
            assert saved in states or is_next(states[0], saved, recorded), "an unknown game"
            behind[states.index(saved) if saved in states else 0] += 1
    return behind, len(recorded)


def drill_migration(kills, seed=1):
    """How many kills came before the migration had ended. None may cost anything."""
    chooser, early = random.Random(seed), 0
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        install(whole := Path(scratch, "whole"), FORMAT_1, backups=True)
        expected = load_everything(whole)
        for number in range(kills):
            install(folder := Path(scratch, str(number)), FORMAT_1, backups=True)
            early += len(kill_once(folder, 0, chooser.uniform(0.02, 0.2), "migrate")) == 1
            reopen(folder).close()
            assert load_everything(folder) == expected, "the migration lost something"
    return early


def is_next(last, saved, recorded):
    if saved[0] != last[0]:
        return saved[1:] == [0, 0] and last[0] in recorded
    return saved[1:] in ([last[1] + 1, last[2]], [last[1] - 1, last[2] + 1])


def reopen(folder):
    """Windows takes a moment to release the lock of a killed process."""
    for _ in range(100):
        try:
            return Store(folder)
        except FolderInUseError:
            time.sleep(0.05)
    return Store(folder)


def main(argv):
    kills, pace = [*map(int, argv), *(200, 30)[len(argv) :]]
    local = tempfile.TemporaryDirectory()
    os.environ["BAKER_LOCAL_DIR"] = local.name
    behind, results = drill(kills, pace)
    print(f"{kills} kills, {pace} ms a move, {results} results, none lost")
    for missing, count in sorted(behind.items()):
        print(f"{missing} moves missing: {count} kills")
    print(f"{kills} migrations killed, {drill_migration(kills)} before its end; nothing lost")
    sys.exit(max(behind) > 0)


if __name__ == "__main__":
    main(sys.argv[1:])

"""Kill a playing Baker at random moments, and check what each kill left on the disk.

    python -m tests.storage.kill_drill [KILLS [MILLISECONDS_A_MOVE]]

With 0 milliseconds the player is as fast as the disk: each move waits for the save before it.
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
from baker.engine.history import History
from baker.storage.folder import data_folder
from baker.storage.store import FolderInUseError, Store
from tests.positions import players_moves

RULES, DEAL = GAMES["bakers-dozen"], 2
ROOT = Path(__file__).parents[2]


def state_of(game):
    return [game.id, game.history.index, game.undos]


def play(pace):
    """Win, undo and give up in the real window for ever, reporting each change once it is made."""
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication

    from baker.play.session import new_game
    from baker.ui.request import Request
    from baker.ui.window import Window

    application, store = QApplication([]), Store(data_folder())
    window = Window(store, Request(RULES.id))
    director, line = window.director, players_moves(History(deal(RULES, DEAL)).position)

    def report(results):
        print(json.dumps({"state": state_of(director.game), "results": results}), flush=True)

    def step():
        game, luck = director.game, random.random()
        if game.history.position.is_won or (game.started and luck < 0.02):
            director.switch_to(new_game(store, deal(RULES, DEAL), DEAL))
        elif game.history.can_undo and luck < 0.1:
            director.undo()
        else:
            director.play(line[game.history.index])
        report({game.id: game.result.outcome} if game.result else {})
        if not pace:
            store.writer.flush()
        QTimer.singleShot(pace, step)

    window.show()
    store.writer.flush()
    report({})
    QTimer.singleShot(pace, step)
    application.exec()


def kill_once(folder, pace, delay):
    environment = {**os.environ, "BAKER_DATA_DIR": str(folder), "QT_QPA_PLATFORM": "offscreen"}
    code = f"from tests.storage.kill_drill import play; play({pace})"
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
                assert store.folder.notices == [], "a file was damaged"
            assert seen_results.items() <= recorded.items(), "a finished result is missing"
            # A state that was never reported was saved just before the kill.
            states = [report["state"] for report in reversed(reports)]
            assert saved in states or is_next(states[0], saved, recorded), "an unknown game"
            behind[states.index(saved) if saved in states else 0] += 1
    return behind, len(recorded)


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
    behind, results = drill(kills, pace)
    print(f"{kills} kills, {pace} ms a move, {results} results, none lost")
    for missing, count in sorted(behind.items()):
        print(f"{missing} moves missing: {count} kills")
    sys.exit(max(behind) > 1)


if __name__ == "__main__":
    main(sys.argv[1:])

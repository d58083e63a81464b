"""Launch, a move and the Statistics dialog, with no results and with 100,000."""

import random
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from baker.engine import GAMES, MAX_DEAL
from baker.storage import results
from baker.storage.store import Store
from tests.benchmarks import measuring
from tests.desktop import Desktop
from tests.positions import players_moves

RESULTS, LAUNCHES, PLAYS = 100_000, 21, 11


def fill(folder):
    chooser = random.Random(1)
    with closing(Store(folder)) as store:
        for first in range(0, RESULTS, results.ENTRIES_PER_FILE):
            entries = [
                results.Result(
                    results.new_id(),
                    results.timestamp(),
                    chooser.choice(list(GAMES)),
                    chooser.randint(1, MAX_DEAL),
                    chooser.choice(["won", "won", "lost"]),
                    *(chooser.randint(60_000, 900_000), chooser.randint(30, 120), 2, "", ""),
                )
                for _ in range(results.ENTRIES_PER_FILE)
            ]
            store.folder.save(
                f"results/{first // len(entries) + 1:06}-0.json", results.CODEC, entries
            )
        assert store.writer.flush(600)


def play():
    """Milliseconds for the median move of a won game, its winning move, and opening the dialog."""
    player = measuring.open_window("bakers-dozen", 2, (1240, 760))
    player.window.worker.stop()
    player.keys("Ctrl+R")

    def timed(action, *arguments):
        measuring.pause(0.05)
        began = time.perf_counter()
        action(*arguments)
        return (time.perf_counter() - began) * 1000

    def open_dialog():
        player.keys("Ctrl+I")
        player.dialog.scope.setCurrentIndex(0)  # all games
        player.application.sync()

    moves = [timed(player.window.director.play, move) for move in players_moves(player.position)]
    figures = median(moves), moves[-1], timed(open_dialog)
    player.window.store.close()
    return figures


def main(argv):
    with tempfile.TemporaryDirectory() as scratch, Desktop() as desktop:
        fill(Path(scratch, "full"))
        envs = [{"BAKER_DATA_DIR": f"{scratch}/{name}"} for name in ("none", "full")]
        launches, plays = ([], []), ([], [])
        for _ in range(LAUNCHES):
            for env, times in zip(envs, launches, strict=True):
                process, seconds = measuring.launch_python(desktop, measuring.BAKER, env)
                measuring.end(process)
                times.append(seconds * 1000)
        for _ in range(PLAYS):
            for env, times in zip(envs, plays, strict=True):
                times.append(measuring.ask_child(desktop, __name__, "play()", env))
        none, full = (
            [median(a), *map(median, zip(*b, strict=True))]
            for a, b in zip(launches, plays, strict=True)
        )
        print(f"| What | No results | {RESULTS:,} | Ratio |")
        for name, a, b in zip(
            ("Launch", "A move", "The winning move", "Statistics"), none, full, strict=True
        ):
            print(f"| {name} | {a:.1f} ms | {b:.1f} ms | {b / a:.2f} |")

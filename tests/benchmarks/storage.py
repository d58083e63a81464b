"""Launch, a move and the Progress page, with an empty archive and with 100,000 games.

    python -m tests.benchmarks storage [CHECKOUT]

With the checkout of another release, the two take turns, each with 100,000 games.
"""

import random
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from msgspec.structs import replace

from baker.engine import GAMES, MAX_DEAL
from baker.engine.rule_types import Level
from baker.storage.files.journal import ENTRIES_PER_PAGE, Journal
from baker.storage.record.log import LOG_PAGE
from baker.storage.record.results import Outcome, new_id
from baker.storage.store import Store
from tests.benchmarks import measuring
from tests.desktop import Desktop
from tests.play.helpers import begin, win
from tests.positions import players_moves

RESULTS, LAUNCHES, PLAYS = 100_000, 21, 11
ROWS = (
    "Launch, until input is taken",
    "A move, with its repaint",
    "The winning move",
    "Opening Progress",
    "Then choosing all games",
    "Opening Progress with nothing read ahead",
    "The same, until the figures show",
)
# Run as it is on either checkout, since releases differ in what a move leaves to the event loop.
A_MOVE = """
import statistics, tests.benchmarks.storage as m
player = m.open_window()
player.keys("Ctrl+R")
while player.session.store.log.read_ahead():
    pass
def make(move):
    player.session.mode.play(move)
    player.application.processEvents()
print(statistics.median(m.timed(make, move) for move in m.players_moves(player.position)))
player.session.store.close()
"""


def fill(folder):
    """Every result has a file in the archive. They are links to one, which is quick to make."""
    chooser, outcomes = random.Random(1), [Outcome.WON, Outcome.WON, Outcome.LOST]
    with closing(Store(folder)) as store:
        win(session := begin(store))
        model, log = session.game.result, Journal(store.folder, "log", LOG_PAGE)
        assert store.writer.flush()
        for first in range(0, RESULTS, ENTRIES_PER_PAGE):
            entries = [
                replace(
                    model,
                    id=new_id(),
                    game=chooser.choice(list(GAMES)),
                    deal=chooser.randint(1, MAX_DEAL),
                    outcome=chooser.choice(outcomes),
                    milliseconds=chooser.randint(60_000, 900_000),
                    moves=chooser.randint(30, 120),
                    level=chooser.choice(list(Level)).value,
                    par=chooser.randint(20, 40),
                    stamp=model.stamp - RESULTS + first + number,
                )
                for number in range(ENTRIES_PER_PAGE)
            ]
            log.add_pages(entries)
            shutil.copy(next(folder.glob(f"archive/*/{model.id}*")), source := folder / "link.tmp")
            for entry in entries:
                path = folder / "archive" / entry.id[:2] / f"{entry.id}.{entry.id}.json"
                path.parent.mkdir(exist_ok=True)
                path.hardlink_to(source)
            source.unlink()
        assert store.writer.flush(600)


def timed(action, *arguments):
    measuring.pause(0.05)
    began = time.perf_counter()
    action(*arguments)
    return (time.perf_counter() - began) * 1000


def open_progress(player):
    """Milliseconds until the page is painted, and until its figures are."""
    began = time.perf_counter()
    player.keys("Ctrl+I")
    player.page.repaint()
    painted = time.perf_counter()
    while not player.page.overview.headlines.figures["win_rate"].value.text():
        player.application.processEvents()
    player.page.repaint()
    return (painted - began) * 1000, (time.perf_counter() - began) * 1000


def open_window():
    player = measuring.open_window("bakers-dozen", 2, (1240, 760))
    player.worker.stop()
    return player


def play():
    """Milliseconds for a game's winning move, and for the page."""
    player = open_window()
    player.keys("Ctrl+R")
    while player.session.store.log.read_ahead():  # as the window does in its first seconds
        pass

    list(player.window.pages.prepare())  # likewise

    def make(move):
        player.session.mode.play(move)
        player.window.draw()

    moves = [timed(make, move) for move in players_moves(player.position)]
    _, opened = open_progress(player)

    player.page.scope.setFocus()

    def choose_all_games():
        player.keys("Home")
        player.page.repaint()

    figures = moves[-1], opened, timed(choose_all_games)
    player.session.store.close()
    return figures


def open_unread():
    """The page, if the window has read nothing ahead."""
    from baker.ui.window import timers

    timers._READ_AHEAD_MS = 3_600_000
    player = open_window()
    figures = open_progress(player)
    player.session.store.close()
    return figures


def until_input_is_taken(desktop, probe, env):
    """Milliseconds. Each release has its own probe, whose last line is that time."""
    started = time.monotonic()
    process = desktop.start(sys.executable, "-c", probe, env=env, stdout=subprocess.PIPE)
    first = process.stdout.readline()
    time.sleep(1.5)
    measuring.end(process)
    return (float([first, *process.stdout][-1]) - started) * 1000


def main(argv):
    with tempfile.TemporaryDirectory() as scratch, Desktop() as desktop:
        names = [Path(argv[0]).name, "This one"] if argv else ["No results", f"{RESULTS:,}"]
        envs = [
            {"BAKER_DATA_DIR": f"{scratch}/{name}", "BAKER_LOCAL_DIR": f"{scratch}/local"}
            for name in ("first", "second")
        ]
        if argv:
            envs[0] |= {"PYTHONSAFEPATH": "1", "PYTHONPATH": str(Path(argv[0]).absolute())}
        for env in envs if argv else envs[1:]:
            folder = f"m.Path({env['BAKER_DATA_DIR']!r})"
            measuring.ask_child(desktop, __name__, f"fill({folder})", env)
        probes = [measuring.ask_child(desktop, measuring.__name__, "BAKER", env) for env in envs]
        launches, plays = ([], []), ([], [])
        for _ in range(LAUNCHES):
            for env, probe, times in zip(envs, probes, launches, strict=True):
                times.append(until_input_is_taken(desktop, probe, env))
        for _ in range(PLAYS):
            for env, times in zip(envs, plays, strict=True):
                calls = "play()[-3:]", "open_unread()"  # That of 1.2 begins with another figure.
                answers = (measuring.ask_child(desktop, __name__, call, env) for call in calls)
                figures = [figure for answer in answers for figure in answer]
                mover = desktop.start(sys.executable, "-c", A_MOVE, env=env, stdout=subprocess.PIPE)
                times.append([float(mover.stdout.read()), *figures])
        first, second = (
            [median(a), *map(median, zip(*b, strict=True))]
            for a, b in zip(launches, plays, strict=True)
        )
        print("| What | {} | {} | Ratio |".format(*names))
        for name, a, b in zip(ROWS, first, second, strict=True):
            print(f"| {name} | {a:.1f} ms | {b:.1f} ms | {b / a:.2f} |")

"""Frame times during a drag, and the time from H to the arrow."""

import math
import random
import tempfile
import time

from baker.engine import GAMES, deal
from baker.solver import Verdict
from tests.benchmarks.measuring import ask_child, cpu_seconds, open_window, pause, percentile
from tests.desktop import Desktop
from tests.play.helpers import redeal
from tests.ui.player import process_id_of

FRAMES_A_ROUND, ROUNDS = 400, 5
HARD_DEALS = [("bakers-dozen", 9515)] * 5  # which the solver cannot decide
POSITIONS_A_GAME = 100


def drag_frames(player):
    """Milliseconds from each mouse move until its frame has been sent to the screen."""
    from PySide6.QtCore import QPoint

    player.press(start := player.on(player.position.columns[3][-1]))
    times = []
    for frame in range(FRAMES_A_ROUND):
        point = QPoint(
            round(960 + 800 * math.sin(frame / 25)), round(600 + 330 * math.sin(frame / 17))
        )
        began = time.perf_counter()
        player.slide(point)
        player.application.processEvents()
        player.application.sync()
        times.append((time.perf_counter() - began) * 1000)
        pause(1 / 60 - times[-1] / 1000)
    assert player.view.hand.run, "the drag was dropped"
    player.keys("Esc")
    player.release(start)
    pause(0.4)
    return times[1:]


def frames():
    """Rounds with the worker idle and busy take turns, so that both meet the same machine."""
    player = open_window("bakers-dozen", 2, (1920, 1080))
    advice, times, shares = (
        player.session.advice,
        {"idle": [], "busy": []},
        {"idle": [], "busy": []},
    )
    for _ in range(ROUNDS):
        for state in times:
            if state == "busy":
                player.worker.start()
                for game, number in HARD_DEALS * 2:
                    advice.assess(deal(GAMES[game], number), lambda *_: None)
                pause(0.5)
            else:
                player.worker.stop()
            worker, began = process_id_of(player.worker), time.monotonic()
            before = cpu_seconds(worker) if worker else 0
            times[state] += drag_frames(player)
            shares[state].append(
                (cpu_seconds(worker) - before) / (time.monotonic() - began) if worker else 0
            )
    player.worker.stop()
    return {
        s: [percentile(times[s], 0.5), percentile(times[s], 0.99), min(shares[s])] for s in times
    }


def hints():
    """H comes straight after each move. Half of the moves are hints, half are random."""
    player, chooser, waits = open_window(None, None, (1240, 760)), random.Random(1), {}
    session = player.session
    for game, rules in GAMES.items():
        waits[game] = []
        while len(waits[game]) < POSITIONS_A_GAME:
            redeal(session, rules, chooser.randint(1, 10**6))
            for _ in range(25):
                player.application.processEvents()  # A deal or a move is drawn before the next key.
                began = time.perf_counter()
                player.keys("H")
                while session.advice.advice.verdict is None and time.perf_counter() - began < 2:
                    pause(0.001)
                player.application.processEvents()
                waited = (time.perf_counter() - began) * 1000
                if session.advice.advice.verdict is Verdict.UNWINNABLE:
                    if not session.mode.can_undo:
                        break
                    player.keys("Ctrl+Z")
                else:
                    waits[game].append(waited)
                pause(0.1)
                moves, hinted = player.position.legal_moves(), player.arrow
                if not moves:
                    break
                session.mode.play(
                    hinted if hinted and chooser.random() < 0.5 else chooser.choice(moves)
                )
                if player.position.is_won:
                    break
    player.worker.stop()
    return waits


def main(argv):
    with tempfile.TemporaryDirectory() as folder, Desktop() as desktop:
        for kernel in ("compiled", "interpreted") if argv != ["hints"] else ():
            env = {
                "BAKER_DATA_DIR": f"{folder}/{kernel}",
                "BAKER_INTERPRETED": str(int(kernel != "compiled")),
            }
            found = ask_child(desktop, __name__, "frames()", env)
            for state, (middle, worst, share) in found.items():
                print(
                    f"Drag, {kernel}, solver {state} ({share:.0%} of a core):",
                    f"median {middle:.1f} ms, p99 {worst:.1f} ms",
                )
            print(f"Busy against idle p99: {found['busy'][1] / found['idle'][1]:.2f}")
        if argv != ["frames"]:
            waits = ask_child(desktop, __name__, "hints()", {"BAKER_DATA_DIR": folder})
            waits["all"] = [wait for each in waits.values() for wait in each]
            for game, each in waits.items():
                quick = sum(wait < 100 for wait in each) / len(each)
                print(
                    f"H to a proven arrow, {game}: {len(each)} positions,",
                    f"median {percentile(each, 0.5):.0f} ms,",
                    f"p95 {percentile(each, 0.95):.0f} ms, {quick:.1%} under 100 ms",
                )

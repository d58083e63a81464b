"""How long the pictures take to draw: `python -m tests.benchmarks art`."""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

RUNS = 9


def measure() -> None:
    """Print one cold run's CPU times, with Qt's widgets loaded as they are in the window."""
    from PySide6.QtCore import Qt
    from PySide6.QtWidgets import QApplication, QLabel

    from baker.engine.cards import DECK

    application = QApplication([])
    QLabel(alignment=Qt.AlignmentFlag.AlignCenter).grab()
    started = time.process_time()

    def lap(name: str) -> None:
        nonlocal started
        print(f"{name}\t{(time.process_time() - started) * 1000}")
        started = time.process_time()

    from baker.ui.art import deck, style

    for width, name in ((95, "Import, load and 52 faces at 95 px"), (450, "52 faces at 450 px")):
        for card in DECK:
            deck.render_face(card, width, style.DeckStyle(), style.Edge.TOP)
        lap(name)
    application.shutdown()


def main(argv: list[str]) -> None:
    times: dict[str, list[float]] = {}
    for _ in range(RUNS):
        output = subprocess.check_output(
            [sys.executable, "-c", "from tests.benchmarks.art import measure; measure()"],
            cwd=Path(__file__).parents[2],
            env={**os.environ, "QT_QPA_PLATFORM": "offscreen"},
            text=True,
        )
        for line in output.splitlines():
            name, milliseconds = line.split("\t")
            times.setdefault(name, []).append(float(milliseconds))
    for name, values in times.items():
        print(f"{name}: {statistics.median(values):.1f} ms of CPU, median of {RUNS}")

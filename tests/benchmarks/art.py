"""How long the pictures take to draw: `python -m tests.benchmarks art`."""

import os
import statistics
import subprocess
import sys
import time
from itertools import product
from pathlib import Path

RUNS = 9


def measure(deck: str) -> None:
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

    from baker.ui.art import cards, style

    for width, name in ((95, "Import, load and 52 faces at 95 px"), (450, "52 faces at 450 px")):
        for card in DECK:
            cards.render_face(card, width, style.DeckStyle(deck=deck))
        lap(f"{name}, {deck}")
    application.shutdown()


def main(argv: list[str]) -> None:
    from baker.ui.art.decks.catalogue import DECKS  # A cold run must import this itself.

    times: dict[str, list[float]] = {}
    for _, deck in product(range(RUNS), DECKS):
        output = subprocess.check_output(
            [sys.executable, "-c", f"from tests.benchmarks.art import measure; measure({deck!r})"],
            cwd=Path(__file__).parents[2],
            env={**os.environ, "QT_QPA_PLATFORM": "offscreen"},
            text=True,
        )
        for line in output.splitlines():
            name, milliseconds = line.split("\t")
            times.setdefault(name, []).append(float(milliseconds))
    for name, values in times.items():
        print(f"{name}: {statistics.median(values):.1f} ms of CPU, median of {RUNS}")

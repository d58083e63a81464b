from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QDialog

from baker.engine import GAMES, parse_board
from baker.engine.cards import SUIT_LETTERS
from baker.play.session import new_game
from baker.ui.app.worker_process import WorkerProcess
from baker.ui.request import Request
from baker.ui.window import Window
from tests.ui.player import Player

START_SOLVER = WorkerProcess.start


def board(game, *columns, cells=""):
    """A position with just these cards on the table. Every lower card is home."""
    rules, words = GAMES[game], " ".join([*columns, cells]).split()
    homes = [f"{suit}-{13 - sum(word[1] == suit for word in words)}" for suit in SUIT_LETTERS]
    lines = [f": {column}" for column in columns] + [":"] * (rules.columns - len(columns))
    return parse_board("\n".join([f"Founds: {' '.join(homes)}", f"FC: {cells}", *lines]), rules)


@pytest.fixture
def launch(qtbot, open_store, monkeypatch):
    """Open the window, after closing any earlier one. Keywords are settings."""
    windows = []

    def close():
        while windows:
            window = windows.pop()
            for dialog in window.findChildren(QDialog):
                dialog.reject()
            window.close()
            window.deleteLater()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def open_window(
        game=None, deal=None, *, start=None, solver=False, size=(1000, 680), **settings
    ):
        close()
        monkeypatch.setattr(WorkerProcess, "start", START_SOLVER if solver else lambda _self: None)
        store = open_store()
        quick = {"animation": "off", "winnable_only": solver}
        store.save_settings(replace(store.settings, **quick | settings))
        if start is not None:
            store.save_game(new_game(store, start, deal))
            game, deal = start.rules.id, None
        windows.append(window := Window(store, Request(game, deal)))
        window.stage.notices.withdraw("welcome")
        if size:
            window.resize(*size)
        with qtbot.waitActive(window):
            window.show()
        QApplication.processEvents()
        return Player(window)

    yield open_window
    close()


@pytest.fixture
def until(qtbot):
    return lambda condition: qtbot.waitUntil(lambda: bool(condition()), timeout=60_000)

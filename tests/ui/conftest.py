import pytest
from msgspec.structs import replace
from PySide6.QtCore import QEvent, QTranslator
from PySide6.QtWidgets import QApplication, QDialog

from baker.engine import GAMES, parse_board
from baker.engine.cards import SUIT_LETTERS
from baker.play.game.scoring import new_game
from baker.play.start.first_game import LaunchRequest
from baker.resource_files import resource_path
from baker.ui.app.worker_process import WorkerProcess
from baker.ui.window.main_window import open_window
from catalogues import source
from catalogues.compiled import compile_catalogue
from tests.ui.player import Player


@pytest.fixture(scope="session", autouse=True)
def fusion(qapp):
    qapp.setStyle("Fusion")


def board(game, *columns, cells=""):
    """A position with just these cards on the table. Every lower card is home."""
    rules, words = GAMES[game], " ".join([*columns, cells]).split()
    homes = [f"{suit}-{13 - sum(word[1] == suit for word in words)}" for suit in SUIT_LETTERS]
    lines = [f": {column}" for column in columns] + [":"] * (rules.columns - len(columns))
    return parse_board("\n".join([f"Founds: {' '.join(homes)}", f"FC: {cells}", *lines]), rules)


@pytest.fixture
def carddecks(tmp_path, monkeypatch):
    """The folder in which a deck is installed. This machine's own decks are out of sight."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "own"))
    monkeypatch.setenv("XDG_DATA_DIRS", str(tmp_path / "system"))
    return tmp_path / "system" / "carddecks"


@pytest.fixture
def launch(qtbot, open_store, carddecks):
    """Open the window, after closing any earlier one. Keywords are settings."""
    players = []

    def close():
        while players:
            player = players.pop()
            for dialog in player.window.findChildren(QDialog):
                dialog.reject()
            player.worker.stop()
            player.window.close()
            player.window.deleteLater()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def open_player(
        game=None,
        deal=None,
        *,
        start=None,
        solver=False,
        size=(1000, 680),
        is_new=False,
        **settings,
    ):
        close()
        store = open_store()
        quick = {"animation": "off", "winnable_only": solver, "level": "any"}
        store.save_settings(replace(store.settings, **quick | settings))
        if not is_new:
            store.save_window_state(
                replace(
                    store.window_state,
                    welcomed=True,
                    told_home_is_free=True,
                    told_hint_is_help=True,
                )
            )
        if start is not None:
            store.put_in_place(saved := new_game(store, start, deal))
            store.save_window_state(replace(store.window_state, game=saved.id))
            game = deal = None
        window = open_window(store, LaunchRequest(game, deal))
        if size:
            window.resize(*size)
        with qtbot.waitActive(window):
            QApplication.processEvents()
        if not is_new:
            window.session.scored.greeting.dismiss()
        players.append(player := Player(window, WorkerProcess(window.session.advice, window)))
        if solver:
            player.worker.start()
        QApplication.processEvents()
        return player

    yield open_player
    close()


@pytest.fixture
def until(qtbot):
    return lambda condition: qtbot.waitUntil(lambda: bool(condition()), timeout=60_000)


@pytest.fixture
def speak(qapp):
    """Switch to a language, by its code. Do so before opening the window."""
    translator, compiled = QTranslator(), []

    def install(code):
        if code != "en":
            catalogue = source.read(resource_path("translations") / f"baker_{code}.ts")
            compiled.append(compile_catalogue(code, catalogue))  # Qt does not copy it.
            assert translator.load(compiled[-1])
            qapp.installTranslator(translator)

    yield install
    qapp.removeTranslator(translator)

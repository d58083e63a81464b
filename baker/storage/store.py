"""Everything a player keeps, behind one object."""

from pathlib import Path

from baker.engine import Rules
from baker.storage.folder import Folder
from baker.storage.lock import FolderLock
from baker.storage.results import Result, ResultLog
from baker.storage.saved_game import SavedGame, codec_for
from baker.storage.settings import SETTINGS, WINDOW_STATE, Settings, WindowState
from baker.storage.writer import Urgency, Writer

_RESULT_WAIT_SECONDS = 0.2


class FolderInUseError(Exception):
    """Another copy of Baker owns the data."""


class Store:
    """Owns a data folder until `close`. Saving happens in the background and never raises."""

    def __init__(self, path: Path) -> None:
        self._lock = FolderLock(path)
        try:
            self._lock.acquire()
        except BlockingIOError:
            raise FolderInUseError from None
        except OSError:
            pass  # The writer tries again before each write, and reports the fault.
        self.writer = Writer(self._lock)
        self.folder = Folder(path, self.writer)
        self.log = ResultLog(self.folder, may_extend=self._lock.is_held)
        self.settings = self.folder.load("settings.json", SETTINGS)
        self.window_state = self.folder.load("window.json", WINDOW_STATE)
        self._games: dict[str, SavedGame | None] = {}

    def save_settings(self, settings: Settings) -> None:
        self.settings = settings
        self.folder.save("settings.json", SETTINGS, settings)

    def save_window_state(self, state: WindowState) -> None:
        if state != self.window_state:
            self.window_state = state
            self.folder.save("window.json", WINDOW_STATE, state)

    def game(self, rules: Rules) -> SavedGame | None:
        """The last game played by these rules, finished or not."""
        if rules.id not in self._games:
            game = self._games[rules.id] = self.folder.load(_name(rules), codec_for(rules))
            if game is not None:
                self._reconcile(game)
        return self._games[rules.id]

    def save_game(self, game: SavedGame) -> None:
        self._games[game.rules.id] = game
        codec = codec_for(game.rules)
        self.folder.save(_name(game.rules), codec, self._games[game.rules.id])

    def record(self, result: Result) -> None:
        """Waits a moment, so that a result is on the disk by the time that the player sees it."""
        self.log.add(result)
        self.writer.flush(_RESULT_WAIT_SECONDS, Urgency.RESULT)

    def close(self) -> None:
        self.writer.close()
        self._lock.release()

    def _reconcile(self, game: SavedGame) -> None:
        """Whichever of the two files a crash left behind, bring the other up to date."""
        if game.result is not None:
            self.log.add(game.result)
        elif (logged := self.log.recent(game.id)) is not None and logged.is_finish:
            game.outcome, game.result = logged.outcome, logged


def _name(rules: Rules) -> str:
    return f"games/{rules.id}.json"

"""Everything a player keeps, behind one object."""

from functools import cached_property
from pathlib import Path
from threading import Thread

from msgspec.structs import replace

from baker.engine import Rules
from baker.storage.files.folder import Folder
from baker.storage.files.latest_values import LatestValues
from baker.storage.files.lock import FolderLock
from baker.storage.files.outbox import Outbox
from baker.storage.files.writer import RESULT_WAIT_SECONDS, WriteOrder, Writer
from baker.storage.games.archive import Archive
from baker.storage.games.open_games import OpenGames, last_played
from baker.storage.games.saved_game import GamePlace, SavedGame
from baker.storage.locations import OLD_PARTS, PARTS, DataLocation
from baker.storage.record.exercises import ExerciseBook
from baker.storage.record.log import ResultLog
from baker.storage.record.puzzles import PuzzleRecord
from baker.storage.record.results import GameResult
from baker.storage.settings import Settings, default_values, settings_from, values_of
from baker.storage.window_state import WindowState

_SEARCH_WAIT_SECONDS = 2


class Store:
    """The player's record, which it owns until `close`. It saves in the background."""

    def __init__(self, usual: Path, *, only_reads: bool = False) -> None:
        """Opens that folder, or the one chosen in its stead. Raises `FolderInUseError`.

        A store that `only_reads` changes no file, so it is safe beside one that owns the folder.
        """
        self.location = location = DataLocation(usual)
        self._lock = None if only_reads else FolderLock(location.local)
        outbox = Outbox(location.local / "outbox")
        self.writer = Writer(location.path, outbox, may_make_root=location.is_usual)
        self.folder = Folder(self.writer)
        for name, content in outbox.files().items():
            self.folder.write(name, content)
        if not only_reads:
            self.writer.start()
        self._archive_search: Thread | None = None
        location.merge_others(self.folder)
        old_window = self._migrate(may_be_arriving=False)
        self.log, self.archive = ResultLog(self.folder), Archive(self.folder)
        self._games = OpenGames(self.folder, self.archive, self.log)
        self._settings = LatestValues(self.folder, "settings")
        self.settings = settings_from(self._settings.as_dict())
        self.window_state = own = WindowState.read(location.local)
        if old_window != WindowState() and self._games.find(own.game) is None:
            self.save_window_state(
                replace(old_window, geometry=own.geometry or old_window.geometry)
            )

    @cached_property
    def exercises(self) -> ExerciseBook:
        return ExerciseBook(self.folder)

    @cached_property
    def unfinished(self) -> LatestValues:
        """The puzzles that wait, and the positions that are being set up."""
        return LatestValues(self.folder, "unfinished")

    @cached_property
    def puzzles(self) -> PuzzleRecord:
        return PuzzleRecord(self.folder, self.unfinished)

    def catch_up(self) -> list[SavedGame]:
        """Take in what has come from another computer. Returns the games that it changes."""
        self._migrate(may_be_arriving=True)
        self.log.catch_up()
        self._settings.catch_up()
        self.settings = settings_from(self._settings.as_dict())
        if "unfinished" in vars(self):  # Puzzles and exercises catch up whenever they are used.
            self.unfinished.catch_up()
        return self._games.catch_up()

    def move_to(self, folder: Path) -> None:
        """Keep the record there from now on, with all that is here. Raises `OSError`.

        `catch_up` then takes in what was there already.
        """
        self.location.choose(folder)
        self.writer.move_to(self.location.path, may_make_root=self.location.is_usual)
        self.location.merge_others(self.folder)

    def restore_log_from_archive(self) -> Thread:
        """Start looking through the archive for results, and table moves, that the log lacks."""
        results = self.log.every_result()
        known = {result.id for result in results if result.details.table_moves is not None}
        self._archive_search = Thread(
            target=lambda: self.log.restore(self.archive.results_beyond(known)), daemon=True
        )
        self._archive_search.start()
        return self._archive_search

    def save_settings(self, settings: Settings) -> None:
        before, self.settings = values_of(self.settings), settings
        self._settings.update(dict(values_of(settings).items() - before.items()))

    def save_window_state(self, state: WindowState) -> None:
        if state != self.window_state:
            self.window_state = state
            if self.writer.is_started:
                state.write(self.location.local)

    def games(self, rules: Rules) -> list[SavedGame]:
        """Every game under way by these rules, and the last one in each place."""
        return list(self._games.of(rules))

    def game(self, rules: Rules, place: GamePlace = GamePlace.DEAL) -> SavedGame | None:
        """The current game of these rules in this place, finished or not."""
        return self._games.current(rules, place)

    def last_game(self) -> SavedGame | None:
        """The one that was on this computer's table, or else the one last played on any."""
        if (own := self._games.find(self.window_state.game)) is not None:
            return own if own.is_under_way else self.game(own.rules, own.place)
        every = (game for rules in self.saved_rules() for game in self.games(rules))
        return max(every, key=last_played, default=None)

    def has_played(self, rules: Rules) -> bool:
        return bool(self._games.of(rules))

    def saved_rules(self) -> list[Rules]:
        """The rules that have a saved game, house rules included."""
        return self._games.saved_rules()

    def open_archived(self, result: GameResult) -> SavedGame | None:
        """The game of a result. One that is still in its place is not read a second time."""
        for game in self._games:
            if game.id == result.id and game.result and game.result.ending == result.ending:
                return game
        return self.archive.load(result)

    def put_in_place(self, game: SavedGame) -> None:
        """Make it the current game of its place. Any other that is under way there waits."""
        self._games.make_current(game)

    def save_game(self, game: SavedGame) -> None:
        """Save a game that has changed, wherever it is kept."""
        self._games.save(game)

    def record(self, game: SavedGame) -> None:
        """Keep a game that has just ended. This waits a moment for the disk."""
        self.archive.save(game)  # before the result that points to it
        if game.result is not None:
            self.log.add(game.result)
        self.writer.flush(RESULT_WAIT_SECONDS, WriteOrder.NEW)
        self.save_game(game)
        stored = self._settings.as_dict()
        self._settings.append([each for each in default_values() if each.key not in stored])

    def close(self) -> None:
        if self._archive_search is not None:
            self._archive_search.join(_SEARCH_WAIT_SECONDS)
        if self.writer.save_new_files() and self.writer.flush():
            self.location.note_merged()
        self.writer.stop()
        if self._lock is not None:
            self._lock.release()

    def _migrate(self, *, may_be_arriving: bool) -> WindowState:
        older_files = [name for part in ("", *PARTS) for name in self.folder.older_files_in(part)]
        older_files += (name for part in OLD_PARTS for name in self.folder.names_with(part, ""))
        if not older_files:
            return WindowState()
        from baker.storage.old_formats.migration import Migration  # Late, since it is seldom used.

        return Migration(self.folder, older_files, may_be_arriving=may_be_arriving).run()

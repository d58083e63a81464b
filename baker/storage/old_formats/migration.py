"""Takes in the files whose names another computer might write too: older ones, and copies.

Their content is written under names of format 4, and only then do they move to `earlier/`. So a
kill does no harm: whatever is left is taken in again, and merges with what came of it before.
"""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import PurePosixPath
from typing import TypeVar

from msgspec.structs import replace

from baker.storage.files.folder import Codec, Folder, digest
from baker.storage.files.journal import Journal, entries_codec
from baker.storage.files.latest_values import VALUES, LatestValues, StampedValue, as_stored
from baker.storage.games.open_games import write_open_game
from baker.storage.games.saved_game import SavedGame
from baker.storage.locations import OLD_PARTS
from baker.storage.old_formats import old_files, old_log
from baker.storage.old_formats.old_files import OldRisingLevel, OldWindow
from baker.storage.record.exercises import EXERCISES, ExerciseBook
from baker.storage.record.log import LOG_PAGE
from baker.storage.record.puzzles import PUZZLE_PAGE, UnfinishedPuzzle
from baker.storage.record.results import Details, GameResult, LevelReached
from baker.storage.record.rising_level import RISING, rising_level_after
from baker.storage.record.summary import LogSummary
from baker.storage.settings import IN_USE, Settings, settings_from
from baker.storage.window_state import WindowState

T = TypeVar("T")


class Migration:
    """One pass over the files that format 4 did not name."""

    def __init__(self, folder: Folder, older_files: list[str], *, may_be_arriving: bool) -> None:
        self._folder, self._may_be_arriving = folder, may_be_arriving
        self._older_files = sorted(older_files, key=lambda name: (old_log.page_number(name), name))
        self._taken: dict[str, bytes] = {}  # what each file that has been read held
        self._rising_levels: defaultdict[str, list[OldRisingLevel]] = defaultdict(list)

    def run(self) -> WindowState:
        """Take them in. Returns the state in an old window's file, if there is one."""
        windows = self._at_top("window", old_files.OLD_WINDOW)
        settings, games = self._take_settings(windows), self._take_games()
        self._take_log(settings, games.values())
        self._take_puzzles()
        self._remove_what_was_taken()
        old = next(iter(windows), OldWindow())
        places = (f"{place}/{old.game}.json" for place in (old.place, "games", "daily", "boards"))
        game = next((games[name].id for name in places if name in games), "")
        return WindowState(game, old.geometry, old.welcomed)

    def _remove_what_was_taken(self) -> None:
        """The settings go last, since they explain the log.

        Without them, Baker 1.2 would also take a folder that has a window's file, `games/` or
        `results/` for one of format 1, and store that format's defaults as the player's choices.
        """
        writer, settings = self._folder.writer, [n for n in self._taken if "settings" in n]
        for name in [name for name in reversed(self._taken) if name not in settings]:
            writer.remove(name, holding=self._taken[name])
        for part in OLD_PARTS:
            self._folder.remove_subfolder(part)
        for name in reversed(settings):
            writer.remove(name, holding=self._taken[name])

    def _take_settings(self, windows: list[OldWindow]) -> Settings:
        settings, values = LatestValues(self._folder, "settings"), list[StampedValue]()
        for old in self._at_top("settings", old_files.OLD_SETTINGS):
            values += old.values
            for game, level in old.rising_levels.items():
                self._rising_levels[game].append(level)
        if any(window.format == 1 for window in windows):  # It wrote no settings until a change.
            values += old_files.settings_values(1, {})
        if self._names_in("results"):
            values = [replace(value, stamp=value.stamp + IN_USE) for value in values]
        settings.append(
            [*values, *(each for page in self._within("settings", VALUES) for each in page)]
        )
        return settings_from(settings.as_dict())

    def _take_log(self, settings: Settings, games: Iterable[SavedGame]) -> None:
        """Format 3 stored each rising level. Now the results say whether they count towards it."""
        names = self._names_in("results", "log")
        pages = [(name, page) for name in names for page in self._read(name, old_log.OLD_PAGE)]
        # Of a page's files the oldest and longest comes first, since the others repeat parts of it.
        pages.sort(key=lambda e: (old_log.page_number(e[0]), str(e[1].format), -len(e[1].entries)))
        entries = old_log.converted([(old_log.page_number(n), page.entries) for n, page in pages])
        of_format_3 = {e.id for _, page in pages if page.format == 3 for e in page.results}
        rising: set[str] = set()
        summary = LogSummary(entries)
        for game, ids in summary.by_game.items():
            ordinary = [
                replace(each, is_rising=True)
                for each in summary.of_game(game)
                if each.id in of_format_3 and each.deal and not each.daily
            ]
            stored = self._rising_levels.get(game, [])
            is_by_default = settings.level == RISING and game not in settings.levels
            if (
                rising_level_after(ordinary) in [old.rising_level for old in stored]
                if stored
                else is_by_default
            ):
                rising.update(each.id for each in ordinary)
                continue
            last = summary.results[ids[-1]].stamp
            entries += (
                LevelReached(game, *o.rising_level, last) for o in stored if o.last_game in ids
            )
        # Format 1 had no archive, so only the last game of each kind can be counted again.
        counts = {
            (game.id, game.result.ending): Details(game.end.move_count)
            for game in games
            if game.end and game.result and not game.result.is_archived
        }
        for index, entry in enumerate(entries):
            if isinstance(entry, GameResult) and entry.id in rising:
                entries[index] = replace(entry, is_rising=True)
            elif counts and isinstance(entry, GameResult) and (entry.id, entry.ending) in counts:
                entries[index] = replace(entry, details=counts[entry.id, entry.ending])
        Journal(self._folder, "log", LOG_PAGE).add_pages(entries)

    def _take_games(self) -> dict[str, SavedGame]:
        """Returns each file's game."""
        games: dict[str, SavedGame] = {}
        for name in self._names_in("games", "daily", "boards", "open"):
            codec = old_files.old_game_codec(PurePosixPath(name).name.partition(".")[0])
            for game in filter(None, self._read(name, codec)):
                write_open_game(self._folder, game, set())
                games.setdefault(name, game)
        return games

    def _take_puzzles(self) -> None:
        tries = old_log.stamped(self._within("puzzles", PUZZLE_PAGE))
        Journal(self._folder, "puzzles", PUZZLE_PAGE).add_pages(list(tries))
        pages = self._at_top("exercises", old_files.OLD_EXERCISES)
        pages += self._within("exercises", EXERCISES)
        ExerciseBook(self._folder).add(entry for page in pages for entry in page)
        values = [value for page in self._within("unfinished", VALUES) for value in page]
        for page in self._at_top("puzzles", entries_codec(list[UnfinishedPuzzle])):
            for at, each in enumerate(page, 1):
                # Each line gets a key of its own, which is the same on every computer.
                line = f"/{digest(' '.join(each.moves).encode())}" if each.moves else ""
                values.append(StampedValue(each.key + line, as_stored(each), at))
        LatestValues(self._folder, "unfinished").append(values)

    def _names_in(self, *subfolders: str) -> list[str]:
        return [name for name in self._older_files if name.rpartition("/")[0] in subfolders]

    def _within(self, subfolder: str, codec: Codec[T]) -> list[T]:
        return [value for name in self._names_in(subfolder) for value in self._read(name, codec)]

    def _at_top(self, stem: str, codec: Codec[T]) -> list[T]:
        """The file of this name, and any whole copy. A like name may be no file of Baker's."""
        own = f"{stem}.json"
        names = sorted((name for name in self._names_in("") if stem in name), key=own.__ne__)
        return [each for name in names for each in self._read(name, codec, if_whole=name != own)]

    def _read(self, name: str, codec: Codec[T], *, if_whole: bool = False) -> list[T]:
        """The value of each whole copy that differs, or else of the best damaged one."""
        copies = self._folder.read(name, codec, may_be_arriving=if_whole or self._may_be_arriving)
        values: dict[bytes, T] = {}
        for copy in copies:
            self._taken[copy.name] = copy.content
            if copy.is_whole:
                self._folder.set_aside("earlier", copy.name, copy.content)
                values[copy.content] = copy.value
        return list(values.values()) or [copy.value for copy in copies[:1]]

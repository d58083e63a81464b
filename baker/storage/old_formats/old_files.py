"""The games, settings, window and exercises of formats 1 to 3."""

from datetime import date
from functools import partial
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct

from baker.engine.rules import rules_from_key
from baker.storage.files.documents import Document, convert
from baker.storage.files.folder import Codec
from baker.storage.files.latest_values import StampedValue
from baker.storage.games.game_file import read_game, write_game
from baker.storage.games.saved_game import SavedGame
from baker.storage.old_formats.old_log import entry_from_format_1
from baker.storage.record.exercises import Exercise, ExerciseClosed, ExerciseEntry
from baker.storage.record.results import Count, DealNumber
from baker.storage.record.rising_level import RisingLevel
from baker.storage.settings import CHOSEN, Settings, settings_from, values_of

S = TypeVar("S", bound=Struct)
_OLD_DEFAULTS = {1: Settings(show_verdict=True, level="any"), 2: Settings(level="any")}


def old_game_codec(key: str) -> Codec[SavedGame | None]:
    """`key` is from the file's name, for a file that has lost its own."""
    return Codec(partial(_read_game, key), write_game)


def _read_game(key: str, document: Document) -> tuple[SavedGame | None, bool]:
    rules = rules_from_key(key) or rules_from_key(str(document.get("game")))
    if rules is None:
        return None, "board" in document
    return read_game(rules, _from_format_1(document) if document.get("format") == 1 else document)


def _from_format_1(old: Document) -> Document:
    """Its list of steps becomes a tree with one line."""
    new = {key: value for key, value in old.items() if key not in ("steps", "index")}
    steps, index, shown, end = old.get("steps"), old.get("index"), old.get("shown_moves"), None
    if isinstance(steps, list):
        # Format 1 counted the solver's moves without marking them. It mostly makes the first.
        last_shown = shown if isinstance(shown, int) else 0
        new["nodes"] = [
            [max(number - 1, 0), step, "solver" if 0 < number <= last_shown else "player", True]
            for number, step in enumerate(steps)
        ]
        end = len(steps) - 1 if steps and old.get("outcome") else None
    if old.get("daily") == "":
        new["daily"] = None
    if old.get("result") is not None:
        new["result"] = entry_from_format_1(old["result"]) or "unreadable"
    unknown = {"is_late": False, "is_repeat": False, "dropped_milliseconds": 0, "par": None}
    return new | unknown | {"cursor": index, "end": end}


class OldRisingLevel(Struct):
    level: str = "easy"
    wins: Count = 0
    losses: Count = 0
    last_game: str = ""  # the id of the last that counted

    @property
    def rising_level(self) -> RisingLevel:
        return RisingLevel(self.level, self.wins, self.losses)


class OldSettings(NamedTuple):
    values: list[StampedValue]
    rising_levels: dict[str, OldRisingLevel]


def settings_values(version: int, stored: Document) -> list[StampedValue]:
    defaults = values_of(_OLD_DEFAULTS.get(version, Settings()))
    return [
        StampedValue(key, value, version + CHOSEN * (value != defaults.get(key)))
        for key, value in values_of(settings_from(defaults | stored)).items()
    ]


def _read_settings(document: Document) -> tuple[OldSettings, bool]:
    valid, is_whole = _valid_part(document, Settings)
    levels = convert(document.get("ladders", {}), dict[str, OldRisingLevel])
    values = settings_values(convert(document.get("format"), int) or 3, valid)
    return OldSettings(values, levels or {}), is_whole and levels is not None


class OldWindow(Struct):
    format: int = 3
    game: str = ""  # the key of the rules last played
    place: str = ""  # and the subfolder of the game that was on the table
    geometry: str = ""
    welcomed: bool = False


def _read_window(document: Document) -> tuple[OldWindow, bool]:
    valid, is_whole = _valid_part(document, OldWindow)
    return convert(valid, OldWindow) or OldWindow(), is_whole


def _valid_part(document: Document, kind: type[S]) -> tuple[Document, bool]:
    valid = {key: value for key, value in document.items() if convert({key: value}, kind)}
    return valid, len(valid) == len(document)


class _OldExercise(Struct):
    game: str
    deal: DealNumber | None
    number: Count
    board: str
    move: str
    found: date
    is_solved: bool = False


def _read_exercises(document: Document) -> tuple[list[ExerciseEntry], bool]:
    rows = convert(document.get("exercises", []), list[Any])
    valid = [old for row in rows or () if (old := convert(row, _OldExercise))]
    entries: list[ExerciseEntry] = []
    for old in valid:
        entries.append(Exercise(old.game, old.deal, old.number, old.board, old.move, old.found))
        if old.is_solved:
            entries.append(ExerciseClosed(old.game, old.board, is_solved=True))
    return entries, rows is not None and len(valid) == len(rows)


def _described(value: object) -> Document:
    """Nothing is written in an old format. This only measures what is left of a damaged file."""
    return {"value": value}


OLD_SETTINGS = Codec(_read_settings, _described)
OLD_WINDOW = Codec(_read_window, _described)
OLD_EXERCISES = Codec(_read_exercises, _described)

"""The record of finished games: a log that only grows, kept in small files."""

import os
from datetime import date, datetime
from typing import Any, NamedTuple

from baker.engine import GAMES, MAX_DEAL
from baker.storage.documents import Document
from baker.storage.folder import Codec, Folder
from baker.storage.writer import Urgency

# Recording a result rewrites one file of at most this many, however long the log is.
ENTRIES_PER_FILE = 250

WON, LOST = "won", "lost"
UNWINNABLE = "unwinnable"  # given up, and proved lost from the start
SHOWN = "shown"  # finished by Show solution
HINT, WAY_BACK, SOLUTION = "hint", "way-back", "solution"

# A crash, or a late verdict, can log one game twice. The outcome that ranks higher stands.
_STANDING = {LOST: 0, UNWINNABLE: 1, SHOWN: 2, WON: 2}


class Result(NamedTuple):
    id: str
    date: str
    game: str
    deal: int
    outcome: str
    milliseconds: int
    moves: int
    undos: int
    help: str  # the kinds used, with spaces between
    daily: str  # the date whose daily deal this was, or empty

    @property
    def is_finish(self) -> bool:
        return self.outcome in (WON, SHOWN)

    def outranks(self, earlier: "Result") -> bool:
        return _STANDING[self.outcome] > _STANDING[earlier.outcome]


class Reset(NamedTuple):
    """The earlier results of this game, or with "all" of every game, no longer count."""

    date: str
    game: str


Entry = Result | Reset


def new_id() -> str:
    return os.urandom(8).hex()


def timestamp() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


def read_result(row: Any) -> Result | None:
    try:
        game_id, when, game, deal, outcome, milliseconds, moves, undos, help_used, daily = row
        datetime.fromisoformat(when)
        if daily:
            date.fromisoformat(daily)
    except (TypeError, ValueError):
        return None
    sound = (
        type(game_id) is type(game) is type(outcome) is type(help_used) is type(daily) is str
        and type(deal) is type(milliseconds) is type(moves) is type(undos) is int
        and game in GAMES
        and outcome in _STANDING
        and 1 <= deal <= MAX_DEAL
        and 0 <= milliseconds | moves | undos < 2**53
    )
    return tuple.__new__(Result, row) if sound else None


def _read_reset(row: Any) -> Reset | None:
    match row:
        case {"date": str(when), "reset": str(game)} if game == "all" or game in GAMES:
            return Reset(when, game)
    return None


def _read(document: Document) -> tuple[list[Entry], bool]:
    rows = document.get("entries")
    if not isinstance(rows, list):
        return [], False
    entries: list[Entry] = [e for row in rows if (e := read_result(row) or _read_reset(row))]
    return entries, len(entries) == len(rows)


def _write(entries: list[Entry]) -> Document:
    rows = [e if isinstance(e, Result) else {"date": e.date, "reset": e.game} for e in entries]
    return {"entries": rows}


CODEC = Codec(_read, _write, Urgency.RESULT)


class ResultLog:
    """Reads only the newest file until the whole record is asked for."""

    def __init__(self, folder: Folder, *, may_extend: bool = True) -> None:
        """Without `may_extend`, another copy may be writing, so new entries get a new file."""
        self._folder = folder
        self._names = folder.names_in("results")
        self._loaded: dict[str, list[Entry]] = {}
        self._may_extend = may_extend
        self._counted: list[Result] | None = None

    def recent(self, game_id: str) -> Result | None:
        """The result of this game, if it is among the latest."""
        entries = self._entries(self._names[-1]) if self._names else []
        return next((e for e in entries[::-1] if isinstance(e, Result) and e.id == game_id), None)

    def add(self, result: Result) -> None:
        earlier = self.recent(result.id)
        if earlier is None or result.outranks(earlier):
            self._append(result)

    def reset(self, game: str | None) -> None:
        self._append(Reset(timestamp(), game or "all"))

    def results(self) -> list[Result]:
        """One result for each game that counts, oldest first."""
        if self._counted is None:
            self._counted = _count([e for name in self._names for e in self._entries(name)])
        return self._counted

    def _entries(self, name: str) -> list[Entry]:
        if name not in self._loaded:
            self._loaded[name] = self._folder.load(name, CODEC)
        return self._loaded[name]

    def _append(self, entry: Entry) -> None:
        if not self._has_room():
            numbers = (name.removeprefix("results/")[:6] for name in self._names)
            last = max((int(number) for number in numbers if number.isdecimal()), default=0)
            self._names.append(f"results/{last + 1:06}-{new_id()[:6]}.json")
            self._loaded[self._names[-1]] = []
            self._may_extend = True
        entries = self._entries(self._names[-1])
        entries.append(entry)
        self._counted = None
        self._folder.save(self._names[-1], CODEC, entries)

    def _has_room(self) -> bool:
        return (
            self._may_extend
            and bool(self._names)
            and len(self._entries(self._names[-1])) < ENTRIES_PER_FILE
            and self._folder.may_write(self._names[-1])
        )


def _count(entries: list[Entry]) -> list[Result]:
    counted: dict[str, Result] = {}
    forgotten: dict[str, Result] = {}
    for entry in entries:
        if isinstance(entry, Reset):
            forgotten |= {key: r for key, r in counted.items() if entry.game in ("all", r.game)}
            counted = {key: r for key, r in counted.items() if key not in forgotten}
        elif entry.id not in forgotten:
            earlier = counted.setdefault(entry.id, entry)
            if earlier is not entry and entry.outranks(earlier):
                counted[entry.id] = entry
    return list(counted.values())

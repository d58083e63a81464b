"""The log of formats 1 to 3, whose meaning depended on where an entry stood."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import groupby
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from baker.storage.files.documents import Document
from baker.storage.files.folder import Codec
from baker.storage.files.journal import entries_codec
from baker.storage.files.stamps import IN_ORDER, stamp_for
from baker.storage.record.help import HelpUsed
from baker.storage.record.puzzles import Attempt
from baker.storage.record.results import (
    ALL_GAMES,
    GameResult,
    HelpGiven,
    JournalEntry,
    LogEntry,
    Moment,
    Reset,
    ResetUndone,
)

E = TypeVar("E")
# A sync program may put words of its own before or after the name.
_PAGE_NUMBER = re.compile(r"(\d{6})-")


class _OldReset(JournalEntry, frozen=True, tag="reset"):
    """Before format 3, a reset hid whatever came before it in the log."""

    date: Moment
    game: str


class _OldResetUndone(JournalEntry, frozen=True, tag="reset-undone"):
    """It took back the latest reset of its game that still stood."""

    date: Moment
    game: str


class _OldHelpGiven(JournalEntry, frozen=True, tag="help"):
    id: str
    game: str
    board: str  # as `format_2_fingerprint` has it
    help: HelpUsed


_AnyEntry = LogEntry | _OldReset | _OldResetUndone | _OldHelpGiven
_ENTRIES = entries_codec(list[_AnyEntry])


class OldPage(NamedTuple):
    format: object
    entries: list[_AnyEntry]

    @property
    def results(self) -> list[GameResult]:
        return _results_in(self.entries)


def _read_page(document: Document) -> tuple[OldPage, bool]:
    version, rows = document.get("format"), document.get("entries")
    if version == 1 and isinstance(rows, list):
        document = {"entries": list(map(entry_from_format_1, rows))}
    entries, is_whole = _ENTRIES.read(document)
    return OldPage(version, entries), is_whole


OLD_PAGE = Codec(_read_page, OldPage._asdict)


def entry_from_format_1(row: object) -> object:
    match row:
        case {"date": when, "reset": game}:
            return ["reset", when, game]
        case [*fields, daily] if len(fields) == 9:
            return ["result", *fields, None if daily == "" else daily]
    return None


def page_number(name: str) -> int:
    found = _PAGE_NUMBER.search(name)
    return int(found[1]) if found else 0


def stamped(files: Iterable[list[E]]) -> Iterator[E]:
    """The entries, with stamps that keep each file's results or tries in that file's order."""
    ends: list[GameResult | Attempt] = []  # the last of each file so far
    known: dict[tuple[str, datetime], int] = {}  # One that was logged again keeps its stamp.
    for file in files:
        last: list[GameResult | Attempt] = []
        for entry in file:
            if isinstance(entry, GameResult | Attempt) and not entry.stamp:
                # A file goes on from another, unless that ends later.
                before = last or [each for each in ends if each.date <= entry.date]
                stamp = stamp_for(entry.date, max(before, key=IN_ORDER, default=None))
                entry = replace(entry, stamp=known.setdefault((entry.id, entry.date), stamp))
                last = [max([*last, entry], key=IN_ORDER)]
            yield entry
        ends += last


def converted(pages: list[tuple[int, list[_AnyEntry]]]) -> list[LogEntry]:
    """The entries of format 4, from the files in order, each with its page number."""
    entries: list[LogEntry] = []
    every = stamped(file for _, file in pages)
    for entry in [*_name_old_resets(pages), *every]:
        if isinstance(entry, _OldHelpGiven):
            entries.append(HelpGiven(f"{entry.game} {entry.board}", entry.help, is_deal=True))
        elif isinstance(entry, Reset) and not entry.stamp:
            entries.append(replace(entry, stamp=len(entries) + 1))
        elif not isinstance(entry, _OldReset | _OldResetUndone):
            entries.append(entry)
    return entries


def _name_old_resets(pages: list[tuple[int, list[_AnyEntry]]]) -> Iterator[Reset | ResetUndone]:
    """Each old reset, as one that names the results that it hides.

    A file is read against the earlier pages, and not against the other files of its own. So a
    conflicted copy gives the same resets again, with the same ids.
    """
    results: list[GameResult] = []
    standing: dict[str, str] = {}  # the game of each reset
    for _, group in groupby(pages, lambda page: page[0]):
        files, standing_before = [file for _, file in group], dict(standing)
        for file in files:
            stand, seen = dict(standing_before), Counter[_OldReset]()
            for index, entry in enumerate(file):
                if isinstance(entry, _OldReset):
                    seen[entry] += 1
                    reset_id = f"{entry.date.isoformat()} {entry.game} {seen[entry]}"
                    stand[reset_id] = standing[reset_id] = entry.game
                    # A later result on an earlier page is another computer's.
                    before = [each for each in results if each.date <= entry.date]
                    before += _results_in(file[:index])
                    hidden = (each.id for each in before if entry.game in (each.game, ALL_GAMES))
                    yield Reset(reset_id, entry.game, tuple(hidden))
                elif isinstance(entry, _OldResetUndone):
                    for reset_id in [key for key in stand if stand[key] == entry.game][-1:]:
                        del stand[reset_id]
                        standing.pop(reset_id, None)
                        yield ResetUndone(reset_id)
        results += (result for file in files for result in _results_in(file))


def _results_in(entries: list[_AnyEntry]) -> list[GameResult]:
    return [entry for entry in entries if isinstance(entry, GameResult)]

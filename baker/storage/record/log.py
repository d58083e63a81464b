"""The log: the journal of finished games, and of all that bears on how they count."""

from collections import deque
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from baker.engine.rules import rules_from_key
from baker.storage.files.documents import decode_as
from baker.storage.files.folder import Folder
from baker.storage.files.journal import Journal, entries_codec
from baker.storage.files.stamps import stamp_after, stamp_for
from baker.storage.record.help import NO_HELP, HelpUsed
from baker.storage.record.results import (
    ALL_GAMES,
    Bookmark,
    CopyPlayed,
    GameResult,
    HelpGiven,
    LogEntry,
    Reset,
    ResetUndone,
    new_id,
)
from baker.storage.record.rising_level import RisingLevel
from baker.storage.record.summary import LogSummary

_RESULTS_PER_RESET_ENTRY = 200
_PAGES_READ_AT_ONCE = 4  # Nobody notices that.
_FEW_RESULTS = 5000


class _UndamagedPage(Struct):
    format: Literal[4]
    entries: list[LogEntry]


def _read_quickly(content: bytes) -> list[LogEntry] | None:
    # Most results have no help, and a long log is read much sooner if those take one call.
    page = decode_as(
        content, _UndamagedPage, lambda _, v: NO_HELP if v == [] else HelpUsed.from_json(v)
    )
    return None if page is None else page.entries


LOG_PAGE = entries_codec(list[LogEntry])._replace(read_quickly=_read_quickly)


class ResultLog:
    """Every result, reset and help. It reads only the newest pages until more is asked for."""

    def __init__(self, folder: Folder) -> None:
        self._journal = Journal(folder, "log", LOG_PAGE)
        self._summary: LogSummary | None = None
        self._found: deque[list[GameResult]] = deque()

    @property
    def is_ready(self) -> bool:
        """Whether the whole record can be had without a wait."""
        return self._journal.unread_pages <= _PAGES_READ_AT_ONCE

    @property
    def is_short(self) -> bool:
        """Whether going through every result takes no time that a player would notice."""
        return self.is_ready and len(self._summarise().results) <= _FEW_RESULTS

    def read_ahead(self) -> bool:
        """Read one more page, so that nobody waits for all of them. False once all are read."""
        if self._journal.read_ahead():
            return True
        self.catch_up()
        self._summarise()
        return False

    def catch_up(self) -> None:
        """Take in what another computer has sent while this one was running."""
        if self._journal.catch_up():
            self._summary = None

    def restore(self, found: list[GameResult]) -> None:
        """Any of these that the log lacks will be put back. This is safe from any thread."""
        self._found.append(found)

    def latest(self) -> list[GameResult]:
        """The results on the two newest pages, in any order. This is quick in any log."""
        return [entry for entry in self._journal.latest() if isinstance(entry, GameResult)]

    def stamp_at(self, moment: datetime) -> int:
        """The stamp for a game that ends then."""
        return stamp_for(moment, next(reversed(self._summarise().results.values()), None))

    def add(self, result: GameResult) -> None:
        """Log a game that has just ended, or a new fact about one that is here."""
        summary = self._summarise()
        if summary.lacks(result):
            self._append([_stamped(result, summary, self.stamp_at(result.date))])

    def note_help(self, given: Iterable[HelpGiven]) -> None:
        known = (self._summary or LogSummary(self._journal.latest())).help
        news = (each for each in given if not each.help <= known.get(each.board, NO_HELP))
        stamp = stamp_after(self._journal.last_stamp)
        self._append([replace(each, stamp=stamp) for each in news])

    def help_with(self, boards: Iterable[str]) -> HelpUsed:
        known = self._summarise().help
        return NO_HELP.plus(*(known[board] for board in boards if board in known))

    def has_help_with_boards(self) -> bool:
        return self._summarise().has_help_with_boards

    def note_copy_played(self, boards: Iterable[str]) -> None:
        self._append([CopyPlayed(board) for board in sorted(boards)])

    def copies_played(self) -> set[str]:
        return self._summarise().copies_played

    def rising_level(self, game: str) -> RisingLevel:
        """Where the game's rising level stands. A reset does not change it."""
        return self._summarise().rising_level(game)

    def reset(self, game: str) -> None:
        summary, reset_id, size = self._summarise(), new_id(), _RESULTS_PER_RESET_ENTRY
        ids = tuple(summary.results if game == ALL_GAMES else summary.by_game.get(game, ()))
        firsts, stamp = range(0, len(ids) or 1, size), stamp_after(self._journal.last_stamp)
        self._append([Reset(reset_id, game, ids[first : first + size], stamp) for first in firsts])

    def undo_reset(self, game: str) -> None:
        self._append([ResetUndone(reset.id) for reset in self._summarise().resets(game)[-1:]])

    def is_reset(self, game: str) -> bool:
        return bool(self._summarise().resets(game))

    def bookmarked(self) -> set[str]:
        return {game for game, turn in self._summarise().bookmark_turns.items() if turn % 2}

    def toggle_bookmark(self, game_id: str) -> None:
        self._append([Bookmark(game_id, self._summarise().bookmark_turns.get(game_id, 0) + 1)])

    def attempts(self, game_id: str, deal: int) -> list[GameResult]:
        """The results of one deal under any house rules, even those that a reset hides."""
        results = self._summarise().of_deal(deal)
        return [result for result in results if result.game.partition("+")[0] == game_id]

    def results_of_deal(self, game: str, deal: int) -> list[GameResult]:
        """The results of one deal under the rules with this key, even those that a reset hides."""
        return [result for result in self._summarise().of_deal(deal) if result.game == game]

    def games(self) -> set[str]:
        """The keys of the rules that have a result, even if a reset hides it."""
        return set(self._summarise().by_game)

    def result_of(self, game_id: str) -> GameResult | None:
        return self._summarise().results.get(game_id)

    def every_result(self) -> list[GameResult]:
        """One for each game that ended, oldest first, whether or not it counts."""
        return list(self._summarise().results.values())

    def results(self) -> list[GameResult]:
        """The results that count: all but those that a reset hides, or of an unknown game."""
        summary = self._summarise()
        unknown = [ids for game, ids in summary.by_game.items() if rules_from_key(game) is None]
        return _without(
            summary.results.values(), [*unknown, *(each.results for each in summary.resets())]
        )

    def results_of(self, game: str) -> list[GameResult]:
        """What `results` has of one game, without passing over any other's."""
        summary = self._summarise()
        hidden = [reset.results for reset in summary.resets(game, ALL_GAMES)]
        return _without(summary.of_game(game), hidden)

    def _summarise(self) -> LogSummary:
        summary = self._summary = self._summary or LogSummary(self._journal.entries())
        while self._found:
            found = filter(summary.lacks, self._found.popleft())
            if missing := [_stamped(each, summary, stamp_for(each.date, None)) for each in found]:
                self._journal.add_pages(missing)
                summary = self._summary = LogSummary(self._journal.entries())
        return summary

    def _append(self, entries: Sequence[LogEntry]) -> None:
        self._journal.append(entries)
        if self._summary is not None:
            self._summary.extend(entries)


def _stamped(result: GameResult, summary: LogSummary, if_new: int) -> GameResult:
    """The result in a game's file of an older format has no stamp."""
    known = summary.results.get(result.id)
    stamp = known.stamp if known and known.is_finish == result.is_finish else if_new
    return replace(result, stamp=result.stamp or stamp)


def _without(results: Iterable[GameResult], hidden: Iterable[Iterable[str]]) -> list[GameResult]:
    ids = set[str]().union(*hidden)
    return [each for each in results if each.id not in ids] if ids else list(results)

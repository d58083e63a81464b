"""The record of puzzles and of the course. It shares nothing with the results of games."""

from collections import Counter
from collections.abc import Iterable
from functools import reduce

from msgspec import Struct
from msgspec.structs import replace

from baker.storage.files.documents import convert
from baker.storage.files.folder import Folder
from baker.storage.files.journal import Journal, each_once, entries_codec
from baker.storage.files.latest_values import LatestValues
from baker.storage.files.stamps import IN_ORDER, now, stamp_for, to_the_second
from baker.storage.files.writer import RESULT_WAIT_SECONDS, WriteOrder
from baker.storage.record.results import Count, JournalEntry, Moment, new_id

RATED = "rated"
_DIFFICULTY = "difficulty"
Line = tuple[str, ...]  # the player's moves from a puzzle's start


class Attempt(JournalEntry, frozen=True, tag="attempt"):
    """A try at a puzzle. It holds the rating and themes, so a later bank changes no history."""

    id: str
    date: Moment
    game: str
    puzzle: str
    is_solved: bool  # with no miss and no help
    is_rated: bool  # if it is the first at its puzzle
    rating: Count
    themes: tuple[str, ...]
    stamp: Count = 0
    is_warm_up: bool = False  # one of the unrated few that place a new player


class _ChapterProgress(JournalEntry, frozen=True, tag="reached"):
    """How far the player has come in a chapter of the course."""

    date: Moment
    game: str
    chapter: str
    place: Count


class UnfinishedPuzzle(Struct, frozen=True):
    """An unfinished puzzle, with the player's moves so far."""

    game: str
    puzzle: str
    source: str = RATED  # A puzzle of the course, say, does not wait among the rated ones.
    moves: Line = ()  # to the position on the table
    lines: tuple[Line, ...] = ()  # each one that was tried, to its end
    has_failed: bool = False  # A miss or help has been recorded, so finishing is no new attempt.
    was_shown: bool = False
    successes: Count = 0  # that the puzzle had by then. One more ends a try that has failed.

    @property
    def is_begun(self) -> bool:
        return bool(self.moves or self.lines)

    @property
    def key(self) -> str:
        """Of those not begun, only the last waits. So opening one takes back no move."""
        return _key(self.source, self.game, self.puzzle if self.is_begun else "")

    def merged(self, later: "UnfinishedPuzzle") -> "UnfinishedPuzzle":
        """The lines of both, at the position of the later."""
        return replace(
            later,
            lines=(*self.lines, *later.lines, later.moves),
            has_failed=self.has_failed or later.has_failed,
            was_shown=self.was_shown or later.was_shown,
        )

    def includes(self, other: "UnfinishedPuzzle") -> bool:
        """Whether nothing is lost if this replaces the other."""
        if other.has_failed > self.has_failed or other.was_shown > self.was_shown:
            return False
        lines = (*other.lines, other.moves)
        return all(any(own[: len(line)] == line for own in self.lines) for line in lines)


PuzzleEntry = Attempt | _ChapterProgress
PUZZLE_PAGE = entries_codec(list[PuzzleEntry])


class PuzzleRecord(Journal[PuzzleEntry]):
    """The player's tries at puzzles, places in the course, difficulties and unfinished puzzles."""

    def __init__(self, folder: Folder, unfinished: LatestValues) -> None:
        super().__init__(folder, "puzzles", PUZZLE_PAGE, _in_order)
        self._unfinished = unfinished
        self._own_keys: set[str] = set()  # of the lines that no other launch or computer writes

    def attempts(self) -> list[Attempt]:
        """Oldest first."""
        return [entry for entry in self.standing() if isinstance(entry, Attempt)]

    def first_attempts(self, game: str) -> dict[str, Attempt]:
        """The first try at each puzzle, oldest first. Two computers may each have rated theirs."""
        first: dict[str, Attempt] = {}
        for attempt in self.attempts():
            if attempt.game == game:
                first.setdefault(attempt.puzzle, attempt)
        return first

    def failed(self) -> list[Attempt]:
        """The latest attempt at each puzzle, if it failed. The longest ago comes first."""
        latest: dict[tuple[str, str], Attempt] = {}
        for attempt in self.attempts():
            latest.pop((attempt.game, attempt.puzzle), None)
            latest[attempt.game, attempt.puzzle] = attempt
        return [attempt for attempt in latest.values() if not attempt.is_solved]

    def note_attempt(
        self,
        game: str,
        puzzle: str,
        rating: int,
        themes: tuple[str, ...],
        *,
        is_solved: bool,
        is_rated: bool,
        is_warm_up: bool = False,
    ) -> None:
        """Record a try that has just ended. This waits a moment for the disk."""
        self.catch_up()
        moment, last = now(), next(reversed(self.attempts()), None)
        date, stamp = to_the_second(moment), stamp_for(moment, last)
        attempt = Attempt(
            new_id(), date, game, puzzle, is_solved, is_rated, rating, themes, stamp, is_warm_up
        )
        self.append([attempt])
        self._folder.writer.flush(RESULT_WAIT_SECONDS, WriteOrder.NEW)

    def place_in(self, game: str, chapter: str) -> int:
        """The furthest that the player has come."""
        reached = (entry for entry in self.standing() if isinstance(entry, _ChapterProgress))
        places = (each.place for each in reached if (each.game, each.chapter) == (game, chapter))
        return max(places, default=0)

    def note_place(self, game: str, chapter: str, place: int) -> None:
        if place > self.place_in(game, chapter):
            self.append([_ChapterProgress(to_the_second(now()), game, chapter, place)])

    def difficulty(self, game: str) -> int:
        """By how many steps the player has asked for harder puzzles. Easier ones are negative."""
        return convert(self._unfinished.as_dict().get(f"{_DIFFICULTY}/{game}"), int) or 0

    def note_difficulty(self, game: str, steps: int) -> None:
        self._unfinished.update({f"{_DIFFICULTY}/{game}": steps})

    def waiting(self, game: str, source: str = RATED) -> list[UnfinishedPuzzle]:
        """The puzzle last opened, and any with moves on its table. The latest comes first."""
        stored, merged = self._stored(_key(source, game)).values(), dict[str, UnfinishedPuzzle]()
        for each in stored:
            earlier = merged.pop(each.puzzle, UnfinishedPuzzle(game, each.puzzle, source))
            merged[each.puzzle] = earlier.merged(each) if each.is_begun else earlier
        opened = {each.puzzle for each in stored if not each.is_begun}
        return [each for each in reversed(merged.values()) if each.moves or each.puzzle in opened]

    def unfinished(self, game: str, puzzle: str, source: str) -> UnfinishedPuzzle:
        """All that any launch on any computer has left in a puzzle."""
        stored = self._stored(_key(source, game, puzzle)).values()
        return reduce(UnfinishedPuzzle.merged, stored, UnfinishedPuzzle(game, puzzle, source))

    def note_opened(self, game: str, puzzle: str, source: str) -> None:
        waiting = UnfinishedPuzzle(game, puzzle, source)
        self._unfinished.update({waiting.key: waiting})

    def keep_unfinished(self, work: UnfinishedPuzzle) -> None:
        """Store it under a key of this launch, so that it displaces no other computer's moves."""
        replaced = {key for key, each in self._stored(work.key).items() if work.includes(each)}
        key = min(replaced & self._own_keys, default=f"{work.key}/{new_id()}")
        self._own_keys.add(key)
        successes = self._successes()[work.game, work.puzzle]
        self._unfinished.update({key: replace(work, successes=successes)})
        self._unfinished.update(dict.fromkeys(replaced - {key}), gives_way=True)

    def drop_unfinished(self, game: str, puzzle: str, source: str) -> None:
        stored = self._stored(_key(source, game))
        keys = (key for key, each in stored.items() if each.puzzle == puzzle)
        self._unfinished.update(dict.fromkeys(keys), gives_way=True)

    def _stored(self, prefix: str) -> dict[str, UnfinishedPuzzle]:
        """Those with that prefix that no success has ended, by key, the latest last."""
        values = self._unfinished.as_dict()
        keys = (key for key in values if key.startswith(prefix))
        found = {key: each for key in keys if (each := convert(values[key], UnfinishedPuzzle))}
        successes = self._successes()
        return {
            key: each
            for key, each in found.items()
            if not each.has_failed or successes[each.game, each.puzzle] <= each.successes
        }

    def _successes(self) -> Counter[tuple[str, str]]:
        return Counter((each.game, each.puzzle) for each in self.attempts() if each.is_solved)


def _in_order(entries: Iterable[PuzzleEntry]) -> list[PuzzleEntry]:
    """Each entry once, with the attempts oldest first."""
    entries = each_once(entries)
    attempts: dict[str, Attempt] = {}
    for attempt in sorted((e for e in entries if isinstance(e, Attempt)), key=IN_ORDER):
        attempts.setdefault(attempt.id, attempt)
    return [*attempts.values(), *(each for each in entries if not isinstance(each, Attempt))]


def _key(source: str, game: str, puzzle: str = "") -> str:
    return f"puzzle/{source}/{game}/{puzzle}"

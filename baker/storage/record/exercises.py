"""The player's losing moves, kept as exercises in a journal."""

from collections.abc import Hashable, Iterable
from datetime import date
from operator import attrgetter

from baker.engine import Move, Position, format_board, parse_board
from baker.engine.rules import rules_from_key, rules_key
from baker.engine.tree import Node
from baker.storage.files.folder import Folder
from baker.storage.files.journal import Journal, entries_codec
from baker.storage.record.results import Count, DealNumber, JournalEntry


class Exercise(JournalEntry, frozen=True, tag="found"):
    """A position from the player's game, and the move that lost it."""

    game: str  # the key of its rules
    deal: DealNumber | None
    number: Count  # of the losing move
    board: str  # just before that move
    move: str
    found: date

    @property
    def key(self) -> tuple[str, str]:
        """A position gets one exercise, however many of its losing moves were made."""
        return self.game, self.board

    def position_and_move(self) -> tuple[Position, Move] | None:
        """None if it is of a game that this version does not know, or makes no sense."""
        rules = rules_from_key(self.game)
        try:
            position, move = rules and parse_board(self.board, rules), Move.parse(self.move)
        except ValueError:
            return None
        return (position, move) if position and move in position.legal_moves() else None


class ExerciseClosed(JournalEntry, frozen=True, tag="closed"):
    """The end of an exercise: it was solved, or else it makes no fair puzzle."""

    game: str
    board: str
    is_solved: bool


class _GamesSearched(JournalEntry, frozen=True, tag="searched"):
    games: tuple[str, ...]  # the ids of their results


ExerciseEntry = Exercise | ExerciseClosed | _GamesSearched
EXERCISES = entries_codec(list[ExerciseEntry])
_IDS_PER_ENTRY = 50


def exercise_at(node: Node, deal: int | None) -> Exercise:
    """The exercise for the losing move that led to `node`."""
    before = (node.parent or node).position
    board = format_board(before)
    return Exercise(rules_key(before.rules), deal, node.depth, board, str(node.move), date.today())


class ExerciseBook(Journal[ExerciseEntry]):
    """The player's exercises, and the games that have been searched for more."""

    def __init__(self, folder: Folder) -> None:
        super().__init__(folder, "exercises", EXERCISES, _first_of_each)

    @property
    def has_had_any(self) -> bool:
        return any(isinstance(entry, Exercise) for entry in self.standing())

    def searched(self) -> set[str]:
        """The ids of the games that were searched for losing moves."""
        lists = (entry.games for entry in self.standing() if isinstance(entry, _GamesSearched))
        return set[str]().union(*lists)

    def unsolved(self) -> list[Exercise]:
        """The open exercises. The latest to be found come first."""
        entries = self.standing()
        closed = {(each.game, each.board) for each in entries if isinstance(each, ExerciseClosed)}
        found = sorted((e for e in entries if isinstance(e, Exercise)), key=attrgetter("found"))
        waiting = (each for each in reversed(found) if each.key not in closed)
        return [each for each in waiting if rules_from_key(each.game) is not None]

    def close(self, exercise: Exercise, *, is_solved: bool) -> None:
        self.add([exercise, ExerciseClosed(*exercise.key, is_solved)])

    def note_searched(self, games: list[str]) -> None:
        firsts = range(0, len(games), _IDS_PER_ENTRY)
        self.add(_GamesSearched(tuple(games[first : first + _IDS_PER_ENTRY])) for first in firsts)

    def add(self, entries: Iterable[ExerciseEntry]) -> None:
        """Append those that say something new."""
        known = set(map(_subject, self.standing()))
        self.append([entry for entry in entries if _subject(entry) not in known])


def _first_of_each(entries: Iterable[ExerciseEntry]) -> list[ExerciseEntry]:
    first: dict[Hashable, ExerciseEntry] = {}
    for entry in entries:
        first.setdefault(_subject(entry), entry)
    return list(first.values())


def _subject(entry: ExerciseEntry) -> Hashable:
    """What two entries have in common if they say the same."""
    return entry.key if isinstance(entry, Exercise) else entry

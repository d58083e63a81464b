"""Where a puzzle comes from, what its outcome changes, and which one follows it."""

from typing import NamedTuple, TypeVar

from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.engine.tree import GameTree
from baker.play.view_state import Action

T = TypeVar("T")

NEXT = QT_TRANSLATE_NOOP("Baker", "Next puzzle")
SKIP = QT_TRANSLATE_NOOP("Baker", "Skip")


class Stakes(NamedTuple):
    """The player's rating, and what this puzzle has changed it by."""

    rating: int
    is_sure: bool
    change: int | None = None


class Series:
    """Each puzzle on the table has one of its own."""

    is_from_bank = True
    source = ""  # names the puzzles among which an unfinished one waits

    def __init__(self, title: Text, caption: Text | None = None) -> None:
        self.title, self.caption = title, caption
        self.stakes: Stakes | None = None  # if the puzzle is rated

    def was_helped_on_copy(self, tree: GameTree) -> bool:
        """Whether that spoils the attempt whose positions these are."""
        return False

    def note_outcome(self, *, is_solved: bool) -> None:
        """Called once at most: at the first miss or help, or else at the goal."""

    def note_end(self) -> None:
        """The goal is reached, by whatever means."""

    def ways_on(self) -> list[Action]:
        """Once the goal is reached. The first is the one to take."""
        return []

    def ways_out(self) -> list[Action]:
        """At any time."""
        return []


def following(items: list[T], current: T) -> list[T]:
    """The others, going round the list from `current`."""
    at = items.index(current) if current in items else -1
    return items[at + 1 :] + items[: max(at, 0)]

"""Where a puzzle comes from, what its outcome changes, and which one follows it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.engine.tree import GameTree
from baker.listeners import Listeners
from baker.play.view_state import Action

T = TypeVar("T")

NEXT = QT_TRANSLATE_NOOP("Baker", "Next puzzle")
SKIP = QT_TRANSLATE_NOOP("Baker", "Skip")


class RatingChange(NamedTuple):
    """The player's rating, and how much this puzzle has changed it."""

    rating: int | None  # None until the warm-ups are done
    is_sure: bool
    change: int | None = None  # None until the attempt has an outcome
    is_warm_up: bool = False


class PuzzleSource:
    """Decides what a puzzle's outcome records, and which puzzle follows. Each has its own."""

    is_from_bank = True
    is_in_course = False  # There a chapter has told the idea, and ratings have not been met.
    is_practice = False  # Nothing is recorded, so a miss or help costs nothing.

    def __init__(self, title: Text, caption: Text | None = None, key: str = "") -> None:
        """`key` names the puzzles among which an unfinished one waits."""
        self.title, self.caption, self.key = title, caption, key
        self.closing_words: Text | None = None  # said once the puzzle is over
        self.rating_change: RatingChange | None = None  # if the puzzle is rated
        self.next_actions: list[Action] = []  # once the goal is reached, the one to take first
        self.skip_actions: list[Action] = []  # which leave this puzzle for another, at any time
        self.ended: Listeners[[]] = Listeners()  # The goal is reached, by whatever means.
        self.skipped: Listeners[[]] = Listeners()

    def lead_to(self, following: Callable[[], object]) -> None:
        """Offer to go on to another puzzle, after this one or in its place."""
        self.next_actions = [Action(Text(NEXT), following)]
        self.skip_actions = [Action(Text(SKIP), partial(self._skip, following))]

    def catch_up(self) -> None:
        """Take in the attempts that another computer has sent."""

    def was_helped_on_copy(self, tree: GameTree) -> bool:
        """Whether help with a copy of one of these positions spoils the attempt."""
        return False

    def note_outcome(self, *, is_solved: bool) -> None:
        """Record the outcome, once: at the first miss or help, or else at the goal."""

    def follow_failure(self) -> None:
        """Adapt the actions to a failed attempt, which may be one of an earlier launch."""

    def _skip(self, following: Callable[[], object]) -> None:
        self.skipped.notify()
        following()


def others_after(items: list[T], current: T) -> list[T]:
    """The other items, going round the list from `current`."""
    at = items.index(current) if current in items else -1
    return items[at + 1 :] + items[: max(at, 0)]

"""What the player is asked or told in a box, and the one request that waits for an answer."""

from collections.abc import Callable

from msgspec import Struct

from baker.advice.client import Task
from baker.engine import Position, Rules
from baker.engine.text import Text
from baker.listeners import Listeners
from baker.storage.games.saved_game import SavedGame
from baker.storage.record.help import Help


class GiveUpQuestion(Struct, frozen=True, eq=False):
    game: SavedGame
    proceed: Callable[[], None]
    resume: Callable[[], None] | None  # for a game that is not on the table
    was_won: bool  # The deal was, at an earlier attempt.


class HelpQuestion(Struct, frozen=True, eq=False):
    """Whether to give the answer away, for a deal that is so far unaided."""

    kind: Help
    proceed: Callable[[], None]


class WhichGameQuestion(Struct, frozen=True, eq=False):
    games: list[Rules]
    likely: Rules
    proceed: Callable[[Rules], None]


class Failure(Struct, frozen=True, eq=False):
    """Something that the player asked for cannot be done."""

    heading: Text
    cause: Text


class FaultyBoard(Failure, frozen=True):
    """A board has a card twice, or lacks one. The player can mend it."""

    piles: Position


Question = GiveUpQuestion | HelpQuestion | WhichGameQuestion | Failure


class PendingRequest:
    """The question or the search that the player's last request waits for. The next replaces it."""

    def __init__(self, changed: Listeners[[]]) -> None:
        self._changed = changed
        self.question: Question | None = None
        self.task = Task()
        self.is_finding_deal = self.is_slow = False

    def ask(self, question: Question) -> None:
        self.cancel()
        self.question = question
        self._changed.notify()

    def answer(self, answer: bool | Rules = False) -> None:
        """Close the question. False means no, and then nothing more happens."""
        question, self.question = self.question, None
        self._changed.notify()
        if isinstance(question, WhichGameQuestion) and isinstance(answer, Rules):
            question.proceed(answer)
        elif isinstance(question, GiveUpQuestion | HelpQuestion) and answer:
            question.proceed()

    def mark_slow(self) -> None:
        """The search for a deal has lasted long enough to be worth a message."""
        self.is_slow = self.is_finding_deal
        self._changed.notify()

    def cancel(self) -> None:
        """Stop the search, and drop a question that the player's next step makes out of date."""
        self.task.cancel()
        is_outdated = isinstance(self.question, GiveUpQuestion | HelpQuestion)
        if is_outdated:
            self.question = None
        if is_outdated or self.is_finding_deal:
            self.is_finding_deal = self.is_slow = False
            self._changed.notify()

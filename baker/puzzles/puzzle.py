"""A puzzle: a position, a goal, and perhaps a limit on table moves."""

from dataclasses import dataclass
from enum import StrEnum
from hashlib import blake2s

from baker.engine import Card, Move, Position, Rules, format_board
from baker.engine.rules import rules_key
from baker.puzzles.themes import PuzzleTheme


class PuzzleKind(StrEnum):
    FINISH = "finish"  # Win within the limit.
    DIG = "dig"  # Get a card home within the limit, and keep the game winnable.
    SURVIVAL = "survival"  # Either goal with no limit, where a tempting move loses the game.


@dataclass(frozen=True)
class Puzzle:
    """A task: get `goal` home, or with None win, in at most `limit` table moves if there is one.

    No automatic move is due in `position`. `answer` is one line of perhaps several. It has every
    move home up to the goal, the automatic ones too, in the order that they are made.
    """

    id: str
    position: Position
    goal: Card | None
    limit: int | None
    rating: int
    themes: tuple[PuzzleTheme, ...]
    answer: tuple[Move, ...]
    deal: int | None = None  # the number of the deal in which the position arose
    is_retired: bool = False  # It is no longer offered, but its link and its day still open it.

    @property
    def rules(self) -> Rules:
        return self.position.rules

    @property
    def kind(self) -> PuzzleKind:
        if self.limit is None:
            return PuzzleKind.SURVIVAL
        return PuzzleKind.FINISH if self.goal is None else PuzzleKind.DIG


def puzzle_id(position: Position, goal: Card | None, limit: int | None) -> str:
    """Returns a hash of the task alone, so the id outlasts any change of rating or themes."""
    task = f"{rules_key(position.rules)} {goal} {limit}\n{format_board(position)}"
    return blake2s(task.encode(), digest_size=4).hexdigest()

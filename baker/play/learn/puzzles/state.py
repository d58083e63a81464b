"""The state of an attempt at a puzzle, as its panel shows it."""

from enum import Enum, auto
from typing import NamedTuple

from baker.advice.answers import Hint, Judgement, Miss
from baker.engine.text import Text
from baker.engine.tree import Node
from baker.play.learn.puzzles.source import RatingChange
from baker.play.view_state import Action
from baker.puzzles.puzzle import Puzzle


class Progress(Enum):
    TRYING = auto()
    SHOWING = auto()  # the answer, a move at a time
    MISSED = auto()  # proved
    CHECKING = auto()  # the card is home; whether the game can be won is not yet known
    UNDECIDED = auto()  # and the solver could not tell
    SOLVED = auto()
    SHOWN = auto()

    @property
    def is_over(self) -> bool:
        return self in (Progress.SOLVED, Progress.SHOWN, Progress.UNDECIDED)


class PuzzleState(NamedTuple):
    puzzle: Puzzle
    progress: Progress
    node: Node
    moves_left: int | None
    hint: Hint | None
    miss: Node | None
    moves_left_at_miss: int | None
    judgement: Judgement | None
    explanation: Miss | None
    is_solved_at_once: bool | None
    title: Text
    caption: Text | None
    closing_words: Text | None
    is_from_bank: bool
    is_in_course: bool
    is_practice: bool
    rating_change: RatingChange | None
    skip_actions: tuple[Action, ...]
    show_me: Action | None

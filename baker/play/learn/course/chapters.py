"""The chapters: the rules, and then points of strategy, each with an example and puzzles."""

from typing import NamedTuple

from baker.engine import GAMES
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.play.learn.course.examples import EXAMPLES, POINTS
from baker.play.learn.course.lesson import LessonStep
from baker.play.learn.course.lesson_scripts import LESSONS, first_puzzle
from baker.play.taught_games import RULES_CHAPTER
from baker.puzzles.bank import find_puzzle
from baker.puzzles.puzzle import Puzzle
from baker.puzzles.themes import PuzzleTheme

_RULES = QT_TRANSLATE_NOOP("Baker", "The rules")
# The ids of each chapter's puzzles in the bank, the easiest first.
_PUZZLES = {
    "bakers-dozen": {
        PuzzleTheme.CHOOSE_HOST: "4f37c408 1b64492f 4a04178d",
        PuzzleTheme.HOLD_BACK: "90a531d5 5fc027f4 2a7b8d55",
        PuzzleTheme.ONE_SUIT: "ea2bc54f d6326b7a ec61dcf8",
        PuzzleTheme.PREPARE: "97c1c9d9 f670121f 7ef7a5fc",
    },
    "bakers-game": {
        PuzzleTheme.KEEP_CELL: "c6781f9c d69a0bc9 7183ab4e",
        PuzzleTheme.LEAVE_CELL: "3913e040 efb57a98 9c7c659f",
        PuzzleTheme.EMPTY_COLUMN: "d36ac3de 8f3c9ef8 d485fd1a",
        PuzzleTheme.MOVE_RUN: "eb243317 01c5193f 2d19476a",
        PuzzleTheme.PREPARE: "a45bdab7 1abb5777 140aa0e2",
    },
    "freecell": {
        PuzzleTheme.KEEP_CELL: "82c3905a d66f3cdc 6a61a6b8",
        PuzzleTheme.EMPTY_COLUMN: "22e508ab 3e0e7d84 d8d2d157",
        PuzzleTheme.MOVE_RUN: "1edd784a 21a5bb84 2982a9e1",
        PuzzleTheme.CHOOSE_HOST: "795c7445 71b90a24 f0309f43",
        PuzzleTheme.PREPARE: "52adbe73 e574d37d ea5c6033",
    },
}


class Chapter(NamedTuple):
    """One with no theme teaches the rules."""

    game: str
    theme: PuzzleTheme | None
    steps: tuple[LessonStep, ...]

    @property
    def id(self) -> str:
        return RULES_CHAPTER if self.theme is None else self.theme.value

    @property
    def title(self) -> Text:
        return Text(_RULES) if self.theme is None else self.theme.label

    @property
    def point(self) -> Text | None:
        return None if self.theme is None else Text(POINTS[self.theme])

    @property
    def task_count(self) -> int:
        return 1 if self.theme is None else len(_PUZZLES[self.game][self.theme].split())

    @property
    def length(self) -> int:
        return len(self.steps) + self.task_count

    def tasks(self) -> list[Puzzle]:
        rules = GAMES[self.game]
        if self.theme is None:
            return [first_puzzle(rules)]
        found = (find_puzzle(rules, name) for name in _PUZZLES[self.game][self.theme].split())
        return list(filter(None, found))


CHAPTERS = {
    game: (
        Chapter(game, None, LESSONS[game]),
        *(Chapter(game, theme, steps) for theme, steps in examples.items()),
    )
    for game, examples in EXAMPLES.items()
}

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
        PuzzleTheme.CHOOSE_HOST: "330a6533 3529ad48 954d8f68",
        PuzzleTheme.HOLD_BACK: "90a531d5 aa447709 8adf2910",
        PuzzleTheme.ONE_SUIT: "408e2bcf fc12a06f 9ede4a78",
        PuzzleTheme.PREPARE: "97c1c9d9 0d410d8a 0c8e1ced",
    },
    "bakers-game": {
        PuzzleTheme.KEEP_CELL: "c6781f9c 3dcc6785 f629860d",
        PuzzleTheme.LEAVE_CELL: "27b36682 1e31a625 01fa0357",
        PuzzleTheme.EMPTY_COLUMN: "1fdaed92 c88330bf e079d7b8",
        PuzzleTheme.MOVE_RUN: "02499e5a bfeba846 dfab7530",
        PuzzleTheme.PREPARE: "24bd0c4f 504e916f 1a4ffafc",
    },
    "freecell": {
        PuzzleTheme.KEEP_CELL: "6a61a6b8 53a40d68 b041d008",
        PuzzleTheme.EMPTY_COLUMN: "c1b373a6 024ef283 acd7294b",
        PuzzleTheme.MOVE_RUN: "07671c96 e70c0f65 c2aaae40",
        PuzzleTheme.CHOOSE_HOST: "bf2449c3 5fc52f45 872371e7",
        PuzzleTheme.PREPARE: "c4e81597 11bc5332 8f2544d1",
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

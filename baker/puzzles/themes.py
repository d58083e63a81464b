"""The themes by which puzzles are tagged."""

from enum import StrEnum

from baker.engine import Build, Fill, Rules
from baker.engine.text import QT_TRANSLATE_NOOP, Text


class PuzzleTheme(StrEnum):
    """An idea that an answer shows. The values are public: `baker puzzles` prints them."""

    CHOOSE_HOST = "choose-host"
    HOLD_BACK = "hold-back"
    KEEP_CELL = "keep-cell"
    LEAVE_CELL = "leave-cell"
    EMPTY_COLUMN = "empty-column"
    MOVE_RUN = "move-run"
    ONE_SUIT = "one-suit"
    PREPARE = "prepare"

    @property
    def label(self) -> Text:
        return Text(_LABELS[self])


_LABELS = {
    PuzzleTheme.CHOOSE_HOST: QT_TRANSLATE_NOOP("Baker", "Choose the right place"),
    PuzzleTheme.HOLD_BACK: QT_TRANSLATE_NOOP("Baker", "Hold a card back from home"),
    PuzzleTheme.KEEP_CELL: QT_TRANSLATE_NOOP("Baker", "Save a cell for later"),
    PuzzleTheme.LEAVE_CELL: QT_TRANSLATE_NOOP("Baker", "Bring a card back from a cell"),
    PuzzleTheme.EMPTY_COLUMN: QT_TRANSLATE_NOOP("Baker", "Empty a column"),
    PuzzleTheme.MOVE_RUN: QT_TRANSLATE_NOOP("Baker", "Move a run whole"),
    PuzzleTheme.ONE_SUIT: QT_TRANSLATE_NOOP("Baker", "Take one suit far"),
    PuzzleTheme.PREPARE: QT_TRANSLATE_NOOP("Baker", "A move that only prepares"),
}


def themes_of(rules: Rules) -> list[PuzzleTheme]:
    """Returns the themes that can arise in a game."""
    # Built by suit, a card has one host, and goes home by itself as soon as it can.
    has_choice = rules.build is not Build.SAME_SUIT
    can_arise = {
        PuzzleTheme.CHOOSE_HOST: has_choice,
        PuzzleTheme.HOLD_BACK: has_choice,
        PuzzleTheme.KEEP_CELL: rules.cells > 0,
        PuzzleTheme.LEAVE_CELL: rules.cells > 0,
        PuzzleTheme.EMPTY_COLUMN: rules.fill is not Fill.NOTHING,
        PuzzleTheme.MOVE_RUN: rules.moves_runs,
        PuzzleTheme.ONE_SUIT: has_choice,
    }
    return [theme for theme in PuzzleTheme if can_arise.get(theme, True)]

"""The themes by which puzzles are tagged."""

from enum import StrEnum

from baker.engine import Build, Fill, Rules
from baker.engine.text import QT_TRANSLATE_NOOP, Text


class Theme(StrEnum):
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
    Theme.CHOOSE_HOST: QT_TRANSLATE_NOOP("Baker", "Choose the right place"),
    Theme.HOLD_BACK: QT_TRANSLATE_NOOP("Baker", "Hold a card back from home"),
    Theme.KEEP_CELL: QT_TRANSLATE_NOOP("Baker", "Save a cell for later"),
    Theme.LEAVE_CELL: QT_TRANSLATE_NOOP("Baker", "Bring a card back from a cell"),
    Theme.EMPTY_COLUMN: QT_TRANSLATE_NOOP("Baker", "Empty a column"),
    Theme.MOVE_RUN: QT_TRANSLATE_NOOP("Baker", "Move a run whole"),
    Theme.ONE_SUIT: QT_TRANSLATE_NOOP("Baker", "Take one suit far"),
    Theme.PREPARE: QT_TRANSLATE_NOOP("Baker", "A move that only prepares"),
}


def themes_of(rules: Rules) -> list[Theme]:
    """Returns the themes that can arise in a game."""
    # Built by suit, a card has one host, and goes home by itself as soon as it can.
    has_choice = rules.build is not Build.SAME_SUIT
    can_arise = {
        Theme.CHOOSE_HOST: has_choice,
        Theme.HOLD_BACK: has_choice,
        Theme.KEEP_CELL: rules.cells > 0,
        Theme.LEAVE_CELL: rules.cells > 0,
        Theme.EMPTY_COLUMN: rules.fill is not Fill.NOTHING,
        Theme.MOVE_RUN: rules.moves_runs,
        Theme.ONE_SUIT: has_choice,
    }
    return [theme for theme in Theme if can_arise.get(theme, True)]

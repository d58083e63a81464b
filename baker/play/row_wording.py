"""The sentences that change where the columns lie on their sides, as in the Castle's wings."""

import re

from baker.engine.text import QT_TRANSLATE_NOOP

# Each stands in for the template that has "column" in place of "row".
_SAME_BUT_FOR_THE_WORD = (
    QT_TRANSLATE_NOOP("Baker", "Row {number}"),
    QT_TRANSLATE_NOOP("Baker", "{game}, rows stay empty"),
    # Rules
    QT_TRANSLATE_NOOP("Baker", "The cards are dealt face up into %n row(s)."),
    QT_TRANSLATE_NOOP("Baker", "A row that is emptied can never be filled again."),
    QT_TRANSLATE_NOOP("Baker", "Only a King can start an empty row."),
    QT_TRANSLATE_NOOP("Baker", "Any card can start an empty row."),
    # Refusals
    QT_TRANSLATE_NOOP("Baker", "No row is empty"),
    QT_TRANSLATE_NOOP("Baker", "That row is not empty"),
    QT_TRANSLATE_NOOP("Baker", "An empty row cannot be filled"),
    QT_TRANSLATE_NOOP("Baker", "Only a King can fill an empty row"),
    QT_TRANSLATE_NOOP("Baker", "The {card} is not at the end of another row"),
    # Moves, hints and Study
    QT_TRANSLATE_NOOP("Baker", "{card} to an empty row"),
    QT_TRANSLATE_NOOP("Baker", "Frees the {card} to go to an empty row."),
    QT_TRANSLATE_NOOP("Baker", "Empties its row for the {card}."),
    QT_TRANSLATE_NOOP("Baker", "Helps to empty its row for the {card}."),
    QT_TRANSLATE_NOOP("Baker", "That empties a row."),
    QT_TRANSLATE_NOOP("Baker", "Empties a row."),
    QT_TRANSLATE_NOOP(
        "Baker", "The {card} uses up a cell, with no way out for now: a King needs an empty row."
    ),
    QT_TRANSLATE_NOOP(
        "Baker",
        "The {card} uses up an empty row that could have taken the {guest}, to get the {goal}"
        " home.",
    ),
    QT_TRANSLATE_NOOP("Baker", "The {card} uses up an empty row."),
    QT_TRANSLATE_NOOP("Baker", "The {card} could have gone to an empty row instead."),
    QT_TRANSLATE_NOOP(
        "Baker",
        "The {card} uses up an empty row that could have taken the {guest}, to get at the {goal}.",
    ),
    QT_TRANSLATE_NOOP(
        "Baker",
        "The {card} uses up a cell that could have taken the {guest}, to empty a row for the"
        " {goal}.",
    ),
    QT_TRANSLATE_NOOP(
        "Baker", "The same move can win later, once the {card} has gone to an empty row."
    ),
    QT_TRANSLATE_NOOP("Baker", "Empty row {number}"),
)
_WHICH_END = QT_TRANSLATE_NOOP("Baker", "Only the outer card of a row can move.")
_COVERED = QT_TRANSLATE_NOOP("Baker", "The {card} is covered. Only a row's outer card can move")


def _with_columns(template: str) -> str:
    return re.sub(r"\bRow", "Column", re.sub(r"\brow", "column", template))


ROW_TEMPLATES = {
    **{_with_columns(template): template for template in _SAME_BUT_FOR_THE_WORD},
    "Only the uncovered card of a column can move.": _WHICH_END,
    "The {card} is covered": _COVERED,
}


def for_rows(template: str) -> str:
    """The template as it reads where the columns are rows."""
    return ROW_TEMPLATES.get(template, template)

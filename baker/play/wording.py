"""Moves, hints and rules as sentences that the window can translate."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from baker.advice.answers import GradedMove, Hint
from baker.engine import Fill, Move, Place
from baker.engine.rule_types import Level
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.solver import Verdict

_ONTO_CARD = QT_TRANSLATE_NOOP("Baker", "{card} onto {host}")
_TO_PLACE = {
    Place.HOME: QT_TRANSLATE_NOOP("Baker", "{card} home"),
    Place.CELL: QT_TRANSLATE_NOOP("Baker", "{card} to a cell"),
    Place.EMPTY: QT_TRANSLATE_NOOP("Baker", "{card} to an empty column"),
}
_HINT = QT_TRANSLATE_NOOP("Baker", "{move}: {reason}")
_UNPROVEN_HINT = QT_TRANSLATE_NOOP("Baker", "A guess. {move}: {reason}")
_WINS_IN = QT_TRANSLATE_NOOP("Baker", "Wins in %n")
_GRADES = {
    Verdict.WINNABLE: QT_TRANSLATE_NOOP("Baker", "Wins"),
    Verdict.UNWINNABLE: QT_TRANSLATE_NOOP("Baker", "Loses"),
    Verdict.UNKNOWN: QT_TRANSLATE_NOOP("Baker", "Not known"),
    None: QT_TRANSLATE_NOOP("Baker", "Thinking…"),
}
# The name of each verdict's icon.
SIGNS = {
    Verdict.WINNABLE: "winnable",
    Verdict.UNWINNABLE: "lost",
    Verdict.UNKNOWN: "unknown",
    None: "thinking",
}
FILL_RULES = {
    Fill.NOTHING: QT_TRANSLATE_NOOP("Baker", "A column that is emptied can never be filled again."),
    Fill.KING: QT_TRANSLATE_NOOP("Baker", "Only a King can start an empty column."),
    Fill.ANY: QT_TRANSLATE_NOOP("Baker", "Any card can start an empty column."),
}
# For a greeting. Where the columns lie as rows it reads "Only the outer card of a row can move."
WHICH_END_PLAYS = QT_TRANSLATE_NOOP("Baker", "Only the uncovered card of a column can move.")
LEVEL_NAMES: dict[str, str] = {
    Level.EASY: QT_TRANSLATE_NOOP("Baker", "Easy"),
    Level.MEDIUM: QT_TRANSLATE_NOOP("Baker", "Medium"),
    Level.HARD: QT_TRANSLATE_NOOP("Baker", "Hard"),
    Level.EXPERT: QT_TRANSLATE_NOOP("Baker", "Expert"),
}
ROUND_IS_DONE = QT_TRANSLATE_NOOP("Baker", "Today's round is done. There is a new one tomorrow.")


class Remark(NamedTuple):
    """What a panel says of a position: an icon's name or none, a headline, and the rest."""

    sign: str
    headline: Text
    sentences: Sequence[Text] = ()


def paragraph(*sentences: Text) -> Text:
    """The sentences one after another."""
    return reduce(lambda a, b: Text("{first} {second}", first=a, second=b), sentences)


def move_text(move: Move) -> Text:
    if isinstance(move.target, Place):
        return Text(_TO_PLACE[move.target], card=move.card)
    return Text(_ONTO_CARD, card=move.card, host=move.target)


def hint_text(hint: Hint) -> Text:
    template = _HINT if hint.proven else _UNPROVEN_HINT
    return Text(template, move=move_text(hint.move), reason=reason_text(hint))


def reason_text(hint: Hint) -> Text:
    return paragraph(*filter(None, (hint.reason, hint.gain)))


def grade_text(grade: GradedMove) -> Text:
    if grade.length is not None:
        return Text(_WINS_IN, n=grade.length.best)
    return Text(_GRADES[grade.verdict])

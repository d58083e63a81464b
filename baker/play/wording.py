"""Moves and hints as sentences that the window can translate."""

from baker.advice.answers import Hint
from baker.engine import Move, Place
from baker.engine.text import QT_TRANSLATE_NOOP, Text

_ONTO_CARD = QT_TRANSLATE_NOOP("Baker", "{card} onto {host}")
_TO_PLACE = {
    Place.HOME: QT_TRANSLATE_NOOP("Baker", "{card} home"),
    Place.CELL: QT_TRANSLATE_NOOP("Baker", "{card} to a cell"),
    Place.EMPTY: QT_TRANSLATE_NOOP("Baker", "{card} to an empty column"),
}
_HINT = QT_TRANSLATE_NOOP("Baker", "{move}: {reason}")
_UNPROVEN_HINT = QT_TRANSLATE_NOOP("Baker", "Unproven. {move}: {reason}")


def move_text(move: Move) -> Text:
    if isinstance(move.target, Place):
        return Text(_TO_PLACE[move.target], card=move.card)
    return Text(_ONTO_CARD, card=move.card, host=move.target)


def hint_text(hint: Hint) -> Text:
    template = _HINT if hint.proven else _UNPROVEN_HINT
    return Text(template, move=move_text(hint.move), reason=hint.reason)

"""What follows from a loss: a trapped card, or few more cards home. It needs no solver."""

from baker.advice.answers import LossExplanation
from baker.engine import Move, Position
from baker.engine.text import QT_TRANSLATE_NOOP, Text

NO_MORE_HOME = QT_TRANSLATE_NOOP("Baker", "Now no more cards can ever go home.")
FEW_MORE_HOME = QT_TRANSLATE_NOOP("Baker", "Now at most %n more card(s) can ever go home.")

_FEW_CARDS = 13


def blames_a_card(loss: LossExplanation, position: Position, last_move: Move | None) -> bool:
    """Whether to blame the trapped card. Where space has run out, that would mislead."""
    is_jammed = loss.most_home - sum(position.foundations) <= _FEW_CARDS
    was_trapped_by_the_move = last_move is not None and last_move.card in loss.holders
    return was_trapped_by_the_move or not (position.rules.cells and is_jammed)


def outcome_of(loss: LossExplanation, position: Position, last_move: Move) -> Text:
    """Returns what follows from a losing move: the trapped card, or how few more can go home."""
    if blames_a_card(loss, position, last_move):
        return loss.sentence
    more = loss.most_home - sum(position.foundations)
    return Text(FEW_MORE_HOME, n=more) if more else Text(NO_MORE_HOME)

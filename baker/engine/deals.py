"""Numbered deals. A number never changes its cards."""

from baker.engine.cards import ACE, DECK, KING, Card
from baker.engine.errors import InputError
from baker.engine.position import Position
from baker.engine.rules import Rules
from baker.engine.text import QT_TRANSLATE_NOOP, Text, excerpt

MAX_DEAL = 2**31 - 1


def deal(rules: Rules, number: int) -> Position:
    """The first position of a deal, before any automatic move."""
    if not 1 <= number <= MAX_DEAL:
        raise bad_deal_number(str(number))
    cards = [card for card in _shuffled(number) if not (rules.aces_home and card.rank == ACE)]
    in_columns = len(cards) - rules.dealt_to_cells
    columns = [cards[first : in_columns : rules.columns] for first in range(rules.columns)]
    if rules.kings_sunk:
        columns = [sorted(column, key=lambda card: card.rank != KING) for column in columns]
    cells = (*cards[in_columns:], *[None] * (rules.cells - rules.dealt_to_cells))
    return Position(rules, tuple(map(tuple, columns)), cells, (int(rules.aces_home),) * 4)


def bad_deal_number(typed: str) -> InputError:
    template = QT_TRANSLATE_NOOP(
        "Baker", "'{word}' is not a deal number. Deals run from 1 to {last}"
    )
    return InputError(Text(template, word=excerpt(typed), last=MAX_DEAL))


def _shuffled(number: int) -> list[Card]:
    """The deck in the order that Microsoft FreeCell deals it."""
    left, dealt, state = list(DECK), [], number
    while left:
        state = (214013 * state + 2531011) % 2**31
        index = (state >> 16) % len(left)
        dealt.append(left[index])
        left[index] = left[-1]
        left.pop()
    return dealt

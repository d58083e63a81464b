"""Numbered deals. A number never changes its cards."""

from baker.engine.cards import ACE, DECK, KING, SUITS, Card
from baker.engine.errors import InputError
from baker.engine.position import Position
from baker.engine.rules import Rules
from baker.engine.text import QT_TRANSLATE_NOOP, Text, excerpt

MAX_DEAL = 2**31 - 1


def deal(rules: Rules, number: int) -> Position:
    """The first position of a deal, before any automatic move."""
    if not 1 <= number <= MAX_DEAL:
        raise bad_deal_number(str(number))
    shuffled = _shuffled(number)
    aces = [card for card in shuffled if card.rank == ACE][: rules.aces_set_aside]
    cards = [card for card in shuffled if card not in aces]
    foundations = [int(Card.of(ACE, suit) in aces) for suit in SUITS]
    in_columns = len(cards) - rules.dealt_to_cells
    columns: list[list[Card]] = [[] for _ in range(rules.columns)]
    for turn, card in enumerate(cards[:in_columns]):
        if rules.home_as_dealt and card.rank == foundations[card.suit] + 1:
            foundations[card.suit] += 1
        else:
            columns[turn % rules.columns].append(card)
    if rules.kings_sunk:
        columns = [sorted(column, key=lambda card: card.rank != KING) for column in columns]
    free = rules.cells - rules.dealt_to_cells
    skipped = min(rules.cells_skipped, free)
    cells = (*[None] * skipped, *cards[in_columns:], *[None] * (free - skipped))
    return Position(rules, tuple(map(tuple, columns)), cells, tuple(foundations))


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

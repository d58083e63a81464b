"""Numbered deals. A number never changes its cards."""

from collections.abc import Iterator, Sequence
from operator import eq

from baker.engine.cards import ACE, DECK, KING, SUITS, Card
from baker.engine.errors import InputError
from baker.engine.position import Position
from baker.engine.rules import Rules
from baker.engine.text import QT_TRANSLATE_NOOP, Text, excerpt

MAX_DEAL = 2**33 - 1
# So that a new deal's number can be read out, and other people's lists of deals cover it.
MAX_RANDOM_DEAL = 1_000_000
_ACES = DECK[: len(SUITS)]
_MULTIPLIER, _INCREMENT = 214013, 2531011


def deal(rules: Rules, number: int) -> Position:
    """The first position of a deal, before any automatic move."""
    if not 1 <= number <= MAX_DEAL:
        raise bad_deal_number(str(number))
    cards = _shuffled(number)
    foundations = [0] * len(SUITS)
    for ace in sorted(_ACES, key=cards.index)[: rules.aces_set_aside]:
        cards.remove(ace)
        foundations[ace.suit] = ACE
    in_columns = len(cards) - rules.dealt_to_cells
    columns = [cards[first : in_columns : rules.columns] for first in range(rules.columns)]
    if rules.home_as_dealt:
        for turn, card in enumerate(cards[:in_columns]):
            if card.rank == foundations[card.suit] + 1:
                foundations[card.suit] += 1
                columns[turn % rules.columns].remove(card)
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


def shuffle_number(cards: Sequence[Card]) -> int | None:
    """The number whose shuffle deals the whole deck in this order, if there is one."""
    if sorted(cards) != sorted(DECK):
        return None
    left, draws = list(DECK), []
    for card in cards:
        draws.append(left.index(card))
        left[draws[-1]] = left[-1]
        left.pop()
    # A draw from a multiple of four cards shows bits 16 and 17 of the state. Those follow from
    # the number's lowest 18 bits alone, so these are found first.
    for first, added in ((0, 0), (2**32, 1)):
        lows, factor, term = list(range(2**18)), 1, 0
        for turn, draw in enumerate(draws):
            factor, term = factor * _MULTIPLIER % 2**18, (term * _MULTIPLIER + _INCREMENT) % 2**18
            if turn % 4 == 0:
                lows = [
                    low for low in lows if (factor * low + term >> 16) % 4 == (draw - added) % 4
                ]
        for low in lows:
            for number in range(first + low, first + 2**32, 2**18):
                if number and all(map(eq, _draws(number), draws)):
                    return number
    return None


def _shuffled(number: int) -> list[Card]:
    """The deck in the order that Microsoft FreeCell deals it, or Freecell Pro past its numbers."""
    left, cards = list(DECK), []
    for index in _draws(number):
        cards.append(left[index])
        left[index] = left[-1]
        left.pop()
    return cards


def _draws(number: int) -> Iterator[int]:
    """The index of each card that is dealt, among those that are left."""
    state = number
    for count in range(len(DECK), 0, -1):
        state = (_MULTIPLIER * state + _INCREMENT) % 2**32
        if number < 2**31:
            drawn = state >> 16 & 0x7FFF
        elif number < 2**32:
            drawn = state >> 16 | 0x8000
        else:
            drawn = (state >> 16) + 1
        yield drawn % count

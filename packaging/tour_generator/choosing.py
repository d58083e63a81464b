"""Picks a tour from the measured deals: an even climb, whose neighbours differ in character."""

from math import inf
from statistics import fmean, pstdev

from tour_generator.difficulty import (
    difficulty,
    hard_to_win,
    hidden_moves,
    perfect_share,
    tightness,
    win_share,
)
from tour_generator.measuring import Measures

_SHORTEST = 4  # a lower target leaves next to no room between two stars and three
_GIFTS = 3  # the first deals, where natural play may earn a third star
_OPENING = 10  # the first deals, which must suit a newcomer
_FINALE = 5  # the last deals, which should hold an expert
_MOST_LUCK = 0.05  # the share of short-sighted attempts that may be perfect in the opening's rest
_DEALS_FOR_A_HIDDEN_MOVE = 20

# A tour's cost is the sum of these. Missing the even climb by n steps costs n squared.
_LIKENESS = 3.0  # for neighbours of just the same character
_JUMP = 1.0  # times the square of the change in the target beyond `_FREE_JUMP`, in the opening
_FREE_JUMP = 2
_LOST_ATTEMPTS = 3.0  # times the share lost, for each place before the opening's end
_LOOSE_FINALE = 40.0  # for a deal of the finale that is not tight at all


def choose(pool: list[Measures], length: int, kept: int = 0) -> list[Measures]:
    """Returns the deals that follow the first `kept` in a tour of `length`, easiest first.

    They are the rising sequence that costs least, found by dynamic programming.
    """
    deals = [deal for deal in pool if deal.fewest >= _SHORTEST]
    deals.sort(key=lambda deal: (difficulty(deal), deal.number))
    levels = list(map(difficulty, deals))
    step = (levels[-1] - levels[0]) / (length - 1)
    likeness = _likeness_to_earlier(deals)
    # For each deal, the cheapest sequence so far that ends with it.
    best: dict[int, tuple[float, tuple[int, ...]]] = {}
    for place in range(kept, length):
        earlier, best = best, {}
        for index, deal in enumerate(deals):
            if not _third_star_suits(deal, place):
                continue
            cost = 0.0 if place == kept else inf
            sequence: tuple[int, ...] = ()
            for last, (so_far, before) in earlier.items():
                if last >= index:
                    break
                so_far += _LIKENESS * likeness[index][last]
                if place < _OPENING:
                    so_far += (
                        _JUMP * max(abs(deal.fewest - deals[last].fewest) - _FREE_JUMP, 0) ** 2
                    )
                if so_far < cost:
                    cost, sequence = so_far, before
            if cost < inf:
                cost += ((levels[index] - levels[0]) / step - place) ** 2
                cost += _LOST_ATTEMPTS * max(_OPENING - place, 0) * (1 - win_share(deal))
                cost += _LOOSE_FINALE * (place >= length - _FINALE) * (1 - tightness(deal))
                best[index] = cost, (*sequence, index)
        if not best:
            raise ValueError(f"the pool has no deal for place {place + 1}")
    return [deals[index] for index in min(best.values())[1]]


def _third_star_suits(deal: Measures, place: int) -> bool:
    """Whether the target takes more than natural play, and later more than counting blockers."""
    if place < _GIFTS:
        return True
    most_luck = _MOST_LUCK if place < _OPENING else 0
    if deal.greedy_win == deal.fewest or perfect_share(deal) > most_luck:
        return False
    if place < _OPENING and deal.fewest not in deal.counted_wins[:2]:
        return True  # A choice that a player who counts gets wrong will do as well.
    return hidden_moves(deal) > place // _DEALS_FOR_A_HIDDEN_MOVE


def _character(deal: Measures) -> tuple[float, ...]:
    return (
        deal.fewest,
        deal.cards_over_aces,
        deal.moves_before_a_card_goes_home,
        deal.moves_before_a_quarter_is_home / deal.fewest,
        deal.moves_to_cells_and_spaces / deal.fewest,
        deal.first_moves,
        deal.losing_first_moves / deal.first_moves,
        hard_to_win(deal) - difficulty(deal),
    )


def _likeness_to_earlier(deals: list[Measures]) -> list[list[float]]:
    """Returns 1 for a pair of one character, down to 0 if every trait differs by its deviation."""
    characters = list(map(_character, deals))
    spreads = [pstdev(trait) for trait in zip(*characters, strict=True)]

    def likeness(one: tuple[float, ...], other: tuple[float, ...]) -> float:
        traits = zip(one, other, spreads, strict=True)
        return fmean([max(1 - abs(a - b) / spread, 0) for a, b, spread in traits if spread])

    return [
        [likeness(character, other) for other in characters[:index]]
        for index, character in enumerate(characters)
    ]

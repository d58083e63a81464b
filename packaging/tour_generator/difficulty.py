"""Weighs a deal's measures. A change here needs no new measuring."""

from math import log
from statistics import fmean, geometric_mean

from baker.engine.cards import DECK
from tour_generator.measuring import (
    BACKTRACKING_POSITIONS,
    CAREFUL_ATTEMPTS,
    NEWCOMER_ATTEMPTS,
    RATING_ATTEMPTS,
    Measures,
)

_ATTEMPTS = RATING_ATTEMPTS + NEWCOMER_ATTEMPTS + CAREFUL_ATTEMPTS
_WEIGHT_OF_WINNING = 0.6
_LEAST_EFFORT = 10  # positions that a player with Undo visits in the shortest deals
# In table moves: where a part of `hard_to_perfect` reaches 1.
_MOST_OVER, _MOST_SLACK, _LONGEST = 15, 20, 35


def difficulty(deal: Measures) -> float:
    """Returns the measure by which a tour climbs, from 0 to 1."""
    return _WEIGHT_OF_WINNING * hard_to_win(deal) + (1 - _WEIGHT_OF_WINNING) * hard_to_perfect(deal)


def hard_to_win(deal: Measures) -> float:
    """Returns how often short-sighted play fails, how early, and what Undo costs, from 0 to 1."""
    cards_home = fmean((deal.rating_cards_home, deal.newcomer_cards_home))
    effort = max(geometric_mean(deal.backtracking_efforts) / _LEAST_EFFORT, 1)
    searching = log(effort) / log(BACKTRACKING_POSITIONS / _LEAST_EFFORT)
    return 0.35 * (1 - win_share(deal)) + 0.25 * (1 - cards_home / len(DECK)) + 0.4 * searching


def hard_to_perfect(deal: Measures) -> float:
    """Returns how far the fewest moves lie from what players find and can count, from 0 to 1."""

    def over(table_moves: int | None) -> float:
        return 1 if table_moves is None else min((table_moves - deal.fewest) / _MOST_OVER, 1)

    return fmean(
        (
            over(min(_short_sighted_wins(deal), default=None)),
            fmean(map(over, deal.counted_wins)),
            min((deal.fewest - deal.obvious_bound) / _MOST_SLACK, 1),
            min(deal.fewest / _LONGEST, 1),
        )
    )


def win_share(deal: Measures) -> float:
    """Returns the share of the short-sighted attempts that won."""
    return len(_short_sighted_wins(deal)) / _ATTEMPTS


def perfect_share(deal: Measures) -> float:
    """Returns the share of the short-sighted attempts that won in the fewest table moves."""
    return _short_sighted_wins(deal).count(deal.fewest) / _ATTEMPTS


def _short_sighted_wins(deal: Measures) -> list[int]:
    return deal.rating_wins + deal.newcomer_wins + deal.careful_wins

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
_LEAST_EFFORT = 10  # positions that a player with Undo visits in the shortest deals
_SOLVER_EFFORTS = 200, 2000  # in positions
# In table moves: where a part reaches 1.
_MOST_OVER, _MOST_HIDDEN, _LONGEST_OPENING, _LONGEST = 15, 8, 25, 35


def difficulty(deal: Measures) -> float:
    """Returns the measure by which a tour climbs, from 0 to 1."""
    return fmean((hard_to_win(deal), hard_to_perfect(deal)))


def hard_to_win(deal: Measures) -> float:
    """Returns how often short-sighted play fails, what Undo costs, and how tight the deal is."""
    cards_home = fmean((deal.rating_cards_home, deal.newcomer_cards_home))
    effort = max(geometric_mean(deal.backtracking_efforts) / _LEAST_EFFORT, 1)
    return (
        0.15 * (1 - win_share(deal))
        + 0.15 * (1 - cards_home / len(DECK))
        + 0.3 * log(effort) / log(BACKTRACKING_POSITIONS / _LEAST_EFFORT)
        + 0.25 * min(deal.moves_before_a_quarter_is_home / _LONGEST_OPENING, 1)
        + 0.15 * tightness(deal)
    )


def hard_to_perfect(deal: Measures) -> float:
    """Returns how far the fewest moves lie from what players find and can count, from 0 to 1."""

    def over(table_moves: int | None) -> float:
        return 1 if table_moves is None else min((table_moves - deal.fewest) / _MOST_OVER, 1)

    return (
        0.45 * min(hidden_moves(deal) / _MOST_HIDDEN, 1)
        + 0.35 * min(deal.fewest / _LONGEST, 1)
        + 0.1 * fmean(map(over, deal.counted_wins))
        + 0.1 * over(min(_short_sighted_wins(deal), default=None))
    )


def tightness(deal: Measures) -> float:
    """Returns up to 1 for a deal that needs every cell, or that leads even the solver astray."""
    least, most = _SOLVER_EFFORTS
    astray = log(max(deal.solver_effort / least, 1)) / log(most / least)
    return 1 if deal.needs_every_cell else min(astray, 1)


def hidden_moves(deal: Measures) -> int:
    """Returns the moves of the target that no count of the blockers shows to be needed."""
    return deal.fewest - deal.solver_bound


def win_share(deal: Measures) -> float:
    """Returns the share of the short-sighted attempts that won."""
    return len(_short_sighted_wins(deal)) / _ATTEMPTS


def perfect_share(deal: Measures) -> float:
    """Returns the share of the short-sighted attempts that won in the fewest table moves."""
    return _short_sighted_wins(deal).count(deal.fewest) / _ATTEMPTS


def _short_sighted_wins(deal: Measures) -> list[int]:
    return deal.rating_wins + deal.newcomer_wins + deal.careful_wins

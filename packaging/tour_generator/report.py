"""A table of a tour's measures, for judging its climb."""

from statistics import geometric_mean

from tour_generator.difficulty import (
    difficulty,
    hard_to_perfect,
    hard_to_win,
    hidden_moves,
    perfect_share,
    tightness,
    win_share,
)
from tour_generator.measuring import Measures

_HEADING = (
    "place  number target hidden  won perfect effort counted tight to-win to-perfect difficulty"
)


def report(tour: list[Measures | None]) -> str:
    """Returns a line for each deal of the tour that has been measured."""
    lines = [_line(place, deal) for place, deal in enumerate(tour, 1) if deal]
    return "\n".join([_HEADING, *lines])


def _line(place: int, deal: Measures) -> str:
    counted = min(filter(None, deal.counted_wins), default="-")
    return (
        f"{place:5} {deal.number:7} {deal.fewest:6} {hidden_moves(deal):6} {win_share(deal):4.0%}"
        f" {perfect_share(deal):7.0%} {geometric_mean(deal.backtracking_efforts):6.0f} {counted:>7}"
        f" {tightness(deal):5.2f}"
        f" {hard_to_win(deal):6.2f} {hard_to_perfect(deal):10.2f} {difficulty(deal):10.2f}"
    )

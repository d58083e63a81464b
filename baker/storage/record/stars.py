"""The stars of a win, of a deal and of a whole record, always derived from the results."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from baker.storage.record.results import GameResult, Outcome

MOST_STARS = 3


class Stars(NamedTuple):
    """A number of stars. Those beyond the `unaided` ones are drawn hollow."""

    earned: int = 0
    unaided: int = 0


def best_stars(results: Iterable[GameResult]) -> Stars:
    """The stars of a deal, from the attempts at it. Each is solid if any attempt has it so."""
    earned = unaided = 0
    for result in results:
        earned = max(earned, stars := result.stars)
        unaided = unaided if result.help else max(unaided, stars)
    return Stars(earned, unaided)


def deals_by_stars(results: Iterable[GameResult]) -> Counter[tuple[int, bool]]:
    """Counts the numbered deals by their best win: its stars, and whether it had no help."""
    won, best = Outcome.WON, dict[tuple[str, int], tuple[int, bool]]()
    for result in results:
        if result.outcome is won and result.deal:
            key, win = (result.game, result.deal), (result.details.stars, not result.help)
            if best.setdefault(key, win) < win:
                best[key] = win
    return Counter(best.values())

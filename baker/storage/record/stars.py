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
    won = Outcome.WON
    wins = [each for each in results if each.outcome is won and each.deal]
    won_again = {each.deal for each in wins if each.is_won_before}
    best: dict[tuple[str, int | None], tuple[int, bool]] = {}
    helped, unaided = list[int](), list[int]()  # Most deals are won once, so need no key.
    for each in wins:
        if each.deal in won_again:
            key = each.game, each.deal
            best[key] = max(best.get(key, (0, False)), (each.stars, each.is_unaided))
        else:
            (helped if each.help else unaided).append(each.details.stars)
    counts = Counter(best.values())
    for is_unaided, stars in ((False, helped), (True, unaided)):
        counts.update({(each, is_unaided): count for each, count in Counter(stars).items()})
    return counts

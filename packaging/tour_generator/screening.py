"""Finds the deals that are worth measuring. Those at either end of a tour are rare."""

from itertools import islice, zip_longest
from random import Random

from baker.advice.rating.player import attempts
from baker.engine import GAMES, Rules, deal
from baker.solver import Verdict, solve
from puzzle_generator.proofs import lower_bound

LAST_NUMBER = 1_000_000
_SHORT_DEALS = 2000  # those with the lowest bounds, among which the easy ones are sought
_ORDINARY_DEALS = 1200  # among which the hard ones are sought
_ATTEMPTS = 6
_VERDICT_POSITIONS = 20_000


def numbers_of(rules: Rules) -> range:
    """Returns every twelfth number, so that games with like deals share none."""
    return range(1 + list(GAMES).index(rules.id), LAST_NUMBER + 1, len(GAMES))


def candidates(rules: Rules) -> list[int]:
    """Returns winnable deals to measure: in turn an easy, a short, an ordinary and a hard one."""
    numbers = list(numbers_of(rules))
    Random(rules.id).shuffle(numbers)
    by_bound = sorted(numbers, key=lambda number: lower_bound(deal(rules, number), None))
    short, ordinary = _winnable(rules, by_bound[:_SHORT_DEALS]), numbers[:_ORDINARY_DEALS]
    ordinary = _winnable(rules, ordinary)
    easy = sorted(short, key=lambda number: _trouble(rules, number))
    hard = sorted(ordinary, key=lambda number: _trouble(rules, number), reverse=True)
    # The easiest are already taken, so the short ones are the rest of the better half.
    fairly_easy = easy[: len(easy) // 2]
    Random(rules.id).shuffle(fairly_easy)
    turns = zip_longest(easy, fairly_easy, ordinary, hard)
    return list(dict.fromkeys(number for turn in turns for number in turn if number))


def _winnable(rules: Rules, numbers: list[int]) -> list[int]:
    return [
        number
        for number in numbers
        if solve(deal(rules, number), max_positions=_VERDICT_POSITIONS).verdict is Verdict.WINNABLE
    ]


def _trouble(rules: Rules, number: int) -> tuple[int, int]:
    """Returns a key that is lowest where the rating player gets furthest, and then soonest."""
    results = list(islice(attempts(deal(rules, number)), _ATTEMPTS))
    return -sum(result.cards_home for result in results), sum(result.tried for result in results)

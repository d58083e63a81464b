"""Finds the deals that are worth measuring. Those at either end of a tour are rare."""

from itertools import islice, zip_longest
from random import Random

from baker.advice.rating.player import attempts
from baker.engine import GAMES, Rules, deal
from baker.solver import Verdict, solve
from puzzle_generator.proofs import lower_bound
from tour_generator.measuring import needs_every_cell

LAST_NUMBER = 1_000_000
_FEW_EASY_DEALS = "beleaguered-castle", "streets-and-alleys"
_SHORT_DEALS = 2000  # those with the lowest bounds, among which the easy ones are sought
_ORDINARY_DEALS = 1200  # among which the hard ones are sought
_RARE_DEALS = 15_000  # among which they are sought in an easy game
_SLOWEST_DEALS = 200
_NEARLY_ALL = 0.95
_ATTEMPTS = 6
_VERDICT_POSITIONS = 20_000


def numbers_of(rules: Rules) -> range:
    """Returns every twelfth number, so that games with like deals share none, or else them all."""
    if rules.id in _FEW_EASY_DEALS:
        return range(1, LAST_NUMBER + 1)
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
    # Where nearly every deal can be won, few ordinary ones would hold an expert.
    if len(ordinary) > _NEARLY_ALL * _ORDINARY_DEALS:
        hard = _tight(rules, numbers[:_RARE_DEALS]) + hard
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


def _tight(rules: Rules, numbers: list[int]) -> list[int]:
    """Returns the deals that need every cell, or without cells those that most delay the solver."""
    if rules.cells:
        return _winnable(rules, [number for number in numbers if needs_every_cell(rules, number)])
    efforts = {number: solve(deal(rules, number)).positions for number in _winnable(rules, numbers)}
    slowest = sorted(efforts, key=efforts.__getitem__, reverse=True)[:_SLOWEST_DEALS]
    return sorted(slowest, key=lambda number: _trouble(rules, number), reverse=True)


def _trouble(rules: Rules, number: int) -> tuple[int, int]:
    """Returns a key that is lowest where the rating player gets furthest, and then soonest."""
    results = list(islice(attempts(deal(rules, number)), _ATTEMPTS))
    return -sum(result.cards_home for result in results), sum(result.tried for result in results)

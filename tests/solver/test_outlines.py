"""A search of outlines gives the verdicts of a search of positions. Easy games never reach it."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from baker.engine import GAMES, Fill, deal, parse_board
from baker.solver import Verdict, is_compiled, solve
from baker.solver.heuristics.weights import OUTLINE_WEIGHTS, weights_for
from baker.solver.kernel import BestFirstSearch, OutlineSearch
from baker.solver.kernel.codes import EXHAUSTED, WON
from baker.solver.limits import Budget
from baker.solver.wins import decode
from tests.benchmarks.solver_advice import REFERENCE
from tests.solver.helpers import can_win, careless, compiled_only, late_position, play_all

DOZEN, GOOD_MEASURE = GAMES["bakers-dozen"], GAMES["good-measure"]
HARD_DOZENS = [each["board"] for each in REFERENCE["hard"] if each["game"] == DOZEN.id]
either_fill = pytest.mark.parametrize("fill", [Fill.NOTHING, Fill.KING])


def status_of(position, limit):
    """A win must replay on the engine."""
    search = OutlineSearch(position, OUTLINE_WEIGHTS, 2**24)
    status = Budget().advance(search, limit)
    if status == WON:
        assert play_all(position, decode(search.win())).is_won
    return status


@either_fill
def test_late_positions_agree_with_a_plain_search(fill):
    verdicts = Counter()
    for seed in range(200):
        dice = random.Random(seed)
        rules = replace(DOZEN, columns=dice.randint(4, 7) + 3 * (fill is Fill.NOTHING), fill=fill)
        position = late_position(rules, dice, dice.randint(8, 16))
        status = status_of(position, 10_000)
        truth = status == WON or can_win(position, 300)
        if truth is not None:
            assert status == (WON if truth else EXHAUSTED), seed
            verdicts[truth] += 1
    assert set(verdicts) == {True, False}
    assert min(verdicts.values()) >= 20


@compiled_only
@either_fill
def test_what_it_calls_lost_a_search_of_positions_cannot_win(fill):
    """Whole games, where the choice of pairings decides, and lost branches are cut."""
    rules = replace(GOOD_MEASURE, fill=fill, kings_sunk=fill is Fill.NOTHING)
    confirmed = 0
    for number in range(1, 301):
        position = careless(rules, number) if number % 2 else deal(rules, number)
        if status_of(position, 2000) == EXHAUSTED:
            other = Budget().advance(BestFirstSearch(position, weights_for(rules), 2**24), 5000)
            assert other != WON, number
            confirmed += other == EXHAUSTED
    assert confirmed >= 60


def test_it_calls_no_position_on_the_way_to_a_win_lost():
    checked = 0
    for number in range(1, 21 if is_compiled() else 3):
        position = deal(GOOD_MEASURE, number)
        for move in solve(position, max_positions=300).moves[: 30 if is_compiled() else 4]:
            position = position.play(move)
            assert status_of(position, 1000 if is_compiled() else 30) != EXHAUSTED, (number, move)
            checked += 1
    assert checked


@compiled_only
def test_it_decides_positions_that_took_a_search_of_positions_over_a_second():
    results = [solve(parse_board(board, DOZEN), max_positions=100_000) for board in HARD_DOZENS]
    assert Verdict.UNKNOWN not in {result.verdict for result in results}

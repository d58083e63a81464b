"""The search that ignores suits which cannot matter never calls a winnable position lost."""

import random
from dataclasses import replace

import pytest

from baker.engine import GAMES, Build, deal, parse_board
from baker.solver import Verdict, is_compiled, solve
from baker.solver.kernel import ReachabilitySearch
from baker.solver.kernel.codes import EXHAUSTED
from baker.solver.limits import Budget
from tests.solver.helpers import can_win, careless, compiled_only, invented_rules, late_position

# Lost, but so many runs can be laid so many ways that two million positions do not cover them.
MANY_RUNS = """Foundations: H-A C-A D-A S-2
: 9H KC TD 8C 7H 6S
: 5D 6C 9S 5H TS QH JC
: KH QS 7D 6H 4C 5C
: 2H 4S JH 2C KD 4D
: 5S 2D QC 3S 3H 8S 7S
: 8D 4H 6D TC 9C QD JS TH
: 3D JD 9D 3C 8H
: 7C KS
"""


def is_called_lost(position, positions):
    return Budget().advance(ReachabilitySearch(position, 2**26, True), positions) == EXHAUSTED


def test_what_it_calls_lost_a_plain_search_cannot_win():
    checked = 0
    for seed in range(1000 if is_compiled() else 300):
        dice = random.Random(seed)
        rules = replace(invented_rules(dice), cells=0, build=Build.ANY_SUIT)
        position = late_position(rules, dice, dice.randint(10, 28))
        if is_called_lost(position, 1000):
            assert not can_win(position, 200), seed
            checked += 1
    assert checked > 50


@compiled_only
@pytest.mark.parametrize("game", [rules.id for rules in GAMES.values() if not rules.cells])
def test_it_calls_no_position_on_the_way_to_a_win_lost(game):
    checked = 0
    for number in range(1, 13):
        position = careless(GAMES[game], number) if number % 2 else deal(GAMES[game], number)
        for index, move in enumerate(solve(position, max_positions=1000).moves[:40]):
            assert index % 4 or not is_called_lost(position, 1000), (number, index)
            position = position.play(move)
            checked += 1
    assert checked


@compiled_only
def test_a_loss_with_many_runs_is_proved_in_few_positions():
    position = parse_board(MANY_RUNS, GAMES["beleaguered-castle"])
    assert solve(position, max_positions=10_000).verdict is Verdict.UNWINNABLE

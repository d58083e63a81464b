"""The relaxed game never calls a winnable position lost. Small searches seldom get to ask it."""

import random
from dataclasses import replace

import pytest

from baker.engine import GAMES, deal
from baker.solver import is_compiled, solve
from baker.solver.kernel import Relaxation, SearchState
from baker.solver.kernel.codes import EXHAUSTED, SEARCHING
from tests.solver.helpers import can_win, invented_rules, late_position

EVERY_RANK = 0xFFF


def is_called_lost(position, counted):
    relaxation = Relaxation(SearchState(position), 2**22)
    relaxation.begin(counted)
    for _ in range(1000 if is_compiled() else 30):
        if (status := relaxation.step()) != SEARCHING:
            return status == EXHAUSTED
    return False


def is_plainly_lost(position):
    return Relaxation(SearchState(position), 2**22).delay() < 0


def test_what_it_calls_lost_a_plain_search_cannot_win():
    only_by_counting = 0
    for seed in range(2000):
        dice = random.Random(seed)
        position = late_position(replace(invented_rules(dice), cells=0), dice, dice.randint(8, 18))
        counted = [EVERY_RANK, dice.getrandbits(12), 0]
        if is_plainly_lost(position) or any(is_called_lost(position, ranks) for ranks in counted):
            assert not can_win(position, 300), seed
            only_by_counting += not is_plainly_lost(position)
    assert only_by_counting >= 10


@pytest.mark.parametrize("game", [rules.id for rules in GAMES.values() if not rules.cells])
def test_it_calls_no_position_on_the_way_to_a_win_lost(game):
    dice = random.Random(1)
    checked = 0
    for number in range(1, 21):
        if checked and not is_compiled():
            break
        position = deal(GAMES[game], number)
        for move in solve(position, max_positions=500).moves[:40]:
            assert not is_plainly_lost(position)
            for counted in (EVERY_RANK, dice.getrandbits(12), 1 << dice.randrange(12)):
                assert not is_called_lost(position, counted), (number, move, counted)
            position = position.play(move)
            checked += 1
    assert checked

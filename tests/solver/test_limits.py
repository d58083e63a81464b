"""The solver stops when it is told to."""

import itertools
import math
import subprocess
import sys

import pytest

from baker.engine import GAMES, deal
from baker.solver import Result, Verdict, is_compiled, limits, solve, wins
from tests.solver.helpers import compiled_only, play_all

HARD = deal(GAMES["beleaguered-castle"], 2072)
EASY = deal(GAMES["freecell"], 3)


@pytest.mark.parametrize("budget", [0, 1, 7, 300])
def test_it_spends_the_positions_it_is_given_and_no_more(budget):
    assert solve(HARD, max_positions=budget) == Result(Verdict.UNKNOWN, (), budget)


def test_limits_need_not_be_whole_numbers():
    assert solve(HARD, max_positions=100.5, memory_limit=1e8) == Result(Verdict.UNKNOWN, (), 100)
    assert solve(EASY, max_positions=math.inf, memory_limit=math.inf) == solve(EASY)
    with pytest.raises(ValueError, match="NaN"):
        solve(EASY, max_positions=math.nan)


@pytest.mark.parametrize("seconds", [0, 0.01])
def test_a_time_limit_ends_the_search(seconds):
    assert solve(HARD, time_limit=seconds).verdict is Verdict.UNKNOWN


def test_it_asks_often_whether_it_is_cancelled_and_stops_at_once():
    calls = itertools.count(1)
    result = solve(HARD, cancelled=lambda: next(calls) == 5)
    assert result.verdict is Verdict.UNKNOWN
    assert 0 < result.positions <= (2000 if is_compiled() else 16)
    assert next(calls) == 6


def test_a_memory_limit_gives_unknown_and_never_a_loss():
    result = solve(HARD, memory_limit=200_000)
    assert result.verdict is Verdict.UNKNOWN
    assert result.positions > 0


@compiled_only
@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak memory from /proc")
@pytest.mark.parametrize(("game", "number"), [("beleaguered-castle", 2072), ("bakers-dozen", 9515)])
def test_the_process_stays_within_the_memory_limit(game, number):
    script = f"""
import re
from baker.engine import GAMES, deal
from baker.solver import solve
def peak():
    return int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
hard = deal(GAMES["{game}"], {number})
solve(hard, max_positions=1)
before = peak()
print(solve(hard, memory_limit=16 * 2**20).verdict, peak() - before)
"""
    verdict, kibibytes = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert verdict == "unknown"
    assert 8 * 1024 < int(kibibytes) <= 16 * 1024


def test_a_limit_during_shortening_gives_the_best_win_so_far():
    first = solve(EASY)
    calls = itertools.count()
    for limit in (
        {"max_positions": first.positions},
        {"max_positions": first.positions + 100},
        {"cancelled": lambda: next(calls) > (4 if is_compiled() else 150)},
    ):
        result = solve(EASY, short=True, **limit)
        assert result.positions < 5000
        assert play_all(EASY, result.moves).is_won


@compiled_only
@pytest.mark.parametrize("game", ["good-measure", "beleaguered-castle", "bakers-game"])
def test_how_often_it_looks_at_the_clock_does_not_change_the_answer(game, monkeypatch):
    def answers():
        positions = [deal(GAMES[game], number) for number in range(100, 110)]
        return [solve(position, max_positions=8000, short=True) for position in positions]

    expected = answers()
    monkeypatch.setattr(limits, "BATCH", 3)
    monkeypatch.setattr(wins, "BATCH", 3)
    assert answers() == expected

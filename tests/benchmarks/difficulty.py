"""Sets the difficulty thresholds, and checks the ratings against measures they do not use.

python -m tests.benchmarks difficulty [--deals N] [--game ID] [--calibrate]
"""

import argparse
import itertools
import random
import statistics
import time
from typing import NamedTuple

from baker.advice.rating.difficulty import ease, level_of
from baker.advice.rating.player import attempts
from baker.engine import GAMES, deal
from baker.engine.moves import count_table_moves
from baker.engine.rule_types import Level
from baker.engine.steps import take_step
from baker.solver import Verdict, solve

FIRST_CALIBRATED, FIRST_CHECKED = 100_001, 200_001
POSITIONS_FOR_A_DEAL = 2_000_000
WALKS, WALK_LENGTH, POSITIONS_AFTER_A_WALK = 12, 10, 20_000


class Measures(NamedTuple):
    level: Level
    ease: int
    ease_with_other_dice: int
    seconds: float
    player_wins: float
    short_win: int
    survival: float


def winnable_deals(rules, first, count):
    starts = (opened(deal(rules, number)) for number in itertools.count(first))
    return itertools.islice((s for s in starts if is_won_within(s, POSITIONS_FOR_A_DEAL)), count)


def opened(start):
    return take_step(start, None, auto=True).position


def is_won_within(position, positions):
    return solve(position, max_positions=positions).verdict is Verdict.WINNABLE


def moves_to_win(start):
    """The table moves in a short win."""
    return count_table_moves(solve(start, short=True).moves)


def survival(start):
    """The share of random openings after which the solver still finds a win."""
    chance, survived = random.Random(1), 0
    for _ in range(WALKS):
        position = start
        for _ in range(WALK_LENGTH):
            if moves := position.legal_moves():
                position = take_step(position, chance.choice(moves), auto=True).position
        survived += is_won_within(position, POSITIONS_AFTER_A_WALK)
    return survived / WALKS


def measure(start):
    began = time.process_time()
    score = ease(start)
    seconds = time.process_time() - began
    wins = [outcome.is_won for outcome in attempts(start)]
    return Measures(
        level_of(start.rules, score),
        score,
        ease(start, seed=2),
        seconds,
        statistics.mean(wins),
        moves_to_win(start),
        survival(start),
    )


def spearman(first, second):
    def ranks(values):
        order = sorted(values)
        return [order.index(value) + order.count(value) / 2 for value in values]

    try:
        return f"{statistics.correlation(ranks(first), ranks(second)):+.2f}"
    except statistics.StatisticsError:  # One of them never varies.
        return "none"


def report(rules, rows):
    columns = Measures(*zip(*rows, strict=True))
    print(
        f"{rules.name}: {statistics.median(columns.seconds):.2f} s a rating"
        f" (most {max(columns.seconds):.2f}); rank correlation of ease with"
        f" other dice {spearman(columns.ease, columns.ease_with_other_dice)},"
        f" short win {spearman(columns.ease, columns.short_win)},"
        f" survival {spearman(columns.ease, columns.survival)}"
    )
    for level in Level:
        if group := [row for row in rows if row.level is level]:
            print(
                f"  {level:6} {len(group):4} deals"
                f"  player wins {statistics.mean(row.player_wins for row in group):4.0%}"
                f"  short win {statistics.mean(row.short_win for row in group):3.0f} moves"
                f"  survival {statistics.mean(row.survival for row in group):4.0%}",
                flush=True,
            )


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="difficulty", description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=20, help="winnable deals of each game")
    parser.add_argument("--calibrate", action="store_true", help="print each game's quartiles")
    parser.add_argument("--game", choices=GAMES, help="only this game")
    options = parser.parse_args(argv)
    for rules in [GAMES[options.game]] if options.game else GAMES.values():
        if options.calibrate:
            scores = map(ease, winnable_deals(rules, FIRST_CALIBRATED, options.deals))
            quartiles = tuple(round(cut) for cut in reversed(statistics.quantiles(scores)))
            print(f'    "{rules.id}": {quartiles},', flush=True)
        else:
            report(rules, list(map(measure, winnable_deals(rules, FIRST_CHECKED, options.deals))))

"""Tune the solver's weights, and write them to baker/solver/heuristics/tuned.py.

Each trial solves one position twice, with every weight a stride up or down at random and then
the opposite, and moves the weights a little toward the better run. It starts from the plain
guesses below, its dice are seeded and it counts work instead of time, so every run gives the same
weights. The deals are numbered above ten million, far from any that are measured.
"""

import argparse
import itertools
import math
import random
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from baker.engine import GAMES, Build, deal
from baker.solver import is_compiled
from baker.solver.heuristics import tuned
from baker.solver.heuristics.weights import (
    NEVER_NEGATIVE,
    OUTLINE_WEIGHTS,
    OutlineWeights,
    Purpose,
    Weights,
    shape_of,
    weights_for,
)
from baker.solver.kernel import BeamSearch, BestFirstSearch, OutlineSearch
from baker.solver.kernel.codes import EXHAUSTED, WON
from baker.solver.limits import Budget
from baker.solver.wins import count_table_moves
from tests.solver.helpers import careless

PURPOSES = "VERDICT", "FEWEST", "OUTLINE"
VERDICT, FEWEST, OUTLINE = PURPOSES
# One game of each shape, and its trials for each purpose. Each of these takes a minute or two.
TRIALS = {
    "bakers-dozen": {VERDICT: 16_000, FEWEST: 2000},
    "bakers-game": {VERDICT: 30_000, FEWEST: 2000},
    "spanish-patience": {VERDICT: 8000, FEWEST: 1000},
    "beleaguered-castle": {VERDICT: 10_000, FEWEST: 1500},
    "eight-off": {VERDICT: 60_000, FEWEST: 1500},
    "freecell": {VERDICT: 200_000, FEWEST: 4000},
    # One set of weights serves every game that has outlines. This is the hardest of them.
    "good-measure": {OUTLINE: 20_000},
}
SHAPE_GAMES = [game for game in TRIALS if VERDICT in TRIALS[game]]
RATES = {VERDICT: 0.03, FEWEST: 0.04, OUTLINE: 0.04}
STEP_GUESSES = {
    "step_parks": 20,
    "step_home": -30,
    "step_to_space": 30,
    "step_rank": -1,
    "step_misfit": -20,
    "step_from_cell": -20,
    "step_from_floor": -15,
    "step_digs": -8,
    "step_buries": 6,
    "step_unparks": -20,
}
ZEROS = Weights(*[0] * len(Weights._fields))
GUESSES = {
    VERDICT: ZEROS._replace(
        in_play=40, misfit=25, blocker=15, suit_blocker=15, next_cover=15, in_cell=90
    )._replace(column_used=50, lookalikes_doubled=50, deferral_margin=40, **STEP_GUESSES),
    FEWEST: ZEROS._replace(
        in_play=10, blocker=20, next_cover=8, in_cell=70, cells_squared=8, column_used=80, delay=4
    )._replace(blocking_run=20, blocker_gap=4, lookalikes_doubled=40),
    OUTLINE: OutlineWeights(*[0] * len(OutlineWeights._fields))._replace(
        in_play=40, unmoved=40, floating=-20, delay=10, unfree=20, lookalikes_doubled=150
    ),
}
FOR_CELLS = "in_cell", "high_in_cell", "cells_squared", "host_cover"
STEPS_FOR_CELLS = "step_parks", "step_from_cell", "step_unparks"
CAP = 2000  # Positions for one run.
HARD = 4000  # Work.
FEWEST_WIDTH = 12


def held_at_zero(rules, purpose):
    """Weights that would cost more time to compute than they save, or mean nothing here."""
    held = {"delay"} if rules.cells else {*FOR_CELLS, *STEPS_FOR_CELLS}
    if rules.cells and (purpose == VERDICT or rules.build is Build.SAME_SUIT):
        held |= {"immobile", "hidden_rank"}
    if rules.build is Build.SAME_SUIT:
        held.add("host_cover")
    if purpose != VERDICT:
        held.add("per_step_tried")
    if purpose == FEWEST:
        held |= {"move", "deferral_margin", *STEP_GUESSES}
    return held


def work_of(search):
    """In steps, and whether it wins. No work is counted for a lost position."""
    status = Budget().advance(search, CAP)
    work = search.steps + 3 * search.positions
    return (work, True) if status == WON else (None if status == EXHAUSTED else 3 * work, False)


def quick_cost(position, weights):
    work, _ = work_of(BestFirstSearch(position, weights, 2**28))
    return work and math.log(500 + work)


def outline_cost(position, weights):
    work, _ = work_of(OutlineSearch(position, weights, 2**20))
    return work and math.log(1000 + work)


def fewest_cost(position, weights):
    beam = BeamSearch(position, weights, FEWEST_WIDTH, [], 2**27)
    is_won = Budget().advance(beam, 1500 * FEWEST_WIDTH) == WON
    return count_table_moves(beam.win()) if is_won else 100


COSTS = {VERDICT: quick_cost, FEWEST: fewest_cost, OUTLINE: outline_cost}


def practice_positions(rules, count):
    """Deals that are not soon proved lost. One in eight comes after careless play."""
    positions = []
    for number in itertools.count(10**7):
        position = careless(rules, number) if number % 8 == 0 else deal(rules, number)
        if not position.is_won and quick_cost(position, GUESSES[VERDICT]) is not None:
            positions.append(position)
        if len(positions) == count:
            return positions
    raise AssertionError


def rounded(kind, values, dice):
    wholes = zip(kind._fields, (math.floor(value + dice()) for value in values), strict=True)
    return kind(*(max(whole, 0) if name in NEVER_NEGATIVE else whole for name, whole in wholes))


def tune(purpose, game):
    rules, trials, kind = GAMES[game], TRIALS[game][purpose], type(GUESSES[purpose])
    dice = random.Random(1).random  # The one method that Python keeps the same in every version.
    held = held_at_zero(rules, purpose)
    values = [0 if name in held else guess for name, guess in GUESSES[purpose]._asdict().items()]
    strides = [0 if name in held else stride for name, stride in kind()._asdict().items()]
    floors = [0 if name in NEVER_NEGATIVE else -math.inf for name in kind._fields]
    positions, hard = practice_positions(rules, min(trials // 4, 20_000)), []
    # Where colours alternate, hard positions are too rare to learn from.
    is_replayed = purpose in (VERDICT, OUTLINE) and rules.build is not Build.ALTERNATE_COLOURS
    for trial in range(trials):
        is_again = hard and dice() < 0.5
        position = (
            hard.pop(int(dice() * len(hard))) if is_again else positions[trial % len(positions)]
        )
        steps = [stride if dice() < 0.5 else -stride for stride in strides]
        forward = map(sum, zip(values, steps, strict=True))
        up = COSTS[purpose](position, rounded(kind, forward, dice))
        opposite = [value - step for value, step in zip(values, steps, strict=True)]
        down = up and COSTS[purpose](position, rounded(kind, opposite, dice))
        if not down:
            continue
        # The time goes on the few hard positions, so those come round again.
        if is_replayed and up != down and max(up, down) > math.log(HARD):
            hard += [position] * int(4 * dice())
        gain = RATES[purpose] * (1 - trial / trials) * max(-5, min(down - up, 5))
        values = [
            max(value + gain * step, floor)
            for value, step, floor in zip(values, steps, floors, strict=True)
        ]
    return rounded(kind, values, lambda: 0.5)


def as_tuned(purpose, game):
    return OUTLINE_WEIGHTS if purpose == OUTLINE else weights_for(GAMES[game], Purpose[purpose])


def write(columns):
    """`columns` has the weights for each purpose and game."""
    lines = [
        '"""Weights for each shape of game. tests/benchmarks/solver_tuning.py writes this file."""',
        "",
        "# Build, fill, columns and cells. Each weight below has a value for each of these shapes.",
        "SHAPES = [",
        *(f"    {shape_of(GAMES[game])},".replace("'", '"') for game in SHAPE_GAMES),
        "]",
    ]
    for purpose in Purpose:
        weights = (columns[purpose.name, game] for game in SHAPE_GAMES)
        rows = zip(Weights._fields, *weights, strict=True)
        table = [f'    "{name}": {tuple(row)},' for name, *row in rows]
        lines += ["", f"# For {purpose.value}.", f"{purpose.name} = {{", *table, "}"]
    outline = columns[OUTLINE, "good-measure"]._asdict()
    table = [f'    "{name}": {weight},' for name, weight in outline.items()]
    lines += ["", "# For a search of outlines, in any game.", f"{OUTLINE} = {{", *table, "}"]
    Path(tuned.__file__).write_text("\n".join(lines) + "\n", encoding="utf-8")


def main(argv: list[str]) -> None:
    names = [purpose.lower() for purpose in PURPOSES]
    parser = argparse.ArgumentParser(prog="solver_tuning", description=__doc__)
    parser.add_argument("--games", nargs="+", choices=TRIALS, default=list(TRIALS))
    parser.add_argument("--purposes", nargs="+", choices=names, default=names)
    parser.add_argument("--jobs", type=int, default=1, help="cores to use")
    parser.add_argument("--write", action="store_true", help="keep the result")
    options = parser.parse_args(argv)
    if not is_compiled():
        sys.exit("Compile the solver first: python packaging/build_kernel.py")
    every = [(each, game) for each in PURPOSES for game in TRIALS if each in TRIALS[game]]
    columns = {job: as_tuned(*job) for job in every}
    jobs = [job for job in every if job[0].lower() in options.purposes and job[1] in options.games]
    with ProcessPoolExecutor(options.jobs) as pool:
        for job, weights in zip(jobs, pool.map(tune, *zip(*jobs, strict=True)), strict=True):
            outcome = "as in tuned.py" if weights == columns[job] else weights
            print(f"{job[1]}, {job[0].lower()}: {outcome}", flush=True)
            columns[job] = weights
            if options.write:
                write(columns)


if __name__ == "__main__":
    main(sys.argv[1:])

"""Tune the solver's weights, and write them to baker/solver/tuned.py.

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
from pathlib import Path

from baker.engine import GAMES, Build, deal
from baker.engine.steps import take_step
from baker.solver import tuned
from baker.solver.kernel import Beam, Search, spell_out
from baker.solver.kernel.codes import AUTOMATIC, BY_HAND, EXHAUSTED, WON
from baker.solver.limits import Budget
from baker.solver.weights import NEVER_NEGATIVE, STRIDES, Purpose, Weights, shape_of, weights_for
from baker.solver.wins import tidy
from tests.solver.helpers import careless

# One game of each shape, and its trials for each purpose. A column takes a minute or two.
TRIALS = {
    "bakers-dozen": {Purpose.QUICK: 16_000, Purpose.SHORT: 1500, Purpose.PAR: 5000},
    "bakers-game": {Purpose.QUICK: 30_000, Purpose.SHORT: 3000, Purpose.PAR: 8000},
    "spanish-patience": {Purpose.QUICK: 8000, Purpose.SHORT: 1500, Purpose.PAR: 4000},
    "beleaguered-castle": {Purpose.QUICK: 10_000, Purpose.SHORT: 1500, Purpose.PAR: 5000},
    "eight-off": {Purpose.QUICK: 20_000, Purpose.SHORT: 3000, Purpose.PAR: 6000},
    "freecell": {Purpose.QUICK: 60_000, Purpose.SHORT: 1500, Purpose.PAR: 5000},
}
RATES = {Purpose.QUICK: 0.03, Purpose.SHORT: 0.04, Purpose.PAR: 0.025}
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
}
ZEROS = Weights(*[0] * len(Weights._fields))
GUESSES = {
    Purpose.QUICK: ZEROS._replace(
        in_play=40, misfit=25, blocker=15, suit_blocker=15, next_cover=15, in_cell=90
    )._replace(column_used=50, lookalikes_doubled=50, lead=40, **STEP_GUESSES),
    Purpose.SHORT: ZEROS._replace(
        in_play=50, suit_blocker=50, blocker_gap=8, next_cover=20, move=55, in_cell=55
    )._replace(column_used=35, lookalikes_doubled=25, lead=200, **STEP_GUESSES),
    Purpose.PAR: ZEROS._replace(
        in_play=20, blocker=20, suit_blocker=40, next_cover=8, in_cell=30, column_used=30
    )._replace(blocking_run=20, suit_blocking_run=50, lookalikes_doubled=10),
}
CAP = 2000  # Positions for one run.
HARD = 4000  # Work.
BEAM_WIDTH = 50


def held_at_zero(rules, purpose):
    """Weights that would cost more time to compute than they save, or mean nothing here."""
    held = {"delay"} if rules.cells else {"in_cell", "high_in_cell", "step_parks", "step_from_cell"}
    if rules.cells and (purpose is Purpose.QUICK or rules.build is Build.SAME_SUIT):
        held |= {"immobile", "hidden_rank"}
    if purpose is Purpose.PAR:
        held |= {"move", "lead", *STEP_GUESSES}
    return held


def searched(position, weights, bound):
    """A search's win, if any, and its work, in steps. No work is counted for a lost position."""
    search = Search(position, weights, 2**28, bound)
    status = Budget().advance(search, CAP)
    work = search.steps + 6 * search.positions
    if status == WON:
        return search.win(), work
    return None, None if status == EXHAUSTED else 3 * work


def quick_cost(position, weights):
    work = searched(position, weights, 0)[1]
    return work and math.log(500 + work)


def short_cost(position, weights):
    """A card less to move is worth two thirds more work."""
    win, work = searched(position, weights, 1000)
    cards = 150 if win is None else tidy(position, spell_out(position, win), BY_HAND).cards_moved()
    return work and math.log(500 + work) + cards / 2


def par_cost(position, weights):
    beam = Beam(position, weights, BEAM_WIDTH, True, [])
    is_won = Budget().advance(beam, 100 * BEAM_WIDTH) == WON
    return len(tidy(position, beam.win(), AUTOMATIC).moves()) if is_won else 100


COSTS = {Purpose.QUICK: quick_cost, Purpose.SHORT: short_cost, Purpose.PAR: par_cost}


def practice_positions(rules, purpose, count):
    """Deals that are not soon proved lost. One in eight comes after careless play."""
    positions = []
    for number in itertools.count(10**7):
        position = careless(rules, number) if number % 8 == 0 else deal(rules, number)
        if purpose is Purpose.PAR:
            position = take_step(position, None, auto=True).position
        if not position.is_won and searched(position, GUESSES[Purpose.QUICK], 0)[1] is not None:
            positions.append(position)
        if len(positions) == count:
            return positions
    raise AssertionError


def rounded(values, dice):
    wholes = zip(Weights._fields, (math.floor(value + dice()) for value in values), strict=True)
    return Weights(*(max(whole, 0) if name in NEVER_NEGATIVE else whole for name, whole in wholes))


def tune(rules, purpose, trials):
    dice = random.Random(1).random  # The one method that Python keeps the same in every version.
    held = held_at_zero(rules, purpose)
    values = [0 if name in held else guess for name, guess in GUESSES[purpose]._asdict().items()]
    strides = [0 if name in held else stride for name, stride in STRIDES._asdict().items()]
    floors = [0 if name in NEVER_NEGATIVE else -math.inf for name in Weights._fields]
    positions, hard = practice_positions(rules, purpose, min(trials // 4, 5000)), []
    # Where colours alternate, hard positions are too rare to learn from.
    is_replayed = purpose is Purpose.QUICK and rules.build is not Build.ALTERNATE_COLOURS
    for trial in range(trials):
        is_again = hard and dice() < 0.5
        position = (
            hard.pop(int(dice() * len(hard))) if is_again else positions[trial % len(positions)]
        )
        steps = [stride if dice() < 0.5 else -stride for stride in strides]
        up = COSTS[purpose](position, rounded(map(sum, zip(values, steps, strict=True)), dice))
        opposite = [value - step for value, step in zip(values, steps, strict=True)]
        down = up and COSTS[purpose](position, rounded(opposite, dice))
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
    return rounded(values, lambda: 0.5)


def write(columns):
    """`columns` has the weights for each purpose and game."""
    lines = [
        '"""Weights for each shape of game. tests/benchmarks/solver_tuning.py writes this file."""',
        "",
        "# Build, fill, columns and cells. The tables have a column for each of these shapes.",
        "SHAPES = [",
        *(f"    {shape_of(GAMES[game])},".replace("'", '"') for game in TRIALS),
        "]",
    ]
    for purpose in Purpose:
        rows = zip(Weights._fields, *(columns[purpose, game] for game in TRIALS), strict=True)
        table = [f'    "{name}": {tuple(row)},' for name, *row in rows]
        lines += ["", f"# For {purpose.value}.", f"{purpose.name} = {{", *table, "}"]
    Path(tuned.__file__).write_text("\n".join(lines) + "\n", encoding="utf-8")


def main(argv: list[str]) -> None:
    purposes = [purpose.name.lower() for purpose in Purpose]
    parser = argparse.ArgumentParser(prog="solver_tuning", description=__doc__)
    parser.add_argument("--games", nargs="+", choices=TRIALS, default=list(TRIALS))
    parser.add_argument("--purposes", nargs="+", choices=purposes, default=purposes)
    parser.add_argument("--write", action="store_true", help="keep the result")
    options = parser.parse_args(argv)
    columns = {(each, game): weights_for(GAMES[game], each) for each in Purpose for game in TRIALS}
    for purpose in (Purpose[name.upper()] for name in options.purposes):
        for game in options.games:
            weights = tune(GAMES[game], purpose, TRIALS[game][purpose])
            outcome = "as in tuned.py" if weights == columns[purpose, game] else weights
            print(f"{game}, {purpose.name.lower()}: {outcome}", flush=True)
            columns[purpose, game] = weights
            if options.write:
                write(columns)


if __name__ == "__main__":
    main(sys.argv[1:])

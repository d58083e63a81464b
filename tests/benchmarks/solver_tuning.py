"""Tune the solver's weights, and write them to baker/solver/tuned.py.

Each trial solves one position twice, with every weight a stride up or down at random and then
the opposite, and moves the weights a little toward the better run. The deals are numbered above
ten million, far from any that are measured.
"""

import argparse
import math
import random
import time
from pathlib import Path

from baker.engine import GAMES, MAX_DEAL, deal
from baker.solver import tuned
from baker.solver.kernel.codes import EXHAUSTED, WON
from baker.solver.kernel.search import Search
from baker.solver.strategy import Budget, tidy
from baker.solver.weights import NEVER_NEGATIVE, STRIDES, Weights, shape_of, weights_for
from tests.solver.helpers import careless

CAP = 3000
RATE = 0.03


def cost(position, weights, short):
    """Lower is better; None if the position is lost, and so has nothing to teach."""
    budget = Budget(None, None, None)
    search = Search(position, weights, 2**28, 1000 if short else 0)
    status = budget.advance(search, CAP)
    if status == EXHAUSTED:
        return None
    effort = math.log(100 + (budget.spent if status == WON else 3 * CAP))
    if not short:
        return effort
    # One card moved less is worth two thirds as many positions again.
    length = tidy(position, search.win(), budget).cards_moved if status == WON else None
    return effort, length


def advantage(position, first, second, short):
    """How much better the first weights do than the second."""
    one = cost(position, first, short)
    other = one and cost(position, second, short)
    if not other:
        return 0
    if not short:
        return other - one
    shorter = other[1] - one[1] if one[1] and other[1] else 0
    return (other[0] - one[0] + max(-10, min(shorter, 10)) / 2) / 2


def rounded(values, dice):
    return Weights(
        *(
            max(whole, 0) if name in NEVER_NEGATIVE else whole
            for name, value in zip(Weights._fields, values, strict=True)
            for whole in [math.floor(value + dice())]
        )
    )


def tune(rules, short, seconds):
    dice = random.Random()
    values = list(weights_for(rules, short=short))
    start = time.process_time()
    while (progress := (time.process_time() - start) / seconds) < 1:
        number = dice.randrange(10**7, MAX_DEAL)
        position = careless(rules, number) if number % 4 == 0 else deal(rules, number)
        steps = [dice.choice((-stride, stride)) for stride in STRIDES]
        up, down = (
            rounded([v + sign * s for v, s in zip(values, steps, strict=True)], dice.random)
            for sign in (1, -1)
        )
        gain = RATE * (1 - progress) * advantage(position, up, down, short)
        values = [value + gain * step for value, step in zip(values, steps, strict=True)]
    return rounded(values, lambda: 0.5)


def write():
    lines = [
        '"""Weights for each shape of game. The benchmark `solver_tuning` writes this file."""',
        "",
        "# Build, fill, columns and cells. The tables have a column for each of these shapes.",
        "SHAPES = [",
        *(f"    {shape}," for shape in tuned.SHAPES),
        "]",
    ]
    for name, purpose in (("QUICK", "any win, soon"), ("SHORT", "a short win")):
        rows = [f"    {key!r}: {row}," for key, row in getattr(tuned, name).items()]
        lines += ["", f"# For {purpose}.", f"{name} = {{", *rows, "}"]
    Path(tuned.__file__).write_text("\n".join(lines).replace("'", '"') + "\n", encoding="utf-8")


def main(argv: list[str]) -> None:
    tunable = [rules.id for rules in GAMES.values() if shape_of(rules) in tuned.SHAPES]
    parser = argparse.ArgumentParser(prog="solver_tuning", description=__doc__)
    parser.add_argument("--games", nargs="+", choices=tunable, default=tunable)
    parser.add_argument("--seconds", type=float, default=60, help="of CPU time for each game")
    parser.add_argument("--short", action="store_true", help="tune for short wins")
    parser.add_argument("--write", action="store_true", help="keep the result")
    options = parser.parse_args(argv)
    table = tuned.SHORT if options.short else tuned.QUICK
    for rules in map(GAMES.get, options.games):
        weights = tune(rules, options.short, options.seconds)
        print(rules.name, weights, flush=True)
        column = tuned.SHAPES.index(shape_of(rules))
        for name, weight in weights._asdict().items():
            row = table.pop(name)
            table[name] = (*row[:column], weight, *row[column + 1 :])
        if options.write:
            write()

"""Tune the solver's weights, and write them to baker/solver/tuned.py.

Each trial solves one position twice, with every weight a stride up or down at random and then
the opposite, and moves the weights a little toward the better run. The deals are numbered above
ten million, far from any that are measured.
"""

import argparse
import math
import random
import sys
import time
from pathlib import Path
from typing import NamedTuple

from baker.engine import GAMES, MAX_DEAL, deal
from baker.solver import tuned
from baker.solver.kernel.codes import BY_HAND, EXHAUSTED, WON
from baker.solver.kernel.search import Search
from baker.solver.kernel.tidier import spell_out
from baker.solver.limits import Budget
from baker.solver.weights import NEVER_NEGATIVE, STRIDES, Weights, shape_of, weights_for
from baker.solver.wins import tidy
from tests.solver.helpers import careless

CAP = 3000
HARD = 1000


class Attempt(NamedTuple):
    positions: int
    length: int | None


def attempt(position, weights, short):
    """The positions spent, and for a short win its length. None if the position is lost."""
    budget = Budget(None, None, None)
    search = Search(position, weights, 2**28, 1000 if short else 0)
    status = budget.advance(search, CAP)
    if status != WON:
        return None if status == EXHAUSTED else Attempt(3 * CAP, None)
    length = (
        tidy(position, spell_out(position, search.win()), BY_HAND).cards_moved() if short else None
    )
    return Attempt(budget.spent, length)


def advantage(first, second):
    """How much better the first did. A card less to move is worth two thirds more positions."""
    quicker = math.log((100 + second.positions) / (100 + first.positions))
    if first.length is None or second.length is None:
        return quicker
    return quicker + max(-10, min(second.length - first.length, 10)) / 2


def rounded(values, dice):
    return Weights(
        *(
            max(whole, 0) if name in NEVER_NEGATIVE else whole
            for name, value in zip(Weights._fields, values, strict=True)
            for whole in [math.floor(value + dice())]
        )
    )


def tune(rules, short, seconds, rate):
    dice = random.Random()
    values = list(weights_for(rules, short=short))
    hard = []
    start = time.process_time()
    while (progress := (time.process_time() - start) / seconds) < 1:
        number = dice.randrange(10**7, MAX_DEAL)
        if hard and not short and dice.random() < 0.5:
            position = hard.pop(number % len(hard))
        else:
            position = careless(rules, number) if number % 4 == 0 else deal(rules, number)
        steps = [dice.choice((-stride, stride)) for stride in STRIDES]
        up, down = (
            rounded([v + sign * s for v, s in zip(values, steps, strict=True)], dice.random)
            for sign in (1, -1)
        )
        first = attempt(position, up, short)
        second = first and attempt(position, down, short)
        if not second:
            continue
        # The time goes on the few hard positions, so those come round again.
        if first != second and max(first.positions, second.positions) > HARD:
            hard += [position] * dice.randint(0, 3)
        gain = rate * (1 - progress) * advantage(first, second)
        values = [value + gain * step for value, step in zip(values, steps, strict=True)]
    return rounded(values, lambda: 0.5)


def write():
    lines = [
        '"""Weights for each shape of game. tests/benchmarks/solver_tuning.py writes this file."""',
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
    parser.add_argument("--rate", type=float, default=0.02, help="lower it to refine good weights")
    parser.add_argument("--short", action="store_true", help="tune for short wins")
    parser.add_argument("--write", action="store_true", help="keep the result")
    options = parser.parse_args(argv)
    table = tuned.SHORT if options.short else tuned.QUICK
    for rules in map(GAMES.get, options.games):
        weights = tune(rules, options.short, options.seconds, options.rate)
        print(rules.name, weights, flush=True)
        column = tuned.SHAPES.index(shape_of(rules))
        for name, weight in weights._asdict().items():
            row = table.pop(name)
            table[name] = (*row[:column], weight, *row[column + 1 :])
        if options.write:
            write()


if __name__ == "__main__":
    main(sys.argv[1:])

"""How much the solver decides, how fast, and how short its wins are. All times are CPU time."""

import argparse
import statistics

from baker.cli.boards import parse_deal_range
from baker.engine import GAMES, deal
from baker.solver import Verdict, is_compiled, solve
from tests.benchmarks import solver_advice, solver_fewest, solver_peer
from tests.benchmarks.solver_tables import row, table, timed
from tests.solver.helpers import careless, known_verdict, table_moves

LIMIT = 1.0


def figures(runs):
    decided = [seconds for result, seconds in runs if result.verdict is not Verdict.UNKNOWN]
    times = [1000 * seconds for _, seconds in runs]
    return (
        len(decided),
        sum(seconds <= 0.1 for seconds in decided),
        sum(result.verdict is Verdict.UNWINNABLE for result, _ in runs),
        f"{statistics.median(times):.1f}",
        f"{statistics.mean(times):.1f}",
    )


HEADINGS = "Decided in 1 s", "In 100 ms", "Unwinnable", "Median ms", "Mean ms"


def fresh(games, numbers):
    table("Fresh deals", *HEADINGS, "Wrong")
    for rules in games:
        runs = [timed(solve, deal(rules, number), limit=LIMIT) for number in numbers]
        wrong = [
            number
            for number, (result, _) in zip(numbers, runs, strict=True)
            if result.verdict is not Verdict.UNKNOWN
            and known_verdict(rules, number) not in (None, result.verdict)
        ]
        row(rules.name, *figures(runs), wrong or 0)


def after_careless_play(games, numbers):
    table("After 5 to 20 random moves", *HEADINGS)
    for rules in games:
        row(
            rules.name,
            *figures([timed(solve, careless(rules, number), limit=LIMIT) for number in numbers]),
        )


def short_wins(games, numbers):
    table("Mean table moves", "First win", "Short", "Median ms", "Most ms")
    for rules in games:
        lengths, times = [], []
        for position in (deal(rules, number) for number in numbers):
            first, _ = timed(solve, position, limit=LIMIT)
            if first.moves:
                short, seconds = timed(solve, position, limit=10 * LIMIT, short=True)
                lengths.append((table_moves(first.moves), table_moves(short.moves)))
                times.append(1000 * seconds)
        means = (f"{statistics.mean(each):.1f}" for each in zip(*lengths, strict=True))
        row(rules.name, *means, f"{statistics.median(times):.0f}", f"{max(times):.0f}")


# Each part, and the deals that it takes unless told otherwise.
PARTS = {
    "fresh": (fresh, "1-1000"),
    "careless": (after_careless_play, "1-500"),
    "hard": (solver_advice.hard, "1"),
    "fewest": (solver_fewest.proved, "1-100"),
    "record": (solver_fewest.beside_the_record, "1"),
    "endings": (solver_fewest.endings, "1-200"),
    "lengths": (solver_fewest.lengths, "1-12"),
    "memory": (solver_fewest.memory, "1"),
    "grades": (solver_advice.grades, "1-150"),
    "trapped": (solver_advice.trapped, "1-150"),
    "short": (short_wins, "1-40"),
    "peer": (solver_peer.beside_the_peer, "1"),
}


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="solver", description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES))
    parser.add_argument("--deals", metavar="A-B", help="some parts have their own")
    options = parser.parse_args(argv)
    print("The solver is", "compiled." if is_compiled() else "interpreted.")
    for part in options.parts:
        measure, deals = PARTS[part]
        measure([GAMES[game] for game in options.games], parse_deal_range(options.deals or deals))

"""Make the tours in resources/tours/. Run it with .venv's Python.

A released tour only grows. So this keeps a file's lines, and adds those that it is short of.
"""

import argparse
import tempfile
import time
from pathlib import Path

from baker.engine import GAMES, Rules
from baker.tours import file_of
from puzzle_generator.gathering import MAIN_GAMES
from tour_generator.choosing import choose
from tour_generator.pool import pool_of
from tour_generator.report import report

_DEALS_IN_A_TOUR = 60
_POOL_FOR_A_MAIN_GAME, _POOL_FOR_ANOTHER = 360, 160


def fill(rules: Rules, cache: Path) -> None:
    path = file_of(rules)
    rows, kept = _rows(rules), _numbers(rules)
    if len(kept) < _DEALS_IN_A_TOUR:
        pool = pool_of(rules, _pool_size(rules), cache)
        added = choose([d for d in pool if d.number not in kept], _DEALS_IN_A_TOUR, len(kept))
        rows += [f"{deal.number}\t{deal.fewest}" for deal in added]
        path.parent.mkdir(exist_ok=True)
        path.write_text("".join(row + "\n" for row in rows), "ascii", newline="\n")
    print(f"{rules.id}: {len(rows) - len(kept)} added", flush=True)


def _rows(rules: Rules) -> list[str]:
    path = file_of(rules)
    return path.read_text("ascii").splitlines() if path.exists() else []


def _numbers(rules: Rules) -> list[int]:
    return [int(row.split("\t")[0]) for row in _rows(rules)]


def _pool_size(rules: Rules) -> int:
    return _POOL_FOR_A_MAIN_GAME if rules.id in MAIN_GAMES else _POOL_FOR_ANOTHER


def _print_report(rules: Rules, cache: Path) -> None:
    measured = {deal.number: deal for deal in pool_of(rules, _pool_size(rules), cache)}
    print(report([measured.get(number) for number in _numbers(rules)]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES), metavar="GAME")
    parser.add_argument("--cache", type=Path, help="a folder that keeps the measures between runs")
    parser.add_argument("--report", action="store_true", help="print each tour's measures")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        cache = arguments.cache or Path(scratch)
        for game in arguments.games:
            fill(GAMES[game], cache)
            if arguments.report:
                _print_report(GAMES[game], cache)
    print(f"{time.process_time():.0f} s of CPU time")


if __name__ == "__main__":
    main()

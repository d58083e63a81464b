"""Make the puzzles in resources/puzzles/. Run it with .venv's Python.

A puzzle that is there stays, since its id is public. So this only adds what a game is short of.
"""

import argparse
import time
from itertools import islice

from baker.engine import GAMES, Rules
from baker.puzzles.bank import DAILY_FILE, file_of, puzzles_of
from baker.puzzles.puzzle import Puzzle
from baker.puzzles.rows import format_row, parse_row
from puzzle_generator.choosing import MAIN_GAMES, choose, choose_days
from puzzle_generator.gathering import gather

_PUZZLES_FOR_A_MAIN_GAME, _PUZZLES_FOR_ANOTHER = 1000, 150
_GATHERED = 1.12  # for each that is kept
# Games with like deals must not share them, so each has numbers of its own.
_DEALS_FOR_A_GAME = 10_000_000


def fill(rules: Rules) -> None:
    path = file_of(rules)
    rows = path.read_text("ascii").splitlines() if path.exists() else []
    puzzles = [parse_row(rules, row) for row in rows]
    wanted = (_PUZZLES_FOR_A_MAIN_GAME if rules.id in MAIN_GAMES else _PUZZLES_FOR_ANOTHER) - len(
        puzzles
    )
    if wanted > 0:
        pool = islice(gather(rules, _next_deal(rules, puzzles)), round(_GATHERED * wanted))
        puzzles += choose(list(pool), wanted)
    puzzles.sort(key=lambda puzzle: (puzzle.rating, puzzle.id))
    path.write_text("".join(format_row(puzzle) + "\n" for puzzle in puzzles), "ascii", newline="\n")
    print(f"{rules.id}: {len(puzzles) - len(rows)} added", flush=True)


def _next_deal(rules: Rules, puzzles: list[Puzzle]) -> int:
    before_first = _DEALS_FOR_A_GAME * (1 + list(GAMES).index(rules.id))
    return 1 + max((puzzle.deal for puzzle in puzzles), default=before_first)


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    for rules in GAMES.values():
        fill(rules)
    if not DAILY_FILE.exists():
        days = choose_days([puzzle for rules in GAMES.values() for puzzle in puzzles_of(rules)])
        lines = "".join(f"{puzzle.rules.id}\t{puzzle.id}\n" for puzzle in days)
        DAILY_FILE.write_text(lines, "ascii", newline="\n")
    print(f"{time.process_time():.0f} s of CPU time")


if __name__ == "__main__":
    main()

"""Make the puzzles in resources/puzzles/. Run it with .venv's Python.

A puzzle that is there stays, since its id is public. Each is judged again, and retired if it is
dull. Then this adds what a game is short of.
"""

import argparse
import time

from baker.engine import GAMES, Rules
from baker.puzzles.bank import every_puzzle_of, file_of
from baker.puzzles.puzzle import Puzzle
from baker.puzzles.rows import format_row
from puzzle_generator.gathering import gather
from puzzle_generator.judging import judged

# Games with like deals must not share them, so each has numbers of its own.
_DEALS_FOR_A_GAME = 10_000_000
_MOST_DEALS = 8000  # in one run


def remake(rules: Rules) -> None:
    puzzles = list(map(judged, every_puzzle_of(rules))) if file_of(rules).exists() else []
    offered = [puzzle for puzzle in puzzles if not puzzle.is_retired]
    first = _next_deal(rules, puzzles)
    added = list(gather(rules, offered, range(first, first + _MOST_DEALS)))
    rows = map(format_row, sorted(puzzles + added, key=lambda puzzle: (puzzle.rating, puzzle.id)))
    file_of(rules).write_text("".join(row + "\n" for row in rows), "ascii", newline="\n")
    counts = f"{len(offered)} kept, {len(puzzles) - len(offered)} retired, {len(added)} added"
    print(f"{rules.id}: {counts}, after {time.process_time():.0f} s of CPU time", flush=True)


def _next_deal(rules: Rules, puzzles: list[Puzzle]) -> int:
    before_first = _DEALS_FOR_A_GAME * (1 + list(GAMES).index(rules.id))
    return 1 + max((puzzle.deal for puzzle in puzzles), default=before_first)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help="its id; all twelve by default")
    for game in parser.parse_args().games or GAMES:
        remake(GAMES[game])


if __name__ == "__main__":
    main()

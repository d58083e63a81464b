"""Selects among the puzzles gathered: those for the bank, and the daily ones."""

from collections import Counter, defaultdict
from itertools import cycle
from random import Random

from baker.puzzles.puzzle import Puzzle, PuzzleKind
from puzzle_generator.gathering import is_easy
from puzzle_generator.proofs import table_moves

MAIN_GAMES = ("bakers-dozen", "bakers-game", "freecell")

_BAND = 100  # rating points
_FINISH_SHARE = 0.4
_SCARCE_SHARE = 0.03
_WEEKS = 104
_DAILY_RATINGS = range(1250, 1801)


def choose(pool: list[Puzzle], wanted: int) -> list[Puzzle]:
    """Drops the longest puzzle of the most crowded band of ratings, until `wanted` are left."""
    bands = defaultdict(list)
    for puzzle in sorted(pool, key=_answer_length, reverse=True):
        bands[puzzle.rating // _BAND].append(puzzle)
    easy = Counter(theme for puzzle in pool if is_easy(puzzle) for theme in puzzle.themes)
    kinds = Counter(puzzle.kind for puzzle in pool)

    def can_be_spared(puzzle: Puzzle) -> bool:
        if is_easy(puzzle) and any(easy[each] <= _SCARCE_SHARE * wanted for each in puzzle.themes):
            return False
        if puzzle.kind is PuzzleKind.FINISH:
            return kinds[PuzzleKind.FINISH] > _FINISH_SHARE * wanted
        return puzzle.kind is PuzzleKind.DIG

    for _ in range(len(pool) - wanted):
        crowded = sorted(bands.values(), key=len, reverse=True)
        dropped = next(puzzle for band in crowded for puzzle in band if can_be_spared(puzzle))
        bands[dropped.rating // _BAND].remove(dropped)
        kinds[dropped.kind] -= 1
        if is_easy(dropped):
            easy.subtract(dropped.themes)
    return [puzzle for band in bands.values() for puzzle in band]


def _answer_length(puzzle: Puzzle) -> int:
    """Returns the table moves. Of two equally hard puzzles, the shorter is the better."""
    return len(table_moves(puzzle.answer))


def choose_days(bank: list[Puzzle]) -> list[Puzzle]:
    """Returns whole weeks from Sunday. The main games take turns, and the others get Sundays."""
    rng, waiting = Random("days"), defaultdict(list)
    for puzzle in rng.sample(bank, len(bank)):
        if puzzle.rating in _DAILY_RATINGS and len(table_moves(puzzle.answer)) >= 3:
            waiting[puzzle.rules.id].append(puzzle)
    main, others = cycle(MAIN_GAMES), cycle(sorted(waiting.keys() - set(MAIN_GAMES)))
    return [waiting[next(main if day % 7 else others)].pop() for day in range(7 * _WEEKS)]

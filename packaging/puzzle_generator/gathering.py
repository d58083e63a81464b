"""Goes through a game's deals for a mix of puzzles, at most one from each."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from random import Random

from baker.engine import Rules
from baker.puzzles.puzzle import Puzzle, PuzzleKind
from baker.puzzles.themes import themes_of
from puzzle_generator.finding import EASY_BELOW, PuzzleSpec, find_puzzle
from puzzle_generator.games import SampleGame, play_game
from puzzle_generator.proofs import UndecidedError

# Each spec with its share of the puzzles, in twentieths.
_MIX = {
    PuzzleSpec(PuzzleKind.FINISH, 2, 3): 3,
    PuzzleSpec(PuzzleKind.FINISH, 4, 5): 5,
    PuzzleSpec(PuzzleKind.FINISH, 6, 8): 3,
    PuzzleSpec(PuzzleKind.DIG, 2, 3): 3,
    PuzzleSpec(PuzzleKind.DIG, 4, 5): 4,
    PuzzleSpec(PuzzleKind.DIG, 6, 7): 2,
}
_ONLY_WAY = PuzzleSpec(PuzzleKind.SURVIVAL, 2, 6)
_ONLY_WAY_SHARE = 0.12
_EASY_SHARE = 0.025  # for each theme


def is_easy(puzzle: Puzzle) -> bool:
    return puzzle.rating < EASY_BELOW


def gather(rules: Rules, first_deal: int) -> Iterator[Puzzle]:
    found: list[Puzzle] = []
    made: Counter[PuzzleSpec] = Counter()
    for game, rng in _games(rules, first_deal):
        for spec in _specs_to_try(rules, found, made, rng):
            if puzzle := find_puzzle(game, spec, rng):
                found.append(puzzle)
                made[spec] += 1
                yield puzzle
                break


def _games(rules: Rules, first_deal: int) -> Iterator[tuple[SampleGame, Random]]:
    for number in count(first_deal):
        rng = Random(f"{rules.id} {number}")
        with suppress(UndecidedError):
            if game := play_game(rules, number, rng):
                yield game, rng


def _specs_to_try(
    rules: Rules, found: list[Puzzle], made: Counter[PuzzleSpec], rng: Random
) -> Iterator[PuzzleSpec]:
    """Yields the rare kinds first, for as long as there are too few of them."""
    if made[_ONLY_WAY] <= _ONLY_WAY_SHARE * len(found):
        yield _ONLY_WAY
    easy = Counter(theme for puzzle in found if is_easy(puzzle) for theme in puzzle.themes)
    if lacking := [theme for theme in themes_of(rules) if easy[theme] < _EASY_SHARE * len(found)]:
        theme = rng.choice(lacking)
        yield PuzzleSpec(PuzzleKind.FINISH, 2, 4, theme)
        yield PuzzleSpec(PuzzleKind.DIG, 2, 3, theme)
    yield from sorted(_MIX, key=lambda spec: made[spec] / _MIX[spec])[:3]

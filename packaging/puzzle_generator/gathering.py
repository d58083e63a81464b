"""Goes through a game's deals for the puzzles that its bank lacks, at most one from each."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from random import Random

from baker.engine import Rules
from baker.puzzles.puzzle import Puzzle, PuzzleKind
from baker.puzzles.themes import themes_of
from puzzle_generator.finding import PuzzleSpec, find_puzzle
from puzzle_generator.games import play_game
from puzzle_generator.proofs import UndecidedError

MAIN_GAMES = ("bakers-dozen", "bakers-game", "freecell")
EASY_BELOW = 1300

_ON_OFFER_IN_A_MAIN_GAME, _ON_OFFER_IN_ANOTHER = 1000, 150
_SURVIVAL_SHARE = 0.36  # of those on offer
_WIN_SHARE = 0.2  # of those of survival, where there are any to find
_EASY_OF_A_THEME = 10  # in a main game
_WIN_FROM_HERE = PuzzleSpec(PuzzleKind.SURVIVAL, 3, 8, is_win=True)
_SURVIVAL = PuzzleSpec(PuzzleKind.SURVIVAL, 2, 7)
_WITH_LIMIT = PuzzleSpec(PuzzleKind.FINISH, 4, 8, is_win=True), PuzzleSpec(PuzzleKind.DIG, 3, 7)


def gather(rules: Rules, offered: list[Puzzle], deals: Iterable[int]) -> Iterator[Puzzle]:
    """Yields new puzzles until, with those `offered`, nothing is lacking."""
    offered = list(offered)
    specs = _lacking(rules, offered)
    for number in deals:
        if not specs:
            return
        rng = Random(f"{rules.id} {number}")
        with suppress(UndecidedError):
            game = play_game(rules, number, rng)
            found = (find_puzzle(game, spec, rng) for spec in specs) if game else ()
            if (puzzle := next(filter(None, found), None)) is not None:
                offered.append(puzzle)
                specs = _lacking(rules, offered)
                yield puzzle


def _lacking(rules: Rules, offered: list[Puzzle]) -> list[PuzzleSpec]:
    """Returns what to look for in the next deal, the scarcest first."""
    is_main, specs = rules.id in MAIN_GAMES, []
    wanted = max(_ON_OFFER_IN_A_MAIN_GAME if is_main else _ON_OFFER_IN_ANOTHER, len(offered))
    survival = [each for each in offered if each.kind is PuzzleKind.SURVIVAL]
    if len(survival) < _SURVIVAL_SHARE * wanted:
        wins = sum(each.goal is None for each in survival)
        specs += [_WIN_FROM_HERE] * (wins <= _WIN_SHARE * len(survival)) + [_SURVIVAL]
    easy = Counter(theme for each in offered if each.rating < EASY_BELOW for theme in each.themes)
    for theme in themes_of(rules) if is_main else ():
        if easy[theme] < _EASY_OF_A_THEME:
            specs += [
                PuzzleSpec(PuzzleKind.FINISH, 2, 4, True, theme, EASY_BELOW),
                PuzzleSpec(PuzzleKind.DIG, 2, 3, False, theme, EASY_BELOW),
            ]
    with_limit = len(offered) - len(survival)
    if with_limit < (1 - _SURVIVAL_SHARE) * wanted - 1 or (len(offered) < wanted and not specs):
        specs.append(_WITH_LIMIT[with_limit % 2])
    return specs

"""Describes the bank, checks it against players that did not make it, and proves puzzles again.

python -m tests.benchmarks bank [counts] [players] [proofs]
"""

from collections import Counter, defaultdict
from random import Random

from baker.engine import GAMES
from baker.puzzles.bank import every_puzzle_of, puzzles_of
from baker.puzzles.puzzle import PuzzleKind
from baker.puzzles.themes import themes_of
from tests.benchmarks.measuring import percentile
from tests.puzzles.other_players import counting_blockers_solves, short_sighted_play_solves
from tests.puzzles.plain_search import is_sound, needs_theme

MAIN_GAMES = ("bakers-dozen", "bakers-game", "freecell")
HARD_FROM, HARDLY_A_STEP_BACK = 1700, 3
SURVIVAL_PUZZLES, TRIES = 60, 5
PROVED, PLAIN_POSITIONS = 60, 3000


def groups():
    others = [
        p for rules in GAMES.values() if rules.id not in MAIN_GAMES for p in puzzles_of(rules)
    ]
    return {GAMES[e].name: puzzles_of(GAMES[e]) for e in MAIN_GAMES} | {"The other nine": others}


def describe_bank():
    print("| Game | Finish | Dig | Survival | Of those, wins | Retired | Ratings | At the top |")
    for rules in GAMES.values():
        puzzles = puzzles_of(rules)
        kinds, ratings = Counter(each.kind for each in puzzles), [each.rating for each in puzzles]
        wins = sum(each.goal is None and each.limit is None for each in puzzles)
        retired = len(every_puzzle_of(rules)) - len(puzzles)
        spread = ", ".join(str(percentile(ratings, share / 4)) for share in range(5))
        counts = *(kinds[kind] for kind in PuzzleKind), wins, retired
        print("", rules.name, *counts, spread, ratings.count(ratings[-1]), "", sep=" | ")
    for rules in map(GAMES.get, MAIN_GAMES):
        print(f"\n{rules.name}: puzzles of each theme, and those rated under 1300")
        for theme in themes_of(rules):
            ratings = [each.rating for each in puzzles_of(rules) if theme in each.themes]
            print(f"  {theme:<14}{len(ratings):>4}{sum(rating < 1300 for rating in ratings):>4}")


def check_with_other_players():
    print(f"| Game | From {HARD_FROM}, solved by counting | Below | Survival, tries that fail |")
    for name, puzzles in groups().items():
        dice = Random(name)
        hard = [each for each in puzzles if each.rating >= HARD_FROM]
        easier = dice.sample([each for each in puzzles if each.rating < HARD_FROM], 100)
        counted = (
            f"{sum(counting_blockers_solves(e, HARDLY_A_STEP_BACK) for e in part)} of {len(part)}"
            for part in (hard, easier)
        )
        survival = [each for each in puzzles if each.kind is PuzzleKind.SURVIVAL]
        tries = dice.sample(survival, SURVIVAL_PUZZLES) * TRIES
        failed = sum(not short_sighted_play_solves(each, dice) for each in tries) / len(tries)
        print("", name, *counted, f"{failed:.0%}", "", sep=" | ", flush=True)


def prove_again():
    print(f"A plain search of up to {PLAIN_POSITIONS} positions")
    bank = [puzzle for rules in GAMES.values() for puzzle in every_puzzle_of(rules)]
    words, results = {True: "proved", False: "WRONG", None: "too large"}, defaultdict(Counter)
    dice, themes = Random(2), defaultdict(list)
    for puzzle in dice.sample(bank, PROVED):
        results[puzzle.kind][words[is_sound(puzzle, PLAIN_POSITIONS)]] += 1
    for puzzle in bank:
        for theme in puzzle.themes:
            themes[theme].append(puzzle)
    for theme, puzzles in themes.items():
        for puzzle in dice.sample(puzzles, PROVED // 2):
            results[theme][words[needs_theme(puzzle, theme, PLAIN_POSITIONS)]] += 1
    for name, counts in results.items():
        print(f"  {name}: {dict(counts)}")


def main(arguments):
    parts = {"counts": describe_bank, "players": check_with_other_players, "proofs": prove_again}
    for name in arguments or parts:
        parts[name]()
        print(flush=True)

"""Describes the bank, checks its ratings against another player, and proves puzzles again.

python -m tests.benchmarks bank [counts] [ratings] [proofs]
"""

import math
import statistics
import time
from collections import Counter, defaultdict
from functools import cache
from random import Random

from baker.engine import GAMES, Place
from baker.engine.steps import take_step
from baker.puzzles.bank import puzzles_of
from baker.puzzles.puzzle import PuzzleKind
from baker.puzzles.themes import themes_of
from baker.solver import Verdict, solve
from tests.benchmarks.difficulty import spearman
from tests.benchmarks.measuring import percentile
from tests.puzzles.plain_search import is_done, is_sound
from tests.solver.helpers import table_moves

MAIN_GAMES = ("bakers-dozen", "bakers-game", "freecell")
RATED, RUNS, MOST_TRIES, TRIES_BEFORE_A_FRESH_START = 60, 2, 150, 30
PROVED, PLAIN_POSITIONS = 60, 3000


class Learner:
    """Tries lines at random, and leans to the moves of its best line so far.

    It shares nothing with the players that made the ratings: it judges no move by its looks.
    """

    def __init__(self, puzzle):
        self.puzzle = puzzle
        self.moves = cache(lambda position: position.legal_moves())
        self.after = cache(lambda position, move: take_step(position, move, auto=True).position)
        self.is_winnable = cache(lambda position: solve(position).verdict is Verdict.WINNABLE)

    def tries_needed(self, dice):
        for tries in range(MOST_TRIES):
            if tries % TRIES_BEFORE_A_FRESH_START == 0:
                liking, best = defaultdict(float), (-math.inf, [])
            score, line = self.try_a_line(liking, dice)
            if score == math.inf:
                return tries + 1
            if score >= best[0]:
                best = score, line
            for move in best[1]:
                liking[move] += 0.3
        return 2 * MOST_TRIES

    def try_a_line(self, liking, dice):
        position, left, line = self.puzzle.position, self.puzzle.limit or 10, []
        while not is_done(self.puzzle, position):
            moves = [move for move in self.moves(position) if left or move.target is Place.HOME]
            if not moves:
                break
            weights = [math.exp(liking[m] + (3 if m.target is Place.HOME else 0)) for m in moves]
            line += dice.choices(moves, weights)
            position, left = self.after(position, line[-1]), left - table_moves(line[-1:])
        return self.score(position), line

    def score(self, position):
        goal = self.puzzle.goal
        if is_done(self.puzzle, position):
            return math.inf if self.is_winnable(position) else -math.inf
        if goal is None:
            return sum(position.foundations)
        needed = [card for column in position.columns for card in column if card.suit == goal.suit]
        covering = sum(len(position.run_from(card)) - 1 for card in needed if card <= goal)
        return position.foundations[goal.suit] - covering


def whole_bank():
    return [puzzle for rules in GAMES.values() for puzzle in puzzles_of(rules)]


def describe_bank():
    print("| Game | Finish | Dig | Only way | Ratings: least, quartiles, most | Read in |")
    for rules in GAMES.values():
        started = time.process_time()
        puzzles = puzzles_of(rules)
        read_in = f"{1000 * (time.process_time() - started):.0f} ms"
        kinds, ratings = Counter(each.kind for each in puzzles), [each.rating for each in puzzles]
        spread = ", ".join(str(percentile(ratings, share / 4)) for share in range(5))
        print("", rules.name, *(kinds[kind] for kind in PuzzleKind), spread, read_in, "", sep=" | ")
    for rules in map(GAMES.get, MAIN_GAMES):
        print(f"\n{rules.name}: puzzles of each theme, and those rated under 1300")
        for theme in themes_of(rules):
            ratings = [each.rating for each in puzzles_of(rules) if theme in each.themes]
            print(f"  {theme:<14}{len(ratings):>4}{sum(rating < 1300 for rating in ratings):>4}")


def check_ratings():
    print("Rank correlation with the tries that another player needs")
    print("| Game | Rating | Length of the answer | Rating, at one length | Never solved |")
    others = [puzzle for puzzle in whole_bank() if puzzle.rules.id not in MAIN_GAMES]
    groups = {GAMES[game].name: puzzles_of(GAMES[game]) for game in MAIN_GAMES}
    for name, puzzles in (groups | {"The other nine": others}).items():
        dice, by_length = Random(name), defaultdict(list)
        for puzzle in dice.sample(puzzles, RATED):
            learner, length = Learner(puzzle), table_moves(puzzle.answer)
            effort = statistics.geometric_mean(learner.tries_needed(dice) for _ in range(RUNS))
            by_length[length].append((puzzle.rating, length, math.log(effort)))
        rows = [row for alike in by_length.values() for row in alike]
        ratings, lengths, efforts = zip(*rows, strict=True)
        rows = [row for alike in by_length.values() for row in less_means(alike)]
        extra_ratings, _, extra_efforts = zip(*rows, strict=True)
        pairs = (ratings, efforts), (lengths, efforts), (extra_ratings, extra_efforts)
        never = f"{sum(effort > math.log(1.99 * MOST_TRIES) for effort in efforts) / RATED:.0%}"
        print("", name, *(spearman(*pair) for pair in pairs), never, "", sep=" | ", flush=True)


def less_means(rows):
    means = [statistics.fmean(column) for column in zip(*rows, strict=True)]
    return [[value - mean for value, mean in zip(row, means, strict=True)] for row in rows]


def prove_again():
    print(f"A plain search of up to {PLAIN_POSITIONS} positions, by limit")
    words, results = {True: "sound", False: "UNSOUND", None: "too large"}, defaultdict(Counter)
    for puzzle in Random(2).sample(whole_bank(), PROVED):
        results[str(puzzle.limit)][words[is_sound(puzzle, PLAIN_POSITIONS)]] += 1
    for limit, counts in sorted(results.items()):
        print(f"  {limit}: {dict(counts)}")


def main(arguments):
    parts = {"counts": describe_bank, "ratings": check_ratings, "proofs": prove_again}
    for name in arguments or parts:
        parts[name]()
        print(flush=True)

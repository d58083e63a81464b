"""Graded moves and trapped cards, measured as a player would meet them."""

import itertools
import json
import random
import statistics
from collections import Counter
from pathlib import Path

from baker.engine import GAMES, Place, deal, parse_board
from baker.engine.steps import take_step
from baker.solver import Verdict, solve
from baker.solver.analysis.grader import Grader
from baker.solver.losses.trapped import find_trapped
from tests.benchmarks.solver_tables import row, share, table, timed
from tests.solver.helpers import player_moves

# `hard` has positions from random play that are slow to decide.
# `macroxue` has the table moves that github.com/macroxue/freecell found for deals 1 to 40.
REFERENCE = json.loads(Path(__file__).with_name("solver_reference.json").read_text("utf-8"))
PROMPT = 0.1
SAMPLE_POSITIONS = 200_000  # For each verdict that picks a sample.


def opened(rules, number):
    return take_step(deal(rules, number), None, auto=True).position


def after(position, move):
    return take_step(position, move, auto=True).position


def in_play(rules, numbers):
    """A position from each deal that can be won, part of the way along a wandering win.

    Half of the moves are the solver's, and half are picked at random. The last of them may lose.
    """
    for number in numbers:
        dice, position = random.Random(number), opened(rules, number)
        win = solve(position, max_positions=SAMPLE_POSITIONS).moves
        if not win:
            continue
        line = player_moves(position, win, auto=True)
        for _ in range(dice.randrange(len(line))):
            if len(line) < 2:
                break
            if dice.random() < 0.5:
                position, line = after(position, line[0]), line[1:]
                continue
            other = after(position, dice.choice(position.legal_moves()))
            if win := solve(other, max_positions=5000).moves:
                position, line = other, player_moves(other, win, auto=True)
        yield position


def just_lost(rules, first):
    """The first lost position of each careless game. Half the time a card goes home if one can."""
    for number in itertools.count(first):
        dice, position = random.Random(number), opened(rules, number)
        for played in range(60):
            verdict = solve(position, max_positions=SAMPLE_POSITIONS).verdict
            if verdict is Verdict.UNWINNABLE and played:
                yield position
            moves = position.legal_moves()
            if verdict is not Verdict.WINNABLE or not moves:
                break
            homeward = [move for move in moves if move.target is Place.HOME]
            position = after(
                position, dice.choice(homeward if homeward and dice.random() < 0.5 else moves)
            )


def hard(games, _numbers):
    table("Hard positions, with 1 s each", "Positions", "Winnable", "Unwinnable", "Unknown")
    for rules in games:
        boards = [each["board"] for each in REFERENCE["hard"] if each["game"] == rules.id]
        positions = [parse_board(board, GAMES[rules.id]) for board in boards]
        verdicts = Counter(timed(solve, position, limit=1)[0].verdict for position in positions)
        if positions:
            row(rules.name, len(positions), *(verdicts[verdict] for verdict in Verdict))


def _first_hint(position, cancelled):
    result = solve(position, cancelled=cancelled)
    if result.moves:
        player_moves(position, result.moves, auto=True)
    return result.verdict is not Verdict.UNKNOWN


def _every_verdict(position, cancelled):
    verdicts = Grader(position.rules, cancelled=cancelled).decide_moves(position)
    return len(list(verdicts)) == len(position.legal_moves())


def grades(games, numbers):
    headings = "Hint in 100 ms", "After a random move", "All verdicts in 100 ms", "Median ms"
    table("Positions in play, nothing remembered", "Positions", *headings)
    for rules in games:
        positions = list(in_play(rules, numbers))
        strays = [after(each, random.Random(1).choice(each.legal_moves())) for each in positions]
        hints, stray_hints, verdicts = (
            [timed(job, position, limit=PROMPT) for position in sample]
            for job, sample in [
                (_first_hint, positions),
                (_first_hint, strays),
                (_every_verdict, positions),
            ]
        )
        row(
            rules.name,
            len(positions),
            *(
                share(is_done and seconds <= PROMPT for is_done, seconds in runs)
                for runs in (hints, stray_hints, verdicts)
            ),
            f"{1000 * statistics.median(seconds for _, seconds in verdicts):.0f}",
        )


def trapped(games, numbers):
    table(
        "Positions just lost, with 1 s each", "Positions", "Card named", "Holder too", "Median ms"
    )
    for rules in games:
        positions = itertools.islice(just_lost(rules, numbers[0]), len(numbers) // 3)
        runs = [timed(find_trapped, position, limit=1) for position in positions]
        row(
            rules.name,
            len(runs),
            share(bool(cards) for cards, _ in runs),
            share(bool(cards and cards[0].holder) for cards, _ in runs),
            f"{1000 * statistics.median(seconds for _, seconds in runs):.1f}",
        )

"""How often the fewest table moves are proved, how soon, and in how much memory."""

import multiprocessing
import os
import statistics
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from baker.engine import GAMES, deal
from baker.solver import fewest
from baker.solver.analysis.grader import Grader
from baker.solver.analysis.prover import LONG_PROOF, Prover
from tests.benchmarks.measuring import resident_mib
from tests.benchmarks.solver_advice import REFERENCE, in_play
from tests.benchmarks.solver_tables import row, share, table, timed
from tests.solver.helpers import conflicts_with_the_reference, play_all, table_moves

ENDING = 8  # Table moves.
HARD_DEAL = 1011  # Of FreeCell.


def is_proved(found, seconds, limit):
    return found.table_moves == found.at_least and seconds <= limit


def mean_of(values, digits=1):
    return f"{statistics.mean(values):.{digits}f}"


def proved(games, numbers):
    headings = "Proved in 1 s", "In 100 ms", "Median ms", "Mean best", "Mean bound", "Conflicts"
    table("The fewest table moves", "Winnable deals", *headings)
    for rules in games:
        runs = {number: timed(fewest, deal(rules, number), limit=1) for number in numbers}
        wins = [(found, seconds) for found, seconds in runs.values() if found.moves]
        row(
            rules.name,
            len(wins),
            *(share(is_proved(*run, limit) for run in wins) for limit in (1, 0.1)),
            f"{1000 * statistics.median(seconds for _, seconds in wins):.0f}",
            mean_of(found.table_moves for found, _ in wins),
            mean_of(found.at_least for found, _ in wins),
            sum(conflicts_with_the_reference(rules, n, found) for n, (found, _) in runs.items()),
        )


def beside_the_record(_games, _numbers):
    table("Deals 1 to 40, beside macroxue/freecell", "Seconds", "Proved", "Mean", "Its", "Ratio")
    rules, record, runs = GAMES["freecell"], REFERENCE["macroxue"], {}
    for limit in (1, 10):
        for number in range(1, len(record) + 1):
            if number not in runs or not is_proved(*runs[number], limit):
                runs[number] = timed(fewest, deal(rules, number), limit=limit)
        lengths = [found.table_moves for found, _ in runs.values()]
        assert all(runs[number][0].at_least <= known for number, known in enumerate(record, 1))
        row(
            rules.name,
            limit,
            share(is_proved(*run, limit) for run in runs.values()),
            mean_of(lengths, 3),
            mean_of(record, 3),
            f"{sum(lengths) / sum(record):.4f}",
        )


def near_a_win(rules, numbers):
    """The first position on a short win of each deal that has `ENDING` table moves to go."""
    for start in (deal(rules, number) for number in numbers):
        moves = fewest(start, max_positions=2000).moves
        for played in range(len(moves)):
            if table_moves(moves[played:]) <= ENDING:
                yield play_all(start, moves[:played])
                break


def endings(games, numbers):
    table("Eight table moves from a win", "Positions", "Proved in 100 ms", "Most ms")
    for rules in games:
        runs = [timed(fewest, position, limit=1) for position in near_a_win(rules, numbers)]
        most = 1000 * max(seconds for _, seconds in runs)
        row(rules.name, len(runs), share(is_proved(*run, 0.1) for run in runs), f"{most:.0f}")


def _every_length(position, cancelled):
    grader = Grader(position.rules, cancelled=cancelled)
    grader.grade(position, width=0)
    return {move: each.length for move, each in grader.prove_moves(position).items() if each.length}


def lengths(games, numbers):
    table("Each winning move's length, at a glance", "Positions", "Moves proved", "Median ms")
    for rules in games:
        runs = [timed(_every_length, position, limit=10) for position in in_play(rules, numbers)]
        row(
            rules.name,
            len(runs),
            share(each.best == each.at_least for found, _ in runs for each in found.values()),
            f"{1000 * statistics.median(seconds for _, seconds in runs):.0f}",
        )


def _memory_of_a_proof():
    """In MiB: before, at most, and afterwards. It needs Linux, for /proc."""
    position = deal(GAMES["freecell"], HARD_DEAL)
    prover = Prover(position.rules)
    prover.decide(position)
    before = resident_mib(os.getpid())
    prover.prove(position, max_positions=3 * LONG_PROOF)
    peak = int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1024
    prover.forget_searches()
    return before, peak, resident_mib(os.getpid())


def memory(_games, _numbers):
    table("A process with a prover, in MiB", "Before", "At most", "Afterwards")
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        sizes = pool.submit(_memory_of_a_proof).result()
    row(f"FreeCell #{HARD_DEAL}", *(f"{size:.0f}" for size in sizes))

"""Times hints, grades and surveys through a real worker process, from the request to the answer.

python -m tests.benchmarks advice [--deals N] [--game ID] [--cpu]
"""

import argparse
import itertools
import random
import time

from PySide6.QtCore import QCoreApplication, QEventLoop

from baker.advice.client import AdviceClient
from baker.engine import GAMES, deal
from baker.engine.steps import take_step
from baker.solver import Verdict, solve
from baker.ui.app.worker_process import WorkerProcess
from tests.benchmarks.measuring import cpu_seconds, percentile, resident_mib
from tests.solver.helpers import player_moves
from tests.ui.player import process_id_of

FIRST_DEAL = 300_001
GAME_LENGTH, MOVES_AFTER_THE_LOSS = 100, 20
POSITIONS_A_DEAL = 8


def win_from(position):
    result = solve(position, max_positions=100_000)
    if result.verdict is Verdict.WINNABLE:
        return player_moves(position, result.moves, auto=True)
    return None


def winnable_deals(rules, count):
    numbers = itertools.count(FIRST_DEAL)
    starts = (take_step(deal(rules, number), None, auto=True).position for number in numbers)
    return list(itertools.islice(filter(win_from, starts), count))


def wandering_game(start, chance, length):
    """A player who makes any move that keeps the win, or half of the time the solver's."""
    line = [start]
    while len(line) < length and (win := win_from(line[-1])):
        move = win[0] if chance.random() < 0.5 else chance.choice(line[-1].legal_moves())
        after = take_step(line[-1], move, auto=True).position
        if after.is_won:
            break
        line.append(after if win_from(after) else take_step(line[-1], win[0], auto=True).position)
    return line


def careless_tree(start, chance):
    """100 random moves. Soon after losing, the player goes back to where the game could be won."""
    positions, parents, at, last_winnable, since = [start], [None], 0, 0, 0
    while len(positions) <= GAME_LENGTH:
        moves = positions[at].legal_moves()
        if not moves or since == MOVES_AFTER_THE_LOSS:
            at, since = parents[last_winnable] or 0, 0
            continue
        positions.append(take_step(positions[at], chance.choice(moves), auto=True).position)
        parents.append(at)
        at = len(positions) - 1
        if since == 0 and win_from(positions[at]):
            last_winnable = at
        else:
            since += 1
    return positions, parents


class Bench:
    """A new worker, which has filled its stock of deals and knows nothing else."""

    def __init__(self, counts_cpu):
        self.counts_cpu = counts_cpu

    def now(self):
        if self.counts_cpu:
            return time.process_time() + cpu_seconds(process_id_of(self.worker))
        return time.perf_counter()

    def __enter__(self):
        self.client = AdviceClient()
        self.worker = WorkerProcess(self.client)
        self.worker.start()
        self.wait(lambda: not self.client.connection.is_waiting)
        return self

    def __exit__(self, *_):
        self.worker.stop()

    def wait(self, condition):
        while not condition():
            QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)

    def answers(self, ask, is_enough):
        """Each answer until one is enough, with the seconds from the request to it."""
        heard, began = [], self.now()
        task = ask(lambda answer: heard.append((self.now() - began, answer)))
        self.wait(lambda: heard and is_enough(heard[-1][1]))
        task.cancel()
        return heard

    def hint(self, position):
        began = self.now()
        self.client.watch(position, auto=True)
        self.wait(lambda: self.client.advice.verdict)
        return self.now() - began

    def grade(self, position):
        return self.answers(
            lambda heard: self.client.grade(position, auto=True, on_update=heard),
            lambda grades: all(each.verdict for each in grades.moves),
        )[-1][0]

    def survey(self, positions, parents):
        """The seconds to the last proved verdict, and the verdicts not known."""
        heard = self.answers(
            lambda heard: self.client.survey(positions, parents, auto=True, on_update=heard),
            lambda survey: all(survey.verdicts),
        )
        unknown = undecided(heard[-1][1])
        return next(at for at, survey in heard if undecided(survey) == unknown), unknown


def undecided(survey):
    return sum(verdict in (None, Verdict.UNKNOWN) for verdict in survey.verdicts)


def spread(seconds):
    within = sum(each < 0.1 for each in seconds) / len(seconds)
    median, high = (1000 * percentile(seconds, share) for share in (0.5, 0.95))
    return f"{within:.0%} within 100 ms (median {median:.0f}, p95 {high:.0f})"


def report(rules, deals, counts_cpu):
    chance, starts = random.Random(1), winnable_deals(rules, deals)
    lines = [wandering_game(start, chance, 5 * POSITIONS_A_DEAL) for start in starts]
    positions = [position for line in lines for position in line[::5]]
    trees = [careless_tree(start, chance) for start in starts[: max(deals // 3, 1)]]
    print(f"{rules.name}, {len(positions)} positions and {len(trees)} games")
    with Bench(counts_cpu) as bench:
        print("  first verdict and hint:", spread(list(map(bench.hint, positions))))
    with Bench(counts_cpu) as bench:
        print("  every move's verdict:", spread(list(map(bench.grade, positions))))
    with Bench(counts_cpu) as bench:
        marked, unknown = zip(*itertools.starmap(bench.survey, trees), strict=True)
        print(
            f"  survey, slowest: verdicts {max(marked):.2f} s;"
            f" {sum(unknown)} positions not known;"
            f" worker {resident_mib(process_id_of(bench.worker)):.0f} MiB",
            flush=True,
        )


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="advice", description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=10, help="winnable deals of each game")
    parser.add_argument("--game", choices=GAMES, help="only this game")
    parser.add_argument(
        "--cpu", action="store_true", help="count both processes' CPU time, for a busy machine"
    )
    options = parser.parse_args(argv)
    application = QCoreApplication.instance() or QCoreApplication([])
    for rules in [GAMES[options.game]] if options.game else GAMES.values():
        report(rules, options.deals, options.cpu)
    del application

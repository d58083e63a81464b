"""How much the solver decides, how fast, and how short its wins are. All times are CPU time."""

import argparse
import os
import shutil
import statistics
import subprocess
import time

from baker.cli.boards import parse_deal_range
from baker.engine import GAMES, Position, deal, format_board
from baker.solver import Verdict, is_compiled, solve
from tests.solver.helpers import cards_moved, careless, known_verdict

LIMIT = 1.0
SHORT_LIMIT = 0.25
HINT_LIMIT = 0.05
PEER_TURN = 50
PEER_COLUMNS = 10  # The most that Debian's fc-solve is built for.


def timed(position, limit, *, short=False):
    start = time.process_time()
    result = solve(position, short=short, cancelled=lambda: time.process_time() - start > limit)
    return result, time.process_time() - start


def table(title, *headings):
    print(f"\n{title}\n")
    row("Game", *headings)
    row(*["---"] * (len(headings) + 1))


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def figures(runs):
    decided = [seconds for result, seconds in runs if result.verdict is not Verdict.UNKNOWN]
    times = [1000 * seconds for _, seconds in runs]
    return (
        len(decided),
        sum(seconds <= 0.1 for seconds in decided),
        sum(result.verdict is Verdict.UNWINNABLE for result, _ in runs),
        f"{statistics.median(times):.1f}",
        f"{statistics.mean(times):.1f}",
    )


HEADINGS = "Decided in 1 s", "In 100 ms", "Unwinnable", "Median ms", "Mean ms"


def fresh(games, numbers):
    table("Fresh deals", *HEADINGS, "Wrong")
    for rules in games:
        runs = [timed(deal(rules, number), LIMIT) for number in numbers]
        wrong = [
            number
            for number, (result, _) in zip(numbers, runs, strict=True)
            if result.verdict is not Verdict.UNKNOWN
            and known_verdict(rules, number) not in (None, result.verdict)
        ]
        row(rules.name, *figures(runs), wrong or 0)


def after_careless_play(games, numbers):
    table("After 5 to 20 random moves", *HEADINGS)
    for rules in games:
        row(rules.name, *figures([timed(careless(rules, number), LIMIT) for number in numbers]))


def short_wins(games, numbers):
    table("Median cards moved", "First win", "Short, 50 ms", "Short, 250 ms", "Median ms taken")
    for rules in games:
        lengths, times = [], []
        for position in (deal(rules, number) for number in numbers):
            first, _ = timed(position, HINT_LIMIT)
            if first.moves:
                hint, _ = timed(position, HINT_LIMIT, short=True)
                best, seconds = timed(position, SHORT_LIMIT, short=True)
                wins = first.moves, hint.moves or first.moves, best.moves
                lengths.append([cards_moved(position, moves) for moves in wins])
                times.append(1000 * seconds)
        medians = map(statistics.median, (*zip(*lengths, strict=True), times))
        row(rules.name, *(f"{median:.0f}" for median in medians))


def peer_run(position):
    """Whether fc-solve decides the position within the limit, and its time."""
    import resource  # Not on Windows, where the other tables still work.

    command = ["fc-solve", "-g", position.rules.id.replace("-", "_"), "-m", "-sel"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, **pipes) as process:
        resource.prlimit(process.pid, resource.RLIMIT_CPU, (round(LIMIT),) * 2)
        process.stdin.write(format_board(position).encode())
        process.stdin.close()
        output = process.stdout.read()
        usage = os.wait4(process.pid, 0)[2]
    decided = b"is solveable" in output or b"could not solve" in output
    return decided, min(usage.ru_utime + usage.ru_stime, LIMIT)


def beside_the_peer(games, numbers):
    if not shutil.which("fc-solve"):
        print("\nfc-solve is not installed (Debian: freecell-solver-bin), so it is left out.")
        return
    headings = "fc-solve decided", "fc-solve s, less start-up", "Baker decided", "Baker s", "Ratio"
    table("Beside Freecell Solver", *headings)
    for rules in (rules for rules in games if rules.columns <= PEER_COLUMNS):
        won = Position(rules, ((),) * rules.columns, (None,) * rules.cells, (13,) * 4)
        theirs = ours = they_decided = we_decided = 0
        # In turns, so that a busy spell on the machine slows both alike.
        for first in range(0, len(numbers), PEER_TURN):
            positions = [deal(rules, number) for number in numbers[first : first + PEER_TURN]]
            for decided, seconds in map(peer_run, positions):
                theirs += seconds - peer_run(won)[1]
                they_decided += decided
            for result, seconds in (timed(position, LIMIT) for position in positions):
                ours += seconds
                we_decided += result.verdict is not Verdict.UNKNOWN
        ratio = f"{ours / theirs:.2f}"
        row(rules.name, they_decided, f"{theirs:.2f}", we_decided, f"{ours:.2f}", ratio)


PARTS = {
    "fresh": fresh,
    "careless": after_careless_play,
    "peer": beside_the_peer,
    "short": short_wins,
}


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="solver", description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES))
    parser.add_argument("--deals", type=parse_deal_range, default="1-1000", metavar="A-B")
    parser.add_argument("--short-deals", type=parse_deal_range, default="1-100", metavar="A-B")
    options = parser.parse_args(argv)
    print("The solver is", "compiled." if is_compiled() else "interpreted.")
    for part in options.parts:
        numbers = options.short_deals if part == "short" else options.deals
        PARTS[part]([GAMES[game] for game in options.games], numbers)

"""`baker solve` beside Freecell Solver with its fastest flags, each as a whole process."""

import os
import shutil
import subprocess
import sys

from tests.benchmarks.solver_tables import row, table

PEER = "freecell-solver-range-parallel-solve"
# The fastest of the flags tried, and how many deals each game is given. Debian's build takes
# ten columns at most. In the Castle it has to be told when to give up.
FLAGS = {
    "freecell": ("-l lg", 10_000),
    "bakers-game": ("-g bakers_game -sp r:tf", 10_000),
    "eight-off": ("-l lg -g eight_off", 10_000),
    "beleaguered-castle": ("-sp r:tf -g beleaguered_castle -mi 100000", 50),
}
ROUNDS = 3


def cpu_seconds(command):
    before = os.times()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    now = os.times()
    return sum(now[2:4]) - sum(before[2:4])


def beside_the_peer(games, _numbers):
    if not shutil.which(PEER):
        print(f"\n{PEER} is not installed (Debian: freecell-solver-bin), so it is left out.")
        return
    headings = "Deals", "Its flags", "Its s", "Baker s", "Ratio", "With `--json`"
    table(f"Beside Freecell Solver, the best of {ROUNDS} rounds", *headings)
    for rules in (rules for rules in games if rules.id in FLAGS):
        flags, count = FLAGS[rules.id]
        ours = [sys.executable, "-m", "baker", "solve", "--game", rules.id, "--deal", f"1-{count}"]
        commands = [PEER, "1", str(count), str(count), *flags.split()], ours, [*ours, "--json"]
        # In turns, so that a busy spell on the machine slows all alike.
        rounds = [[cpu_seconds(command) for command in commands] for _ in range(ROUNDS)]
        theirs, plain, with_moves = map(min, zip(*rounds, strict=True))
        ratios = f"{plain / theirs:.2f}", f"{with_moves / theirs:.2f}"
        row(rules.name, count, f"`{flags}`", f"{theirs:.1f}", f"{plain:.1f}", *ratios)

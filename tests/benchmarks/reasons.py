"""Proves a large sample of reasons again by plain search. A false one ends the run."""

import argparse

from baker.engine import GAMES
from tests.advice.plain_proofs import prove_sample


def main(arguments):
    parser = argparse.ArgumentParser(prog="reasons", description=__doc__)
    parser.add_argument("--deals", type=int, default=8, help="of each game")
    parser.add_argument("--positions", type=int, default=3000, help="the most for one search")
    options = parser.parse_args(arguments)
    proved, too_long = prove_sample(GAMES, range(1001, 1001 + options.deals), 3, options.positions)
    print("| Sentence | Proved again | Search too long |\n|---|---|---|")
    for template, _ in (proved + too_long).most_common():
        print(f"| {template} | {proved[template]} | {too_long[template]} |")
    print(f"| All | {proved.total()} | {too_long.total()} |")

"""Times Study: its report through a real worker, and opening and stepping in the real window.

python -m tests.benchmarks study [--deals N]

All figures are CPU time: of both processes for the report, and of the window's thread for the rest.
"""

import argparse
import random
import tempfile
import time
from itertools import count, islice
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from baker.advice.rating.player import attempts
from baker.engine import GAMES, deal
from baker.engine.layouts import decode_move
from baker.engine.steps import replay_step, take_step
from baker.engine.tree import GameTree, TreeCursor
from baker.play.context import PlayContext
from baker.play.learn.study.mode import StudyMode
from baker.solver import Verdict, solve
from baker.storage.store import Store
from tests.benchmarks.advice import FIRST_DEAL, Bench, win_from
from tests.benchmarks.measuring import ask_child, open_window, pause, percentile
from tests.desktop import Desktop

GAME_LENGTH = 100
LONG_GAMES = 100, 500, 5000, 50_000
OPENING, STEPS = 12, 20
WALKS = "along the game", "towards the win"


def long_win(rules, numbers):
    """The simulated player's, if it has 80 to 130 moves."""
    for number in numbers:
        for outcome in islice(attempts(deal(rules, number)), 6):
            if outcome.is_won:
                cursor = TreeCursor(GameTree.begin(deal(rules, number), auto=False))
                for move in map(decode_move, outcome.shifts):
                    if move in cursor.position.legal_moves():
                        cursor.play(move, auto=False)
                if cursor.position.is_won and 80 <= cursor.node.depth <= 130:
                    return cursor
    raise AssertionError


def long_loss(rules, numbers, chance):
    """Random moves. Those that would end the game too soon are left out."""
    for number in numbers:
        cursor = TreeCursor(GameTree.begin(deal(rules, number)))
        for _ in range(20 * GAME_LENGTH):
            moves = cursor.position.legal_moves()
            if cursor.node.depth == GAME_LENGTH or not moves:
                break
            move = chance.choice(moves)
            if take_step(cursor.position, move, auto=True).position.legal_moves():
                cursor.play(move)
        verdicts = [
            solve(n.position, time_limit=1).verdict for n in (cursor.tree.root, cursor.node)
        ]
        if cursor.node.depth == GAME_LENGTH and verdicts == [Verdict.WINNABLE, Verdict.UNWINNABLE]:
            return cursor
    raise AssertionError


def report_seconds(bench, store, cursor):
    """Until the moments are chosen, and each has its reason."""
    began = bench.now()
    study = StudyMode(PlayContext(store, bench.client), cursor, None, None, print, print, print)
    study.enter()

    def is_ready():
        is_chosen = study.findings.is_ready or study.findings.losing_move(study.reached)
        return is_chosen and not any(study.explanations.is_awaited(m.node) for m in study.moments)

    bench.wait(is_ready)
    seconds = bench.now() - began
    study.leave()
    return seconds


def reports(deals):
    with tempfile.TemporaryDirectory() as folder, Bench(counts_cpu=True) as bench:
        store, chance = Store(Path(folder)), random.Random(1)
        for rules in (GAMES[game] for game in ("bakers-dozen", "bakers-game", "freecell")):
            numbers = count(FIRST_DEAL)
            games = {
                "won": [long_win(rules, numbers) for _ in range(deals)],
                "lost": [long_loss(rules, numbers, chance) for _ in range(deals)],
            }
            for name, cursors in games.items():
                times = [report_seconds(bench, store, cursor) for cursor in cursors]
                median = percentile(times, 0.5)
                print(f"{rules.name}, {name}: median {median:.2f} s, slowest {max(times):.2f} s")
        store.close()


def _milliseconds(player, action):
    """With the panel brought up to date, and the window painted."""
    began = time.thread_time()
    action()
    player.window.workspace.panel.refresh()
    player.application.processEvents()
    return (time.thread_time() - began) * 1000


def _can_be_reversed(position, move):
    source = position.column_of(move.card)
    if source is None or not move.is_table_move:
        return move.is_table_move
    pile = position.columns[source]
    beneath = pile[: pile.index(move.card)]
    is_single = pile[-1] == move.card
    return is_single and (not beneath or position.rules.builds(move.card, beneath[-1]))


def steps(length):
    """In a game of FreeCell that began well, and then had its cards moved to and fro at random."""
    player, chance = open_window("freecell", 1, (1366, 768)), random.Random(1)
    session, cursor = player.session, player.session.game.cursor
    session.change_settings(animation="off")
    for move in win_from(cursor.position)[:OPENING]:
        node = cursor.play(move)
    while node.depth < length:
        position = node.position
        moves = [move for move in position.legal_moves() if _can_be_reversed(position, move)]
        node = cursor.tree.add(node, replay_step(position, [chance.choice(moves)]))
    session.scored.go_to(node)
    pause(0.5)
    figures = {"open": _milliseconds(player, session.toggle_study)}
    for walk in WALKS:
        session.mode.go_to_played(length - 2 * STEPS)
        if walk == WALKS[1]:
            session.mode.hint()
        pause(1)
        times = []
        for key in ["Right"] * STEPS + ["Left"] * STEPS:
            times.append(_milliseconds(player, lambda key=key: player.keys(key)))
            pause(0.05)
        figures[walk] = percentile(times, 0.5), percentile(times, 0.95)
    player.worker.stop()
    session.store.close()
    return figures


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="study", description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=5, help="games of each kind to report on")
    parser.add_argument("--moves", type=int, nargs="*", default=LONG_GAMES, help="of long games")
    options = parser.parse_args(argv)
    application = QCoreApplication.instance() or QCoreApplication([])
    if options.deals:
        print(f"The report of a game of about {GAME_LENGTH} moves", flush=True)
        reports(options.deals)
    print("Milliseconds to open, and for a step (median / p95)")
    with Desktop() as desktop:
        for length in options.moves:
            with tempfile.TemporaryDirectory() as folder:
                found = ask_child(desktop, __name__, f"steps({length})", {"BAKER_DATA_DIR": folder})
            walks = (f"{walk} {found[walk][0]:.0f} / {found[walk][1]:.0f}" for walk in WALKS)
            print(f"{length} moves: open {found['open']:.0f};", "; ".join(walks), flush=True)
    del application

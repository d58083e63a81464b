"""Positions to ask about, and workers that need neither a window nor a process."""

import random
from collections import deque
from functools import cache
from itertools import count, islice

import pytest

from baker.advice.evaluation_store import EvaluationStore
from baker.advice.plan_keeper import PlanKeeper
from baker.advice.protocol import (
    Priority,
    Reply,
    call_line,
    decode,
    decode_answer,
)
from baker.advice.rating.player import attempts
from baker.advice.worker.plans import Plan
from baker.advice.worker.scheduler import Scheduler
from baker.engine import GAMES, Card, Position, deal
from baker.engine.layouts import decode_move
from baker.engine.moves import count_table_moves
from baker.engine.steps import take_step
from baker.engine.tree import GameTree, TreeCursor
from baker.solver import is_compiled
from tests.solver.helpers import player_moves

each_game = pytest.mark.parametrize("rules", GAMES.values(), ids=list(GAMES))
auto_on_and_off = pytest.mark.parametrize("auto", [True, False], ids=["auto", "manual"])
needs_speed = pytest.mark.skipif(not is_compiled(), reason="too slow with the interpreted kernel")


@cache
def known_win(rules, first=1):
    """A deal, and a roundabout win for it that owes nothing to the solver."""
    for number in count(first):
        for outcome in islice(attempts(deal(rules, number)), 4):
            if outcome.is_won:
                return deal(rules, number), outcome.shifts
    raise AssertionError


def late_position(rules, moves_before_the_end=12):
    """Winnable, easy even for the interpreted kernel, and not about to finish by itself."""
    position, shifts = known_win(rules)
    line = []
    for shift in shifts:
        if take_step(position, None, auto=False).position.is_won:
            break
        line.append(position)
        position = position.play(decode_move(shift))
    return take_step(line[-moves_before_the_end], None, auto=True).position


def board(game, columns, cells=""):
    """Columns are split by commas. Every card that is not named is home."""
    rules = GAMES[game]
    piles = [tuple(map(Card.parse, column.split())) for column in columns.split(",")]
    held = list(map(Card.parse, cells.split()))
    cards = [*held, *(card for pile in piles for card in pile)]
    homes = tuple(13 - sum(card.suit == suit for card in cards) for suit in range(4))
    assert all(card.rank > homes[card.suit] for card in cards)
    return Position(
        rules,
        (*piles, *[()] * (rules.columns - len(piles))),
        (*held, *[None] * (rules.cells - len(held))),
        homes,
    )


def replay(start, moves, *, auto):
    """The plan that makes just these moves, which must win."""
    position, steps = start, []
    for move in moves:
        steps.append(take_step(position, move, auto=auto))
        position = steps[-1].position
    assert position.is_won
    return Plan(start, steps)


def moves_left(holder):
    """The table moves in the plan of a client or a `PlanKeeper`."""
    return count_table_moves(hint.move for hint in holder.plan)


def plan_of(start, shifts, *, auto):
    return replay(start, player_moves(start, list(map(decode_move, shifts)), auto=auto), auto=auto)


def careless_line(start, length, seed, auto=True):
    line, chance = [begin(start, auto=auto).position], random.Random(seed)
    while len(line) <= length and (moves := line[-1].legal_moves()):
        line.append(take_step(line[-1], chance.choice(moves), auto=auto).position)
    return line


def chain(line):
    """The positions and parents of a tree that is a single line."""
    return line, [None, *range(len(line) - 1)]


def survey_verdicts(client, line, heard):
    return client.survey(*chain(line), auto=True, on_update=heard, verdicts_only=True)


def knife_edge():
    """QS>KH wins. QC>KH loses, though there are still moves to make after it."""
    return board("bakers-dozen", "QH TS JC QD, KD KS KH, KC TD QS, JD JS QC")


def needs_a_search():
    """Winnable, but not by a single move, which would be seen without the solver."""
    return board("bakers-game", "JC KC QC, JH KH QH")


def begin(start, *, auto=True):
    return TreeCursor(GameTree.begin(start, auto=auto))


class LocalWorker:
    """The worker for `client`, on this thread. It works only during `run`."""

    def __init__(self, client):
        self._connection, self._lines = client.connection, deque()
        self.scheduler = Scheduler(self._lines.append)
        self._connection.attach(self.scheduler.post)

    def run(self, until=None, at_least=Priority.LONG_SEARCH):
        """Work until `until()` holds, or nothing is left but stocking deals in spare time."""
        while not (until and until()):
            if self._lines:
                line = self._lines.popleft()
                assert not line.strip() or decode(line, Reply).error is None, line.decode()
                self._connection.receive(line)
            elif self.scheduler.has_work(at_least):
                self.scheduler.take_turn()
            else:
                return


class Desk:
    """A worker on this thread, asked directly. Messages are encoded, as between processes."""

    def __init__(self):
        self.replies = []
        self.scheduler = Scheduler(self._receive)
        self.hints = PlanKeeper(EvaluationStore())
        self._numbers = count(1)

    def _receive(self, line):
        if line.strip():
            self.replies.append(decode(line, Reply))

    def post(self, request):
        number = next(self._numbers)
        self.scheduler.post(call_line(number, request))
        return number

    def cancel(self, number):
        self.scheduler.post(call_line(number, None))

    def ask(self, request, *, only_first=False):
        self.replies.clear()
        number = self.post(request)
        while self.scheduler.has_work() and not (only_first and self.replies):
            self.scheduler.take_turn()
        self.cancel(number)
        assert self.replies[-1].error is None, self.replies[-1].error
        return [decode_answer(request, reply) for reply in self.replies]

    def advise(self, position, *, auto, only_first=False):
        self.hints.go_to(position, auto=auto)
        if pending_request := self.hints.pending_request():
            for answer in self.ask(pending_request, only_first=only_first):
                self.hints.add_answer(answer)
        return self.hints.advice

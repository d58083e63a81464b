"""Positions to ask about, and the window's side of the conversation without a window."""

from functools import cache
from itertools import count, islice

import pytest

from baker.advice.guide import Guide
from baker.advice.layouts import move_of
from baker.advice.messages import from_line, to_line
from baker.advice.player import attempts
from baker.advice.worker import Worker
from baker.engine import GAMES, Card, Position, deal
from baker.engine.steps import take_step
from baker.solver import is_compiled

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
        position = position.play(move_of(shift))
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


def knife_edge():
    """QS>KH wins. QC>KH loses, though there are still moves to make after it."""
    return board("bakers-dozen", "QH TS JC QD, KD KS KH, KC TD QS, JD JS QC")


class Desk:
    """A worker on this thread. Its answers go through JSON, as they do between processes."""

    def __init__(self):
        self.answers = []
        self.worker = Worker(lambda answer: self.answers.append(from_line(to_line(answer))))
        self.guide = Guide()
        self._numbers = count(1)

    def post(self, request):
        number = next(self._numbers)
        self.worker.inbox.put(from_line(to_line({"id": number, **request})))
        return number

    def ask(self, request, *, only_first=False):
        self.answers.clear()
        number = self.post(request)
        while not self.worker.is_idle and not (only_first and self.answers):
            self.worker.take_turn()
        self.worker.inbox.put({"id": number, "ask": "cancel"})
        assert "error" not in self.answers[-1], self.answers[-1]["error"]
        return list(self.answers)

    def advise(self, position, *, auto, only_first=False):
        self.guide.go_to(position, auto=auto)
        if question := self.guide.question():
            for answer in self.ask(question, only_first=only_first):
                self.guide.hear(answer)
        return self.guide.advice

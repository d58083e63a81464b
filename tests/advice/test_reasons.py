"""Each reason is checked against what really happens when the plan is played."""

from collections import Counter
from functools import cache

import pytest

from baker.advice.protocol import (
    Reply,
    decode,
    reply_line,
)
from baker.advice.worker import reasons
from baker.advice.worker.plans import make_plan
from baker.engine import GAMES, Card, Move, Place
from baker.engine.cards import DECK
from baker.engine.steps import take_step
from tests.advice.helpers import board, known_win


class Sequel:
    """`tables[0]` is the position of the hint, and `tables[n]` comes n moves later."""

    def __init__(self, tables, moves):
        self.tables, self.moves, self.move = tables, moves, moves[0]
        self.before, self.after = tables[:2]
        self.source = self.before.column_of(self.move.card)
        column = () if self.source is None else self.before.columns[self.source]
        self.beneath = column[: column.index(self.move.card)] if column else ()

    def gets_home_in(self, card):
        return next(count for count, table in enumerate(self.tables) if table.is_home(card))

    def uncovers(self, card):
        return self.beneath[-1:] == (card,) and card in self.after.exposed()

    def next_use(self, card):
        return next(move for move in self.moves[1:] if card in (move.card, move.target))

    def clears(self):
        return self.source is not None and not self.after.columns[self.source]

    def frees_cell(self):
        return self.after.cells.count(None) > self.before.cells.count(None)

    def fills_last(self, card, place, room):
        return any(
            move == Move(card, place) and room(table) == 1
            for table, move in zip(self.tables[1:], self.moves[1:], strict=False)
        )

    def hosts_nobody(self, card):
        rules = self.before.rules
        return card.rank <= 2 or all(self.before.is_home(c) for c in DECK if rules.builds(c, card))


CLAIMS = {
    reasons.WINS: lambda s: s.after.is_won,
    reasons.SENDS_HOME: lambda s, card: s.move == Move(card, Place.HOME),
    reasons.SENDS_MANY_HOME: lambda s, count: (
        1 < count == sum(s.after.foundations) - sum(s.before.foundations)
    ),
    reasons.NOT_NEEDED: lambda s, card: s.move == Move(card, Place.HOME) and s.hosts_nobody(card),
    reasons.LETS_HOME: lambda s, card: card != s.move.card and s.gets_home_in(card) == 1,
    reasons.LETS_FOLLOW: lambda s, card: (
        s.move == Move(Card.of(card.rank - 1, card.suit), Place.HOME) and s.gets_home_in(card) <= 3
    ),
    **{
        template: lambda s, card, count=count: card in s.beneath and s.gets_home_in(card) == count
        for count, template in reasons.LETS_HOME_IN.items()
    },
    reasons.UNCOVERS: Sequel.uncovers,
    reasons.UNCOVERS_HOST: lambda s, card, other: (
        s.uncovers(card) and s.next_use(card) == Move(other, card)
    ),
    reasons.FREES_TO_BUILD: lambda s, card, other: (
        s.uncovers(card) and s.next_use(card) == Move(card, other)
    ),
    reasons.FREES_TO_FILL: lambda s, card: (
        s.uncovers(card) and s.next_use(card) == Move(card, Place.EMPTY)
    ),
    reasons.DIGS: lambda s, card: card in s.beneath and s.gets_home_in(card) <= 8,
    reasons.MAKES_HOST: lambda s, card: (
        s.source is None and s.next_use(s.move.card) == Move(card, s.move.card)
    ),
    reasons.CLEARS: Sequel.clears,
    reasons.CLEARS_FOR: lambda s, card: (
        s.clears() and s.fills_last(card, Place.EMPTY, lambda table: table.columns.count(()))
    ),
    reasons.HELPS_CLEAR: lambda s: any(not table.columns[s.source] for table in s.tables[1:9]),
    reasons.FREES_CELL: Sequel.frees_cell,
    reasons.FREES_CELL_FOR: lambda s, card: (
        s.frees_cell() and s.fills_last(card, Place.CELL, lambda table: table.cells.count(None))
    ),
}


@cache
def explained():
    found = []
    for rules in GAMES.values():
        for first in (1, 100, 200):
            for auto in (True, False):
                start, shifts = known_win(rules, first)
                tables = [take_step(start, None, auto=auto).position]
                hints = make_plan(tables[0], shifts, auto=auto).hints()
                moves = [hint.move for hint in hints]
                for move in moves:
                    tables.append(take_step(tables[-1], move, auto=auto).position)
                found += [(hint, Sequel(tables[i:], moves[i:])) for i, hint in enumerate(hints)]
    return found


def test_every_reason_is_true():
    for hint, sequel in explained():
        assert CLAIMS[hint.reason.template](sequel, **hint.reason.values), (hint, sequel.before)


def test_reasons_vary_and_seldom_just_repeat_the_move():
    counts = Counter(hint.reason.template for hint, _ in explained())
    assert set(counts) >= set(CLAIMS) - {reasons.SENDS_HOME}
    assert max(counts.values()) < counts.total() / 4
    assert counts[reasons.SENDS_HOME] < counts.total() / 50


def test_a_hint_crosses_to_the_window_with_its_cards_still_cards():
    for hint, _ in explained():
        arrived = decode(decode(reply_line(1, hint, is_last=True), Reply).answer, type(hint))
        assert repr(arrived) == repr(hint)


@pytest.mark.parametrize(
    ("columns", "moves", "reason"),
    [
        ("JC KC QC, QH KH", "QC>cell KC>cell", "Lets the JC go home in two moves"),
        ("JC KC QC, QH KH", "QC>cell", "Uncovers the KC"),
        ("QC KC, QH KH", "KC>cell", "Lets the QC go home"),
        ("QC KC", "KC>cell", "Wins the game"),
        ("KC, QH KH, JS KS QS", "KC>cell", "Clears a column"),
    ],
)
def test_wording(columns, moves, reason):
    position = reached = board("bakers-game", columns)
    steps = []
    for move in moves.split():
        steps.append(take_step(reached, Move.parse(move), auto=True))
        reached = steps[-1].position
    assert str(reasons.explain(position, steps)) == reason

"""Proves reasons again, with nothing but the engine's legal moves.

Each check raises if its sentence is false. A search that would be too long raises `TooLongError`.
"""

import random
from collections import Counter
from itertools import takewhile
from math import inf

from baker.advice import reasons
from baker.advice.protocol import ExplainDetour, ExplainMistake
from baker.advice.worker import mistakes, move_costs
from baker.advice.worker.plans import Plan
from baker.engine import GAMES, Move, Place
from baker.engine.cards import DECK, KING
from baker.engine.position import refusal
from baker.solver import Verdict, solve
from tests.advice.helpers import Desk
from tests.advice.short_sighted import short_sighted_game
from tests.solver.helpers import key

HOME, CELL, EMPTY = Place.HOME, Place.CELL, Place.EMPTY
NEAR = 5


class TooLongError(Exception):
    pass


def fewest_until(start, is_reached, most, limit, is_forbidden=lambda _position, _move: False):
    """The fewest table moves after which `is_reached` holds. Infinity if more than `most`."""
    level, seen, count = [start], set(), 0
    while level:
        later = []
        for position in level:
            if is_reached(position):
                return count
            if key(position) in seen:
                continue
            seen.add(key(position))
            if len(seen) > limit:
                raise TooLongError
            for move in position.legal_moves():
                if not is_forbidden(position, move):
                    if not move.is_table_move:
                        level.append(position.play(move))
                    elif count < most:
                        later.append((position, move))
        level, count = [position.play(move) for position, move in later], count + 1
    return inf


def under(position, card):
    return next((column[: column.index(card)] for column in position.columns if card in column), ())


def allows(card, target):
    return lambda position: refusal(position, Move(card, target)) is None


class Line:
    """A plan's every move, each with the position that it is made in and the table moves before."""

    def __init__(self, start, steps, limit):
        self.start, self.limit, self.made = start, limit, []
        position, count = start, 0
        for move in (move for step in steps for move in step.moves):
            self.made.append((move, position, count))
            position, count = position.play(move), count + move.is_table_move
        self.moves = [move for move, _, _ in self.made]

    def at(self, card, target=None):
        """The first move of this card, or the first to this target, with what goes with it."""
        return next(e for e in self.made if e[0].card == card and target in (None, e[0].target))


class Hinted(Line):
    def __init__(self, start, steps, limit):
        super().__init__(start, steps, limit)
        self.move, self.after = self.moves[0], steps[0].position
        self.under = under(start, self.move.card)

    def near(self, card, target):
        """The table moves before a move that the line makes soon."""
        count = self.at(card, target)[2]
        assert count + (target is not HOME) <= NEAR
        return count

    def needs_it(self, is_reached, count):
        """While the hinted card stays where it is, so many table moves do not get there."""

        def shifts_it(position, move):
            return self.move.card in position.run_from(move.card)

        return fewest_until(self.start, is_reached, count, self.limit, shifts_it) == inf

    def enables(self, card, target):
        def can_be_made(position):
            carries_it = position is not self.start and self.move.card in position.run_from(card)
            return refusal(position, Move(card, target)) is None and not carries_it

        return self.needs_it(can_be_made, self.near(card, target))

    def fails_without(self, card, is_meant):
        """Played without the hinted move, the line has a near move of `card` that is refused."""
        position = self.start
        for move, table, count in self.made[1:]:
            if refusal(position, move) is None:
                position = position.play(move)
            elif move.card == card and is_meant(move, table):
                return count < NEAR
        return False

    def spares(self, host, card, buried):
        """The card soon goes on the host, and lies over `buried` only if the host has not moved."""
        _, table, _ = self.at(card, host)
        is_clear = buried not in under(table, host)
        return self.near(card, host) < NEAR and is_clear and buried in under(self.start, host)

    def fills_its_column(self, card):
        source = self.start.column_of(self.move.card)
        return self.fails_without(card, lambda m, t: m.target is EMPTY and not t.columns[source])

    def sends_home(self, card, count):
        return self.near(card, HOME) == count and self.enables(card, HOME)


HINT_CLAIMS = {
    reasons.WINS: lambda h: h.after.is_won,
    reasons.SENDS_MANY_HOME: lambda h, n: (
        n == sum(h.after.foundations) - sum(h.start.foundations)
        and h.needs_it(
            lambda p: all(map(int.__ge__, p.foundations, h.after.foundations)), h.move.is_table_move
        )
    ),
    reasons.LETS_HOME: lambda h, card: h.sends_home(card, h.move.is_table_move),
    reasons.LETS_HOME_IN: lambda h, card, n: h.sends_home(card, n),
    reasons.UNCOVERS_HOST: lambda h, host, card: host == h.under[-1] and h.enables(card, host),
    reasons.DIGS_FOR_HOST: lambda h, host, card: host in h.under and h.enables(card, host),
    reasons.FREES_TO_BUILD: lambda h, card, host: (
        card == h.under[-1] and h.after.run_from(host) == (host,) and h.enables(card, host)
    ),
    reasons.FREES_TO_BUILD_LATER: lambda h, card, host: (
        card == h.under[-1] and h.enables(card, host)
    ),
    reasons.DIGS_TO_BUILD: lambda h, card, host: card in h.under and h.enables(card, host),
    reasons.FREES_TO_FILL: lambda h, card: card == h.under[-1] and h.enables(card, EMPTY),
    reasons.HOST_LEAVES_CELL: lambda h, host, card: host in h.start.cells and h.enables(card, host),
    reasons.HOST_MOVES_FIRST: Hinted.spares,
    reasons.CLEARS_FOR: lambda h, card: not h.under and h.fills_its_column(card),
    reasons.HELPS_CLEAR_FOR: Hinted.fills_its_column,
    reasons.FREES_CELL_FOR: lambda h, card: (
        h.move.card in h.start.cells and h.fails_without(card, lambda m, _: m.target is CELL)
    ),
    reasons.ROOM_FOR_RUN: lambda h, card: (
        h.after.run_limit() > h.start.run_limit()
        and h.fails_without(card, lambda _, table: len(table.run_from(card)) > 1)
    ),
    reasons.NOT_NEEDED: lambda h, card: (
        h.move == Move(card, HOME)
        and not any(
            h.start.rules.builds(c, card) and c.rank > 1 and not h.start.is_home(c) for c in DECK
        )
    ),
    reasons.FREES_CELL: lambda h: h.after.cells.count(None) > h.start.cells.count(None),
    reasons.CLEARS: lambda h: not h.after.columns[h.start.column_of(h.move.card)],
    reasons.UNCOVERS: lambda h, card: card == h.under[-1],
    reasons.UNCOVERS_TO_MOVE: lambda h, card: (
        card == h.under[-1] and any(c.suit == card.suit and c < card for c in h.under)
    ),
}
# Each gets the line, the position in which the move that the reason names is made, and its card.
GAIN_CLAIMS = {
    reasons.THEN_HOME: lambda h, table, count, moved, card: (
        card in under(table, moved) and h.near(card, HOME) == count + 1
    ),
    reasons.THEN_DIGS: lambda h, table, _, moved, card: (
        card in under(table, moved) and h.near(card, HOME) <= NEAR
    ),
    reasons.THEN_UNCOVERS: lambda _h, table, _, moved, card: card == under(table, moved)[-1],
    reasons.THEN_FREES_CELL: lambda _h, table, _, moved: moved in table.cells,
    reasons.THEN_CLEARS: lambda _h, table, _, moved: (
        moved not in table.cells and not under(table, moved)
    ),
}


def check_hint(hint, start, steps, limit):
    line = Hinted(start, steps, limit)
    if (gain := hint.gain) is not None and "host" in gain.values:  # It was passed by.
        host, card = gain.values["host"], gain.values.get("card")
        used = (host, HOME) if card is None else (card, host)
        assert allows(line.move.card, host)(start) and line.near(*used) <= NEAR, (hint, start)
    elif gain is not None:
        moved, host = hint.reason.values["card"], hint.reason.values.get("host")
        made = [e for e in line.made if e[0].card == moved and host in (None, e[0].target)]
        claim = GAIN_CLAIMS[gain.template]
        assert any(claim(line, *each[1:], moved, **gain.values) for each in made), (hint, start)
    assert HINT_CLAIMS[hint.reason.template](line, **hint.reason.values), (hint, start)


class Mistaken(Line):
    """A move, and the plan that it was made in place of."""

    def __init__(self, move, plan, limit):
        super().__init__(*plan, limit)
        self.move, self.after = move, plan.start.play(move)

    def makes(self, card, target):
        return Move(card, target) in self.moves

    def buries(self, card, buried):
        return self.move.card == card and buried in under(self.after, card)

    def sets_back(self, card, target):
        """The plan makes this move, which was near. After the mistake it is further off."""
        was = fewest_until(self.start, allows(card, target), NEAR, self.limit)
        assert was <= NEAR and self.makes(card, target)
        # The mistake is counted only if it stands in for a move of the plan.
        stands_in = any(
            move.card == self.move.card and move.is_table_move and count < NEAR
            for move, _, count in self.made
        )
        allowed = max(was - stands_in, 0)
        return fewest_until(self.after, allows(card, target), allowed, self.limit) == inf

    def blocks(self, card, target):
        """It is set back, or else the card can never move again."""
        try:
            if fewest_until(self.after, allows(card, target), inf, self.limit) == inf:
                return self.makes(card, target)
        except TooLongError:
            if self.at(card, target)[2] >= NEAR:
                raise
        return self.sets_back(card, target)

    def takes_space(self, place, card, guest):
        return self.move == Move(card, place) and self.makes(guest, place)

    def keeps_from(self, guest, goal):
        """The guest lies over the goal, and the goal's next use is set back."""
        used = next(m for m in self.moves if goal in m[:2] and m.target is not CELL)
        return goal in under(self.start, guest) and self.sets_back(*used[:2])

    def is_stuck(self, card):
        is_parked = self.move == Move(card, CELL)
        return is_parked and all(each.card != card for each in self.after.legal_moves())

    def first_of(self, card):
        return self.at(card)[0].target

    def no_win_without(self, is_needed):
        def is_won(position):
            return position.is_won

        return fewest_until(self.start, is_won, inf, self.limit, lambda _, m: is_needed(m)) == inf

    def loses(self, position, move):
        verdict = solve(position.play(move), max_positions=300_000).verdict
        if verdict is Verdict.UNKNOWN:
            raise TooLongError
        return verdict is Verdict.UNWINNABLE

    def wins_after(self, card, target):
        """Where the plan has just made this move, and perhaps sent cards home, the mistake wins."""
        index = self.moves.index(Move(card, target)) + 1
        tables = [table for _, table, count in self.made[index:] if count == self.made[index][2]]
        legal = [table for table in tables if refusal(table, self.move) is None]
        return self.made[index][2] <= NEAR and not all(self.loses(t, self.move) for t in legal)


MISTAKE_CLAIMS = {
    move_costs.NEEDED_HOST: lambda c, guest, host: (
        (c.after.is_home(host) or c.buries(c.move.card, host))
        and c.no_win_without(lambda move: move == Move(guest, host))
    ),
    move_costs.HOME_TOO_SOON: lambda c, card, guest: (
        c.after.is_home(card)
        and c.makes(guest, card)
        and c.no_win_without(lambda move: move.target == card)
    ),
    move_costs.BURIES_FOR_GOOD: lambda c, card, buried: (
        c.buries(card, buried) and card.suit == buried.suit and card.rank > buried.rank
    ),
    move_costs.HOME_EARLY: lambda c, card, guest: c.after.is_home(card) and c.makes(guest, card),
    move_costs.COVERS_HOST: lambda c, card, host, guest: (
        c.buries(card, host) and c.blocks(guest, host)
    ),
    move_costs.COVERS_GUEST: lambda c, card, guest, host: (
        c.buries(card, guest) and c.sets_back(guest, host)
    ),
    move_costs.BLOCKS_HOME: lambda c, card, goal: c.buries(card, goal) and c.sets_back(goal, HOME),
    move_costs.HOST_IN_CELL: lambda c, card, guest: (
        c.move == Move(card, CELL) and c.sets_back(guest, card)
    ),
    move_costs.TAKES_CELL: lambda c, card, guest, goal: (
        c.takes_space(CELL, card, guest) and c.sets_back(goal, HOME)
    ),
    move_costs.TAKES_COLUMN: lambda c, card, guest, goal: (
        c.takes_space(EMPTY, card, guest) and c.sets_back(goal, HOME)
    ),
    move_costs.TAKES_CELL_TO_DIG: lambda c, card, guest, goal: (
        c.takes_space(CELL, card, guest) and c.keeps_from(guest, goal)
    ),
    move_costs.TAKES_COLUMN_TO_DIG: lambda c, card, guest, goal: (
        c.takes_space(EMPTY, card, guest) and c.keeps_from(guest, goal)
    ),
    move_costs.TAKES_CELL_TO_CLEAR: lambda c, card, guest, goal: (
        c.takes_space(CELL, card, guest) and c.sets_back(goal, EMPTY)
    ),
    move_costs.TAKES_ROOM: lambda c, card, guest: (
        c.move in (Move(card, CELL), Move(card, EMPTY))
        and any(
            move.card == guest and len(table.run_from(guest)) > 1 and c.sets_back(*move[:2])
            for move, table, _ in c.made
        )
    ),
    move_costs.NO_WAY_OUT: lambda c, card, host, n: (
        c.is_stuck(card)
        and c.after.rules.builds(card, host)
        and len(c.after.run_from(host)) == n + 1
    ),
    move_costs.KING_IN_CELL: lambda c, card: c.is_stuck(card) and card.rank == KING,
    move_costs.FILLS_CELL: lambda c, card: c.move == Move(card, CELL),
    move_costs.FILLS_LAST_CELL: lambda c, card: c.move == Move(card, CELL) and all(c.after.cells),
    move_costs.FILLS_COLUMN: lambda c, card: c.move == Move(card, EMPTY),
    move_costs.COVERS: Mistaken.buries,
    move_costs.COULD_STAY: lambda c, card: (
        c.first_of(card) is HOME and under(c.at(card)[1], card) == under(c.start, card)
    ),
    move_costs.NEED_NOT_MOVE: lambda c, card: all(move.card != card for move in c.moves),
    move_costs.COULD_BUILD: lambda c, card, host: c.moves[0] == Move(card, host) != c.move,
    move_costs.COULD_BUILD_LATER: lambda c, card, host: (
        c.first_of(card) == host != c.move.target and c.at(card)[2] < NEAR
    ),
    move_costs.COULD_PARK: lambda c, card: c.moves[0] == Move(card, CELL) != c.move,
    move_costs.COULD_FILL: lambda c, card: c.moves[0] == Move(card, EMPTY) != c.move,
    move_costs.COULD_WAIT: lambda c, card: c.move.card == card != c.moves[0].card,
    move_costs.SPLITS_RUN: lambda c, card, leader: (
        card in c.start.run_from(leader)
        and card not in c.after.run_from(leader)
        and card in c.at(leader)[1].run_from(leader)
    ),
    mistakes.WAIT_FOR_BUILD: lambda c, card, host: c.wins_after(card, host),
    mistakes.WAIT_FOR_FILL: lambda c, card: c.wins_after(card, EMPTY),
    mistakes.WAIT_FOR_HOME: lambda c, card: c.wins_after(card, HOME),
    mistakes.EVERY_CELL_LOSES: lambda c: all(
        c.loses(c.start, move) for move in c.start.legal_moves() if move.target is CELL
    ),
}


def check_cost(sentence, move, plan, limit):
    claim = MISTAKE_CLAIMS[sentence.template]
    assert claim(Mistaken(move, plan, limit), **sentence.values), (sentence, move, plan.start)


def prove_sample(games, deals, each, limit):
    """Checks `each` hints and mistakes of short-sighted play at these deals of every game.

    Returns how often each sentence was proved, and how often its search was too long.
    """
    proved, too_long = Counter(), Counter()

    def count(sentence, check, *arguments):
        try:
            check(*arguments, limit)
            proved[sentence.template] += 1
        except TooLongError:
            too_long[sentence.template] += 1

    for rules, number in ((GAMES[game], number) for game in games for number in deals):
        chance, desk = random.Random(number), Desk()
        for position, move in _winnable_sample(rules, number, each, chance):
            for tried in dict.fromkeys([move, chance.choice(position.legal_moves())]):
                is_lost = _verdict(position.play(tried)) is Verdict.UNWINNABLE
                request = (ExplainMistake if is_lost else ExplainDetour)(position, tried, True)
                if (mistake := desk.ask(request)[-1]) is None:
                    continue
                plan = Plan.along(position, mistake.line, auto=True)
                for sentence in filter(None, (mistake.why, mistake.remedy)):
                    count(sentence, check_cost, sentence, tried, plan)
                for at in chance.sample(range(len(plan.steps)), min(len(plan.steps), 3)):
                    hint = mistake.plan[at]
                    count(hint.reason, check_hint, hint, plan.positions()[at], plan.steps[at:])
    return proved, too_long


def _verdict(position):
    return solve(position, max_positions=5000).verdict


def _winnable_sample(rules, number, count, chance):
    """Moves from winnable positions: the last, which has often lost the game, and some others."""
    played = short_sighted_game(rules, number)
    winnable = list(takewhile(lambda each: _verdict(each[0]) is Verdict.WINNABLE, played))
    return winnable[-1:] + chance.sample(winnable[:-1], min(count - 1, len(winnable[:-1])))

"""Scores moves by how they look to a person before any thinking ahead."""

from baker.engine import Fill
from baker.engine.cards import DECK
from baker.engine.layouts import CELL, HOME
from puzzle_generator.fast_position import (
    ALL_HOME,
    FastMove,
    FastPosition,
    fast_position,
    generator_for,
)
from puzzle_generator.proofs import Objective, lower_bound

# What makes a column look bad.
_COVERING = (2.0, 1.0, 0.5)  # each card above one that its foundation wants next, and soon after
_COVERED = 4.0  # a card that could go home but for those above it
_OVER_LOWER = 1.5  # a card somewhere above a lower one
_OVER_OWN_SUIT = 6.0  # a card that must move, since the goal needs a lower one of its suit below it
_OVER_GOAL = 6.0  # a card above the card to get home, or above a lower one of that suit
_SPACE = {Fill.ANY: -4.0, Fill.KING: -1.5, Fill.NOTHING: 0.0}
_CELL, _LAST_CELL = 2.0, 3.0
_SENDING_HOME = 8.0
_UNCOVERING_A_HOST = 10.0  # for a card that must move; less if the host is not yet reached


class MoveHeuristic:
    """Ranks moves for one objective. It caches its results, which every attempt shares."""

    def __init__(self, objective: Objective) -> None:
        self.objective = objective
        self.generator = generator_for(objective.position.rules)
        self.start = fast_position(objective.position)
        goal = objective.goal
        self.needed = frozenset(DECK if goal is None else range(goal.suit, goal + 1, 4))
        self._ranked: dict[FastPosition, list[tuple[float, FastMove]]] = {}
        self._after: dict[tuple[FastPosition, FastMove], FastPosition] = {}
        self._in_the_way: dict[FastPosition, int] = {}
        self._penalties: dict[tuple[int, ...], _PenaltyCache] = {}
        self.forced = _ForcedMoves(self)

    def is_done(self, state: FastPosition) -> bool:
        return (
            state.next_home == ALL_HOME
            if self.objective.goal is None
            else state.is_home(self.objective.goal)
        )

    def after(self, state: FastPosition, move: FastMove) -> FastPosition:
        known = self._after.get((state, move))
        return known or self._after.setdefault((state, move), self.generator.play(state, move))

    def forced_moves(self, state: FastPosition) -> int:
        """Returns a bound that anyone can count: the cards above a lower one of their suit."""
        return sum(map(self.forced.__getitem__, state.columns))

    def cards_in_the_way(self, state: FastPosition) -> int:
        """Returns the solver's bound, which also sees where suits block each other."""
        if state not in self._in_the_way:
            position = self.generator.position_of(state)
            self._in_the_way[state] = lower_bound(position, self.objective.goal)
        return self._in_the_way[state]

    def ranked(self, state: FastPosition) -> list[tuple[float, FastMove]]:
        """Returns the moves, best first, each with how much worse it looks than the best."""
        if state not in self._ranked:
            costs = sorted(self._costs(state))
            self._ranked[state] = [(cost - costs[0][0], move) for cost, move in costs]
        return self._ranked[state]

    def _costs(self, state: FastPosition) -> list[tuple[float, FastMove]]:
        if state.next_home not in self._penalties:
            self._penalties[state.next_home] = _PenaltyCache(self, state.next_home)
        penalties, free = (
            self._penalties[state.next_home],
            self.generator.rules.cells - len(state.cells),
        )
        hosts = self._hosts_to_dig_for(state)
        costs = []
        for move in self.generator.fast_moves(state):
            run, target, source, destination = move
            if source:
                rest = source[: -len(run)]
                cost = penalties[rest] - penalties[source]
                if not hosts.isdisjoint(rest[-3:]):
                    cost -= _UNCOVERING_A_HOST / min(n for n in (1, 2, 3) if rest[-n:][0] in hosts)
            else:
                cost = -_CELL - _LAST_CELL / (free + 1)
            if target == HOME:
                cost -= _SENDING_HOME
            elif target == CELL:
                cost += _CELL + _LAST_CELL / free
            else:
                cost += penalties[destination + run] - penalties[destination]
            costs.append((cost, move))
        return costs

    def _hosts_to_dig_for(self, state: FastPosition) -> set[int]:
        """Returns the hosts of the cards that are in the way and have nowhere to go."""
        hosts: set[int] = set()
        if len(state.cells) < self.generator.rules.cells:
            return hosts
        ends = {column[-1] for column in state.columns if column}
        for column in state.columns:
            if self._ends_in_the_way(column) and ends.isdisjoint(self.generator.hosts[column[-1]]):
                hosts.update(self.generator.hosts[column[-1]])
        return hosts

    def _ends_in_the_way(self, column: bytes) -> bool:
        if self.objective.goal is None:
            return self.forced[column] > self.forced[column[:-1]]
        return not self.needed.isdisjoint(column[:-1])


class _ForcedMoves(dict[bytes, int]):
    """A cache of the moves that each column forces. The cards of a run can leave in one."""

    def __init__(self, heuristic: MoveHeuristic) -> None:
        self._needed, self._generator = heuristic.needed, heuristic.generator

    def __missing__(self, column: bytes) -> int:
        count, lowest, is_counted = 0, list(ALL_HOME), False
        for index, card in enumerate(column):
            is_in_run = (
                self._generator.rules.moves_runs
                and card in self._generator.guests[column[index - 1]]
            )
            is_counted = is_counted and is_in_run
            if card > lowest[card & 3] and not is_counted:
                count, is_counted = count + 1, True
            if card in self._needed:
                lowest[card & 3] = min(card, lowest[card & 3])
        self[column] = count
        return count


class _PenaltyCache(dict[bytes, float]):
    """A cache of how bad each column looks, for one state of the foundations."""

    def __init__(self, heuristic: MoveHeuristic, next_home: tuple[int, ...]) -> None:
        self._next_home, self._forced = next_home, heuristic.forced
        self._goal = frozenset() if heuristic.objective.goal is None else heuristic.needed
        self[b""] = _SPACE[heuristic.generator.rules.fill]

    def __missing__(self, column: bytes) -> float:
        total, lowest, above, over_goal = _OVER_OWN_SUIT * self._forced[column], 13, len(column), 0
        for card in column:
            above -= 1
            turn = (card - self._next_home[card & 3]) >> 2
            if turn < len(_COVERING) and above:
                total += _COVERING[turn] * above + (0 if turn else _COVERED)
            if card >> 2 > lowest:
                total += _OVER_LOWER
            else:
                lowest = card >> 2
            if not over_goal and card in self._goal:
                over_goal = above
        total = self[column] = total + _OVER_GOAL * over_goal
        return total

"""The rating player: a plausible, short-sighted player who plays the same on every machine.

Ratings and daily deals rest on exactly these moves, so nothing here may change its choices. That
is why it has its own random numbers, uses integers only, and shares no search with the solver.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from baker.advice.jobs import Checkpoint, never_interrupt
from baker.engine import Fill, Position, Rules
from baker.engine.cards import DECK
from baker.engine.layouts import CELL, HOME, TABLE, EncodedMove

# The penalties by which the player scores a position. It prefers a lower total.
_COVERED = 8  # a card that could go home but for those above it
_COVERING = (9, 1)  # each card above one that its foundation wants next, or next but one
_OVER_LOWER = 5  # a card somewhere above a lower one
_OUT_OF_ORDER = 5  # a card that is not built on the one under it
_IN_CELL = 14
_LAST_CELL = 20  # more for taking the last free cell, half of it for the last but one, and so on
_COLUMN_IN_USE = 24  # where any card may fill an empty one
_NOT_HOME = 14

_NOISE = 20  # chance adds less than this to a move's advantage
_MOST_TRIES = 40  # moves tried without a card going home, before the player gives up
_ATTEMPTS = 80

_NOWHERE = -1


@cache
def guests(rules: Rules) -> tuple[tuple[int, ...], ...]:
    """Returns, for each card, the cards that may lie on it."""
    return tuple(tuple(int(card) for card in DECK if rules.builds(card, host)) for host in DECK)


class PortableRandom:
    """Knuth's 64-bit linear congruential generator. Python's `random` may change its numbers."""

    def __init__(self, seed: int) -> None:
        self._state = seed

    def below(self, limit: int) -> int:
        self._state = (self._state * 6364136223846793005 + 1442695040888963407) % 2**64
        return (self._state >> 32) * limit >> 32


class AttemptResult(NamedTuple):
    """How one attempt ended.

    `tried` counts the moves chosen, even if undone. `shifts` includes the automatic ones.
    """

    cards_home: int
    tried: int
    shifts: list[EncodedMove]

    @property
    def is_won(self) -> bool:
        return self.cards_home == len(DECK)


def attempts(start: Position, seed: int = 1) -> Iterator[AttemptResult]:
    """Yields the result of each attempt at a position.

    They are the same whatever the order of the columns, and whether safe cards are home or not.
    """
    rng = PortableRandom(seed)
    penalty_caches: dict[tuple[int, ...], _ColumnPenalties] = {}
    for _ in range(_ATTEMPTS):
        yield _AttemptSearch(start, rng, penalty_caches).play()


def first_win(
    start: Position, checkpoint: Checkpoint = never_interrupt
) -> list[EncodedMove] | None:
    for result in attempts(start):
        checkpoint()
        if result.is_won:
            return result.shifts
    return None


class _ColumnPenalties(dict[bytes, int]):
    """A cache of each column's penalty, for one state of the foundations."""

    def __init__(self, attempt: "_AttemptSearch") -> None:
        self._next_home, self._guests = attempt.next_home[:], attempt.guests
        self[b""] = -_COLUMN_IN_USE if attempt.rules.fill is Fill.ANY else 0

    def __missing__(self, column: bytes) -> int:
        total, lowest, below, above = 0, 13, _NOWHERE, len(column)
        for card in column:
            above -= 1
            turn = (card - self._next_home[card & 3]) >> 2
            if turn < len(_COVERING):
                total += _COVERING[turn] * above + (_COVERED if above and not turn else 0)
            if card >> 2 > lowest:
                total += _OVER_LOWER
            else:
                lowest = card >> 2
            if below != _NOWHERE and card not in self._guests[below]:
                total += _OUT_OF_ORDER
            below = card
        self[column] = total
        return total


def _cell_penalty(free_cells: int) -> int:
    return _IN_CELL + _LAST_CELL // free_cells


# A move: its change to the penalty; the card and its target; the columns that it leaves and joins.
_Candidate = tuple[int, int, int, int, int]


class _AttemptSearch:
    """The search of one attempt. It gets one card home after another, until it can get none."""

    def __init__(
        self,
        start: Position,
        rng: PortableRandom,
        penalty_caches: dict[tuple[int, ...], _ColumnPenalties],
    ) -> None:
        self.rules, self.guests = start.rules, guests(start.rules)
        self.rng, self.penalty_caches = rng, penalty_caches
        self.columns = [bytes(column) for column in start.columns]
        self.cells = [int(card) for card in start.cells if card is not None]
        self.next_home = [4 * rank + suit for suit, rank in enumerate(start.foundations)]
        self.shifts: list[EncodedMove] = []
        self.tried = 0

    def play(self) -> AttemptResult:
        self._send_safe_cards_home()
        self.columns, self.cells = sorted(self.columns), sorted(self.cells)
        while self._get_a_card_home():
            self._send_safe_cards_home()
        return AttemptResult(sum(card >> 2 for card in self.next_home), self.tried, self.shifts)

    def _get_a_card_home(self) -> bool:
        """Searches depth first, best-looking move first. Returns whether a card can go home."""
        key = tuple(self.next_home)
        penalties = self.penalty_caches.get(key) or self.penalty_caches.setdefault(
            key, _ColumnPenalties(self)
        )
        seen = {frozenset(self.columns)}
        undo = [(self.columns, self.cells, iter(sorted(self._candidates(penalties))))]
        first = len(self.shifts)
        while undo and len(seen) <= _MOST_TRIES:
            self.columns, self.cells, untried = undo[-1]
            del self.shifts[first + len(undo) - 1 :]
            for candidate in untried:
                columns = self._columns_after(candidate)
                if frozenset(columns) not in seen or candidate[2] == HOME:
                    break
            else:
                undo.pop()
                continue
            seen.add(frozenset(columns))
            self.tried += 1
            self._make(candidate, columns)
            if candidate[2] == HOME or self._safe_card():
                return True
            undo.append((self.columns, self.cells, iter(sorted(self._candidates(penalties)))))
        return False

    def _candidates(self, penalties: _ColumnPenalties) -> list[_Candidate]:
        columns, rules, noise = self.columns, self.rules, self.rng.below
        hosts: dict[int, list[int]] = {}
        for index, column in enumerate(columns):
            if column:
                for card in self.guests[column[-1]]:
                    hosts.setdefault(card, []).append(index)
        space = columns.index(b"") if b"" in columns else _NOWHERE
        free_cells, limit = rules.cells - len(self.cells), self._run_limit()
        candidates = []
        for run, source, lifting in self._movable_runs(penalties, limit):
            card = run[0]
            for index in hosts.get(card, ()):
                column = columns[index]
                change = lifting + penalties[column + run] - penalties[column]
                candidates.append((change - noise(_NOISE), card, column[-1], source, index))
            if space != _NOWHERE and self._may_fill(run, source, limit):
                change = lifting + penalties[run] - penalties[b""]
                candidates.append((change - noise(_NOISE), card, TABLE, source, space))
            if len(run) == 1 and self.next_home[card & 3] == card:
                candidates.append(
                    (lifting - _NOT_HOME - noise(_NOISE), card, HOME, source, _NOWHERE)
                )
            elif len(run) == 1 and free_cells and source != _NOWHERE:
                change = lifting + _cell_penalty(free_cells)
                candidates.append((change - noise(_NOISE), card, CELL, source, _NOWHERE))
        return candidates

    def _movable_runs(
        self, penalties: _ColumnPenalties, limit: int
    ) -> Iterator[tuple[bytes, int, int]]:
        """Yields each movable card or run, its column, and the penalty's change on lifting it."""
        for card in self.cells:
            yield bytes((card,)), _NOWHERE, -_cell_penalty(self.rules.cells - len(self.cells) + 1)
        for index, column in enumerate(self.columns):
            for first in range(len(column) - 1, -1, -1)[:limit]:
                yield column[first:], index, penalties[column[:first]] - penalties[column]
                if column[first] not in self.guests[column[first - 1]]:
                    break

    def _run_limit(self) -> int:
        if not self.rules.moves_runs:
            return 1
        spaces = self.columns.count(b"") if self.rules.fill is Fill.ANY else 0
        return (self.rules.cells - len(self.cells) + 1) << spaces

    def _may_fill(self, run: bytes, source: int, limit: int) -> bool:
        if self.rules.fill is Fill.ANY:
            limit = max(limit // 2, 1)
        is_whole_column = source != _NOWHERE and run == self.columns[source]
        return len(run) <= limit and not is_whole_column and self.rules.fills(DECK[run[0]])

    def _columns_after(self, candidate: _Candidate) -> list[bytes]:
        _, card, _, source, destination = candidate
        columns, carried = self.columns[:], b""
        if source != _NOWHERE:
            columns[source], _, carried = columns[source].partition(bytes((card,)))
        if destination != _NOWHERE:
            columns[destination] += bytes((card,)) + carried
        return columns

    def _make(self, candidate: _Candidate, columns: list[bytes]) -> None:
        _, card, target, source, _ = candidate
        self.columns = columns
        if source == _NOWHERE:
            self.cells = [held for held in self.cells if held != card]
        if target == CELL:
            self.cells = [*self.cells, card]
        elif target == HOME:
            self.next_home[card & 3] += 4
        self.shifts.append((card, target))

    def _safe_card(self) -> _Candidate | None:
        """Returns an automatic move that is due, if there is one."""
        next_home = self.next_home
        ready = [(card, _NOWHERE) for card in self.cells if card in next_home]
        ready += [
            (c[-1], index) for index, c in enumerate(self.columns) if c and c[-1] in next_home
        ]
        for card, source in ready:
            if card < 8 or all(guest < next_home[guest & 3] for guest in self.guests[card]):
                return 0, card, HOME, source, _NOWHERE
        return None

    def _send_safe_cards_home(self) -> None:
        while candidate := self._safe_card():
            self._make(candidate, self._columns_after(candidate))

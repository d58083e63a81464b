"""The conventions for what a list of moves leaves out, and the search for the one it follows."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from functools import reduce
from typing import NamedTuple

from baker.engine.errors import IllegalMoveError
from baker.engine.moves import Move
from baker.engine.notation.moves.runs import expand_run
from baker.engine.notation.moves.standard import WrittenMove, candidate_moves
from baker.engine.position import Position
from baker.engine.steps import Step, finishing_step, safe_step
from baker.engine.text import Text


class SafeCards(Enum):
    """When safe cards go home without being listed."""

    NEVER = auto()
    FROM_THE_DEAL = auto()
    FROM_THE_FIRST_MOVE = auto()


# The most cards that go to an empty column in a move without a count.
RunLimit = Callable[[Position], int]


def _one_card(_position: Position) -> int:
    return 1


def _longest_run(position: Position) -> int:
    return position.run_limit(to_empty_column=True)


def _cells_plus_one(position: Position) -> int:
    return min(position.cells.count(None) + 1, _longest_run(position))


class Convention(NamedTuple):
    """One program's way to shorten a list. With several `run_limits`, a move may follow any."""

    safe_cards: SafeCards
    run_limits: tuple[RunLimit, ...]

    @property
    def is_mixed(self) -> bool:
        return len(self.run_limits) > 1


_MIXED = _cells_plus_one, _one_card, _longest_run
# Of those that win, the first counts. So the first four keep their order, which is public.
CONVENTIONS = (
    Convention(SafeCards.NEVER, (_one_card,)),  # Freecell Solver, and all that Baker writes
    Convention(SafeCards.NEVER, (_longest_run,)),
    Convention(SafeCards.FROM_THE_DEAL, (_one_card,)),
    Convention(SafeCards.FROM_THE_DEAL, (_longest_run,)),
    Convention(SafeCards.FROM_THE_FIRST_MOVE, (_cells_plus_one,)),  # the Windows game
    Convention(SafeCards.FROM_THE_FIRST_MOVE, (_longest_run,)),
    Convention(SafeCards.FROM_THE_FIRST_MOVE, (_one_card,)),
    Convention(SafeCards.FROM_THE_DEAL, (_cells_plus_one,)),
    Convention(SafeCards.NEVER, (_cells_plus_one,)),
    Convention(SafeCards.FROM_THE_FIRST_MOVE, _MIXED),
    Convention(SafeCards.FROM_THE_DEAL, _MIXED),
    Convention(SafeCards.NEVER, _MIXED),
)
# For all the readings together. It lets the longest list allowed be tried in four.
_MOST_MOVES_TRIED = 20_000


class RefusedMove(NamedTuple):
    number: int  # of the move, from 1
    cause: Text


class _PartialReading(NamedTuple):
    """The first moves of the list, as played under one convention."""

    done: int  # moves of the list
    step: Step  # the last of them, with its automatic moves
    earlier: "_PartialReading | None"
    unlisted: frozenset[Move]  # automatic moves, which the list may still name


class ConventionSearch:
    """Plays one list from one position under each convention, to find its best reading."""

    def __init__(self, start: Position, written: Sequence[WrittenMove]) -> None:
        self._written = written
        self._tries_left = _MOST_MOVES_TRIED
        self._faults: list[RefusedMove] = []
        as_dealt, opening = _PartialReading(0, Step((), start), None, frozenset()), safe_step(start)
        # The readings agree until a run may go to an empty column, so each starts from there.
        self._agreed = dict.fromkeys(SafeCards, as_dealt)
        self._agreed[SafeCards.FROM_THE_DEAL] = _PartialReading(
            0, opening, None, frozenset(opening.moves)
        )

    def best(self, *, is_exact: bool) -> Step | RefusedMove:
        """A reading that wins; else the first that is legal; else the fault met furthest in.

        A list that `is_exact` is played as it stands if that is legal, whatever else would win.
        """
        first_legal: _PartialReading | None = None
        for convention in CONVENTIONS:
            for end in self._ends(convention):
                position = end.step.position
                if convention is CONVENTIONS[0] and (is_exact or _lists_the_finish(end)):
                    return Step(_moves_to(end), position)
                # The game finishes itself only here, since a list may go on after Baker's would.
                may_finish = position.is_won or convention.safe_cards is not SafeCards.NEVER
                if may_finish and (finish := finishing_step(position)):
                    return Step(_moves_to(end) + finish.moves, finish.position)
                # A mixture can make nearly any list legal, so only a win speaks for it.
                if first_legal is None and not convention.is_mixed:
                    first_legal = end
        if first_legal is None:
            return max(self._faults, key=lambda fault: fault.number)
        return Step(_moves_to(first_legal), first_legal.step.position)

    def _ends(self, convention: Convention) -> Iterator[_PartialReading]:
        """Each legal way through the whole list, depth first."""
        waiting, has_chosen = [self._agreed[convention.safe_cards]], False
        is_automatic = convention.safe_cards is not SafeCards.NEVER
        while waiting:
            at = waiting.pop()
            if not has_chosen:
                self._agreed[convention.safe_cards] = at
            if at.done == len(self._written):
                yield at
                continue
            if self._tries_left == 0:
                return
            self._tries_left -= 1
            position, written = at.step.position, self._written[at.done]
            if isinstance(written, Move) and written in at.unlisted:
                waiting.append(
                    _PartialReading(at.done + 1, Step((), position), at, at.unlisted - {written})
                )
                continue
            try:
                moves = candidate_moves(position, written)
                if len(moves) > 1:
                    has_chosen = True
                    runs = (moves[: limit(position)][-1] for limit in convention.run_limits)
                    moves = list(dict.fromkeys(runs))
                for move in reversed(moves):
                    parts = [move] if move is written else expand_run(position, move)
                    waiting.append(_after(at, parts, is_automatic))
            except IllegalMoveError as fault:
                if not convention.is_mixed:
                    self._faults.append(RefusedMove(at.done + 1, fault.text))


def _after(at: _PartialReading, moves: list[Move], is_automatic: bool) -> _PartialReading:
    position, unlisted = reduce(Position.play, moves, at.step.position), at.unlisted
    step = Step(tuple(moves), position)
    if is_automatic and (safe := safe_step(position)).moves:
        step, unlisted = Step((*moves, *safe.moves), safe.position), unlisted.union(safe.moves)
    return _PartialReading(at.done + 1, step, at, unlisted)


def _lists_the_finish(end: _PartialReading) -> bool:
    """Whether the last move is one that the table would have spared, so the stop is meant."""
    return finishing_step((end.earlier or end).step.position) is not None


def _moves_to(end: _PartialReading) -> tuple[Move, ...]:
    line = [end]
    while (earlier := line[-1].earlier) is not None:
        line.append(earlier)
    return tuple(move for each in reversed(line) for move in each.step.moves)

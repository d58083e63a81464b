"""The cache of what is proved about the positions of one game, in a bounded amount of memory."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from baker.engine import Position
from baker.solver.evaluation import Evaluation
from baker.solver.kernel import MoveValidator
from baker.solver.verdicts.verdict import Verdict
from baker.solver.wins import cost_of, count_table_moves, with_early_home_moves

# An entry takes about 600 bytes. Grading a position makes up to a thousand.
_MOST_ENTRIES = 30_000

# Its win is the player's moves, in the kernel's encoding.
CachedEvaluation = Evaluation[list[int]]
LOST: CachedEvaluation = Evaluation(Verdict.UNWINNABLE)
_UNKNOWN: CachedEvaluation = Evaluation(Verdict.UNKNOWN)


class KeyedPosition(NamedTuple):
    """A position, with the layout that is its key in the cache."""

    position: Position
    layout: bytes


@dataclass(slots=True)
class CacheEntry:
    """A position's evaluation, which only the cache changes, and the searches made for it."""

    evaluation: CachedEvaluation = _UNKNOWN
    # The layouts of positions that lead here, each with its move.
    parents: dict[bytes, int] = field(default_factory=dict)
    verdict_positions: int = 0  # The positions spent on its verdict without finding one.
    width: int = 0  # The widest beam that has ended.
    proof_positions: int = 0  # The positions spent on proving its length.
    last_inherited: list[int] | None = None  # The parent's win that was last tried here.

    @property
    def verdict(self) -> Verdict:
        return self.evaluation.verdict or Verdict.UNKNOWN


class PositionCache:
    """An entry for each layout, made on first use. The least recently used are dropped.

    Wins pass to linked parents, so none is longer than a move and the win of its child.
    """

    def __init__(self, mode: int) -> None:
        self._mode = mode
        self._entry_for = lru_cache(_MOST_ENTRIES)(lambda _layout: CacheEntry())

    def __getitem__(self, layout: bytes) -> CacheEntry:
        return self._entry_for(layout)

    def add(self, layout: bytes, found: CachedEvaluation) -> None:
        """Merge `found` into the position's evaluation, and pass a shorter win to its ancestors."""
        waiting = [(layout, found)]
        for layout, found in waiting:
            entry = self[layout]
            known = entry.evaluation
            entry.evaluation = found.merged(known)  # So a win gives way only to a shorter one.
            if entry.evaluation.best != known.best:
                waiting += [(each, _win_by(move, found)) for each, move in entry.parents.items()]

    def link(self, parent: bytes, move: int, child: bytes) -> None:
        """Record that `move` leads from `parent` to `child`, and pass a bound down and a win up."""
        self._pass_bound_down(parent, move, child)
        self._pass_win_up(parent, move, child)

    def add_win(self, position: Position, win: list[int]) -> None:
        """Record a validated win, for each position along it."""
        validator = MoveValidator(position, self._mode)
        layout, links = validator.layout(), []
        for move in win:
            validator.play(move)
            parent, layout = layout, validator.layout()
            self._pass_bound_down(parent, move, layout)
            links.append((parent, move, layout))
        self.add(layout, Evaluation(Verdict.WINNABLE, 0, 0, []))
        for link in reversed(links):
            self._pass_win_up(*link)

    def best_win(self, keyed: KeyedPosition) -> list[int] | None:
        """The position's win, with each card sent home as soon as that does no harm.

        A cached win may be pieced together from others, and so leave a card in play too long.
        """
        entry = self[keyed.layout]
        while known := entry.evaluation.win:
            win = with_early_home_moves(keyed.position, known, self._mode)
            if win == known:
                break
            self.add_win(keyed.position, win)
            if count_table_moves(win) == entry.evaluation.best:  # Otherwise it met a shorter one.
                entry.evaluation = entry.evaluation._replace(win=win)
                break
        return entry.evaluation.win

    def _pass_bound_down(self, parent: bytes, move: int, child: bytes) -> None:
        """A move takes no more than its own cost off what is needed."""
        at_least = self[parent].evaluation.at_least - cost_of(move)
        if at_least > self[child].evaluation.at_least:
            self.add(child, Evaluation(at_least=at_least))

    def _pass_win_up(self, parent: bytes, move: int, child: bytes) -> None:
        entry = self[child]
        entry.parents[parent] = move
        if entry.evaluation.win is not None:
            self.add(parent, _win_by(move, entry.evaluation))


def _win_by(move: int, after: CachedEvaluation) -> CachedEvaluation:
    """The win that makes `move`, and goes on with the win `after` it."""
    assert after.best is not None and after.win is not None
    return Evaluation(Verdict.WINNABLE, cost_of(move) + after.best, 0, [move, *after.win])

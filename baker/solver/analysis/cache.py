"""The cache of what is proved about the positions of one game, in a bounded amount of memory."""

from dataclasses import dataclass, field
from itertools import pairwise

from cachetools import LRUCache

from baker.engine import Position
from baker.solver.kernel import MoveValidator
from baker.solver.verdicts.verdict import Verdict
from baker.solver.wins import cost_of

# An entry takes about 600 bytes. Grading a position makes up to a thousand.
_MOST_ENTRIES = 30_000


@dataclass(slots=True)
class CacheEntry:
    """What is known about one position."""

    win: list[int] | None = None  # The player's moves in the best win found.
    length: int = 0  # That win's table moves.
    at_least: int = 0  # No win is shorter.
    is_lost: bool = False
    verdict_positions: int = 0  # The positions spent on its verdict without finding one.
    width: int = 0  # The widest beam that has ended.
    proof_positions: int = 0  # The positions spent on proving its length.
    last_inherited: list[int] | None = None  # The parent's win that was last tried here.
    failed_seconds: float = 0  # The longest timed search for its verdict that has failed.
    is_graded: bool = False  # Whether the worker has finished grading its moves...
    were_moves_decided: bool = False  # ...and had a verdict for each.
    settled_length: int = -1  # The moves left here in a line that hints have settled on.
    # The layouts of positions that lead here, each with its move.
    parents: dict[bytes, int] = field(default_factory=dict)

    @property
    def verdict(self) -> Verdict:
        if self.win is not None:
            return Verdict.WINNABLE
        return Verdict.UNWINNABLE if self.is_lost else Verdict.UNKNOWN

    def merge(
        self,
        *,
        win: list[int] | None = None,
        length: int = 0,
        at_least: int = 0,
        is_lost: bool = False,
    ) -> bool:
        """Keep the shorter win, the higher bound and any loss. Says whether `win` was taken."""
        self.at_least = max(self.at_least, at_least)
        self.is_lost |= is_lost
        if win is None or (self.win is not None and self.length <= length):
            return False
        self.win, self.length = win, length
        return True


class PositionCache:
    """An entry for each layout, made on first use. The least recently used are dropped.

    Wins pass to linked parents, so none is longer than a move and the win of its child.
    """

    def __init__(self, mode: int) -> None:
        self._mode = mode
        self._entries: LRUCache[bytes, CacheEntry] = LRUCache(_MOST_ENTRIES)

    def __getitem__(self, layout: bytes) -> CacheEntry:
        entry = self._entries.get(layout)
        if entry is None:
            entry = self._entries[layout] = CacheEntry()
        return entry

    def link(self, parent: bytes, move: int, child: bytes) -> None:
        """Record that `move` leads from `parent` to `child`, and pass a bound down and a win up."""
        entry = self[child]
        entry.parents[parent] = move
        cost = cost_of(move)
        entry.merge(at_least=self[parent].at_least - cost)
        if entry.win is not None:
            self._propagate_win(parent, [move, *entry.win], cost + entry.length)

    def add_win(self, position: Position, win: list[int]) -> None:
        """Record a validated win, for each position along it."""
        validator = MoveValidator(position, self._mode)
        layouts = [validator.layout()]
        for move in win:
            validator.play(move)
            layouts.append(validator.layout())
        self._propagate_win(layouts[-1], [], 0)
        for index in reversed(range(len(win))):
            self.link(layouts[index], win[index], layouts[index + 1])
        # A move takes no more than its own cost off what is needed.
        for (parent, child), move in zip(pairwise(layouts), win, strict=True):
            self[child].merge(at_least=self[parent].at_least - cost_of(move))

    def _propagate_win(self, layout: bytes, win: list[int], length: int) -> None:
        waiting = [(layout, win, length)]
        for layout, win, length in waiting:
            entry = self[layout]
            if entry.merge(win=win, length=length):
                for parent, move in entry.parents.items():
                    waiting.append((parent, [move, *win], length + cost_of(move)))

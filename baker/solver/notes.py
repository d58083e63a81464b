"""What is proved about the positions of one game, in a bounded amount of memory."""

from dataclasses import dataclass, field

from cachetools import LRUCache

from baker.engine import Position
from baker.solver.kernel import Referee
from baker.solver.verdict import Verdict
from baker.solver.wins import cost_of

# A note takes about 600 bytes. Grading a position makes up to a thousand.
_MOST_NOTES = 30_000


@dataclass(slots=True)
class Note:
    """What is known about one position."""

    win: list[int] | None = None  # The player's moves in the best win found.
    length: int = 0  # That win's table moves.
    at_least: int = 0  # No win is shorter.
    is_lost: bool = False
    effort: int = 0  # The positions that a search for its verdict has spent in vain.
    width: int = 0  # The widest search for a shorter win that has ended.
    proof_effort: int = 0  # The positions spent on proving its length.
    borrowed: list[int] | None = None  # The parent's win that was last tried from here.
    seconds_in_vain: float = 0  # The longest timed search for its verdict that has failed.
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


class Notes:
    """A note for each layout. A position's win is never longer than a move and its child's win."""

    def __init__(self, mode: int) -> None:
        self._mode = mode
        self._notes: LRUCache[bytes, Note] = LRUCache(_MOST_NOTES)

    def __getitem__(self, layout: bytes) -> Note:
        note = self._notes.get(layout)
        if note is None:
            note = self._notes[layout] = Note()
        return note

    def link(self, parent: bytes, move: int, child: bytes) -> None:
        """Note that `move` leads from one layout to the other."""
        note = self[child]
        note.parents[parent] = move
        cost = cost_of(move)
        note.at_least = max(note.at_least, self[parent].at_least - cost)
        if note.win is not None:
            self._improve(parent, [move, *note.win], cost + note.length)

    def add_win(self, position: Position, win: list[int]) -> None:
        """Note a checked win, for each position along it."""
        referee = Referee(position, self._mode)
        layouts = [referee.layout()]
        for move in win:
            referee.play(move)
            layouts.append(referee.layout())
        self._improve(layouts[-1], [], 0)
        for index in reversed(range(len(win))):
            self.link(layouts[index], win[index], layouts[index + 1])
        at_least = 0  # A move takes no more than its own length off what is needed.
        for layout, move in zip(layouts, win, strict=False):
            at_least = self[layout].at_least = max(self[layout].at_least, at_least)
            at_least -= cost_of(move)

    def _improve(self, layout: bytes, win: list[int], length: int) -> None:
        waiting = [(layout, win, length)]
        for layout, win, length in waiting:
            note = self[layout]
            if note.win is None or length < note.length:
                note.win, note.length = win, length
                for parent, move in note.parents.items():
                    waiting.append((parent, [move, *win], length + cost_of(move)))

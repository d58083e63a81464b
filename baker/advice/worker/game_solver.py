"""The solver that the worker keeps for one game. Every verdict and length on screen is from it."""

from cachetools import LRUCache

from baker.advice.jobs import Checkpoint
from baker.advice.rating.player import first_win
from baker.advice.worker.plans import Plan
from baker.engine import Move, Position, Rules
from baker.engine.layouts import HOME, decode_move, encode_move, layout_of
from baker.engine.steps import Step, take_step
from baker.solver import Verdict
from baker.solver.analysis.cache import KeyedPosition
from baker.solver.analysis.grader import Grader
from baker.solver.kernel import MoveValidator, send_home_early
from baker.solver.limits import Budget
from baker.solver.win_order import with_moves_put_off
from baker.solver.wins import count_table_moves, decode

Line = tuple[Move, ...]

_MOST_TIMED_SEARCHES = _MOST_ORDERED_WINS = 5000


class GameSolver(Grader):
    """A grader that a checkpoint interrupts. It remembers the timed searches that have failed."""

    def __init__(self, rules: Rules, *, auto: bool, checkpoint: Checkpoint) -> None:
        super().__init__(rules, auto=auto, cancelled=checkpoint)
        self.checkpoint = checkpoint
        # By layout: the longest search that found no verdict, and the moves that grading left open.
        self._failed_seconds: LRUCache[bytes, float] = LRUCache(_MOST_TIMED_SEARCHES)
        self.undecided_moves: LRUCache[bytes, int] = LRUCache(_MOST_TIMED_SEARCHES)
        self._ordered: LRUCache[bytes, list[int]] = LRUCache(_MOST_ORDERED_WINS)

    def is_lost(self, position: Position) -> bool:
        return self.known_verdict(position) is Verdict.UNWINNABLE

    def search(self, position: Position, seconds: float) -> Verdict:
        """Returns the verdict. It searches unless that is known, or so long a search has failed."""
        layout = self.with_key(position).layout
        verdict = self.entries[layout].verdict
        if verdict is Verdict.UNKNOWN and self._failed_seconds.get(layout, 0) < seconds:
            verdict = self.decide(position, seconds)
            if verdict is Verdict.UNKNOWN:
                self._failed_seconds[layout] = seconds
        return verdict

    def reuse_from_previous(self, previous: Position, position: Position) -> None:
        """Tries the win, or passes on the loss, of the position that was shown before."""
        if self.known_verdict(previous) is not Verdict.UNKNOWN:
            step = step_between(previous, position, auto=self.auto)
            move = step.moves[0] if step and step.moves else None
            self._inherit(self.with_key(previous), move, self.with_key(position), Budget())

    def plan(self, start: Position) -> Plan:
        """Returns the best win known from a winnable position, replayed on the engine.

        It takes each position's own win from there on. So whoever asks, and from wherever, a
        position has one best move until a shorter win is found.
        """
        position, steps, rest = start, list[Step](), list[int]()
        while not position.is_won:
            rest = self._ordered_win(position) or rest  # The cache may have dropped this one.
            if not rest:
                raise ValueError("no win is known")
            steps.append(take_step(position, decode(rest[:1])[0], auto=self.auto))
            position, rest = steps[-1].position, rest[1:]
        return Plan(start, steps)

    def whole_win(self, start: Position) -> Line:
        """Returns the best win known from a winnable position, with every move home."""
        return decode(send_home_early(start, self._ordered_win(start)))

    def _ordered_win(self, position: Position) -> list[int]:
        """Returns the best win known, with each move next to its purpose. Empty without one."""
        keyed = KeyedPosition(position, layout_of(position))
        if not self._is_ordered(keyed.layout) and (win := self.entries.best_win(keyed)):
            win = with_moves_put_off(position, win, self._mode)
            self.entries.add_win(position, win)
            validator = MoveValidator(position, self._mode)
            for index, move in enumerate(win):
                if not self._is_ordered(layout := validator.layout()):
                    self._ordered[layout] = win[index:]
                validator.play(move)
        return self._ordered.get(keyed.layout, [])

    def _is_ordered(self, layout: bytes) -> bool:
        win, best = self._ordered.get(layout), self.entries[layout].evaluation.best
        return win is not None and (best is None or count_table_moves(win) <= best)

    def try_rating_player(self, position: Position) -> None:
        """Lets the rating player try. It may beat a search, and wins every daily deal."""
        is_unknown = self.known_verdict(position) is Verdict.UNKNOWN
        if is_unknown and (win := first_win(position, self.checkpoint)):
            self.learn(position, list(map(decode_move, win)))


def step_between(before: Position, after: Position, *, auto: bool) -> Step | None:
    """Returns a step from one position to the other, with either setting of automatic moves."""
    layout = layout_of(after)
    if layout == layout_of(before):
        return Step((), after)
    if sum(old != new != HOME for old, new in zip(layout_of(before), layout, strict=True)) > 1:
        return None  # A move changes what only one card lies on.
    likeliest_first = sorted(
        before.legal_moves(), key=lambda m: encode_move(m)[1] != layout[m.card]
    )
    for setting in (auto, not auto):
        for move in (*likeliest_first, None):
            step = take_step(before, move, auto=setting)
            if layout_of(step.position) == layout:
                return step
    return None

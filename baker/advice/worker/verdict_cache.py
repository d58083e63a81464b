"""What the worker has proved about one game. Every verdict and length on screen is read from it."""

from collections.abc import Sequence
from contextlib import suppress
from time import monotonic

from baker.advice.jobs import Checkpoint, as_cancel_callback
from baker.advice.rating.player import first_win
from baker.advice.worker.plans import Plan
from baker.engine import Move, Position, Rules
from baker.engine.layouts import HOME, decode_move, encode_move, layout_of
from baker.engine.moves import count_table_moves
from baker.engine.steps import Step, take_step
from baker.solver import Verdict
from baker.solver.analysis.grader import Grader
from baker.solver.kernel import send_home_early
from baker.solver.length_bounds import LengthBounds
from baker.solver.limits import NO_LIMIT, Budget
from baker.solver.wins import decode, encode

Line = tuple[Move, ...]

_FIRST_EFFORT = 500  # in positions


class VerdictCache(Grader):
    """The solver's cache for one game, with searches that a checkpoint interrupts.

    Lengths are in table moves. A shorter win for a position passes to each position that is linked
    as leading to it.
    """

    def __init__(self, rules: Rules, *, auto: bool, checkpoint: Checkpoint) -> None:
        super().__init__(rules, auto=auto)
        self.checkpoint = checkpoint
        self.cancelled = as_cancel_callback(checkpoint)

    def key(self, position: Position) -> bytes:
        return self.with_key(position).layout

    def length(self, key: bytes, move: Move | None = None) -> LengthBounds | None:
        """Returns the length from a position, counting the `move` that leads there if given."""
        note, cost = self.entries[key], int(move is not None and move.is_table_move)
        return None if note.win is None else LengthBounds(note.length + cost, note.at_least + cost)

    def is_lost(self, position: Position) -> bool:
        return self.known_verdict(position) is Verdict.UNWINNABLE

    def link(self, parent: bytes, move: Move, child: bytes) -> None:
        self.entries.link(parent, encode([move])[0], child)

    def link_moves(self, position: Position) -> dict[Move, bytes]:
        """Links each legal move, and returns the key of the position that it leads to."""
        children = self.children_of(self.with_key(position))
        return {move: child.layout for move, child in children.items()}

    def try_moves(self, position: Position, moves: Sequence[Move]) -> None:
        """Plays what is legal of `moves`, and keeps the result if it wins."""
        with suppress(ValueError):
            self.learn(position, moves)

    def search(self, position: Position, seconds: float) -> Verdict:
        """Returns the verdict. It searches unless that is known, or so long a search has failed."""
        note = self.entries[self.key(position)]
        verdict = note.verdict
        if verdict is Verdict.UNKNOWN and note.failed_seconds < seconds:
            verdict = self.decide(position, time_limit=seconds, cancelled=self.cancelled)
            if verdict is Verdict.UNKNOWN:
                self.checkpoint()  # A search that was cut short is not taken as an answer.
                note.failed_seconds = seconds
        return verdict

    def search_shorter(self, position: Position, width: int) -> None:
        self.shorten(position, width=width, cancelled=self.cancelled)
        self.checkpoint()

    def search_fewest(self, position: Position, effort: int, seconds: float | None = None) -> None:
        """Works on the proof. `effort` is in positions, for all calls about this one together."""
        self.prove(position, max_positions=effort, time_limit=seconds, cancelled=self.cancelled)
        self.checkpoint()

    def search_win_within(self, position: Position, limit: int, deadline: float) -> Verdict:
        """Returns whether a winnable position has a win of at most `limit` table moves.

        That is settled long before the fewest moves are, so the proof is resumed only until then.
        """
        key, effort = self.key(position), _FIRST_EFFORT
        while (length := self.length(key)) is not None:
            if length.best <= limit:
                return Verdict.WINNABLE
            if length.at_least > limit:
                return Verdict.UNWINNABLE
            if monotonic() >= deadline or effort > NO_LIMIT:
                break
            self.search_fewest(position, effort, deadline - monotonic())
            effort *= 2
        return Verdict.UNKNOWN

    def search_fewest_after_moves(self, position: Position, effort: int, seconds: float) -> None:
        for _ in self.prove_moves(
            position, max_positions=effort, time_limit=seconds, cancelled=self.cancelled
        ):
            pass
        self.checkpoint()

    def search_moves(self, position: Position, seconds: float) -> None:
        """Decides each legal move, and looks for a short win after it."""
        for _ in self.grade(position, time_limit=seconds, cancelled=self.cancelled):
            pass
        self.checkpoint()

    def reuse_from_previous(self, previous: Position, position: Position) -> None:
        """Tries the win, or passes on the loss, of the position that was shown before."""
        if self.known_verdict(previous) is not Verdict.UNKNOWN:
            step = step_between(previous, position, auto=self.auto)
            move = step.moves[0] if step and step.moves else None
            self.inherit(self.with_key(previous), move, self.with_key(position), Budget())

    def plan(self, start: Position) -> Plan:
        """Returns the best win known from a winnable position, replayed on the engine.

        It takes each position's own win from there on. So whoever asks, and from wherever, a
        position has one best move until a shorter win is found.
        """
        position, steps = start, list[Step]()
        moves = self.known_win(start) or ()
        codes = encode(moves)
        while moves:
            steps.append(take_step(position, moves[0], auto=self.auto))
            position, moves, codes = steps[-1].position, moves[1:], codes[1:]
            note = self.entries[layout_of(position)]
            if note.win and note.win != codes and note.length <= count_table_moves(moves):
                moves = self.known_win(position) or ()
                codes = encode(moves)
        if not position.is_won:
            raise ValueError("these moves do not win")
        return Plan(start, steps)

    def whole_win(self, start: Position) -> Line:
        """Returns the best win known from a winnable position, with every move home."""
        return decode(send_home_early(start, self.entries[self.key(start)].win or []))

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

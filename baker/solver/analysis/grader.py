"""A verdict for every legal move, and the length of the best win found after it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from baker.engine import Move, Position
from baker.engine.steps import take_step
from baker.solver.analysis.prover import QUICK_PROOF, QUICK_WIDTH, KeyedPosition, Prover
from baker.solver.kernel.bits import move_of
from baker.solver.length_bounds import LengthBounds
from baker.solver.limits import NO_LIMIT, Budget
from baker.solver.verdicts.verdict import Verdict
from baker.solver.wins import decode, encode

# Undecided moves take turns of so many positions, so that a hard one does not hold up the rest.
_EARLY_TURNS = 500, 4000, 16_000, 64_000
_LATE_TURNS = 256_000, 1_024_000, NO_LIMIT


@dataclass(frozen=True)
class MoveVerdict:
    """The verdict after `move` and its automatic moves."""

    move: Move
    verdict: Verdict


@dataclass(frozen=True)
class MoveWin:
    """The best win found that starts with `move`.

    `line` is the player's moves in it. `length` is in table moves, and includes the move.
    """

    move: Move
    line: tuple[Move, ...]
    length: LengthBounds


class Grader(Prover):
    """A prover that also grades moves. What it proves about one serves the others."""

    def grade(
        self,
        position: Position,
        *,
        width: int = QUICK_WIDTH,
        time_limit: float | None = None,
        cancelled: Callable[[], bool] | None = None,
    ) -> Iterator[MoveVerdict | MoveWin]:
        """A `MoveVerdict` for each legal move, and then a `MoveWin` for each one that wins.

        A move that is not decided within the limits gets neither. A later `MoveWin` for a move is
        shorter, and replaces the earlier. When the stream ends, the shortest is as long as
        `known_win`. `width` is for `shorten`, after each move; with 0 the first wins stand.
        """
        parent = self.with_key(position)
        return self._grade(parent, width, Budget(time_limit, None, cancelled))

    def prove_moves(
        self,
        position: Position,
        *,
        max_positions: int = QUICK_PROOF,
        time_limit: float | None = None,
        cancelled: Callable[[], bool] | None = None,
    ) -> Iterator[MoveWin]:
        """`prove` the position, and the one after each move that is known to win.

        Each has `max_positions`. There is a `MoveWin` for each such move, and another whenever
        its `length` changes.
        """
        parent = self.with_key(position)
        return self._prove_moves(parent, max_positions, Budget(time_limit, None, cancelled))

    def _prove_moves(
        self, parent: KeyedPosition, max_positions: int, budget: Budget
    ) -> Iterator[MoveWin]:
        """Prove with growing budgets, the parent first: its proof goes far towards the others."""
        reported: dict[Move, LengthBounds] = {}
        limit = min(QUICK_PROOF, max_positions)
        while True:
            self.children_of(parent)  # Their wins may give the parent its first.
            self._prove(parent, limit, budget)
            children = self.children_of(parent)
            for move in sorted(
                children, key=lambda move: self.entries[children[move].layout].length
            ):
                self.inherit(parent, move, children[move], budget)
                self._prove(children[move], limit, budget)
                yield from self._changed_wins({move: children[move]}, reported)
            yield from self._changed_wins(self.children_of(parent), reported)
            if limit == max_positions or budget.is_over():
                return
            limit = min(8 * limit, max_positions)

    def _grade(
        self, parent: KeyedPosition, width: int, budget: Budget
    ) -> Iterator[MoveVerdict | MoveWin]:
        children = self.children_of(parent)
        undecided = dict(children)
        reported: dict[Move, LengthBounds] = {}
        # The moves left after the early turns may take long, so the others' lengths come first.
        for turns in (_EARLY_TURNS, _LATE_TURNS):
            decided = dict(undecided)
            yield from self._verdicts(parent, undecided, turns, budget)
            winning = [
                move for move in decided if move not in undecided and self._win(children[move])
            ]
            for move in sorted(
                winning, key=lambda move: self.entries[children[move].layout].length
            ):
                self.inherit(parent, move, children[move], budget)
                if self._shorten(children[move], width, budget):
                    yield from self._changed_wins({move: children[move]}, reported)
            graded = {move: child for move, child in children.items() if move not in undecided}
            for move, child in graded.items():
                self.inherit(parent, move, child, budget)
            yield from self._changed_wins(graded, reported)

    def children_of(self, parent: KeyedPosition) -> dict[Move, KeyedPosition]:
        """The position after each legal move, linked to `parent` in the cache."""
        if win := self._win(parent):
            self.entries.add_win(
                parent.position, win
            )  # The entries along it may have been dropped.
        children = {}
        moves = parent.position.legal_moves()
        for move, code in zip(moves, encode(moves), strict=True):
            children[move] = self.with_key(
                take_step(parent.position, move, auto=self.auto).position
            )
            self.entries.link(parent.layout, code, children[move].layout)
        return children

    def _verdicts(
        self,
        parent: KeyedPosition,
        undecided: dict[Move, KeyedPosition],
        turns: tuple[int, ...],
        budget: Budget,
    ) -> Iterator[MoveVerdict]:
        """Yield verdicts, the known ones first, and take their moves out of `undecided`."""
        for limit in (0, *turns):
            self._search(parent, budget, limit)
            for move, child in list(undecided.items()):
                entry = self.entries[child.layout]
                if entry.verdict is Verdict.UNKNOWN:
                    self.inherit(parent, move, child, budget)
                    self._search(child, budget, limit)
                if entry.verdict is not Verdict.UNKNOWN:
                    del undecided[move]
                    yield MoveVerdict(move, entry.verdict)
        if not undecided and self.entries[parent.layout].win is None:
            self.entries[parent.layout].merge(is_lost=True)

    def inherit(
        self, parent: KeyedPosition, move: Move | None, child: KeyedPosition, budget: Budget
    ) -> None:
        """Pass on the parent's loss, or try its win: as it is, and with `move` first taken back.

        Without a move, `child` is only some position near by, and a loss says nothing about it.
        """
        win, entry = self._win(parent), self.entries[child.layout]
        if move is not None and self.entries[parent.layout].is_lost:
            entry.merge(is_lost=True)
        if not win or entry.is_lost or entry.last_inherited == win or budget.is_over():
            return
        entry.last_inherited = win
        lines = [win]
        if move is not None:
            lines.append([move_of(move.card, parent.layout[move.card]), *win])
        for moves in lines:
            self._record_if_win(child, moves, budget)

    def _changed_wins(
        self, children: dict[Move, KeyedPosition], reported: dict[Move, LengthBounds]
    ) -> Iterator[MoveWin]:
        """The wins that have not been `reported`, or whose length has changed since."""
        for move, child in children.items():
            win, entry = self._best_line(child), self.entries[child.layout]
            cost = int(move.is_table_move)
            length = LengthBounds(cost + entry.length, cost + entry.at_least)
            if win is not None and reported.get(move) != length:
                reported[move] = length
                yield MoveWin(move, (move, *decode(win)), length)

    def _win(self, keyed: KeyedPosition) -> list[int]:
        return self.entries[keyed.layout].win or []

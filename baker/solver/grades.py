"""A verdict for every legal move, and the length of the best win found after it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from baker.engine import Move, Position
from baker.engine.steps import take_step
from baker.solver.kernel.bits import move_of
from baker.solver.limits import NO_LIMIT, Budget
from baker.solver.prover import QUICK_PROOF, QUICK_WIDTH, Length, Prover, Subject
from baker.solver.verdict import Verdict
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
    """`line` is the player's moves in the best win found that starts with `move`.

    `length` is in table moves, and includes the move.
    """

    move: Move
    line: tuple[Move, ...]
    length: Length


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
        parent = self.subject_for(position)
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
        parent = self.subject_for(position)
        return self._prove_moves(parent, max_positions, Budget(time_limit, None, cancelled))

    def _prove_moves(self, parent: Subject, most: int, budget: Budget) -> Iterator[MoveWin]:
        """Easy proofs come first. The parent's own goes far towards each of the others."""
        told: dict[Move, Length] = {}
        effort = min(QUICK_PROOF, most)
        while True:
            self.children_of(parent)  # Their wins may give the parent its first.
            self._prove(parent, effort, budget)
            children = self.children_of(parent)
            for move in sorted(children, key=lambda move: self.notes[children[move].layout].length):
                self.borrow(parent, move, children[move], budget)
                self._prove(children[move], effort, budget)
                yield from self._news({move: children[move]}, told)
            yield from self._news(self.children_of(parent), told)
            if effort == most or budget.is_over():
                return
            effort = min(8 * effort, most)

    def _grade(
        self, parent: Subject, width: int, budget: Budget
    ) -> Iterator[MoveVerdict | MoveWin]:
        children = self.children_of(parent)
        undecided = dict(children)
        told: dict[Move, Length] = {}
        # The moves left after the early turns may take long, so the others' lengths come first.
        for turns in (_EARLY_TURNS, _LATE_TURNS):
            decided = dict(undecided)
            yield from self._verdicts(parent, undecided, turns, budget)
            winning = [
                move for move in decided if move not in undecided and self._win(children[move])
            ]
            for move in sorted(winning, key=lambda move: self.notes[children[move].layout].length):
                self.borrow(parent, move, children[move], budget)
                if self._shorten(children[move], width, budget):
                    yield from self._news({move: children[move]}, told)
            graded = {move: child for move, child in children.items() if move not in undecided}
            for move, child in graded.items():
                self.borrow(parent, move, child, budget)
            yield from self._news(graded, told)

    def children_of(self, parent: Subject) -> dict[Move, Subject]:
        """The position after each legal move, linked to `parent` in the notes."""
        if win := self._win(parent):
            self.notes.add_win(parent.position, win)  # The notes along it may have been dropped.
        children = {}
        moves = parent.position.legal_moves()
        for move, code in zip(moves, encode(moves), strict=True):
            children[move] = self.subject_for(
                take_step(parent.position, move, auto=self.auto).position
            )
            self.notes.link(parent.layout, code, children[move].layout)
        return children

    def _verdicts(
        self,
        parent: Subject,
        undecided: dict[Move, Subject],
        turns: tuple[int, ...],
        budget: Budget,
    ) -> Iterator[MoveVerdict]:
        """Takes each move out of `undecided` as its verdict is given. Known ones come first."""
        for effort in (0, *turns):
            self._search(parent, budget, effort)
            for move, child in list(undecided.items()):
                note = self.notes[child.layout]
                if note.verdict is Verdict.UNKNOWN:
                    self.borrow(parent, move, child, budget)
                    self._search(child, budget, effort)
                if note.verdict is not Verdict.UNKNOWN:
                    del undecided[move]
                    yield MoveVerdict(move, note.verdict)
        if not undecided and self.notes[parent.layout].win is None:
            self.notes[parent.layout].is_lost = True

    def borrow(self, parent: Subject, move: Move | None, child: Subject, budget: Budget) -> None:
        """Pass on the parent's loss, or try its win: as it is, and with `move` first taken back.

        Without a move, `child` is only some position near by, and a loss says nothing about it.
        """
        win, note = self._win(parent), self.notes[child.layout]
        if move is not None and self.notes[parent.layout].is_lost:
            note.is_lost = True
        if not win or note.is_lost or note.borrowed == win or budget.is_over():
            return
        note.borrowed = win
        lines = [win]
        if move is not None:
            lines.append([move_of(move.card, parent.layout[move.card]), *win])
        for moves in lines:
            self._try_line(child, moves, budget)

    def _news(self, children: dict[Move, Subject], told: dict[Move, Length]) -> Iterator[MoveWin]:
        """The wins that have not been told, or whose length has changed since."""
        for move, child in children.items():
            win, note = self._best_line(child), self.notes[child.layout]
            cost = int(move.is_table_move)
            length = Length(cost + note.length, cost + note.at_least)
            if win is not None and told.get(move) != length:
                told[move] = length
                yield MoveWin(move, (move, *decode(win)), length)

    def _win(self, subject: Subject) -> list[int]:
        return self.notes[subject.layout].win or []

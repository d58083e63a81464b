"""A verdict for every legal move, and the length of the best win found after it."""

from collections.abc import Iterator

from baker.engine import Move, Position
from baker.engine.steps import take_step
from baker.solver.analysis.cache import LOST, CachedEvaluation, KeyedPosition
from baker.solver.analysis.prover import QUICK_PROOF, QUICK_WIDTH, Prover
from baker.solver.evaluation import Evaluation
from baker.solver.kernel.bits import move_of
from baker.solver.limits import NO_LIMIT, Budget
from baker.solver.verdicts.verdict import Verdict
from baker.solver.wins import encode

# Undecided moves take turns of so many positions, so that a hard one does not hold up the rest.
_EARLY_TURNS = 0, 500, 4000, 16_000, 64_000
_LATE_TURNS = 256_000, 1_024_000, NO_LIMIT

Children = dict[Move, KeyedPosition]  # The position after each legal move and its automatic moves.
# The verdict after each legal move, and the length of the best win that starts with it.
MoveEvaluations = dict[Move, CachedEvaluation]


class Grader(Prover):
    """A prover that also grades moves. What it proves about one serves the others."""

    def decide_moves(
        self, position: Position, time_limit: float | None = None
    ) -> Iterator[Verdict]:
        """Yield the verdict of each legal move that is decided in time, the known ones first."""
        parent = self.with_key(position)
        with self._budget(time_limit) as budget:
            turns = *_EARLY_TURNS, *_LATE_TURNS
            yield from self._verdicts(parent, self.children_of(parent), turns, budget)

    def grade(
        self, position: Position, time_limit: float | None = None, width: int = QUICK_WIDTH
    ) -> MoveEvaluations:
        """Decide each legal move, and `shorten` the win after it. A `width` of 0 shortens none."""
        parent = self.with_key(position)
        children = self.children_of(parent)
        with self._budget(time_limit) as budget:
            # Moves left after the early turns may take long, so the others' lengths come first.
            for turns in (_EARLY_TURNS, _LATE_TURNS):
                list(self._verdicts(parent, children, turns, budget))
                for child in self._shortest_first(parent, children, budget):
                    self._shorten(child, width, budget)
        return self.known_grades(parent, children)

    def prove_moves(
        self, position: Position, max_positions: int = QUICK_PROOF, time_limit: float | None = None
    ) -> MoveEvaluations:
        """`prove` the position, and the one after each move that is known to win.

        Each has `max_positions`, in growing turns. The position's own proof comes first, since it
        goes far towards the others.
        """
        parent, limit = self.with_key(position), min(QUICK_PROOF, max_positions)
        children = self.children_of(parent)  # Their wins may give the parent its first.
        with self._budget(time_limit) as budget:
            while True:
                self._prove(parent, limit, budget)
                children = self.children_of(parent)  # This passes the new bound down.
                for child in self._shortest_first(parent, children, budget):
                    self._prove(child, limit, budget)
                if limit == max_positions or budget.is_over():
                    return self.known_grades(parent, children)
                limit = min(8 * limit, max_positions)

    def known_grades(self, parent: KeyedPosition, children: Children) -> MoveEvaluations:
        """The grade of each move, from the cache. It never searches."""
        if self.entries[parent.layout].verdict is Verdict.UNWINNABLE:
            return dict.fromkeys(children, LOST)
        grades: MoveEvaluations = {}
        for move, child in children.items():
            verdict, best, at_least, _ = self.entries[child.layout].evaluation
            cost = move.is_table_move
            grades[move] = Evaluation(
                verdict, None if best is None else best + cost, at_least + cost
            )
        return grades

    def children_of(self, parent: KeyedPosition) -> Children:
        """The position after each legal move, linked to `parent` in the cache."""
        if win := self.entries[parent.layout].evaluation.win:
            self.entries.add_win(parent.position, win)  # Entries along it may have been dropped.
        children = {}
        for move in parent.position.legal_moves():
            after = take_step(parent.position, move, auto=self.auto).position
            children[move] = self.with_key(after)
            self.link(parent, move, children[move])
        return children

    def link(self, parent: KeyedPosition, move: Move, child: KeyedPosition) -> None:
        """Tell the cache that `move` and its automatic moves lead from `parent` to `child`."""
        self.entries.link(parent.layout, encode([move])[0], child.layout)

    def _verdicts(
        self, parent: KeyedPosition, children: Children, turns: tuple[int, ...], budget: Budget
    ) -> Iterator[Verdict]:
        undecided = dict(children)
        for limit in turns:
            self._search(parent, budget, limit)
            for move, child in list(undecided.items()):
                entry = self.entries[child.layout]
                if entry.verdict is Verdict.UNKNOWN:
                    self._inherit(parent, move, child, budget)
                    self._search(child, budget, limit)
                if entry.verdict is not Verdict.UNKNOWN:
                    del undecided[move]
                    yield entry.verdict
            if not undecided:
                if self.entries[parent.layout].verdict is Verdict.UNKNOWN:  # No move wins.
                    self.entries.add(parent.layout, LOST)
                return

    def _shortest_first(
        self, parent: KeyedPosition, children: Children, budget: Budget
    ) -> Iterator[KeyedPosition]:
        """Yield each child for a search of its length, once it has tried the parent's win."""
        lengths = {move: self.entries[children[move].layout].evaluation.best for move in children}
        for move in sorted(children, key=lambda move: lengths[move] or 0):
            self._inherit(parent, move, children[move], budget)
            yield children[move]
            self.entries.best_win(children[move])  # Sending cards home early may shorten it.

    def _inherit(
        self, parent: KeyedPosition, move: Move | None, child: KeyedPosition, budget: Budget
    ) -> None:
        """Pass on the parent's loss, or try its win: as it is, and with `move` first taken back.

        Without a move, `child` is only some position near by, and a loss says nothing about it.
        """
        known, entry = self.entries[parent.layout].evaluation, self.entries[child.layout]
        if move is not None and known.verdict is Verdict.UNWINNABLE:
            self.entries.add(child.layout, LOST)
        win, is_lost = known.win, entry.verdict is Verdict.UNWINNABLE
        if not win or is_lost or entry.last_inherited == win or budget.is_over():
            return
        entry.last_inherited = win
        self._record_if_win(child, win, budget)
        if move is not None:
            self._record_if_win(child, [move_of(move.card, parent.layout[move.card]), *win], budget)

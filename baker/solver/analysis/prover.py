"""Verdicts and short wins for the positions of one game, remembered from call to call."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from baker.engine import Move, Position, Rules
from baker.solver.analysis.cache import LOST, CachedEvaluation, KeyedPosition, PositionCache
from baker.solver.checks import check_position
from baker.solver.defaults import MEMORY_LIMIT
from baker.solver.evaluation import Evaluation
from baker.solver.kernel import (
    IS_COMPILED,
    LostPositions,
    MoveValidator,
    TranspositionTable,
    send_home_early,
)
from baker.solver.lengths.fewest_search import FewestMovesSearch, transpositions_for
from baker.solver.lengths.shorter_win import ShorterWinSearch
from baker.solver.limits import NO_LIMIT, Budget
from baker.solver.verdicts.verdict import Verdict
from baker.solver.verdicts.verdict_search import VerdictSearch
from baker.solver.wins import adapt_win, auto_mode, decode, encode, with_early_home_moves

_LOSSES_MEMORY = 32 * 2**20
_PROOF_MEMORY = 160 * 2**20
# How many positions a quick beam keeps at each depth; twice as many where cards build by suit.
QUICK_WIDTH = 100
# Budgets for a proof, in positions: about 20 ms, and a few seconds for a whole deal.
QUICK_PROOF = 15_000 if IS_COMPILED else 300
LONG_PROOF = 3_000_000 if IS_COMPILED else 20_000


class Prover:
    """Finds and caches verdicts, wins and bounds, for a player with automatic moves on or off.

    Positions are taken as they stand. A search ends early at its `time_limit`, or when `cancelled`
    returns true or raises. If the next verdict or proof is of the same position, it goes on from
    where that one stopped.
    """

    def __init__(
        self, rules: Rules, *, auto: bool = True, cancelled: Callable[[], object] = lambda: False
    ) -> None:
        self.rules = rules
        self.auto = auto
        self.cancelled = cancelled
        self._mode = auto_mode(auto)
        self.entries = PositionCache(self._mode)
        self._losses = LostPositions(_LOSSES_MEMORY)
        # The last search of each kind that was cut short, with the layout of its position.
        self._deciding: tuple[bytes, VerdictSearch] | None = None
        self._proving: tuple[bytes, FewestMovesSearch] | None = None
        # What proofs have learnt, for the next to start from.
        self._transpositions: TranspositionTable | None = None

    def evaluation(self, position: Position) -> CachedEvaluation:
        """What the cache has. Like the next two, it never searches."""
        return self.entries[self.with_key(position).layout].evaluation

    def known_verdict(self, position: Position) -> Verdict:
        return self.entries[self.with_key(position).layout].verdict

    def known_win(self, position: Position) -> tuple[Move, ...] | None:
        """The player's moves in the best win in the cache."""
        win = self.entries.best_win(self.with_key(position))
        return None if win is None else decode(win)

    def learn(self, position: Position, moves: Sequence[Move]) -> bool:
        """Cache what can be played of `moves`, if that wins. Says whether it does."""
        return self._record_if_win(self.with_key(position), encode(moves))

    def decide(self, position: Position, time_limit: float | None = None) -> Verdict:
        """Search for the verdict. If it is `WINNABLE`, `known_win` has a win."""
        keyed = self.with_key(position)
        with self._budget(time_limit) as budget:
            self._search(keyed, budget, NO_LIMIT)
        return self.entries[keyed.layout].verdict

    def shorten(self, position: Position, width: int = QUICK_WIDTH) -> None:
        """Try to beat `known_win`, if there is one, by a beam search.

        It does nothing if so wide a search has been made already, or the solver is interpreted.
        """
        with self._budget(None) as budget:
            self._shorten(self.with_key(position), width, budget)

    def prove(
        self,
        position: Position,
        max_positions: int = LONG_PROOF,
        time_limit: float | None = None,
        within: int | None = None,
    ) -> None:
        """Shorten the known win and raise the bound, until they meet. It needs a known win.

        `max_positions` is for all the calls about one position together. With `within`, it stops as
        soon as it is known whether there is a win of so many table moves.
        """
        with self._budget(time_limit) as budget:
            self._prove(self.with_key(position), max_positions, budget, within)

    def forget_searches(self) -> None:
        """Free the memory of searches. Every verdict, win and bound is kept."""
        self._deciding = self._proving = self._transpositions = None

    def with_key(self, position: Position) -> KeyedPosition:
        """The position with its key. Raises `ValueError` if it is not one of this game's."""
        check_position(position)
        if position.rules != self.rules:
            raise ValueError(f"the position does not have the rules of {self.rules.name}")
        keyed = KeyedPosition(position, MoveValidator(position, self._mode).layout())
        if position.is_won:
            self.entries.add_win(position, [])
        return keyed

    @contextmanager
    def _budget(self, seconds: float | None) -> Iterator[Budget]:
        """A call's limits. What `cancelled` raises waits until the search has stored its work."""
        errors: list[Exception] = []

        def is_cancelled() -> object:
            try:
                return self.cancelled()
            except Exception as error:
                errors.append(error)
                return True

        yield Budget(seconds, None, is_cancelled)
        if errors:
            raise errors.pop()

    def _record_if_win(
        self, keyed: KeyedPosition, moves: list[int], budget: Budget | None = None
    ) -> bool:
        win = adapt_win(keyed.position, moves, self._mode, budget)
        if win is not None:
            self.entries.add_win(keyed.position, win)
        return win is not None

    def _search(self, keyed: KeyedPosition, budget: Budget, limit: int) -> None:
        """Look for a verdict, until one search has spent `limit` positions on it."""
        entry = self.entries[keyed.layout]
        is_known = entry.verdict is not Verdict.UNKNOWN
        if is_known or entry.verdict_positions >= limit or budget.is_over():
            return
        if self._deciding is None or self._deciding[0] != keyed.layout:
            self._deciding = None  # Its memory is the new one's.
            if self._losses.is_full or not self._losses.admit(keyed.position):
                self._losses = LostPositions(_LOSSES_MEMORY)
                self._losses.admit(keyed.position)
            search = VerdictSearch(keyed.position, MEMORY_LIMIT, self._losses)
            self._deciding = keyed.layout, search
        search = self._deciding[1]
        verdict = search.run(budget, limit - search.spent)
        spent = NO_LIMIT if search.is_out_of_memory else search.spent
        entry.verdict_positions = max(entry.verdict_positions, spent)
        if verdict is Verdict.WINNABLE:
            self._record_if_win(keyed, search.win(), budget)
        elif verdict is Verdict.UNWINNABLE:
            self.entries.add(keyed.layout, LOST)
            search.share_losses(budget)
        if verdict is not Verdict.UNKNOWN or search.is_out_of_memory:
            self._deciding = None

    def _shorten(self, keyed: KeyedPosition, width: int, budget: Budget) -> None:
        entry = self.entries[keyed.layout]
        _, best, at_least, win = entry.evaluation
        if not win or best == at_least or entry.width >= width or not IS_COMPILED:
            return
        if budget.is_over():
            return
        search = ShorterWinSearch(keyed.position, send_home_early(keyed.position, win), width)
        if search.run(budget):
            entry.width = width
            self._record_if_win(keyed, search.best)

    def _prove(
        self, keyed: KeyedPosition, limit: int, budget: Budget, within: int | None = None
    ) -> None:
        def is_settled(best: int, at_least: int) -> bool:
            return best <= at_least if within is None else not at_least <= within < best

        entry = self.entries[keyed.layout]
        _, best, at_least, win = entry.evaluation
        if best is None or win is None or is_settled(best, at_least):
            return
        if entry.proof_positions >= limit or budget.is_over():
            return
        if self._proving is None or self._proving[0] != keyed.layout:
            self._proving = None  # Its memory is the new one's.
            transpositions = self._transpositions_for(keyed.position)
            proof = FewestMovesSearch(
                keyed.position, win, transpositions, _PROOF_MEMORY, width=entry.width
            )
            self._proving = keyed.layout, proof
        proof = self._proving[1]
        proof.offer(win, at_least)
        turn = Budget(
            positions=limit - entry.proof_positions,
            cancelled=lambda: is_settled(proof.table_moves, proof.at_least) or budget.is_over(),
        )
        has_ended = proof.run(turn)
        entry.proof_positions = NO_LIMIT if has_ended else entry.proof_positions + turn.spent
        entry.width = max(entry.width, proof.width)
        self.entries.add(keyed.layout, Evaluation(at_least=proof.at_least))
        win = with_early_home_moves(keyed.position, proof.best, self._mode)
        self.entries.add_win(keyed.position, win)
        if has_ended:
            self._proving = None

    def _transpositions_for(self, position: Position) -> TranspositionTable:
        if (
            self._transpositions is None
            or self._transpositions.is_crowded()
            or not self._transpositions.admit(position)
        ):
            self._transpositions = transpositions_for(_PROOF_MEMORY)
            self._transpositions.admit(position)
        return self._transpositions

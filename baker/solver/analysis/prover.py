"""Verdicts and short wins for the positions of one game, remembered from call to call."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from baker.engine import Move, Position, Rules
from baker.solver.analysis.cache import PositionCache
from baker.solver.checks import check_position
from baker.solver.defaults import MEMORY_LIMIT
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
from baker.solver.wins import (
    adapt_win,
    auto_mode,
    count_table_moves,
    decode,
    encode,
    with_early_home_moves,
)

_LOSSES_MEMORY = 32 * 2**20
_PROOF_MEMORY = 160 * 2**20
# How many positions a quick beam keeps at each depth; twice as many where cards build by suit.
QUICK_WIDTH = 100
# Budgets for a proof, in positions: about 20 ms, and a few seconds for a whole deal.
QUICK_PROOF = 15_000 if IS_COMPILED else 300
LONG_PROOF = 3_000_000 if IS_COMPILED else 20_000


class KeyedPosition(NamedTuple):
    """A position, with the layout that is its key in the cache."""

    position: Position
    layout: bytes


class Prover:
    """Finds and caches verdicts, wins and bounds, for a player with automatic moves on or off.

    Positions are taken as they stand. A call that reaches `time_limit` or is cancelled just ends.
    If the next search is of the same position, it goes on from where that one stopped.
    """

    def __init__(self, rules: Rules, *, auto: bool = True) -> None:
        self.rules = rules
        self.auto = auto
        self._mode = auto_mode(auto)
        self.entries = PositionCache(self._mode)
        self._losses = LostPositions(_LOSSES_MEMORY)
        # The last search of each kind that was cut short, with what it was asked.
        self._deciding: tuple[bytes, VerdictSearch] | None = None
        self._shortening: tuple[tuple[bytes, int], ShorterWinSearch] | None = None
        self._proving: tuple[bytes, FewestMovesSearch] | None = None
        # What proofs have learnt, for the next to start from.
        self._transpositions: TranspositionTable | None = None

    def known_verdict(self, position: Position) -> Verdict:
        """The verdict in the cache. It never searches."""
        return self.entries[self.with_key(position).layout].verdict

    def known_win(self, position: Position) -> tuple[Move, ...] | None:
        """The player's moves in the best win in the cache. It never searches."""
        win = self._best_line(self.with_key(position))
        return None if win is None else decode(win)

    def learn(self, position: Position, win: Sequence[Move]) -> None:
        """Record a win found elsewhere. Raises `ValueError` if it does not win."""
        if not self._record_if_win(self.with_key(position), encode(win)):
            raise ValueError("these moves do not win")

    def decide(
        self,
        position: Position,
        *,
        time_limit: float | None = None,
        cancelled: Callable[[], bool] | None = None,
    ) -> Verdict:
        """Search for the verdict. If it is `WINNABLE`, `known_win` has a win."""
        keyed = self.with_key(position)
        self._search(keyed, Budget(time_limit, None, cancelled), NO_LIMIT)
        return self.entries[keyed.layout].verdict

    def shorten(
        self,
        position: Position,
        *,
        width: int = QUICK_WIDTH,
        time_limit: float | None = None,
        cancelled: Callable[[], bool] | None = None,
    ) -> bool:
        """Try to beat `known_win`, if there is one. False if a limit cut the search short.

        It does nothing if so wide a search has been made already, or the solver is interpreted.
        """
        return self._shorten(self.with_key(position), width, Budget(time_limit, None, cancelled))

    def prove(
        self,
        position: Position,
        *,
        max_positions: int = LONG_PROOF,
        time_limit: float | None = None,
        cancelled: Callable[[], bool] | None = None,
    ) -> bool:
        """Shorten the known win and raise the bound, until they meet. It needs a known win.

        `max_positions` is for all the calls about one position together. False if the time limit
        or a cancellation cut the search short, so that another call would do more.
        """
        budget = Budget(time_limit, None, cancelled)
        return self._prove(self.with_key(position), max_positions, budget)

    def forget_searches(self) -> None:
        """Free the memory of searches. Every verdict, win and bound is kept."""
        self._deciding = self._shortening = self._proving = self._transpositions = None

    def with_key(self, position: Position) -> KeyedPosition:
        """The position with its key. Raises `ValueError` if it is not one of this game's."""
        check_position(position)
        if position.rules != self.rules:
            raise ValueError(f"the position does not have the rules of {self.rules.name}")
        keyed = KeyedPosition(position, MoveValidator(position, self._mode).layout())
        if position.is_won:
            self.entries.add_win(position, [])
        return keyed

    def _record_if_win(
        self, keyed: KeyedPosition, moves: list[int], budget: Budget | None = None
    ) -> bool:
        """Cache what can be played of `moves`, if that wins. Says whether it does."""
        win = adapt_win(keyed.position, moves, self._mode, budget)
        if win is not None:
            self.entries.add_win(keyed.position, win)
        return win is not None

    def _best_line(self, keyed: KeyedPosition) -> list[int] | None:
        """The cached win, with each card sent home as soon as that does no harm.

        A cached win may be pieced together from others, and so leave a card in play too long.
        """
        entry = self.entries[keyed.layout]
        while entry.win:
            win = with_early_home_moves(keyed.position, entry.win, self._mode)
            if win == entry.win:
                break
            self.entries.add_win(keyed.position, win)
            if count_table_moves(win) == entry.length:  # Otherwise it met a shorter one.
                entry.win = win
                break
        return entry.win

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
            entry.merge(is_lost=True)
            search.share_losses(budget)
        if verdict is not Verdict.UNKNOWN or search.is_out_of_memory:
            self._deciding = None

    def _shorten(self, keyed: KeyedPosition, width: int, budget: Budget) -> bool:
        entry = self.entries[keyed.layout]
        if entry.length <= entry.at_least or entry.width >= width or not IS_COMPILED:
            return True
        if budget.is_over():
            return False
        asked = keyed.layout, width
        if self._shortening is None or self._shortening[0] != asked:
            known = send_home_early(keyed.position, entry.win or [])
            self._shortening = asked, ShorterWinSearch(keyed.position, known, width)
        search = self._shortening[1]
        if not search.run(budget):
            return False
        self._shortening, entry.width = None, width
        self._record_if_win(keyed, search.best)
        return True

    def _prove(self, keyed: KeyedPosition, limit: int, budget: Budget) -> bool:
        entry = self.entries[keyed.layout]
        if entry.win is None or entry.length <= entry.at_least or entry.proof_positions >= limit:
            return True
        if budget.is_over():
            return False
        if self._proving is None or self._proving[0] != keyed.layout:
            self._proving = None  # Its memory is the new one's.
            transpositions = self._transpositions_for(keyed.position)
            proof = FewestMovesSearch(
                keyed.position, entry.win, transpositions, _PROOF_MEMORY, width=entry.width
            )
            self._proving = keyed.layout, proof
        proof = self._proving[1]
        proof.offer(entry.win, entry.at_least)
        turn = Budget(None, limit - entry.proof_positions, budget.is_interrupted)
        has_ended = proof.run(turn)
        entry.proof_positions = NO_LIMIT if has_ended else entry.proof_positions + turn.spent
        entry.merge(at_least=proof.at_least)
        entry.width = max(entry.width, proof.width)
        win = with_early_home_moves(keyed.position, proof.best, self._mode)
        self.entries.add_win(keyed.position, win)
        if has_ended:
            self._proving = None
        return entry.proof_positions >= limit

    def _transpositions_for(self, position: Position) -> TranspositionTable:
        if (
            self._transpositions is None
            or self._transpositions.is_crowded()
            or not self._transpositions.admit(position)
        ):
            self._transpositions = transpositions_for(_PROOF_MEMORY)
            self._transpositions.admit(position)
        return self._transpositions

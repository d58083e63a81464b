"""All that the worker keeps from one request to the next."""

from dataclasses import dataclass

from cachetools import LRUCache

from baker.advice.jobs import Checkpoint, as_cancelled
from baker.advice.rating.difficulty import rate
from baker.advice.worker.verdict_cache import Line, VerdictCache
from baker.engine import Position, Rules
from baker.engine.rule_types import Level
from baker.engine.steps import take_step
from baker.solver import Verdict, solve
from baker.solver.trapped import Trapped, find_trapped

_GAMES = 4
_FACTS = 1000
_TRAPPED_SECONDS = 2.0


@dataclass(slots=True)
class _Facts:
    """What was slow to work out about a position, and so outlives the notes of its game."""

    deal_win: Line = ()
    level: Level | None = None
    trapped: tuple[Trapped, ...] | None = None


class WorkerMemory:
    def __init__(self, checkpoint: Checkpoint) -> None:
        self.checkpoint = checkpoint
        self._cancelled = as_cancelled(checkpoint)
        self._caches: LRUCache[tuple[Rules, bool], VerdictCache] = LRUCache(_GAMES)
        self._facts: LRUCache[Position, _Facts] = LRUCache(_FACTS)

    def cache_for(self, position: Position, *, auto: bool) -> VerdictCache:
        """The cache of this game. It knows the win of a deal that `can_win` found."""
        game = position.rules, auto
        if game not in self._caches:
            self._caches[game] = VerdictCache(position.rules, auto=auto, checkpoint=self.checkpoint)
        opening = take_step(position, None, auto=True)
        if (facts := self._facts.get(opening.position)) and facts.deal_win:
            self._caches[game].try_moves(position, opening.moves + facts.deal_win)
        return self._caches[game]

    def free_searches(self) -> None:
        for cache in self._caches.values():
            cache.forget_searches()

    def can_win(self, position: Position, seconds: float) -> bool:
        """Most candidates are never played, so they stay out of the caches of games."""
        result = solve(position, time_limit=seconds, cancelled=self._cancelled)
        if result.verdict is Verdict.WINNABLE:
            self._facts_of(position).deal_win = result.moves
        elif result.verdict is Verdict.UNKNOWN:
            self.checkpoint()
        return result.verdict is Verdict.WINNABLE

    def level(self, start: Position) -> Level | None:
        facts = self._facts_of(start)
        if start.rules.level_thresholds and facts.level is None:
            facts.level = rate(start, self.checkpoint)
        return facts.level

    def prove(self, cache: VerdictCache, position: Position, effort: int) -> None:
        """Search for the fewest table moves. Only one game's searches hold memory meanwhile."""
        for other in self._caches.values():
            if other is not cache:
                other.forget_searches()
        cache.search_fewest(position, effort)

    def trapped(self, position: Position) -> tuple[Trapped, ...]:
        """Those that can be proved in time, the most telling first."""
        facts = self._facts_of(position)
        if facts.trapped is None:
            found = find_trapped(position, time_limit=_TRAPPED_SECONDS, cancelled=self._cancelled)
            self.checkpoint()
            facts.trapped = found
        return facts.trapped

    def _facts_of(self, position: Position) -> _Facts:
        return self._facts.setdefault(position, _Facts())

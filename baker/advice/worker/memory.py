"""All that the worker keeps from one request to the next."""

from cachetools import LRUCache

from baker.advice.checkpoint import Checkpoint, as_cancelled
from baker.advice.layouts import layout_of
from baker.advice.level import Level
from baker.advice.rating.difficulty import rate
from baker.advice.worker.verdict_cache import Line, VerdictCache
from baker.engine import Position, Rules
from baker.engine.steps import take_step
from baker.solver import Verdict, is_compiled, par, solve
from baker.solver.par import PAR_WIDTH
from baker.solver.trapped import Trapped, find_trapped

_GAMES = 4
_ANSWERS = 500
_TRAPPED_SECONDS = 2.0

_Key = tuple[Rules, str]


class WorkerMemory:
    def __init__(self, checkpoint: Checkpoint) -> None:
        self.checkpoint = checkpoint
        self._cancelled = as_cancelled(checkpoint)
        self._caches: LRUCache[tuple[Rules, bool], VerdictCache] = LRUCache(_GAMES)
        self._deal_wins: LRUCache[_Key, Line] = LRUCache(_ANSWERS)
        self._levels: LRUCache[_Key, Level] = LRUCache(_ANSWERS)
        self._trapped: LRUCache[_Key, Trapped | None] = LRUCache(_ANSWERS)
        # Par may depend on the order of the columns, so a layout will not do as its key.
        self._pars: LRUCache[Position, Line] = LRUCache(_ANSWERS)
        self._par_seconds_in_vain: LRUCache[Position, float] = LRUCache(_ANSWERS)

    def cache_for(self, position: Position, *, auto: bool) -> VerdictCache:
        """The cache of this game. It knows the win of a deal that `can_win_deal` found."""
        game = position.rules, auto
        if game not in self._caches:
            self._caches[game] = VerdictCache(position.rules, auto=auto, checkpoint=self.checkpoint)
        opening = take_step(position, None, auto=True)
        if win := self._deal_wins.get(_key(opening.position)):
            self._caches[game].try_moves(position, opening.moves + win)
        return self._caches[game]

    def free_searches(self) -> None:
        for cache in self._caches.values():
            cache.forget_searches()

    def can_win_deal(self, start: Position, seconds: float) -> bool:
        """Most candidates are never played, so they stay out of the caches of games."""
        result = solve(start, time_limit=seconds, cancelled=self._cancelled)
        if result.verdict is Verdict.WINNABLE:
            self._deal_wins[_key(start)] = result.moves
        elif result.verdict is Verdict.UNKNOWN:
            self.checkpoint()
        return result.verdict is Verdict.WINNABLE

    def level(self, start: Position) -> Level | None:
        if start.rules.level_thresholds and _key(start) not in self._levels:
            self._levels[_key(start)] = rate(start, self.checkpoint)
        return self._levels.get(_key(start))

    def par_line(self, cache: VerdictCache, position: Position, seconds: float) -> Line | None:
        """Par's moves from a winnable position, if the solver gets to them in time."""
        has_par = is_compiled() and cache.auto and not take_step(position, None, auto=True).moves
        is_new = position not in self._pars and self._par_seconds_in_vain.get(position, 0) < seconds
        if has_par and is_new:
            played = par(position, time_limit=seconds, cancelled=self._cancelled).played
            if played is None:
                self.checkpoint()
                self._par_seconds_in_vain[position] = seconds
            else:
                self._pars[position] = played
        line = self._pars.get(position) if has_par else None
        if line:
            cache.learn(position, line)
        return line

    def short_line(self, cache: VerdictCache, position: Position, seconds: float) -> Line | None:
        """Par's line, or without one the best that as wide a search makes of the win known."""
        if (line := self.par_line(cache, position, seconds)) is not None:
            return line
        cache.search_shorter(position, PAR_WIDTH)
        return cache.known_win(position)

    def trapped(self, position: Position) -> Trapped | None:
        """The most telling of the trapped cards that can be proved in time."""
        key = _key(position)
        if key not in self._trapped:
            found = find_trapped(position, time_limit=_TRAPPED_SECONDS, cancelled=self._cancelled)
            self.checkpoint()
            self._trapped[key] = next(iter(found), None)
        return self._trapped[key]


def _key(position: Position) -> _Key:
    return position.rules, layout_of(position)

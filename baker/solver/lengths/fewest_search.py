"""Closes in on the fewest table moves from above and below. It counts positions, never time."""

from baker.engine import Position
from baker.solver.kernel import IdaStar, TranspositionTable, send_home_early
from baker.solver.kernel.codes import ALL_CARDS, EXHAUSTED, NO_AUTO_MOVES, OUT_OF_ROOM, WON
from baker.solver.lengths.shorter_win import ShorterWinSearch
from baker.solver.limits import NO_LIMIT, Budget
from baker.solver.wins import count_table_moves, validated

_FIRST_TURN = 1000  # Enough to prove most endings.
_FIRST_WIDTH = 10
_WIDENING = 4
_STEPS = 10  # About how many a beam takes from each position.
# The positions that the proof gets for each that a beam has had: more, once its end is near.
_NEAR = 3
_SHARE_WHEN_NEAR, _SHARE_WHEN_FAR = 5, 2


def transpositions_for(memory: int) -> TranspositionTable:
    """The transposition table for a `FewestMovesSearch` that has so much memory in all."""
    return TranspositionTable(memory - _beam_memory(memory))


def _beam_memory(memory: int) -> int:
    return memory // 4


class FewestMovesSearch:
    """Ever wider beams that shorten `best`, in turns with IDA*, which raises `at_least`.

    `best` starts as the win `known`, and has every move. A beam of `width` has been tried already.
    `transpositions` must hold nothing of another deal.
    """

    def __init__(
        self,
        position: Position,
        known: list[int],
        transpositions: TranspositionTable,
        memory: int,
        *,
        width: int = 0,
    ) -> None:
        self.position = position
        self.best: list[int] = []
        self.table_moves = NO_LIMIT
        self.width = width
        self._memory = memory
        self._ida_star = IdaStar(position, ALL_CARDS, transpositions)
        self.at_least = self._ida_star.first_bound
        self._ida_star.begin(self.at_least)
        self._beam: ShorterWinSearch | None = None
        self._beam_spent = 0
        self._can_deepen = self._can_widen = True
        self.offer(known)
        # The beam that has been tried has earned the proof a turn.
        self._turn_left = _FIRST_TURN + self._turn_after(_STEPS * width * self.table_moves)

    @property
    def has_ended(self) -> bool:
        """Whether `best` is proved shortest, or the memory is used up."""
        return self.at_least >= self.table_moves or not (self._can_deepen or self._can_widen)

    def offer(self, win: list[int], at_least: int = 0) -> None:
        """Take a win or a bound found elsewhere, if it is better. Moves home may be left out."""
        if at_least > self.at_least:
            self.at_least = at_least
            self._ida_star.begin(at_least)
        line = validated(self.position, send_home_early(self.position, win), NO_AUTO_MOVES)
        if count_table_moves(line) < self.table_moves:
            self.best, self.table_moves = line, count_table_moves(line)
        if self.table_moves < self.at_least:
            raise RuntimeError("the solver's bound is wrong")

    def run(self, budget: Budget) -> bool:
        """Go on until the budget is over. Says whether the search has ended."""
        while not self.has_ended and not budget.is_over():
            if self._can_deepen and (self._turn_left > 0 or not self._can_widen):
                self._deepen(budget)
            else:
                self._widen(budget)
        return self.has_ended

    def _deepen(self, budget: Budget) -> None:
        before = budget.spent
        status = budget.advance(self._ida_star, self._turn_left if self._can_widen else NO_LIMIT)
        self._turn_left -= budget.spent - before
        if status == WON:
            self.offer(self._ida_star.line())
        elif status == EXHAUSTED:
            self.at_least += 1
            self._ida_star.begin(self.at_least)
        elif status == OUT_OF_ROOM:
            self._can_deepen = False

    def _widen(self, budget: Budget) -> None:
        width = max(_WIDENING * self.width, _FIRST_WIDTH)
        if self._beam is None:
            self._beam = ShorterWinSearch(
                self.position, self.best, width, _beam_memory(self._memory)
            )
            self._beam_spent = 0
        before = budget.spent
        has_ended = self._beam.run(budget)
        self._beam_spent += budget.spent - before
        if has_ended:
            self.offer(self._beam.best)
            self._can_widen = self._beam.can_widen(_WIDENING)
            self._beam, self.width = None, width
            self._turn_left = self._turn_after(self._beam_spent)

    def _turn_after(self, beam_spent: int) -> int:
        is_near = self.table_moves - self.at_least <= _NEAR
        return beam_spent * (_SHARE_WHEN_NEAR if is_near else _SHARE_WHEN_FAR)


def search_fewest(
    position: Position, win: list[int], memory: int, budget: Budget
) -> FewestMovesSearch:
    """A search from `win` with a transposition table of its own, run until `budget` is over."""
    search = FewestMovesSearch(position, win, transpositions_for(memory), memory)
    search.run(budget)
    return search

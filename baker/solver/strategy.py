"""Which searches to run, and for how long each. It counts positions and never the time."""

from collections.abc import Iterator
from itertools import chain, islice

from baker.engine import Build, Fill, Position
from baker.solver.kernel import Losses, Relaxation, Search, SearchState, Survey, spell_out
from baker.solver.kernel.codes import BY_HAND, EXHAUSTED, FULL, RANKS_WITH_HOSTS, SEARCHING, WON
from baker.solver.limits import BATCH, NO_LIMIT, Budget, Resumable
from baker.solver.verdict import Verdict
from baker.solver.weights import Purpose, variations, weights_for
from baker.solver.wins import checked, tidy

_SHORTENING_POSITIONS = 30_000


class Decision:
    """One search run to the end, in turns with short-lived scouts that have other weights.

    A search that goes wrong early can spend millions of positions in a lost branch, where a fresh
    one often wins at once. But only a long one can prove a hard loss. Without cells, the easier
    game and a walk with twins get turns too: they find no win, but prove many a loss far sooner.
    """

    def __init__(self, position: Position, memory: int, losses: Losses | None = None) -> None:
        self.position = position
        self.spent = 0
        self.is_out_of_memory = False
        self._losses = losses
        share = 7 if position.rules.cells else 4  # Eighths of the memory.
        self._main = Search(position, weights_for(position.rules), memory // 8 * share, 0, losses)
        self._turns = _turns(self._main, position, memory // 8, losses)
        self._search, self._turn_left = next(self._turns)

    def run(self, budget: Budget, positions: int = NO_LIMIT) -> Verdict:
        """Go on for up to so many positions."""
        end = budget.spent + positions
        while True:
            before = budget.spent
            status = budget.advance(self._search, min(self._turn_left, end - before))
            self.spent += budget.spent - before
            self._turn_left -= budget.spent - before
            if status == EXHAUSTED:
                return Verdict.UNWINNABLE
            if status == WON and isinstance(self._search, Search):
                return Verdict.WINNABLE
            self.is_out_of_memory = status == FULL and self._search is self._main
            if self.is_out_of_memory or budget.spent >= end or budget.is_over():
                return Verdict.UNKNOWN
            self._search, self._turn_left = next(self._turns)

    def win(self) -> list[int]:
        """After `WINNABLE`: every move of the win, checked but not tidied."""
        assert isinstance(self._search, Search)
        return checked(self.position, spell_out(self.position, self._search.win()), BY_HAND)

    def share_losses(self, budget: Budget) -> None:
        """After `UNWINNABLE`: add the positions that were searched to the `losses`."""
        if isinstance(self._search, Search) and self._losses is not None:
            while not (self._search.share_losses(self._losses, 16 * BATCH) or budget.is_over()):
                pass


def _turns(
    main: Search, position: Position, eighth: int, losses: Losses | None
) -> Iterator[tuple[Resumable, int]]:
    """Each search in its turn, and the positions that it gets. `eighth` is of the memory."""
    rules = position.rules

    def scouts(strides: int) -> Iterator[Search]:
        for weights in variations(weights_for(rules), strides):
            yield Search(position, weights, eighth, 0, losses)

    turn = 1000
    if rules.cells and rules.build is not Build.SAME_SUIT:
        # Most such games are won in 50 positions, so a search that takes 150 has gone wrong.
        yield main, 150
        yield from ((scout, 200) for scout in islice(scouts(3), 6))
    if rules.cells:
        yield main, 4 * turn
        for scout in scouts(6):
            yield scout, turn
            yield main, 3 * turn
            turn += turn // 16

    yield main, turn
    easier_game = Relaxation(SearchState(position), eighth // 2)
    easier_game.begin(RANKS_WITH_HOSTS)
    walk = Survey(position, eighth * 5 // 2, True)
    # Spaces lead out of most ruts, so scouts matter less in games that fill them.
    is_roomy = rules.fill is Fill.ANY
    for scout in scouts(6):
        yield easier_game, turn
        walk.tell_apart(main.ready)
        yield walk, 3 * turn if is_roomy else turn // 2
        yield scout, turn
        walk.tell_apart(scout.ready)
        yield main, turn if is_roomy else turn // 2
        turn += turn // 16


def shorten(position: Position, win: list[int], budget: Budget, memory: int) -> list[int]:
    """Search again for wins that move fewer cards.

    `thrift` prices a move, in eighths of its tuned weight. It rises after a success, to aim
    shorter, and falls after a failure, to finish at all.
    """
    best = tidy(position, win, BY_HAND, budget)
    weights = weights_for(position.rules, Purpose.SHORT)
    end = budget.spent + _SHORTENING_POSITIONS
    turn, thrift = 500, 8
    for varied in chain([weights], variations(weights, 1)):
        if not win or budget.spent >= end or budget.is_over():
            break
        thrifty = varied._replace(move=varied.move * thrift // 8)
        search = Search(position, thrifty, memory, best.cards_moved())
        status = budget.advance(search, min(turn, end - budget.spent))
        if status == WON:
            found = tidy(position, spell_out(position, search.win()), BY_HAND, budget)
            best = min(best, found, key=lambda tidier: tidier.cards_moved())
            thrift += 1
        elif status == SEARCHING:
            thrift = max(thrift - 1, 4)
        else:
            break
        del search
        turn += turn // 4
    return best.moves()

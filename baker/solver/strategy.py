"""Which searches to run, and for how long each. It counts positions and never the time."""

from collections.abc import Iterator
from itertools import chain

from baker.engine import Position
from baker.solver.kernel.codes import BY_HAND, EXHAUSTED, FULL, SEARCHING, WON
from baker.solver.kernel.losses import Losses
from baker.solver.kernel.search import Search
from baker.solver.kernel.tidier import spell_out
from baker.solver.limits import NO_LIMIT, Budget
from baker.solver.verdict import Verdict
from baker.solver.weights import Purpose, variations, weights_for
from baker.solver.wins import checked, tidy

_SHORTENING_POSITIONS = 30_000


class Decision:
    """One search run to the end, in turns with short-lived scouts that have other weights.

    A search that goes wrong early can spend millions of positions in a lost branch, where a fresh
    one often wins at once. But only a long one can prove a hard loss.
    """

    def __init__(self, position: Position, memory: int, losses: Losses | None = None) -> None:
        self.position = position
        self.spent = 0
        self.is_out_of_memory = False
        self._main = Search(position, weights_for(position.rules), memory - memory // 8, 0, losses)
        self._turns = _turns(self._main, position, memory // 8, losses)
        self.search, self._turn_left = next(self._turns)

    def run(self, budget: Budget, positions: int = NO_LIMIT) -> Verdict:
        """Go on for up to so many positions. After a verdict, `search` is the one that gave it."""
        end = budget.spent + positions
        while True:
            before = budget.spent
            status = budget.advance(self.search, min(self._turn_left, end - before))
            self.spent += budget.spent - before
            self._turn_left -= budget.spent - before
            if status in (WON, EXHAUSTED):
                return Verdict.WINNABLE if status == WON else Verdict.UNWINNABLE
            self.is_out_of_memory = status == FULL and self.search is self._main
            if self.is_out_of_memory or budget.spent >= end or budget.is_over():
                return Verdict.UNKNOWN
            self.search, self._turn_left = next(self._turns)

    def win(self) -> list[int]:
        """Every move of the win that was found, checked but not tidied."""
        return checked(self.position, spell_out(self.position, self.search.win()), BY_HAND)


def _turns(
    main: Search, position: Position, memory: int, losses: Losses | None
) -> Iterator[tuple[Search, int]]:
    """Each search in its turn, and the positions that it gets."""
    rules = position.rules
    # Cells and spaces lead out of most ruts, so scouts matter less in games that have them.
    is_roomy = rules.cells > 0 or all(map(rules.fills, position.exposed()))
    yield main, 6000 if is_roomy else 1000
    turn = 1000
    for weights in variations(weights_for(rules), 6):
        yield Search(position, weights, memory, 0, losses), turn
        yield main, 3 * turn if is_roomy else turn // 2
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

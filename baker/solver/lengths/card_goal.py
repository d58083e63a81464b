"""Whether a card can get home within so many table moves, with the game still winnable."""

from baker.engine import Card, Move, Place, Position
from baker.engine.steps import replay_step, way_home
from baker.solver.checks import check_position
from baker.solver.kernel import IdaStar, LostPositions, TranspositionTable
from baker.solver.kernel.bits import lower_in_suit, only
from baker.solver.kernel.codes import EXHAUSTED, OUT_OF_ROOM, WON
from baker.solver.limits import NO_LIMIT, Budget
from baker.solver.verdicts.verdict import Verdict
from baker.solver.verdicts.verdict_search import VerdictSearch
from baker.solver.wins import decode

_MEMORY = 128 * 2**20


class CardGoal:
    """A resumable search for a line that gets `card` home `within` so many table moves.

    It tries 0 table moves, then 1, and so on, so no line has fewer than `at_least`. After
    `WINNABLE`, `moves` has just so many, and every move home up to the card's own.
    """

    def __init__(
        self, position: Position, card: Card, within: int = NO_LIMIT, memory: int = _MEMORY
    ) -> None:
        check_position(position)
        self.position = position
        self.card = card
        self.within = within
        self.moves: tuple[Move, ...] = ()
        self.is_out_of_memory = False
        self._verdict = Verdict.UNKNOWN
        self._memory = memory
        self._losses = LostPositions(memory // 8)
        self._losses.admit(position)
        goal = lower_in_suit(card) | only(card)
        self._ida_star = IdaStar(position, goal, TranspositionTable(memory * 3 // 8))
        self.at_least = self._ida_star.first_bound
        self._ida_star.begin(self.at_least)
        # What is being decided: first whether the game can be won, then after each `_line`.
        self._line: tuple[Move, ...] | None = None
        self._verdict_search: VerdictSearch | None = self._new_verdict_search(position)

    def run(self, budget: Budget) -> Verdict:
        """Search on. `WINNABLE` is yes, `UNWINNABLE` is no, and `UNKNOWN` is a limit reached."""
        while self._verdict is Verdict.UNKNOWN and not self.is_out_of_memory:
            if self.at_least > self.within:
                self._verdict = Verdict.UNWINNABLE
            elif budget.is_over():
                break
            elif self._verdict_search is None:
                self._look_for_a_line(budget)
            else:
                self._run_verdict_search(self._verdict_search, budget)
        return self._verdict

    def _look_for_a_line(self, budget: Budget) -> None:
        status = budget.advance(self._ida_star)
        if status == WON:
            self._line = _ended_at(self.card, self.position, decode(self._ida_star.line()))
            self._verdict_search = self._new_verdict_search(
                replay_step(self.position, self._line).position
            )
        elif status == EXHAUSTED:
            self.at_least += 1
            self._ida_star.begin(self.at_least)
        self.is_out_of_memory = status == OUT_OF_ROOM

    def _new_verdict_search(self, position: Position) -> VerdictSearch:
        return VerdictSearch(position, self._memory // 2, self._losses)

    def _run_verdict_search(self, search: VerdictSearch, budget: Budget) -> None:
        verdict = search.run(budget)
        self.is_out_of_memory = search.is_out_of_memory
        if verdict is Verdict.UNKNOWN:
            return
        self._verdict_search = None
        if verdict is Verdict.WINNABLE:
            search.win()  # This validates it.
            if self._line is not None:
                self._verdict, self.moves = verdict, self._line
        elif self._line is None:
            self._verdict = verdict
        else:
            search.share_losses(budget)
            self._ida_star.reject_line()


def fewest_to_send_home(position: Position, card: Card, most: int, budget: Budget) -> int | None:
    """The fewest table moves that get `card` home, whether or not the game can then be won.

    It is `most` + 1 if they are more than `most`, and None if the budget runs out first.
    """
    search = IdaStar(position, lower_in_suit(card) | only(card), TranspositionTable(_MEMORY // 8))
    for allowed in range(search.first_bound, most + 1):
        search.begin(allowed)
        if (status := budget.advance(search)) != EXHAUSTED:
            return allowed if status == WON else None
    return most + 1


def _ended_at(card: Card, start: Position, line: tuple[Move, ...]) -> tuple[Move, ...]:
    """`line`, cut or continued so that its last move sends `card` home.

    It adds only the moves home that the card has to wait for. Any others could still follow, so
    if these lose the game, so does every way to send the card home from there.
    """
    if start.is_home(card):
        return ()
    if Move(card, Place.HOME) in line:
        return line[: line.index(Move(card, Place.HOME)) + 1]
    rest = way_home(replay_step(start, line).position, card)
    assert rest is not None  # The search ends only where moves home reach the goal.
    return (*line, *rest)

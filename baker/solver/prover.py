"""Verdicts and short wins for the positions of one game, remembered from call to call."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from baker.engine import Move, Position, Rules
from baker.solver.checks import check_position
from baker.solver.kernel import IS_COMPILED, Losses, Referee
from baker.solver.limits import NO_LIMIT, Budget
from baker.solver.notes import Notes
from baker.solver.par import QUICK_WIDTH, player_moves
from baker.solver.shortening import Shortening
from baker.solver.solving import MEMORY_LIMIT
from baker.solver.strategy import Decision
from baker.solver.verdict import Verdict
from baker.solver.wins import decode, encode, table_mode, tidy

_LOSSES_MEMORY = 32 * 2**20


class Subject(NamedTuple):
    """A position, and the layout by which its note is found."""

    position: Position
    layout: bytes


class Prover:
    """For a table with automatic moves on or off. Positions are taken as they stand.

    A call that reaches `time_limit` or is cancelled just ends. If the next search is of the same
    position, it goes on from where that one stopped.
    """

    def __init__(self, rules: Rules, *, auto: bool = True) -> None:
        self.rules = rules
        self.auto = auto
        self._mode = table_mode(auto)
        self.notes = Notes(self._mode)
        self._losses = Losses(_LOSSES_MEMORY)
        # The last search of each kind that was cut short, with what it was asked.
        self._decision: tuple[bytes, Decision] | None = None
        self._shortening: tuple[tuple[bytes, int], Shortening] | None = None

    def known_verdict(self, position: Position) -> Verdict:
        """What is known without a search."""
        return self.notes[self.subject_for(position).layout].verdict

    def known_win(self, position: Position) -> tuple[Move, ...] | None:
        """The player's moves in the best win known."""
        win = self.notes[self.subject_for(position).layout].win
        return None if win is None else decode(win)

    def learn(self, position: Position, win: Sequence[Move]) -> None:
        """Take note of a win found elsewhere. Raises `ValueError` if it does not win."""
        self.subject_for(position)
        self.notes.add_win(position, encode(player_moves(position, win, auto=self.auto)))

    def decide(
        self,
        position: Position,
        *,
        time_limit: float | None = None,
        cancelled: Callable[[], bool] | None = None,
    ) -> Verdict:
        """The verdict. If it is `WINNABLE`, `known_win` has a win."""
        subject = self.subject_for(position)
        self._search(subject, Budget(time_limit, None, cancelled), NO_LIMIT)
        return self.notes[subject.layout].verdict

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
        return self._shorten(self.subject_for(position), width, Budget(time_limit, None, cancelled))

    def forget_searches(self) -> None:
        """Free the memory of searches that were cut short. What is proved is kept."""
        self._decision = self._shortening = None

    def subject_for(self, position: Position) -> Subject:
        """Raises `ValueError` for a position that is not one of this game's."""
        check_position(position)
        if position.rules != self.rules:
            raise ValueError(f"the position does not have the rules of {self.rules.name}")
        subject = Subject(position, Referee(position, self._mode).layout())
        if position.is_won:
            self.notes.add_win(position, [])
        return subject

    def _search(self, subject: Subject, budget: Budget, effort: int) -> None:
        """Look for a verdict, until one search has spent `effort` positions on it."""
        note = self.notes[subject.layout]
        if note.verdict is not Verdict.UNKNOWN or note.effort >= effort or budget.is_over():
            return
        if self._decision is None or self._decision[0] != subject.layout:
            self._decision = None  # Its memory is the new one's.
            if self._losses.is_full or not self._losses.admit(subject.position):
                self._losses = Losses(_LOSSES_MEMORY)
                self._losses.admit(subject.position)
            self._decision = subject.layout, Decision(subject.position, MEMORY_LIMIT, self._losses)
        decision = self._decision[1]
        verdict = decision.run(budget, effort - decision.spent)
        note.effort = NO_LIMIT if decision.is_out_of_memory else max(note.effort, decision.spent)
        if verdict is Verdict.WINNABLE:
            win = tidy(subject.position, decision.win(), self._mode, budget)
            self.notes.add_win(subject.position, win.moves())
        elif verdict is Verdict.UNWINNABLE:
            note.is_lost = True
            decision.share_losses(budget)
        if verdict is not Verdict.UNKNOWN or decision.is_out_of_memory:
            self._decision = None

    def _shorten(self, subject: Subject, width: int, budget: Budget) -> bool:
        note = self.notes[subject.layout]
        if not note.win or note.width >= width or not IS_COMPILED:
            return True
        if budget.is_over():
            return False
        asked = subject.layout, width
        if self._shortening is None or self._shortening[0] != asked:
            search = Shortening(subject.position, note.win, auto=self.auto, width=width)
            self._shortening = asked, search
        search = self._shortening[1]
        if not search.run(budget):
            return False
        self._shortening, note.width = None, width
        self.notes.add_win(subject.position, search.best)
        return True

"""Verdicts and short wins for the positions of one game, remembered from call to call."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from baker.engine import Move, Position, Rules
from baker.solver.checks import check_position
from baker.solver.defaults import MEMORY_LIMIT
from baker.solver.kernel import IS_COMPILED, Ledger, Losses, Referee, sent_home_early
from baker.solver.limits import NO_LIMIT, Budget
from baker.solver.notes import Notes
from baker.solver.proof import Proof, ledger_for
from baker.solver.shortening import Shortening
from baker.solver.strategy import Decision
from baker.solver.verdict import Verdict
from baker.solver.wins import (
    adapt,
    as_a_person_plays,
    count_table_moves,
    decode,
    encode,
    table_mode,
)

_LOSSES_MEMORY = 32 * 2**20
_PROOF_MEMORY = 160 * 2**20
# How many positions a quick beam keeps at each depth; twice as many where cards build by suit.
QUICK_WIDTH = 100
# Budgets for a proof, in positions: a glance of some 20 ms, and a deal's search of a few seconds.
QUICK_PROOF = 15_000 if IS_COMPILED else 300
LONG_PROOF = 3_000_000 if IS_COMPILED else 20_000


class Subject(NamedTuple):
    """A position, and the layout by which its note is found."""

    position: Position
    layout: bytes


class Length(NamedTuple):
    """The length of the best win known, and what every win is proved to need."""

    best: int
    at_least: int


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
        self._proof: tuple[bytes, Proof] | None = None
        self._ledger: Ledger | None = None  # What proofs have learnt, for the next to start from.

    def known_verdict(self, position: Position) -> Verdict:
        """What is known without a search."""
        return self.notes[self.subject_for(position).layout].verdict

    def known_win(self, position: Position) -> tuple[Move, ...] | None:
        """The player's moves in the best win known."""
        win = self._best_line(self.subject_for(position))
        return None if win is None else decode(win)

    def learn(self, position: Position, win: Sequence[Move]) -> None:
        """Take note of a win found elsewhere. Raises `ValueError` if it does not win."""
        if not self._try_line(self.subject_for(position), encode(win)):
            raise ValueError("these moves do not win")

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
        return self._prove(self.subject_for(position), max_positions, budget)

    def forget_searches(self) -> None:
        """Free the memory of searches. What the notes say is kept."""
        self._decision = self._shortening = self._proof = self._ledger = None

    def subject_for(self, position: Position) -> Subject:
        """Raises `ValueError` for a position that is not one of this game's."""
        check_position(position)
        if position.rules != self.rules:
            raise ValueError(f"the position does not have the rules of {self.rules.name}")
        subject = Subject(position, Referee(position, self._mode).layout())
        if position.is_won:
            self.notes.add_win(position, [])
        return subject

    def _try_line(self, subject: Subject, moves: list[int], budget: Budget | None = None) -> bool:
        """Note what can be played of `moves`, if that wins. Says whether it does."""
        win = adapt(subject.position, moves, self._mode, budget)
        if win is not None:
            self.notes.add_win(subject.position, win)
        return win is not None

    def _best_line(self, subject: Subject) -> list[int] | None:
        """A note's win may be pieced together from others, and so leave a card lying about."""
        note = self.notes[subject.layout]
        while note.win:
            win = as_a_person_plays(subject.position, note.win, self._mode)
            if win == note.win:
                break
            self.notes.add_win(subject.position, win)
            if count_table_moves(win) == note.length:  # Otherwise it met a shorter one.
                note.win = win
                break
        return note.win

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
            self._try_line(subject, decision.win(), budget)
        elif verdict is Verdict.UNWINNABLE:
            note.is_lost = True
            decision.share_losses(budget)
        if verdict is not Verdict.UNKNOWN or decision.is_out_of_memory:
            self._decision = None

    def _shorten(self, subject: Subject, width: int, budget: Budget) -> bool:
        note = self.notes[subject.layout]
        if note.length <= note.at_least or note.width >= width or not IS_COMPILED:
            return True
        if budget.is_over():
            return False
        asked = subject.layout, width
        if self._shortening is None or self._shortening[0] != asked:
            known = sent_home_early(subject.position, note.win or [])
            self._shortening = asked, Shortening(subject.position, known, width)
        search = self._shortening[1]
        if not search.run(budget):
            return False
        self._shortening, note.width = None, width
        self._try_line(subject, search.best)
        return True

    def _prove(self, subject: Subject, effort: int, budget: Budget) -> bool:
        note = self.notes[subject.layout]
        if note.win is None or note.length <= note.at_least or note.proof_effort >= effort:
            return True
        if budget.is_over():
            return False
        if self._proof is None or self._proof[0] != subject.layout:
            self._proof = None  # Its memory is the new one's.
            ledger = self._ledger_for(subject.position)
            proof = Proof(subject.position, note.win, ledger, _PROOF_MEMORY, width=note.width)
            self._proof = subject.layout, proof
        proof = self._proof[1]
        proof.offer(note.win, note.at_least)
        turn = Budget(None, effort - note.proof_effort, budget.is_interrupted)
        has_ended = proof.run(turn)
        note.proof_effort = NO_LIMIT if has_ended else note.proof_effort + turn.spent
        note.at_least, note.width = proof.at_least, max(note.width, proof.width)
        win = as_a_person_plays(subject.position, proof.best, self._mode)
        self.notes.add_win(subject.position, win)
        if has_ended:
            self._proof = None
        return note.proof_effort >= effort

    def _ledger_for(self, position: Position) -> Ledger:
        if self._ledger is None or self._ledger.is_crowded() or not self._ledger.admit(position):
            self._ledger = ledger_for(_PROOF_MEMORY)
            self._ledger.admit(position)
        return self._ledger

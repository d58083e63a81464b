"""Shows the view state's question or failure in a box, one at a time."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QDialog, QWidget

from baker.engine import Position, Rules
from baker.play.questions import (
    Failure,
    FaultyBoard,
    GiveUpQuestion,
    HelpQuestion,
    PendingRequest,
    Question,
    WhichGameQuestion,
)
from baker.ui import words
from baker.ui.dialogs import boxes


class QuestionBoxes:
    def __init__(
        self, pending: PendingRequest, window: QWidget, mend: Callable[[Position], None]
    ) -> None:
        """`mend` opens Set Up on a faulty board."""
        self._pending, self._window, self._mend = pending, window, mend
        self._question: Question | None = None
        self._box: QDialog | None = None

    def draw(self, question: Question | None) -> None:
        if question is self._question:
            return
        self._question, box, self._box = question, self._box, None
        if box is not None:
            box.reject()
        if isinstance(question, FaultyBoard):
            self._answer(question)  # Set Up is no box, and waits for no answer.
            self._mend(question.piles)
        elif question is not None:
            self._box = self._open(question)

    def _answer(self, question: Question, answer: bool | Rules = False) -> None:
        if question is self._question:  # or else another box has taken its place
            self._question = self._box = None
        if question is self._pending.question:
            self._pending.answer(answer)

    def _open(self, question: Question) -> QDialog:
        window, answer = self._window, partial(self._answer, question)
        yes = partial(answer, True)
        match question:
            case GiveUpQuestion():
                box = boxes.confirm_giving_up(
                    window, question.game, yes, question.resume, was_won=question.was_won
                )
            case HelpQuestion():
                box = boxes.confirm_help(window, question.kind, yes)
            case WhichGameQuestion():
                box = boxes.ask_which_game(window, question.games, question.likely, answer)
            case Failure():
                # Cards are named as board text has them, to be found in what was typed.
                cause = question.cause.render(words.translated, words.as_typed)
                box = boxes.tell(window, words.shown(question.heading), cause)
        box.rejected.connect(lambda: answer())
        if isinstance(question, Failure):
            box.accepted.connect(lambda: answer())
        return box

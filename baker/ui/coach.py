"""The solver in the player's hands: hints, the way back, and Show solution."""

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication

from baker.advice.answers import Advice, Review
from baker.advice.client import AdviceClient
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.solver import Verdict
from baker.storage.results import HINT, WAY_BACK
from baker.ui import words
from baker.ui.director import Director
from baker.ui.notices import Notices
from baker.ui.table.animator import PACES

_HINT = QT_TRANSLATE_NOOP("Baker", "{move}: {reason}")
_UNPROVEN = QT_TRANSLATE_NOOP("Baker", "Unproven. {move}: {reason}")
_STEP_MS = 650


class Coach(QObject):
    changed = Signal()

    def __init__(self, director: Director, advisor: AdviceClient, notices: Notices) -> None:
        super().__init__(director)
        self._director, self._advisor, self._notices = director, advisor, notices
        self._hint_wanted = False
        self._way_back: object = None  # the request being waited for
        self._showing_solution = False
        self._stepper = QTimer(self)
        self._stepper.timeout.connect(self._tick)
        advisor.advice_changed.add(self._advice_changed)
        director.changed.connect(self._follow_game)
        director.player_acted.connect(self._stand_down)
        director.view.handled.connect(self._end_solution)
        director.view.escaped.connect(self._dismiss)
        self._follow_game()

    @property
    def advice(self) -> Advice:
        return self._advisor.advice

    def hint(self) -> None:
        self._end_solution()
        self._hint_wanted = True
        self._director.view.setFocus()
        self._show_hint()

    def go_back(self) -> None:
        """To the last position that could still be won. The later moves stay there for Redo."""
        director = self._director
        history = director.game.history
        if self.advice.verdict is Verdict.WINNABLE:
            director.say(self.tr("This position can still be won"))
            return
        request = self._way_back = object()

        def found(review: Review) -> None:
            if self._way_back is request:
                self._arrive(review)

        director.say(self.tr("Looking for the last winnable position…"))
        line = [step.position for step in history.steps[: history.index + 1]]
        self._advisor.review(line, auto=director.settings.automatic_moves, done=found)

    def show_solution(self) -> None:
        self._stand_down()
        self._showing_solution = True
        self._director.view.setFocus()
        self._run_solution(running=True)
        self._play_next()

    def _arrive(self, review: Review) -> None:
        director, index = self._director, review.last_winnable
        if index is None:
            lost = review.verdicts[0] is Verdict.UNWINNABLE
            director.say(
                self.tr("This deal could not be won from the start")
                if lost
                else self.tr("No earlier position could be proved winnable")
            )
        elif index == director.game.history.index:
            director.say(self.tr("This position can still be won"))
        else:
            director.session.note_help(WAY_BACK)
            director.go_to(index)
            text = self.tr("Back at move {number}. From here the game can be won")
            director.say(text.format(number=index))

    def _follow_game(self) -> None:
        director = self._director
        if director.session.position.is_won or director.session.paused:
            self._end_solution()
        self._advisor.watch(director.session.position, auto=director.settings.automatic_moves)

    def _advice_changed(self) -> None:
        if self._hint_wanted and not self._director.session.paused:
            self._show_hint()
        self.changed.emit()

    def _show_hint(self) -> None:
        director, (verdict, hint, _) = self._director, self.advice
        director.view.show_hint(hint and hint.move, proven=bool(hint and hint.proven))
        if hint is not None:
            director.session.note_help(HINT)
            template = _HINT if hint.proven else _UNPROVEN
            director.say(Text(template, move=words.move_text(hint.move), reason=hint.reason))
        elif verdict is Verdict.UNWINNABLE:
            self._offer_way_back()
        elif verdict is None:
            director.say(self.tr("No useful move found yet. Still thinking…"))
        else:
            director.say(self.tr("No verdict was reached, and no useful move was found"))

    def _offer_way_back(self) -> None:
        game = self._director.game
        if game.unwinnable or not game.history.can_undo:
            self._director.say(self.tr("This deal cannot be won"))
        elif "stuck" in self._notices.posted:  # which offers the way back too
            self._director.say(self.tr("The game cannot be won from here."))
        else:
            back = self.tr("Back to the last winnable position"), self.go_back
            self._notices.post("lost", self.tr("The game cannot be won from here."), [back])

    def _dismiss(self) -> None:
        self._stand_down()
        self._director.said.emit("")

    def _stand_down(self) -> None:
        self._hint_wanted, self._way_back = False, None
        self._director.view.show_hint(None)
        self._notices.withdraw("lost")
        self._end_solution()

    def _run_solution(self, *, running: bool) -> None:
        pace = max(PACES.get(self._director.settings.animation, 1), PACES["fast"])
        if running:
            self._stepper.start(round(_STEP_MS * pace))
        else:
            self._stepper.stop()
        toggle = self.tr("Pause") if running else self.tr("Play")
        choices = [
            (toggle, lambda: self._run_solution(running=not running)),
            (self.tr("Step"), self._step),
            (self.tr("Take over"), self._end_solution),
        ]
        self._notices.post("solution", self.tr("Showing the solution."), choices, closable=False)

    def _tick(self) -> None:
        if QApplication.activeModalWidget() is None:
            self._play_next()
        else:
            self._run_solution(running=False)  # The game must not end behind a dialog.

    def _step(self) -> None:
        if self._stepper.isActive():
            self._run_solution(running=False)
        self._play_next()

    def _play_next(self) -> None:
        director, (verdict, hint, _) = self._director, self.advice
        if hint is not None and hint.proven:
            director.play(hint.move, by_solver=True)
            if self._showing_solution:
                director.say(Text(_HINT, move=words.move_text(hint.move), reason=hint.reason))
        elif verdict is None:
            director.say(self.tr("Looking for a solution…"))
        else:
            self._end_solution()
            if verdict is Verdict.UNWINNABLE:
                self._offer_way_back()
            else:
                director.say(self.tr("No solution was found"))

    def _end_solution(self) -> None:
        self._showing_solution = False
        self._stepper.stop()
        self._notices.withdraw("solution")

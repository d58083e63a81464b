"""Show Solution: plays the solver's win, a move each time that the window's timer fires."""

from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.play.context import PlayContext
from baker.play.game.hints import Hints
from baker.play.game.scored import ScoredGame
from baker.play.view_state import Action, Offer, Topic
from baker.play.wording import hint_text
from baker.solver import Verdict

_LOOKING = QT_TRANSLATE_NOOP("Baker", "Looking for a solution…")
_NOT_FOUND = QT_TRANSLATE_NOOP("Baker", "No solution was found")
_SHOWING = QT_TRANSLATE_NOOP("Baker", "Showing the solution.")
_PAUSE = QT_TRANSLATE_NOOP("Baker", "Pause")
_RESUME = QT_TRANSLATE_NOOP("Baker", "Resume")
_STEP = QT_TRANSLATE_NOOP("Baker", "Step")
_TAKE_OVER = QT_TRANSLATE_NOOP("Baker", "Take over")


class SolutionPlayback:
    def __init__(self, context: PlayContext, scored: ScoredGame, hints: Hints) -> None:
        self._context, self._scored, self._hints = context, scored, hints
        self.is_showing = self.is_running = False

    def offer(self) -> Offer:
        actions = (
            Action(Text(_PAUSE if self.is_running else _RESUME), self.toggle, is_plain=True),
            Action(Text(_STEP), self.step),
            Action(Text(_TAKE_OVER), self.end),
        )
        return Offer(Topic.SOLUTION, Text(_SHOWING), actions)

    def run(self, running: bool) -> None:
        self.is_showing, self.is_running = True, running
        self._context.changed.notify()

    def toggle(self) -> None:
        self.run(not self.is_running)

    def step(self) -> None:
        """Play one move, and then wait."""
        self.run(False)
        self.advance()

    def end(self) -> None:
        if self.is_showing:
            self.is_showing = self.is_running = False
            self._context.changed.notify()

    def advance(self) -> None:
        context = self._context
        hint, verdict = context.advice.advice.hint, self._hints.verdict
        if hint is not None and hint.proven:
            self._scored.play_for_solver(hint.move)
            if self.is_showing:
                context.say(hint_text(hint))
        elif verdict is None:
            context.say(Text(_LOOKING))
        else:
            self.end()
            if verdict is Verdict.UNWINNABLE:
                self._hints.report_loss()
            else:
                context.say(Text(_NOT_FOUND))

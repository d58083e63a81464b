"""The solver's help in the scored game: verdicts, hints and the way back."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from baker.advice.answers import Hint, TreeVerdicts
from baker.advice.client import Task
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.play.events import Changed, Event, NewPosition
from baker.play.marks import Marks
from baker.play.mode import PlayContext
from baker.play.wording import hint_text, move_text
from baker.solver import Verdict
from baker.storage.record.help import Help

if TYPE_CHECKING:
    from baker.play.game.scored import ScoredGame

_STILL_THINKING = QT_TRANSLATE_NOOP("Baker", "No useful move found yet. Still thinking…")
_NO_HINT = QT_TRANSLATE_NOOP("Baker", "Baker could not find a useful move here")
_STILL_WINNABLE = QT_TRANSLATE_NOOP("Baker", "This position can still be won")
_LOOKING_BACK = QT_TRANSLATE_NOOP("Baker", "Looking for where the game could still be won…")
_BACK_AT = QT_TRANSLATE_NOOP("Baker", "Back at move {number}. From here the game can be won")
_BACK_BEFORE = QT_TRANSLATE_NOOP("Baker", "From here the game can be won. It was lost by {move}")
_NO_WAY_BACK = QT_TRANSLATE_NOOP("Baker", "No earlier position is known to be winnable")
# For a hint that is unproven, and for one that is proven.
_AIMS = (
    QT_TRANSLATE_NOOP("Baker", "A guess. Try to get the {card} home."),
    QT_TRANSLATE_NOOP("Baker", "Work towards getting the {card} home."),
)
_LOOKS = (
    QT_TRANSLATE_NOOP("Baker", "A guess. Look at the {card}."),
    QT_TRANSLATE_NOOP("Baker", "Look at the {card}."),
)
_NEVER_WINNABLE = QT_TRANSLATE_NOOP("Baker", "This deal cannot be won")


class HelpQuestion(NamedTuple):
    """Whether to give the answer away, in a game that is so far unaided."""

    kind: Help
    proceed: Callable[[], None]


class Hints:
    """Whatever is asked for holds until the position changes, and follows the solver's answers."""

    def __init__(self, context: PlayContext, scored: "ScoredGame") -> None:
        self._store, self._advice, self._events = context
        self._scored = scored
        self.question: HelpQuestion | None = None
        self.offers_way_back = False
        self._wants_hint = self._wants_verdict = False
        self._is_nudge = False
        self._looking_back: Task | None = None
        self._events.add(self._on_event)
        self._advice.advice_changed.add(self._on_advice)
        self._watch()

    @property
    def verdict(self) -> Verdict | None:
        """None while the solver thinks. The player sees it only if `shows_verdict`."""
        if self._scored.game.unwinnable:
            return Verdict.UNWINNABLE
        return self._advice.advice.verdict

    @property
    def shows_verdict(self) -> bool:
        is_wanted = self._store.settings.show_verdict or self._wants_verdict
        return is_wanted and self._is_in_play

    @property
    def is_verdict_asked_for(self) -> bool:
        return self._wants_verdict

    @property
    def is_deal_unwinnable(self) -> bool:
        """Whether a verdict of "lost" is the deal's fault, and not that of a move."""
        return self._scored.game.unwinnable or self._scored.node.depth == 0

    @property
    def _is_in_play(self) -> bool:
        return self._scored.is_on_table and self._scored.is_in_play

    def warn_before(self, kind: Help, proceed: Callable[[], None]) -> None:
        """Proceed at once if nothing is lost by it. Otherwise the player is asked first."""
        game = self._scored.game
        if game.finished or game.help or self._scored.dead_end.is_reached:
            proceed()
        else:
            self.question = HelpQuestion(kind, proceed)
            self._events.notify(Changed())

    def answer(self, is_wanted: bool) -> None:
        question, self.question = self.question, None
        self._events.notify(Changed())
        if is_wanted and question is not None:
            question.proceed()

    def check(self) -> None:
        """Say whether this position can be won."""
        self._wants_verdict = True
        self._scored.say(None)
        self._on_advice()

    def hint(self) -> None:
        self._wants_hint, self._is_nudge = True, False
        self._on_advice()

    def nudge(self) -> None:
        """Name the card to aim for, and no move."""
        self._wants_hint = self._is_nudge = True
        self._on_advice()

    def go_back(self) -> None:
        """To the last position that could still be won. The later moves stay there for Redo."""
        if self.verdict is Verdict.WINNABLE:
            self._scored.say(Text(_STILL_WINNABLE))
            return
        self._stop_looking_back()
        self._scored.say(Text(_LOOKING_BACK))
        line = [node.position for node in self._scored.node.line()]
        parents, auto = [None, *range(len(line) - 1)], self._scored.automatic_moves
        self._looking_back = self._advice.survey(
            line, parents, auto=auto, heard=self._take_way_back, verdicts_only=True
        )

    def report_loss(self) -> None:
        """Say that the game is lost, and offer the way back if there is one."""
        if self._scored.dead_end.is_reached:
            self._scored.say(None)  # That is on show already, and is not help.
            return
        self._scored.note_help(Help.VERDICT)
        if self.is_deal_unwinnable:
            self._scored.say(Text(_NEVER_WINNABLE))
        else:
            self.offers_way_back = True
            self._scored.say(None)
            self._events.notify(Changed())

    def dismiss(self) -> None:
        self._forget_requests()
        self._scored.marks = Marks()
        self._scored.say(None)
        self._events.notify(Changed())

    def _on_event(self, event: Event) -> None:
        if isinstance(event, NewPosition):
            self._forget_requests()
        if isinstance(event, NewPosition | Changed):
            self._watch()
            if self.shows_verdict and self.verdict is Verdict.UNWINNABLE:
                self._scored.note_help(Help.VERDICT)

    def _watch(self) -> None:
        if self._scored.is_on_table:
            self._advice.watch(self._scored.position, auto=self._scored.automatic_moves)

    def _forget_requests(self) -> None:
        self._wants_hint = self._wants_verdict = self.offers_way_back = False
        self.question = None
        self._stop_looking_back()

    def _stop_looking_back(self) -> None:
        if self._looking_back is not None:
            self._looking_back.cancel()
            self._looking_back = None

    def _on_advice(self) -> None:
        is_asked = self._wants_hint or self._wants_verdict
        if self._is_in_play and is_asked and self.verdict is Verdict.UNWINNABLE:
            self._scored.marks = Marks()
            self.report_loss()
        elif self._is_in_play and self._wants_hint:
            self._show_hint(self._advice.advice.hint)
        self._events.notify(Changed())

    def _show_hint(self, hint: Hint | None) -> None:
        """The table takes the marks with the message, so they need no event of their own."""
        scored = self._scored
        if hint is None:
            scored.marks = Marks()
            scored.say(Text(_STILL_THINKING if self.verdict is None else _NO_HINT))
            return
        scored.note_help(Help.HINT)
        if not self._is_nudge:
            scored.marks = Marks(hint.move, hint.proven, hint.cards)
            scored.say(hint_text(hint))
        else:
            card = hint.aim or hint.move.card
            scored.marks = Marks(cards=(card,))
            templates = _AIMS if hint.aim else _LOOKS
            scored.say(Text(templates[hint.proven], card=card))

    def _take_way_back(self, review: TreeVerdicts) -> None:
        scored, depth = self._scored, review.last_winnable
        if depth is None:
            is_lost = review.verdicts[0] is Verdict.UNWINNABLE
            scored.say(Text(_NEVER_WINNABLE if is_lost else _NO_WAY_BACK))
        elif depth == scored.node.depth:
            scored.say(Text(_STILL_WINNABLE))
        elif not scored.is_paused:
            scored.note_help(Help.WAY_BACK)
            before, after = scored.node.line()[depth : depth + 2]
            scored.go_to(before)
            if review.verdicts[depth + 1] is Verdict.UNWINNABLE:
                scored.say(Text(_BACK_BEFORE, move=move_text(after.move)))
            else:
                scored.say(Text(_BACK_AT, number=depth))

"""The solver's help in the scored game: the verdict, the hint's words and the way back."""

from collections.abc import Callable

from msgspec.structs import replace

from baker.advice.answers import Hint, SurveyResult
from baker.advice.client import Task
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.play.context import PlayContext
from baker.play.game.dead_end import DeadEnds
from baker.play.game.scored import ScoredGame
from baker.play.marks import Marks
from baker.play.questions import HelpQuestion
from baker.play.view_state import VerdictState
from baker.play.wording import hint_text, move_text
from baker.solver import Verdict
from baker.storage.record.help import Help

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


class Hints:
    """Answers requests for help. Each holds until the position changes, and follows the solver."""

    def __init__(self, context: PlayContext, scored: ScoredGame, dead_ends: DeadEnds) -> None:
        self._context, self._advice = context, context.advice
        self._scored, self._dead_ends = scored, dead_ends
        self.wants_verdict = self.is_nudge = self.offers_way_back = False
        self.shown: Hint | None = None  # It has been counted as help.
        self._looking_back = Task()
        self._proving: Task | None = None

    @property
    def verdict(self) -> Verdict | None:
        """The position's verdict, or None while the solver thinks. See also `shows_verdict`."""
        if self._scored.game.unwinnable:
            return Verdict.UNWINNABLE
        return self._advice.advice.verdict

    @property
    def shows_verdict(self) -> bool:
        is_wanted = self._context.store.settings.show_verdict or self.wants_verdict
        return is_wanted and self._scored.is_on_table and self._scored.is_in_play

    @property
    def is_deal_unwinnable(self) -> bool:
        """Whether a verdict of "lost" is the deal's fault, and not that of a move."""
        return self._scored.game.unwinnable or self._scored.node.depth == 0

    def verdict_state(self) -> VerdictState | None:
        if not self.shows_verdict:
            return None
        return VerdictState(self.verdict, self.is_deal_unwinnable, self.wants_verdict)

    def marks(self) -> Marks:
        """The cards that the hint or the nudge names."""
        if (hint := self.shown) is None:
            return Marks()
        if self.is_nudge:
            return Marks(cards=(hint.aim or hint.move.card,))
        return Marks(is_proven=hint.proven, cards=hint.cards)

    def warn_before(self, kind: Help, proceed: Callable[[], None]) -> None:
        """Ask before help spoils an unaided game. If nothing is lost by it, proceed at once."""
        game = self._scored.game
        # Even a helped win is still a win, which Show Solution takes away.
        is_spoiled = Help.SOLUTION in game.help if kind is Help.SOLUTION else bool(game.help)
        if game.finished or is_spoiled or self._scored.position in self._dead_ends:
            proceed()
        else:
            self._context.pending.ask(HelpQuestion(kind, proceed))

    def warn_before_first_hint(self, proceed: Callable[[], None]) -> None:
        """Say that a hint counts as help, until the player has once taken one knowing that."""
        store, game = self._context.store, self._scored.game

        def agreed() -> None:
            store.save_window_state(replace(store.window_state, told_hint_is_help=True))
            proceed()

        if store.window_state.told_hint_is_help or game.finished or game.help:
            proceed()
        else:
            self._context.pending.ask(HelpQuestion(Help.HINT, agreed))

    def answer_requests(self) -> None:
        """Give the hint or the verdict that was asked for, from the solver's latest advice."""
        wants_hint = self._scored.wants_hint
        if not (self._scored.is_in_play and (wants_hint or self.wants_verdict)):
            return
        if self.verdict is Verdict.UNWINNABLE:
            self.shown = None
            self.report_loss()
        elif wants_hint:
            self._show_hint(self._advice.advice.hint)

    def note_verdict_shown(self) -> None:
        """Count a verdict of "lost" as help, if it is on show."""
        if self.shows_verdict and self.verdict is Verdict.UNWINNABLE:
            self._scored.note_help(Help.VERDICT)

    def go_back(self) -> None:
        """Go to the last position that could be won. The later moves stay there for Redo."""
        if self.verdict is Verdict.WINNABLE:
            self._context.say(Text(_STILL_WINNABLE))
            return
        self._looking_back.cancel()
        self._context.say(Text(_LOOKING_BACK))
        line = [node.position for node in self._scored.node.line()]
        parents, auto = [None, *range(len(line) - 1)], self._scored.automatic_moves
        self._looking_back = self._advice.survey(
            line, parents, auto=auto, on_update=self._take_way_back, verdicts_only=True
        )

    def report_loss(self) -> None:
        """Say that the game is lost, and offer the way back if there is one."""
        if self._scored.position in self._dead_ends:
            self._context.say(None)  # That is on show already, and is not help.
            return
        self._scored.note_help(Help.VERDICT)
        if self.is_deal_unwinnable:
            self._context.say(Text(_NEVER_WINNABLE))
        else:
            self.offers_way_back = True
            self._context.say(None)

    def forget(self) -> None:
        self.wants_verdict = self.offers_way_back = False
        self.shown = None
        self._looking_back.cancel()
        if self._proving is not None:
            self._proving.cancel()
            self._proving = None

    def _show_hint(self, hint: Hint | None) -> None:
        self.shown = hint
        if hint is None:
            self._context.say(Text(_STILL_THINKING if self.verdict is None else _NO_HINT))
            return
        self._scored.note_help(Help.HINT)
        if hint.proven and self._proving is None:  # Only a hint that is read is worth so much work.
            scored = self._scored
            self._proving = self._advice.prove_fewest(scored.position, auto=scored.automatic_moves)
        if self.is_nudge:
            templates = _AIMS if hint.aim else _LOOKS
            self._context.say(Text(templates[hint.proven], card=hint.aim or hint.move.card))
        else:
            self._context.say(hint_text(hint))

    def _take_way_back(self, review: SurveyResult) -> None:
        scored, depth = self._scored, review.last_winnable
        if depth is None:
            is_lost = review.verdicts[0] is Verdict.UNWINNABLE
            self._context.say(Text(_NEVER_WINNABLE if is_lost else _NO_WAY_BACK))
        elif depth == scored.node.depth:
            self._context.say(Text(_STILL_WINNABLE))
        elif not scored.is_paused:
            scored.note_help(Help.WAY_BACK)
            before, after = scored.node.line()[depth : depth + 2]
            scored.go_to(before)
            if review.verdicts[depth + 1] is Verdict.UNWINNABLE:
                self._context.say(Text(_BACK_BEFORE, move=move_text(after.move)))
            else:
                self._context.say(Text(_BACK_AT, number=before.move_count))

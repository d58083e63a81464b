"""The game as a mode: a `ScoredGame` with the solver's help, and the view state that shows both."""

from functools import partial

from msgspec.structs import replace

from baker.engine import Move
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.play.context import PlayContext
from baker.play.events import Dealt, Moved, NewPosition
from baker.play.game.clock import Clock
from baker.play.game.dead_end import DeadEnds
from baker.play.game.free_move_tip import FreeMoveTip
from baker.play.game.greeting import Greeting
from baker.play.game.hints import Hints
from baker.play.game.levels import Levels
from baker.play.game.overlays import PAUSED, dead_end_overlay, win_overlay
from baker.play.game.scored import ScoredGame
from baker.play.game.solution import SolutionPlayback
from baker.play.game.tour_progress import place_of_game
from baker.play.game.win_report import WinReport, report_win
from baker.play.marks import Marks
from baker.play.view_state import (
    Action,
    CommandId,
    DeadEndState,
    DealDetails,
    Handlers,
    Offer,
    OverlayState,
    Target,
    Topic,
    ViewState,
)
from baker.storage.games.saved_game import SavedGame
from baker.storage.record.help import Help
from baker.storage.ways_out import WaysOut

_RESTARTED = QT_TRANSLATE_NOOP("Baker", "Back at the start. Redo brings your moves back")
_DEAD_END = QT_TRANSLATE_NOOP("Baker", "The game is lost: no more cards can go home.")
_LOST = QT_TRANSLATE_NOOP("Baker", "The game cannot be won from here.")
_HOW_TO_SEND_HOME = QT_TRANSLATE_NOOP(
    "Baker", "To send home every card that can go, double-tap a home pile or press S"
)
_GO_BACK = Action(Text(QT_TRANSLATE_NOOP("Baker", "Go back")), CommandId.GO_BACK)
_WHY = Action(Text(QT_TRANSLATE_NOOP("Baker", "Why?")), CommandId.STUDY)
_NEW_DEAL = Action(Text(QT_TRANSLATE_NOOP("Baker", "New deal")), CommandId.NEW_DEAL)


class GameMode(ScoredGame):
    has_study_command = True

    def __init__(self, context: PlayContext, game: SavedGame, clock: Clock) -> None:
        super().__init__(context, game, clock)
        self.levels, self.greeting = Levels(context), Greeting(context)
        self.dead_ends, self.tip = DeadEnds(context), FreeMoveTip(context)
        self.hints = Hints(context, self, self.dead_ends)
        self.solution = SolutionPlayback(context, self, self.hints)
        self._ways_out = WaysOut(self._store)
        self._watched = game, self.position  # that the hints speak of
        self._arrived_unaided = not game.help  # Help at a dead end leaves its overlay as it is.
        self._win: tuple[object, WinReport] | None = None  # with the game and result that it is for
        self.greeting.greet(self)
        self._advice.advice_changed.add(self._on_advice)
        self._watch_position()
        self._assessor.follow(game)

    @property
    def is_at_dead_end(self) -> bool:
        return self.position in self.dead_ends

    def view_state(self) -> ViewState:
        state = super().view_state()
        return replace(
            state,
            clock=self.clock.reading,
            target=self._target(),
            deal_details=self._deal_details(),
            verdict=self.hints.verdict_state(),
            overlay=self._overlay(),
            offers=(*state.offers, *self._offers()),
        )

    def handlers(self) -> Handlers:
        hints, solution = self.hints, self.solution
        handlers = super().handlers()
        handlers[CommandId.RESTART] = self._restart_and_explain
        handlers[CommandId.END_SOLUTION] = solution.end
        if solution.is_running:
            handlers[CommandId.ADVANCE_SOLUTION] = self._advance_solution
        if not self.position.is_won:
            handlers[CommandId.PAUSE] = partial(self.pause, not self.is_paused)
        if self.is_in_play:
            for command, is_nudge in ((CommandId.HINT, False), (CommandId.NUDGE, True)):
                hint = partial(self.hint, is_nudge=is_nudge)
                handlers[command] = partial(hints.warn_before_first_hint, hint)
            handlers[CommandId.CHECK] = self.check
            handlers[CommandId.TELL_OF_SEND_HOME] = self._tell_of_send_home
            show = partial(hints.warn_before, Help.SOLUTION, self._show_solution)
            handlers[CommandId.SHOW_SOLUTION] = show
            if self.can_undo:
                handlers[CommandId.GO_BACK] = hints.go_back
        return handlers

    def hint(self, *, is_nudge: bool = False) -> None:
        """A nudge names the card to aim for, and no move."""
        if not is_nudge:
            self.solution.end()
        self.wants_hint, self.hints.is_nudge = True, is_nudge
        self._on_advice()

    def check(self) -> None:
        """Say whether this position can be won."""
        self.hints.wants_verdict = True
        self._context.say(None)
        self._on_advice()

    def dismiss(self) -> None:
        if isinstance(self._overlay(), DeadEndState):
            self._ways_out.set_dead_end_dismissed(self.game, True)
        self.solution.end()
        self._forget_requests()
        self._ways_out.set_offered(self.game, self.position, False)
        super().dismiss()

    def pause(self, paused: bool) -> None:
        if paused:
            self.solution.end()
            self._context.say(None)
        super().pause(paused)

    def hide(self, hidden: bool) -> None:
        if hidden and self.solution.is_running:
            self.solution.run(False)  # The game must not end unseen.
        super().hide(hidden)

    def leave(self) -> None:
        self.solution.end()
        self._forget_requests()
        super().leave()

    def update(self) -> None:
        self._watch_position()
        super().update()

    def _best_move(self) -> Move | None:
        hint = self.hints.shown
        return None if hint is None or self.hints.is_nudge else hint.move

    def _own_marks(self) -> Marks:
        return self.hints.marks()

    def _on_enter(self) -> None:
        super()._on_enter()
        self._win, self._arrived_unaided = None, not self.game.help
        self.greeting.greet(self)
        self._watch_position()

    def _on_new_position(self, event: NewPosition) -> None:
        self._forget_requests()
        super()._on_new_position(event)
        if self.position.is_won or not (isinstance(event, Moved) and event.by_solver):
            self.solution.end()
        self.tip.follow(event)
        if isinstance(event, Moved):
            self.greeting.count_move()
        elif isinstance(event, Dealt):
            self._arrived_unaided = not self.game.help
            self.greeting.greet(self)
            if event.start is not None:
                self.dead_ends.clear()
        self.dead_ends.stop()
        self._win = None
        self._watch_position()
        # A game that comes back to the table is where it was, though that is yet to be proved.
        if not (self.is_at_dead_end or (isinstance(event, Dealt) and event.start is None)):
            self._ways_out.set_dead_end_dismissed(self.game, False)

    def _on_advice(self) -> None:
        if self.is_on_table:
            self.hints.answer_requests()
            self.update()

    def _watch_position(self) -> None:
        self._keep_way_back()
        self._watched = self.game, self.position
        if self.is_on_table:
            self._advice.watch(self.position, auto=self.automatic_moves)
            self.hints.note_verdict_shown()
            if not self.is_at_dead_end:
                self._arrived_unaided = not self.game.help
            self.dead_ends.examine(self.node, self.hints.verdict)

    def _keep_way_back(self) -> None:
        """Keep the offer that follows a verdict of "lost", for whenever its position shows."""
        if self.hints.offers_way_back:
            self._ways_out.set_offered(*self._watched, True)

    @property
    def _offers_way_back(self) -> bool:
        return self.hints.offers_way_back or self._ways_out.is_offered(self.game, self.position)

    def _forget_requests(self) -> None:
        self._keep_way_back()
        self.wants_hint = False
        self.hints.forget()

    def _show_solution(self) -> None:
        self._forget_requests()
        self.solution.run(True)
        self._advance_solution()

    def _advance_solution(self) -> None:
        self.solution.advance()
        self._keep_way_back()

    def _tell_of_send_home(self) -> None:
        """Answer a tap on a home pile, if a card can go home and nothing else is being said."""
        if self._next_move_home() is not None and self._context.notice is None:
            self.mention(Text(_HOW_TO_SEND_HOME))

    def _restart_and_explain(self) -> None:
        """A slip of the finger should not seem to have lost the moves."""
        had_moves = self.can_undo
        self.restart()
        if had_moves and self.can_redo:
            self.mention(Text(_RESTARTED))

    @property
    def _may_tell_of_deal(self) -> bool:
        """A board may be a copy of a game under way. Its target or level would be a free check."""
        return self.game.deal is not None or self.game.finished

    def _target(self) -> Target | None:
        details = self.game.details
        if details.fewest is None or not (
            self._store.settings.show_target and self._may_tell_of_deal
        ):
            return None
        return Target(details.fewest, details.is_fewest_proved)

    def _deal_details(self) -> DealDetails:
        game = self.game
        level = game.level if self._may_tell_of_deal else ""
        return DealDetails(level, game.daily is not None, place_of_game(game))

    def _offers(self) -> list[Offer]:
        offers = []
        if self.solution.is_showing:
            offers.append(self.solution.offer())
        elif self.is_in_play and self.is_at_dead_end:
            actions = (_NEW_DEAL,) if self.hints.is_deal_unwinnable else (_GO_BACK, _WHY)
            offers.append(Offer(Topic.LOST, Text(_DEAD_END), actions))
        elif self.is_in_play and self._offers_way_back:
            offers.append(Offer(Topic.LOST, Text(_LOST), (_GO_BACK, _WHY), self.dismiss))
        if self.is_in_play:
            tip = self.tip.offer(has_target=self._target() is not None)
            offers += filter(None, (tip, self.greeting.offer))
        return offers

    def _overlay(self) -> OverlayState | None:
        if self.is_paused:
            return PAUSED
        if self.position.is_won:
            return self._win_overlay()
        if not self.is_at_dead_end or self._ways_out.is_dead_end_dismissed(self.game):
            return None
        return dead_end_overlay(
            self.levels.easier_after(self.game),
            is_tour=self.game.is_tour,
            is_deal_unwinnable=self.hints.is_deal_unwinnable,
            is_unaided=self._arrived_unaided,
        )

    def _win_overlay(self) -> WinReport:
        """What to say of the win. It takes the whole log, so it is kept while nothing changes.

        A launch does not wait for a long log: the streak and the records join once it is read.
        """
        game, is_log_ready = self.game, self._store.log.is_ready
        key = game, game.result, is_log_ready, self._store.settings
        if self._win is None or self._win[0] != key:
            harder = self.levels.harder_after(game) if is_log_ready else None
            self._win = key, win_overlay(report_win(self._store, game), harder, self.waiting_game)
        return self._win[1]

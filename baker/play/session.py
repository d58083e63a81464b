"""One sitting at the table: the modes, which of them is current, and the parts that serve them."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from baker.advice.client import AdviceClient
from baker.engine.rules import has_house_rules
from baker.play.events import Changed, Dealt, Event, EventQueue, NewPosition
from baker.play.game.assessing import DealAssessor
from baker.play.game.clock import Clock
from baker.play.game.scored import ScoredGame
from baker.play.mode import Mode, PlayContext
from baker.play.start.first_game import LaunchRequest, first_game
from baker.play.start.opening import GameOpener
from baker.play.start.starting import GameStarter
from baker.storage.games.open_games import last_played
from baker.storage.games.saved_game import SavedGame
from baker.storage.record.help import Help
from baker.storage.settings import Settings
from baker.storage.store import Store

if TYPE_CHECKING:
    from baker.play.learn.learning import Learning


class Session:
    def __init__(self, store: Store, request: LaunchRequest, clock: Clock | None = None) -> None:
        self.store, self.advice = store, AdviceClient()
        self.events = EventQueue()
        self.context = context = PlayContext(store, self.advice, self.events)
        self._request = request
        game = first_game(store, request)
        self._is_new_deal = game not in store.games(game.rules)
        self.scored = ScoredGame(context, game, clock or Clock())
        self.mode: Mode = self.scored
        self.hints, self.solution = self.scored.hints, self.scored.solution
        self.starter = GameStarter(context, self.scored, self._put_on_table)
        self.opener = GameOpener(context, self.scored, self.starter, lambda: self.learning)
        DealAssessor(context, self.scored)
        self._was_timing = self.scored.clock.is_running
        self.events.add(self._autosave)
        # A computer that was only opened goes on following the one where games are played.
        if request.game or request.deal or game.started:
            self._remember_game()

    @property
    def settings(self) -> Settings:
        return self.store.settings

    @property
    def game(self) -> SavedGame:
        """The scored game, even while another mode has the table."""
        return self.scored.game

    def begin(self) -> None:
        """Do what the launch asked for, if the first game on the table was not already that."""
        request, game = self._request, self.game
        if request.address or request.deal not in (None, game.deal):
            self.opener.follow(request)
        elif request.deal is None and self._is_new_deal and has_house_rules(game.rules):
            self.starter.new_deal()  # No deal is known to be winnable under these rules.
        elif request.deal is None and request.game:
            self.starter.choose_game(game.rules)

    def enter(self, mode: Mode) -> None:
        """Give the table to `mode`. The scored game waits as it is, with its clock stopped."""
        if mode is not self.mode:
            self._change_mode(mode)
            self.events.notify(Dealt(is_fresh=False))

    def return_to_game(self) -> None:
        self.enter(self.scored)

    @cached_property
    def learning(self) -> "Learning":
        from baker.play.learn.learning import Learning  # Late, since a launch has no use for it.

        return Learning(self.context, self.enter, self.starter.choose_game)

    def ask_for_study(self) -> None:
        """As `toggle_study`, but with a warning first if that would be help."""
        if self.scored.is_on_table:
            self.hints.warn_before(Help.STUDY, self.toggle_study)
        else:
            self.return_to_game()

    def toggle_study(self) -> None:
        if self.scored.is_on_table:
            self.learning.study_game(self.game)
        else:
            self.return_to_game()

    def change_settings(self, **changes: Any) -> None:
        self.store.save_settings(replace(self.settings, **changes))
        if "automatic_moves" in changes:
            self.mode.follow_settings()
        self.events.notify(Changed())

    def catch_up(self) -> None:
        """Take in what another computer has sent while this one was running."""
        settings, clock = self.settings, self.scored.clock
        self.game.milliseconds = clock.milliseconds
        if self.game in self.store.catch_up():
            self.scored.follow_merge()
        if self.settings != settings:
            self.mode.follow_settings()
            self.events.notify(Changed())

    def move_record(self, folder: Path) -> None:
        """Keep the record in this folder, merged with whatever is there. Raises `OSError`."""
        self.store.move_to(folder)
        self.catch_up()
        waiting = max(self.starter.games_under_way(), key=last_played, default=None)
        if waiting is not None and self.scored.is_on_table and not self.game.started:
            self.starter.resume(waiting)
        self.events.notify(Changed())

    def _change_mode(self, mode: Mode) -> None:
        self.mode.leave()
        self.mode = mode
        mode.enter()

    def _put_on_table(self, game: SavedGame) -> None:
        if game is self.game:
            self.return_to_game()
            return
        if not self.scored.is_on_table:
            self._change_mode(self.scored)
        self.scored.switch_to(game)
        self._remember_game()

    def _remember_game(self) -> None:
        state = replace(self.store.window_state, game=self.game.id)
        self.store.save_window_state(state)

    def _autosave(self, event: Event) -> None:
        was_timing, self._was_timing = self._was_timing, self.scored.clock.is_running
        has_moved = isinstance(event, NewPosition) and self.scored.is_on_table
        if has_moved or was_timing != self._was_timing:
            self.scored.save()
            self._remember_game()

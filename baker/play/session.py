"""One sitting at the table: the modes, which of them is current, and the parts that serve them."""

from datetime import date
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from baker.advice.client import AdviceClient
from baker.engine import Rules
from baker.engine.rules import has_house_rules
from baker.play.context import PlayContext
from baker.play.game.clock import Clock
from baker.play.game.mode import GameMode
from baker.play.game.scoring import is_daily_won
from baker.play.mode import Mode
from baker.play.start.first_game import LaunchRequest, first_game
from baker.play.start.opening import GameOpener
from baker.play.start.starting import GameStarter
from baker.play.view_state import CommandId, Handlers, Runnable, ViewState
from baker.storage.games.open_games import last_played
from baker.storage.games.saved_game import SavedGame
from baker.storage.record.help import Help
from baker.storage.settings import Settings
from baker.storage.store import Store

if TYPE_CHECKING:
    from baker.play.learn.learning import Learning


class Session:
    def __init__(self, store: Store, request: LaunchRequest, clock: Clock | None = None) -> None:
        self.context = context = PlayContext(store, AdviceClient())
        self.store, self.advice, self.pending = store, context.advice, context.pending
        self.events, self.changed = context.events, context.changed
        self._request = request
        game = first_game(store, request)
        self._is_new_deal = game not in store.games(game.rules)
        self.scored = GameMode(context, game, clock or Clock())
        self.mode: Mode = self.scored
        self.starter = GameStarter(context, self.scored, self._put_on_table)
        self.opener = GameOpener(context, self.scored, self.starter, lambda: self.learning)
        self._daily_checked_for: object = None
        self._is_daily_due = True
        # A computer that was only opened goes on following the one where games are played.
        if request.game or request.deal or game.started:
            self.scored.remember_as_last()

    @property
    def settings(self) -> Settings:
        return self.store.settings

    @property
    def rules(self) -> Rules:
        """The rules of the position on the table. Commands act on these."""
        return self.mode.position.rules

    @property
    def game(self) -> SavedGame:
        """The scored game, even while another mode has the table."""
        return self.scored.game

    @cached_property
    def learning(self) -> "Learning":
        from baker.play.learn.learning import Learning  # Late, since a launch has no use for it.

        starter = self.starter
        return Learning(self.context, self.enter, self.scored, starter.begin, starter.choose_game)

    def view_state(self) -> ViewState:
        """The current mode's view state, with the session's own commands added."""
        state = self.mode.view_state()
        commands = state.commands.union(self._handlers())
        return replace(state, commands=commands, is_daily_due=self._check_daily())

    def run(self, command: Runnable) -> None:
        """Carry out a command, if it is on offer, or else the function of an `Action`."""
        if not isinstance(command, CommandId):
            command()
        elif handler := (self._handlers() | self.mode.handlers()).get(command):
            handler()

    def begin(self) -> None:
        """Welcome a newcomer. Do what the launch asked for, if the first game was not that."""
        request, game = self._request, self.game
        self.scored.greeting.welcome_newcomer(game)
        if request.address or request.deal not in (None, game.deal):
            self.opener.follow(request)
        elif request.deal is None and self._is_new_deal and has_house_rules(game.rules):
            self.starter.new_deal()  # No deal is known to be winnable under these rules.
        elif request.deal is None and request.game:
            self.starter.choose_game(game.rules)

    def enter(self, mode: Mode) -> None:
        """Give the table to `mode`. The scored game waits as it is, with its clock stopped."""
        if mode is not self.mode:
            self.mode.leave()
            self.mode = mode
            mode.enter()

    def return_to_game(self) -> None:
        self.enter(self.scored)

    def toggle_study(self) -> None:
        if self.scored.is_on_table:
            self.learning.study_game(self.game)
        else:
            self.return_to_game()

    def change_settings(self, **changes: Any) -> None:
        self.store.save_settings(replace(self.settings, **changes))
        if "automatic_moves" in changes:
            self.mode.follow_settings()
        self.scored.update()

    def set_hidden(self, is_hidden: bool) -> None:
        """Say whether the window is out of sight or behind a dialog. That stops the clock."""
        self.scored.hide(is_hidden)

    def save(self) -> None:
        """Store the clock's time. Everything else is stored as it happens."""
        self.scored.save()

    def read_ahead(self) -> bool:
        """Read some more of the log of results. False once all of it is read."""
        if self.store.log.read_ahead():
            return True
        self.store.restore_log_from_archive()
        self.changed.notify()  # A rising level is known now.
        return False

    def catch_up(self) -> None:
        """Take in what another computer has sent while this one was running."""
        settings, clock = self.settings, self.scored.clock
        self.game.milliseconds = clock.milliseconds
        if self.game in self.store.catch_up():
            self.scored.follow_merge()
        self.mode.catch_up()
        if self.settings != settings:
            self.mode.follow_settings()
            self.scored.update()

    def move_record(self, folder: Path) -> None:
        """Keep the record in this folder, merged with whatever is there. Raises `OSError`."""
        self.store.move_to(folder)
        self.catch_up()
        waiting = max(self.starter.games_under_way(), key=last_played, default=None)
        if waiting is not None and self.scored.is_on_table and not self.game.started:
            self.starter.resume(waiting)
        self.scored.update()

    def _handlers(self) -> Handlers:
        """The commands that lead from the current mode to another game or mode."""
        mode, rules, starter = self.mode, self.rules, self.starter
        handlers: Handlers = {
            CommandId.NEW_DEAL: lambda: starter.new_deal(rules),
            CommandId.KEEP_LEVEL: lambda: starter.choose_level(self.game.level),
            CommandId.DAILY_DEAL: lambda: starter.daily_deal(rules=rules),
            CommandId.PUZZLE: lambda: self.learning.bank.open_next(rules),
            CommandId.LESSON: lambda: self.learning.start_lesson(rules),
            CommandId.STUDY_LINE: lambda: self.learning.study_line(mode.cursor, mode.deal),
            CommandId.STUDY_LAST_GAME: lambda: self.learning.study_last_game(),
        }
        if (number := mode.deal) is not None:
            handlers[CommandId.NEXT_DEAL] = lambda: starter.next_deal(rules, number)
        if self.scored.is_on_table and self.game.is_tour:
            handlers[CommandId.NEW_DEAL] = starter.next_in_tour
        if self.scored.is_on_table and (day := self.game.daily) is not None:
            handlers[CommandId.DAILY_PUZZLE] = lambda: self.learning.bank.open_daily(day)
        if (waiting := self.scored.waiting_game) is not None:
            handlers[CommandId.BACK_TO_GAME] = lambda: starter.resume(waiting)
        if mode.has_study_command and not mode.is_paused:
            handlers[CommandId.STUDY] = self._ask_for_study
        return handlers

    def _ask_for_study(self) -> None:
        if not self.scored.is_on_table:
            self.return_to_game()
        elif self.game.finished:
            self.learning.study_ended(self.game)
        else:
            self.scored.hints.warn_before(Help.STUDY, self.toggle_study)

    def _check_daily(self) -> bool:
        """Whether a daily deal is still due. The log is read only when that may have changed."""
        key = self.game, self.game.result, date.today()
        if key != self._daily_checked_for:
            self._daily_checked_for = key
            self._is_daily_due = not is_daily_won(self.store.log.latest(), date.today())
        return self._is_daily_due

    def _put_on_table(self, game: SavedGame) -> None:
        if game is self.game:
            self.return_to_game()
            return
        if self.mode is not self.scored:
            self.mode.leave()
            self.mode = self.scored
        self.scored.switch_to(game)

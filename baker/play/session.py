"""The one road that every change to a game takes: applied, timed, counted and saved."""

from dataclasses import replace

from baker.engine import IllegalMoveError, Move, Position
from baker.engine.history import History
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.play.clock import Clock
from baker.storage.results import LOST, SHOWN, SOLUTION, UNWINNABLE, WON, Result, timestamp
from baker.storage.saved_game import SavedGame
from baker.storage.store import Store

_PAUSED = QT_TRANSLATE_NOOP("Baker", "The game is paused")


def new_game(store: Store, start: Position, deal: int | None, daily: str = "") -> SavedGame:
    return SavedGame(History(start, auto=store.settings.automatic_moves), deal, daily)


class Session:
    def __init__(self, store: Store, game: SavedGame, clock: Clock | None = None) -> None:
        self.store = store
        self.clock = clock or Clock()
        self.paused = False
        self._hidden = False
        self.last_ended: SavedGame | None = game if game.finished else None
        self.game = game
        self.clock.reset(game.milliseconds)
        self.switch_to(game)

    @property
    def position(self) -> Position:
        return self.game.history.position

    def switch_to(self, game: SavedGame) -> None:
        """Put `game` on the table. If it displaces a game under way, that one is lost."""
        self.save()
        displaced = self.store.game(game.rules)
        if displaced is not None and displaced is not game and displaced.is_under_way:
            self._finish(displaced, UNWINNABLE if displaced.unwinnable else LOST)
        self.game = game
        self._begin()
        self.store.save_window_state(replace(self.store.window_state, game=game.rules.id))

    def play(self, move: Move, *, by_solver: bool = False) -> None:
        """Raises `IllegalMoveError`, and then nothing has changed."""
        if self.paused:
            raise IllegalMoveError(Text(_PAUSED))
        self.game.history.play(move, auto=self.store.settings.automatic_moves)
        if by_solver:
            self.game.help.add(SOLUTION)
            self.game.shown_moves += 1
        else:
            self.game.started = True
        self._changed(by_solver=by_solver)

    def go_to(self, index: int) -> None:
        """Undo or redo to a step of the history."""
        history = self.game.history
        if self.paused or index == history.index or not 0 <= index < len(history.steps):
            return
        self.game.undos += index < history.index
        history.go_to(index)
        self._changed()

    def restart(self) -> None:
        """The same game from its first position. Only a finished one becomes a new game."""
        game = self.game
        fresh = new_game(self.store, game.history.start, game.deal, game.daily)
        if game.finished:
            self.switch_to(replace(fresh, level=game.level, help=game.help & {SOLUTION}))
        else:
            game.history, game.milliseconds, game.shown_moves = fresh.history, 0, 0
            self._begin()

    def catch_up(self) -> None:
        """Make the automatic moves that became due when the setting was switched on."""
        if not self.paused:
            self.game.history.catch_up()
            self._changed()

    def pause(self, paused: bool) -> None:
        self.paused = paused
        self._changed()

    def hide(self, hidden: bool) -> None:
        """The clock also stops while the table cannot be seen."""
        self._hidden = hidden
        self._changed()

    def note_help(self, kind: str) -> None:
        if kind not in self.game.help:
            self.game.help.add(kind)
            self.save()

    def note_assessment(self, game: SavedGame, *, unwinnable: bool, level: str) -> None:
        """What the solver found about a deal, which the player may have left by now."""
        game.unwinnable, game.level = unwinnable, level or game.level
        if unwinnable and game.result is not None and game.result.outcome == LOST:
            self.store.log.add(game.result._replace(outcome=UNWINNABLE))
        if self.store.game(game.rules) is game:
            self.store.save_game(game)

    def save(self) -> None:
        self.game.milliseconds = self.clock.milliseconds
        if self.store.game(self.game.rules) is self.game:
            self.store.save_game(self.game)

    def _begin(self) -> None:
        self.paused = False
        self.clock.reset(self.game.milliseconds)
        self.store.save_game(self.game)
        self._changed()

    def _changed(self, *, by_solver: bool = False) -> None:
        game = self.game
        just_won = self.position.is_won and not game.finished
        stopped = game.finished or just_won or self.paused or self._hidden
        self.clock.run(len(game.history.steps) > 1 and not stopped)
        game.milliseconds = self.clock.milliseconds
        if just_won:
            mostly_shown = 2 * game.shown_moves > game.history.index
            self._finish(game, SHOWN if by_solver or mostly_shown else WON)
        self.store.save_game(game)

    def _finish(self, game: SavedGame, outcome: str) -> None:
        game.outcome, self.last_ended = outcome, game
        if game.deal is not None:
            game.result = Result(
                id=game.id,
                date=timestamp(),
                game=game.rules.id,
                deal=game.deal,
                outcome=outcome,
                milliseconds=game.milliseconds,
                moves=game.history.index,
                undos=game.undos,
                help=" ".join(sorted(game.help)),
                daily=game.daily,
            )
            self.store.record(game.result)

"""A saved game in play: its clock, its result, and saving it after each change."""

from msgspec.structs import replace

from baker.engine import Move
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.engine.tree import Author, Node
from baker.play.context import PlayContext
from baker.play.events import Dealt, Jumped, Moved, NewPosition
from baker.play.game import help_record, scoring
from baker.play.game.assessing import DealAssessor
from baker.play.game.clock import Clock
from baker.play.mode import Mode
from baker.storage.games.saved_game import GamePlace, SavedGame
from baker.storage.record.help import Help

_PAUSED = QT_TRANSLATE_NOOP("Baker", "The game is paused")


class ScoredGame(Mode):
    """The part of `GameMode` that keeps the time and the score. It knows nothing of hints."""

    author = Author.PLAYER

    def __init__(self, context: PlayContext, game: SavedGame, clock: Clock) -> None:
        super().__init__(context, game.cursor)
        self.game, self.clock = game, clock
        self.is_first_of_its_rules = False  # no other game has been played by these rules
        self.is_on_table = True
        self._is_hidden = False
        self._is_timed = False  # a move has been made since the deal or the last restart
        self._reached: set[Node] = set()  # since the last restart
        self._last_deal: SavedGame | None = None  # that was left for a game of another kind
        self._assessor = DealAssessor(context, self.update)
        clock.reset(game.milliseconds)
        self._load(game)
        self._score(Dealt(self.node))

    @property
    def waiting_game(self) -> SavedGame | None:
        """The game that waits while a daily deal, a tour or a board is played."""
        if self.game.place is GamePlace.DEAL:
            return None
        game = self._store.game((self._last_deal or self.game).rules)
        return None if game is None or game.finished else game

    def line_to_export(self) -> list[Node]:
        """A move that was taken back is no part of the game."""
        return self.node.line()

    def switch_to(self, game: SavedGame) -> None:
        """Put `game` on the table. A new one gives up the current game of its place."""
        if self.game.place is GamePlace.DEAL:
            self._last_deal = self.game
        self._load(game)
        self.is_on_table = True
        self._arrive(Dealt(self.node, game.tree.start if len(game.tree) == 1 else None))

    def play(self, move: Move) -> None:
        if self.is_paused:
            self.refuse(Text(_PAUSED))
        else:
            self._play(move, Author.PLAYER)

    def play_for_solver(self, move: Move) -> None:
        self.note_help(Help.SOLUTION)
        self._play(move, Author.SOLVER)

    def go_to(self, node: Node) -> None:
        if node not in self._reached and not self.is_paused and self.game.dropped_milliseconds:
            # The line is from before a restart, so the time that it took comes back with it.
            self.clock.reset(self.clock.milliseconds + self.game.dropped_milliseconds)
            self.game.dropped_milliseconds = 0
        super().go_to(node)

    def restart(self) -> None:
        """Go back to the first position, with the clock at zero. Redo walks the old line again.

        Only a finished game becomes a new one.
        """
        game = self.game
        if game.finished:
            self.switch_to(scoring.play_again(self._store, game))
            return
        game.is_repeat = len(game.tree) > 1
        game.dropped_milliseconds += self.clock.milliseconds
        game.milliseconds = 0
        game.note_move()
        self.cursor.go_to(game.tree.root)
        self.is_paused = False
        self._read_game()
        self._arrive(Dealt(self.node, game.tree.start))

    def pause(self, paused: bool) -> None:
        self.is_paused = paused
        self._start_or_stop_clock()
        self.update()

    def hide(self, hidden: bool) -> None:
        """Stop the clock while the player cannot see the game."""
        self._is_hidden = hidden
        self._start_or_stop_clock()

    def leave(self) -> None:
        super().leave()
        self._start_or_stop_clock()

    def follow_settings(self) -> None:
        """Make the automatic moves that became due when the setting was switched on."""
        before = self.position
        if self.automatic_moves and not self.is_paused:
            self.cursor.add_automatic_moves()
        if self.position != before:
            self._arrive(Dealt(self.node))

    def note_help(self, kind: Help) -> None:
        help_record.note_help(self._store, self.game, kind)

    def save(self) -> None:
        self.game.milliseconds = self.clock.milliseconds
        self._store.save_game(self.game)

    def remember_as_last(self) -> None:
        """Make this the game that the next launch opens."""
        self._store.save_window_state(replace(self._store.window_state, game=self.game.id))

    def follow_merge(self) -> None:
        """Follow the game after a merge with another computer's copy, which may have moved it."""
        self._read_game()
        if self.is_on_table:
            self._arrive(Dealt(self.node))

    def _load(self, game: SavedGame) -> None:
        self.save()
        displaced = scoring.displaced_game(self._store, game.rules, game.place, game.daily)
        is_new = game not in self._store.games(game.rules)
        if is_new and displaced is not None:
            scoring.finish(self._store, displaced)
            self._assessor.note_given_up(displaced)
        self.is_first_of_its_rules = not self._store.has_played(game.rules)
        self.game, self.cursor, self.deal = game, game.cursor, game.deal
        self._store.put_in_place(game)
        self.is_paused = False
        self._read_game()

    def _read_game(self) -> None:
        self.clock.reset(self.game.milliseconds)
        self._is_timed = self.node.depth > 0 or self.game.milliseconds > 0
        self._reached = set(self.node.line())

    def _on_enter(self) -> None:
        self.follow_settings()  # They may have changed while another mode had the table.
        self._update_clock()
        self._autosave()

    def _on_new_position(self, event: NewPosition) -> None:
        self._score(event)
        self._autosave()
        if isinstance(event, Dealt):
            self._assessor.follow(self.game)
        elif isinstance(event, Moved) and self.position.is_won:
            self._assessor.note_win(self.game)

    def _autosave(self) -> None:
        self.save()
        self.remember_as_last()

    def _score(self, event: NewPosition) -> None:
        game, node = self.game, self.node
        if not isinstance(event, Dealt):
            self._is_timed = True
            self._reached.update(event.nodes if isinstance(event, Moved) else [node])
            game.note_move()
            if game.is_given_up:  # on another computer
                game.reopen()
            if not game.started and node.depth > 0 and node.author is not Author.SOLVER:
                scoring.note_first_move(self._store, game)
        if isinstance(event, Jumped) and not game.finished:
            game.undos += node.depth < event.origin.depth
        self._update_clock()
        if self.position.is_won and not game.finished:
            scoring.finish(self._store, game)

    def _start_or_stop_clock(self) -> None:
        was_running = self.clock.is_running
        self._update_clock()
        if self.clock.is_running != was_running:
            self._autosave()
            self._context.changed.notify()

    def _update_clock(self) -> None:
        is_over = self.game.finished or self.position.is_won
        is_seen = self.is_on_table and not (self.is_paused or self._is_hidden)
        self.clock.run(self._is_timed and is_seen and not is_over)
        self.game.milliseconds = self.clock.milliseconds

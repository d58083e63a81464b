"""The scored game: the one mode that has a clock and a result."""

from baker.engine import Move
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.engine.tree import Author, Node
from baker.play.events import Changed, Dealt, GaveUp, Jumped, Moved
from baker.play.game import helping, scoring
from baker.play.game.clock import Clock
from baker.play.game.dead_end import DeadEnd
from baker.play.game.hints import Hints
from baker.play.game.solution import SolutionPlayback
from baker.play.mode import Mode, PlayContext
from baker.storage.games.saved_game import SavedGame
from baker.storage.record.help import Help

_PAUSED = QT_TRANSLATE_NOOP("Baker", "The game is paused")


class ScoredGame(Mode):
    author = Author.PLAYER
    has_result = gives_hints = can_be_studied = True

    def __init__(self, context: PlayContext, game: SavedGame, clock: Clock) -> None:
        super().__init__(context, game.cursor)
        self.game, self.clock = game, clock
        self.is_first_meeting = False  # no other game has been played by these rules
        self.is_on_table = True
        self._is_hidden = False
        self._is_timed = False  # a move has been made since the deal or the last restart
        self._reached: set[Node] = set()  # since the last restart
        clock.reset(game.milliseconds)
        self.switch_to(game)
        self.hints = Hints(context, self)
        self.dead_end = DeadEnd(context, self)
        self.solution = SolutionPlayback(context, self)

    def switch_to(self, game: SavedGame) -> None:
        """Put `game` on the table. A new one gives up the current game of its place."""
        self.save()
        displaced = self._store.game(game.rules, game.place)
        is_new = game not in self._store.games(game.rules)
        if is_new and displaced is not None and displaced.is_under_way:
            scoring.finish(self._store, displaced)
            self._events.notify(GaveUp(displaced))
        self.is_first_meeting = not self._store.has_played(game.rules)
        self.game, self.cursor, self.deal = game, game.cursor, game.deal
        self._store.put_in_place(game)
        self._begin(is_fresh=len(game.tree) == 1)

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
        """Back to the first position, with the clock at zero. Redo walks the old line again.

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
        self._begin(is_fresh=True)

    def pause(self, paused: bool) -> None:
        self.is_paused = paused
        self._update_clock()
        self._events.notify(Changed())

    def hide(self, hidden: bool) -> None:
        """The clock also stops while the player cannot see the game."""
        if hidden and self.solution.is_running:
            self.solution.run(False)  # The game must not end unseen.
        if hidden != self._is_hidden:
            self._is_hidden = hidden
            self._update_clock()
            self._events.notify(Changed())

    def enter(self) -> None:
        self.is_on_table = True
        self.hints.dismiss()
        self.follow_settings()  # They may have changed while another mode had the table.
        self._update_clock()

    def leave(self) -> None:
        self.solution.end()
        self.hints.dismiss()
        self.is_on_table = False
        self._update_clock()

    def hint(self) -> None:
        self.solution.end()
        self.hints.hint()

    def follow_settings(self) -> None:
        """Make the automatic moves that became due when the setting was switched on."""
        before = self.position
        if self.automatic_moves and not self.is_paused:
            self.cursor.add_automatic_moves()
        if self.position != before:
            self._arrive(Dealt(is_fresh=False))

    def note_help(self, kind: Help) -> None:
        helping.note_help(self._store, self.game, kind)

    def save(self) -> None:
        self.game.milliseconds = self.clock.milliseconds
        self._store.save_game(self.game)

    def follow_merge(self) -> None:
        """The game has taken in another computer's copy, and may stand somewhere else now."""
        self._read_game()
        if self.is_on_table:
            self._arrive(Dealt(is_fresh=False))

    def _begin(self, *, is_fresh: bool) -> None:
        self.is_paused = False
        self._read_game()
        self._arrive(Dealt(is_fresh))

    def _read_game(self) -> None:
        self.clock.reset(self.game.milliseconds)
        self._is_timed = self.node.depth > 0 or self.game.milliseconds > 0
        self._reached = set(self.node.line())

    def _on_new_position(self, event: Moved | Jumped | Dealt) -> None:
        game, node = self.game, self.node
        if not isinstance(event, Dealt):
            self._is_timed = True
            self._reached.add(node)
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

    def _update_clock(self) -> None:
        is_over = self.game.finished or self.position.is_won
        is_seen = self.is_on_table and not (self.is_paused or self._is_hidden)
        self.clock.run(self._is_timed and is_seen and not is_over)
        self.game.milliseconds = self.clock.milliseconds

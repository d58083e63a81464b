"""Opens Study, the puzzles and the course. It is imported when one is first wanted."""

from collections.abc import Callable

from baker.engine import Rules
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.engine.tree import TreeCursor
from baker.play.context import PlayContext
from baker.play.game import help_record
from baker.play.game.scored import ScoredGame
from baker.play.game.scoring import attempts_at
from baker.play.game.tour_progress import place_in_tour
from baker.play.learn.course.course import Course
from baker.play.learn.puzzles.bank_puzzles import BankPuzzles
from baker.play.learn.puzzles.own_puzzles import OwnPuzzles
from baker.play.learn.study.mode import StudyMode
from baker.play.learn.study.playing_on import game_to_play_on
from baker.play.learn.study.study import Study
from baker.play.mode import Mode
from baker.play.questions import Failure, HelpQuestion
from baker.storage.games.saved_game import SavedGame
from baker.storage.record.help import Help
from baker.storage.record.results import GameResult
from baker.storage.record.stars import MOST_STARS, best_stars

_NO_MOVES = QT_TRANSLATE_NOOP("Baker", "This game cannot be studied.")
_NOT_KEPT = QT_TRANSLATE_NOOP("Baker", "Its moves were not kept.")
_NO_GAME = QT_TRANSLATE_NOOP("Baker", "No finished game has been kept yet.")


class Learning:
    def __init__(
        self,
        context: PlayContext,
        enter: Callable[[Mode], None],
        scored: ScoredGame,
        begin_game: Callable[[SavedGame], None],
        play_game: Callable[[Rules], None],
    ) -> None:
        self._context, self._store, self._enter = context, context.store, enter
        self._scored, self._begin_game = scored, begin_game
        self.bank = BankPuzzles(context, enter)
        self.own = OwnPuzzles(context, enter, self.bank.open_next)
        self.course = Course(context, enter, self.bank, play_game)

    def study_game(self, game: SavedGame) -> None:
        help_record.note_help(self._store, game, Help.STUDY)
        self._study(game.cursor, game.deal, game)

    def study_ended(self, game: SavedGame) -> None:
        """Study a finished game. Ask first if a star that the player may want would be hollow."""
        is_just_won = game is self._scored.game and not game.is_given_up and game.deal is not None
        if is_just_won or game.daily or place_in_tour(game.rules, game.deal):
            attempts = attempts_at(self._store, game)
            is_unaided = not help_record.help_had(self._store, game, attempts)
            if is_unaided and best_stars(attempts).unaided < MOST_STARS:
                self._context.pending.ask(HelpQuestion(Help.STUDY, lambda: self.study_game(game)))
                return
        self.study_game(game)

    def study_result(self, result: GameResult) -> None:
        if (game := self._store.open_archived(result)) is not None:
            self.study_ended(game)
        else:
            self._context.pending.ask(Failure(Text(_NO_MOVES), Text(_NOT_KEPT)))

    def study_last_game(self) -> None:
        kept = (each for each in reversed(self._store.log.every_result()) if each.is_archived)
        if (last := next(kept, None)) is not None:
            self.study_result(last)
        else:
            self._context.mention(Text(_NO_GAME))

    def study_line(self, cursor: TreeCursor, deal: int | None) -> None:
        help_record.note_help_at(self._store, cursor.tree.start, deal, Help.STUDY)
        self._study(cursor, deal, None)

    def start_lesson(self, rules: Rules) -> None:
        self.course.start_lesson(rules)

    def play_on(self, study: Study) -> None:
        """Make Study's position that of a scored game."""
        scored, node = self._scored, study.node
        game = game_to_play_on(self._store, study, scored.game)
        if game is scored.game:
            self._enter(scored)
            scored.pause(False)
            scored.go_to(node)
        else:
            self._begin_game(game)

    def _study(self, cursor: TreeCursor, deal: int | None, game: SavedGame | None) -> None:
        ways_on = self.play_on, self.own.play, self._begin_game
        self._enter(StudyMode(self._context, cursor, deal, game, *ways_on))

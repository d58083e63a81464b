"""The puzzle of the chosen day: its game and goal until it is tried, and then how it went."""

from datetime import date

from baker.play.learn.puzzles.remarks import goal_text
from baker.play.session import Session
from baker.puzzles.bank import daily_puzzle
from baker.storage.record.puzzles import RATED
from baker.ui import words
from baker.ui.dialogs.activity_tile import ActivityTile
from baker.ui.dialogs.medals import Medal
from baker.ui.dialogs.result_words import join_with_dots
from baker.ui.words import tr


class PuzzleTile(ActivityTile):
    def __init__(self, session: Session) -> None:
        super().__init__(tr("Puzzle of the day"))
        self._record = session.learning.bank.record

    def show_day(self, day: date) -> None:
        puzzle = daily_puzzle(day)
        game, record = puzzle.rules.id, self._record
        name, first = words.game_name(puzzle.rules), record.first_attempts(game).get(puzzle.id)
        is_begun = record.unfinished(game, puzzle.id, RATED).is_begun
        if first is None:
            goal = join_with_dots(name, words.shown(goal_text(puzzle)))
            self.show_status(goal, tr("Resume") if is_begun else tr("Play"))
        elif first.is_solved:
            self.show_status(
                join_with_dots(name, tr("Solved at the first try")), medal=Medal.UNAIDED
            )
        elif any((each.game, each.puzzle) == (game, puzzle.id) for each in record.failed()):
            missed = join_with_dots(name, tr("Missed at the first try"))
            self.show_status(missed, tr("Resume") if is_begun else tr("Try again"))
        else:
            self.show_status(join_with_dots(name, tr("Solved at a later try")), medal=Medal.HELPED)

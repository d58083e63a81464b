"""The tiles of a day's round. Each says what awaits until it is played, and then how it went."""

from baker.engine import Rules
from baker.play.learn.puzzles.remarks import goal_text
from baker.play.pages.today import DailyDealState, DailyPuzzleState, PuzzleOutcome
from baker.ui import words
from baker.ui.dialogs.activity_tile import ActivityTile
from baker.ui.dialogs.medals import Medal
from baker.ui.dialogs.result_words import effort_text, join_with_dots, outcome_text
from baker.ui.words import tr


class DealTile(ActivityTile):
    def __init__(self, rules: Rules) -> None:
        super().__init__(words.game_name(rules))
        self.rules = rules

    def draw(self, state: DailyDealState) -> None:
        invitation = tr("Resume") if state.is_under_way else tr("Play")
        if state.best is None:
            self.show_status(words.level_names().get(state.level, "…"), invitation)
        else:
            note = join_with_dots(outcome_text(state.best), effort_text(state.best))
            has_stars = state.stars.earned and not state.is_under_way
            self.show_status(note, invitation, state.stars if has_stars else None)


class PuzzleTile(ActivityTile):
    def __init__(self) -> None:
        super().__init__(tr("Puzzle of the day"))

    def draw(self, state: DailyPuzzleState) -> None:
        name = words.game_name(state.puzzle.rules)
        if state.outcome is None:
            goal = join_with_dots(name, words.shown(goal_text(state.puzzle)))
            self.show_status(goal, tr("Resume") if state.is_begun else tr("Play"))
        elif state.outcome is PuzzleOutcome.SOLVED_AT_ONCE:
            self.show_status(join_with_dots(name, tr("Solved at the first try")), "", Medal.UNAIDED)
        elif state.outcome is PuzzleOutcome.MISSED:
            missed = join_with_dots(name, tr("Missed at the first try"))
            self.show_status(missed, tr("Resume") if state.is_begun else tr("Try again"))
        else:
            self.show_status(join_with_dots(name, tr("Solved at a later try")), "", Medal.HELPED)

"""Brings the bank's puzzles to the table: by rating, by theme, by day, by link, or to retry."""

import random
from collections.abc import Callable
from datetime import date
from functools import partial

from baker.engine import GAMES, Rules
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.engine.tree import GameTree
from baker.play.context import PlayContext
from baker.play.game.greeting import key_rules
from baker.play.game.help_record import positions_in
from baker.play.game.scoring import is_daily_won
from baker.play.learn.puzzles.mode import PuzzleMode
from baker.play.learn.puzzles.rating_history import RatingHistory
from baker.play.learn.puzzles.source import NEXT, PuzzleSource, RatingChange, others_after
from baker.play.mode import Mode
from baker.play.view_state import Action
from baker.play.wording import ROUND_IS_DONE
from baker.puzzles.bank import daily_puzzle, find_puzzle, linked_puzzle, puzzles_of
from baker.puzzles.puzzle import Puzzle
from baker.puzzles.themes import PuzzleTheme
from baker.storage.record.puzzles import RATED

_PUZZLE = QT_TRANSLATE_NOOP("Baker", "Puzzle")
_DAILY = QT_TRANSLATE_NOOP("Baker", "Puzzle of the day")
_RETRY = QT_TRANSLATE_NOOP("Baker", "%n puzzle(s) to retry")
_UNRATED = QT_TRANSLATE_NOOP(
    "Baker", "You have tried this one before, so it does not change your rating"
)
_EASIER = QT_TRANSLATE_NOOP("Baker", "Easier")
_HARDER = QT_TRANSLATE_NOOP("Baker", "Harder")
# How far from the player's rating the puzzles are chosen.
_STEP = 300
_LEVELS = {
    -2: QT_TRANSLATE_NOOP("Baker", "Well below your rating"),
    -1: QT_TRANSLATE_NOOP("Baker", "Below your rating"),
    0: QT_TRANSLATE_NOOP("Baker", "Near your rating"),
    1: QT_TRANSLATE_NOOP("Baker", "Above your rating"),
    2: QT_TRANSLATE_NOOP("Baker", "Well above your rating"),
}
_LEVELS_BEFORE_RATING = {
    -2: QT_TRANSLATE_NOOP("Baker", "A much easier one"),
    -1: QT_TRANSLATE_NOOP("Baker", "An easier one"),
    1: QT_TRANSLATE_NOOP("Baker", "A harder one"),
    2: QT_TRANSLATE_NOOP("Baker", "A much harder one"),
}
_AS_NEAR = 50  # A puzzle that is this much further off than the nearest may be chosen too.


class BankPuzzles:
    def __init__(self, context: PlayContext, enter: Callable[[Mode], None]) -> None:
        self._context, self._enter = context, enter
        self.record, self.log = context.store.puzzles, context.store.log
        self.level = 0
        self._last: PuzzleMode | None = None

    def rating_history(self, rules: Rules) -> RatingHistory:
        self.record.catch_up()
        return RatingHistory(self.record, rules)

    def open_next(self, rules: Rules) -> None:
        """Open the unfinished puzzle, or else a new one. House rules get those of their game."""
        self.record.catch_up()
        rules, last = GAMES[rules.id], self._last
        tried = self.record.first_attempts(rules.id).keys()
        solved = tried - {each.puzzle for each in self.record.failed() if each.game == rules.id}
        if last and last.puzzle.rules == rules and not (last.is_over or last.puzzle.id in solved):
            if last.is_on_table and last.is_solved_at_once is not None:
                last.skip()  # The player has had enough of it.
                self.open_new(rules, but=last.puzzle)
            else:
                self._enter(last)
            return
        begun = (e for e in self.record.waiting(rules.id) if e.is_begun or e.puzzle not in tried)
        waiting = (find_puzzle(rules, each.puzzle) for each in begun if each.puzzle not in solved)
        if (puzzle := next(filter(None, waiting), None)) is not None:
            self.open(puzzle)
        else:
            self.open_new(rules)

    def open_new(
        self, rules: Rules, theme: PuzzleTheme | None = None, but: Puzzle | None = None
    ) -> None:
        history = self.rating_history(rules)
        target = history.rating + _STEP * self.level
        others = [each for each in puzzles_of(rules) if each != but]
        fitting = [each for each in others if theme in each.themes] or others
        tried = self.record.first_attempts(rules.id)
        choice = [each for each in fitting if each.id not in tried] or fitting
        nearest = min(abs(each.rating - target) for each in choice)
        puzzle = random.choice([e for e in choice if abs(e.rating - target) <= nearest + _AS_NEAR])
        theme = theme if theme in puzzle.themes else None
        level = (_LEVELS if history.attempts else _LEVELS_BEFORE_RATING).get(self.level)
        caption = Text(level) if level and nearest < _STEP / 2 else None
        self.open(puzzle, theme.label if theme else caption, theme)

    def change_level(self, step: int, instead_of: Puzzle, theme: PuzzleTheme | None) -> None:
        self.level = min(max(self.level + step, min(_LEVELS)), max(_LEVELS))
        self.open_new(instead_of.rules, theme, but=instead_of)

    def open_daily(self, day: date) -> None:
        puzzle = daily_puzzle(day)
        is_new_game = not self._context.store.has_played(puzzle.rules)
        caption = key_rules(puzzle.rules) if is_new_game else None
        source = _RatedSource(self, puzzle, caption, None, has_levels=False)
        source.title = Text(_DAILY)
        if day == date.today() and is_daily_won(self.log.latest(), day):
            source.closing_words = Text(ROUND_IS_DONE)
        self._last = PuzzleMode(self._context, puzzle, source)
        self._enter(self._last)

    def open_link(self, link: str) -> None:
        """Open the puzzle that the link names. Raises `InputError` if there is none."""
        if (puzzle := linked_puzzle(link)) is not None:
            self.open(puzzle)

    def to_retry(self) -> list[Puzzle]:
        """The failed puzzles of every game, with the one that was failed longest ago first."""
        failed = (each for each in self.record.failed() if each.game in GAMES)
        return list(filter(None, (find_puzzle(GAMES[each.game], each.puzzle) for each in failed)))

    def retry(self, puzzle: Puzzle) -> None:
        failed = self.to_retry()
        source = BankSource(self, puzzle, Text(_PUZZLE), Text(_RETRY, n=len(failed)), "retry")
        if following := others_after(failed, puzzle):
            source.lead_to(partial(self.retry, following[0]))
        else:
            source.next_actions = [Action(Text(NEXT), partial(self.open_next, puzzle.rules))]
        self._enter(PuzzleMode(self._context, puzzle, source))

    def open(
        self, puzzle: Puzzle, caption: Text | None = None, theme: PuzzleTheme | None = None
    ) -> None:
        self._last = PuzzleMode(self._context, puzzle, _RatedSource(self, puzzle, caption, theme))
        self._enter(self._last)


class BankSource(PuzzleSource):
    """Records the outcome of one of the bank's puzzles. A failed one joins those to retry."""

    def __init__(
        self, bank: BankPuzzles, puzzle: Puzzle, title: Text, caption: Text | None, key: str
    ) -> None:
        super().__init__(title, caption, key)
        self._bank, self._puzzle = bank, puzzle

    def note_outcome(self, *, is_solved: bool) -> None:
        puzzle, record, is_rated = self._puzzle, self._bank.record, self.rating_change is not None
        themes = tuple(theme.value for theme in puzzle.themes)
        record.note_attempt(
            puzzle.rules.id,
            puzzle.id,
            puzzle.rating,
            themes,
            is_solved=is_solved,
            is_rated=is_rated,
        )


class _RatedSource(BankSource):
    def __init__(
        self,
        bank: BankPuzzles,
        puzzle: Puzzle,
        caption: Text | None,
        theme: PuzzleTheme | None,
        *,
        has_levels: bool = True,
    ) -> None:
        super().__init__(bank, puzzle, Text(_PUZZLE), caption, RATED)
        self._theme = theme
        self._open_another = partial(bank.open_new, puzzle.rules, theme, puzzle)
        self.lead_to(self._open_another)
        if has_levels:
            self._offer_levels()
            self.ended.add(self._offer_levels)
        else:
            self.ended.add(lambda: self.skip_actions.clear())
        self._has_outcome = False

    def catch_up(self) -> None:
        if self._has_outcome:
            return
        history = self._bank.rating_history(self._puzzle.rules)
        if self._puzzle.id in self._bank.record.first_attempts(self._puzzle.rules.id):
            self.caption, self.rating_change = Text(_UNRATED), None
        else:
            self.rating_change = RatingChange(
                history.rating, history.is_sure, is_first=not history.attempts
            )

    def was_helped_on_copy(self, tree: GameTree) -> bool:
        """In a rated try, even playing a copy is help: its mistakes would cost nothing."""
        log = self._bank.log
        if self.rating_change is None or not (log.has_help_with_boards() or log.copies_played()):
            return False
        positions = positions_in(tree)
        return bool(log.help_with(positions) or positions & log.copies_played())

    def follow_failure(self) -> None:
        self.lead_to(self._open_another)  # Until the player has finished it, they can skip it.

    def note_outcome(self, *, is_solved: bool) -> None:
        self.catch_up()
        self._has_outcome = True
        super().note_outcome(is_solved=is_solved)
        if (before := self.rating_change) is not None:
            after = self._bank.rating_history(self._puzzle.rules)
            self.rating_change = RatingChange(
                after.rating, after.is_sure, after.rating - before.rating, before.is_first
            )

    def _offer_levels(self) -> None:
        self.skip_actions = [
            Action(Text(label), partial(self._bank.change_level, step, self._puzzle, self._theme))
            for step, label in ((-1, _EASIER), (1, _HARDER))
        ]

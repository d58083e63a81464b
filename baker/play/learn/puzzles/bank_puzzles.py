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
from baker.play.learn.puzzles.rating_history import WARM_UPS, RatingHistory
from baker.play.learn.puzzles.source import NEXT, SKIP, PuzzleSource, RatingChange, others_after
from baker.play.mode import Mode
from baker.play.view_state import Action
from baker.play.wording import ROUND_IS_DONE
from baker.puzzles.bank import daily_puzzle, find_puzzle, linked_puzzle, puzzles_of
from baker.puzzles.puzzle import Puzzle
from baker.puzzles.themes import PuzzleTheme
from baker.storage.record.puzzles import RATED

_PUZZLE = QT_TRANSLATE_NOOP("Baker", "Puzzle")
_WARM_UP = QT_TRANSLATE_NOOP("Baker", "Warm-up {number} of {count}")
_HALF_PLAYED = QT_TRANSLATE_NOOP("Baker", "You left this one half played")
_DAILY = QT_TRANSLATE_NOOP("Baker", "Puzzle of the day")
_RETRY = QT_TRANSLATE_NOOP("Baker", "%n puzzle(s) to retry")
_TRIED = QT_TRANSLATE_NOOP("Baker", "You have tried this one before")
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
        self._last: PuzzleMode | None = None

    def rating_history(self, rules: Rules) -> RatingHistory:
        self.record.catch_up()
        return RatingHistory(self.record, rules)

    def level(self, rules: Rules) -> int:
        """By how many steps the game's puzzles are to be harder than suits the player."""
        return _within_levels(self.record.difficulty(rules.id))

    def open_next(self, rules: Rules) -> None:
        """Open the unfinished puzzle, or else a new one. House rules get those of their game."""
        self.record.catch_up()
        rules, last = GAMES[rules.id], self._last
        tried, solved = self.record.first_attempts(rules.id), self._solved(rules)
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
        """Open one at the chosen difficulty. One that was left half played there comes first."""
        history, level = self.rating_history(rules), self.level(rules)
        target = history.suitable_rating + _STEP * level
        others = [each for each in puzzles_of(rules) if each != but]
        fitting = [each for each in others if theme in each.themes] or others
        tried = self.record.first_attempts(rules.id)
        choice = [each for each in fitting if each.id not in tried] or fitting
        nearest = min(abs(each.rating - target) for each in choice)
        for each in self._half_played(rules, theme, but):
            if abs(each.rating - target) <= nearest + _STEP / 2:
                self.open(each, Text(_HALF_PLAYED), theme)
                return
        puzzle = random.choice([e for e in choice if abs(e.rating - target) <= nearest + _AS_NEAR])
        theme = theme if theme in puzzle.themes else None
        name = (_LEVELS if history.history else _LEVELS_BEFORE_RATING).get(level)
        caption = Text(name) if name and nearest < _STEP / 2 else None
        self.open(puzzle, theme.label if theme else caption, theme)

    def open_after(self, last: Puzzle, theme: PuzzleTheme | None) -> None:
        """Go on from a finished puzzle: to one that was left half played, or else to a new one."""
        if not (waiting := self._half_played(last.rules, theme, last)):
            self.open_new(last.rules, theme, but=last)
            return
        puzzle = waiting[0]
        source = _RatedSource(self, puzzle, Text(_HALF_PLAYED), theme)
        mode = self._last = PuzzleMode(self._context, puzzle, source)

        def skip() -> None:
            mode.restart()  # It keeps its lines, but one at its start does not come back.
            self.open_after(puzzle, theme)

        source.skip_actions = [Action(Text(SKIP), skip)]
        self._enter(mode)

    def change_level(self, step: int, instead_of: Puzzle, theme: PuzzleTheme | None) -> None:
        rules = instead_of.rules
        self.record.note_difficulty(rules.id, _within_levels(self.level(rules) + step))
        self.open_new(rules, theme, but=instead_of)

    def open_daily(self, day: date) -> None:
        puzzle = daily_puzzle(day)
        is_new_game = not self._context.store.has_played(puzzle.rules)
        caption = key_rules(puzzle.rules) if is_new_game else None
        source = _RatedSource(self, puzzle, caption, None, is_daily=True)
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

    def _solved(self, rules: Rules) -> set[str]:
        failed = {each.puzzle for each in self.record.failed() if each.game == rules.id}
        return self.record.first_attempts(rules.id).keys() - failed

    def _half_played(
        self, rules: Rules, theme: PuzzleTheme | None, but: Puzzle | None
    ) -> list[Puzzle]:
        """Those whose first try waits with moves on the table, the latest first."""
        tried = self.record.first_attempts(rules.id)
        begun = (e.puzzle for e in self.record.waiting(rules.id) if e.moves)
        found = filter(None, (find_puzzle(rules, name) for name in begun if name not in tried))
        return [each for each in found if each != but and theme in (None, *each.themes)]


def _within_levels(level: int) -> int:
    return min(max(level, min(_LEVELS)), max(_LEVELS))


class BankSource(PuzzleSource):
    """Records the outcome of one of the bank's puzzles. A failed one joins those to retry."""

    def __init__(
        self, bank: BankPuzzles, puzzle: Puzzle, title: Text, caption: Text | None, key: str
    ) -> None:
        super().__init__(title, caption, key)
        self._bank, self._puzzle = bank, puzzle

    def note_outcome(self, *, is_solved: bool) -> None:
        puzzle, record, stakes = self._puzzle, self._bank.record, self.rating_change
        themes = tuple(theme.value for theme in puzzle.themes)
        record.note_attempt(
            puzzle.rules.id,
            puzzle.id,
            puzzle.rating,
            themes,
            is_solved=is_solved,
            is_rated=stakes is not None and not stakes.is_warm_up,
            is_warm_up=stakes is not None and stakes.is_warm_up,
        )


class _RatedSource(BankSource):
    def __init__(
        self,
        bank: BankPuzzles,
        puzzle: Puzzle,
        caption: Text | None,
        theme: PuzzleTheme | None,
        *,
        is_daily: bool = False,
    ) -> None:
        super().__init__(bank, puzzle, Text(_DAILY if is_daily else _PUZZLE), caption, RATED)
        self._theme, self._is_daily = theme, is_daily
        self._open_another = partial(bank.open_after, puzzle, theme)
        self.lead_to(self._open_another)
        if is_daily:
            self.ended.add(lambda: self.skip_actions.clear())
        else:
            self._offer_levels()
            self.ended.add(self._offer_levels)
        self._has_outcome = False

    def catch_up(self) -> None:
        if self._has_outcome:
            return
        history = self._bank.rating_history(self._puzzle.rules)
        if self._puzzle.id in self._bank.record.first_attempts(self._puzzle.rules.id):
            self.caption = Text(_TRIED if history.rating is None else _UNRATED)
            self.rating_change = None
        else:
            is_warm_up = history.rating is None
            self.rating_change = RatingChange(history.rating, history.is_sure, None, is_warm_up)
        if not self._is_daily:
            is_counted = self.rating_change is not None and self.rating_change.is_warm_up
            warm_up = Text(_WARM_UP, number=len(history.warm_ups) + 1, count=WARM_UPS)
            self.title = warm_up if is_counted else Text(_PUZZLE)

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
            change = after.rating - before.rating if after.rating and before.rating else 0
            self.rating_change = RatingChange(
                after.rating, after.is_sure, change, before.is_warm_up
            )

    def _offer_levels(self) -> None:
        self.skip_actions = [
            Action(Text(label), partial(self._bank.change_level, step, self._puzzle, self._theme))
            for step, label in ((-1, _EASIER), (1, _HARDER))
        ]

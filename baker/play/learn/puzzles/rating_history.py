"""What the first attempts in one game add up to: a rating, its history, and the themes."""

from functools import reduce
from itertools import accumulate, takewhile
from statistics import fmean
from typing import NamedTuple

from baker.engine import Rules
from baker.play.learn.puzzles.glicko import Rating, updated_rating
from baker.puzzles.themes import PuzzleTheme, themes_of
from baker.storage.record.puzzles import Attempt, PuzzleRecord

# The puzzles were rated by simulated players, so each counts as an opponent who is not well known.
_PUZZLE_DEVIATION = 150
# Unchecked, one slip at an easy puzzle would cost a new player 1,000.
_LARGEST_STEP, _LOWEST = 300, 100
_SURE_DEVIATION = 110
# A stored history is replayed with these, so a change would rewrite what players have earned.
WARM_UPS = 4
_BEFORE_WARM_UPS, _DEVIATION_AFTER_WARM_UPS = Rating(1200, 350), 160
_FIRST_WARM_UP, _WARM_UP_STEP = 700, 250
_ENOUGH_TO_TELL = 3
_MOST_NAMED = 2  # as weak, and as strong


class ThemeRecord(NamedTuple):
    theme: PuzzleTheme
    solved: int
    tried: int
    is_weak: bool = False
    is_strong: bool = False


class RatingHistory:
    def __init__(self, record: PuzzleRecord, rules: Rules) -> None:
        self._rules = rules
        first = record.first_attempts(rules.id).values()
        self.attempts = [each for each in first if each.is_rated]
        # Not only first tries: another computer may prove to have met a warm-up's puzzle before.
        tries = (each for each in record.attempts() if each.game == rules.id)
        unrated = takewhile(lambda each: each not in self.attempts[:1], tries)
        self.warm_ups = [each for each in unrated if each.is_warm_up][:WARM_UPS]
        self.history: list[Rating]  # each rating that the player has had
        if len(self.warm_ups) == WARM_UPS:
            placed = reduce(_after, self.warm_ups, _BEFORE_WARM_UPS)
            start = Rating(placed.value, _DEVIATION_AFTER_WARM_UPS)
            self.history = list(accumulate(self.attempts, _after, initial=start))
        else:  # Earlier releases had no warm-ups, and rated from the first puzzle on.
            self.history = list(accumulate(self.attempts, _after, initial=Rating()))[1:]

    @property
    def rating(self) -> int | None:
        """None until the warm-ups are done."""
        return round(self.history[-1].value) if self.history else None

    @property
    def is_sure(self) -> bool:
        return bool(self.history) and self.history[-1].deviation <= _SURE_DEVIATION

    @property
    def suitable_rating(self) -> int:
        """The rating of a puzzle that suits the player. Each warm-up that is solved raises it."""
        solved = sum(each.is_solved for each in self.warm_ups)
        return self.rating or _FIRST_WARM_UP + _WARM_UP_STEP * solved

    def themes(self) -> list[ThemeRecord]:
        """The record in each theme, from the weakest to the strongest."""
        tried = {
            theme: [attempt for attempt in self.attempts if theme in attempt.themes]
            for theme in themes_of(self._rules)
        }
        leads = {t: _level(own) - _level(self.attempts) if own else 0 for t, own in tried.items()}
        order = sorted(tried, key=leads.__getitem__)
        solved = {theme: sum(each.is_solved for each in own) for theme, own in tried.items()}
        weak = [t for t in order if len(tried[t]) - solved[t] >= _ENOUGH_TO_TELL and leads[t] < 0]
        strong = [t for t in order if solved[t] >= _ENOUGH_TO_TELL and leads[t] > 0]
        records = (
            ThemeRecord(
                theme,
                solved[theme],
                len(tried[theme]),
                is_weak=theme in weak[:_MOST_NAMED],
                is_strong=theme in strong[-_MOST_NAMED:] and 2 * solved[theme] >= len(tried[theme]),
            )
            for theme in order
        )
        return sorted(records, key=lambda each: each.is_strong - each.is_weak)


def _after(before: Rating, attempt: Attempt) -> Rating:
    puzzle = Rating(attempt.rating, _PUZZLE_DEVIATION)
    after = updated_rating(before, [(puzzle, attempt.is_solved)])
    step = min(max(after.value - before.value, -_LARGEST_STEP), _LARGEST_STEP)
    return after._replace(value=max(before.value + step, _LOWEST))


def _level(attempts: list[Attempt]) -> float:
    """The rating that these attempts alone suggest."""
    return fmean(each.rating + (500 if each.is_solved else -500) for each in attempts)

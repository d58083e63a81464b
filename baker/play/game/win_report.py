"""What there is to say about a win. It is read from the record, so the two always agree."""

from datetime import date
from typing import NamedTuple

from msgspec.structs import replace

from baker.engine import Rules
from baker.engine.rules import has_house_rules
from baker.play.game.scoring import attempts_at
from baker.play.game.tour_progress import place_of_game, tour_stars
from baker.play.view_state import OverlayState
from baker.puzzles.bank import daily_puzzle
from baker.storage.games.saved_game import SavedGame
from baker.storage.record.days import DayMark, day_marks, streak_of
from baker.storage.record.results import Details, GameResult, Outcome, most_for_two_stars
from baker.storage.record.stars import Stars, best_stars
from baker.storage.record.statistics import records, totals
from baker.storage.store import Store


class MissingStar(NamedTuple):
    """The next star that a deal has to give, and the most moves that earn it."""

    star: int
    moves: int


class WinReport(OverlayState, frozen=True):
    rules: Rules
    level: str
    result: GameResult | None
    milliseconds: int
    moves: int
    details: Details  # without the fewest, if the player has hidden the target
    stars: Stars = Stars()
    is_shown: bool = False
    is_unaided: bool = False
    is_perfect: bool = False
    tour_place: int | None = None
    missing_star: MissingStar | None = None
    # The rest is only for a win that counts.
    streak: int = 0
    daily_streak: int = 0
    is_puzzle_due: bool = False  # after a daily deal, that of its day
    is_tour_begun: bool = True
    completes_tour: bool = False
    is_first_win: bool = False
    is_first_at_level: bool = False
    is_best_time: bool = False
    is_fewest_moves: bool = False
    is_best_streak: bool = False


def report_win(store: Store, game: SavedGame) -> WinReport:
    result, named = game.result, (game.rules, game.level, game.result)
    if result is None:  # Format 1 kept none for a pasted board.
        return WinReport(*named, game.milliseconds, game.cursor.node.move_count, Details())
    details = result.details if store.settings.show_target else Details()
    attempts = attempts_at(store, game) if store.log.is_ready else []
    is_shown = result.outcome is Outcome.SHOWN
    report = WinReport(
        *named,
        result.milliseconds,
        (game.end or game.cursor.node).move_count,
        details,
        best_stars([result]),
        is_shown,
        result.is_unaided,
        result.is_perfect,
        place_of_game(game),
        None if is_shown else _missing_star(best_stars([result, *attempts]), details),
    )
    if result.deal is None or result.outcome is not Outcome.WON or not store.log.is_ready:
        return report
    return _with_round(store, _with_records(store, report, result), result)


def _missing_star(best: Stars, details: Details) -> MissingStar | None:
    if details.fewest is not None and best.earned == 1:
        return MissingStar(2, most_for_two_stars(details.fewest))
    if details.fewest is not None and best.earned == 2 and details.is_fewest_proved:
        return MissingStar(3, details.fewest)
    return None


def _with_records(store: Store, report: WinReport, result: GameResult) -> WinReport:
    results, today = store.log.results_of(result.game), date.today()
    others = [each for each in results if each.id != result.id]
    now, before = totals(results, today), records(others)
    levels_won = {each.level for each in others if each.deal and each.outcome is Outcome.WON}
    # A first win beats nothing, so it is no news that it is the best.
    competes = result.can_be_record and len(others) < len(results)
    is_longest = now.current_streak == now.best_streak > 2
    return replace(
        report,
        streak=0 if result.is_won_before else now.current_streak,
        is_first_win=not levels_won,
        # A result of format 1 has no level, so it may have been of this one.
        is_first_at_level=bool(result.level and levels_won and not report.tour_place)
        and levels_won.isdisjoint({result.level, ""}),
        is_best_time=competes and result.milliseconds / 1000 < (before.best_seconds or 0),
        is_fewest_moves=competes and report.moves < (before.fewest_table_moves or 0),
        is_best_streak=is_longest and now.best_streak > totals(others, today).best_streak,
    )


def _with_round(store: Store, report: WinReport, result: GameResult) -> WinReport:
    """The report with where the win leaves the day's round, or else the tour."""
    if result.daily is not None:
        marks, puzzle = day_marks(store.log.results(), ()), daily_puzzle(result.daily)
        days = streak_of(marks, DayMark.HELPED, date.today()) if result.is_daily_win else 0
        is_due = puzzle.id not in store.puzzles.first_attempts(puzzle.rules.id)
        return replace(report, daily_streak=days, is_puzzle_due=is_due)
    if has_house_rules(report.rules):
        return report
    won = [each.earned > 0 for each in tour_stars(store.log, report.rules)]
    completes = all(won) and report.tour_place is not None and not result.is_won_before
    return replace(report, is_tour_begun=any(won), completes_tour=completes)

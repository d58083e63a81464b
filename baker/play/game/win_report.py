"""What there is to say about a win. It is read from the record, so the two always agree."""

from datetime import date

from msgspec.structs import replace

from baker.engine import Rules
from baker.play.view_state import OverlayState
from baker.storage.games.saved_game import SavedGame
from baker.storage.record.days import DayMark, day_marks, streak_of
from baker.storage.record.results import Details, GameResult, Outcome
from baker.storage.record.statistics import records, totals
from baker.storage.store import Store


class WinReport(OverlayState, frozen=True):
    rules: Rules
    level: str
    result: GameResult | None
    milliseconds: int
    moves: int
    details: Details
    is_shown: bool = False
    is_unaided: bool = False
    is_perfect: bool = False
    # The rest is only for a win that counts.
    streak: int = 0
    daily_streak: int = 0
    is_first_win: bool = False
    is_first_at_level: bool = False
    is_best_time: bool = False
    is_fewest_moves: bool = False
    is_best_streak: bool = False

    @property
    def can_be_bettered(self) -> bool:
        own, fewest = self.details.table_moves, self.details.fewest
        return own is not None and fewest is not None and fewest < own


def report_win(store: Store, game: SavedGame) -> WinReport:
    result, today = game.result, date.today()
    named = game.rules, game.level, result
    if result is None:  # Format 1 kept none for a pasted board.
        return WinReport(*named, game.milliseconds, game.cursor.node.depth, Details())
    report = WinReport(
        *named,
        result.milliseconds,
        result.moves,
        result.details,
        result.outcome is Outcome.SHOWN,
        result.is_unaided,
        result.is_perfect,
    )
    if result.deal is None or result.outcome is not Outcome.WON or not store.log.is_ready:
        return report
    results = store.log.results_of(result.game)
    others = [each for each in results if each.id != result.id]
    now, before = totals(results, today), records(others)
    levels_won = {each.level for each in others if each.deal and each.outcome is Outcome.WON}
    if result.is_daily_win:
        marks = day_marks(store.log.results(), ())
        report = replace(report, daily_streak=streak_of(marks, DayMark.HELPED, today))
    # A first win beats nothing, so it is no news that it is the best.
    competes = result.can_be_record and len(others) < len(results)
    is_longest = now.current_streak == now.best_streak > 2
    return replace(
        report,
        streak=now.current_streak,
        is_first_win=not levels_won,
        # A result of format 1 has no level, so it may have been of this one.
        is_first_at_level=bool(result.level and levels_won)
        and levels_won.isdisjoint({result.level, ""}),
        is_best_time=competes and result.milliseconds / 1000 < (before.best_seconds or 0),
        is_fewest_moves=competes and result.moves < (before.fewest_moves or 0),
        is_best_streak=is_longest and now.best_streak > totals(others, today).best_streak,
    )

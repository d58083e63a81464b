"""Totals, always derived from the results."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from operator import attrgetter
from typing import NamedTuple

from baker.storage.record.days import days_in_a_row
from baker.storage.record.help import Help, HelpUsed
from baker.storage.record.results import GameResult, Outcome


class Bests(NamedTuple):
    """The number of some wins, and the best time and fewest moves among them."""

    won: int
    best_seconds: float | None
    fewest_moves: int | None


class Records(NamedTuple):
    """The best time and the fewest table moves, as the window shows them."""

    best_seconds: float | None
    fewest_table_moves: int | None


class Totals(NamedTuple):
    """The figures of `baker stats --json`, under its keys. The window's bests are `records`."""

    played: int
    won: int
    win_rate: float | None
    helped: int
    shown: int
    current_streak: int
    best_streak: int
    daily_streak: int
    best_seconds: float | None
    average_seconds: float | None
    fewest_moves: int | None
    unaided: Bests


def by_game(results: Iterable[GameResult]) -> defaultdict[str, list[GameResult]]:
    groups = defaultdict(list)
    for result in results:
        groups[result.game].append(result)
    return groups


def played_and_won_by_level(results: Iterable[GameResult]) -> dict[str, tuple[int, int]]:
    """The games played and won at each level that has any, as `totals` counts them."""
    counts = Counter(map(attrgetter("level", "outcome"), filter(attrgetter("deal"), results)))
    played: Counter[str] = Counter()
    for (level, outcome), count in counts.items():
        played[level] += count * (outcome is not Outcome.SHOWN)
    return {level: (count, counts[level, Outcome.WON]) for level, count in played.items() if count}


def totals(results: Sequence[GameResult], today: date) -> Totals:
    """The totals of the numbered deals. Once a deal is won, it changes no streak."""
    won, lost, shown_outcome = Outcome.WON, Outcome.LOST, Outcome.SHOWN
    unaided: list[GameResult] = []
    helped: list[GameResult] = []
    days_won: set[date] = set()
    played = shown = streak = best_streak = 0
    for result in results:
        if result.deal is None:
            continue
        outcome = result.outcome
        if outcome is shown_outcome:
            shown += 1
            continue
        played += 1
        if outcome is won:
            streak += not result.is_won_before
            (helped if result.help else unaided).append(result)
            if result.daily and result.is_daily_win:
                days_won.add(result.daily)
        elif outcome is lost and streak and not result.is_won_before:
            best_streak, streak = max(best_streak, streak), 0
    wins, only_verdict = len(unaided) + len(helped), HelpUsed.of(Help.VERDICT)
    own_wins = unaided + [win for win in helped if win.is_own_win]
    bests, milliseconds = _bests(unaided), sum([win.milliseconds for win in own_wins])
    own = _bests(own_wins) if helped else bests
    return Totals(
        played=played,
        won=wins,
        win_rate=round(wins / played, 4) if played else None,
        # This key has never counted a verdict as help, and keeps its meaning.
        helped=sum(win.help != only_verdict for win in helped),
        shown=shown,
        current_streak=streak,
        best_streak=max(best_streak, streak),
        daily_streak=days_in_a_row(days_won, today),
        best_seconds=own.best_seconds,
        average_seconds=round(milliseconds / 1000 / own.won, 3) if own.won else None,
        fewest_moves=own.fewest_moves,
        unaided=bests,
    )


def records(results: Sequence[GameResult]) -> Records:
    """The best time and the fewest moves, wherever they are shown."""
    won, quickest, fewest = Outcome.WON, None, None
    for each in results:  # One pass, with `can_be_record` written out, since a log may be long.
        if each.outcome is won and each.deal and not (each.help or each.is_repeat):
            if quickest is None or each.milliseconds < quickest:
                quickest = each.milliseconds
            if (own := each.details.table_moves) is not None and (fewest is None or own < fewest):
                fewest = own
    return Records(None if quickest is None else quickest / 1000, fewest)


def fewest_table_moves(wins: Sequence[GameResult]) -> int | None:
    """The least among these wins. One whose moves were not kept has no such count."""
    return min([own for win in wins if (own := win.details.table_moves) is not None], default=None)


def _bests(wins: Sequence[GameResult]) -> Bests:
    if not wins:
        return Bests(0, None, None)
    quickest = min([win.milliseconds for win in wins])
    return Bests(len(wins), quickest / 1000, min([win.moves for win in wins]))


def format_duration(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"

"""Totals, always derived from the results."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from baker.engine import GAMES
from baker.storage.results import LOST, SHOWN, SOLUTION, WON, Result


class Totals(NamedTuple):
    """The fields are the keys of `baker stats --json`."""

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


def by_game(results: Iterable[Result]) -> dict[str, list[Result]]:
    groups: dict[str, list[Result]] = {game: [] for game in GAMES}
    for result in results:
        groups[result.game].append(result)
    return groups


def totals(results: Sequence[Result], today: date) -> Totals:
    outcomes = [result.outcome for result in results]
    wins = [result for result in results if result.outcome == WON]
    # A win that Show solution played in part counts, but its time and moves are not the player's.
    own_wins = [win for win in wins if SOLUTION not in win.help]
    times = [win.milliseconds / 1000 for win in own_wins]
    played = len(outcomes) - outcomes.count(SHOWN)
    streak = best_streak = 0
    for outcome in outcomes:
        if outcome == WON:
            streak += 1
        elif outcome == LOST and streak:
            best_streak, streak = max(best_streak, streak), 0
    return Totals(
        played=played,
        won=len(wins),
        win_rate=round(len(wins) / played, 4) if played else None,
        helped=sum(1 for win in wins if win.help),
        shown=outcomes.count(SHOWN),
        current_streak=streak,
        best_streak=max(best_streak, streak),
        daily_streak=_daily_streak({win.daily for win in wins}, today),
        best_seconds=min(times, default=None),
        average_seconds=round(sum(times) / len(times), 3) if times else None,
        fewest_moves=min((win.moves for win in own_wins), default=None),
    )


def _daily_streak(days_won: set[str], today: date) -> int:
    """Days in a row with the daily deal won. Today's may still be to come."""
    last = today if today.isoformat() in days_won else today - timedelta(1)
    streak = 0
    while (last - timedelta(streak)).isoformat() in days_won:
        streak += 1
    return streak


def format_duration(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def to_csv(results: Iterable[Result]) -> str:
    import csv
    import io

    text = io.StringIO()
    table = csv.writer(text)
    table.writerow(["date", "game", "deal", "result", "seconds", "moves", "undos", "help", "daily"])
    table.writerows(
        (
            r.date,
            r.game,
            r.deal,
            r.outcome,
            r.milliseconds / 1000,
            r.moves,
            r.undos,
            r.help,
            r.daily,
        )
        for r in results
    )
    return text.getvalue()

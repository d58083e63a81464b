"""A result in words: in a list, and as plain text to pass on."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from baker.engine.notation.links import format_link
from baker.engine.rules import DEFAULT_GAME, rules_from_key
from baker.storage.record.results import GameResult, Outcome
from baker.storage.record.statistics import format_duration
from baker.ui import words
from baker.ui.words import tr


def as_qdate(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)


def day_text(day: date) -> str:
    pattern = tr("d MMM yyyy", "the pattern of a date, in Qt's letters: 5 Jan 2026")
    return QLocale().toString(as_qdate(day), pattern)


def outcome_text(result: GameResult) -> str:
    if result.is_perfect:
        return tr("Perfect")
    if result.outcome is Outcome.WON:
        return tr("Won without help") if result.is_unaided else tr("Won with help")
    if result.outcome is Outcome.SHOWN:
        return tr("Solution shown")
    return tr("Lost") if result.outcome is Outcome.LOST else tr("Unwinnable deal")


def effort_text(result: GameResult) -> str:
    time = format_duration(result.milliseconds / 1000)
    if (own := result.details.table_moves) is None:  # Its moves were not kept to count again.
        return tr("%n move(s), counting those home, in {time}", n=result.moves, time=time)
    return tr("%n move(s) in {time}", n=own, time=time)


def fewest_text(result: GameResult) -> str:
    """The deal's target, if the result is a win that falls short of it."""
    fewest = result.details.fewest
    if fewest is None or not result.stars or fewest == result.details.table_moves:
        return ""
    if result.details.is_fewest_proved:
        return tr("The fewest is {fewest}", fewest=fewest)
    return tr("The best known is {fewest}", fewest=fewest)


def result_text(result: GameResult, daily_streak: int = 0) -> str:
    """A result as text to share. It names no move, so it spoils nothing for another player."""
    rules = rules_from_key(result.game) or DEFAULT_GAME
    name = words.deal_name(rules, result.deal)
    if result.daily is not None:
        name = tr(
            "{game}, daily deal of {date}",
            game=words.game_name(rules),
            date=result.daily.isoformat(),
        )
    stars = ("★" if result.is_unaided else "☆") * result.stars
    lines = [
        join_with_dots(name, words.level_names().get(result.level, "")),
        join_with_dots(stars, outcome_text(result), tr("A later try") if result.is_repeat else ""),
        join_with_dots(effort_text(result), fewest_text(result)),
    ]
    if daily_streak and result.is_daily_win:
        lines.append(tr("A daily streak of %n day(s)", n=daily_streak))
    if result.deal is not None:
        lines.append(format_link(rules, result.deal))
    return "\n".join(lines)


def join_with_dots(*parts: str) -> str:
    return " · ".join(filter(None, parts))

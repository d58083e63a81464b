"""A result in words: in a list, and as plain text to pass on."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from baker.engine.notation.links import format_link
from baker.engine.rules import DEFAULT_GAME, rules_from_key
from baker.storage.record.results import GameResult, Outcome
from baker.storage.record.statistics import format_duration
from baker.ui import words
from baker.ui.words import tr


def day_text(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), QLocale.FormatType.ShortFormat)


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
    return tr("%n move(s) in {time}", n=result.moves, time=time)


def result_text(result: GameResult) -> str:
    """A result as text to share. It names no move, so it spoils nothing for another player."""
    rules = rules_from_key(result.game) or DEFAULT_GAME
    name = words.deal_name(rules, result.deal)
    if result.daily is not None:
        name = tr(
            "{game}, daily deal of {date}",
            game=words.game_name(rules),
            date=result.daily.isoformat(),
        )
    lines = [
        join_with_dots(name, words.level_names().get(result.level, "")),
        join_with_dots(outcome_text(result), effort_text(result)),
    ]
    if result.deal is not None:
        lines.append(format_link(rules, result.deal))
    return "\n".join(lines)


def join_with_dots(*parts: str) -> str:
    return " · ".join(filter(None, parts))

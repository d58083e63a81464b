"""`baker stats`: each game's totals. It only reads, so it is safe beside a running window."""

import json
from datetime import date

from baker.cli.arguments import CommandParser
from baker.cli.player_data import read_record
from baker.engine import GAMES
from baker.storage.record.results import GameResult
from baker.storage.record.statistics import (
    by_game,
    fewest_table_moves,
    format_duration,
    records,
    totals,
)

_HEADINGS = ("Played", "Won", "Rate", "Streak", "Best streak", "Best time", "Average", "Fewest")


def run(arguments: list[str]) -> int:
    parser = CommandParser("baker stats", "Print your statistics for each game.")
    parser.add_argument("--json", action="store_true", help="print an object keyed by game id")
    options = parser.parse_args(arguments)
    with read_record() as (log, _):
        results, today = log.results(), date.today()
    groups = by_game(results)
    # House rules come after the games, under keys such as `freecell+2+any`.
    games = dict.fromkeys([*GAMES, *groups])
    if options.json:
        print(json.dumps({game: _as_json(groups[game], today) for game in games}, indent=2))
        return 0
    rows: list[tuple[str, ...]] = [("Game", *_HEADINGS)]
    for game in games:
        rows.append(
            (GAMES[game].name if game in GAMES else game, *_row_values(groups[game], today))
        )
    rows.append(("All games", *_row_values(results, today)))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *cells in rows:
        print(name.ljust(widths[0]), *map(str.rjust, cells, widths[1:]), sep="  ")
    return 0


def _as_json(results: list[GameResult], today: date) -> dict[str, object]:
    figures = totals(results, today)
    fewest = fewest_table_moves([result for result in results if result.is_own_win])
    return figures._asdict() | {"unaided": figures.unaided._asdict(), "fewest_table_moves": fewest}


def _row_values(results: list[GameResult], today: date) -> tuple[str, ...]:
    figures, best = totals(results, today), records(results)
    times = (best.best_seconds, figures.average_seconds)
    return (
        str(figures.played),
        str(figures.won),
        "-" if figures.win_rate is None else f"{figures.win_rate:.0%}",
        str(figures.current_streak),
        str(figures.best_streak),
        *("-" if seconds is None else format_duration(seconds) for seconds in times),
        "-" if best.fewest_table_moves is None else str(best.fewest_table_moves),
    )

"""`baker stats`. It only reads, so it is safe beside a running window."""

import json
import sys
from datetime import date

from baker.cli.arguments import Parser
from baker.engine import GAMES
from baker.storage.folder import Fate, Folder, data_folder
from baker.storage.results import ResultLog
from baker.storage.statistics import Totals, by_game, format_duration, totals

_HEADINGS = ("Played", "Won", "Rate", "Streak", "Best streak", "Best time", "Average", "Fewest")
_FATES = {
    Fate.RESTORED: "is damaged; its backup was read instead",
    Fate.PARTLY_READ: "is damaged; only its readable results are counted",
    Fate.NEWER: "comes from a newer version of Baker; its results are not counted",
    Fate.UNREADABLE: "cannot be read; its results are not counted",
}


def run(arguments: list[str]) -> int:
    parser = Parser("baker stats", "Print your statistics for each game.")
    parser.add_argument("--json", action="store_true", help="print an object keyed by game id")
    options = parser.parse_args(arguments)

    print_statistics(as_json=options.json)
    return 0


def print_statistics(*, as_json: bool) -> None:
    folder = Folder(data_folder())
    results, today = ResultLog(folder).results(), date.today()
    each = {game: totals(group, today) for game, group in by_game(results).items()}
    for notice in folder.notices:
        print(f"baker: {folder.path / notice.name} {_FATES[notice.fate]}", file=sys.stderr)
    if as_json:
        print(json.dumps({game: figures._asdict() for game, figures in each.items()}, indent=2))
        return
    rows: list[tuple[str, ...]] = [("Game", *_HEADINGS)]
    rows += [(GAMES[game].name, *_cells(figures)) for game, figures in each.items()]
    rows.append(("All games", *_cells(totals(results, today))))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *cells in rows:
        print(name.ljust(widths[0]), *map(str.rjust, cells, widths[1:]), sep="  ")


def _cells(figures: Totals) -> tuple[str, ...]:
    times = (figures.best_seconds, figures.average_seconds)
    return (
        str(figures.played),
        str(figures.won),
        "-" if figures.win_rate is None else f"{figures.win_rate:.0%}",
        str(figures.current_streak),
        str(figures.best_streak),
        *("-" if seconds is None else format_duration(seconds) for seconds in times),
        str(figures.fewest_moves or "-"),
    )

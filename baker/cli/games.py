"""`baker games`: the finished games. It only reads, so it is safe beside a running window."""

import json

from baker.cli.arguments import CommandParser, rules_as_json
from baker.cli.player_data import read_record
from baker.engine.rules import rules_from_key
from baker.engine.text import excerpt
from baker.storage.games.archive import Archive
from baker.storage.record.results import GameResult
from baker.storage.record.statistics import format_duration


def run(arguments: list[str]) -> int:
    parser = CommandParser("baker games", "List your finished games, oldest first.")
    parser.add_argument("--json", action="store_true", help="print one line of JSON a game")
    options = parser.parse_args(arguments)
    with read_record() as (log, archive):
        results = log.every_result()
        for result in results:
            print(_as_json(result, archive) if options.json else _as_text(result))
    if not (results or options.json):
        print("No game has been won or given up yet.")
    return 0


def _as_json(result: GameResult, archive: Archive) -> str:
    rules, game = rules_from_key(result.game), archive.load(result)
    end, details = game.end if game else None, result.details
    return json.dumps(
        {
            **({"game": result.game} if rules is None else rules_as_json(rules)),
            "deal": result.deal,
            "date": result.date.isoformat(),
            "outcome": result.outcome,
            "seconds": result.milliseconds / 1000,
            "moves": result.moves,
            "help": sorted(result.help),
            "played": None if end is None else list(map(str, end.played())),
            "table_moves": details.table_moves if end is None else end.move_count,
            "fewest": details.fewest,
            "fewest_proved": details.is_fewest_proved,
            "stars": result.stars,
        }
    )


def _as_text(result: GameResult) -> str:
    deal = "board" if result.deal is None else f"#{result.deal}"
    own = result.details.table_moves
    moves = result.moves if own is None else own
    return (
        f"{result.date:%Y-%m-%d %H:%M}  {ascii(excerpt(result.game))[1:-1]:<20}{deal:>12}"
        f"  {result.outcome:<10}{format_duration(result.milliseconds / 1000):>8}"
        f"{moves:>5} {'move' if moves == 1 else 'moves'}"
        f"{', with those home' if own is None else ''}"
        f"{'  ' + '*' * result.stars if result.stars else ''}"
        f"{'' if result.is_unaided else '  helped'}"
    )

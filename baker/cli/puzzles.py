"""`baker puzzles`: the puzzles that ship with Baker."""

import json

from baker.cli.arguments import CommandParser
from baker.engine import GAMES, format_board
from baker.engine.notation.links import format_puzzle_link
from baker.engine.rules import find_game
from baker.puzzles.bank import every_puzzle_of
from baker.puzzles.puzzle import Puzzle


def run(arguments: list[str]) -> int:
    parser = CommandParser("baker puzzles", "List the puzzles that ship with Baker, easiest first.")
    parser.add_argument("--game", metavar="ID", help=f"only those of one of {', '.join(GAMES)}")
    parser.add_argument("--json", action="store_true", help="print one line of JSON a puzzle")
    options = parser.parse_args(arguments)
    for rules in GAMES.values() if options.game is None else [find_game(options.game)]:
        for puzzle in every_puzzle_of(rules):
            print(_as_json(puzzle) if options.json else _as_text(puzzle))
    return 0


def _as_json(puzzle: Puzzle) -> str:
    return json.dumps(
        {
            "id": puzzle.id,
            "game": puzzle.rules.id,
            "board": format_board(puzzle.position),
            "goal": str(puzzle.goal or "win"),
            "limit": puzzle.limit,
            "rating": puzzle.rating,
            "themes": puzzle.themes,
            "moves": [str(move) for move in puzzle.answer],
            "retired": puzzle.is_retired,
        }
    )


def _as_text(puzzle: Puzzle) -> str:
    link = format_puzzle_link(puzzle.rules, puzzle.id)
    task = "win" if puzzle.goal is None else f"{puzzle.goal} home"
    if puzzle.limit is not None:
        task += f" in {puzzle.limit}"
    words = " ".join([*puzzle.themes, *["(retired)"] * puzzle.is_retired])
    return f"{link:<44}{puzzle.rating:>4}  {task:<14}{words}".rstrip()

"""The puzzles that ship with Baker. A game's file is read when it is first asked for."""

from datetime import date
from functools import cache, lru_cache
from pathlib import Path

from baker.engine import InputError, Rules
from baker.engine.notation.links import parse_link, puzzle_in_link
from baker.engine.rules import GAMES, has_house_rules
from baker.engine.text import QT_TRANSLATE_NOOP, Text, excerpt
from baker.puzzles.puzzle import Puzzle
from baker.puzzles.rows import parse_row
from baker.resource_files import resource_path

# The days take its lines in turn. No line may change and none be added, or the dates would shift.
DAILY_FILE = resource_path("puzzles/daily.tsv")

_NO_SUCH_PUZZLE = QT_TRANSLATE_NOOP(
    "Baker", "{game} has no puzzle '{word}'. It may come from a newer version of Baker"
)


@cache
def puzzles_of(rules: Rules) -> tuple[Puzzle, ...]:
    """Returns the game's puzzles that are on offer, easiest first. House rules have none."""
    return tuple(puzzle for puzzle in every_puzzle_of(rules) if not puzzle.is_retired)


def every_puzzle_of(rules: Rules) -> tuple[Puzzle, ...]:
    """Returns the game's puzzles with the retired ones, easiest first."""
    return tuple(parse_row(rules, row) for row in _rows(rules).values())


def find_puzzle(rules: Rules, puzzle_id: str) -> Puzzle | None:
    row = _rows(rules).get(puzzle_id)
    return None if row is None else parse_row(rules, row)


def linked_puzzle(link: str) -> Puzzle | None:
    """Returns the puzzle that a link names, if any. Raises `InputError` if it is not here."""
    rules, name = parse_link(link)[0], puzzle_in_link(link)
    if name is None:
        return None
    puzzle = find_puzzle(rules, name)
    if puzzle is None:
        raise InputError(Text(_NO_SUCH_PUZZLE, game=Text(rules.name), word=excerpt(name)))
    return puzzle


@lru_cache(maxsize=8)
def daily_puzzle(day: date) -> Puzzle:
    """Returns the day's puzzle, which is the same for everyone in every release."""
    lines = DAILY_FILE.read_text("ascii").splitlines()
    game, name = lines[day.toordinal() % len(lines)].split("\t")
    # Every launch asks for this, and `_rows` would keep half a megabyte for the sake of one line.
    with file_of(GAMES[game]).open(encoding="ascii") as rows:
        return parse_row(GAMES[game], next(row for row in rows if row.startswith(name)).rstrip())


def file_of(rules: Rules) -> Path:
    return resource_path(f"puzzles/{rules.id}.tsv")


@cache
def _rows(rules: Rules) -> dict[str, str]:
    if has_house_rules(rules):
        return {}
    return {row.partition("\t")[0]: row for row in file_of(rules).read_text("ascii").splitlines()}

"""A puzzle as one line of its game's file. docs/developers/puzzles.md has the format."""

from functools import cache

from baker.engine import Card, Move, Place, Position, Rules
from baker.engine.cards import DECK, KING, SUIT_LETTERS
from baker.puzzles.puzzle import Puzzle
from baker.puzzles.themes import PuzzleTheme

_NOTHING, _RETIRED = "-", "retired"
_CARDS = {str(card): card for card in DECK}


def format_row(puzzle: Puzzle) -> str:
    position = puzzle.position
    fields = (
        puzzle.id,
        str(puzzle.deal),
        str(puzzle.goal or _NOTHING),
        str(puzzle.limit or _NOTHING),
        str(puzzle.rating),
        " ".join(puzzle.themes),
        " ".join(str(card or _NOTHING) for card in position.cells),
        "/".join(" ".join(map(str, column)) for column in position.columns),
        " ".join(str(move).removesuffix(">home") for move in puzzle.answer),
        _RETIRED if puzzle.is_retired else _NOTHING,
    )
    return "\t".join(fields)


def parse_row(rules: Rules, row: str) -> Puzzle:
    name, deal, goal, limit, rating, themes, cells, columns, answer, status = row.split("\t")
    return Puzzle(
        id=name,
        position=parse_position(rules, cells, columns),
        goal=_card_or_none(goal),
        limit=None if limit == _NOTHING else int(limit),
        rating=int(rating),
        themes=tuple(map(PuzzleTheme, themes.split())),
        answer=tuple(map(_move, answer.split())),
        deal=int(deal),
        is_retired=status == _RETIRED,
    )


def parse_position(rules: Rules, cells: str, columns: str) -> Position:
    """Returns the position of a row's two fields. The cards that are not named are home."""
    in_play = f"{cells} {columns}"
    return Position(
        rules,
        tuple(tuple(map(_CARDS.__getitem__, column.split())) for column in columns.split("/")),
        tuple(map(_card_or_none, cells.split())),
        tuple(KING - in_play.count(letter) for letter in SUIT_LETTERS),
    )


def _card_or_none(word: str) -> Card | None:
    return None if word == _NOTHING else _CARDS[word]


@cache
def _move(word: str) -> Move:
    return Move.parse(word) if ">" in word else Move(_CARDS[word], Place.HOME)

"""Separates the moves of a list from the headings, numbering and remarks round them."""

import re
from functools import lru_cache
from itertools import pairwise, takewhile
from typing import NamedTuple

from baker.engine.moves import Move, Place
from baker.engine.notation.deal_numbers import split_heading
from baker.engine.notation.moves.standard import (
    SOLVER_SENTENCE,
    STANDARD_MOVE,
    WrittenMove,
    is_solver_solution,
    parse_pile_move,
)
from baker.engine.notation.plain_text import (
    card_or_none,
    is_ruler,
    plain_lines,
    without_punctuation,
)

_COMMENT = re.compile(r"^\s*#.*|#(?!\d).*")
_LABEL = re.compile(r"^\s*[^\W\d][\w ]{2,20}:")  # such as "Solution:"
_BEFORE_MOVES = re.compile(r".*:(?=\s)|.*[.!?](?=\s)|\D*[^\W\d]{3}(?=,?\s)")
_FIELD_END = re.compile(r"[,;|\t\n]")
_NUMBERING = re.compile(r"(?<!\S)\d{1,4}[.):]\s+(?=\S)")
_WORD = re.compile(rf"(?i:{SOLVER_SENTENCE.pattern})|[^\s,;|]+")
# A digit and a small letter. Other moves may be a number, a card or a word: `52`, `7H`, `be`.
_PLAIN_MOVE = re.compile(r"\d0?[a-hk]|[a-hk]\d0?|\w+v.")
_COUNT = re.compile(r"\b\d+ [a-z]{3,}s\b|states checked is \d+")  # as in "52 moves"
# Freecell Solver may show the board after each move.
_SOLVER_BOARD_LINE = re.compile(
    r"(?:\s*+(?:Foundations:|Freecells:|:|[-=]++|[HCDS]-\w\w?|(?:10|\w)[HCDS])(?!\S))++\s*+"
)
# Without comments and boards. The most moves allowed fit, each as a sentence.
_MOST_CHARACTERS = 256 * 1024


class MoveWords(NamedTuple):
    """The words of a list of moves, and the remarks round it."""

    words: list[str]  # each should be a move
    above: list[str]  # the remarks
    below: list[str]
    deal: str | None  # the number in a heading
    bare: list[str]  # the words without any numbers set apart at their ends, such as a count
    is_whole: bool  # the text was not too long to be read to its end


@lru_cache(maxsize=1)  # A pasted list is looked at several times, and tried in several games.
def read_words(text: str) -> MoveWords:
    """The words of the list, without comments, numbering, or remarks above and below it."""
    lines = [line for line in map(str.strip, plain_lines(text)) if line]
    if is_solver_solution(lines):
        lines = [line for line in lines if not _SOLVER_BOARD_LINE.fullmatch(line)]
    # A long comment cannot be a heading.
    said = "\n".join(x for x in lines if not (len(x) > 40 and x[0] == "#" and not x[1].isdecimal()))
    lines = said[:_MOST_CHARACTERS].split("\n")
    above: list[str] = []
    listed: list[str] = []
    deal = None
    for line in lines:
        # A number among moves, as in "7b then deal 3", names no deal.
        heading = None if listed or _leading_moves(line) else split_heading(line)
        if heading is not None:
            deal, rest = deal or heading[0], without_punctuation(heading[1])
            if not all(map(is_move, _split(_NUMBERING.sub("", rest))[:2])):
                above.append(rest)
                continue
            line = rest
        for part in _parts(line):
            if listed or not is_sentence(part):
                listed.append(part)
            else:
                above.append(part)
    below = list(takewhile(is_sentence, reversed(listed)))
    listed = listed[: len(listed) - len(below)]
    # Numbers come in series. One alone after a move is a move and a full stop.
    if sum(len(_NUMBERING.findall(line)) for line in listed) > 1 or any(
        map(_NUMBERING.match, listed)
    ):
        listed = [_NUMBERING.sub("", line) for line in listed]
    moves = "\n".join(listed).removesuffix(".")
    words = _split(moves)
    bare = _without_numbers(words, moves)
    return MoveWords(words, above, below, deal, bare, len(said) <= _MOST_CHARACTERS)


def _without_numbers(words: list[str], moves: str) -> list[str]:
    """The words less any count or other fields of a record at their ends: `617, 82, 1a 2b, 9`."""
    fields = [field.strip() for field in _FIELD_END.split(moves) if field.strip()]
    head, tail = (list(takewhile(str.isdecimal, each)) for each in (fields, reversed(fields)))
    if len(fields) == len(words):
        # Every move is a field, so only what cannot be one is set apart, with a count after it.
        head, tail = (list(takewhile(lambda n: not is_move(n), each)) for each in (head, tail))
        rest = words[len(head) : len(words) - len(tail)]
        head += [word for word in rest[:1] if word == str(len(rest) - 1)]
    return words[len(head) : len(words) - len(tail)] or words


@lru_cache(maxsize=1024)
def parse_move(word: str) -> WrittenMove | None:
    name, arrow, place = word.lower().partition(">")
    if not arrow:
        return parse_pile_move(word)
    card = card_or_none(name)
    target = Place(place) if place in tuple(Place) else card_or_none(place)
    return None if card is None or target is None else Move(card, target)


def is_move(word: str) -> bool:
    return STANDARD_MOVE.fullmatch(word) is not None or parse_move(word) is not None


def is_sentence(line: str) -> bool:
    """Whether the line is prose, such as "This scan generated 89 states." """
    if ">" in line or SOLVER_SENTENCE.search(line):
        return False
    words = line.split()
    long_words = sum(re.match(r"[^\W\d]{3}", word) is not None for word in words)
    return long_words > 1 and long_words > sum(map(is_move, words))


def looks_like_moves(text: str) -> bool:
    """Whether the text is mostly moves. A few are not enough, since `4h` is also a card."""
    words = read_words(text).words
    moves = list(filter(is_move, words))
    named = sum(">" in move for move in moves)
    return named > len(words) / 3 or len(moves) > 0.8 * len(words)


def possible_moves(remark: str) -> list[str]:
    """The words of a remark that could be moves, such as `52`."""
    return list(filter(is_move, re.findall(r"\w+", _COUNT.sub("", remark))))


def plain_moves(remark: str) -> list[str]:
    """The words of a remark that can hardly be anything but moves."""
    words = re.findall(r"\w+", remark)
    # Capitals may be cards, but cards are seldom named in a row.
    paired = {a for a, b in pairwise(_split(remark.rstrip(".!"))) if is_move(a) and is_move(b)}
    return [w for w in words if is_move(w) and (w in paired or _PLAIN_MOVE.fullmatch(w))]


def _parts(line: str) -> list[str]:
    """The line without its label or comment. Moves and a remark beside them are parted."""
    line = _COMMENT.sub("", without_punctuation(line)).strip()
    if is_ruler(line) or line in ("-", "_"):  # That is all that is left of `[]`.
        return []
    if (label := _LABEL.match(line)) and not plain_moves(label[0]):
        line = line[label.end() :].strip()
    elif (before := _BEFORE_MOVES.match(line)) and is_sentence(before[0]):
        after = line[before.end() :].lstrip(", ")
        # A remark may end by naming a move or two.
        if _leading_moves(after) >= (2 if before[0].endswith(":") else 5):
            return [before[0], *_parts(after)]
    words, count = line.split(), _leading_moves(line)
    if count and is_sentence(remark := " ".join(words[count:])):
        return [" ".join(words[:count]), remark]
    return [line] if line else []


def _leading_moves(line: str) -> int:
    """How many moves begin the line. One alone may be a count, as in "52 moves in all"."""
    moves = list(takewhile(lambda word: is_move(word.rstrip(",;.")), line.split()))
    return len(moves) if len(moves) > 1 or plain_moves(" ".join(moves)) else 0


def _split(line: str) -> list[str]:
    line = re.sub(" ?(-?>|→) ?", ">", " ".join(line.split()))
    return [match[0] for match in _WORD.finditer(line)]

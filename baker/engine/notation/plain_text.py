"""From a file or the clipboard to plain lines, and from a word to a card."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache

from baker.engine.cards import RANK_LETTERS, SUIT_LETTERS, Card
from baker.engine.errors import InputError
from baker.engine.text import QT_TRANSLATE_NOOP, Text

# Room for the longest list of moves, with the board that Freecell Solver shows after each.
MAX_TEXT_BYTES = 4 * 1024 * 1024
_MOST_LINES = 200_000

_TOO_LARGE = QT_TRANSLATE_NOOP(
    "Baker", "This is over 4 MiB or 200,000 lines, too large to be a board or a game"
)
_NOT_TEXT = QT_TRANSLATE_NOOP(
    "Baker",
    "This is not a text file. Baker reads boards and moves as plain text, "
    "and cannot open documents, pictures or the saved games of other programs",
)

_ENCODINGS = [
    *("ascii", "utf-8", "utf-8-sig", "cp1252"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
]
_COLOUR_CODE = r"\x1b\[[0-9;]*m"  # of a terminal
_FORUM_TAG = r"\[code\](?= *\S)|(?<=\S)\[/code\]"  # On a line of its own it is a title.
_INVISIBLE = re.compile(f"[\ufe0e\ufe0f\ufeff\u200b-\u200f\u2060\x1a]|{_COLOUR_CODE}|{_FORUM_TAG}")
_CONTROL = re.compile("[\x00-\x08\x0e-\x19]")
_DASHES = re.compile("[\u2010-\u2015\u2212]")
_LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_RULER = re.compile(r"[-=_`~+\s,;|]{3,}|```[a-z]{4,9}")
_REPLY_MARK = re.compile(" *>(?: ?>)*")
_UNPUNCTUATED = re.compile(r"[\w :-]*")
BAR = "[|│┃║┆┇┊┋╎╏]"
_BETWEEN_ARRAYS = re.compile(r"[\])}][\s,]*[\[({]")

# What only frames cards or moves, and what takes its place, in order. A card stays where it
# stood across the page, since that shows which column it is in.
_PUNCTUATION: list[tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]]] = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        # An outer bracket on a line of its own is a comment. A blank line would be a column.
        (r"^\s*(?:\w\w?\s*=\s*)?[\[\](){}][,;]?\s*$", "#"),
        (r"^\s*(\w{3,})\s*=\s*(?=[\[({])", r"\1: "),  # An array's name is its label.
        # Arrays in an array, on one line, are rows between slashes.
        (r"^\s*(?:\w\w?\s*=\s*)?[\[({]\s*([\[({].*)", lambda m: _BETWEEN_ARRAYS.sub("]/[", m[1])),
        (r"""[\[({]( *)[\])}]|""|''""", r" _\1"),  # an empty place
        (r"\(([^()]*)\)", r" \1 "),
        (r"""[\[\]{}("'\u2018-\u201e\xab\xbb]|(?<!\d)\)""", " "),  # `1)` numbers a line
        (r"^( *)•", r"\1-"),
        (BAR, "|"),
        ("[\u2500-\u257f]", "-"),  # the rest of a drawn box
        (r"^\s*\|", ""),  # its left edge
    )
]

SUIT_SYMBOLS = "♣♧♦♢♥♡❤♠♤"
SUIT_OF = {
    name: SUIT_LETTERS.index(letter)
    for name, letter in zip(SUIT_LETTERS + SUIT_SYMBOLS, SUIT_LETTERS + "CCDDHHHSS", strict=True)
}
RANK_OF = {
    name: rank for rank, letter in enumerate(RANK_LETTERS, 1) for name in (letter, str(rank))
}


def decode(source: str | bytes) -> str:
    """The text of a file. Raises `InputError` if it is too large, or is not text."""
    content = source.encode(errors="replace") if isinstance(source, str) else source
    if len(content) > MAX_TEXT_BYTES or max(map(content.count, b"\r\n")) > _MOST_LINES:
        raise InputError(Text(_TOO_LARGE))
    if isinstance(source, str):
        return source
    import chardet  # It takes 50 ms to import, and a launch reads no bytes.

    uncoloured = re.sub(_COLOUR_CODE.encode(), b"", source)  # With many, it looks binary.
    found = chardet.detect(uncoloured, include_encodings=_ENCODINGS, no_match_encoding=None)
    text = source.decode(found["encoding"] or "ascii", errors="replace")
    # A few bytes of any file may pass for text, but for its control characters.
    if found["encoding"] is None or _CONTROL.search(text.rstrip("\0")):
        raise InputError(Text(_NOT_TEXT))
    return text


def plain_lines(source: str | bytes) -> list[str]:
    """The lines, with ordinary spaces and dashes, and without invisible characters or quoting."""
    text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", decode(source)))
    lines = _LINE_BREAK.split(_DASHES.sub("-", text))
    if ">" in text:
        lines = _unquoted(lines)
    return lines if lines[-1] else lines[:-1]


def _unquoted(lines: list[str]) -> list[str]:
    marks = [_REPLY_MARK.match(line) if ">" in line else None for line in lines]
    # A space after the mark is part of it only if no line lacks one, or the rows would shift.
    is_spaced = all(mark.string[mark.end() :][:1] in ("", " ") for mark in marks if mark)
    return [
        line[mark.end() + is_spaced :] if mark else line
        for line, mark in zip(lines, marks, strict=True)
    ]


def without_punctuation(line: str) -> str:
    """The line without brackets, quotes or drawn boxes, each card where it stood."""
    if _UNPUNCTUATED.fullmatch(line):
        return line
    for pattern, replacement in _PUNCTUATION:
        line = pattern.sub(replacement, line)
    return line


def is_ruler(line: str) -> bool:
    """Whether the line is only drawn, such as `-----` or a fence round a block of code."""
    return _RULER.fullmatch(line.strip()) is not None and len(re.findall("[-=_`~]", line)) > 1


@lru_cache(maxsize=1024)
def card_or_none(word: str) -> Card | None:
    """Read `TH`, `10h`, `0H` or `10♥`, or with the suit first, `H10` or `♦J`."""
    word = word.upper()
    if len(word) == 2 and word[0] == "0":
        word = "1" + word
    for rank, suit in ((word[:-1], word[-1:]), (word[1:], word[:1])):
        if rank in RANK_OF and suit in SUIT_OF:
            return Card.of(RANK_OF[rank], SUIT_OF[suit])
    return None

"""From a file or the clipboard to plain lines, and from a word to a card."""

import re
import unicodedata

from baker.engine.cards import RANK_LETTERS, SUIT_LETTERS, Card
from baker.engine.errors import InputError
from baker.engine.text import QT_TRANSLATE_NOOP, Text

MAX_TEXT_BYTES = 64 * 1024

_TOO_LARGE = QT_TRANSLATE_NOOP("Baker", "This is over 64 KiB, too large to be a board or a game")
_NOT_TEXT = QT_TRANSLATE_NOOP("Baker", "This is not plain text. Save it as UTF-8")

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_INVISIBLE = re.compile("[\ufe0e\ufe0f\ufeff\u200b-\u200f\u2060\x1a]")
_DASHES = re.compile("[\u2010-\u2015\u2212]")
_LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_RULER = re.compile(r"[-=_`~+\s,;|]{3,}|```[a-z]{4,9}")

SUIT_SYMBOLS = "♣♧♦♢♥♡❤♠♤"
SUIT_OF = {
    name: SUIT_LETTERS.index(letter)
    for name, letter in zip(SUIT_LETTERS + SUIT_SYMBOLS, SUIT_LETTERS + "CCDDHHHSS", strict=True)
}
RANK_OF = {
    name: rank for rank, letter in enumerate(RANK_LETTERS, 1) for name in (letter, str(rank))
}


def decode(source: str | bytes) -> str:
    size = len(source.encode(errors="replace") if isinstance(source, str) else source)
    if size > MAX_TEXT_BYTES:
        raise InputError(Text(_TOO_LARGE))
    if isinstance(source, str):
        return source
    from charset_normalizer import from_bytes  # Slow to import, and the launch reads no bytes.

    # Rows of cards are no language, so no reading is turned down for looking odd.
    match = from_bytes(source, cp_isolation=_ENCODINGS, threshold=100, steps=1).best()
    if match is None:
        raise InputError(Text(_NOT_TEXT))
    return str(match)


def plain_lines(source: str | bytes) -> list[str]:
    """The lines, with ordinary spaces and dashes and without invisible characters."""
    text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", decode(source)))
    lines = _LINE_BREAK.split(_DASHES.sub("-", text))
    return lines if lines[-1] else lines[:-1]


def is_ruler(line: str) -> bool:
    """Whether the line is only drawn, such as `-----` or a fence round a block of code."""
    return _RULER.fullmatch(line.strip()) is not None and len(re.findall("[-=_`~]", line)) > 1


def card_or_none(word: str) -> Card | None:
    """Read `TH`, `10h` or `10♥`, or with the suit first, `H10` or `♦J`."""
    word = word.upper()
    for rank, suit in ((word[:-1], word[-1:]), (word[1:], word[:1])):
        if rank in RANK_OF and suit in SUIT_OF:
            return Card.of(RANK_OF[rank], SUIT_OF[suit])
    return None

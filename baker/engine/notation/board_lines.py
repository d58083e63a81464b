"""The first half of reading a board: from bytes, as people type and save them, to cards."""

import codecs
import re
import unicodedata
from dataclasses import dataclass, field

from baker.engine.cards import RANK_LETTERS, SUIT_LETTERS, Card
from baker.engine.errors import InputError
from baker.engine.text import QT_TRANSLATE_NOOP, Text, excerpt

MAX_BOARD_BYTES = 64 * 1024

_TOO_LARGE = QT_TRANSLATE_NOOP("Baker", "This is over 64 KiB, too large to be a board")
_NOT_A_CARD = QT_TRANSLATE_NOOP("Baker", "Line {line}: '{word}' is not a card")
_NOT_A_FOUNDATION = QT_TRANSLATE_NOOP(
    "Baker", "Line {line}: '{word}' is not a foundation such as H-5"
)
_REPEATED = QT_TRANSLATE_NOOP("Baker", "Line {line}: '{word}' is given a second time")

_SUIT_OF_SYMBOL = dict(zip("♣♧♦♢♥♡❤♠♤", "CCDDHHHSS", strict=True))
_SYMBOLS = "".join(_SUIT_OF_SYMBOL)
_RANKS = {
    **{letter: rank for rank, letter in enumerate(RANK_LETTERS, 1)},
    "1": 1,
    "10": 10,
}
_FOUNDATION_RANKS = {**_RANKS, "0": 0, "11": 11, "12": 12, "13": 13}
_INVISIBLE = re.compile("[\ufe0e\ufe0f\ufeff\u200b-\u200f\u2060\x1a]")
_DASHES = re.compile("[\u2010-\u2015\u2212]")
_LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_SEPARATORS = re.compile(r"[\s,;|\"]+")
_HEADER = re.compile(r"(foundations?|founds?|free ?cells?|cells|fc) ?:(.*)", re.IGNORECASE)
_RULER = re.compile(r"[-=_`~ ]{3,}")
_LOOKS_LIKE_A_CARD = re.compile(r"(10|[1-9ATJQK])\D?", re.IGNORECASE)


@dataclass
class Line:
    """A line of cards. One with no cards and no leading colon is blank."""

    number: int
    cards: list[Card]
    has_colon: bool = False
    # For a spreadsheet's row, which of its fields hold something.
    fields: tuple[bool, ...] = ()

    @property
    def is_blank(self) -> bool:
        return not self.cards and not self.has_colon


@dataclass
class BoardLines:
    """What a text says, before any game gives it a shape."""

    lines: list[Line] = field(default_factory=list)
    foundations: dict[int, int] = field(default_factory=dict)
    cells: list[Card | None] | None = None
    cells_line: int = 0
    # Lines passed over as titles that might be mistyped columns, with the fault in each.
    doubtful_titles: list[tuple[set[Card], InputError]] = field(default_factory=list)


def read_lines(source: str | bytes) -> BoardLines:
    board = BoardLines()
    rows = _LINE_BREAK.split(_decode(source))
    if not rows[-1]:
        rows.pop()
    begun = False
    for number, row in enumerate(rows, 1):
        content, comment, _ = _tidy(row).partition("#")
        content = content.strip()
        if (comment and not content) or _RULER.fullmatch(content):
            continue
        try:
            _read_line(board, number, content, row)
            begun = begun or bool(content)
        except InputError as fault:
            if begun or not _may_be_title(content):
                raise
            _pass_title(board, content, fault)
    return board


def _decode(source: str | bytes) -> str:
    size = len(source.encode(errors="replace") if isinstance(source, str) else source)
    if size > MAX_BOARD_BYTES:
        raise InputError(Text(_TOO_LARGE))
    if isinstance(source, str):
        return source
    if source.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return source.decode("utf-32", errors="replace")
    if source.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return source.decode("utf-16", errors="replace")
    if source.count(0) > size // 4:
        little_endian = source[1::2].count(0) > source[::2].count(0)
        return source.decode("utf-16-le" if little_endian else "utf-16-be", errors="replace")
    try:
        return source.decode()
    except UnicodeDecodeError:
        return source.decode("cp1252", errors="replace")


def _tidy(row: str) -> str:
    """Bring a line to plain characters, with one space between its words."""
    row = _DASHES.sub("-", _INVISIBLE.sub("", unicodedata.normalize("NFKC", row)))
    row = re.sub(f"([{_SYMBOLS}])(?!-)", r"\1 ", row)
    return _SEPARATORS.sub(" ", row)


def _read_line(board: BoardLines, number: int, content: str, row: str) -> None:
    header = _HEADER.fullmatch(content)
    if header is None:
        words = content.removeprefix(":").split()
        if words == ["-"]:
            board.lines.append(Line(number, [], has_colon=True))
        else:
            cards = [_card(word, number) for word in words]
            fields = tuple(bool(_tidy(part).strip()) for part in re.split("[,;\t]", row))
            board.lines.append(Line(number, cards, content.startswith(":"), fields))
    elif header[1].lower().startswith("found"):
        for word in re.sub(" ?- ?", "-", header[2]).split():
            suit, rank = _foundation(word, number)
            if suit in board.foundations:
                raise InputError(Text(_REPEATED, line=number, word=SUIT_LETTERS[suit]))
            board.foundations[suit] = rank
    elif board.cells is None:
        words = header[2].split()
        board.cells = [_card(word, number) if word.strip("-") else None for word in words]
        board.cells_line = number
    else:
        raise InputError(Text(_REPEATED, line=number, word=header[1]))


def _may_be_title(content: str) -> bool:
    header = _HEADER.fullmatch(content)
    # "FreeCell: my hardest deal" is a title, although it begins like the line of cells.
    return header[1].lower() == "freecell" if header else not content.startswith(":")


def _pass_title(board: BoardLines, content: str, fault: InputError) -> None:
    words = content.split()
    cards = {card for card in map(_card_or_none, words) if card is not None}
    if cards or all(map(_LOOKS_LIKE_A_CARD.fullmatch, words)):
        board.doubtful_titles.append((cards, fault))
    board.lines.clear()


def _suit_or_none(letter: str) -> int | None:
    letter = _SUIT_OF_SYMBOL.get(letter, letter.upper())
    return SUIT_LETTERS.index(letter) if letter in tuple(SUIT_LETTERS) else None


def _card_or_none(word: str) -> Card | None:
    rank, suit = _RANKS.get(word[:-1].upper()), _suit_or_none(word[-1:])
    return None if rank is None or suit is None else Card.of(rank, suit)


def _card(word: str, number: int) -> Card:
    card = _card_or_none(word)
    if card is None:
        raise InputError(Text(_NOT_A_CARD, line=number, word=excerpt(word)))
    return card


def _foundation(word: str, number: int) -> tuple[int, int]:
    """The suit and top rank in `H-5`, or in the top card itself, `5H`."""
    card = _card_or_none(word)
    if card is not None:
        return card.suit, card.rank
    letter, _, top = word.partition("-")
    suit, rank = _suit_or_none(letter), _FOUNDATION_RANKS.get(top.upper())
    if suit is None or rank is None:
        raise InputError(Text(_NOT_A_FOUNDATION, line=number, word=excerpt(word)))
    return suit, rank

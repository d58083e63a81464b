"""One line of a board, as words and cards."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from baker.engine.cards import SUIT_LETTERS, Card
from baker.engine.errors import InputError
from baker.engine.notation.boards.labels import FIELD_ENDS, OFF_TABLEAU, Role
from baker.engine.notation.plain_text import RANK_OF, SUIT_OF, SUIT_SYMBOLS, card_or_none
from baker.engine.text import QT_TRANSLATE_NOOP, Text, excerpt

_NOT_A_CARD = QT_TRANSLATE_NOOP("Baker", "Line {line}: '{word}' is not a card")
_NOT_A_FOUNDATION = QT_TRANSLATE_NOOP(
    "Baker", "Line {line}: '{word}' is not a foundation such as H-5"
)
REPEATED = QT_TRANSLATE_NOOP("Baker", "Line {line}: '{word}' is given a second time")

TAB_WIDTH = 8
# Cards with suit symbols need no spaces between them.
_WORD = re.compile(rf"\w{{1,2}}[{SUIT_SYMBOLS}]|[{SUIT_SYMBOLS}]\w{{1,2}}(?!\w)|[^\s,;|]+")
EMPTY_PLACE = re.compile(r"[-._*]+|00?|xx|empty|none|null|nil", re.IGNORECASE)
LINE_PREFIX = re.compile(r"^[\s,;|]*:|^\s*(?:row ?)?(\d{1,2})[:.)]", re.IGNORECASE)
_BULLET = re.compile(r"^( *)[-*](?= \w\S+ *$)")
_CELL_NAME = re.compile(r"(?<![^\s,;|])[a-h\d][:=)]", re.IGNORECASE)
# `H-5`, `Hearts: 5`, or an empty one such as `H-0`, `-H` or `♥`.
_NAMED_SUIT = re.compile(
    rf"(?<![^\s,;|])[-_]?(clubs?|diamonds?|hearts?|spades?|[CDHS{SUIT_SYMBOLS}])"
    r"(?: *[-:=] *| +)?(1[0-3]|[0-9ATJQK])?(?:(?![^\s,;|])|(?<=[:=]))",
    re.IGNORECASE,
)


class Word(NamedTuple):
    """A word, and where it stands in its line."""

    text: str
    start: int  # in characters, with tabs expanded
    field: int  # the number of tabs, commas, semicolons and bars before it
    place: int  # the number of words before it, which may be dashes for empty places


@dataclass(eq=False)
class Line:
    """A line of cards, or of none."""

    number: int
    words: list[Word]  # one for each card
    cards: list[Card]
    is_column: bool = False  # it starts with a colon or a label
    gaps: list[Word] = field(default_factory=list)  # such as `--`, for empty places
    place: int | None = None  # the number that it starts with
    prefix_width: int = 0  # of that number or colon, after which the words' starts are counted
    is_owned: bool = False  # it can only be cells or foundations
    is_apart: bool = False  # it follows a blank line or a rule
    is_under_numbers: bool = False  # those of the columns
    is_beside_label: bool = False  # the tableau's, whose width may pass for empty columns
    spacing: int = 0  # for a blank line, how many in a row the text may have used only as space

    @property
    def is_blank(self) -> bool:
        return not (self.cards or self.is_column or self.is_dash)

    @property
    def is_dash(self) -> bool:
        """Whether it is one empty place: a cell, a foundation or a column."""
        return not self.cards and len(self.gaps) == 1

    @property
    def places(self) -> list[Word]:
        return sorted(self.words + self.gaps, key=lambda word: word.place)


def split_words(row: str) -> list[Word]:
    words: list[Word] = []
    start = fields = seen = 0
    for place, match in enumerate(_WORD.finditer(row)):
        for char in row[seen : match.start()]:
            start += TAB_WIDTH - start % TAB_WIDTH if char == "\t" else 1
            fields += char in FIELD_ENDS
        words.append(Word(match[0], start, fields, place))
        seen = match.start()
    return words


def read_line(number: int, row: str, under: Role | None, *, is_owned: bool = False) -> Line:
    """The line as it is read `under` a label. Raises `InputError` at a word that is unknown."""
    plain = row
    if under is Role.FOUNDATIONS:
        plain = _with_suits_as_cards(number, row)
    elif under is Role.CELLS and len(_CELL_NAME.findall(row)) > bool(LINE_PREFIX.match(row)):
        plain = _CELL_NAME.sub("  ", row)
    line = Line(number, [], [], is_owned=plain != row or (is_owned and under in OFF_TABLEAU))
    if under is Role.CELLS and not is_owned:
        plain = _BULLET.sub(r"\1 ", plain)
    if prefix := LINE_PREFIX.match(plain):
        line.is_column, line.place = not prefix[1], int(prefix[1]) if prefix[1] else None
        plain, line.prefix_width = plain[prefix.end() :], len(prefix[0].expandtabs())
    for word in split_words(plain):
        if (card := card_or_none(word.text)) is not None:
            line.words.append(word)
            line.cards.append(card)
        elif EMPTY_PLACE.fullmatch(word.text):
            line.gaps.append(word)
        else:
            cause = (
                _NOT_A_FOUNDATION if line.is_owned and under is Role.FOUNDATIONS else _NOT_A_CARD
            )
            raise InputError(Text(cause, line=number, word=excerpt(word.text)))
    return line


def _with_suits_as_cards(number: int, row: str) -> str:
    """`H-5` as `5H`, and `H-0` as a dash."""
    named: set[int] = set()

    def as_card(match: re.Match[str]) -> str:
        if card_or_none(match[0]):
            return match[0]
        suit, rank = SUIT_OF[match[1][0].upper()], RANK_OF.get((match[2] or "").upper())
        beside = split_words(re.split(r"\S*[:=]", row[match.end() :])[0])
        suits = [card.suit for word in beside if (card := card_or_none(word.text))]
        is_label = match[0].rstrip().endswith((":", "="))
        if is_label and set(suits) - {suit}:  # `C:` may be the cells.
            raise InputError(Text(_NOT_A_CARD, line=number, word=excerpt(match[0].strip())))
        if suit in named:
            raise InputError(Text(REPEATED, line=number, word=SUIT_LETTERS[suit]))
        named.add(suit)
        # A name is no empty place itself if a word follows that says what the suit has.
        is_filled = any(EMPTY_PLACE.fullmatch(word.text) for word in beside[:1])
        gap = "" if is_filled or suits[:1] == [suit] else "- "
        return (f"{Card.of(rank, suit)} " if rank else gap).ljust(len(match[0]))

    return _NAMED_SUIT.sub(as_card, row)

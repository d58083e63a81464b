"""Which lines each label owns. A label alone above the table may leave more than one reading."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import islice, product, takewhile

from baker.engine.cards import ACE, DECK, SUIT_LETTERS, SUITS, Card
from baker.engine.errors import InputError
from baker.engine.notation.board_labels import Label, Role
from baker.engine.notation.board_words import REPEATED, Line, Word
from baker.engine.notation.plain_text import card_or_none
from baker.engine.rules import MOST_CELLS
from baker.engine.text import QT_TRANSLATE_NOOP, Text, excerpt

UNKNOWN_LABEL = QT_TRANSLATE_NOOP(
    "Baker",
    "Line {line}: '{word}' is not a label such as 'Freecells:', 'Foundations:' or 'Columns:'",
)
_NO_LABEL = QT_TRANSLATE_NOOP(
    "Baker",
    "Line {line} may be the cells and foundations. If it is, write it as 'Freecells: 6C TD' and "
    "'Foundations: H-A D-3'. If not, start each column with a colon",
)

_MOST_READINGS = 100  # Only labels that are given again and again could make more.

# A label, the number of a line, and the cards and empty places that it owns there.
_Claim = tuple[Label, int, list[Word]]


@dataclass
class BoardLines:
    """A board in which every card is in a cell, at home, or in a line of the table."""

    lines: list[Line] = field(default_factory=list)
    foundations: dict[int, int] = field(default_factory=dict)
    cells: list[Card | None] | None = None
    cells_line: int = 0
    column_marks: list[Word] = field(default_factory=list)  # `1 2 3 4` or `-- -- -- --`
    heading: tuple[int, str] | None = None  # just above the table, and perhaps an unknown label
    text_after: str = ""  # a sentence or a solution
    others: list["BoardLines"] = field(default_factory=list)  # in which a label owns more lines

    def placed(self) -> list[tuple[int, Card]]:
        """Each card on the table, after the number of its line."""
        placed = [(line.number, card) for line in self.lines for card in line.cards]
        placed += [(self.cells_line, card) for card in self.cells or () if card is not None]
        return sorted(placed, key=lambda item: item[0])

    def absent(self) -> list[Card]:
        present = {card for line in self.lines for card in line.cards}.union(self.cells or ())
        return [c for c in DECK if c not in present and c.rank > self.foundations.get(c.suit, 0)]

    @property
    def is_complete(self) -> bool:
        """Aces aside, since some games start with them at home."""
        return all(card.rank == ACE for card in self.absent())


@dataclass(eq=False)
class Section:
    """The lines from one label or heading to the next."""

    label: Label | None = None  # of the cells or the foundations
    lines: list[Line] = field(default_factory=list)
    is_open: bool = False  # the label has no cards beside it, so they may be below
    beside: Label | None = None  # another such label, on its left
    heading: tuple[int, str] | None = None

    @property
    def owned(self) -> int:
        """How many of the lines are the label's in any reading."""
        owned = [i + 1 for i, line in enumerate(self.lines) if line.is_owned]
        if self.is_open and any(line.is_column and line.cards for line in self.lines):
            above = takewhile(lambda line: not line.is_column, self.lines)
            owned += [i + 1 for i, line in enumerate(above) if line.places]
        if self.is_open and self.label and self.label.role is Role.FOUNDATIONS:
            piles = takewhile(_is_home_pile, self.lines)
            owned += [i + 1 for i, line in enumerate(piles) if len(line.cards) > 2]
        return max(owned, default=0)

    @property
    def loose(self) -> list[Line]:
        return [line for line in self.lines[self.owned :] if not line.is_blank]


def read_sections(sections: list[Section]) -> BoardLines:
    """The reading with the fewest wrong cards, and any `others` that have as few."""
    loose = sorted((s for s in sections if s.loose), key=lambda s: -_count(s.loose))
    tables = [s for s in loose if not s.is_open or any(x.is_column and x.cards for x in s.loose)]
    if not all(line.is_column for section in tables for line in section.loose):
        for extra in tables[1:]:
            raise InputError(without_label(extra.loose[0], extra.heading))
    # With no table elsewhere, it lies under one of the labels.
    choices = [tables] if tables else [[section] for section in loose[:2] or sections[-1:]]
    readings, faults = [], []
    for hosts in choices:
        for claims, lines in _divisions(sections, hosts):
            try:
                readings.append(_board(claims, lines, hosts[0].heading))
            except InputError as fault:
                faults.append(fault)
    if not readings:
        raise faults[0]
    if len(readings) > 1:
        fewest = min(map(_wrong_cards, readings))
        best = {_held(each): each for each in readings[::-1] if _wrong_cards(each) == fewest}
        readings = sorted(best.values(), key=lambda each: -len(each.lines))
    return replace(readings[0], others=readings[1:])


def without_label(line: Line, heading: tuple[int, str] | None) -> Text:
    if heading is None:
        return Text(_NO_LABEL, line=line.number)
    return Text(UNKNOWN_LABEL, line=heading[0], word=excerpt(heading[1]))


def _is_home_pile(line: Line) -> bool:
    return all(card.rank == rank for rank, card in enumerate(line.cards, ACE)) and (
        len({card.suit for card in line.cards}) <= 1
    )


def _count(lines: list[Line]) -> int:
    return sum(len(line.cards) for line in lines)


def _held(board: BoardLines) -> tuple[object, ...]:
    """What tells two readings apart."""
    cells = frozenset(board.cells or ()) - {None}
    return len(board.lines), cells, frozenset(board.foundations.items())


def _wrong_cards(board: BoardLines) -> int:
    placed = [card for _, card in board.placed()]
    right = {card for card in placed if card.rank > board.foundations.get(card.suit, 0)}
    return len(placed) - len(right) + sum(card.rank != ACE for card in board.absent())


def _divisions(
    sections: list[Section], hosts: list[Section]
) -> Iterator[tuple[list[_Claim], list[Line]]]:
    """Each way to share the lines between the labels and the table, which lies in the `hosts`."""
    shares = [list(_shares(each, each in hosts)) for each in sections]
    for chosen in islice(product(*shares), _MOST_READINGS):
        claims = [claim for claims, _ in chosen for claim in claims]
        yield claims, [line for _, lines in chosen for line in lines]


def _shares(section: Section, has_table: bool) -> Iterator[tuple[list[_Claim], list[Line]]]:
    label, lines = section.label, section.lines
    if label is None:
        yield [], lines if has_table else []
        return
    counts = [section.owned if has_table else len(lines)]
    if has_table and section.is_open:
        for line in lines[counts[0] :]:
            if line.is_blank and len(counts) + counts[0] == 1:
                continue
            count = lines.index(line) + 1
            if line.is_blank or line.is_column:
                break
            if label.role is Role.CELLS and _count(lines[:count]) > MOST_CELLS:
                break
            if label.role is Role.FOUNDATIONS and not _count(lines[count:]):
                break  # The last few cards of any game could pass for the tops of a won one.
            counts.append(count)
    for count in counts:
        claims = [(label, line.number, line.places) for line in lines[:count] if line.places]
        if section.beside is None or not claims:
            yield [(label, 0, []), *claims], lines[count:]
            continue
        _, number, words = claims[0]
        for cut in _cuts(words, section.beside, label):
            sides = [(section.beside, number, words[:cut]), (label, number, words[cut:])]
            yield sides + claims[1:], lines[count:]


def _cuts(words: list[Word], left: Label, right: Label) -> list[int]:
    """Where a line under two labels may divide, the likeliest first."""
    cuts = sorted(range(len(words)), key=lambda cut: abs(words[cut].start - right.start))
    is_lined_up = left.start <= 1 and abs(words[cuts[0]].start - right.start) <= 1
    return cuts[:1] if is_lined_up else [*cuts, len(words)]


def _board(claims: list[_Claim], lines: list[Line], heading: tuple[int, str] | None) -> BoardLines:
    board = BoardLines(lines, heading=heading)
    owner = None
    for label, number, words in claims:
        if label.role is not Role.CELLS:
            continue
        cells, held = [card_or_none(word.text) for word in words], board.cells or []
        if label is owner or label.place is not None:
            board.cells = held + cells
        elif any(held) and any(cells):
            raise InputError(Text(REPEATED, line=number, word=label.name))
        elif any(held):
            continue
        else:
            board.cells = cells or held
        owner, board.cells_line = label, number or board.cells_line
    homes = [(n, words) for label, n, words in claims if label.role is Role.FOUNDATIONS]
    if any(words for _, words in homes):
        board.foundations = _foundations(homes, {card for _, card in board.placed()})
    return board


def _foundations(claims: list[tuple[int, list[Word]]], placed: set[Card]) -> dict[int, int]:
    """Each suit has its top card, or all its cards in order."""
    ranks: dict[int, list[int]] = {suit: [] for suit in SUITS}
    last_line = {}
    for number, words in claims:
        for word in words:
            card = card_or_none(word.text)
            # `0H` is the Ten, unless that is on the table. Then it is no card at all.
            if card is not None and not (word.text[0] == "0" and card in placed):
                ranks[card.suit].append(card.rank)
                last_line[card.suit] = number
    for suit, listed in ranks.items():
        pile = list(range(ACE, len(listed) + 1))
        if len(listed) > 1 and listed not in (pile, pile[::-1]):
            raise InputError(Text(REPEATED, line=last_line[suit], word=SUIT_LETTERS[suit]))
    return {suit: max(listed, default=0) for suit, listed in ranks.items()}

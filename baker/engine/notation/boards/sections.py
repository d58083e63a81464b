"""A board's sections, and the ways to divide their lines between the labels and the tableau."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice, pairwise, product, takewhile

from baker.engine.cards import ACE, DECK, SUIT_LETTERS, SUITS, Card
from baker.engine.errors import InputError
from baker.engine.notation.boards.claims import Claim, shared
from baker.engine.notation.boards.labels import Label, Role
from baker.engine.notation.boards.lines import REPEATED, Line, Word
from baker.engine.notation.plain_text import card_or_none
from baker.engine.rules import COLUMN_COUNTS, MOST_CELLS
from baker.engine.text import QT_TRANSLATE_NOOP, Text

NO_LABEL = QT_TRANSLATE_NOOP(
    "Baker",
    "Line {line} may be the cells and foundations. If it is, write it as 'Freecells: 6C TD' and "
    "'Foundations: H-A D-3'. If not, start each column with a colon",
)

_MOST_DIVISIONS = 100  # Only labels that are given again and again could make more.

Cells = list[Card | None]


@dataclass(eq=False)
class Section:
    """The lines from one label or title to the next."""

    label: Label | None = None  # of the cells or the foundations
    lines: list[Line] = field(default_factory=list)
    is_open: bool = False  # the label has no cards beside it, so they may be below
    left_label: Label | None = None  # another open label on the same line
    unknown_label: Text | None = None  # the refusal, should the title turn out to own cards
    is_numbered: bool = False  # it has the columns' numbers, which are not under the cards

    @property
    def owned_count(self) -> int:
        """How many of the lines are the label's in every reading."""
        return max((i + 1 for i, line in enumerate(self.lines) if line.is_owned), default=0)

    @property
    def unowned(self) -> list[Line]:
        return [line for line in self.lines[self.owned_count :] if not line.is_blank]

    @property
    def has_marked_columns(self) -> bool:
        """Whether colons or labels mark a column with cards, or a whole tableau without any."""
        columns = [line for line in self.unowned if line.is_column]
        return any(line.cards for line in columns) or len(columns) >= min(COLUMN_COUNTS)

    @property
    def has_tableau(self) -> bool:
        """Whether it has lines that no label can own."""
        return self.has_marked_columns if self.is_open else bool(self.unowned)

    def unlabelled(self, line: Line) -> Text:
        """The refusal for cards of this section that may be in cells or at home."""
        return self.unknown_label or Text(NO_LABEL, line=line.number)


@dataclass(frozen=True)
class Division:
    """One way to put each card in a cell, at home, or in a line of the tableau."""

    tableau: list[Line]
    section: Section  # the one in which the tableau begins
    marks: list[Word]  # `1 2 3 4` or `-- -- -- --`, over or under the columns
    cells: Cells | None  # None if the text does not mention them
    cells_line: int
    foundations: dict[int, int]  # the top rank by suit; empty if the text gives none

    @property
    def is_marked_empty(self) -> bool:
        """Whether the tableau is only the columns' numbers, and the other cards fit in cells."""
        is_empty = all(line.is_blank for line in self.tableau)
        return self.section.is_numbered and is_empty and len(self.placed) <= MOST_CELLS

    @cached_property
    def placed(self) -> list[tuple[int, Card]]:
        """Each card that is not at home, after the number of its line."""
        placed = [(line.number, card) for line in self.tableau for card in line.cards]
        placed += [(self.cells_line, card) for card in self.cells or () if card is not None]
        return sorted(placed, key=lambda item: item[0])

    @cached_property
    def absent(self) -> list[Card]:
        present = {card for _, card in self.placed}
        return [c for c in DECK if c not in present and c.rank > self.foundations.get(c.suit, 0)]

    @cached_property
    def wrong_cards(self) -> int:
        """How many cards are doubled or absent. Aces may be absent: some games deal them home."""
        right = {card for _, card in self.placed if card.rank > self.foundations.get(card.suit, 0)}
        return len(self.placed) - len(right) + sum(card.rank != ACE for card in self.absent)


def divisions(sections: list[Section], marks: list[Word]) -> list[Division]:
    """Each division that has the fewest wrong cards. Raises `InputError` if there is none."""
    certain = [section for section in sections if section.has_tableau]
    if len(certain) > 1 and not all(line.is_column for each in certain for line in each.unowned):
        bare = [each for each in certain if not all(line.is_column for line in each.unowned)]
        smallest = min(bare, key=lambda each: sum(len(line.cards) for line in each.unowned))
        raise InputError(smallest.unlabelled(smallest.unowned[0]))
    # With no tableau elsewhere, it lies under one of the open labels, or is empty.
    choices = [certain] if certain else [[e] for e in sections if e.unowned or e.is_numbered]
    splits = (
        (holders[0], split)
        for holders in choices or [sections[-1:]]
        for split in product(*(_splits(each, each in holders) for each in sections))
    )
    found, faults = [], []
    for section, split in islice(splits, _MOST_DIVISIONS):
        claims = [claim for claims, _ in split for claim in claims]
        tableau = [line for _, lines in split for line in lines]
        try:
            cells, cells_line = _cells(claims)
            placed = {*(cells or ()), *(card for line in tableau for card in line.cards)}
            homes = _homes(claims, placed)
            found.append(Division(tableau, section, marks, cells, cells_line, homes))
        except InputError as fault:
            faults.append(fault)
    if not found:
        # A few cards under no known label were taken for the tableau, which left it no place.
        for section in certain:
            cards = sum(len(line.cards) for line in section.lines)
            is_bare = section.label is None and len(section.unowned) == 1
            if (section.unknown_label or is_bare) and cards <= MOST_CELLS + len(SUITS):
                raise InputError(section.unlabelled(section.unowned[0]))
        raise faults[0]
    if len(found) == 1:
        return found
    fewest = min(each.wrong_cards for each in found)
    found = [each for each in found if each.wrong_cards == fewest]
    return [each for each in found if each.is_marked_empty] or found


def _splits(section: Section, has_tableau: bool) -> Iterator[tuple[list[Claim], list[Line]]]:
    """Each way to give the section's first lines to its label, and the rest to the tableau."""
    label, lines = section.label, section.lines
    if label is None:
        yield [], lines if has_tableau else []
        return
    for count in _owned_counts(section, label.role) if has_tableau else [len(lines)]:
        claims = [Claim(label, line.number, line.places) for line in lines[:count] if line.places]
        if section.left_label is None:
            yield [Claim(label, 0, []), *claims], lines[count:]
        else:
            yield from ((each, lines[count:]) for each in shared(claims, section.left_label, label))


def _owned_counts(section: Section, role: Role) -> list[int]:
    """How many lines a label above the tableau may own: as a rule, up to a paragraph."""
    lines, counts = section.lines, [section.owned_count]
    if section.is_open and section.has_marked_columns:
        above = takewhile(lambda line: not line.is_column, lines)
        return [max([*counts, *(i + 1 for i, line in enumerate(above) if line.places)])]
    is_double_spaced = all(line.is_apart or line.is_blank for line in lines)
    for count, line in enumerate(lines if section.is_open else (), 1):
        if count <= counts[0] or line.is_blank:
            continue
        is_parted = counts[-1] > 0 and lines[count - 2].is_blank and not is_double_spaced
        # The last few cards of any game could pass for the tops of a won one.
        is_last = role is Role.FOUNDATIONS and not any(below.cards for below in lines[count:])
        is_pile = role is Role.CELLS and _starts_numbered_piles(lines[count - 1 :])
        if is_parted or is_last or is_pile or line.is_column:
            break
        counts.append(count)
    return counts


def _starts_numbered_piles(lines: list[Line]) -> bool:
    """Whether the first lines are numbered in turn, and one has more cards than a cell holds."""
    numbered = enumerate(lines, lines[0].place or 0)
    in_turn = [line for _, line in takewhile(lambda each: each[1].place == each[0], numbered)]
    return len(in_turn) > 1 and any(len(line.cards) > 1 for line in in_turn)


def _cells(claims: list[Claim]) -> tuple[Cells | None, int]:
    """The cells, and the number of their line."""
    cells: Cells | None = None
    owner, number = None, 0
    for label, line, words in claims:
        if label.role is not Role.CELLS:
            continue
        named, earlier = [card_or_none(word.text) for word in words], cells or []
        if label is owner or label.place is not None:
            cells = earlier + named
        elif not any(earlier):
            cells = named or earlier
        elif any(named):
            raise InputError(Text(REPEATED, line=line, word=label.name))
        else:
            continue
        owner, number = label, line or number
    return cells, number


def _homes(claims: list[Claim], placed: set[Card | None]) -> dict[int, int]:
    """The top rank by suit. A suit is given by its top card, or by all its cards in order."""
    homes = [claim for claim in claims if claim.label.role is Role.FOUNDATIONS]
    for claim in homes:
        if _is_whole_top_row(claim.words):
            raise InputError(Text(NO_LABEL, line=claim.line))
    words = [(claim.line, word) for claim in homes for word in claim.words]
    ranks: dict[int, list[int]] = {suit: [] for suit in SUITS if words}
    last_line = {}
    for number, word in words:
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


def _is_whole_top_row(words: list[Word]) -> bool:
    """Whether the words mark the places of the cells too, beyond the four foundations."""
    cards = [card_or_none(word.text) for word in words]
    pairs = zip(words, pairwise([None, *cards]), strict=True)
    piles = [word for word, (a, b) in pairs if a is None or b is None or a.suit != b.suit]
    is_beyond = any(word.text != "_" for word in piles[len(SUITS) :])  # That only fills a table.
    return is_beyond and None in cards and any(cards) and len(cards) >= 2 * len(SUITS)

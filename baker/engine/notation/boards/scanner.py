"""Gives each line of a board its role: cards, a label, marks, a title, or the text after it."""

import re
from contextlib import suppress
from itertools import islice
from string import ascii_lowercase
from typing import NamedTuple

from baker.engine.cards import ACE, Card
from baker.engine.errors import InputError
from baker.engine.notation.boards.labels import OFF_TABLEAU, Label, Role, role_of, split_at_labels
from baker.engine.notation.boards.lines import (
    EMPTY_PLACE,
    LINE_PREFIX,
    Line,
    Word,
    read_line,
    split_words,
)
from baker.engine.notation.boards.other_programs import MOST_LINES, in_baker_form
from baker.engine.notation.boards.readings import BoardReading, best_reading
from baker.engine.notation.boards.sections import Division, Section, divisions
from baker.engine.notation.moves.words import is_move, is_sentence, looks_like_moves
from baker.engine.notation.plain_text import SUIT_SYMBOLS, card_or_none, is_ruler, plain_lines
from baker.engine.rules import Rules
from baker.engine.text import QT_TRANSLATE_NOOP, Text, excerpt, joined

_NO_CARDS = QT_TRANSLATE_NOOP("Baker", "There are no cards here, so this is not a board")
_NOT_A_BOARD = QT_TRANSLATE_NOOP(
    "Baker",
    "The cards here are not written as a board. Give each column a line, such as ': JD 10H 2S'",
)
_UNKNOWN_LABEL = QT_TRANSLATE_NOOP(
    "Baker",
    "Line {line}: '{word}' is not a label such as 'Freecells:', 'Foundations:' or 'Columns:'",
)

_MOST_SIZE = 240  # labels, lines and cards: a deck with a label and a line for each card fits
_MOST_FAULTS = 3
_WIDE_SPACING = 2  # blank lines: enough to be space in a double-spaced text too
_MOST_AHEAD = 60  # rows in which the board may go on, below one that is not read
# Cards in a form that is not read: in a comment, run together, as pictures, or spelled out.
_ANY_CARD = re.compile(
    rf"(?i:\d[CDHS]|\bof (clubs|diamonds|hearts|spades))|\b[ATJQK][CDHS]\b"
    rf"|[{SUIT_SYMBOLS}\U0001f0a1-\U0001f0de]"
)
_FOUNDATION = re.compile(r"\b[CDHS]-\w\w?\b")
_WORDS_LIKE_CARDS = "ad", "Ad", "ah", "Ah", "as", "As", "ha", "Ha"
_COLUMN_NAME = re.compile(rf"\b(?:{Role.COLUMN.value}|c)[ _]?(?=\d)", re.IGNORECASE)
# A word or two alone, or any words before a colon.
_LIKE_A_LABEL = re.compile(r"\W*([^\W\d]{4,}(?: [^\W\d]+)?(?=\W*$)|[^\W\d][^:]*:)")


class ScannedBoard(NamedTuple):
    """What a text says, before any game gives it a shape."""

    divisions: list[Division]
    text_after: str  # a sentence or a solution
    borderless: list[Division] | None = None  # if its border may be two empty columns instead

    def reading(self, rules: Rules) -> BoardReading:
        best = best_reading(self.divisions, rules)
        if self.borderless and (wider := best_reading(self.borderless, rules)).fits:
            return wider if best.fits or not wider.flaws.is_implausible else best
        return best


def scan_board(source: str | bytes) -> ScannedBoard:
    """Raises `InputError` if a line among the cards has no role, or there are no cards."""
    lines = plain_lines(source)
    first, *others = in_baker_form(lines)
    board = _scan_version(lines, first)
    for borderless in others:
        with suppress(InputError):  # The columns' numbers, say, show that the border is one.
            return board._replace(borderless=_scan_version(lines, borderless).divisions)
    return board


def _scan_version(lines: list[str], version: list[tuple[int, str]]) -> ScannedBoard:
    page, text_after = _SectionBuilder(), ""
    titles: list[tuple[str, Text]] = []
    faults: list[Text] = []
    every = ((number, row) for number, line in version for row in _rows_in(line))
    rows = list(islice(every, MOST_LINES))
    for index, (number, row) in enumerate(rows):
        if page.size >= _MOST_SIZE or len(faults) == _MOST_FAULTS:
            break  # These are no board, and they already show why.
        onward = [row for _, row in rows[index : index + _MOST_AHEAD]]
        try:
            is_end = page.size > 0 and _begins_moves(page, onward)
            if not is_end:
                page.add(number, row)
        except InputError as fault:
            is_end = page.size > 0 and _ends_board(page, onward)
            cause = _unknown_label(number, row) or page.waiting_label(row) or fault.text
            if not is_end and _may_be_title(page, row):
                titles.append((row, cause))
                page.add_title(number, row)
            elif not is_end:
                faults.append(cause)
        if is_end:
            page.blank_out_signature_mark()
            text_after = "\n".join(lines[number - 1 :])
            break
    # Cards are absent for a known cause once a line has been refused.
    absent = page.absent() if titles and not faults else set()
    faults[:0] = [
        why for row, why in titles if _is_mistyped(row, absent) or _names_any(row, absent)
    ]
    if faults:
        raise InputError(joined(faults[:_MOST_FAULTS]))
    found = divisions(page.sections, page.marks)
    if not found[0].placed and not any(found[0].foundations.values()):
        raise InputError(Text(_NOT_A_BOARD if _ANY_CARD.search("\n".join(lines)) else _NO_CARDS))
    return ScannedBoard(found, text_after)


class _SectionBuilder:
    """Gathers rows into sections, one row at a time."""

    def __init__(self) -> None:
        self.sections, self.marks = [Section()], list[Word]()
        self.size = 0  # its labels, its lines of cards, and their cards
        self._is_apart = self._is_numbered = False
        self._column: Line | None = None  # a column's label alone, which owns the lines below

    def absent(self) -> set[Card]:
        try:
            return min((set(each.absent) for each in divisions(self.sections, [])), key=len)
        except InputError:
            return set()  # The refusal comes at the end.

    def blank_out_signature_mark(self) -> None:
        """Make a last `--` count only as a blank line does. In a mail it is no empty column."""
        lines = self.sections[-1].lines
        filled = [line for line in lines if not line.is_blank]
        dashes = [e for e in filled if not e.is_column and [w.text for w in e.places] == ["--"]]
        if not dashes or dashes[-1] is not filled[-1]:
            return
        if len(dashes) > 1 and lines[-1].is_blank and not filled[-1].is_apart:
            return  # It stands with the other empty columns, and apart from the text.
        filled[-1].gaps.clear()
        for line in lines:  # Mail drops the blank lines before it.
            line.spacing = _WIDE_SPACING

    def waiting_label(self, row: str) -> Text | None:
        """The refusal of an unknown label, if the row is foundations that stand under one."""
        last = self.sections[-1]
        return last.unknown_label if _FOUNDATION.search(row) and not last.unowned else None

    def add_title(self, number: int, row: str) -> None:
        is_alone = ":" not in row or row.rstrip(" *,;").endswith(":")
        refusal = _unknown_label(number, row) if is_alone else None
        self.sections.append(Section(unknown_label=refusal))
        self._column = None

    def add(self, number: int, row: str) -> None:
        """Raises `InputError`, and adds nothing, if the row has a word that is not known."""
        if row.count(":") not in (1, 2) and self._adds_marks(number, row):
            self._is_apart = True
            return
        before, labelled = (row, []) if row.startswith(":") else split_at_labels(row)
        if not labelled or split_words(before):
            # Foundations may go on in the next line, where their suits show them for what they are.
            last = self.sections[-1]
            role = last.label and last.label.role
            under = role if last.is_open or role is Role.FOUNDATIONS else None
            self._add_line(read_line(number, row, under))
            return
        owned = [(label, _beside(label, number, text)) for label, text in labelled]
        for index, (label, own) in enumerate(owned):
            self._add_label(label, own, is_on_same_line=index > 0)

    def _adds_marks(self, number: int, row: str) -> bool:
        """Whether the row is a rule, or names the places under it."""
        section = self.sections[-1]
        is_waiting = section.is_open and not any(line.places for line in section.lines)
        # `Column 1` and `C1:` are numbers too, and begin where their names do.
        words = split_words(_COLUMN_NAME.sub(lambda n: "0" * len(n[0]), row.replace(":", " ")))
        names, is_wide = [word.text.lower().lstrip("0") or "0" for word in words], len(words) > 4
        if len(words) > 1 and all(EMPTY_PLACE.fullmatch(word.text) for word in words):
            if is_waiting:
                self._add_line(read_line(number, row, Role.CELLS, is_owned=True))
                return True
        elif _are_place_names(names) and (is_wide or not card_or_none(row.split()[0])):
            if is_wide and names[0] != "a" and section.is_open:
                self.sections.append(Section())
            elif not is_wide and not is_waiting:
                self.sections.append(self._under_place_names(number, row.strip()))
            is_home = section.label is not None and section.label.role is Role.FOUNDATIONS
            self.sections[-1].is_numbered |= is_wide and (is_home or not section.unowned)
            self._is_numbered = is_wide
        elif not is_ruler(row):
            return False
        self.marks = words if is_wide else self.marks
        return True

    def _under_place_names(self, number: int, names: str) -> Section:
        """Four numbers or letters head the cells, once the foundations are known."""
        if {each.label.role for each in self.sections if each.label} == {Role.FOUNDATIONS}:
            return Section(Label(Role.CELLS, names, 0), is_open=True)
        return Section(unknown_label=Text(_UNKNOWN_LABEL, line=number, word=excerpt(names)))

    def _add_line(self, line: Line) -> None:
        lines = self.sections[-1].lines
        line.is_apart, self._is_apart = self._is_apart, line.is_blank and not line.is_owned
        if line.is_blank and not line.is_owned:
            line.spacing = self._spacing()
            lines.append(line)
            return
        line.is_under_numbers, self._is_numbered = self._is_numbered, False
        self.size += 1 + len(line.cards)
        column, is_bare = self._column, not line.is_column or not line.cards
        if column is not None and is_bare and not (line.is_apart and column.cards):
            column.words += line.words
            column.cards += line.cards
        else:
            self._column = None
            lines.append(line)

    def _spacing(self) -> int:
        """How many blank lines set the labels apart. Under a heading, any may be only space."""
        _, *labelled = self.sections
        if any(each.is_open for each in labelled) or (labelled and labelled[-1].label is None):
            return _WIDE_SPACING
        return max((sum(line.is_blank for line in each.lines) for each in labelled[:-1]), default=0)

    def _add_label(self, label: Label, own: Line, *, is_on_same_line: bool) -> None:
        self._column, last = None, self.sections[-1]
        if label.role is Role.COLUMN:
            # Without a number or cards it may be a heading, so it counts only as a blank line does.
            own.is_column, own.place = bool(own.places) or label.place is not None, label.place
            self._add_line(own)
            self._column = own if own.is_column and not own.places else None
        elif label.role is Role.TABLEAU:
            self.sections.append(Section())
            if own.places:
                self._add_line(own)
        else:
            section = Section(label, [own] if own.places else [], is_open=not own.places)
            if section.is_open and last.is_open and is_on_same_line:
                section.left_label = last.label
            self.sections.append(section)
            self.size, self._is_apart = self.size + 1 + len(own.cards), False


def _are_place_names(names: list[str]) -> bool:
    """Whether they count from 0, from 1 or from `a`."""
    numbers = list(map(str, range(len(names) + 1)))
    return len(names) > 2 and names in (numbers[1:], numbers[:-1], [*ascii_lowercase[: len(names)]])


def _beside(label: Label, number: int, text: str) -> Line:
    """The cards on a label's own line. A number alone there counts them, as in `Columns: 8`."""
    is_count = text.strip().isdecimal() and label.name.lower() != "freecell"
    return read_line(number, "" if is_count else text, label.role, is_owned=True)


def _rows_in(line: str) -> list[str]:
    """The line without its comment, unless that is a label. A slash may set rows apart."""
    line, has_comment, comment = re.sub(r"(?<=\w )#(?=\d\d?:)", " ", line).partition("#")
    roles = OFF_TABLEAU if line.strip() else (*OFF_TABLEAU, Role.TABLEAU)
    if has_comment and role_of(comment) in roles:
        return [line if ":" in line else f"{comment.strip(' #:-_=')}: {line}"]
    if has_comment and not split_words(line):
        return []
    rows = re.split(r" ?/(?!(?<=\d/)\d+\b) ?", line)
    # In a title, it is part of a date or an address.
    has_columns = any(row.lstrip().startswith(":") for row in rows)
    if len(rows) == 1 or not (has_columns or _is_mostly_cards(re.sub("[-_]", " ", " ".join(rows)))):
        return [line]
    # A slash at the end of each line adds no empty column.
    return rows[:1] if len(rows) == 2 and not rows[1].strip() else rows


def _begins_moves(page: _SectionBuilder, onward: list[str]) -> bool:
    """Whether a row such as `4h 5h` is moves. It is only if no card is left for it to be."""
    row = onward[0]
    names = [] if row.startswith(":") else _names(row)
    if not names or not all(is_move(name) and card_or_none(name) for name in names):
        return False
    absent = page.absent()
    if any(card.rank != ACE for card in absent) or absent >= set(map(card_or_none, names)):
        return False
    above = [word.text for each in page.sections for line in each.lines for word in line.words]
    is_other_case = row.islower() and above != [] and not any(map(str.islower, above))
    return is_other_case or any(map(_has_move, onward[:5]))


def _has_move(row: str) -> bool:
    """Whether the row has a move that cannot be a card."""
    return any(is_move(name) and not card_or_none(name) for name in _names(row))


def _ends_board(page: _SectionBuilder, onward: list[str]) -> bool:
    """Whether the first row, which has an unknown word, begins the text after the board."""
    row, absent = onward[0], page.absent()
    if not _may_be_prose(row):
        return False
    if not _LIKE_A_LABEL.match(row):
        # A sentence may name any card, and the rows below it an Ace that was dealt home.
        onward = onward[1:] if is_sentence(row) else onward
        absent = {card for card in absent if card.rank != ACE}
    if _is_mistyped(row, absent) and not looks_like_moves(row):
        return False
    return not any(_names_any(each, absent) for each in onward if not _has_move(each))


def _names(row: str) -> list[str]:
    words = split_words(LINE_PREFIX.sub("", row))
    return [word.text for word in words if not EMPTY_PLACE.fullmatch(word.text)]


def _names_any(row: str, cards: set[Card]) -> bool:
    """Whether the row names one of the cards, or a foundation that may hold them."""
    names = [word.text for word in split_words(row.replace(":", " "))]
    named = {card_or_none(name) for name in names if name not in _WORDS_LIKE_CARDS}
    return bool(named & cards or (cards and _FOUNDATION.search(row)))


def _is_mostly_cards(row: str) -> bool:
    words = split_words(row)
    return sum(card_or_none(word.text) is not None for word in words) > max(1, len(words) / 2)


def _may_be_prose(row: str) -> bool:
    """Whether the row may be no part of the board, as `FreeCell: my hardest deal` is not."""
    before, labelled = split_at_labels(row)
    if before.strip() or not labelled or ":" not in row:
        return not row.lstrip().startswith(":")
    label = labelled[0][0]
    return label.role is Role.TABLEAU or label.name.lower() == "freecell" or is_sentence(row)


def _may_be_title(page: _SectionBuilder, row: str) -> bool:
    """Words may stand above the tableau, and between the labels above it."""
    return _may_be_prose(row) and not any(s.unowned for s in page.sections if not s.is_open)


def _unknown_label(number: int, row: str) -> Text | None:
    """The refusal of the row's first words, if they look like a label and are none."""
    name = _LIKE_A_LABEL.match(row)
    if name is None or role_of(name[1]) or any(map(card_or_none, name[1].split())):
        return None
    return Text(_UNKNOWN_LABEL, line=number, word=excerpt(name[1]))


def _is_mistyped(row: str, absent: set[Card]) -> bool:
    """Whether a row with an unknown word is a line of cards with a fault in it."""
    has_short_words = all(len(word.text) <= 3 for word in split_words(row.replace(":", " ")))
    may_be_typo = has_short_words and any(card.rank != ACE for card in absent)
    return may_be_typo or _is_mostly_cards(row)

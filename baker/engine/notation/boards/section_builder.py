"""Gathers the rows of a board into sections, each under its label."""

import re
from string import ascii_lowercase

from baker.engine.cards import Card
from baker.engine.errors import InputError
from baker.engine.notation.boards.labels import OFF_TABLEAU, Label, Role, role_of, split_at_labels
from baker.engine.notation.boards.lines import (
    EMPTY_PLACE,
    Line,
    Word,
    read_line,
    split_words,
)
from baker.engine.notation.boards.sections import NO_LABEL, Section, divisions
from baker.engine.notation.moves.words import is_sentence
from baker.engine.notation.plain_text import card_or_none, is_ruler
from baker.engine.text import QT_TRANSLATE_NOOP, Text, excerpt

_UNKNOWN_LABEL = QT_TRANSLATE_NOOP(
    "Baker",
    "Line {line}: '{word}' is not a label such as 'Freecells:', 'Foundations:' or 'Columns:'",
)
_BESIDE_TABLEAU = QT_TRANSLATE_NOOP(
    "Baker",
    "Line {line}: write the cells and foundations above or below the columns, not beside them",
)
_EXPOSED_LAST = QT_TRANSLATE_NOOP(
    "Baker", "Line {line}: write each column with its exposed card last, and leave this line out"
)

_WIDE_SPACING = 2  # blank lines: enough to be space in a double-spaced text too
FOUNDATION = re.compile(r"\b[CDHS]-\w\w?\b")
_COLUMN_NAME = re.compile(rf"\b(?:{Role.COLUMN.value}|c)[ _]?(?=\d)", re.IGNORECASE)
_OTHER_ORDER = re.compile(
    r"\b((exposed|top|playable)( cards?)? first|bottom.(to.top|up)|reversed?( order)?\W*$)",
    re.IGNORECASE,
)
# A word or two alone, or any words before a colon.
LIKE_A_LABEL = re.compile(r"\W*([^\W\d]{4,}(?: [^\W\d]+)?(?=\W*$)|[^\W\d][^:]*:)")


class SectionBuilder:
    """Gathers rows into sections, one row at a time."""

    def __init__(self) -> None:
        self.sections, self.marks = [Section()], list[Word]()
        self.size = 0  # its labels, its lines of cards, and their cards
        self.doubt: Text | None = None  # why the board is refused, though every word is known
        self._is_apart = self._is_numbered = False
        self._heading = ""  # the last row with a label
        self._column: Line | None = None  # a column's label alone, which owns the lines below
        self._empty_places: int | None = None  # the line that has only those, above all the rest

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
        return last.unknown_label if FOUNDATION.search(row) and not last.unowned else None

    def add_title(self, number: int, row: str) -> None:
        if _OTHER_ORDER.search(row) and (":" in row or not is_sentence(row)):
            self.doubt = Text(_EXPOSED_LAST, line=number)
        is_alone = ":" not in row or row.rstrip(" *,;").endswith(":")
        refusal = unknown_label_fault(number, row) if is_alone else None
        self.sections.append(Section(unknown_label=refusal))
        self._column = None

    def add(self, number: int, row: str) -> None:
        """Raises `InputError`, and adds nothing, if the row has a word that is not known."""
        if row.count(":") not in (1, 2) and self._adds_marks(number, row):
            self._is_apart |= not self._is_markdown_rule(row)
            return
        before, labelled = (row, []) if row.startswith(":") else split_at_labels(row)
        if not labelled or split_words(before):
            # Foundations may go on in the next line, where their suits show them for what they are.
            last = self.sections[-1]
            role = last.label and last.label.role
            under = role if last.is_open or role is Role.FOUNDATIONS else None
            if last.left_label and "," not in self._heading and not last.unowned:
                row = row.replace(", ", "  ")  # Such a comma ends no field of these labels.
            self._add_line(read_line(number, row, under))
            return
        owned = [(label, _beside(label, number, text)) for label, text in labelled]
        self._heading = row
        is_mixed = len({label.role in OFF_TABLEAU for label, _ in owned}) > 1
        if is_mixed and not any(own.places for _, own in owned):
            self.doubt = Text(_BESIDE_TABLEAU, line=number)
        if _may_share_cards(owned) and row.count(":") == 1:
            self.doubt = Text(NO_LABEL, line=number)
        for index, (label, own) in enumerate(owned):
            self._add_label(label, own, is_on_same_line=index > 0)

    def _adds_marks(self, number: int, row: str) -> bool:
        """Whether the row is a rule, or names the places under it."""
        section = self.sections[-1]
        is_waiting = section.is_open and not any(line.places for line in section.lines)
        is_home = section.label is not None and section.label.role is Role.FOUNDATIONS
        # `Column 1` and `C1:` are numbers too, and begin where their names do.
        words = split_words(_COLUMN_NAME.sub(lambda n: "0" * len(n[0]), row.replace(":", " ")))
        names, is_wide = [word.text.lower().lstrip("0") or "0" for word in words], len(words) > 4
        if len(words) > 1 and all(EMPTY_PLACE.fullmatch(word.text) for word in words):
            if is_waiting and not all("---" in word.text for word in words):  # That is a rule.
                self._add_line(read_line(number, row, Role.CELLS, is_owned=True))
                return True
            if len(words) == 2 and words[0].text in ("-", "*"):  # an empty column in a list
                self._add_line(read_line(number, "-", None))
                return True
            if not self.size and len(words) in (4, 8) and max(map(len, names)) <= 2:
                self._empty_places = number
        elif _are_place_names(names) and (is_wide or not card_or_none(row.split()[0])):
            if is_wide and names[0] != "a" and section.is_open:
                self.sections.append(Section())
            elif not is_wide and (not is_waiting or (is_home and self._is_apart and "a" in names)):
                self.sections.append(self._under_place_names(number, row.strip()))
            self.sections[-1].is_numbered |= is_wide and (is_home or not section.unowned)
            self._is_numbered = is_wide
        elif not is_ruler(row):
            return False
        self.marks = words if is_wide else self.marks
        return True

    def _is_markdown_rule(self, row: str) -> bool:
        """Whether it is the rule under a table's first row, which sets nothing apart."""
        if "|" not in row or not is_ruler(row):
            return False
        lines, width = self.sections[-1].unowned, len(split_words(row))
        as_wide = [line for line in lines if len(line.places) == width]
        return len(as_wide) == 1 and as_wide[0] is lines[-1]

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
                own.is_beside_label = True
                self._add_line(own)
        else:
            section = Section(label, [own] if own.places else [], is_open=not own.places)
            if section.is_open and last.is_open and is_on_same_line:
                section.left_label = last.label
            if section.is_open and self._empty_places == own.number - 1:  # It may be a caption.
                self.doubt = Text(NO_LABEL, line=own.number - 1)
            self.sections.append(section)
            self.size, self._is_apart = self.size + 1 + len(own.cards), False


def _may_share_cards(owned: list[tuple[Label, Line]]) -> bool:
    """Whether the cards after the second label may be those of both, as in `Cells, Home: …`."""
    if {label.role for label, _ in owned} != set(OFF_TABLEAU):
        return False
    (first, before), (second, after), *_ = owned
    return second.field > first.field and not before.places and bool(after.cards)


def _are_place_names(names: list[str]) -> bool:
    """Whether they count from 0, from 1 or from `a`."""
    numbers = list(map(str, range(len(names) + 1)))
    return len(names) > 2 and names in (numbers[1:], numbers[:-1], [*ascii_lowercase[: len(names)]])


def _beside(label: Label, number: int, text: str) -> Line:
    """The cards on a label's own line. A number alone there counts them, as in `Columns: 8`."""
    is_count = text.strip().isdecimal() and label.name.lower() != "freecell"
    return read_line(number, "" if is_count else text, label.role, is_owned=True)


def unknown_label_fault(number: int, row: str) -> Text | None:
    """The refusal of the row's first words, if they look like a label and are none."""
    name = LIKE_A_LABEL.match(row)
    if name is None or role_of(name[1]) or any(map(card_or_none, name[1].split())):
        return None
    return Text(_UNKNOWN_LABEL, line=number, word=excerpt(name[1]))

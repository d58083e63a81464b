"""A board's rows, gathered into sections at its labels and headings."""

import re
from string import ascii_lowercase

from baker.engine.notation.board_labels import Label, Role, split_at_labels
from baker.engine.notation.board_sections import BoardLines, Section, read_sections
from baker.engine.notation.board_words import EMPTY_PLACE, Line, Word, read_line, split_words
from baker.engine.notation.plain_text import card_or_none, is_ruler

_COLUMN_NAME = re.compile(rf"\b(?:{Role.COLUMN.value}|c)[ _]?(?=\d)", re.IGNORECASE)
LIKE_A_LABEL = re.compile(r"\W*([^\W\d]+(?: [^\W\d]+)?(?=\W*$)|[^\W\d][^:]*:)")


class Page:
    """The sections of a board, as its rows are read one by one."""

    def __init__(self) -> None:
        self.sections, self.marks = [Section()], list[Word]()
        self.size = 0  # lines that say something
        self.has_begun = False  # a label or a card has been read
        self._is_apart = self._is_numbered = False
        self._column: Line | None = None  # a column's label alone, which owns the lines below

    def board(self) -> BoardLines:
        board = read_sections(self.sections)
        for reading in (board, *board.others):
            reading.column_marks = self.marks
        return board

    def add_title(self, number: int, row: str) -> None:
        name = LIKE_A_LABEL.match(row)
        name = name if name and (":" not in name[1] or row.rstrip(" *,;").endswith(":")) else None
        self.sections.append(Section(heading=name and (number, name[1])))

    def add(self, number: int, row: str) -> None:
        """Raises `InputError`, and adds nothing, if the row has a word that is not known."""
        if row.count(":") not in (1, 2) and self._adds_marks(number, row):
            self._is_apart = True
            return
        last = self.sections[-1]
        # Foundations may go on in the next line, where their suits show them for what they are.
        role = last.label and last.label.role
        under = role if last.is_open or role is Role.FOUNDATIONS else None
        before, labelled = (row, []) if row.startswith(":") else split_at_labels(row)
        line = read_line(number, before, under)
        owned = [(label, _beside(label, number, text)) for label, text in labelled]
        if line.cards or not labelled:
            self._add_line(line)
        table = self.sections[-1]
        for index, (label, own) in enumerate(owned):
            self._add_label(label, own, is_on_same_line=index > 0)
        if line.cards and labelled:  # The labels stand to the right of the table, which goes on.
            self.sections.append(self.sections.pop(self.sections.index(table)))

    def _adds_marks(self, number: int, row: str) -> bool:
        """Whether the row is a rule, or names the places under it."""
        section = self.sections[-1]
        is_waiting = section.is_open and not any(line.places for line in section.lines)
        # `Column 1` and `C1:` are numbers too, and begin where their names do.
        words = split_words(_COLUMN_NAME.sub(lambda n: "0" * len(n[0]), row.replace(":", " ")))
        names = [word.text.lower().lstrip("0") or "0" for word in words]
        if len(words) > 1 and all(EMPTY_PLACE.fullmatch(word.text) for word in words):
            if is_waiting:
                self._add_line(read_line(number, row, Role.CELLS, is_owned=True))
                return True
        elif _are_place_names(names) and (len(words) > 4 or not card_or_none(row.split()[0])):
            if len(words) > 4 and names[0] != "a" and section.is_open:
                self.sections.append(Section())
            elif len(words) <= 4 and not is_waiting:
                self._add_place_names(number, row)
            self._is_numbered = len(words) > 4
        elif not is_ruler(row):
            return False
        self.marks = words if len(words) > 4 else self.marks
        return True

    def _add_place_names(self, number: int, row: str) -> None:
        """Four numbers or letters head the cells, once the foundations are known."""
        if {s.label.role for s in self.sections if s.label} == {Role.FOUNDATIONS}:
            self.sections.append(Section(Label(Role.CELLS, row.strip(), 0), is_open=True))
        else:
            self.sections.append(Section(heading=(number, row.strip())))

    def _add_line(self, line: Line) -> None:
        lines = self.sections[-1].lines
        line.is_apart, self._is_apart = self._is_apart, line.is_blank and not line.is_owned
        if line.is_blank and not line.is_owned:
            lines.append(line)
            return
        line.is_under_numbers, self._is_numbered = self._is_numbered, False
        self.size, self.has_begun = self.size + 1, True
        column = self._column
        is_bare = not line.is_column or not line.cards
        if column is not None and is_bare and not (line.is_apart and column.cards):
            column.words += line.words
            column.cards += line.cards
        else:
            self._column = None
            lines.append(line)

    def _add_label(self, label: Label, own: Line, *, is_on_same_line: bool) -> None:
        self._column, last = None, self.sections[-1]
        if label.role is Role.COLUMN:
            # Without a number or cards it may be a heading, so it counts only as a blank line does.
            own.is_column, own.place = bool(own.places) or label.place is not None, label.place
            self._add_line(own)
            self._column = own if own.is_column and not own.places else None
        elif label.role is Role.TABLE:
            self.sections.append(Section())
            if own.places:
                self._add_line(own)
        else:
            section = Section(label, [own] if own.places else [], is_open=not own.places)
            if section.is_open and last.is_open and is_on_same_line:
                section.beside = last.label
            self.sections.append(section)
            self.size, self.has_begun, self._is_apart = self.size + 1, True, False


def _are_place_names(names: list[str]) -> bool:
    """Whether they count from 0, from 1 or from `a`."""
    numbers = list(map(str, range(len(names) + 1)))
    return len(names) > 2 and names in (numbers[1:], numbers[:-1], [*ascii_lowercase[: len(names)]])


def _beside(label: Label, number: int, text: str) -> Line:
    """The cards on a label's own line. A number alone there counts them, as in `Columns: 8`."""
    is_count = text.strip().isdecimal() and label.name.lower() != "freecell"
    return read_line(number, "" if is_count else text, label.role, is_owned=True)

"""The first half of reading a board: the role of each line, before any game gives them a shape."""

import re
from functools import reduce
from itertools import islice

from baker.engine.cards import ACE, Card
from baker.engine.errors import InputError
from baker.engine.notation.board_labels import HOLDERS, Role, role_of, split_at_labels
from baker.engine.notation.board_page import LIKE_A_LABEL, Page
from baker.engine.notation.board_sections import UNKNOWN_LABEL, BoardLines
from baker.engine.notation.board_words import (
    EMPTY_PLACE,
    LINE_PREFIX,
    split_words,
)
from baker.engine.notation.move_words import is_move, is_sentence, looks_like_moves
from baker.engine.notation.other_programs import MOST_LINES, in_baker_form
from baker.engine.notation.plain_text import SUIT_SYMBOLS, card_or_none, plain_lines
from baker.engine.text import QT_TRANSLATE_NOOP, Text, excerpt

_NO_CARDS = QT_TRANSLATE_NOOP("Baker", "There are no cards here, so this is not a board")
_NOT_A_BOARD = QT_TRANSLATE_NOOP(
    "Baker",
    "The cards here are not written as a board. Give each column a line, such as ': JD 10H 2S'",
)
_TWO_FAULTS = QT_TRANSLATE_NOOP("Baker", "{fault}. {other}")

_MOST_PILES = 120
_MOST_FAULTS = 3
# Cards in a form that is not read: in a comment, run together, as pictures, or spelled out.
_ANY_CARD = re.compile(
    rf"(?i:\d[CDHS]|\bof (clubs|diamonds|hearts|spades))|\b[ATJQK][CDHS]\b"
    rf"|[{SUIT_SYMBOLS}\U0001f0a1-\U0001f0de]"
)


def read_lines(source: str | bytes) -> BoardLines:
    page, text_after = Page(), ""
    titles: list[tuple[str, Text]] = []
    faults: list[Text] = []
    lines = plain_lines(source)
    every = ((number, row) for number, line in in_baker_form(lines) for row in _rows_in(line))
    rows = list(islice(every, MOST_LINES))
    for index, (number, row) in enumerate(rows):
        if page.size >= _MOST_PILES or len(faults) == _MOST_FAULTS:
            break  # These are no board, and they already show why.
        try:
            is_end = page.has_begun and _begins_moves(page, rows, index)
            if not is_end:
                page.add(number, row)
        except InputError as fault:
            is_end = page.has_begun and _ends_board(page, rows, index)
            cause = _cause(fault.text, number, row)
            if not is_end and _may_be_title(page, row):
                titles.append((row, cause))
                page.add_title(number, row)
            elif not is_end:
                faults.append(cause)
        if is_end:
            text_after = "\n".join(lines[number - 1 :])
            break
    # Cards are absent for a known cause once a line has been refused.
    absent = _absent(page) if titles and not faults else set()
    faults[:0] = [cause for title, cause in titles if _is_part_of_board(title, absent)]
    if faults:
        raise InputError(in_a_row(faults[:_MOST_FAULTS]))
    board = page.board()
    if not board.placed() and not any(board.foundations.values()):
        has_cards = _ANY_CARD.search("\n".join(lines))
        raise InputError(Text(_NOT_A_BOARD if has_cards else _NO_CARDS))
    board.text_after = text_after
    return board


def in_a_row(faults: list[Text]) -> Text:
    return reduce(lambda first, other: Text(_TWO_FAULTS, fault=first, other=other), faults)


def _rows_in(line: str) -> list[str]:
    """The line without its comment, unless that is a label. A slash may set rows apart."""
    line, has_comment, comment = re.sub(r"(?<=\w )#(?=\d\d?:)", " ", line).partition("#")
    if has_comment and role_of(comment) in (HOLDERS if line.strip() else (*HOLDERS, Role.TABLE)):
        return [line if ":" in line else f"{comment.strip(' #:')}: {line}"]
    if has_comment and not split_words(line):
        return []
    rows = re.split(r" ?/(?!(?<=\d/)\d+\b) ?", line)
    # In a title, it is part of a date or an address.
    has_columns = any(row.lstrip().startswith(":") for row in rows)
    if len(rows) == 1 or not (has_columns or _is_mostly_cards(" ".join(rows).replace("-", " "))):
        return [line]
    # A slash at the end of each line adds no empty column.
    return rows[:1] if len(rows) == 2 and not rows[1].strip() else rows


def _absent(page: Page) -> set[Card]:
    try:
        return set(page.board().absent())
    except InputError:
        return set()  # The refusal comes at the end.


def _begins_moves(page: Page, rows: list[tuple[int, str]], index: int) -> bool:
    """`4h 5h` may be cards or moves. They are moves only if no card is left for them to be."""
    row = rows[index][1]
    names = [] if row.startswith(":") else _names(row)
    if not names or not all(is_move(name) and card_or_none(name) for name in names):
        return False
    absent = _absent(page)
    if any(card.rank != ACE for card in absent) or absent >= set(map(card_or_none, names)):
        return False
    after = [name for _, row in rows[index : index + 5] for name in _names(row)]
    above = [word.text for each in page.sections for line in each.lines for word in line.words]
    is_other_case = row.islower() and above != [] and not any(map(str.islower, above))
    return is_other_case or any(is_move(name) and not card_or_none(name) for name in after)


def _ends_board(page: Page, rows: list[tuple[int, str]], index: int) -> bool:
    """Whether this row, which has an unknown word, begins the text after the board."""
    row = rows[index][1]
    if row.lstrip().startswith(":") or not _may_be_prose(row):
        return False
    if all(card.rank == ACE for card in _absent(page)):
        return not _is_mostly_cards(row) or looks_like_moves(row)
    # A card is missing. That is the fault to name, unless the board goes on below.
    goes_on = any(_has_cards(row) for _, row in rows[index : index + _MOST_PILES])
    return not goes_on and (is_sentence(row) or (len(_names(row)) > 3 and looks_like_moves(row)))


def _names(row: str) -> list[str]:
    words = split_words(LINE_PREFIX.sub("", row))
    return [word.text for word in words if not EMPTY_PLACE.fullmatch(word.text)]


def _has_cards(row: str) -> bool:
    """Whether the row is cards, perhaps after a label that is not known."""
    names = _names(row.rpartition(":")[2])
    is_cards = _is_mostly_cards(row) or (names != [] and all(map(card_or_none, names)))
    return is_cards and (len(names) < 5 or not looks_like_moves(row))


def _is_mostly_cards(row: str) -> bool:
    words = split_words(row)
    return sum(card_or_none(word.text) is not None for word in words) > max(1, len(words) / 2)


def _may_be_prose(row: str) -> bool:
    """ "FreeCell: my hardest deal" is prose, although it begins like the line of cells."""
    before, labelled = split_at_labels(row)
    if before.strip() or not labelled or ":" not in row:
        return True
    label = labelled[0][0]
    return label.role is Role.TABLE or label.name.lower() == "freecell" or is_sentence(row)


def _may_be_title(page: Page, row: str) -> bool:
    """Words may stand above the table, and between the labels above it."""
    has_table = any(section.loose for section in page.sections if not section.is_open)
    return not has_table and _may_be_prose(row) and not row.lstrip().startswith(":")


def _cause(fault: Text, number: int, row: str) -> Text:
    """A line that begins with words and a colon has a label that is not known."""
    name = LIKE_A_LABEL.match(row)
    if name is None or role_of(name[1]) or any(map(card_or_none, name[1].split())):
        return fault
    if ":" not in name[1] and len(name[1]) < 4:
        return fault
    return Text(UNKNOWN_LABEL, line=number, word=excerpt(name[1]))


def _is_part_of_board(title: str, absent: set[Card]) -> bool:
    """Whether a line above the table is a line of cards with a fault in it."""
    names = [word.text for word in split_words(title.replace(":", " "))]
    # "as" and "ah" are words, unless they are in capitals.
    cards = {card_or_none(name) for name in names if name.isupper() or not name.isalpha()}
    if _is_mostly_cards(title) or cards & absent or (absent and re.search(r"\b[CDHS]-\w", title)):
        return True
    has_short_words = all(len(name) <= 3 for name in names)
    return has_short_words and any(card.rank != ACE for card in absent)

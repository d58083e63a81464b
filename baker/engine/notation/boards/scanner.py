"""Gives each line of a board its role: cards, a label, marks, a title, or the text after it."""

import re
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from baker.engine.cards import ACE, Card
from baker.engine.errors import InputError
from baker.engine.notation.boards.labels import OFF_TABLEAU, Role, role_of, split_at_labels
from baker.engine.notation.boards.lines import EMPTY_PLACE, LINE_PREFIX, split_words
from baker.engine.notation.boards.other_programs import MOST_LINES, in_baker_form
from baker.engine.notation.boards.readings import BoardReading, best_reading
from baker.engine.notation.boards.section_builder import (
    FOUNDATION,
    LIKE_A_LABEL,
    SectionBuilder,
    unknown_label_fault,
)
from baker.engine.notation.boards.sections import Division, divisions
from baker.engine.notation.moves.words import is_move, is_sentence, looks_like_moves
from baker.engine.notation.plain_text import SUIT_SYMBOLS, card_or_none, plain_lines
from baker.engine.rules import Rules
from baker.engine.text import QT_TRANSLATE_NOOP, Text, joined

_NO_CARDS = QT_TRANSLATE_NOOP("Baker", "There are no cards here, so this is not a board")
_NOT_A_BOARD = QT_TRANSLATE_NOOP(
    "Baker",
    "The cards here are not written as a board. Give each column a line, such as ': JD 10H 2S'",
)
_MARGIN = QT_TRANSLATE_NOOP(
    "Baker",
    "The indent could be a margin or an empty first column. "
    "Start each column with a colon, or write the columns' numbers above the rows",
)

_MOST_SIZE = 240  # labels, lines and cards: a deck with a label and a line for each card fits
_MOST_FAULTS = 3
_MOST_AHEAD = 60  # rows in which the board may go on, below one that is not read
# Cards in a form that is not read: in a comment, run together, as pictures, or spelled out.
_ANY_CARD = re.compile(
    rf"(?i:\d[CDHS]|\bof (clubs|diamonds|hearts|spades))|\b[ATJQK][CDHS]\b"
    rf"|[{SUIT_SYMBOLS}\U0001f0a1-\U0001f0de]"
)
_WORDS_LIKE_CARDS = "ad", "Ad", "ah", "Ah", "as", "As", "ha", "Ha"


class ScannedBoard(NamedTuple):
    """What a text says, before any game gives it a shape."""

    divisions: list[Division]
    text_after: str  # a sentence or a solution
    borderless: list[Division] | None = None  # if its border may be two empty columns instead
    other_margins: "tuple[ScannedBoard, ...]" = ()  # if its margin may be empty columns instead

    def reading(self, rules: Rules) -> BoardReading:
        best = best_reading(self.divisions, rules)
        if self.borderless and (wider := best_reading(self.borderless, rules)).fits:
            best = wider if best.fits or not wider.flaws.is_implausible else best
        if not self.other_margins:
            return best
        readings = [best, *(each.reading(rules) for each in self.other_margins)]
        best = min(readings[:2], key=lambda each: (each.flaws, each.fault is not None))
        rivals = (each for each in readings if each.fault is None and each.flaws == best.flaws)
        is_unclear = best.fault is None and any(each.piles != best.piles for each in rivals)
        return replace(best, fault=Text(_MARGIN)) if is_unclear else best


def scan_board(source: str | bytes) -> ScannedBoard:
    """Raises `InputError` if a line among the cards has no role, or there are no cards."""
    lines = plain_lines(source)
    first, *others = in_baker_form(lines)
    board, rivals = _scan_borders(lines, first), []
    for versions in others:
        with suppress(InputError):
            rivals.append(_scan_borders(lines, versions))
    return board._replace(other_margins=tuple(rivals))


def _scan_borders(lines: list[str], versions: list[list[tuple[int, str]]]) -> ScannedBoard:
    board = _scan_version(lines, versions[0])
    for borderless in versions[1:]:
        with suppress(InputError):  # The columns' numbers, say, show that the border is one.
            return board._replace(borderless=_scan_version(lines, borderless).divisions)
    return board


def _scan_version(lines: list[str], version: list[tuple[int, str]]) -> ScannedBoard:
    page, text_after = SectionBuilder(), ""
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
            cause = unknown_label_fault(number, row) or page.waiting_label(row) or fault.text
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
    faults[:0] = [why for row, why in titles if _may_hold(row, absent)]
    if faults:
        raise InputError(joined(faults[:_MOST_FAULTS]))
    if page.doubt is not None:
        raise InputError(page.doubt)
    found = divisions(page.sections, page.marks)
    if not found[0].placed and not any(found[0].foundations.values()):
        raise InputError(Text(_NOT_A_BOARD if _ANY_CARD.search("\n".join(lines)) else _NO_CARDS))
    return ScannedBoard(found, text_after)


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


def _begins_moves(page: SectionBuilder, onward: list[str]) -> bool:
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


def _ends_board(page: SectionBuilder, onward: list[str]) -> bool:
    """Whether the first row, which has an unknown word, begins the text after the board."""
    row, absent = onward[0], page.absent()
    if not _may_be_prose(row):
        return False
    if not LIKE_A_LABEL.match(row):
        # A sentence may name any card, and the rows below it an Ace that was dealt home.
        onward = onward[1:] if is_sentence(row) else onward
        absent = {card for card in absent if card.rank != ACE}
    if _is_mistyped(row, absent) and not looks_like_moves(row):
        return False
    return not any(_names_any(each, absent) for each in onward if not _has_move(each))


def _may_hold(title: str, absent: set[Card]) -> bool:
    """Whether a row that was taken for a title may be why these cards are absent."""
    name, colon, _ = title.partition(":")
    is_game = re.search(r"free ?cell\b", name, re.IGNORECASE)
    is_labelled = bool(colon) and not is_game and role_of(name + colon) in OFF_TABLEAU
    lacks_cards = any(card.rank != ACE for card in absent)
    return (is_labelled and lacks_cards) or _is_mistyped(title, absent) or _names_any(title, absent)


def _names(row: str) -> list[str]:
    words = split_words(LINE_PREFIX.sub("", row))
    return [word.text for word in words if not EMPTY_PLACE.fullmatch(word.text)]


def _names_any(row: str, cards: set[Card]) -> bool:
    """Whether the row names one of the cards, or a foundation that may hold them."""
    names = [word.text for word in split_words(row.replace(":", " "))]
    named = {card_or_none(name) for name in names if name not in _WORDS_LIKE_CARDS}
    return bool(named & cards or (cards and FOUNDATION.search(row)))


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


def _may_be_title(page: SectionBuilder, row: str) -> bool:
    """Words may stand above the tableau, and between the labels above it."""
    return _may_be_prose(row) and not any(s.unowned for s in page.sections if not s.is_open)


def _is_mistyped(row: str, absent: set[Card]) -> bool:
    """Whether a row with an unknown word is a line of cards with a fault in it."""
    has_short_words = all(len(word.text) <= 3 for word in split_words(row.replace(":", " ")))
    may_be_typo = has_short_words and any(card.rank != ACE for card in absent)
    return may_be_typo or _is_mostly_cards(row)

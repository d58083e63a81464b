"""The readings of a board in one game: each division of its lines, with each tableau."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise, zip_longest
from typing import NamedTuple

from baker.engine.cards import ACE, SUITS, Card
from baker.engine.deals import deal, shuffle_number
from baker.engine.notation.boards.grid import find_grid, has_wide_space
from baker.engine.notation.boards.lines import Line
from baker.engine.notation.boards.sections import NO_LABEL, Division
from baker.engine.notation.boards.tableau import (
    ROWS_OR_COLUMNS,
    Tableau,
    as_rows,
    can_arise,
    count_columns,
    fresh_deal,
    may_be_columns,
    paragraphs,
    tableaus,
)
from baker.engine.position import Position
from baker.engine.rules import Rules
from baker.engine.text import QT_TRANSLATE_NOOP, Text

_WHOSE_CARDS = QT_TRANSLATE_NOOP(
    "Baker",
    "Line {line}: it is not clear which of these cards belong to the label above. "
    "Write them beside the label, as in 'Freecells: 6C TD', or a dash if it has none",
)
_COLUMNS = QT_TRANSLATE_NOOP("Baker", "{game} has {columns} columns, but this board has {count}")
_CELLS = QT_TRANSLATE_NOOP(
    "Baker", "Line {line}: too many cards in cells ({count}); {game} has %n cell(s)"
)


class Flaws(NamedTuple):
    """What counts against a reading, gravest first. The best reading has the least."""

    wrong_cards: int
    has_other_column_count: bool
    has_too_many_in_cells: bool
    missing_aces: int
    is_implausible: bool  # play could not lead to it; this alone is no reason to refuse it


@dataclass(frozen=True)
class BoardReading:
    """A position that a text may stand for."""

    rules: Rules
    division: Division
    tableau: Tableau | None  # None if the game has another number of columns
    fault: Text | None = None  # why it is refused, even with every card there once
    unlabelled: Line | None = None  # the first line that it takes off the tableau with no label

    @property
    def held(self) -> list[Card]:
        return [card for card in self.division.cells or () if card is not None]

    @property
    def cells(self) -> tuple[Card | None, ...]:
        """Each card keeps its cell, unless more cells are written than the game has."""
        written = self.division.cells or []
        cells = self.held if len(written) > self.rules.cells else written
        return *cells, *[None] * (self.rules.cells - len(cells))

    @property
    def marks_every_cell(self) -> bool:
        """Whether the label's cells are as many as the game's, with a mark for a free one."""
        written = self.division.cells or []
        return None in written and len(written) == self.rules.cells and self.unlabelled is None

    @cached_property
    def missing(self) -> list[Card]:
        """The cards that are nowhere. As many Aces as the game deals home need no mention."""
        absent, tops = self.division.absent, self.division.foundations.values()
        others = [card for card in absent if card.rank != ACE]
        aces_home = len(absent) - len(others) + sum(top > 0 for top in tops)
        return others if aces_home <= self.rules.aces_set_aside else absent

    @cached_property
    def foundations(self) -> tuple[int, ...]:
        columns = self.tableau.columns if self.tableau else ()
        not_home = {*self.missing, *self.held, *(card for column in columns for card in column)}
        tops = self.division.foundations
        return tuple(tops.get(suit) or int(Card.of(ACE, suit) not in not_home) for suit in SUITS)

    @cached_property
    def flaws(self) -> Flaws:
        is_plausible = self.tableau is not None and self.tableau.is_plausible
        return Flaws(
            self.division.wrong_cards,
            self.tableau is None,
            len(self.held) > self.rules.cells,
            sum(card.rank == ACE for card in self.missing),
            not (is_plausible and self.rules.allows_home(self.foundations)),
        )

    @property
    def fits(self) -> bool:
        """Whether the game has its number of columns, and enough cells."""
        return self.tableau is not None and len(self.held) <= self.rules.cells

    @property
    def piles(self) -> tuple[object, ...]:
        """What tells two readings apart."""
        return self.tableau and self.tableau.columns, frozenset(self.held), self.foundations

    @property
    def is_numbered_deal(self) -> bool:
        """Whether it is the start of a numbered deal, which no other text is by chance."""
        if self.tableau is None or self.fault or len(self.held) != self.rules.dealt_to_cells:
            return False
        rows = [*zip_longest(*self.tableau.columns), self.held]
        number = shuffle_number([card for row in rows for card in row if card is not None])
        piles = Position(self.rules, self.tableau.columns, self.cells, self.foundations)
        return number is not None and deal(self.rules, number) == piles


def best_reading(divisions: list[Division], rules: Rules) -> BoardReading:
    """The reading with the least flaws. It has a `fault` if another has no more."""
    readings = [each for division in divisions for each in _readings(division, rules)]
    if len(readings) == 1:
        return readings[0]
    least = min(reading.flaws for reading in readings)
    left = [reading for reading in readings if reading.flaws == least]
    best = next((reading for reading in left if reading.fault is None), left[0])
    rivals = [reading for reading in left if reading.piles != best.piles]
    rivals += (each for each in readings if _lacks_only_empty_columns(each, best))
    if best.tableau and not any(best.tableau.columns):
        # A label took what may be an unclear table.
        rivals += (each for each in readings if each.tableau and each.tableau.doubt)
    section = best.division.section
    if not rivals or not best.fits or (best.fault and not section.unknown_label):
        return best
    # One move after the deal, an Ace from a cell may be under the label of the foundations.
    has_moved = any(not e.unlabelled and e.foundations != best.foundations for e in rivals)
    if best.is_numbered_deal and not has_moved:
        return best
    for reading in (*rivals, best):
        if line := reading.unlabelled:
            # With a worse rival's flaws, the game would not even be offered.
            return replace(reading if reading in left else best, fault=section.unlabelled(line))
    first = next((line.number for line in section.lines if line.places), best.division.cells_line)
    return replace(best, fault=Text(_WHOSE_CARDS, line=first))


def _lacks_only_empty_columns(reading: BoardReading, best: BoardReading) -> bool:
    """Whether it gives a label cards that `best` has in a column, and leaves too few columns.

    An empty column is a blank line there, which is easily left out or lost.
    """
    lines = reading.division.tableau
    rows = [line for line in lines if line.cards]
    return (
        reading.flaws._replace(has_other_column_count=False, is_implausible=False) <= best.flaws
        and len(rows) < sum(bool(line.cards) for line in best.division.tableau)
        and not any(line.is_column or line.is_dash or line.gaps or line.place for line in lines)
        and may_be_columns(rows, reading.rules.columns)
    )


def _readings(division: Division, rules: Rules) -> Iterator[BoardReading]:
    """The readings with all the lines on the tableau, and with those at an edge taken off it."""
    lines, section, marks = division.tableau, division.section, division.marks
    rows = [line for line in lines if line.cards]
    if rows and division.cells is None and (dealt := _with_dealt_cells(division, rows, rules)):
        yield dealt
        # The same rows may be a few moves on, with the cells emptied or all of them filled.
        for plain in as_rows(rows, find_grid(rows, []), rules.columns):
            if plain.columns and can_arise(plain.columns, 52 - rules.dealt_to_cells):
                yield BoardReading(rules, division, plain)
        yield from _with_top_row(division, rows, rules) if len(rows) > 1 else ()
        return
    # A paragraph under a label is the label's, even if this game has too few cells for it.
    is_under_label = section.is_open and lines == section.lines
    found = tableaus(lines, marks, rules)
    if is_under_label and len(paragraphs(lines)) > 1:
        found = [t for t in found if not t.is_parted and (not t.columns or can_arise(t.columns))]
    shapes: list[Tableau | None] = [*found] or [None]
    for tableau in shapes:
        yield BoardReading(rules, division, tableau, _shape_fault(division, tableau, rules))
    if len(rows) < 2 or is_under_label or all(x.is_column for x in rows):
        return
    is_bare = division.cells is None and not any(line.is_column or line.is_dash for line in lines)
    if is_bare and (top_rows := _with_top_row(division, rows, rules)):
        yield from top_rows
        return
    for edge, rest in _edges(division, any(each.is_plausible for each in found)):
        if rival := _taken_off(division, edge, rest, rules):
            for tableau in tableaus(rest, marks, rules):
                if not tableau.columns or can_arise(tableau.columns, 52 - rules.dealt_to_cells):
                    yield BoardReading(rules, rival, tableau, section.unlabelled(edge[0]), edge[0])


def _shape_fault(division: Division, tableau: Tableau | None, rules: Rules) -> Text | None:
    game, held = Text(rules.name), sum(card is not None for card in division.cells or ())
    if tableau is None:
        count = count_columns(division.tableau, division.marks)
        if count == rules.columns:  # Then the count is not what is wrong.
            return Text(ROWS_OR_COLUMNS)
        return Text(_COLUMNS, game=game, columns=rules.columns, count=count)
    if held > rules.cells:
        return Text(_CELLS, line=division.cells_line, count=held, game=game, n=rules.cells)
    places = division.cells or []
    is_top_row = len(places) == rules.cells + len(SUITS) and any(places[rules.cells :])
    has_ace = any(card and card.rank == ACE for card in places)
    if is_top_row and has_ace and not division.foundations:
        return Text(NO_LABEL, line=division.cells_line)
    lines = [line for line in division.tableau if line.cards]
    may_be_cells = 0 < sum(len(line.cards) for line in lines) <= rules.cells
    if may_be_cells and division.cells is None and not any(line.is_column for line in lines):
        # The table may be empty.
        if len(lines) == 1 and not lines[0].is_under_numbers:
            return division.section.unlabelled(lines[0])
        return division.section.unknown_label or tableau.doubt
    return tableau.doubt


def _edges(division: Division, is_plausible: bool) -> Iterator[tuple[list[Line], list[Line]]]:
    """The lines at the top or the foot that something sets apart, each time with the rest."""
    lines, parts = division.tableau, paragraphs(division.tableau)
    tops, feet = ([parts[0]], [parts[-1]]) if len(parts) > 1 else ([], [])
    if division.section.unknown_label:
        filled = [line for line in lines if not line.is_blank]
        tops += [filled[:count] for count in range(1, filled.index(parts[-1][-1]) + 1)]
    if division.cells == [] and not is_plausible:  # The label may be a caption under its cards.
        feet.append(parts[-1][-1:])
    yield from ((top, lines[lines.index(top[-1]) + 1 :]) for top in tops)
    yield from ((foot, lines[: lines.index(foot[0])]) for foot in feet)


def _taken_off(
    division: Division, edge: list[Line], rest: list[Line], rules: Rules
) -> Division | None:
    """The division with the edge's cards at home or in cells, if no label has filled those."""
    if any(line.is_column or line.is_under_numbers or line.place for line in edge):
        return None
    cards, tops = [card for line in edge for card in line.cards], division.foundations
    # More cards than a row of cells and top cards has must be whole piles, which climb by suit.
    climbs = sum(b.suit == a.suit and b.rank == a.rank + 1 for a, b in pairwise(cards))
    if len(cards) - climbs > rules.cells + len(SUITS):
        return None
    if not tops:
        free = {*cards, *division.absent}
        for card in sorted(cards):
            if all(Card.of(rank, card.suit) in free for rank in range(ACE, card.rank)):
                tops = tops | {card.suit: card.rank}
        cards = [card for card in cards if card.rank > tops.get(card.suit, 0)]
    if len(cards) > (0 if division.cells else rules.cells):
        return None
    return replace(division, tableau=rest, cells=division.cells or [*cards], foundations=tops)


def _may_be_labelled_home(division: Division, cards: list[Card]) -> bool:
    """Whether an unknown label may name the foundations, and these cards be all of their piles."""
    is_whole = all(card.rank == ACE or Card.of(card.rank - 1, card.suit) in cards for card in cards)
    return is_whole and not division.foundations and division.section.unknown_label is not None


def _with_top_row(division: Division, rows: list[Line], rules: Rules) -> list[BoardReading]:
    """The readings in which the first of the rows has the cells, and perhaps the foundations."""
    top, rest, count = rows[0], rows[1:], rules.columns
    rival = _taken_off(division, [top], rest, rules)
    if rival is None:
        return []
    grid, grid_below = find_grid(rows, []), find_grid(rest, [])
    tableau = next(iter(as_rows(rest, grid_below, count)), None)
    is_wider_game = grid.places[0][-1] >= max(count, rules.cells + len(SUITS))
    if tableau is None or not tableau.is_plausible or is_wider_game:
        return []
    if not can_arise(tableau.columns, 52 - rules.dealt_to_cells):
        return []
    is_lined_up = (
        tableau.doubt is None
        and as_rows(rest, grid._replace(places=grid.places[1:]), count) == [tableau]
        and (grid.has_gaps or not has_wide_space(rows))
        and (grid_below.has_gaps or not may_be_columns(rows, count))
    )
    margin = 0 if grid_below.width == count else grid.margin
    fault, readings = division.section.unlabelled(top), []
    # The cells may also follow the foundations, but nothing then shows where they begin.
    for first_cell in (0,) if division.foundations else (0, len(SUITS)):
        at = {margin + place: card for place, card in zip(grid.places[0], top.cards, strict=True)}
        cells = [at.pop(first_cell + slot, None) for slot in range(rules.cells)]
        tops = division.foundations or {card.suit: card.rank for card in at.values()}
        sides = replace(rival, cells=cells, cells_line=top.number, foundations=tops)
        if not sides.absent and not sides.wrong_cards and len(at) <= len(tops):
            may_be_home = any(cells) and _may_be_labelled_home(division, top.cards)
            is_clear = is_lined_up and not ((first_cell and any(cells)) or may_be_home)
            readings.append(BoardReading(rules, sides, tableau, None if is_clear else fault, top))
    is_plain = as_rows(rows, grid, count) and not division.wrong_cards
    return readings if readings or is_plain else [BoardReading(rules, rival, tableau, fault, top)]


def _with_dealt_cells(division: Division, rows: list[Line], rules: Rules) -> BoardReading | None:
    """A fresh deal whose first row or last cards are those that the game deals to its cells."""
    count, is_above = rules.dealt_to_cells, len(rows[0].cards) == rules.dealt_to_cells
    row = rows[0 if is_above else -1]
    if not count or any(line.is_column or line.is_dash for line in division.tableau):
        return None
    rest = [each for each in rows if each is not row]
    if len(rows) == 1:
        rest = [replace(row, words=row.words[:-count], cards=row.cards[:-count])]
    elif len(row.cards) != count:
        return None
    if (columns := fresh_deal(rest, rules)) is None or len(paragraphs(rest)) > 1:
        return None
    grid, dealt = find_grid(rows, []), row.cards[-count:]
    places = grid.places[0 if is_above else -1][-count:]
    last_cell = rest[0].words[rules.cells - 1].start + 1
    is_beyond = places[-1] >= rules.cells or row.words[-1].start > last_cell
    has_gaps = bool(row.gaps) or places[-1] - places[0] >= count
    # An Ace that stands apart, or to the right of the cells, may be at home.
    has_home = is_above and (is_beyond or has_gaps) and any(card.rank == ACE for card in dealt)
    has_home |= len(rows) > 1 and _may_be_labelled_home(division, rows[0].cards)
    if has_home or (not is_above and (grid.has_gaps or has_wide_space(rows))):
        return None
    if is_beyond or not has_gaps:
        places = [place for place, card in enumerate(deal(rules, 1).cells) if card]
    cells = [dict(zip(places, dealt, strict=True)).get(place) for place in range(rules.cells)]
    fresh = replace(division, tableau=rest, cells=cells, cells_line=row.number)
    return BoardReading(rules, fresh, Tableau(columns), None, row)

"""A position written in every mixture of a few habits: its labels, its lines and its gaps."""

from itertools import zip_longest
from typing import NamedTuple

from baker.engine import Card

# For the cells, the foundations and the table.
NAMES = {
    "Freecell Solver's": ("Freecells:", "Foundations:", "Tableau:"),
    "short": ("Cells:", "Aces:", "Table:"),
    "capitals": ("FREE CELLS", "HOME", "COLUMNS"),
    "headings": ("## Reserve", "## Foundation", "## Cascades"),
    "bold": ("**Free cells:**", "**Home cells:**", "**Piles:**"),
    "unknown": ("Zellen:", "Ablage:", "Spielfeld:"),
}
PLACES = ("above", "below")
LABELS = ("beside its cards", "over its cards", "over a card a line")
JOINS = ("apart", "on one line", "foundations first")
HOMES = ("H-5", "top cards", "top cards and gaps", "every card")
TABLES = ("rows", "numbered rows", "columns", "colons", "labelled columns", "labels over columns")
GAPS = {"spaces": "  ", "dashes": "--", "dots": "..", "brackets": "[]", "commas": "", "tabs": ""}


class Writing(NamedTuple):
    names: str
    cells_place: str
    homes_place: str
    label: str
    join: str
    homes: str
    table: str
    gap: str
    labels_table: bool
    has_blank_lines: bool  # between the sections
    omits_empty: bool  # a section with no cards is left out

    def is_clear(self, position):
        """Whether every part is marked, so that there can be no reason to refuse it."""
        # With no cards below them, the numbers may stand under the cards of the label above.
        is_only_numbers = self.table == "numbered rows" and not any(position.columns)
        may_be_footer = is_only_numbers and self.cells_place == "above" and not self.labels_table
        # To a game with four cells, eight places with an Ace among them may be the whole top row.
        has_ace = any(card and card.rank == 1 for card in position.cells)
        may_be_top_row = has_ace and len(position.cells) == 8 and not any(position.foundations)
        is_marked = self.table not in ("rows", "columns") and not (may_be_footer or may_be_top_row)
        return self.names != "unknown" and is_marked and not self._is_side_by_side_over_cards

    @property
    def keeps_cells_in_place(self):
        return self.gap in ("dashes", "dots", "brackets")

    @property
    def _is_side_by_side_over_cards(self):
        return self._is_on_one_line and self.label != "beside its cards"

    @property
    def _is_on_one_line(self):
        is_plain = self.names in ("Freecell Solver's", "short", "unknown")
        return self.join == "on one line" and self.cells_place == self.homes_place and is_plain

    def write(self, position):
        cells_name, homes_name, table_name = NAMES[self.names]
        sections = [
            (self.cells_place, cells_name, self._places(position.cells)),
            (self.homes_place, homes_name, self._homes(position)),
        ]
        if self.omits_empty:
            held = any(position.cells), any(position.foundations)
            sections = [section for section, has in zip(sections, held, strict=True) if has]
        if self.join == "foundations first":
            sections.reverse()
        above, below = (self._sections([s[1:] for s in sections if s[0] == p]) for p in PLACES)
        table = [table_name] * self.labels_table + self._table(position)
        between = "\n\n" if self.has_blank_lines else "\n"
        return between.join("\n".join(lines) for lines in (*above, table, *below)) + "\n"

    def _sections(self, sections):
        if len(sections) == 2 and self._is_on_one_line:
            (left, held), (right, homes) = ((name, " ".join(words)) for name, words in sections)
            if self.label == "beside its cards":
                return [[f"{left} {held} {right} {homes}"]]
            return [[f"{left:26}{right}", f"{held:26}{homes}"]]
        if self.label == "beside its cards" and self.names != "headings":
            return [[" ".join([name, *words])] for name, words in sections]
        if self.label == "over a card a line":
            return [[name, *words] for name, words in sections]
        return [[name, *[" ".join(words)] * bool(words)] for name, words in sections]

    def _places(self, cards):
        gap = GAPS[self.gap].strip()
        return [str(card or gap) for card in cards if card or gap]

    def _homes(self, position):
        tops = list(enumerate(position.foundations))
        if self.homes == "H-5":
            return [f"{'CDHS'[suit]}-{'0A23456789TJQK'[top]}" for suit, top in tops]
        if self.homes == "every card":
            piles = ([Card.of(rank + 1, suit) for rank in range(top)] for suit, top in tops)
            return [" ".join(map(str, pile)) for pile in piles if pile]
        cards = [Card.of(top, suit) if top else None for suit, top in tops]
        return self._places(cards if self.homes == "top cards and gaps" else filter(None, cards))

    def _table(self, position):
        gap, between = GAPS[self.gap], {"commas": ",", "tabs": "\t"}.get(self.gap, " ")
        if self.table.endswith("rows"):
            numbers = [f"{n + 1:<{len(gap)}}" for n in range(len(position.columns))]
            rows = [[str(card or gap) for card in row] for row in zip_longest(*position.columns)]
            return [between.join(row) for row in [numbers] * (self.table != "rows") + rows]
        label = {"colons": ": ", "labelled columns": "Column {}: ", "columns": ""}
        return [
            label.get(self.table, "Pile {}\n").format(number)
            + (between.join(map(str, column)) or gap.strip())
            for number, column in enumerate(position.columns, 1)
        ]


CHOICES = Writing(
    *map(tuple, (NAMES, PLACES, PLACES, LABELS, JOINS, HOMES, TABLES, GAPS)), *[(False, True)] * 3
)

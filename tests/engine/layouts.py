"""A position printed in the ways that people and other programs print it."""

import json
from itertools import zip_longest

from baker.engine import Card, format_board


def _name(card, ten="T"):
    return "" if card is None else str(card).replace("T", ten)


def _header(position):
    return [line for line in format_board(position).splitlines() if not line.startswith(":")]


def _lines(position, lines):
    return "".join(line + "\n" for line in [*_header(position), *lines])


def rows(position, show=lambda card: _name(card).ljust(2), between=" ", above=()):
    lines = [between.join(map(show, row)).rstrip(" ") for row in zip_longest(*position.columns)]
    return _lines(position, [*above, *lines])


def numbered_rows(position):
    numbers = " ".join(str(number).ljust(2) for number in range(1, len(position.columns) + 1))
    return rows(position, above=[numbers])


def columns(position, label="", show=_name, between=" "):
    numbered = enumerate(position.columns, 1)
    return _lines(position, [label.format(n) + between.join(map(show, c)) for n, c in numbered])


def solvitaire(position):
    piles = [[_name(card, "10") for card in column] for column in position.columns]
    tops = zip("CDHS", position.foundations, strict=True)
    home = [rank + suit for suit, top in tops for rank in "A23456789TJQK"[:top]]
    cells = [_name(card, "10") for card in position.cells]
    return json.dumps({"tableau piles": piles, "cells": cells, "foundations": home}, indent=1)


def freecell_solver(position):
    def line(cards):
        return "".join(_name(card, "10").rjust(3) + " " for card in cards)

    groups = [position.cells[first : first + 4] for first in range(0, len(position.cells), 4)]
    top = [text for cells in groups for text in (line(cells), "--- " * len(cells))] or [""]
    top[0] += " " * 8 + _header(position)[0].removeprefix("Foundations: ")
    table = [line(row) for row in zip_longest(*position.columns)]
    return "\n".join([*top, "", "", " -- " * len(position.columns), *table, ""])


def _framed(text, frame):
    """`frame` gets the lines of cards, and the header stays above."""
    lines = text.splitlines()
    header = [line for line in lines if line.startswith("F")]
    return "".join(line + "\n" for line in [*header, *frame(lines[len(header) :])])


def drawn_box(position, indent=""):
    def rule(left, middle, right):
        return indent + left + middle.join(["──"] * len(position.columns)) + right

    def frame(lines):
        return [rule(*"┌┬┐"), *(f"{indent}│{line}│" for line in lines), rule(*"└┴┘")]

    return _framed(rows(position, lambda card: _name(card).ljust(2, "\xa0"), "│"), frame)


def arrays(position, by_row, between=",\n", outside="\n"):
    piles = zip_longest(*position.columns) if by_row else position.columns
    lists = between.join(str(list(map(_name, pile))) for pile in piles)
    return _lines(position, [f"[{outside}{lists}{outside}]"])


def quoted(text, mark="> "):
    return "On Monday, someone wrote:\n" + "".join(mark + line for line in text.splitlines(True))


def top_row(position, *, homes="right", empty="  ", gap=" ", below=""):
    """The cells, and perhaps the foundations, as a row with no label."""
    tops = [Card.of(rank, suit) if rank else None for suit, rank in enumerate(position.foundations)]
    cells, tops = (" ".join(_name(c) or empty for c in each) for each in (position.cells, tops))
    sides = {"right": [cells, tops], "left": [tops, cells], "labelled": [cells]}[homes]
    header = _header(position)[:1] if homes == "labelled" else []
    table = rows(position).splitlines()[len(_header(position)) :]
    return "\n".join([*header, gap.join(filter(None, sides)) + below, *table, ""])


# These say which way the lines run, so they are never refused.
CLEAR_LAYOUTS = {
    "numbered rows": numbered_rows,
    "rows with their own numbers too": lambda position: _framed(
        numbered_rows(position),
        lambda lines: [(f"{n:2}: " if n else "    ") + line for n, line in enumerate(lines)],
    ),
    "labelled columns": lambda position: columns(position, "C{}: "),
    "suit first": lambda position: columns(position, ": ", lambda c: "♣♦♥♠"[c.suit] + str(c)[0]),
    "quoted reply": lambda position: quoted(format_board(position)),
    "columns between slashes": lambda position: " / ".join(format_board(position).splitlines()),
    "Solvitaire": solvitaire,
    "Freecell Solver": freecell_solver,
}
LAYOUTS = CLEAR_LAYOUTS | {
    "rows": rows,
    "rows and a blank line": lambda position: rows(position) + "\n",
    "double-spaced rows": lambda position: rows(position).replace("\n", "\n\n"),
    "rows with tens": lambda position: rows(position, lambda card: _name(card, "10").ljust(3)),
    "right-aligned rows": lambda position: rows(position, lambda card: _name(card, "10").rjust(3)),
    "rows with uneven tens": lambda position: rows(position, lambda c: _name(c, "10").ljust(2)),
    "rows with tabs": lambda position: rows(position, _name, "\t"),
    "rows with commas": lambda position: rows(position, _name, ","),
    "rows between bars": lambda position: rows(position, between=" | "),
    "rows between tight bars": lambda position: rows(position, _name, "|"),
    "rows padded with dashes": lambda position: rows(position, lambda card: _name(card) or "--"),
    "rows with dashes": lambda position: rows(position, lambda card: _name(card, "10") or "-"),
    "bare columns": columns,
    "bare columns with tens": lambda position: columns(position, show=lambda c: _name(c, "10")),
    "bare columns with tabs": lambda position: columns(position, between="\t"),
    "numbered columns": lambda position: columns(position, "{}. "),
    "quoted rows": lambda position: quoted(rows(position)),
    "rows quoted twice": lambda position: quoted(rows(position), "> > "),
    "rows quoted without a space": lambda position: quoted(rows(position), ">"),
    "cards in brackets": lambda position: rows(position, lambda card: f"[{_name(card):2}]"),
    "cards in parentheses": lambda position: rows(position, lambda c: f"({c})" if c else "    "),
    "drawn box": drawn_box,
    "indented box": lambda position: drawn_box(position, "    "),
    "arrays of rows": lambda position: arrays(position, by_row=True),
    "arrays of columns": lambda position: arrays(position, by_row=False),
    "arrays on one line": lambda position: arrays(position, False, ", ", ""),
    "arrays as Python prints them": lambda position: arrays(position, False, ",\n ", ""),
    "rows between slashes": lambda p: _framed(rows(p), lambda lines: [" / ".join(lines)]),
    "bare columns between slashes": lambda p: _framed(columns(p), lambda lines: ["/".join(lines)]),
}
TOP_ROWS = {
    "cells, then foundations": top_row,
    "foundations, then cells": lambda position: top_row(position, homes="left"),
    "cells alone": lambda position: top_row(position, homes="labelled"),
    "dashes in empty places": lambda position: top_row(position, empty="--"),
    "a gap between the sides": lambda position: top_row(position, gap="   "),
    "a blank line below": lambda position: top_row(position, below="\n"),
}

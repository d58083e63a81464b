"""A position printed in the ways that people and other programs print it."""

import json
from itertools import zip_longest

from baker.engine import format_board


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


# These say which way the lines run, so they are never refused.
CLEAR_LAYOUTS = {
    "numbered rows": numbered_rows,
    "labelled columns": lambda position: columns(position, "C{}: "),
    "suit first": lambda position: columns(position, ": ", lambda c: "♣♦♥♠"[c.suit] + str(c)[0]),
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
    "rows with dashes": lambda position: rows(position, lambda card: _name(card, "10") or "-"),
    "bare columns": columns,
    "bare columns with tens": lambda position: columns(position, show=lambda c: _name(c, "10")),
    "bare columns with tabs": lambda position: columns(position, between="\t"),
    "numbered columns": lambda position: columns(position, "{}. "),
}

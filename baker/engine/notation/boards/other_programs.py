"""Boards as Freecell Solver displays them, and boards in JSON, put into Baker's form."""

import re
from itertools import islice

import msgspec

from baker.engine.errors import InputError
from baker.engine.notation.boards.bars import with_empty_places_marked
from baker.engine.notation.boards.labels import OFF_TABLEAU, Role, role_of
from baker.engine.notation.boards.margin import margin_choices
from baker.engine.notation.moves.standard import is_solver_solution
from baker.engine.notation.plain_text import card_or_none, without_punctuation
from baker.engine.text import QT_TRANSLATE_NOOP, Text

_BAD_JSON = QT_TRANSLATE_NOOP(
    "Baker", "A board in JSON must be well formed, and have lists of cards under 'tableau piles'"
)

_JSON_START = re.compile(r"""^\{\s*(["'])[^"'\n]*\1\s*:""", re.MULTILINE)
_FOUNDATIONS = re.compile(r"(?:[HCDS]-\w\w? ){3}[HCDS]-\w\w? *$")
_LABELLED = re.compile(r"[:=]|[A-Za-z]{4}")
_CELL_MARKS = re.compile(r"(?:--- ?){1,4}")
_PRINTED_CELLS = re.compile(r"(?: [ 1]\w\w| {4})* *")
_CELL_WIDTH = 4
_NAMED_ARRAYS = re.compile(r"\s*(\w[\w ]*?)\s*[:=]\s*(\[\s*\[.*)")
# A board is looked for in so many lines that say something, and so far along each.
MOST_LINES, _MOST_CHARACTERS = 500, 1000

# Each line goes with its number in the text, for messages.
_Rows = list[tuple[int, str]]


def in_baker_form(lines: list[str]) -> list[list[_Rows]]:
    """The lines that may hold a board, without punctuation, and with labels for its parts.

    For each way to take their margin, there is a version for each way to read a table between bars.
    """
    text = "\n".join(line for line in lines if not line.startswith(("```", "#", "//"))).strip()
    if start := _JSON_START.search(text, 0, _MOST_CHARACTERS):
        text = text[start.start() :]
        if start[1] == "'":  # as Python prints it
            text = text.replace("'", '"').replace("None", "null")
        return [[_from_json(text, lines)]]
    uncommented = ((n, line) for n, line in enumerate(lines, 1) if line[:1] != "#" or role_of(line))
    first = {n: line[:_MOST_CHARACTERS] for n, line in islice(uncommented, MOST_LINES)}
    return [[*map(_labelled_rows, with_empty_places_marked(e))] for e in margin_choices(first)]


def _labelled_rows(lines: dict[int, str]) -> _Rows:
    rows = [(number, row) for number, line in lines.items() for row in _plain_rows(line)]
    if is_solver_solution([row for _, row in rows]):
        rows = [(number, _with_free_cells_marked(row)) for number, row in rows]
    tops = [
        index
        for index, (_, row) in enumerate(rows)
        if not _LABELLED.search(row) and _FOUNDATIONS.search(row)
    ]
    if not tops:
        return rows
    # A solution shows the board again after each move.
    end = tops[1] if len(tops) > 1 else len(rows)
    return rows[: tops[0]] + _from_display(rows[tops[0] : end])


def _plain_rows(line: str) -> list[str]:
    """The line without punctuation. The name of a tableau's arrays gets a line of its own."""
    named = _NAMED_ARRAYS.match(line)
    if named is None or role_of(named[1] + ":") in OFF_TABLEAU:
        return [without_punctuation(line)]
    return [named[1] + ":", without_punctuation(named[2])]


def _with_free_cells_marked(line: str) -> str:
    """The line with a dash in each free cell, which a solution's boards show only as a gap."""
    label, _, cells = line.partition(":")
    is_printed = label == "Freecells" and _PRINTED_CELLS.fullmatch(cells)
    return (
        " ".join(["Freecells:", *_cell_names(cells, len(cells) // _CELL_WIDTH)])
        if is_printed
        else line
    )


def _cell_names(line: str, least: int) -> list[str]:
    places = range(0, max(least * _CELL_WIDTH, len(line.rstrip())), _CELL_WIDTH)
    return [line[place : place + _CELL_WIDTH].strip() or "-" for place in places]


def _from_display(rows: _Rows) -> _Rows:
    """The display with labels. It has four cells to a line, each over `---`, then foundations."""
    number, top = rows[0]
    first_cells = _FOUNDATIONS.sub("", top)
    header = [(number, "Foundations: " + top[len(first_cells) :])]
    rows = [(number, first_cells), *rows[1:]]
    cells: list[str] = []
    above, end = "", 0
    for index, (_, row) in enumerate(rows):
        if _CELL_MARKS.fullmatch(row.strip()):
            cells += _cell_names(above, len(row.split()))
            above, end = "", index + 1
        elif above and row.strip():
            break
        elif row.strip():
            above = row
    rows = rows[end:]
    if not cells:
        cells, rows = first_cells.split(), rows[1:]
    if cells:
        header.append((number, "Freecells: " + " ".join(cells)))
    return header + rows


def _from_json(text: str, lines: list[str]) -> _Rows:
    """The JSON with each key as a label. An unknown key is kept only for cards no other has."""
    try:
        fields = _fields(msgspec.json.decode(text))
        names = {key: _names(value) for key, value in fields}
    except (ValueError, RecursionError):
        raise InputError(Text(_BAD_JSON)) from None
    roles = {key: role_of(key + ":") for key in names}
    if Role.TABLEAU not in roles.values() or sum(map(len, names.values())) > _MOST_CHARACTERS:
        raise InputError(Text(_BAD_JSON))
    known = {card_or_none(name) for key in names if roles[key] for name in names[key]} | {None}

    def row(label: str, words: list[str]) -> tuple[int, str]:
        at = text.find(f'"{words[0]}"') if words else 0
        line = text[text.rfind("\n", 0, max(at, 0)) + 1 :].partition("\n")[0]
        return lines.index(line) + 1 if line in lines else 1, " ".join([label, *words])

    rows: _Rows = []
    for key, value in fields:
        if roles[key] is Role.TABLEAU and isinstance(value, list | dict):
            rows += [row(*pile) for pile in _piles(key, value)]
        elif roles[key] is Role.FOUNDATIONS and isinstance(value, dict):
            for suit, cards in value.items():
                is_rank = not isinstance(cards, list) and not card_or_none(str(cards))
                rows.append(
                    row(f"{key}: {suit}:" if is_rank and cards else f"{key}:", _names(cards))
                )
        elif roles[key] is not None and not isinstance(value, int):
            rows.append(row(f"{key}:", names[key]))
        elif not key.lower().startswith(("move", "solution")):
            rows += [row(f"{key}:", [n]) for n in names[key] if card_or_none(n) not in known][:1]
    return rows


def _fields(value: object) -> list[tuple[str, object]]:
    """The keys and values of an object, and of any object in it that is not one of the piles."""
    fields: list[tuple[str, object]] = []
    for key, item in value.items() if isinstance(value, dict) else ():
        is_pile = role_of(key + ":") is not None and key.lower() != "board"
        fields += _fields(item) if isinstance(item, dict) and not is_pile else [(key, item)]
    return fields


def _piles(key: str, value: list[object] | dict[str, object]) -> list[tuple[str, list[str]]]:
    """The lists of the table, each after a label if they are known to be columns."""
    if isinstance(value, dict):
        return [(f"Column {re.sub(r'[^0-9]', '', k)}:", _names(pile)) for k, pile in value.items()]
    mark = ":" if re.search("pile|col|cascade|stack", key, re.IGNORECASE) else ""
    return [("Table:", []), *((mark, _names(pile)) for pile in value)]


def _names(value: object) -> list[str]:
    """The words in a value, with a dash for each place that is empty."""
    if isinstance(value, list | dict):
        items = value.values() if isinstance(value, dict) else value
        return [name for item in items for name in _names(item)] or ["-"]
    return str(value or "-").split()

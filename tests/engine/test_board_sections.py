"""A label owns the cards that follow it, and text that has two readings is refused."""

import json
import re
import subprocess
import sys
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from baker.engine import GAMES, InputError, Move, Place, Position, deal, format_board, parse_board
from baker.engine.notation.board_text import parse_any_board, text_after_board
from baker.engine.steps import replay_step
from tests.engine.layouts import TOP_ROWS, columns, drawn_box, freecell_solver, rows, top_row
from tests.engine.writings import CHOICES, Writing
from tests.positions import (
    cards,
    deal_numbers,
    positions,
    positions_on_the_way_to_a_win,
    with_cells_packed,
)

FREECELL = GAMES["freecell"]
SECTIONS = Path(__file__).with_name("boards") / "sections"
# It has the Queen of Diamonds in a cell, and two Spades at home.
PLAYED = parse_board(json.loads((SECTIONS / "cases.json").read_text())[0]["board"], FREECELL)
ROWS, BARE, COLONS = (write(PLAYED).split("\n", 2)[2] for write in (rows, columns, format_board))
PILES = [list(map(str, column)) for column in PLAYED.columns]
HOME = "Foundations: S-2\n"
EIGHT_OFF = deal(GAMES["eight-off"], 1)
TO_CELLS = [Move(column[-1], Place.CELL) for column in EIGHT_OFF.columns[:4]]
FULL_CELLS = replay_step(EIGHT_OFF, TO_CELLS).position


@settings(max_examples=100)
@given(positions() | positions_on_the_way_to_a_win(), st.randoms(use_true_random=True))
def test_any_way_of_writing_gives_the_right_board_or_a_refusal(position, chooser):
    for _ in range(20):
        writing = Writing(*map(chooser.choice, CHOICES))
        text = writing.write(position)
        try:
            read = parse_board(text, position.rules)
        except InputError as fault:
            assert not writing.is_clear(position), f"{text}{fault}"
        else:
            meant = position if writing.keeps_cells_in_place else with_cells_packed(position)
            assert read == meant, text


def without_empty_headers(text):
    return re.sub(r"(?m)^(Freecells:[ -]*|Foundations: H-0 C-0 D-0 S-0)\n", "", text)


@settings(max_examples=50)
@given(positions() | positions_on_the_way_to_a_win(), st.randoms(use_true_random=True))
def test_guessing_the_game_offers_the_right_board_or_refuses(position, chooser):
    rules = position.rules
    writings = [Writing(*map(chooser.choice, CHOICES)) for _ in range(10)]
    layouts = [rows, columns, *chooser.sample(list(TOP_ROWS.values()), 2)]
    texts = {writing.write(position): writing.is_clear(position) for writing in writings}
    texts |= {without_empty_headers(layout(position)): False for layout in layouts}
    mail = layouts[1](position) + "-- \nAnna\n"
    texts |= {mail: False, mail.replace("\n", "\n\n"): False}
    for text, is_clear in texts.items():
        current = chooser.choice([rules, chooser.choice(list(GAMES.values()))])
        try:
            read = parse_any_board(text, current)[rules]
        except InputError as fault:
            read = fault
        if isinstance(read, InputError):
            assert not is_clear, f"{text}{read}"
        else:
            assert with_cells_packed(read) == with_cells_packed(position), text


@pytest.mark.parametrize("current", ["bakers-dozen", "freecell"])
def test_a_game_in_which_the_board_is_unclear_is_offered_with_its_refusal(current):
    offered = parse_any_board(top_row(FULL_CELLS, homes="labelled"), GAMES[current])
    assert str(offered[FULL_CELLS.rules]).startswith("Line 2 may be the cells")
    assert offered[FREECELL].cells == (None,) * 4


@pytest.mark.parametrize("mark", ["\n-- ", "\n--", "-- "])
@pytest.mark.parametrize("line_end", ["\n", "\n\n"], ids=["single-spaced", "double-spaced"])
@pytest.mark.parametrize("write", [format_board, columns, rows])
def test_a_signature_adds_no_empty_columns(mark, line_end, write):
    text = f"{write(PLAYED)}{mark}\nAnna\n".replace("\n", line_end)
    assert parse_any_board(text, GAMES["seahaven-towers"])[FREECELL] == PLAYED


def test_columns_that_pass_for_marked_cells_do_not_rule_out_a_game_without_cells():
    text = "Foundations: H-J C-J D-J S-Q\nCells:\nKS\n-\nKH QH\n-\nKC\n-\nQC\nKD\n-\nQD\n"
    offered = parse_any_board(text, GAMES["bakers-dozen"])
    assert offered[GAMES["good-measure"]].columns[0] == cards("KS")


def test_double_spaced_foundations_do_not_become_columns():
    piles = [" ".join(rank + suit for rank in "A23456789TJQ") for suit in "CDHS"]
    text = "\n\n".join(["Home:", *piles, "KC", "KD", "KH", "KS", "-", "-", "-", "-"])
    assert parse_board(text, FREECELL).foundations == (12,) * 4


def test_two_columns_far_apart_in_double_spaced_rows_are_not_read_as_three():
    text = "KH,,,,,,TH,\n\nQH,,,,,,,\n\nJH,,,,,,,\n\n\n\nFoundations: KC KD 9H KS\n"
    with pytest.raises(InputError, match="rows or columns"):
        parse_board(text, FREECELL)


@pytest.mark.parametrize("after", ["Thanks", "1a 2b", "Moves:\n7a 87", "I need the QD next"])
def test_a_missing_card_is_the_cause_whatever_follows_the_board(after):
    with pytest.raises(InputError, match=r"^Missing from the board: QD$"):
        parse_board(f"{HOME}{COLONS}{after}", FREECELL)


@pytest.mark.parametrize(
    "header",
    [
        "Free cells:\nQD\nHome:\n2S",
        "Freecells (1/4): QD\nFoundations: S2",
        "Freecells QD\nFoundations 2S",
        "Freecells,QD,,,\nFoundations,2S,,,",
        "Free Cells - QD\nFoundations - 2S",
        "freecells:\n  - QD\nfoundations:\n  - 2S",
        "Free Cells = QD\nFoundations -> 2S",
        "Cell 1: QD\nCell 2: -\nCell 3: empty\nFoundation 1: AS 2S\nFoundation 2:",
        "Cells:\n1: QD\n2: (empty)\nFoundations:\nHearts: none\nClubs: 0\nSpades: 2",
        "Cells: a: QD b: - c: - d: -\nHome: H:0 C:0 D:0 S:2",
        "Cells:\n a  b  c  d\nQD -- -- --\nHome:\n♠  ♥  ♦  ♣\n2S -- -- --",
        "FREE CELLS        FOUNDATIONS\n[QD] [ ] [ ] [ ]  [2S] [ ] [ ] [ ]",
        "  Free cells     Foundations\nQD -- -- --    2S -- -- --",
        "Freecells | Foundations\nQD | 2S",
        "Freecells\n---------\nQD\n\nFoundations\n-----------\n2S",
        "freecells = ['QD', None, None, None]\nfoundations = [['AS', '2S'], [], [], []]",
        "QD # cells\n2S # home",
        "Foundations: 0H 0C 0D 2S\nReserve: \x1b[31mQD\x1b[0m",
        "Foundations: H-0\n  C-0\n  S-2\nFreecells: QD",
    ],
)
def test_a_label_owns_its_cards_above_the_table_or_below(header):
    for table in (ROWS, BARE, COLONS):
        for text in (f"{header}\n{table}", f"{table}\n{header}"):
            assert parse_board(text, FREECELL) == PLAYED, text
            offered = parse_any_board(text, GAMES["bakers-dozen"])
            assert FREECELL in offered
            assert {each.columns for each in offered.values()} == {PLAYED.columns}


@pytest.mark.parametrize(
    "table",
    [
        "Moves: 12\nHere is the table:\n" + ROWS,
        "0  1  2  3  4  5  6  7\n" + ROWS,
        f"Tableau: {PILES}",
        "".join(f"Row {n}: {row}\n" for n, row in enumerate(ROWS.splitlines(), 1)),
        "".join(f"Column #{n + 1}: {' '.join(PILES[n])}\n" for n in reversed(range(8))),
        "".join(f"Pile {n}\n" + "\n".join(pile) + "\n\n" for n, pile in enumerate(PILES)),
        " ".join(f"C{n}: {' '.join(pile)}" for n, pile in enumerate(PILES, 1)),
    ],
    ids=range(7),
)
def test_the_table_may_have_labels_too(table):
    assert parse_board(f"{HOME}Freecells: QD\n{table}", FREECELL) == PLAYED


@pytest.mark.parametrize(
    "fields",
    [
        {"seed": 4, "cascades": PILES, "freeCells": ["QD", None], "foundations": {"S": 2, "H": 0}},
        {"state": {"tableau": PILES, "reserve": ["QD"], "foundation": {"Spades": ["AS", "2S"]}}},
        {"columns": list(map(" ".join, PILES)), "cells": "QD", "home": ["2S"], "moves": ["4h"]},
    ],
    ids=range(3),
)
def test_the_keys_of_json_are_labels(fields):
    for write in (json.dumps, repr):
        assert parse_board(write(fields), FREECELL) == PLAYED
    assert parse_board("Hard one\n\n" + json.dumps(fields, indent=1), FREECELL) == PLAYED


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"{HOME}{ROWS}Zellen:\nQD", "^Line 9: 'Zellen' is not a label"),
        (f"{HOME}Zellen:\nQD\n{BARE}", "^Line 2: 'Zellen' is not a label"),
        (f"{HOME}Zellen: QD\n{COLONS}", "^Line 2: 'Zellen:' is not a label"),
        (f"Freecells: QD\nAblage:\n2S\n{ROWS}", "^Line 2: 'Ablage' is not a label"),
        (json.dumps({"tableau": PILES, "temp": ["QD"], "home": ["2S"]}), "'temp:' is not a label"),
        (f"Freecells: QD\nAblage:\nH-0 S-2\n{ROWS}", "^Line 2: 'Ablage' is not a label"),
        (f"Freecells: QD\n{COLONS}Ablage: AS 2S", "^Line 10: 'Ablage:' is not a label"),
        (f"Zellen:  Ablage:\nQD       2S\n{BARE}", "^Line 1: 'Zellen:' is not a label"),
        (f"{HOME}{ROWS}\nQD", "^Line 10 may be the cells"),
        (f"{HOME}{ROWS}QD\nFreecells", "^Line 9 may be the cells"),
        (f"{HOME}{ROWS}-----\nQD", "^Line 10 may be the cells"),
        (f"{HOME}QD\nTable:\n{BARE}", "^Line 2 may be the cells"),
        (f"{HOME}Cells: QD\nFreecells: 7H\n{ROWS}", "^Line 3: 'Freecells' is given a second"),
    ],
    ids=range(13),
)
def test_cards_that_have_no_known_label_do_not_join_the_table(text, message):
    with pytest.raises(InputError, match=message):
        parse_board(text, FREECELL)


def test_a_line_that_may_be_the_cells_or_a_column_is_refused():
    text = "Foundations: H-J C-J D-J S-J\nFreecells:\nKH\n" + "KC\nKD\nKS\nQH QC\nQD\n-\nQS\n"
    assert parse_board(text, FREECELL).cells == (None,) * 4
    assert str(parse_board(text + "-\n", FREECELL).cells[0]) == "KH"
    with pytest.raises(InputError, match=r"^Line 3: it is not clear which of these cards"):
        parse_board(text + "\n", FREECELL)


def test_blank_lines_that_could_stand_for_either_column_are_refused():
    text = "Foundations: H-J C-J D-J S-J\n\nKH\nKC\nKD\nKS\nQH QC\nQD\nQS\n"
    assert parse_board(text, FREECELL).columns[0] == ()
    assert parse_board(text.replace("\n", "\n\n"), FREECELL).columns[0] == ()
    with pytest.raises(InputError, match=r"^The blank lines do not show"):
        parse_board(text + "\n", FREECELL)


@pytest.mark.parametrize("line_end", ["\n", "\n\n"], ids=["single-spaced", "double-spaced"])
@pytest.mark.parametrize(
    "text",
    [
        "Foundations: H-J C-J D-J S-J\n\nFreecells:\n\n{}\nQS",
        "Foundations: H-J C-J D-J S-J\n\nFreecells: -\n\n{}\nQS",
        "Foundations:\nJH JC JD JS\n\n{}\nQS",
        "Foundations:\nH-J C-J D-J S-J\n\n{}\nQS",
        "Foundations: H-J C-J D-J S-J\nColumns:\n\n{}\nQS",
        "Foundations: H-J C-J D-J S-J\n\n{} QS\n-- \nAnna",
    ],
)
def test_space_above_the_columns_does_not_stand_for_a_blank_line_lost_below(text, line_end):
    filled = "KH\nKC\nKD\nKS\nQH QC\nQD"
    with pytest.raises(InputError, match=r"^The blank lines do not show"):
        parse_board(text.format(filled).replace("\n", line_end) + "\n", FREECELL)


def test_text_that_was_double_spaced_twice_keeps_its_columns():
    text = "KC\nQC QH\nJH\n\n\n\n\n\nFoundations: C-J D-K H-T S-Q\nFreecells: KH KS\n"
    assert parse_board(text.replace("\n", "\n" * 4), FREECELL) == parse_board(text, FREECELL)


def test_double_spacing_does_not_stand_for_blank_lines_lost_below():
    text = "Foundations: H-J C-Q D-J S-Q\nKS QH\nKD\n\n\nKC QD\n\nKH\n".replace("\n", "\n\n")
    with pytest.raises(InputError, match=r"^The blank lines do not show"):
        parse_board(text.rstrip() + "\n-- \nAnna", GAMES["spanish-patience"])
    whole = "Foundations: H-Q C-K D-J S-Q\nFreecells: KH\n\nKS\n\nKD QD\n\n\n\n\n"
    assert parse_board(whole, FREECELL).columns[:4] == ((), cards("KS"), (), cards("KD QD"))


@pytest.mark.parametrize(
    "header",
    [
        "Foundations: H-J C-J D-J S-T\nFreecells:\nJS\n",
        "Freecells: JS\nFoundations:\n{}\n",
    ],
)
def test_a_labels_cards_do_not_stand_in_for_an_empty_column_that_was_left_out(header):
    home = " ".join(rank + suit for suit in "CDHS" for rank in "A23456789TJ").removesuffix(" JS")
    with pytest.raises(InputError, match=r"^Line 3: it is not clear which"):
        parse_board(header.format(home) + "KH\nKC\nKD\nKS\nQH QC\nQD\nQS\n", FREECELL)


def test_rows_that_a_ten_pushes_out_of_line_are_read():
    rows = "            6H 10H    KH\n            KS 9H    QH\n"
    rows += "            QS 8H    JH\n               7H\n"
    text = "Foundations: H-5 C-K D-K S-J\nFreecells: {}\n" + rows
    assert parse_board(text.format("-"), FREECELL).columns[5] == cards("TH 9H 8H 7H")
    with pytest.raises(InputError, match=r"^Line 3: it is not clear which"):
        parse_board(text.format(""), FREECELL)


def test_double_spaced_rows_are_not_columns_because_their_blank_lines_make_up_the_count():
    text = (
        "\t\t\tKS\tQS\tKH\tKC\n\t\t\tQH\tJH\tQC\tQD\n\t\t\tJC\n\nAces: C-T D-J H-T S-J\nCells: KD\n"
    )
    with pytest.raises(InputError, match=r"^These lines could be rows or columns"):
        parse_board(text.replace("\n", "\n\n"), FREECELL)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_may_have_a_colour_code_at_every_card(encoding):
    text = re.sub(r"\b\w[DH]\b", "\x1b[31m\\g<0>\x1b[0m", format_board(PLAYED))
    assert parse_board(text.encode(encoding), FREECELL) == PLAYED


@pytest.mark.parametrize(
    "table",
    [
        "KH | KD |    |    |    |    |    | QH\n   | QD |    |    |    |    |    |\n",
        "KH|KD||||||QH\n|QD||||||\n",
        "KH | KD |    |    |    |    |    | QH\n\n   | QD\n",
        "| KH | KD |  |  |  |  |  | QH |\n|  | QD |  |  |  |  |  |  |\n",
        "KH KD -- -- -- -- -- QH\n-- QD -- -- -- -- -- --\n",
    ],
)
def test_a_bar_is_a_border_only_if_every_row_has_it(table):
    position = parse_board("Foundations: H-J C-K D-J S-K\nFreecells: -\n" + table, FREECELL)
    assert position.columns == (cards("KH"), cards("KD QD"), *[()] * 5, cards("QH"))


@pytest.mark.parametrize(
    "table",
    [
        "-- KH -- KD -- QH -- --\n-- -- -- QD -- -- -- --\n",
        "   | KH |    | KD |    | QH |    |\n   |    |    | QD |    |    |    |\n",
        "    1  2  3  4  5  6  7  8\n 1:    KH    KD    QH\n 2:          QD\n",
        "\n--\nKH\n--\nKD QD\n--\nQH\n--\n--\n\nThanks!\n",
    ],
)
def test_empty_columns_at_the_edges_keep_their_places(table):
    position = parse_board("Foundations: H-J C-K D-J S-K\nFreecells: -\n" + table, FREECELL)
    assert position.columns == ((), cards("KH"), (), cards("KD QD"), (), cards("QH"), (), ())


@pytest.mark.parametrize(
    "table",
    [
        "   | KH | KD |    |    | QH\n   |    | QD\n",
        "|    | KH | KD |    |    | QH |\n|    |    | QD |\n",
    ],
)
def test_a_table_with_bars_may_leave_out_its_last_empty_columns(table):
    position = parse_board("Foundations: H-J C-K D-J S-K\nFreecells: -\n" + table, FREECELL)
    assert position.columns == ((), cards("KH"), cards("KD QD"), (), (), cards("QH"), (), ())


def test_an_unknown_label_below_is_named_before_the_faults_that_it_causes():
    text = "Foundations:\nJH KC TD KS\nKH\nKD QH\nJD\n\nIn the cells:\nQD\n"
    with pytest.raises(InputError, match=r"^Line 7: 'In the cells:' is not a label"):
        parse_board(text, FREECELL)


def test_a_label_does_not_take_a_table_that_is_only_unclear():
    text = f"Foundations: H-K C-K D-K S-5\nFC:\nQS 8S TS JS KS 9S\n{' ' * 29}7S\n{' ' * 29}6S\n"
    with pytest.raises(InputError, match=r"it is not clear which"):
        parse_board(text, GAMES["eight-off"])


def test_an_unknown_label_ends_the_column_above_it():
    table = "Column 1: QH\n" + "".join(f"Column {number}:\n" for number in range(2, 9))
    with pytest.raises(InputError, match=r"^Line 10: 'In the cells:' is not a label"):
        parse_board(f"Foundations: H-J C-K D-K S-K\n{table}In the cells:\nKH\n", FREECELL)


@pytest.mark.parametrize(
    "table",
    [":\n" * 8, "".join(f"Pile {n}\n--\n" for n in range(1, 9)), "1  2  3  4  5  6  7  8\n"],
    ids=["colons", "labels", "numbers"],
)
@pytest.mark.parametrize("home", ["Foundations: H-K C-K D-K S-J", "Home\nKH KC KD JS"])
@pytest.mark.parametrize("held", ["QS KS", "QS\nKS", "QS KS -- --"])
def test_the_last_cards_may_all_be_in_the_cells(table, home, held):
    text = f"{home}\n{table}Free cells\n{held}\n"
    assert parse_board(text, FREECELL).cells == (*cards("QS KS"), None, None)


def test_the_last_cards_between_a_label_and_the_columns_numbers_are_unclear():
    with pytest.raises(InputError, match=r"it is not clear which"):
        parse_board("Home: KH KC KD JS\nCells:\nQS KS\n1  2  3  4  5  6  7  8\n", FREECELL)


def test_blank_lines_around_marked_empty_columns_make_no_game_with_more_columns():
    text = "Home\nJH KC KD KS\n\n: KH\n: QH\n" + ":\n" * 6 + "\nFree cells\n"
    offered = parse_any_board(text, seahaven := GAMES["seahaven-towers"])
    assert (offered[FREECELL].columns[0], seahaven in offered) == (cards("KH"), False)


@pytest.mark.parametrize("label", ["", "Freecells:\n"])
def test_a_board_that_is_unclear_with_cells_is_not_only_offered_in_games_without_any(label):
    text = f"KH\n\nKC\nQS\n\n\nKD\tQC\nKS\tQH\nFoundations: C-J D-Q H-J S-J\n{label}"
    with pytest.raises(InputError, match=r"^Line \d may be the cells"):
        parse_any_board(text, GAMES["forecell"])


@pytest.mark.parametrize("numbers", ["", "1,2,3,4,5,6,7,8\n\n"])
@pytest.mark.parametrize("held", ["QS KS", "QS\nKS"])
def test_the_last_few_cards_under_an_unknown_label_may_be_the_cells(numbers, held):
    with pytest.raises(InputError, match=r"'Zellen' is not a label"):
        parse_board(f"Foundations: C-K D-K H-K S-J\n\n{numbers}Zellen:\n{held}\n", FREECELL)


def test_whole_piles_under_an_unknown_label_are_not_taken_for_the_cells():
    home = cards("AC AD 2D")
    start = deal(FREECELL, 1)
    left = tuple(tuple(card for card in each if card not in home) for each in start.columns)
    table = rows(replace(start, columns=left)).split("\n", 2)[2]
    with pytest.raises(InputError, match=r"^Line 1: 'Ablage' is not a label"):
        parse_board(f"Ablage:\nAC AD 2D\n\n1  2  3  4  5  6  7  8\n{table}", FREECELL)


def test_aces_under_an_unknown_label_are_not_taken_for_those_dealt_to_the_cells():
    rules, aces = GAMES["seahaven-towers"], cards("AD AS")
    others = [card for card in dealt_order(deal(rules, 1)) if card not in aces]
    with pytest.raises(InputError, match=r"^Line 1: 'Ablage' is not a label"):
        parse_board(f"Ablage:\nAD AS\n{in_rows(others, 10)}", rules)


@pytest.mark.parametrize("gap", [" ", " " * 9])
def test_dashes_for_empty_cells_and_foundations_do_not_make_rows_of_the_columns(gap):
    start = deal(FREECELL, 1)
    text = gap.join(["-- -- -- --"] * 2) + "\n" + columns(start).split("\n", 2)[2]
    assert parse_board(text, FREECELL) == start


@pytest.mark.parametrize("row", ["||||KH|||KS|KD|", "   |    |    |    | KH |    |    | KS | KD |"])
@pytest.mark.parametrize("current", ["good-measure", "freecell", "bakers-dozen"])
def test_nine_bars_are_a_border_round_eight_columns_or_stand_between_ten(row, current):
    offered = parse_any_board(f"Foundations: H-Q C-K D-Q S-Q\nCells: -\n{row}\n", GAMES[current])
    eight = ((), (), (), cards("KH"), (), (), cards("KS"), cards("KD"))
    assert offered[FREECELL].columns == eight
    assert offered[GAMES["good-measure"]].columns == ((), *eight, ())


def test_eight_places_inside_a_sure_border_are_not_the_first_of_ten():
    row = "|    |    |    | KH |    |    | KS | KD |"
    with pytest.raises(InputError, match=r"has 10 columns"):
        parse_board(f"Foundations: H-Q C-K D-Q S-Q\n{row}\n", GAMES["good-measure"])


def test_a_border_is_not_two_empty_columns_where_play_could_not_lead_to_them():
    with pytest.raises(InputError, match=r"has 10 columns.*would fit .*FreeCell"):
        parse_board(drawn_box(deal(FREECELL, 1), "    "), GAMES["seahaven-towers"])


def test_rows_between_bars_are_never_the_columns_of_a_game_with_as_many():
    spades = [f"| {rank}S |" + "    |" * 7 for rank in "KQJT987654"]
    with pytest.raises(InputError, match=r"has 10 columns, but this board has 8"):
        parse_board("\n".join(["Home: KH KC KD 3S\nCells: -", *spades]), GAMES["seahaven-towers"])


def test_cards_that_line_up_by_either_edge_in_different_columns_are_refused():
    table = f"10H  KH{' ' * 18}JH\n{' ' * 25}KD\n{' ' * 25}QH\n"
    with pytest.raises(InputError, match=r"could be rows or columns"):
        parse_board(f"Foundations: H-9 C-K D-Q S-K\nFreecells: -\n{table}", GAMES["eight-off"])


@pytest.mark.parametrize("margin", [" " * 4, " " * 16])
def test_cards_that_line_up_by_either_edge_at_different_margins_are_refused(margin):
    table = f"{margin}10D  QD\n{margin}     JD\n"
    with pytest.raises(InputError, match=r"could be rows or columns"):
        parse_board(f"Foundations: H-Q C-K D-8 S-K\nFreecells: KH KD 9D -\n{table}", FREECELL)


def test_cards_that_a_ten_may_have_pushed_on_into_other_columns_are_refused():
    text = f"Foundations: H-K C-K D-J S-8\nFreecells: QS JS QD KS\nKD{' ' * 10}10S 9S\n"
    with pytest.raises(InputError, match=r"could be rows or columns"):
        parse_board(text, GAMES["eight-off"])


def test_a_numbered_deal_does_not_settle_whether_an_ace_has_left_its_cell():
    starts = (deal(GAMES["eight-off"], number) for number in range(1, 99))
    start = next(each for each in starts if each.cells[0].rank == 1)
    ace, *held = map(str, start.cells[:4])
    table = format_board(start).split("\n", 2)[2]
    with pytest.raises(InputError, match=r"it is not clear which"):
        parse_board(f"Home    Free cells\n{ace}    {' '.join(held)}\n{table}", start.rules)


def test_blank_lines_around_eight_marked_columns_leave_a_game_with_ten_in_no_doubt():
    text = f"Home:\n2S\n\n{COLONS}\nFree cells:\nQD\n"
    assert parse_any_board(text, GAMES["seahaven-towers"])[FREECELL] == PLAYED


def test_a_single_row_with_no_label_may_be_the_cells():
    with pytest.raises(InputError, match=r"^Line 2 may be the cells"):
        parse_board("Foundations: H-K C-K D-T S-K\n   KD QD    JD\n", GAMES["eight-off"])


def in_rows(dealt, width):
    return "".join(" ".join(map(str, dealt[n : n + width])) + "\n" for n in range(0, 52, width))


def dealt_order(position):
    rows = [*zip_longest(*position.columns), position.cells]
    return [card for row in rows for card in row if card]


@settings(max_examples=10)
@given(st.sampled_from(["eight-off", "forecell", "seahaven-towers"]), deal_numbers)
def test_a_numbered_deal_in_rows_has_its_last_cards_in_the_cells(game, number):
    start = deal(GAMES[game], number)
    assert parse_board(in_rows(dealt_order(start), start.rules.columns), start.rules) == start


def test_eight_full_cells_over_the_shape_of_a_deal_are_not_read_as_one():
    moves = [Move(column[-1], Place.CELL) for column in EIGHT_OFF.columns[4:]]
    position = replay_step(EIGHT_OFF, moves).position
    order = [*position.cells, *dealt_order(position)[:-8]]
    with pytest.raises(InputError, match=r"^Line 1 may be the cells"):
        parse_board(in_rows(order, 8), position.rules)


def test_a_last_row_that_lies_on_its_hosts_may_not_be_the_cells():
    order = dealt_order(deal(GAMES["seahaven-towers"], 1))
    on_hosts = [*cards("9H 5C"), *order[42:50], *cards("8H 4C")]
    order = [card for card in order if card not in on_hosts] + on_hosts
    with pytest.raises(InputError, match=r"^Line 6 may be the cells"):
        parse_board(in_rows(order, 10), GAMES["seahaven-towers"])


def test_four_aces_at_the_right_of_a_first_row_may_be_at_home():
    aces = cards("AC AD AH AS")
    others = [card for card in dealt_order(deal(FREECELL, 1)) if card not in aces]
    with pytest.raises(InputError, match=r"^Line 1 may be the cells"):
        parse_board(in_rows([*others[:4], *aces, *others[4:]], 8), FREECELL)
    assert parse_board(in_rows([*others, *aces], 8), FREECELL).columns[0][-1] == aces[0]


def test_a_table_is_not_taken_for_the_cards_at_home():
    start = deal(GAMES["beleaguered-castle"], 1)
    text = "Foundations:\nAC AD AH AS\n" + rows(start).partition("\n")[2]
    boards = [each for each in parse_any_board(text, FREECELL).values() if type(each) is Position]
    assert {each.columns[:8] for each in boards} == {start.columns}


def test_an_ace_over_a_foundation_is_not_a_card_dealt_to_a_cell():
    start = deal(GAMES["seahaven-towers"], 1)
    ace = next(column for column in start.columns if any(card.rank == 1 for card in column))
    ace = next(card for card in ace if card.rank == 1)
    swapped = [[start.cells[2] if c == ace else c for c in column] for column in start.columns]
    played = replace(
        start,
        columns=tuple(map(tuple, swapped)),
        cells=(None, start.cells[1], None, None),
        foundations=tuple(int(suit == ace.suit) for suit in range(4)),
    )
    assert parse_board(top_row(played), start.rules) == played


def test_an_ace_to_the_left_of_the_cards_dealt_to_the_cells_may_be_at_home():
    starts = (deal(GAMES["eight-off"], number) for number in range(1, 20))
    start, ace = next((each, c) for each in starts for c in each.cells[:4] if c.rank == 1)
    with pytest.raises(InputError, match=r"^Line 1 may be the cells"):
        parse_board(top_row(start.play(Move(ace, Place.HOME)), homes="left"), start.rules)


def test_a_last_row_with_gaps_is_not_the_cards_dealt_to_the_cells():
    text = (
        "6S 9S 4D 6D KH 2C 4C               AS\nKC 8S 3D 2H 5C AD 9H 8H\n"
        "JH 6C 5S 9C 2D 4S QS TH\nAH 7H 4H 7D 9D 7C JC 3S\n6H KD 8C TD 2S JS 3H TS\n"
        "KS 5D QC QD TC JD 7S AC\n8D       3C    QH 5H\n"
    )
    with pytest.raises(InputError, match=r"^Line 1 may be the cells"):
        parse_board(text, GAMES["eight-off"])


def test_moves_are_not_taken_for_the_numbers_of_places():
    assert text_after_board(format_board(PLAYED) + "12 34 56") == "12 34 56"


def test_moves_may_follow_the_cards_of_a_label():
    text = f"{HOME}{ROWS}Freecells:\nQD\n\n1h 4h 5h\n"
    assert (parse_board(text, FREECELL), text_after_board(text)) == (PLAYED, "1h 4h 5h")


@pytest.mark.parametrize("current", ["bakers-dozen", "freecell"])
def test_cards_under_an_unknown_label_are_not_the_columns_of_a_wider_game(current):
    with pytest.raises(InputError, match=r"^Line 1: 'Ablage' is not a label"):
        parse_any_board(f"Ablage:\nAS 2S\nQD\n{COLONS}", GAMES[current])


def test_eight_full_cells_are_not_the_first_row_of_a_game_with_four():
    position = deal(GAMES["eight-off"], 1)
    for column in position.columns[4:]:
        position = position.play(Move(column[-1], Place.CELL))
    table = rows(position).split("\n", 2)[2]
    text = f"Freecells:\n{' '.join(map(str, position.cells))}\n\n{table}"
    assert parse_any_board(text, FREECELL) == {position.rules: position}
    assert parse_board(text.removeprefix("Freecells:\n"), position.rules) == position


def test_a_first_row_that_may_be_the_cells_is_refused():
    text = "Foundations: H-J C-J D-J S-T\nKH KC    KD\nQH QC    QD\nKS QS    JS\n"
    for read in (parse_board, parse_any_board):
        with pytest.raises(InputError, match=r"^Line 2 may be the cells"):
            read(text, FREECELL)
    assert len(parse_board("Freecells: -\n" + text, FREECELL).columns[0]) == 3


def test_a_card_apart_from_eight_columns_is_not_offered_as_a_game_with_ten():
    with pytest.raises(InputError, match=r"^Line 2 may be the cells"):
        parse_any_board(f"{HOME}QD\n\n{BARE}", GAMES["bakers-dozen"])


def test_four_cards_in_cells_may_be_of_a_game_with_eight():
    start = deal(GAMES["eight-off"], 1)
    text = format_board(start).replace(" - - - -", "")
    assert parse_any_board(text, FREECELL)[start.rules] == start


def test_a_double_spaced_display_keeps_each_card_in_its_cell():
    start = deal(GAMES["seahaven-towers"], 1)
    assert parse_board(freecell_solver(start).replace("\n", "\n\n"), start.rules) == start


@pytest.mark.parametrize("content", [b"\x00\x01\x02", b"PK\x03\x04", b"\x80\x02]q\x00."])
def test_a_short_binary_file_is_said_not_to_be_text(content):
    with pytest.raises(InputError, match=r"^This is not a text file"):
        parse_board(content, FREECELL)


def test_the_reader_is_loaded_only_when_a_board_is_read():
    code = "import sys, baker.engine; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True, timeout=60)
    assert "baker.engine.notation.boards" not in loaded

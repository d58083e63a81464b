"""Boards from spreadsheets, Markdown and lists, whose labels and margins stand among the cards."""

from itertools import zip_longest
from textwrap import indent

import pytest
from hypothesis import given, settings

from baker.engine import GAMES, Card, InputError, deal, format_board, parse_board
from tests.engine.layouts import rows
from tests.positions import cards, positions, positions_on_the_way_to_a_win, with_cells_packed

FREECELL = GAMES["freecell"]
LAST_COLUMN_EMPTY = parse_board(
    "Foundations: H-J C-K D-J S-K\nFreecells: -\n: KH\n:\n: KD QD\n: QH\n" + ":\n" * 4, FREECELL
)
NO_AH = format_board(deal(FREECELL, 2)).split("\n", 2)[2].replace(" AH", "")


def names(places):
    return [str(card or "") for card in places]


def tops(position):
    return names(top and Card.of(top, suit) for suit, top in enumerate(position.foundations))


def grid(position):
    numbers = [str(number) for number in range(1, len(position.columns) + 1)]
    return [numbers, *map(names, zip_longest(*position.columns))]


def sheet(lines, between):
    return "".join(between.join(line) + "\n" for line in lines)


def markdown(first, *others):
    return "".join(f"| {' | '.join(e)} |\n" for e in (first, ["---"] * len(first), *others)) + "\n"


def headed(*sides):
    """A line of labels, each over the first of its places, and a line of those."""
    labels = [each for label, places in sides for each in (label, *[""] * (len(places) - 1))]
    return labels, [each for _, places in sides for each in places]


def side_by_side(position):
    """Each text, and whether it is so clear that it must be read."""
    pair = ("Free cells", names(position.cells)), ("Home", tops(position))
    table = sheet(grid(position), "\t")
    for sides in (pair, pair[::-1]):
        labels = [label for label, _ in sides]
        packed = [[each for each in places if each] for _, places in sides]
        joined = [" ".join(each) for each in packed]
        for between in "\t,;":
            yield sheet([*headed(*sides), []], between) + sheet(grid(position), between), True
        yield markdown(*headed(*sides)) + markdown(*grid(position)), True
        yield markdown(labels, joined) + markdown(*grid(position)), True
        yield markdown(labels, joined) + rows(position).split("\n", 2)[2], False
        yield sheet([labels, *zip_longest(*packed, fillvalue=""), []], "\t") + table, False
        yield sheet([labels, joined, []], "\t") + table, False
        yield sheet([labels, joined, []], "    ") + table, False
        marked = [" ".join(each or "--" for each in places) for _, places in sides]
        yield sheet([labels, marked, []], "  ") + table, False
        listed = [", ".join(each) for each in packed]
        yield markdown(labels, listed) + markdown(*grid(position)), True
        yield sheet([labels, listed, []], "\t") + table, False
        tabbed = "\t".join(marked).replace(" ", "\t")
        for tabs in (2, 3, 7):
            yield sheet([labels], "\t" * tabs) + f"{tabbed}\n\n{table}", False
        for label in (labels[0], ", ".join(labels)):
            yield f"{label}: {' | '.join(marked)}\n{table}", False
        underlined = labels, ["-----"] * 2, joined
        yield "".join(f"{left:26}{right}\n" for left, right in underlined) + "\n" + table, False


@settings(max_examples=80)
@given((positions() | positions_on_the_way_to_a_win()).filter(lambda each: each.cells))
def test_two_labels_side_by_side_each_own_the_cards_under_them(position):
    for text, is_clear in side_by_side(position):
        try:
            read = parse_board(text, position.rules)
        except InputError as fault:
            assert not (is_clear and any(position.columns)), f"{text}{fault}"
        else:
            assert with_cells_packed(read) == with_cells_packed(position), text


@pytest.mark.parametrize("heading", ["Free cells,,,,Home,,,", "Free cells\t\t\t\tHome"])
@pytest.mark.parametrize(("field", "cells", "hearts"), [(3, "AH", 0), (4, "", 1)])
def test_an_ace_is_in_a_cell_or_at_home_by_its_field(heading, field, cells, hearts):
    read = parse_board(f"{heading}\n{heading[10] * field}AH\n{NO_AH}", FREECELL)
    assert (tuple(filter(None, read.cells)), read.foundations) == (cards(cells), (0, 0, hearts, 0))


def test_the_rule_under_a_markdown_tables_first_row_does_not_give_it_to_an_empty_label():
    start = deal(FREECELL, 1)
    assert (
        parse_board("Foundations:\nFree cells:\n\n" + markdown(*grid(start)[1:]), FREECELL) == start
    )


@pytest.mark.parametrize("bullet", "-*•")
@pytest.mark.parametrize("empty", ["empty", "(empty)", "[]", "-", ""])
def test_an_empty_column_in_a_list_keeps_its_place(bullet, empty):
    items = (" ".join(names(column)) or empty for column in LAST_COLUMN_EMPTY.columns)
    text = "Home: JH KC JD KS\nCells: -\n\n" + "".join(f"{bullet} {item}\n" for item in items)
    assert parse_board(text, FREECELL) == LAST_COLUMN_EMPTY


def test_numbered_lines_are_columns_if_one_is_empty():
    lines = (f"{n}: {' '.join(names(e))}\n" for n, e in enumerate(LAST_COLUMN_EMPTY.columns, 1))
    text = "Home: JH KC JD KS\nFree cells:\n" + "".join(lines)
    assert parse_board(text, FREECELL) == LAST_COLUMN_EMPTY


@pytest.mark.parametrize("margin", [" ", "  ", "    ", "\t"])
def test_a_margin_that_the_labels_share_is_no_empty_column(margin):
    text = f"Can this be won?\n\n{indent(rows(LAST_COLUMN_EMPTY), margin)}"
    assert parse_board(text, FREECELL) == LAST_COLUMN_EMPTY


@pytest.mark.parametrize(
    "table", ["Table:\n    KH    KD QH\n          QD", "Table,KH,,KD,QH\n,,,QD"]
)
def test_a_margin_that_may_be_an_empty_column_is_refused(table):
    with pytest.raises(InputError, match=r"write the columns' numbers"):
        parse_board(f"Home: JH KC JD KS\nCells: -\n{table}\n", FREECELL)


@pytest.mark.parametrize(
    "text",
    [
        "   Home: JH KC JD KS\n   Cells: -\n   KH    KD QH\n         QD\n",
        "  Home: JH KC JD KS\n  Cells: -\n   KH    KD QH\n         QD\n",
        "\tHome: JH KC JD KS\n\tCells: -\n\tKH\t\tKD\tQH\n\t\t\tQD\n",
        "Home:\n   JH KC JD KS\nCells: -\nTableau:\n   KH    KD QH\n         QD\n",
        "KH    KD QH\n          QD\n\n    Home: JH KC JD KS\n    Cells: -\n",
    ],
)
def test_an_indent_that_may_be_a_margin_or_an_empty_first_column_is_refused(text):
    with pytest.raises(InputError, match=r"^The indent could be a margin"):
        parse_board(text, FREECELL)


@pytest.mark.parametrize("margin", ["  ", "   ", "    ", "\t"])
@pytest.mark.parametrize("is_stripped", [False, True])
def test_a_margin_is_no_column_if_the_board_has_no_room_for_one(margin, is_stripped):
    start = deal(FREECELL, 617)
    text = indent(rows(start), margin)
    assert parse_board(text.strip() if is_stripped else text, FREECELL) == start


def test_a_suits_letter_does_not_take_cards_of_other_suits_home():
    with pytest.raises(InputError, match=r"^Line 2: 'C:' is not a label"):
        parse_board(f"Home: -\nC: AH\n{NO_AH}", FREECELL)


@pytest.mark.parametrize("name", ["{}: ", "{} ", "{} = "])
@pytest.mark.parametrize("between", [" ", ", "])
def test_each_foundation_may_follow_the_name_of_its_suit(name, between):
    piles = {"Hearts": "JH", "Clubs": "KC", "Diamonds": "JD", "Spades": "KS"}
    home = between.join(name.format(suit) + top for suit, top in piles.items())
    rest = format_board(LAST_COLUMN_EMPTY).split("\n", 1)[1]
    assert parse_board(f"Foundations: {home}\n{rest}", FREECELL) == LAST_COLUMN_EMPTY


def test_a_paragraph_under_a_label_is_no_column_where_play_could_not_lead_to_it():
    start = deal(GAMES["beleaguered-castle"], 37)
    table = rows(start).split("\n", 1)[1]
    with pytest.raises(InputError, match=r"too many cards in cells"):
        parse_board(f"FreeCell:\nAH AC AD AS\n\n{table}", start.rules)


@pytest.mark.parametrize(
    ("sides", "word"),
    [
        ("Home: JH KC JD KS\nCells: Queen of Diamonds", "Line 2: 'Queen'"),
        ("Home: Hearts up to J, Clubs up to K, and so on\nCells: QD", "Line 1: 'up'"),
    ],
)
def test_a_label_whose_cards_are_spelled_out_is_named_as_the_cause(sides, word):
    with pytest.raises(InputError, match=f"^{word} is not a"):
        parse_board(f"{sides}\n: KH\n: KD\n: QH\n" + ":\n" * 5, FREECELL)


def test_rows_are_not_counted_among_labelled_columns():
    text = "Home: JH KC JD KS\nC1: QD\nC2: -\nC3: -\nC4: -\nC5: -\nC6: -\nKH KD\nQH\n"
    with pytest.raises(InputError, match=r"start each column with a colon"):
        parse_board(text, FREECELL)


@pytest.mark.parametrize("count", ["(1 of 4)", "(1/4 used)", "(4)", "(free)"])
def test_a_label_may_have_a_count_or_a_remark(count):
    columns = "".join(f"Column {n} (1): K{suit}\n" for n, suit in enumerate("CDHS", 1))
    columns += "".join(f"Column {n} (0):\n" for n in range(5, 9))
    read = parse_board(f"Home: QH QC JD QS\nCells {count}: QD\n{columns}", FREECELL)
    assert (read.cells[:1], sum(read.columns, ())) == (cards("QD"), cards("KC KD KH KS"))


def test_forum_tags_may_touch_the_board():
    text = f"Stuck:\n[code]{rows(LAST_COLUMN_EMPTY).rstrip()}[/code]\nThanks"
    assert parse_board(text, FREECELL) == LAST_COLUMN_EMPTY


def test_letters_head_the_cells_below_an_empty_label_for_the_foundations():
    assert parse_board(f"Home:\n\na  b  c  d\nAH\n\n{NO_AH}", FREECELL).cells[0] == cards("AH")[0]


@pytest.mark.parametrize("held", ["-- -- -- --", "QD -- -- --"])
def test_captions_under_their_cards_are_refused(held):
    text = f"{held}\n(free cells)\n\nJH KC JD KS\n(foundations)\n\nKH    KD QH\n      JD\n"
    with pytest.raises(InputError, match=r"^Line 1 may be the cells"):
        parse_board(text, FREECELL)


def test_cells_and_foundations_beside_the_columns_are_refused():
    heading = [*(f"Col {number}" for number in range(1, 9)), "Cells", "Home"]
    lines = [heading, ["KH", *[""] * 7, "QH", "JH"], *([*[""] * 9, f"K{suit}"] for suit in "CDS")]
    with pytest.raises(InputError, match=r"^Line 1: .* not beside them"):
        parse_board(sheet(lines, "\t"), GAMES["eight-off"])


@pytest.mark.parametrize(
    "note", ["exposed card first", "top card first", "bottom to top", "reversed"]
)
def test_a_note_that_turns_the_columns_round_is_not_passed_over(note):
    with pytest.raises(InputError, match=r"^Line 1: write each column with its exposed card last"):
        parse_board(f"Columns ({note}):\n{format_board(deal(FREECELL, 1))}", FREECELL)


def test_a_question_about_a_card_is_no_note_on_the_order():
    text = f"Should I move the top card first?\n\n{format_board(LAST_COLUMN_EMPTY)}"
    assert parse_board(text, FREECELL) == LAST_COLUMN_EMPTY


def test_rows_that_have_lost_their_spaces_are_refused_where_play_could_not_lead_to_them():
    table = "9S KC JC 7D KD TS 6S 7S/QD JH QS 9C 8S TH/KH QH JD KS TC/8D QC/9D JS/8C TD/9H/8H"
    text = "Foundations: 7H 7C 6D 5S\n\n" + table.replace("/", "\n")
    with pytest.raises(InputError, match=r"could be rows or columns"):
        parse_board(text, GAMES["beleaguered-castle"])


def test_whole_piles_on_one_line_under_an_unknown_label_are_not_a_deal():
    home = (
        str(Card.of(rank, suit)) for suit in range(4) for rank in range(1, 10 if suit == 1 else 14)
    )
    with pytest.raises(InputError, match=r"'Ablage' is not a label"):
        parse_board(f"Ablage:\n{' '.join(home)}\n\nKD QD JD TD\n", GAMES["eight-off"])

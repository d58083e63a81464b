import json
import re
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from baker.engine import GAMES, InputError, deal, format_board, parse_board
from baker.engine.notation.board_text import WrongCardsError, parse_any_board, text_after_board
from baker.engine.notation.plain_text import MAX_TEXT_BYTES
from tests.engine.layouts import CLEAR_LAYOUTS, LAYOUTS, TOP_ROWS, rows, top_row
from tests.positions import cards, deal_numbers, games, positions, wander, winning_moves

BOARDS = Path(__file__).with_name("boards")
CASES = [
    case | {"file": f"{folder}/{case['file']}"}
    for folder in (".", "layouts", "published", "sections")
    for case in json.loads((BOARDS / folder / "cases.json").read_text())
    if "deal" not in case  # The others are lists of moves.
]
FREECELL, CASTLE = GAMES["freecell"], GAMES["beleaguered-castle"]
TEXT = format_board(deal(FREECELL, 1))
BARE = "".join(line[2:] + "\n" for line in TEXT.splitlines()[2:])


def with_symbols(symbols, suffix=""):
    table = dict(zip("CDHS", symbols, strict=True))
    return lambda text: re.sub(
        r"(?<=[2-9ATJQK])[CDHS]\b|\b[CDHS](?=-)", lambda m: table[m[0]] + suffix, text
    )


SPELLINGS = [
    str.lower,
    lambda text: text.replace("T", "10").replace("A", "1"),
    with_symbols("♣♦♥♠"),
    with_symbols("♧♢♡♤", "\ufe0f"),
    *[lambda text, gap=gap: text.replace(" ", gap) for gap in ("\t", "\xa0", ", ", ";")],
    *[lambda text, end=end: text.replace("\n", end) for end in ("\r\n", "\r")],
    *[lambda text, name=name: text.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be")],
    lambda text: text.replace(" ", "\xa0").encode("cp1252"),
    lambda text: text.rstrip("\n"),
    lambda text: re.sub("(?m)^: ?", "", text),
    lambda text: text.replace("\n", "\n\n"),
    lambda text: text.replace("Freecells", "FC").replace("Foundations", "Founds"),
    lambda text: re.sub(" [CDHS]-0", "", text),
    lambda text: "# saved\n" + text.replace("\n", " # note\n"),
    lambda text: "Stuck as usual\n\n" + text,
    lambda text: "FreeCell: a hard one\n```\n" + text + "```\n",
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_saved_boards(case):
    content, rules = (BOARDS / case["file"]).read_bytes(), GAMES[case["game"]]
    if "board" in case:
        assert format_board(parse_board(content, rules)) == case["board"]
    else:
        with pytest.raises(InputError) as fault:
            parse_board(content, rules)
        assert all(name in str(fault.value) for name in case["error_names"])


@given(positions())
def test_every_spelling_gives_the_same_board(position):
    text = format_board(position)
    for spell in [str, *SPELLINGS]:
        assert parse_board(spell(text), position.rules) == position


@given(games, deal_numbers)
def test_a_fresh_deal_can_be_typed_in_rows(rules, number):
    # Rows alone do not say which cards are home, or which cells were skipped.
    assume(not (rules.first_aces_home or rules.home_as_dealt or rules.cells_skipped))
    position = deal(rules, number)
    rows = [position.cells, *zip_longest(*position.columns)]
    text = "\n".join(" ".join(str(card) for card in row if card) for row in rows)
    assert parse_board(text, rules) == position


@pytest.mark.parametrize("aces", [["AC", "AD", "AH", "AS"], [""] * 4])
def test_the_castle_can_be_typed_as_its_two_wings(aces):
    position = deal(CASTLE, 7)
    rows = zip(position.columns[:4], aces, position.columns[4:], strict=True)
    text = "\n".join(" ".join(map(str, [*left[::-1], ace, *right])) for left, ace, right in rows)
    assert parse_board(text, CASTLE) == position


@pytest.mark.parametrize(
    ("text", "game", "message"),
    [
        (BARE.replace("KD", "KX"), "freecell", "Line 1: 'KX' is not a card"),
        (BARE.replace("9C", "9"), "freecell", "Line 2: '9' is not a card"),
        (BARE.replace("9C", "JD"), "freecell", "Line 2: JD appears twice, also on line 1"),
        (TEXT.replace("D-0", "D-A"), "freecell", "Line 7: AD appears twice, also on its found"),
        (TEXT.replace("D-0", "D-X"), "freecell", "Line 1: 'D-X' is not a foundation"),
        (TEXT.replace("D-0", "H-0"), "freecell", "Line 1: 'H' is given a second time"),
        (TEXT.replace(" 9C", ""), "freecell", "Missing from the board: 9C"),
        (TEXT, "bakers-dozen", "has 13 columns, but this board has 8.*bakers-game.*freecell"),
        (BARE.replace("\n", "\n\n"), "bakers-dozen", "has 13 columns, but this board has 8"),
        (
            TEXT.replace("- - - -", "2S 4C 3S 6D 6S").replace(" 2S 4C 3S 6D 6S\n: 2D", "\n: 2D"),
            "freecell",
            r"Line 2: too many cards in cells \(5\).*eight-off",
        ),
        ("", "freecell", "no cards"),
        (TEXT + " " * MAX_TEXT_BYTES, "freecell", "over 4 MiB"),
    ],
    ids=range(12),
)
def test_a_bad_board_gets_the_line_and_the_cause(text, game, message):
    with pytest.raises(InputError, match=message):
        parse_board(text, GAMES[game])


def test_a_board_is_offered_as_each_game_that_it_fits():
    offered = [rules.id for rules in parse_any_board(TEXT, CASTLE)]
    assert offered == ["bakers-game", "freecell", "forecell"]
    with pytest.raises(InputError, match=r"^Missing from the board: 9C$"):
        parse_any_board(TEXT.replace(" 9C", ""), GAMES["bakers-dozen"])


@st.composite
def damaged_boards(draw):
    text = format_board(draw(positions()))
    start = draw(st.integers(0, len(text)))
    return text[:start] + draw(st.text(max_size=4)) + text[start + draw(st.integers(0, 9)) :]


@given(st.one_of(st.text(), st.binary(), damaged_boards()), games)
def test_no_text_crashes_the_reader(text, rules):
    try:
        position = parse_board(text, rules)
    except InputError as fault:
        assert str(fault).isprintable()
    else:
        assert parse_board(format_board(position), rules) == position


def test_the_gaps_in_a_spreadsheet_keep_cards_in_their_columns():
    position = deal(FREECELL, 1)
    mirrored = position.columns[::-1]
    text = "\n".join(",".join(map(str, row)) for row in zip_longest(*mirrored, fillvalue=""))
    assert parse_board(text, FREECELL).columns == mirrored


def reads_the_same_or_is_refused(position):
    for name, layout in (LAYOUTS | TOP_ROWS).items():
        try:
            assert parse_board(layout(position), position.rules) == position, name
        except InputError:
            assert name not in CLEAR_LAYOUTS


@given(positions())
def test_no_layout_is_read_as_another_position(position):
    reads_the_same_or_is_refused(position)


@pytest.mark.parametrize("game", ["freecell", "bakers-dozen", "beleaguered-castle"])
def test_no_layout_is_misread_on_the_way_to_a_win(game):
    position = deal(GAMES[game], GAMES[game].first_deal)
    for number, move in enumerate(winning_moves(position)):
        position = position.play(move)
        if number % 4 == 0 and not position.is_won:
            reads_the_same_or_is_refused(position)


@pytest.mark.parametrize("after", ["", "\n", "\nCan this be won?\n", "\n3h 4h\n", "1a 2b"])
def test_rows_stay_rows_whatever_follows_them(after):
    for seed in range(20):
        position = wander(deal(FREECELL, seed + 1), 12, seed)
        assert parse_board(rows(position) + after, FREECELL) == position
        assert text_after_board(rows(position) + after) == after.strip()


def test_lines_that_could_run_either_way_are_refused_with_the_fix():
    text = "Foundations: H-Q C-Q D-J S-K\nKH KC\nKD\nQD\n"
    for read in (parse_board, parse_any_board):
        with pytest.raises(InputError, match=r"rows or columns.*colon"):
            read(text, FREECELL)


def test_rows_that_are_not_lined_up_are_refused():
    text = (BOARDS / "layouts" / "rows-midgame.txt").read_text().replace("2H QH ", "2H QH  ")
    with pytest.raises(InputError, match=r"Line 8: a gap"):
        parse_board(text, FREECELL)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("JD KD 2S oops\n" + BARE, "Line 1: 'oops' is not a card"),
        (BARE + "7D\n", "Line 9: 7D appears twice"),
        (BARE.replace(" 9C", "") + "Is this one lost?\n", "^Missing from the board: 9C$"),
        (BARE.replace("\n", ", "), "8 columns, but this board has 1"),
    ],
    ids=range(4),
)
def test_a_line_of_cards_is_never_passed_over(text, message):
    with pytest.raises(InputError, match=message):
        parse_board(text, FREECELL)


def test_an_ace_on_a_mistyped_line_is_not_taken_to_be_home():
    text = format_board(deal(CASTLE, 1)).partition("\n")[2]
    with pytest.raises(InputError, match="Line 1: 'Spare' is not a card"):
        parse_board("Spare AH\n" + text, CASTLE)
    assert parse_board("Stuck as usual\n" + text, CASTLE) == deal(CASTLE, 1)


def test_a_last_row_is_not_taken_for_cells_that_are_said_to_be_empty():
    position = parse_board(TEXT, GAMES["eight-off"])
    assert parse_board(rows(position), position.rules) == position


PUNCTUATED = [
    "quoted rows",
    "cards in brackets",
    "drawn box",
    "arrays of rows",
    "rows between slashes",
]


@pytest.mark.parametrize("name", [*PUNCTUATED, "arrays of columns", "arrays on one line"])
def test_punctuation_is_no_reason_to_refuse_a_board(name):
    for seed in range(10):
        position = wander(deal(FREECELL, seed + 1), 3 * seed, seed)
        assert parse_board(LAYOUTS[name](position), FREECELL) == position


def test_a_slash_in_a_title_sets_no_rows_apart():
    assert parse_board("Played on 1/2/2027, see a/b\n" + BARE, FREECELL) == deal(FREECELL, 1)


def test_a_top_row_is_read_in_each_game_with_cells_and_in_no_other():
    position = wander(deal(FREECELL, 1), 1, 0)
    assert any(position.cells)
    offered = parse_any_board(top_row(position), CASTLE)
    assert offered[FREECELL] == position
    assert all(each.columns == position.columns and each.rules.cells for each in offered.values())


def test_a_top_row_that_cannot_be_read_is_named_as_the_cause():
    text = (BOARDS / "published" / "cells-and-homes-on-top-row.txt").read_text()
    mirrored = text.replace("6C QC 7C TD AC 3D AH AS", "AC 3D AH AS 6C QC 7C TD")
    with pytest.raises(InputError, match=r"^Line 1 may be the cells and foundations"):
        parse_board(mirrored, FREECELL)


SUITS_AS = [str, with_symbols("♣♦♥♠"), with_symbols("♧♢♡♤"), with_symbols("♣♦♥♠", "\ufe0f")]


@given(
    positions(),
    st.sampled_from(SUITS_AS),
    st.sampled_from([" ", "\t", "\xa0", ", "]),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from(["", "Partie für René\n"]),
    st.booleans(),
)
def test_a_board_reads_the_same_in_each_encoding(position, spell, gap, end, title, is_bare):
    if is_bare:
        position = deal(FREECELL, 1 + hash(position.columns) % 32000)
    text = format_board(position)
    if is_bare:
        text = "".join(line[2:] + "\n" for line in text.splitlines()[2:])
    text = title + spell(text).replace(" ", gap).replace("\n", end)
    unmarked = ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]
    files = [text.encode(), *(("\ufeff" + text).encode(name) for name in ("utf-8", *unmarked))]
    if spell is str:
        files += [text.encode(name) for name in ("cp1252", *unmarked)]
    for content in files:
        assert parse_board(content, position.rules) == position


@given(positions(), st.data())
def test_a_mistyped_card_is_refused_with_both_cards_and_the_piles(position, data):
    on_table = [card for column in position.columns for card in column if card.rank > 1]
    assume(len(on_table) > 1)
    meant, typed = data.draw(st.permutations(on_table))[:2]
    columns = tuple(tuple(typed if c == meant else c for c in pile) for pile in position.columns)
    mistyped = replace(position, columns=columns)
    for read in (parse_board, parse_any_board):
        with pytest.raises(WrongCardsError, match=f"{typed} appears twice.*: {meant}$") as fault:
            read(format_board(mistyped), position.rules)
        assert fault.value.piles == mistyped


def test_a_refusal_names_every_fault():
    with pytest.raises(
        InputError, match=r"^Line 1: 'KX' is not a card\. Line 2: '9' is not a card$"
    ):
        parse_board(BARE.replace("KD", "KX").replace("9C", "9"), FREECELL)
    with pytest.raises(InputError, match=r"JD appears twice.*13 columns.*Missing.*9C"):
        parse_board(TEXT.replace("9C", "JD"), GAMES["bakers-dozen"])
    with pytest.raises(WrongCardsError, match=r"twice, also on line 3\. Also there twice: 4C, 3S"):
        parse_board(TEXT.replace(" 9C", " 9C JD KD 2S 4C 3S"), FREECELL)


@pytest.mark.parametrize(
    "text", [BARE.replace(" ", ""), BARE.replace(" ", "-"), "# JD KD 2S", "🃋 🃎 🂢", "Ace of Spades"]
)
def test_a_text_with_cards_is_never_said_to_have_none(text):
    with pytest.raises(InputError) as fault:
        parse_board(text, FREECELL)
    assert "no cards" not in str(fault.value)


def test_a_gap_is_a_free_cell_where_freecell_solvers_moves_name_the_cells():
    start = deal(GAMES["seahaven-towers"], 7)
    printed = format_board(start).replace(" - 6S 5S -", "      6S  5S    ")
    solution = printed + "\n====\nMove a card from stack 3 to freecell 0\n"
    assert parse_board(solution, start.rules) == start
    assert parse_board(printed, start.rules).cells == (*cards("6S 5S"), None, None)


def test_freecell_solvers_free_cells_count_to_the_end_of_their_line():
    start = deal(GAMES["eight-off"], 5)
    cells = "".join(str(card or "").rjust(4) for card in start.cells)
    printed = re.sub("Freecells:.*", "Freecells:" + cells, format_board(start))
    assert parse_any_board(printed + "\nMove: 1e\n", FREECELL) == {start.rules: start}

import random
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from baker.engine import GAMES, InputError, Move, Place, Position, deal, parse_board
from baker.engine.notation.moves.lists import MAX_MOVES, format_moves, play_moves, read_line_of_play
from baker.engine.notation.moves.standard import has_standard_notation
from baker.engine.rules import with_house_rules
from baker.engine.steps import replay_step
from baker.engine.tree import GameTree, TreeCursor
from tests.engine.layouts import freecell_solver
from tests.positions import arrange, cards, deal_numbers, games, players_moves, positions

# What `fc-solve -m -snx` printed for the game and deal in each file's name.
SOLUTIONS = sorted(Path(__file__).with_name("solutions").iterdir())
FIRST = deal(GAMES["freecell"], 1)


def random_game(start, seed):
    """Cards go to any free cell or empty column, as they do under the mouse."""
    chooser, cursor = random.Random(seed), TreeCursor(GameTree.begin(start))
    for _ in range(25):
        position = cursor.position
        if moves := position.legal_moves():
            move = chooser.choice(moves)
            piles = {Place.CELL: position.cells, Place.EMPTY: position.columns}.get(move.target, ())
            free = [slot for slot, pile in enumerate(piles) if not pile]
            cursor.play(move._replace(slot=chooser.choice(free or [None])))
    return cursor.node


@given(games.filter(has_standard_notation), deal_numbers, st.integers())
def test_standard_notation_replays_with_the_same_cells_and_columns(rules, number, seed):
    start = deal(rules, number)
    end = random_game(start, seed)
    moves = [move for node in end.line() for move in node.moves]
    text = " ".join(format_moves(start, moves, standard=True))
    again = read_line_of_play(start, text).node
    assert (again.position, again.depth) == (end.position, end.depth)


@pytest.mark.parametrize("game", ["bakers-dozen", "freecell", "eight-off"])
def test_a_list_may_leave_out_the_automatic_moves(game):
    start = deal(GAMES[game], GAMES[game].first_deal)
    cursor = TreeCursor(GameTree.begin(start))
    for move in players_moves(cursor.position):
        cursor.play(move)
    for standard in {False, has_standard_notation(start.rules)}:
        words = [
            format_moves(node.parent.position, [node.move], standard=standard)[0]
            for node in cursor.node.line()[1:]
        ]
        end = read_line_of_play(start, ",".join(words)).node
        assert (end.position.is_won, end.depth) == (True, cursor.node.depth)


@pytest.mark.parametrize("path", SOLUTIONS, ids=lambda path: path.stem)
def test_freecell_solvers_output_replays_to_a_win(path):
    game, _, number = path.stem.rpartition("-")
    assert play_moves(deal(GAMES[game], int(number)), path.read_text()).position.is_won


def test_a_move_without_a_count_takes_one_card_unless_the_list_needs_the_run():
    start = arrange("freecell", "KC 9H 8S 7D", "QH")
    assert play_moves(start, "13").position.columns[2] == cards("7D")
    assert play_moves(start, "13 21").position.columns[2] == cards("9H 8S 7D")
    assert play_moves(start, "13v2").position.columns[2] == cards("8S 7D")
    assert format_moves(start, [Move.parse("9H>empty")], standard=True) == ["13v3"]


@pytest.mark.parametrize(
    "text",
    [
        "6S>cell 9C>cell",
        "6s > CELL,\r\n9♣ -> cell.",
        '["6S>cell", "9C>cell"]',
        "Solution: 1A; 2B",
        "My best try so far\n1. 1a # not the other way round\n2. 2b\nAnd then I am stuck",
    ],
)
def test_lists_as_people_type_them(text):
    assert play_moves(FIRST, text).position.cells == (*cards("6S 9C"), None, None)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1a 2x", "Move 2: '2x' is not a move"),
        ("1a\nand then something else\n2b", "Move 2: 'and' is not a move"),
        ("no moves at all", "Move 1: 'no' is not a move"),
        ("1a 2a", r"Move 2 \(2a\) .* A cell holds only one card"),
        ("1e", "no column or cell 'e'"),
        ("a1", "no card in 'a'"),
        ("h1", "is home stays there"),
        ("12vf", "not that many cards"),
        ("6S>cell JD>home", r"Move 2 \(JD>home\)"),
        ("1a " + "ab ba " * (MAX_MOVES // 2), f"limit is {MAX_MOVES} moves"),
    ],
    ids=range(10),
)
def test_a_bad_list_gets_the_move_and_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        play_moves(FIRST, text)


WORDS = st.from_regex(r"[1-9a-k]{2}(v[0-9a-f])?|[2-9AK][CH]>(home|cell|empty|8S)", fullmatch=True)


@given(positions(), st.one_of(st.text(), st.lists(WORDS, max_size=3).map(" ".join)))
def test_no_text_crashes_the_reader(position, text):
    try:
        cursor = read_line_of_play(position, text)
    except InputError as fault:
        assert str(fault).isprintable()
    else:
        assert cursor.tree.start == position


@pytest.mark.parametrize(("cells", "empty"), [(0, 0), (0, 1), (0, 2), (0, 3), (1, 1), (2, 0)])
def test_a_run_goes_card_by_card_as_far_as_there_is_room(cells, empty):
    def castle(length):
        run = cards("QS JH TS 9H 8S 7H 6S 5H 4S")[:length]
        others = [(card,) for card in cards("5C 5D 6C 6D 7C 7D")[empty:]]
        rules = with_house_rules(GAMES["beleaguered-castle"], cells=cells)
        return Position(
            rules, (run, cards("KC"), *others, *[()] * empty), (None,) * cells, (1,) * 4
        )

    most = (cells + 1) * 2**empty
    for length in range(1, most + 1):
        start = castle(length)
        for text in ("12", f"Move {length} cards from stack 0 to stack 1"):
            end = replay_step(start, play_moves(start, text).moves).position
            assert end.columns == ((), (*cards("KC"), *start.columns[0]), *start.columns[2:])
    with pytest.raises(InputError, match="Only one card can move"):
        play_moves(castle(most + 1), "12")


def test_move_text_takes_no_run_where_cards_move_one_at_a_time():
    with pytest.raises(InputError, match="Only one card can move"):
        play_moves(arrange("beleaguered-castle", "QS JH", "KC"), "QS>KC")


def test_a_tenth_column_is_read_and_an_eleventh_is_not():
    start = deal(GAMES["seahaven-towers"], 1)
    assert play_moves(start, "10a").position.cells[0] == start.columns[9][-1]
    with pytest.raises(InputError, match="no column or cell '10'"):
        play_moves(FIRST, "10a")
    with pytest.raises(InputError, match="Baker's Dozen has 13"):
        play_moves(deal(GAMES["bakers-dozen"], 1), "110")


def test_the_longest_list_may_have_a_board_after_each_move():
    there, back = (f"Move a card from freecell {a} to freecell {b}" for a, b in ("01", "10"))
    moves = ["Move a card from stack 0 to freecell 0", *[there, back] * (MAX_MOVES // 2 - 1)]
    text = "".join(f"{freecell_solver(FIRST)}\n====================\n\n{m}\n\n" for m in moves)
    assert parse_board(text, FIRST.rules) == FIRST
    assert play_moves(FIRST, text).position.cells == (*cards("6S"), None, None, None)

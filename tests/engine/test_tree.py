import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from baker.engine import GAMES, Move, automatic_moves, deal, parse_board
from baker.engine.tree import Author, GameTree, TreeCursor
from tests.positions import arrange, deal_numbers, games


def begin(start, auto=True):
    return TreeCursor(GameTree.begin(start, auto=auto))


@given(games, deal_numbers, st.integers(0, 999), st.booleans())
def test_undo_and_redo_restore_every_position(rules, number, seed, auto):
    cursor, chooser = begin(deal(rules, number), auto), random.Random(seed)
    seen = [cursor.position]
    while len(seen) < 30 and (moves := cursor.position.legal_moves()):
        seen.append(cursor.play(chooser.choice(moves), auto=auto).position)
    for position in reversed(seen[:-1]):
        cursor.go_to(cursor.node.parent)
        assert cursor.position == position
    for position in seen[1:]:
        cursor.go_to(cursor.next)
        assert cursor.position == position
    assert cursor.next is None


@given(games, deal_numbers, st.lists(st.integers(-4, 3), max_size=60))
def test_no_line_is_lost_none_is_kept_twice_and_redo_follows_the_last(rules, number, choices):
    cursor = begin(deal(rules, number))
    lines, last_taken = {(): cursor.position}, {}
    for choice in choices:
        line, moves = tuple(cursor.node.played()), cursor.position.legal_moves()
        if choice >= 0 and moves:
            last_taken[line] = moves[choice % len(moves)]
            lines[*line, last_taken[line]] = cursor.play(last_taken[line]).position
        elif choice == -1:
            assert (cursor.next and cursor.next.move) == last_taken.get(line)
            cursor.go_to(cursor.next or cursor.node)
        else:
            cursor.go_to(cursor.tree.root if choice == -2 else cursor.node.parent or cursor.node)
    assert {tuple(node.played()): node.position for node in cursor.tree} == lines
    assert len(cursor.tree) == len(lines)


def test_a_second_cursor_adds_to_the_tree_and_leaves_the_first_alone():
    cursor = begin(deal(GAMES["freecell"], 1))
    played = cursor.play(Move.parse("6S>cell"))
    cursor.go_to(cursor.tree.root)
    other = cursor.copy()
    tried = other.play(Move.parse("9C>cell"), author=Author.STUDY)
    assert (cursor.next, cursor.tree.root.children) == (played, [played, tried])


def test_the_same_card_in_another_cell_is_another_node():
    cursor, move = begin(deal(GAMES["freecell"], 1)), Move.parse("6S>cell")
    for slot in (None, 0, 3):
        cursor.play(move._replace(slot=slot))
        assert cursor.position.cells[slot or 0] == move.card
        cursor.go_to(cursor.tree.root)
    assert len(cursor.tree) == 3


def test_a_move_and_its_automatic_moves_are_one_step():
    cursor = begin(arrange("bakers-dozen", "2C AC 5H", "9D 6S"))
    node = cursor.play(Move.parse("5H>6S"))
    assert list(map(str, node.moves)) == ["5H>6S", "AC>home", "2C>home"]
    cursor.go_to(node.parent)
    assert (cursor.position, cursor.next) == (cursor.tree.start, node)


@pytest.mark.parametrize(
    ("game", "home", "goes_up"),
    [
        ("bakers-dozen", (4, 3, 4, 4), False),  # FreeCell's colour rule would take it.
        ("bakers-dozen", (4, 4, 4, 4), True),
        ("freecell", (4, 0, 4, 4), True),
        ("freecell", (4, 4, 4, 3), False),
        ("bakers-game", (0, 0, 4, 0), True),
    ],
)
def test_the_automatic_rule_follows_the_building_rule(game, home, goes_up):
    moves = automatic_moves(arrange(game, "9C 5H", home=home))
    assert moves == [Move.parse("5H>home")] * goes_up


def test_automatic_moves_follow_the_deal_unless_they_are_off():
    start = deal(GAMES["bakers-dozen"], 2)
    assert list(map(str, begin(start).node.moves)) == ["AD>home", "AS>home", "2S>home"]
    assert begin(start, auto=False).position == start


def test_a_game_finishes_itself_even_with_automatic_moves_off():
    text = "Foundations: H-K C-K D-K S-T\n: KS JS QS\n" + ":\n" * 7
    cursor = begin(parse_board(text, GAMES["freecell"]), auto=False)
    assert cursor.play(Move.parse("QS>cell"), auto=False).position.is_won

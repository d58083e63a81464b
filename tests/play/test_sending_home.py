"""Sending home all that can go: a node for each card, and one step of Undo."""

from hypothesis import given
from hypothesis import strategies as st
from msgspec import json

from baker.engine import Move
from baker.engine.notation.links import moves_in_link
from baker.engine.notation.moves.lists import play_moves
from baker.engine.steps import next_move_home, take_step
from baker.engine.tree import GameTree, TreeCursor
from baker.play.events import Moved, Refused
from baker.play.start.exporting import export_game
from baker.play.view_state import CommandId
from baker.storage.games.game_file import read_game, write_game
from baker.storage.games.merging import merge_into
from baker.storage.games.saved_game import SavedGame
from tests.play.helpers import DOZEN, begin, begin_at, resume
from tests.positions import arrange, positions_on_the_way_to_a_win

# The 10, Jack and Queen of Hearts can go home. Without that Jack, the 10♦ has nowhere to go.
GREEDY = arrange(
    "bakers-dozen",
    *("7D", "KH QS JS TS 9D 8D", "KC QD", "KD KS QH", "6D JD TD", "JH TH"),
    home=(12, 5, 9, 9),
)
HOMEWARD = [Move.parse(f"{card}>home") for card in ("TH", "JH", "QH")]


def depths(session, *commands):
    return [session.run(CommandId[each]) or session.mode.node.depth for each in commands]


def send_home(cursor):
    origin = cursor.node
    while move := next_move_home(cursor.position):
        cursor.play(move, joins=cursor.node is not origin)


def test_it_is_one_event_and_one_step_and_counts_neither_as_a_move_nor_as_help(open_store):
    session, events = begin_at(open_store(), GREEDY), []
    session.events.add(events.append)
    assert depths(session, "SEND_HOME", "UNDO", "REDO") == [3, 0, 3]
    assert events[0] == events[2] == Moved(session.mode.node, length=3)
    assert events[0].moves == session.mode.node.played() == HOMEWARD
    assert (session.view_state().move_count, session.game.undos) == (0, 1)
    assert not session.game.help
    session.run(CommandId.SEND_HOME)
    assert isinstance(events[-1], Refused)


def test_it_is_still_one_step_after_reopening(open_store):
    depths(begin_at(open_store(), GREEDY), "SEND_HOME")
    assert depths(resume(open_store()), "UNDO") == [0]
    assert depths(resume(open_store()), "REDO") == [3]


def test_the_same_cards_sent_by_hand_are_a_step_each_again(open_store):
    session = begin_at(open_store(), GREEDY)
    depths(session, "SEND_HOME", "UNDO")
    for move in HOMEWARD:
        session.mode.play(move)
    assert depths(session, "UNDO", "UNDO", "SEND_HOME", "UNDO") == [2, 1, 3, 1]
    assert len(session.game.tree) == 4


def test_study_stops_at_each_card_of_the_game_and_leaves_its_steps_alone(open_store):
    session = begin_at(open_store(), GREEDY)
    depths(session, "SEND_HOME")
    session.toggle_study()
    assert depths(session, "UNDO", "UNDO", "SEND_HOME", "UNDO") == [2, 1, 3, 1]
    session.return_to_game()
    assert depths(session, "UNDO") == [0]


def test_a_paused_game_sends_nothing(open_store):
    assert depths(begin_at(open_store(), GREEDY), "PAUSE", "SEND_HOME") == [0, 0]


def test_a_link_has_every_card(open_store):
    session = begin(open_store(), number=568399741)
    for move in ("9S>TD", "6C>7C"):
        session.mode.play(Move.parse(move))
    assert depths(session, "SEND_HOME")[0] > 3
    moves = moves_in_link(export_game(session.mode).link())
    assert play_moves(session.game.tree.start, moves).position == session.mode.position


@given(st.booleans(), st.booleans(), st.integers(0, 3))
def test_in_a_merge_the_later_copy_says_what_is_one_step(is_later, is_swapped, by_hand):
    sent, tapped = (SavedGame(TreeCursor(GameTree.begin(GREEDY)), 1, id="ab") for _ in range(2))
    send_home(sent.cursor)
    for move in HOMEWARD[:by_hand]:
        tapped.cursor.play(move)
    sent.stamp, tapped.stamp = 2 if is_later else 1, 1 if is_later else 2
    game, other = (tapped, sent) if is_swapped else (sent, tapped)
    merge_into(game, other)
    merged, is_whole = read_game(DOZEN, json.decode(json.encode(write_game(game))))
    assert is_whole
    joined = {node.depth for node in merged.cursor.joined}
    assert joined == {depth for depth in (2, 3) if is_later or depth > by_hand}


@given(positions_on_the_way_to_a_win())
def test_no_card_that_can_go_is_left_and_undo_and_redo_pass_over_all_of_them(position):
    cursor = TreeCursor(GameTree(position, take_step(position, None, auto=False)))
    send_home(cursor)
    end = cursor.node
    assert all(move.is_table_move for move in end.position.legal_moves())
    assert (end.move_count, cursor.undo_target) == (0, cursor.tree.root if end.depth else None)
    cursor.go_to(cursor.tree.root)
    assert cursor.redo_target is (end if end.depth else None)

"""The scratch board and the layouts agree with the engine."""

from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from baker.advice.layouts import layout_of, move_of, position_of, shift_of
from baker.advice.worker.board import Board
from baker.engine import GAMES
from baker.engine.steps import replay_step, take_step
from tests.advice.helpers import known_win


@st.composite
def positions(draw):
    """From any stage of a game, followed by a few careless moves."""
    start, shifts = known_win(draw(st.sampled_from(list(GAMES.values()))))
    played = shifts[: draw(st.integers(0, len(shifts)))]
    position = replay_step(start, list(map(move_of, played))).position
    for choice in draw(st.lists(st.integers(0, 99), max_size=8)):
        if moves := position.legal_moves():
            position = position.play(moves[choice % len(moves)])
    return position


@settings(max_examples=150)
@given(positions())
def test_the_board_allows_just_the_legal_moves(position):
    board, legal = Board(position), sorted(map(shift_of, position.legal_moves()))
    assert sorted(board.shifts()) == legal
    assert [(c, t) for c in range(52) for t in range(55) if board.allows(c, t)] == legal


@given(positions(), st.booleans())
def test_a_step_ends_where_the_table_does(position, auto):
    for move in position.legal_moves():
        board, reached = Board(position), take_step(position, move, auto=auto).position
        board.step(*shift_of(move), auto)
        assert board.copy().finish() == reached.is_won
        assert reached.is_won or board.layout == layout_of(reached)


@given(positions())
def test_a_layout_keeps_everything_but_the_order_of_columns_and_cells(position):
    mirrored = replace(position, columns=position.columns[::-1], cells=position.cells[::-1])
    assert layout_of(mirrored) == layout_of(position)
    rebuilt = position_of(position.rules, layout_of(position))
    assert sorted(rebuilt.columns) == sorted(position.columns)
    assert sorted(rebuilt.cells, key=str) == sorted(position.cells, key=str)
    assert rebuilt.foundations == position.foundations

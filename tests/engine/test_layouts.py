from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from baker.engine import GAMES, Position
from baker.engine.cards import DECK, SUITS
from baker.engine.layouts import CELL, HOME, TABLE, decode_move, layout_of
from baker.engine.steps import replay_step
from baker.solver.kernel import MoveValidator, codes
from tests.advice.helpers import known_win


def position_of(rules, layout):
    under = list(layout)
    over = {under[card]: card for card in DECK}
    columns = [[card] for card in DECK if under[card] == TABLE]
    for column in columns:
        while column[-1] in over:
            column.append(over[column[-1]])
    held = [card for card in DECK if under[card] == CELL]
    return Position(
        rules,
        (*map(tuple, columns), *[()] * (rules.columns - len(columns))),
        (*held, *[None] * (rules.cells - len(held))),
        tuple(under[suit::4].count(HOME) for suit in SUITS),
    )


@st.composite
def positions(draw):
    """From any stage of a game, followed by a few careless moves."""
    start, shifts = known_win(draw(st.sampled_from(list(GAMES.values()))))
    played = shifts[: draw(st.integers(0, len(shifts)))]
    position = replay_step(start, list(map(decode_move, played))).position
    for choice in draw(st.lists(st.integers(0, 99), max_size=8)):
        if moves := position.legal_moves():
            position = position.play(moves[choice % len(moves)])
    return position


@given(positions())
def test_a_layout_keeps_everything_but_the_order_of_columns_and_cells(position):
    mirrored = replace(position, columns=position.columns[::-1], cells=position.cells[::-1])
    assert layout_of(mirrored) == layout_of(position)
    rebuilt = position_of(position.rules, layout_of(position))
    assert sorted(rebuilt.columns) == sorted(position.columns)
    assert sorted(rebuilt.cells, key=str) == sorted(position.cells, key=str)
    assert rebuilt.foundations == position.foundations


@given(positions())
def test_the_kernel_counts_with_the_same_numbers(position):
    assert (codes.FLOOR, codes.CELL, codes.HOME) == (TABLE, CELL, HOME)
    assert MoveValidator(position, codes.NO_AUTO_MOVES).layout() == layout_of(position)

from collections import deque
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from baker.engine import Card, IllegalMoveError, InputError, Move, Place
from baker.engine.cards import DECK
from baker.engine.position import refusal
from baker.engine.tap import tap_move
from tests.positions import arrange, cards, positions


def shape(position):
    held = sorted(card for card in position.cells if card)
    return tuple(sorted(position.columns)), tuple(held), position.foundations


@given(positions())
def test_there_are_always_52_cards(position):
    on_table = [card for pile in (*position.columns, position.cells) for card in pile if card]
    assert sorted(on_table + [card for card in DECK if position.is_home(card)]) == list(DECK)


@given(positions())
def test_legal_moves_are_exactly_the_accepted_moves_that_change_something(position):
    tried = [Move(card, target) for card in DECK for target in (*position.exposed(), *Place)]
    accepted = [move for move in tried if refusal(position, move) is None]
    useful = {move for move in accepted if shape(position.play(move)) != shape(position)}
    assert sorted(map(str, position.legal_moves())) == sorted(map(str, useful))


@given(positions())
def test_move_text_round_trips(position):
    assert [Move.parse(str(move)) for move in position.legal_moves()] == position.legal_moves()


@pytest.mark.parametrize("text", ["7H", "7H>", "7X>home", "7H>roof", ">"])
def test_malformed_moves_are_input_errors(text):
    with pytest.raises(InputError):
        Move.parse(text)


def reachable_singly(position, move):
    """Whether single moves of the run's own cards lead where `move` does."""
    run = position.run_from(move.card)
    start = replace(position, rules=replace(position.rules, moves_runs=False))
    seen, queue = {shape(start)}, deque([start])
    while queue:
        here = queue.popleft()
        whole = here.run_from(move.card) == run
        column = here.columns[here.column_of(move.card)] if whole else ()
        if whole and (column == run if move.target is Place.EMPTY else move.target in column):
            return True
        for step in here.legal_moves():
            if step.card in run and shape(after := here.play(step)) not in seen:
                seen.add(shape(after))
                queue.append(after)
    return False


@given(
    st.sampled_from(["bakers-game", "eight-off", "freecell"]),
    st.integers(2, 6),
    st.integers(0, 2),
    st.integers(0, 2),
    st.booleans(),
)
def test_a_run_is_legal_only_if_it_can_be_made_a_card_at_a_time(
    game, length, free, spaces, to_space
):
    suits = "SH" if game == "freecell" else "SS"
    host, *run = [f"{rank}{suits[i % 2]}" for i, rank in enumerate("KQJT987"[: length + 1])]
    fillers = iter(
        ["AC", "AD", "AH", "AS", "2C", "2D", "2H", "2S", "3C", "3D", "3H", "3S", "4C", "4D"]
    )
    position = arrange(
        game,
        "5C " + " ".join(run),
        host,
        *[next(fillers) for _ in range(6 - spaces)],
        cells=" ".join(next(fillers) for _ in range((8 if game == "eight-off" else 4) - free)),
    )
    move = Move.parse(f"{run[0]}>{'empty' if to_space else host}")
    if refusal(position, move) is None:
        assert reachable_singly(position, move)
    else:
        doublings = 0 if game == "eight-off" else spaces - to_space
        no_space = to_space and (game == "eight-off" or not spaces)
        assert no_space or length > (free + 1) * 2**doublings


def test_an_empty_destination_is_not_counted_among_the_empty_columns():
    position = arrange("freecell", *["2C", "2D", "2H", "2S", "3C", "3D"], cells="KC KD")
    assert (position.run_limit(), position.run_limit(to_empty_column=True)) == (12, 6)
    assert arrange("eight-off", "2C", cells="KC KD").run_limit() == 7


@pytest.mark.parametrize(
    ("position", "move", "why"),
    [
        (arrange("bakers-dozen", "9C 5H"), "5H>empty", "An empty column cannot be filled"),
        (arrange("portuguese", "9C 5H"), "5H>empty", "Only a King can fill an empty column"),
        (arrange("bakers-dozen", "9C 5H", "TC"), "9C>TC", "The 9C is covered"),
        (arrange("bakers-dozen", "9C 8H", "TC"), "9C>TC", "Only one card can move at once"),
        (arrange("bakers-dozen", "5H"), "5H>home", "The AH has to go home first"),
        (arrange("bakers-dozen", "5H"), "5H>cell", "This game has no cells"),
        (arrange("freecell", "5H", cells="KC KD KH KS"), "5H>cell", "No cell is free"),
        (arrange("freecell", "5H 4S"), "5H>cell", "A cell holds only one card"),
        (arrange("freecell", "5H", "6D"), "5H>6D", "of the other colour"),
        (arrange("bakers-game", "5H", "6S"), "5H>6S", "of its own suit"),
        (arrange("freecell", "2S", home=(1, 0, 0, 0)), "AC>2S", "is home stays there"),
        (
            arrange("eight-off", "5H 4H 3H 2H", "6H", cells="KC KD KH KS QC QD"),
            "5H>6H",
            "Only 3 cards can move at once",
        ),
    ],
)
def test_an_illegal_move_says_why(position, move, why):
    with pytest.raises(IllegalMoveError, match=why):
        position.play(Move.parse(move))


def test_a_move_can_choose_its_cell_or_column():
    position = arrange("freecell", "9C 5H", cells="KC")
    five = Card.parse("5H")
    assert position.play(Move(five, Place.CELL, 3)).cells[3] == five
    assert position.play(Move(five, Place.EMPTY, 6)).columns[6] == (five,)
    for move in (Move(five, Place.CELL, 0), Move(five, Place.CELL, 9), Move(five, Place.EMPTY, -1)):
        with pytest.raises(IllegalMoveError):
            position.play(move)


@pytest.mark.parametrize(
    ("position", "expected"),
    [
        (arrange("bakers-dozen", "9C 5H", "6S", home=(0, 0, 4, 0)), "5H>home"),
        (arrange("bakers-dozen", "9C 5H", "AS 6S", "KS 6C", "4C 6D"), "5H>6C"),
        (arrange("bakers-dozen", "9C 5H", "AS 6S", "4C 6D"), "5H>6D"),
        (arrange("freecell", "9C 5H", "AS 6S"), "5H>6S"),
        (arrange("freecell", "9C 5H"), "5H>empty"),
        (arrange("eight-off", "9C 5H"), "5H>cell"),
    ],
)
def test_a_tap_picks_the_best_spot(position, expected):
    assert str(tap_move(position, *cards("5H"))) == expected


def test_a_tap_that_leads_nowhere_says_why():
    with pytest.raises(IllegalMoveError, match="nowhere to go"):
        tap_move(arrange("bakers-dozen", "9C 5H"), *cards("5H"))
    blocked = arrange("eight-off", "5H 4H", "6H", cells="KC KD KH KS QC QD QH QS")
    with pytest.raises(IllegalMoveError, match="Only one card"):
        tap_move(blocked, *cards("5H"))

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from baker.engine import GAMES, Move, automatic_moves, deal, parse_board
from baker.engine.history import History
from tests.positions import arrange, deal_numbers, games


@given(games, deal_numbers, st.integers(0, 999), st.booleans())
def test_undo_and_redo_restore_every_position(rules, number, seed, auto):
    history, chooser = History(deal(rules, number), auto=auto), random.Random(seed)
    seen = [history.position]
    while len(seen) < 30 and (moves := history.position.legal_moves()):
        seen.append(history.play(chooser.choice(moves), auto=auto).position)
    for index in [*reversed(range(len(seen))), *range(len(seen))]:
        history.go_to(index)
        assert history.position == seen[index]
    assert not history.can_redo


def test_a_move_and_its_automatic_moves_are_one_step():
    history = History(arrange("bakers-dozen", "2C AC 5H", "9D 6S"))
    step = history.play(Move.parse("5H>6S"))
    assert list(map(str, step.moves)) == ["5H>6S", "AC>home", "2C>home"]
    history.go_to(0)
    assert history.position == history.start
    assert history.can_redo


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
    assert list(map(str, History(start).steps[0].moves)) == ["AD>home", "AS>home", "2S>home"]
    assert History(start, auto=False).position == start


def test_a_game_finishes_itself_even_with_automatic_moves_off():
    text = "Foundations: H-K C-K D-K S-T\n: KS JS QS\n" + ":\n" * 7
    history = History(parse_board(text, GAMES["freecell"]), auto=False)
    assert history.play(Move.parse("QS>cell"), auto=False).position.is_won

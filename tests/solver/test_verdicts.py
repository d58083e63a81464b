"""The solver is never wrong."""

import random
from dataclasses import replace

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from baker.engine import GAMES, Build, Fill, Position, Rules, deal, parse_board
from baker.engine.cards import DECK
from baker.engine.rules import MOST_CELLS, with_house_rules
from baker.solver import Verdict, is_compiled, solve
from tests.solver.helpers import (
    REFERENCE,
    can_win,
    careless,
    compiled_only,
    every_game,
    invented_rules,
    known_verdict,
    late_position,
    play_all,
)

seeds = st.integers(0, 2**32)


def assert_sound(position, limit):
    """A win must replay, and a plain search must not beat a position that is said to be lost."""
    result = solve(position, max_positions=20_000)
    if result.verdict is Verdict.WINNABLE:
        assert play_all(position, result.moves).is_won
    else:
        assert result.verdict is Verdict.UNWINNABLE
        assert result.moves == ()
        truth = can_win(position, limit)
        assume(truth is not None)
        assert truth is False


@every_game
@settings(max_examples=25)
@given(seed=seeds, cards_left=st.integers(10, 26))
def test_late_positions_agree_with_a_plain_search(rules, seed, cards_left):
    assert_sound(late_position(rules, random.Random(seed), cards_left), 500)


@every_game
def test_lost_late_positions_agree_with_a_plain_search(rules):
    """Few of the positions above are lost, so take away room until many are."""
    fields = vars(rules) | {"columns": 3, "cells": min(rules.cells, 1)}
    cramped = Rules(**fields)
    positions = [late_position(cramped, random.Random(seed), 5 + seed % 11) for seed in range(55)]
    verdicts = [solve(position).verdict is Verdict.WINNABLE for position in positions]
    assert verdicts == [can_win(position, 10**5) for position in positions]
    assert set(verdicts) == {True, False}


@every_game
@pytest.mark.parametrize("fill", Fill)
def test_every_house_rule_agrees_with_a_plain_search(rules, fill):
    """Each count of cells, on the real table and on one so narrow that games are lost."""
    seen = set()
    for cells in range(rules.dealt_to_cells, MOST_CELLS + 1):
        game = with_house_rules(rules, cells=cells, fill=fill)
        for columns in (rules.columns, 2, 1):
            dice = random.Random(f"{game}{columns}")
            position = late_position(replace(game, columns=columns), dice, 10 + cells)
            result = solve(position)
            assert play_all(position, result.moves).is_won == (result.verdict is Verdict.WINNABLE)
            assert result.verdict is Verdict.WINNABLE or not can_win(position, 400)
            seen.add(result.verdict)
    assert Verdict.UNKNOWN not in seen


@settings(max_examples=500 if is_compiled() else 150)
@given(seed=seeds, cards_left=st.integers(8, 20))
def test_games_yet_to_be_invented_agree_with_a_plain_search(seed, cards_left):
    dice = random.Random(seed)
    assert_sound(late_position(invented_rules(dice), dice, cards_left), 1500)


@settings(max_examples=200 if is_compiled() else 50)
@given(seed=seeds, cards_left=st.integers(8, 18))
def test_a_move_said_to_lose_a_won_game_does(seed, cards_left):
    """Pruning too much shows first in positions that are only just winnable."""
    dice = random.Random(seed)
    position = late_position(invented_rules(dice), dice, cards_left)
    for _ in range(8):
        if solve(position).verdict is Verdict.UNWINNABLE:
            assert not can_win(position, 1000)
        if moves := position.legal_moves():
            position = position.play(dice.choice(moves))


@pytest.mark.parametrize(
    ("cells", "board"),
    [
        # A whole column must go to the cells, to make a space.
        (1, "Foundations: H-8 C-8 D-Q S-8\n9S 9H JH KC\nTH 9C JS KH QS\nTC JC TS QC QH KD\nKS"),
        # A card must stay in play although its guests could go home, as theirs could not.
        (0, "Foundations: H-9 C-9 D-Q S-T\n: KS\n: KH QS JS TH\n: TC KC JC QH KD QC JH\n:"),
    ],
)
def test_wins_that_hang_on_a_rare_move_are_found(cells, board):
    rules = Rules(
        id="x", name="X", columns=4, cells=cells, build=Build.ALTERNATE_COLOURS, fill=Fill.KING
    )
    assert solve(parse_board(board, rules)).verdict is Verdict.WINNABLE


@pytest.mark.parametrize("rules", [GAMES[game] for game in REFERENCE], ids=REFERENCE)
def test_deals_agree_with_the_reference(rules):
    compared = 0
    for number in range(1, 201 if is_compiled() else 5):
        verdict = solve(deal(rules, number), max_positions=20_000 if is_compiled() else 500).verdict
        if verdict is not Verdict.UNKNOWN and known_verdict(rules, number):
            assert verdict == known_verdict(rules, number), number
            compared += 1
    assert compared >= (185 if is_compiled() else 2)


@compiled_only
@pytest.mark.parametrize(
    ("game", "number"),
    [("freecell", n) for n in (11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948)]
    + [("bakers-dozen", 104), ("portuguese", 104)],
)
def test_known_losses_are_proved(game, number):
    assert solve(deal(GAMES[game], number), max_positions=500_000).verdict is Verdict.UNWINNABLE


@compiled_only
@every_game
def test_no_position_on_the_way_to_a_win_is_called_lost(rules):
    checked = 0
    for number in range(1, 9):
        position = careless(rules, number)
        for move in solve(position, max_positions=10_000).moves[:12]:
            position = position.play(move)
            assert solve(position, max_positions=5000).verdict is not Verdict.UNWINNABLE
            checked += 1
    assert checked


@every_game
def test_one_column_may_hold_the_whole_deck(rules):
    def tower(cards):
        columns = (tuple(cards), *[()] * (rules.columns - 1))
        return Position(rules, columns, (None,) * rules.cells, (0, 0, 0, 0))

    assert len(solve(tower(reversed(DECK))).moves) == 52
    result = solve(tower(DECK), max_positions=200)
    assert result.verdict is not Verdict.WINNABLE or play_all(tower(DECK), result.moves).is_won


@pytest.mark.parametrize(("columns", "cells"), [(1, 60), (60, 0), (52, 52), (13, 20)])
def test_a_game_may_have_more_piles_than_cards(columns, cells):
    rules = Rules(
        id="x", name="X", columns=columns, cells=cells, build=Build.ANY_SUIT, fill=Fill.ANY
    )
    assert solve(deal(rules, 1), max_positions=200).verdict is Verdict.WINNABLE


@pytest.mark.parametrize("short", [False, True])
def test_a_won_game_needs_no_moves(short):
    won = parse_board("Foundations: H-K C-K D-K S-K\n" + ":\n" * 8, GAMES["freecell"])
    result = solve(won, short=short)
    assert (result.verdict, result.moves) == (Verdict.WINNABLE, ())


def test_a_position_that_is_not_one_deck_is_refused():
    start = deal(GAMES["freecell"], 1)
    first, *others = start.columns
    for columns in [(first[1:], *others), (first + first, *others)]:
        with pytest.raises(ValueError, match="each card exactly once"):
            solve(Position(start.rules, columns, start.cells, start.foundations))
    with pytest.raises(ValueError, match="piles of Baker's Dozen"):
        solve(Position(GAMES["bakers-dozen"], start.columns, start.cells, start.foundations))

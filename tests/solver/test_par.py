"""Wins in the player's own moves."""

import itertools
import random

import pytest

from baker.engine import GAMES, Move, deal
from baker.engine.steps import take_step
from baker.solver import Par, Verdict, is_compiled, par, solve
from baker.solver.par import QUICK_WIDTH, adapt_win, player_moves, short_win
from tests.solver.helpers import (
    auto_on_and_off,
    board,
    compiled_only,
    cramped,
    every_game,
    fewest_moves,
    key,
    late_position,
    one_move_from_lost,
    play_all,
    some_house_rules,
    wins_at_the_table,
    wins_without_a_hitch,
)


def moves_of(text):
    return tuple(map(Move.parse, text.split()))


def first_win(rules):
    for position in (deal(rules, number) for number in itertools.count(1)):
        if moves := solve(position, max_positions=300).moves:
            return position, moves
    raise AssertionError


@every_game
@auto_on_and_off
def test_a_win_becomes_the_players_moves_with_none_to_spare(rules, auto):
    start, win = first_win(rules)
    position = take_step(start, None, auto=auto).position
    moves = player_moves(position, win, auto=auto)
    assert wins_at_the_table(position, moves, auto)
    seen = set()
    for index, move in enumerate(moves):
        assert not wins_without_a_hitch(position, moves[index + 1 :], auto)
        seen.add(key(position))
        position = take_step(position, move, auto=auto).position
    assert len(seen) == len(moves)


@auto_on_and_off
def test_a_run_carried_a_card_at_a_time_becomes_one_move(auto):
    position = board("bakers-game", "9C QC JC TC, KC")
    win = moves_of("TC>cell JC>cell QC>KC JC>QC TC>JC")
    assert player_moves(position, win, auto=auto) == moves_of("QC>KC")


def test_a_card_goes_straight_to_where_it_ends_up():
    position, win = board("freecell", "JC KC QC"), moves_of("QC>cell QC>empty KC>cell")
    assert player_moves(position, win, auto=True) == moves_of("QC>empty KC>cell")


def test_moves_that_the_table_has_made_unnecessary_are_passed_over():
    position = board("bakers-game", "JC QC KC, JH QH KH")
    win = moves_of("KC>cell QC>cell JC>cell JC>home KC>home KH>cell QH>cell")
    assert player_moves(position, win, auto=True) == moves_of("KC>cell QC>cell KH>cell QH>cell")


def test_moves_that_do_not_win_are_never_passed_off_as_a_win():
    position, moves = one_move_from_lost(), moves_of("8S>home")
    assert adapt_win(position, moves, auto=True) is None
    with pytest.raises(ValueError, match="do not win"):
        player_moves(position, moves, auto=True)
    with pytest.raises(ValueError, match="do not win"):
        short_win(position, auto=True, width=1, known=moves)


def test_a_run_that_went_to_the_cells_a_card_at_a_time_moves_whole():
    position = board("bakers-game", "TC QC JC, KC")
    assert player_moves(position, moves_of("JC>cell QC>cell"), auto=True) == moves_of("QC>KC")


def test_a_neighbours_win_is_adapted():
    win = moves_of("KC>cell QC>cell KH>cell QH>cell")
    after = board("bakers-game", "JC QC KC, JH QH, KH")
    assert adapt_win(after, win, auto=True) == moves_of("KC>cell QC>cell QH>cell")


@every_game
def test_a_wide_search_finds_as_short_a_win_as_a_plain_search(rules):
    compared = 0
    for seed in range(36):
        dice = random.Random(seed)
        game = cramped(rules, dice) if seed % 3 else some_house_rules(rules, dice)
        position, auto = late_position(game, dice, dice.randint(7, 13)), seed % 2 == 0
        fewest = fewest_moves(position, auto, 120)
        if fewest is not None:
            moves = short_win(position, auto=auto, width=1000)
            assert wins_at_the_table(position, moves, auto)
            assert len(moves) == fewest, seed
            compared += fewest > 1
    assert compared >= 3


@every_game
def test_a_search_however_narrow_is_no_longer_than_the_win_it_knows(rules):
    position, win = first_win(rules)
    moves = short_win(position, auto=True, width=1, known=win)
    assert wins_at_the_table(position, moves, True)
    assert len(moves) <= len(player_moves(position, win, auto=True))


def test_a_cancelled_search_gives_the_win_it_knows():
    position, win = first_win(GAMES["freecell"])
    limits = {"auto": True, "width": QUICK_WIDTH, "cancelled": lambda: True}
    assert short_win(position, known=win, **limits) == player_moves(position, win, auto=True)
    assert short_win(position, **limits) is None


@compiled_only
@pytest.mark.parametrize(("game", "number"), [("bakers-dozen", 3), ("eight-off", 1)])
def test_par_wins_after_the_opening_moves_and_is_always_the_same(game, number):
    start = deal(GAMES[game], number)
    found = par(start)
    assert found == par(start, time_limit=1000)
    assert play_all(start, found.moves).is_won
    assert wins_at_the_table(take_step(start, None, auto=True).position, found.played, True)
    assert found.par == len(found.played) < len(player_moves(start, solve(start).moves, auto=True))


def test_par_that_was_cut_short_is_left_out():
    start, calls = deal(GAMES["freecell"], 3), itertools.count()
    found = par(start, cancelled=lambda: next(calls) > 30 and is_compiled())
    assert (found.verdict, found.played, found.par) == (Verdict.WINNABLE, None, None)
    assert play_all(start, found.moves).is_won


def test_a_lost_game_has_no_par():
    lost = one_move_from_lost().play(Move.parse("8S>home"))
    assert par(lost) == Par(Verdict.UNWINNABLE, (), None)


@compiled_only
def test_a_game_that_finishes_itself_has_a_par_of_nothing():
    assert par(board("freecell", "KC QC")) == Par(Verdict.WINNABLE, moves_of("QC>home KC>home"), ())

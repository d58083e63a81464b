"""Taking needless moves out of a win, and the beam search for a shorter one."""

import itertools
import math
import random

from baker.engine import GAMES, Move, deal
from baker.engine.steps import take_step
from baker.solver import solve
from baker.solver.analysis.prover import QUICK_WIDTH, Prover
from baker.solver.lengths.shorter_win import ShorterWinSearch
from baker.solver.limits import Budget
from baker.solver.wins import adapt_win, auto_mode, decode, encode
from tests.solver.helpers import (
    auto_on_and_off,
    board,
    cramped,
    every_game,
    fewest_table_moves,
    key,
    late_position,
    one_move_from_lost,
    play_all,
    player_moves,
    some_house_rules,
    table_moves,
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
    assert adapt_win(position, encode(moves), auto_mode(True)) is None
    prover = Prover(position.rules)
    assert not prover.learn(position, moves)
    assert prover.known_win(position) is None


def test_a_run_that_went_to_the_cells_a_card_at_a_time_moves_whole():
    position = board("bakers-game", "TC QC JC, KC")
    assert player_moves(position, moves_of("JC>cell QC>cell"), auto=True) == moves_of("QC>KC")


def test_a_neighbours_win_is_adapted():
    win = moves_of("KC>cell QC>cell KH>cell QH>cell")
    after = board("bakers-game", "JC QC KC, JH QH, KH")
    assert player_moves(after, win, auto=True) == moves_of("KC>cell QC>cell QH>cell")


def beam_win(position, width, known=(), cancelled=None):
    search = ShorterWinSearch(position, encode(known), width)
    search.run(Budget(cancelled=cancelled))
    return decode(search.best)


@every_game
def test_a_wide_search_finds_as_short_a_win_as_a_plain_search(rules):
    compared = 0
    for seed in range(36):
        dice = random.Random(seed)
        game = cramped(rules, dice) if seed % 3 else some_house_rules(rules, dice)
        position = late_position(game, dice, dice.randint(7, 13))
        fewest = fewest_table_moves(position, 300)
        if fewest not in (None, 0, math.inf):
            moves = beam_win(position, 1000)
            assert play_all(position, moves).is_won
            assert table_moves(moves) == fewest, seed
            compared += fewest > 1
    assert compared >= 3


@every_game
def test_a_search_however_narrow_is_no_longer_than_the_win_it_knows(rules):
    position, win = first_win(rules)
    moves = beam_win(position, 1, win)
    assert play_all(position, moves).is_won
    assert table_moves(moves) <= table_moves(win)


def test_a_cancelled_search_gives_the_win_it_knows():
    position, win = first_win(GAMES["freecell"])
    assert beam_win(position, QUICK_WIDTH, win, lambda: True) == win
    assert beam_win(position, QUICK_WIDTH, (), lambda: True) == ()

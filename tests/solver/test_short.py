"""Wins that are fit to show a player."""

import statistics

import pytest

from baker.engine import GAMES, IllegalMoveError, Move, deal, parse_board
from baker.solver import fewest, is_compiled, solve
from baker.solver.defaults import SHORT_POSITIONS
from tests.solver.helpers import careless, compiled_only, every_game, key, play_all, table_moves


def wins(position, moves):
    try:
        return play_all(position, moves).is_won
    except IllegalMoveError:
        return False


@every_game
def test_no_move_can_be_left_out_and_none_returns_to_a_position(rules):
    starts = [deal(rules, 2), *([careless(rules, 2), careless(rules, 16)] * is_compiled())]
    starts.append(deal(rules, rules.first_deal))  # Deal 2 of some games cannot be won.
    checked = 0
    for position in starts:
        moves = solve(position, short=True, max_positions=3000 if is_compiled() else 300).moves
        seen = set()
        for index, move in enumerate(moves):
            assert move in position.legal_moves()
            assert not wins(position, moves[index + 1 :])
            seen.add(key(position))
            position = position.play(move)
        assert len(seen) == len(moves)
        checked += len(moves)
    assert checked


@compiled_only
@pytest.mark.parametrize(
    ("game", "most"),
    [("bakers-game", 29), ("freecell", 32), ("eight-off", 21), ("bakers-dozen", 20)],
)
def test_a_brief_search_already_gives_short_wins(game, most):
    plain, short = [], []
    for position in (deal(GAMES[game], number) for number in range(1, 26)):
        if moves := solve(position, max_positions=3000).moves:
            plain.append(table_moves(moves))
            short.append(table_moves(solve(position, short=True).moves))
            assert short[-1] <= plain[-1]
    assert statistics.median(short) <= most
    assert sum(short) < sum(plain)


@compiled_only
def test_it_is_a_fixed_run_of_the_search_for_the_fewest():
    position = deal(GAMES["freecell"], 5)
    best = fewest(position, max_positions=solve(position).positions + SHORT_POSITIONS)
    assert best.at_least < best.table_moves
    assert best.at_least <= table_moves(solve(position, short=True).moves) <= best.table_moves
    assert solve(position, short=True).positions < 2 * SHORT_POSITIONS


def test_a_run_moves_as_one_where_the_game_allows():
    board = "Foundations: C-K D-K H-K S-6\n: 7S JS TS 9S 8S\n: KS QS\n" + ":\n" * 6
    moves = solve(parse_board(board, GAMES["bakers-game"]), short=True).moves
    assert moves[0] in (Move.parse("JS>QS"), Move.parse("JS>empty"))
    assert len(moves) == 8


def test_elsewhere_a_run_moves_a_card_at_a_time():
    board = "Foundations: C-K D-K H-K S-6\n: 7S JS TS 9S 8S\n: KS QS\n" + ":\n" * 6
    position = parse_board(board, GAMES["beleaguered-castle"])
    moves = solve(position, short=True).moves
    assert len(moves) == 11

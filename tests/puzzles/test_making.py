from dataclasses import replace
from random import Random

import pytest

from baker.engine import GAMES, Move
from baker.engine.steps import take_step
from baker.puzzles.bank import puzzles_of
from baker.puzzles.puzzle import PuzzleKind
from baker.puzzles.rows import format_row, parse_row
from baker.puzzles.themes import themes_of
from baker.solver import Verdict, solve
from puzzle_generator.answers import answer_from
from puzzle_generator.fast_position import engine_move, fast_position, generator_for
from puzzle_generator.gathering import gather
from puzzle_generator.heuristic import MoveHeuristic
from puzzle_generator.players import best_looking_move, greedy_play_works, one_move_ahead_works
from puzzle_generator.proofs import Objective
from puzzle_generator.tagging import shows
from tests.solver.helpers import board, compiled_only, every_game, play_all, table_moves

pytestmark = compiled_only


def heuristic_for(puzzle):
    return MoveHeuristic(Objective(puzzle.position, puzzle.goal, puzzle.limit))


@every_game
def test_the_players_imagine_just_the_engines_moves(rules):
    generator = generator_for(rules)
    for puzzle in puzzles_of(rules)[:150:30]:
        position, state = puzzle.position, fast_position(puzzle.position)
        imagined = {
            engine_move(fast_move): generator.play(state, fast_move)
            for fast_move in generator.fast_moves(state)
        }
        assert imagined == {
            move: fast_position(take_step(position, move, auto=True).position)
            for move in position.legal_moves()
        }


@every_game
def test_the_upper_half_defeats_a_player_who_looks_one_move_ahead(rules):
    puzzles = puzzles_of(rules)
    sample = Random(1).sample(puzzles[len(puzzles) // 2 :], 12)
    assert not any(one_move_ahead_works(heuristic_for(puzzle)) for puzzle in sample)


@every_game
def test_the_obvious_way_fails_a_dig_and_the_natural_move_loses_an_only_way(rules):
    digs, only_ways = ([p for p in puzzles_of(rules) if p.kind is k] for k in list(PuzzleKind)[1:])
    assert not any(greedy_play_works(heuristic_for(puzzle)) for puzzle in digs[:12])
    for puzzle in only_ways:
        after = puzzle.position.play(best_looking_move(heuristic_for(puzzle)))
        assert solve(after).verdict is Verdict.UNWINNABLE


def test_the_same_deals_make_the_same_puzzles():
    rules = GAMES["bakers-game"]
    first, second = ([next(made), next(made)] for made in (gather(rules, 1), gather(rules, 1)))
    assert first == second
    assert [parse_row(rules, format_row(puzzle)) for puzzle in first] == first


def with_three_columns(position):
    rules = replace(position.rules, columns=3)
    return replace(position, rules=rules, columns=position.columns[:3])


@pytest.mark.parametrize(
    ("position", "line", "themes"),
    [
        (board("bakers-dozen", "JS QS, KS"), "QS>KS", ""),
        (board("bakers-dozen", "JS QS, KS, KH"), "QS>KH", ""),  # Either King will do.
        (board("bakers-dozen", "KS JS QS, KH"), "QS>KH", "hold-back"),
        (board("bakers-dozen", "KS TS JS, QS, KH 9S QH"), "JS>QS", "choose-host"),
        (
            board("bakers-dozen", "7S 8S, 9S KH QH JH, KS QS JS TS, KC QC JC TC, KD QD JD TD"),
            "JH>home QH>home KH>home 8S>9S",
            "one-suit",
        ),
        (board("bakers-game", "TS QS JS, KS"), "QS>KS", "move-run"),
        (
            board("seahaven-towers", "TS, 5S 7S 9S, 8S 6S", "KS QS JS"),
            "9S>TS 7S>cell",
            "keep-cell",
        ),
        (board("seahaven-towers", "TS, 6S 8S, 7S", "KS QS JS 9S"), "9S>TS 8S>9S", "leave-cell"),
        (
            with_three_columns(board("streets-and-alleys", "TS, QS JS, 9S KS")),
            "TS>JS KS>empty",
            "empty-column prepare",
        ),
    ],
)
def test_an_answer_shows_just_its_themes(position, line, themes):
    moves = tuple(map(Move.parse, line.split()))
    answer = answer_from(Objective(position, None, table_moves(moves)), moves)
    assert play_all(position, answer.moves).is_won
    assert [theme for theme in themes_of(position.rules) if shows(answer, theme)] == themes.split()

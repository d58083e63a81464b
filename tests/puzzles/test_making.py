from dataclasses import replace
from random import Random

import pytest

from baker.engine import GAMES, Move
from baker.engine.steps import take_step
from baker.puzzles.bank import every_puzzle_of, puzzles_of
from baker.puzzles.puzzle import Puzzle
from baker.puzzles.rows import format_row, parse_row
from puzzle_generator.answers import answer_from
from puzzle_generator.fast_position import engine_move, fast_position, generator_for
from puzzle_generator.gathering import gather
from puzzle_generator.graph import PuzzleGraph
from puzzle_generator.judging import judged
from puzzle_generator.proofs import Objective
from puzzle_generator.theme_proofs import needed_themes
from tests.puzzles.plain_search import needs_theme
from tests.solver.helpers import board, compiled_only, every_game, play_all, table_moves

pytestmark = compiled_only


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
def test_the_bank_is_as_the_generator_judges_it(rules):
    for puzzle in Random(1).sample(every_puzzle_of(rules), 3):
        again = judged(replace(puzzle, themes=()))
        assert (again.themes, again.rating) == (puzzle.themes, puzzle.rating)


def test_the_same_deals_make_the_same_puzzles():
    rules = GAMES["bakers-game"]
    first, second = (list(gather(rules, [], range(1, 4))) for _ in range(2))
    assert first and first == second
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
        (board("bakers-dozen", "KS TS JS, QS, KH 9S QH"), "JS>QS", ""),  # Q♥ can go home first.
        (
            board("bakers-dozen", "KD, 9D QS TD, 9S JS, KS, JD, KH, QD QH TS"),
            "TD>JD JS>QS",
            "choose-host",
        ),
        (
            board("bakers-dozen", "7S 8S, 9S KH QH JH, KS QS JS TS, KC QC JC TC, KD QD JD TD"),
            "JH>home QH>home KH>home 8S>9S",
            "",  # The other suits can keep up.
        ),
        (
            board("bakers-dozen", "7S 8S, KS QS JS TS KC KD QC QD JC JD TC TD 9S KH QH JH"),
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
def test_a_theme_holds_only_if_every_answer_needs_it(position, line, themes):
    moves = tuple(map(Move.parse, line.split()))
    objective = Objective(position, None, table_moves(moves))
    puzzle = Puzzle("", *objective, 0, (), answer_from(objective, moves))
    assert play_all(position, puzzle.answer).is_won
    assert list(needed_themes(PuzzleGraph(objective), puzzle.answer)) == themes.split()
    assert all(needs_theme(puzzle, theme, 1000) for theme in themes.split())

"""The kernel's validator, which checks every win, agrees with the engine."""

import random

import pytest

from baker.engine import Move, Place, deal
from baker.engine.cards import DECK
from baker.engine.steps import take_step
from baker.solver import wins
from baker.solver.kernel import MoveValidator
from baker.solver.kernel.codes import ALL_AUTO_MOVES, AUTO_FINISH, NO_AUTO_MOVES
from tests.solver.helpers import board, every_game, late_position, some_house_rules

EVERY_MOVE = [Move(card, target) for card in DECK for target in (*DECK, *Place)]
CODES = dict(zip(wins.encode(EVERY_MOVE), EVERY_MOVE, strict=True))


@every_game
def test_it_allows_the_legal_moves_and_they_lead_to_the_same_positions(rules):
    compared = 0
    for seed in range(12):
        dice = random.Random(seed)
        game = some_house_rules(rules, dice)
        position = late_position(game, dice, dice.randint(8, 40)) if seed else deal(game, 1)
        mode = (NO_AUTO_MOVES, AUTO_FINISH, ALL_AUTO_MOVES)[seed % 3]
        validator = MoveValidator(position, mode)
        for _ in range(12):
            allowed = [move for code, move in CODES.items() if validator.allows(code)]
            assert set(allowed) == set(position.legal_moves())
            if not allowed:
                break
            move = dice.choice(allowed)
            assert validator.play(*wins.encode([move]))
            step = take_step(position, move, auto=mode == ALL_AUTO_MOVES)
            position = position.play(move) if mode == NO_AUTO_MOVES else step.position
            assert validator.layout() == MoveValidator(position, mode).layout()
            assert validator.is_won() == position.is_won
            compared += 1
    assert compared > 40


@pytest.mark.parametrize("moves", ["QC>home", "KC>home QC>home", "QC>home QC>home KC>home"])
def test_a_win_that_is_short_or_illegal_is_never_passed_on(moves):
    with pytest.raises(RuntimeError, match="do not win"):
        wins.validated(
            board("freecell", "KC QC"), wins.encode(map(Move.parse, moves.split())), NO_AUTO_MOVES
        )

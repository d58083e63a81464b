import random

from baker.engine import GAMES, Place
from baker.solver.losses.dead_ends import DeadEndProof
from tests.solver.helpers import cramped, late_position, some_house_rules


def proves(position):
    proof = DeadEndProof(position)
    while (answer := proof.advance(100)) is None:
        pass
    return answer


def cases(rules):
    """Late positions, each played on by any move home until there is none."""
    dice = random.Random(rules.id)
    for number in range(12):
        changed = cramped(rules, dice) if number % 3 else some_house_rules(rules, dice)
        position = late_position(changed, dice, dice.randint(14, 26))
        while home := [move for move in position.legal_moves() if move.target is Place.HOME]:
            position = position.play(home[0])
        if not position.is_won:
            yield position


def can_get_further(start, limit=400):
    """By a plain walk on the engine. None if that is too long."""
    seen, waiting = {start}, [start]
    while waiting and len(seen) < limit:
        moves = (position := waiting.pop(0)).legal_moves()
        if any(move.target is Place.HOME for move in moves):
            return True
        new = set(map(position.play, moves)) - seen
        seen |= new
        waiting += new
    return None if waiting else False


def test_a_dead_end_is_proved_exactly_when_no_line_sends_a_card_home():
    answers = []
    for rules in GAMES.values():
        for position in cases(rules):
            if (expected := can_get_further(position)) is not None:
                assert proves(position) is not expected, position
                answers.append((expected, bool(position.legal_moves())))
    assert min(answers.count((True, True)), answers.count((False, True))) >= 5

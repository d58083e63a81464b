import pytest

from baker.engine import Move
from baker.engine.layouts import encode_move, layout_of
from tests.advice.helpers import auto_on_and_off, board, each_game, knife_edge, known_win, plan_of
from tests.solver.helpers import wins_without_a_hitch


def plan_for(position, moves, auto):
    plan = plan_of(position, [encode_move(Move.parse(move)) for move in moves.split()], auto=auto)
    return [str(step.moves[0]) for step in plan.steps]


@each_game
@auto_on_and_off
def test_a_roundabout_win_becomes_a_plan_with_no_move_to_spare(rules, auto):
    start, shifts = known_win(rules)
    plan = plan_of(start, shifts, auto=auto)
    moves = [step.moves[0] for step in plan.steps]
    assert wins_without_a_hitch(start, moves, auto)
    assert len(set(map(layout_of, plan.positions()))) == len(moves)
    for index, position in enumerate(plan.positions()):
        assert not wins_without_a_hitch(position, moves[index + 1 :], auto)


@auto_on_and_off
def test_a_run_carried_a_card_at_a_time_becomes_one_move(auto):
    position = board("bakers-game", "9C QC JC TC, KC")
    moves = "TC>cell JC>cell QC>KC JC>QC TC>JC"
    assert plan_for(position, moves, auto) == ["QC>KC"]


def test_a_card_goes_straight_to_where_it_ends_up():
    position = board("freecell", "JC KC QC")
    assert plan_for(position, "QC>cell QC>empty KC>cell", auto=True) == ["QC>empty", "KC>cell"]


def test_moves_that_the_table_has_made_unnecessary_are_passed_over():
    position = board("bakers-game", "JC QC KC, JH QH KH")
    moves = "KC>cell QC>cell JC>cell JC>home KC>home KH>cell QH>cell"
    assert plan_for(position, moves, auto=True) == ["KC>cell", "QC>cell", "KH>cell", "QH>cell"]


def test_moves_that_do_not_win_never_become_a_plan():
    with pytest.raises(ValueError, match="do not win"):
        plan_for(knife_edge(), "QC>KH", auto=True)

"""Hints and verdicts, from the worker's search to the window's memory."""

import random

import pytest

from baker.advice import plan_keeper
from baker.advice.answers import Advice, Hint
from baker.advice.evaluation_store import EvaluationStore
from baker.advice.plan_keeper import PlanKeeper
from baker.advice.protocol import WatchAnswer
from baker.advice.worker.plans import look_ahead
from baker.engine import GAMES, Move, Place, deal
from baker.engine.layouts import layout_of
from baker.engine.moves import count_table_moves
from baker.engine.steps import take_step
from baker.engine.text import Text
from baker.solver import Verdict
from baker.solver.analysis import prover
from tests.advice.helpers import (
    auto_on_and_off,
    begin,
    board,
    each_game,
    knife_edge,
    known_win,
    late_position,
    moves_left,
    needs_a_search,
    needs_speed,
)


def in_last_slot(position, move):
    """The same move, into the cell or column that a plan would not pick by itself."""
    if move.target is Place.CELL:
        return move._replace(slot=max(i for i, c in enumerate(position.cells) if c is None))
    if move.target is Place.EMPTY:
        return move._replace(slot=max(i for i, c in enumerate(position.columns) if not c))
    return move


def follow_hints(desk, game, auto, limit=1000, **options):
    """Play up to `limit` hints. Each must bring the win nearer, by a way not yet taken."""
    seen, most = set(), 1000
    while not game.position.is_won and len(seen) < limit:
        assert layout_of(game.position) not in seen
        seen.add(layout_of(game.position))
        advice = desk.advise(game.position, auto=auto, **options)
        assert advice.verdict is Verdict.WINNABLE
        assert advice.hint.proven
        assert moves_left(desk.hints) <= most
        most = moves_left(desk.hints) - advice.hint.move.is_table_move
        game.play(in_last_slot(game.position, advice.hint.move), auto=auto)


def stray(desk, game, auto, chance):
    """Make a few careless moves, and take back those that lost the game."""
    for _ in range(3):
        if moves := game.position.legal_moves():
            game.play(chance.choice(moves), auto=auto)
    while desk.advise(game.position, auto=auto, only_first=True).verdict is not Verdict.WINNABLE:
        game.go_to(game.node.parent)


@each_game
@auto_on_and_off
def test_following_hints_wins_an_endgame(desk, rules, auto):
    game = begin(late_position(rules), auto=auto)
    follow_hints(desk, game, auto)
    assert desk.advise(game.position, auto=auto) == Advice(Verdict.WINNABLE)


@needs_speed
@each_game
@auto_on_and_off
@pytest.mark.parametrize("detours", [0, 4])
def test_following_hints_wins_a_deal_even_after_detours(desk, rules, auto, detours):
    game, chance = begin(known_win(rules, 100 + detours * 25)[0], auto=auto), random.Random(1)
    for _ in range(detours):
        follow_hints(desk, game, auto, limit=4)
        stray(desk, game, auto, chance)
    follow_hints(desk, game, auto)
    assert game.position.is_won


@each_game
def test_hints_win_when_automatic_moves_are_switched_on_and_off(desk, rules):
    game = begin(late_position(rules))
    for auto in (True, False, True):
        follow_hints(desk, game, auto, limit=2)
    follow_hints(desk, game, auto=False)
    assert game.position.is_won


def test_moves_along_the_plan_and_back_need_no_worker(desk):
    game = begin(late_position(GAMES["freecell"]))
    desk.advise(game.position, auto=True)
    planned = moves_left(desk.hints)
    follow_hints(desk, game, auto=True)
    assert count_table_moves(game.node.played()) == planned
    for step in reversed(game.line()):
        desk.hints.go_to(step.position, auto=True)
        assert desk.hints.pending_request() is None
        assert moves_left(desk.hints) == planned - count_table_moves(step.played())


def test_a_harmless_move_keeps_the_win_without_a_new_search(desk, monkeypatch):
    position = board("freecell", "JC KC QC, JH KH QH")
    desk.advise(position, auto=True)
    monkeypatch.setattr(prover, "VerdictSearch", None)
    for move in position.legal_moves():
        desk.advise(position, auto=True)
        after = take_step(position, move, auto=True).position
        assert desk.advise(after, auto=True, only_first=True).verdict is Verdict.WINNABLE


def test_a_lost_position_gets_no_hint_and_what_follows_it_no_search(desk, monkeypatch):
    lost = knife_edge().play(Move.parse("QC>KH"))
    assert desk.advise(lost, auto=True) == Advice(Verdict.UNWINNABLE)
    monkeypatch.setattr(prover, "VerdictSearch", None)
    for _ in range(2):
        lost = lost.play(lost.legal_moves()[0])
        assert desk.advise(lost, auto=True) == Advice(Verdict.UNWINNABLE)


def test_a_game_is_not_lost_while_a_free_cell_can_save_it(desk):
    position = board("eight-off", ",".join(f"9{s} K{s}, J{s} Q{s} 8{s} T{s}" for s in "CDHS"))
    assert {move.target for move in position.legal_moves()} == {Place.CELL}
    assert desk.advise(position, auto=True).verdict is Verdict.WINNABLE


@pytest.mark.usefixtures("solver_gives_up")
class TestWhenTheSolverGivesUp:
    def test_the_verdict_is_not_known_and_the_hint_unproven(self, desk):
        advice = desk.advise(board("freecell", "JC KC QC, JH KH QH"), auto=True)
        assert (advice.verdict, desk.hints.plan) == (Verdict.UNKNOWN, ())
        assert not advice.hint.proven
        assert str(advice.hint.reason) == "Lets the JC go home in 2 moves."

    def test_there_is_no_hint_without_progress_in_sight(self, desk):
        lost = knife_edge().play(Move.parse("QC>KH"))
        assert lost.legal_moves()
        assert desk.advise(lost, auto=True) == Advice(Verdict.UNKNOWN)

    def test_coming_back_does_not_say_thinking_again(self, desk):
        desk.advise(needs_a_search(), auto=True)
        desk.advise(deal(GAMES["freecell"], 1), auto=True)
        assert desk.advise(needs_a_search(), auto=True, only_first=True).verdict is Verdict.UNKNOWN


@each_game
@auto_on_and_off
def test_unproven_hints_get_a_card_home_every_few_moves(rules, auto):
    position, homes = begin(known_win(rules)[0], auto=auto).position, []
    while hint := look_ahead(position, auto=auto):
        homes.append(sum(position.foundations))
        assert homes.count(homes[-1]) <= 4
        position = take_step(position, hint.move, auto=auto).position
    assert homes


def test_an_unproven_hint_avoids_what_is_known_to_lose():
    position = board("freecell", "QC KC, QH KH")
    first = look_ahead(position, auto=True)
    lost = take_step(position, first.move, auto=True).position
    assert look_ahead(position, auto=True, is_lost=lost.__eq__).move != first.move


class TestChangingPlans:
    """The keeper never reads a position, so any positions will do as the stops on a plan."""

    stops = tuple(deal(GAMES["freecell"], number) for number in range(1, 200))

    def offer(self, to, *stops):
        layouts = [layout_of(self.stops[stop]) for stop in stops]
        hints = [Hint(Move.parse("AC>cell"), Text(""), True)] * len(stops)
        to.add_answer(WatchAnswer(Verdict.WINNABLE, hints, layouts))
        return moves_left(to)

    def test_only_a_shorter_plan_that_does_not_lead_back_is_taken(self):
        keeper = PlanKeeper(EvaluationStore())
        keeper.go_to(self.stops[0], auto=True)
        assert self.offer(keeper, 0, 1, 2, 3, 4, 5, 6) == 7
        keeper.go_to(self.stops[1], auto=True)
        assert self.offer(keeper, 1, 10, 11, 12, 13, 14, 15) == 6
        assert self.offer(keeper, 1, 0, 10) == 6
        assert self.offer(keeper, 1, 10, 11) == 3

    def test_a_plan_is_kept_where_it_crosses_another(self):
        keeper = PlanKeeper(EvaluationStore())
        for plan in ((0, 1, 2, 3), (10, 2, 1, 11, 12)):
            keeper.go_to(self.stops[plan[0]], auto=True)
            self.offer(keeper, *plan)
        for stop in range(4):
            keeper.go_to(self.stops[stop], auto=True)
            assert moves_left(keeper) == 4 - stop

    def test_old_plans_are_forgotten(self):
        keeper = PlanKeeper(EvaluationStore())
        for stop in range(plan_keeper._MOST_PLANS + 1):
            keeper.go_to(self.stops[stop], auto=True)
            self.offer(keeper, stop)
        keeper.go_to(self.stops[0], auto=True)
        assert keeper.advice == Advice(None)

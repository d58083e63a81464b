import pytest

from baker.advice.protocol import SurveyTree
from baker.engine import GAMES, Move, deal
from baker.engine.steps import take_step
from baker.solver import Verdict, solve
from baker.solver.analysis import prover
from baker.solver.verdicts.verdict_search import VerdictSearch
from tests.advice.helpers import (
    auto_on_and_off,
    begin,
    careless_line,
    chain,
    knife_edge,
    known_win,
    late_position,
    needs_speed,
)

WON, LOST, UNKNOWN = Verdict.WINNABLE, Verdict.UNWINNABLE, Verdict.UNKNOWN


def review(desk, line, auto=True):
    return desk.ask(SurveyTree(*chain(line), auto, verdicts_only=True))[-1]


def summary(found):
    return found.verdicts, found.last_winnable


def thrown_away():
    return [knife_edge(), *careless_line(knife_edge().play(Move.parse("QC>KH")), 30, seed=1)]


@needs_speed
@auto_on_and_off
@pytest.mark.parametrize("game", ["bakers-game", "beleaguered-castle", "eight-off"])
def test_a_review_agrees_with_solving_every_position(desk, game, auto):
    line = careless_line(known_win(GAMES[game])[0], 40, seed=2, auto=auto)
    verdicts = tuple(solve(position).verdict for position in line)
    found = review(desk, line, auto)
    assert found.verdicts == verdicts
    assert found.last_winnable + 1 == verdicts.index(LOST)
    better = desk.advise(line[found.last_winnable], auto=auto).hint
    saved = take_step(line[found.last_winnable], better.move, auto=auto).position
    assert solve(saved).verdict is WON


def test_the_way_back_leads_to_a_proven_hint(desk):
    found = review(desk, thrown_away())
    assert (found.last_winnable, found.verdicts[1]) == (0, LOST)
    assert desk.advise(knife_edge(), auto=True).hint.proven


def test_a_long_line_takes_few_searches(desk, monkeypatch):
    line, searched = thrown_away(), []
    monkeypatch.setattr(
        prover, "VerdictSearch", lambda p, *rest: searched.append(p) or VerdictSearch(p, *rest)
    )
    assert review(desk, line).verdicts == (WON, *[LOST] * 31)
    assert len(set(searched)) <= 6


@auto_on_and_off
def test_a_win_has_no_losing_move(desk, auto):
    game = begin(late_position(GAMES["bakers-game"]), auto=auto)
    while hint := desk.advise(game.position, auto=auto).hint:
        game.play(hint.move, auto=auto)
    line = [step.position for step in game.line()]
    assert summary(review(desk, line, auto)) == ((WON,) * len(line), game.node.depth)


@needs_speed
def test_no_move_is_blamed_for_a_deal_that_was_never_winnable(desk):
    line = careless_line(deal(GAMES["freecell"], 11982), 3, seed=1)
    assert summary(review(desk, line)) == ((LOST,) * len(line), None)


def test_no_move_is_blamed_without_proof(desk, monkeypatch):
    line = thrown_away()[:2]

    class HalfBlind(VerdictSearch):
        def run(self, *limits):
            return WON if super().run(*limits) is WON else UNKNOWN

    monkeypatch.setattr(prover, "VerdictSearch", HalfBlind)
    found = review(desk, line)
    assert summary(found) == ((WON, UNKNOWN), 0)


@pytest.mark.usefixtures("solver_gives_up")
def test_a_review_ends_when_nothing_can_be_decided(desk):
    line = thrown_away()
    assert summary(review(desk, line)) == ((UNKNOWN,) * len(line), None)

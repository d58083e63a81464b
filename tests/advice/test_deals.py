"""Ratings, daily deals and the search for winnable ones. Pinned values must never change."""

from dataclasses import replace
from datetime import date, timedelta
from itertools import islice

import pytest

from baker.advice.protocol import AssessDeal, FindDeal, Priority
from baker.advice.rating.daily import daily_deal
from baker.advice.rating.difficulty import ease, level_of, rate
from baker.advice.rating.player import attempts
from baker.advice.worker import deals
from baker.engine import GAMES, deal
from baker.engine.layouts import decode_move
from baker.engine.rule_types import Level
from baker.engine.rules import with_house_rules
from baker.engine.steps import replay_step
from baker.solver import Verdict, solve
from tests.advice.helpers import begin, each_game, knife_edge, needs_speed

EASE_OF_DEAL_2 = {
    "bakers-dozen": 2606,
    "bakers-game": 756,
    "spanish-patience": 9433,
    "portuguese": 2606,
    "beleaguered-castle": 4311,
    "eight-off": 10868,
    "freecell": 4898,
    "good-measure": 1803,
    "seahaven-towers": 4663,
    "forecell": 605,
    "streets-and-alleys": 80,
    "citadel": 3999,
}
DAILY_DEALS = {
    "bakers-dozen": 1486355084,
    "bakers-game": 783850750,
    "spanish-patience": 987984326,
    "portuguese": 765995563,
    "beleaguered-castle": 1478813639,
    "eight-off": 420507179,
    "freecell": 1900151779,
    "good-measure": 501924399,
    "seahaven-towers": 1071626896,
    "forecell": 1324159903,
    "streets-and-alleys": 954130579,
    "citadel": 1788951379,
}
BAKERS_GAME_LEVELS = {1: Level.EXPERT, 2: Level.MEDIUM, 3: Level.EASY, 8: Level.HARD}


@each_game
def test_the_player_keeps_to_the_rules(rules):
    for number in range(1, 4):
        for outcome in islice(attempts(deal(rules, number)), 3):
            end = replay_step(deal(rules, number), list(map(decode_move, outcome.shifts))).position
            assert sum(end.foundations) == outcome.cards_home


@each_game
def test_a_deal_has_the_same_ease_everywhere(rules):
    assert ease(deal(rules, 2)) == EASE_OF_DEAL_2[rules.id]


def test_all_four_levels_occur():
    found = {number: rate(deal(GAMES["bakers-game"], number)) for number in BAKERS_GAME_LEVELS}
    assert found == BAKERS_GAME_LEVELS
    assert set(found.values()) == set(Level)


@each_game
def test_each_game_has_thresholds_that_part_the_levels(rules):
    scores = (*rules.level_thresholds, 0)
    assert [level_of(rules, score) for score in scores] == list(Level)


def test_neither_the_order_of_the_columns_nor_automatic_moves_change_the_ease():
    start = deal(GAMES["bakers-game"], 2)
    assert begin(start).position != start
    assert ease(begin(start).position) == ease(start)
    assert ease(replace(start, columns=start.columns[::-1])) == ease(start)


@each_game
def test_the_daily_deal_is_the_same_for_everyone(rules):
    assert daily_deal(rules, date(2027, 1, 1)) == DAILY_DEALS[rules.id]


@needs_speed
def test_each_day_has_its_own_winnable_deal():
    rules = GAMES["beleaguered-castle"]
    numbers = {daily_deal(rules, date(2028, 2, 26) + timedelta(days)) for days in range(6)}
    assert len(numbers) == 6
    assert {solve(deal(rules, number)).verdict for number in numbers} == {Verdict.WINNABLE}


@each_game
@pytest.mark.usefixtures("search_gives_up")
def test_the_daily_deal_has_winning_hints_whatever_the_solver_does(desk, rules):
    opening = begin(deal(rules, DAILY_DEALS[rules.id])).position
    assert desk.advise(opening, auto=True).hint.proven


def draw_in_order(monkeypatch, numbers):
    numbers = iter(numbers)
    monkeypatch.setattr(deals.random, "randint", lambda *_: next(numbers))


def ask_for_deal(desk, game, level):
    request = FindDeal(GAMES[game], level, Priority.IDLE)
    return [(answer.number, answer.level) for answer in desk.ask(request)]


@needs_speed
def test_an_unwinnable_deal_is_never_offered(desk, monkeypatch):
    draw_in_order(monkeypatch, [11982, 146692, 1])
    assert ask_for_deal(desk, "freecell", None) == [(1, None)]


@needs_speed
def test_deals_of_other_levels_are_passed_on_until_the_right_one_comes(desk, monkeypatch):
    draw_in_order(monkeypatch, BAKERS_GAME_LEVELS)
    expected = list(BAKERS_GAME_LEVELS.items())
    assert ask_for_deal(desk, "bakers-game", expected[-1][1]) == expected


@pytest.mark.usefixtures("solver_gives_up")
def test_an_undecided_board_is_still_rated(desk):
    answer = desk.ask(AssessDeal(knife_edge()))[-1]
    assert (answer.verdict, answer.level) == (Verdict.UNKNOWN, rate(knife_edge()))


def test_a_deal_under_house_rules_has_no_level(desk):
    answer = desk.ask(AssessDeal(deal(with_house_rules(GAMES["freecell"], cells=6), 3)))[-1]
    assert (answer.verdict, answer.level) == (Verdict.WINNABLE, None)

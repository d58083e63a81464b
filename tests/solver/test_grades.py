"""Every move graded."""

import itertools
import random

import pytest

from baker.engine import GAMES, Move, deal
from baker.engine.steps import take_step
from baker.solver import Verdict, is_compiled, solve
from baker.solver.analysis import cache
from baker.solver.analysis.grader import Grader
from tests.solver.helpers import (
    can_win,
    careless,
    compiled_only,
    cramped,
    every_game,
    fewest_table_moves,
    late_position,
    one_move_from_lost,
    table_moves,
    wins_at_the_table,
)


def grades(grader, position, **limits):
    """The verdicts of the moves that are decided, and the line of each that wins."""
    verdicts, lines = {}, {}
    for move, (verdict, best, *_) in grader.grade(position, **limits).items():
        if verdict is not Verdict.UNKNOWN:
            verdicts[move] = verdict
        if best is not None:
            lines[move] = move, *grader.known_win(after(position, move, grader.auto))
            assert best == table_moves(lines[move])
    assert {move for move in verdicts if verdicts[move] is Verdict.WINNABLE} == set(lines)
    return verdicts, lines


def after(position, move, auto=True):
    return take_step(position, move, auto=auto).position


@every_game
def test_grades_agree_with_a_plain_search(rules):
    seen = set()
    for seed in range(24):
        dice = random.Random(seed)
        game, auto = cramped(rules, dice), seed % 2 == 0
        position, grader = late_position(game, dice, dice.randint(7, 12)), Grader(game, auto=auto)
        verdicts, lines = grades(grader, position, width=1000)
        assert set(verdicts) == set(position.legal_moves())
        assert (grader.known_verdict(position) is Verdict.WINNABLE) == bool(lines)
        for move, verdict in verdicts.items():
            child = after(position, move, auto)
            assert can_win(child, 200) in (None, verdict is Verdict.WINNABLE)
            seen.add(verdict)
        for move, line in lines.items():
            assert wins_at_the_table(position, line, auto)
            if is_compiled():
                fewest = fewest_table_moves(after(position, move, auto), 100)
                assert fewest in (None, table_moves(line[1:]))
    assert seen == {Verdict.WINNABLE, Verdict.UNWINNABLE}


@compiled_only
@pytest.mark.parametrize("game", ["bakers-game", "freecell", "beleaguered-castle"])
def test_what_it_remembers_changes_no_verdict_from_deal_to_deal(game):
    rules = GAMES[game]
    grader, compared = Grader(rules), 0
    for number in range(1, 13):
        position = careless(rules, number) if number % 2 else deal(rules, number)
        for move, verdict in grades(grader, position, width=0, time_limit=0.3)[0].items():
            alone = solve(after(position, move), max_positions=5000).verdict
            assert alone in (verdict, Verdict.UNKNOWN)
            compared += alone is verdict
    assert compared > 30


@compiled_only
@pytest.mark.parametrize("game", ["bakers-dozen", "freecell", "eight-off"])
def test_lengths_never_contradict_each_other_on_the_way_down_or_back(game):
    dice, grader = random.Random(1), Grader(GAMES[game])
    position, path = deal(GAMES[game], 2), []
    for _ in range(6):
        lines = grades(grader, position, width=4)[1]
        best = min(map(table_moves, lines.values()))
        assert best == table_moves(grader.known_win(position))
        assert not path or best <= path[-1][2]
        move = dice.choice(list(lines))
        path.append((position, move, table_moves(lines[move][1:])))
        position = after(position, move)
    grader.shorten(position, width=300)
    for parent, move, _ in path:
        through_move = (move, *grader.known_win(after(parent, move)))
        assert table_moves(grader.known_win(parent)) <= table_moves(through_move)
    parent, move, _ = path[-1]
    line = grades(grader, parent, width=4)[1][move]
    assert table_moves(line[1:]) == table_moves(grader.known_win(position))


def test_calls_that_are_each_cancelled_early_add_up_to_the_whole():
    position = deal(GAMES["beleaguered-castle"], 4) if is_compiled() else one_move_from_lost()
    grader = Grader(position.rules)
    for attempt in itertools.count():
        calls = itertools.count()
        grader.cancelled = lambda calls=calls: next(calls) > 6
        verdicts = grades(grader, position)[0]
        if len(verdicts) == len(position.legal_moves()):
            break
        assert attempt < 500
    assert attempt > 0
    assert verdicts == grades(Grader(position.rules), position, width=0)[0]


def test_what_is_known_is_told_even_with_no_time():
    position = one_move_from_lost()
    grader = Grader(position.rules)
    assert grades(grader, position, time_limit=0) == ({}, {})
    verdicts, lines = grades(grader, position)
    assert verdicts[Move.parse("8S>home")] is Verdict.UNWINNABLE
    assert grades(grader, position, time_limit=0) == (verdicts, lines)


def test_a_grader_that_has_to_forget_still_grades_rightly(monkeypatch):
    position = one_move_from_lost()
    expected = grades(Grader(position.rules), position)[0]
    monkeypatch.setattr(cache, "_MOST_ENTRIES", 250)
    grader = Grader(position.rules)
    for move in position.legal_moves()[:4]:
        grades(grader, after(position, move))
    assert grades(grader, position)[0] == expected


def test_a_win_found_elsewhere_is_learnt_and_another_game_is_refused():
    position = deal(GAMES["eight-off"], 2)
    grader = Grader(position.rules)
    assert grader.known_verdict(position) is Verdict.UNKNOWN
    grader.learn(position, solve(position).moves)
    win = grader.known_win(position)
    assert wins_at_the_table(position, win, True)
    assert grader.known_win(after(position, win[0])) == win[1:]
    with pytest.raises(ValueError, match="rules of Eight Off"):
        grader.decide(deal(GAMES["freecell"], 2))

"""The fewest table moves, against a plain search and a reference."""

import itertools
import random

import pytest

from baker.engine import GAMES, Move, Place, deal
from baker.engine.steps import take_step
from baker.solver import Fewest, Verdict, fewest, solve
from baker.solver.analysis.grader import Grader
from baker.solver.kernel import IdaStar, TranspositionTable
from baker.solver.kernel.codes import ALL_CARDS, EXHAUSTED, WON
from baker.solver.length_bounds import LengthBounds
from baker.solver.lengths.card_goal import CardGoal
from baker.solver.limits import Budget
from tests.solver.helpers import (
    FEWEST,
    auto_on_and_off,
    board,
    compiled_only,
    conflicts_with_the_reference,
    cramped,
    every_game,
    fewest_table_moves,
    invented_rules,
    late_position,
    one_move_from_lost,
    play_all,
    some_house_rules,
    table_moves,
    wins_at_the_table,
)


def endings(rules, seeds, cards=(7, 14)):
    """Winnable late positions of the game, as it is and changed, that need a table move."""
    for seed in seeds:
        dice = random.Random(f"{rules.id} {seed}")
        games = rules, some_house_rules(rules, dice), cramped(rules, dice), invented_rules(dice)
        position = late_position(games[seed % 4], dice, dice.randint(*cards))
        if table_moves(solve(position, max_positions=2000).moves):
            yield position


def is_winnable(position):
    return solve(position).verdict is Verdict.WINNABLE


@every_game
def test_the_fewest_is_that_of_a_plain_search(rules):
    compared = 0
    for position in endings(rules, itertools.count()):
        plain = fewest_table_moves(position, 200)
        if plain is not None:
            found = fewest(position)
            assert found.table_moves == found.at_least == table_moves(found.moves) == plain
            assert play_all(position, found.moves).is_won
            # A known win could hide a search that misses one, so it is also asked by itself.
            search = IdaStar(position, ALL_CARDS, TranspositionTable(2**20))
            for allowed in range(plain + 1):
                search.begin(allowed)
                assert Budget().advance(search) == (WON if allowed == plain else EXHAUSTED)
            compared += plain > 1
        if compared == 4:
            break


@compiled_only
@pytest.mark.parametrize("game", FEWEST)
def test_nothing_conflicts_with_the_reference(game):
    for number in map(int, FEWEST[game]["fewest"] | FEWEST[game]["at_least"]):
        found = fewest(deal(GAMES[game], number), max_positions=10_000)
        assert not conflicts_with_the_reference(GAMES[game], number, found), number


@compiled_only
@pytest.mark.parametrize(("game", "number"), [("bakers-dozen", 6), ("freecell", 2), ("citadel", 1)])
def test_a_whole_deal_is_proved_and_always_the_same(game, number):
    found = fewest(deal(GAMES[game], number))
    assert found.table_moves == found.at_least == FEWEST[game]["fewest"][str(number)]
    assert found == fewest(deal(GAMES[game], number), time_limit=1000)


@compiled_only
@every_game
def test_the_fewest_is_that_of_the_best_legal_move(rules):
    """A step that the search wrongly leaves out would show as a move that does better."""
    for position in endings(rules, range(200, 224), (14, 22)):
        counts = {move: fewest(position.play(move)).table_moves for move in position.legal_moves()}
        best = min(table_moves([move]) + rest for move, rest in counts.items() if rest is not None)
        search = IdaStar(position, ALL_CARDS, TranspositionTable(2**24))
        for allowed, status in (best - 1, EXHAUSTED), (best, WON):
            search.begin(allowed)
            assert best == 0 or Budget().advance(search) == status


@compiled_only
@every_game
def test_no_position_along_a_short_win_is_said_to_need_more(rules):
    """These are far larger than a plain search can cover, and the wins are often shortest."""
    for number in range(1, 5):
        start = deal(
            some_house_rules(rules, random.Random(number)) if number % 2 else rules, number
        )
        moves = fewest(start, max_positions=5000).moves
        for played in range(0, len(moves), 4):
            search = IdaStar(play_all(start, moves[:played]), ALL_CARDS, TranspositionTable(2**22))
            search.begin(table_moves(moves[played:]))
            assert Budget(positions=1000).advance(search) != EXHAUSTED, (number, played)


@every_game
def test_a_win_keeps_a_card_back_only_for_a_later_move_onto_it(rules):
    for position in endings(rules, range(12), (12, 24)):
        moves = fewest(position, max_positions=500).moves
        for index, move in enumerate(moves):
            if move.target is not Place.HOME:
                ready = {each.card for each in position.legal_moves() if each.target is Place.HOME}
                assert ready <= {later.target for later in moves[index:]}
            position = position.play(move)


def test_a_lost_game_has_no_count_and_a_finished_one_needs_no_move():
    lost = one_move_from_lost().play(Move.parse("8S>home"))
    assert fewest(lost) == Fewest(Verdict.UNWINNABLE, (), None, None)
    assert fewest(board("freecell", "")) == Fewest(Verdict.WINNABLE, (), 0, 0)
    assert fewest(board("freecell", "KC QC")).table_moves == 0


@pytest.mark.parametrize(
    "limit", [{"max_positions": 1000}, pytest.param({"memory_limit": 2**20}, marks=compiled_only)]
)
def test_a_limit_gives_the_best_win_and_bound_so_far(limit):
    start = deal(GAMES["freecell"], 5)
    found = fewest(start, **limit)
    assert play_all(start, found.moves).is_won
    assert 20 < found.at_least < 33 <= found.table_moves == table_moves(found.moves)


def decided_grader(position, auto=True):
    grader = Grader(position.rules, auto=auto)
    grader.decide(position)
    return grader


def known_length(grader, position):
    return grader.evaluation(position).length


@auto_on_and_off
def test_a_proof_in_slices_closes_in_from_both_sides(auto):
    position = deal(GAMES["bakers-dozen"], 2)
    grader, calls = decided_grader(position, auto), itertools.count(1)
    lengths = [known_length(grader, position)]
    grader.cancelled = lambda: next(calls) % 5 == 0
    while not lengths[-1].is_proved:
        grader.prove(position)
        lengths.append(known_length(grader, position))
    assert len(lengths) > 2
    for before, after in itertools.pairwise(lengths):
        assert before.at_least <= after.at_least <= 13 <= after.best <= before.best
    grader.forget_searches()
    assert known_length(grader, position) == LengthBounds(13, 13)
    assert wins_at_the_table(position, grader.known_win(position), auto)
    assert table_moves(grader.known_win(position)) == 13


def test_a_budget_is_spent_only_once():
    position = deal(GAMES["freecell"], 5)
    grader, asked = decided_grader(position), []
    grader.prove(position, max_positions=300)
    length = known_length(grader, position)
    assert length.at_least < length.best
    grader.cancelled = lambda: asked.append(1)
    grader.prove(position, max_positions=300)
    assert not asked


def test_a_proof_keeps_its_work_when_the_cancelling_callback_raises():
    position = deal(GAMES["bakers-dozen"], 2)
    grader, calls = decided_grader(position), itertools.count(1)

    def interrupt():
        if next(calls) % 5 == 0:
            raise InterruptedError

    grader.cancelled, interruptions = interrupt, 0
    while not known_length(grader, position).is_proved:
        try:
            grader.prove(position)
        except InterruptedError:
            interruptions += 1
    assert interruptions > 0
    assert known_length(grader, position) == LengthBounds(13, 13)


def test_a_proof_stops_once_a_limit_is_known_to_be_too_low():
    position = deal(GAMES["freecell"], 5)
    grader = decided_grader(position)
    grader.prove(position, within=5)
    length = known_length(grader, position)
    assert 5 < length.at_least < length.best


@every_game
def test_each_moves_length_is_the_fewest_after_it(rules):
    for index, position in enumerate(endings(rules, range(8))):
        auto = index % 2 == 0
        grader = decided_grader(position, auto)
        grader.grade(position, width=0)
        grades = grader.prove_moves(position, max_positions=10**6)
        for move in position.legal_moves():
            after = fewest(position.play(move)).table_moves
            assert (after is None) == (grades[move].length is None)
            if after is not None:
                length = after + table_moves([move])
                assert grades[move].length == LengthBounds(length, length)
                line = move, *grader.known_win(take_step(position, move, auto=auto).position)
                assert table_moves(line) == length
                assert wins_at_the_table(position, line, auto)


@every_game
def test_a_card_gets_home_as_soon_as_by_a_plain_search(rules):
    compared = 0
    for position in endings(rules, range(100, 124)):
        card = min(card for column in position.columns for card in column[:-1])
        plain = fewest_table_moves(
            position, 150, lambda each, card=card: each.is_home(card) and is_winnable(each)
        )
        if plain:
            assert CardGoal(position, card, plain - 1).run(Budget()) is Verdict.UNWINNABLE
            goal = CardGoal(position, card, plain)
            while goal.run(Budget(positions=3)) is Verdict.UNKNOWN:
                pass
            assert goal.at_least == table_moves(goal.moves) == plain
            assert goal.moves[-1] == Move(card, Place.HOME)
            assert is_winnable(play_all(position, goal.moves))
            compared += 1
    assert compared >= 2


def test_a_card_that_would_lose_the_game_by_going_home_has_to_wait():
    position, move = one_move_from_lost(), Move.parse("8S>home")
    assert CardGoal(position, move.card, 0).run(Budget()) is Verdict.UNWINNABLE
    goal = CardGoal(position, move.card)
    assert goal.run(Budget()) is Verdict.WINNABLE
    assert is_winnable(play_all(position, goal.moves))
    assert CardGoal(position.play(move), move.card).run(Budget()) is Verdict.UNWINNABLE

from random import Random
from zlib import crc32

import pytest

from baker.engine import GAMES, deal
from baker.engine.rules import with_house_rules
from baker.solver import fewest
from baker.tours import file_of, tour_of
from tests.solver.helpers import (
    compiled_only,
    cramped,
    every_game,
    fewest_table_moves,
    late_position,
    play_all,
    table_moves,
)
from tests.tours.plain_search import can_win_within, forced_moves
from tour_generator.measuring import PROOF_BUDGETS

# The CRC-32 of each file's first 60 lines.
RELEASED = {
    "bakers-dozen": 2825134832,
    "bakers-game": 1138593342,
    "spanish-patience": 3143488887,
    "portuguese": 2636294626,
    "beleaguered-castle": 2931606023,
    "eight-off": 3725336007,
    "freecell": 2616068211,
    "good-measure": 2490189525,
    "seahaven-towers": 1515570822,
    "forecell": 2965269960,
    "streets-and-alleys": 3953432060,
    "citadel": 775740097,
}
# No deal of Streets and Alleys is short enough for the plain search.
PLAINLY_PROVED = [game for game in GAMES if game != "streets-and-alleys"]


@every_game
def test_a_tour_has_sixty_distinct_deals(rules):
    tour = tour_of(rules)
    assert len(tour) == len({entry.number for entry in tour}) == 60
    assert all(1 <= entry.number <= 1_000_000 and entry.fewest > 0 for entry in tour)


def test_no_two_games_share_a_number():
    wide = "beleaguered-castle", "streets-and-alleys"  # These draw on every number.
    numbers = [
        each.number for id, rules in GAMES.items() if id not in wide for each in tour_of(rules)
    ]
    assert len(numbers) == len(set(numbers))


def test_house_rules_have_no_tour():
    assert tour_of(with_house_rules(GAMES["freecell"], cells=2, fill=None)) == ()


def test_a_released_tour_only_grows():
    checksums = {
        rules.id: crc32(b"".join(file_of(rules).read_bytes().splitlines(keepends=True)[:60]))
        for rules in GAMES.values()
    }
    assert checksums == RELEASED


@pytest.mark.parametrize("game", PLAINLY_PROVED)
def test_a_plain_search_proves_a_target_again(game):
    rules = GAMES[game]
    # The search grows with the moves that are not forced.
    number, target = min(
        tour_of(rules),
        key=lambda entry: (entry.fewest - forced_moves(deal(rules, entry.number)), entry.fewest),
    )
    assert not can_win_within(deal(rules, number), target - 1)
    assert can_win_within(deal(rules, number), target)


@pytest.mark.parametrize("game", ["spanish-patience", "bakers-game", "freecell"])
def test_the_plain_searchs_shortcuts_lose_no_win(game):
    rules = GAMES[game]
    endings = [late_position(cramped(rules, dice), dice, 11) for dice in map(Random, range(25))]
    counts = {ending: fewest_table_moves(ending, 1000) for ending in endings}
    winnable = {ending: count for ending, count in counts.items() if isinstance(count, int)}
    assert any(winnable.values())
    for ending, count in winnable.items():
        assert can_win_within(ending, count)
        assert not count or not can_win_within(ending, count - 1)


@compiled_only
@every_game
def test_the_solver_proves_a_sample_of_targets_and_the_engine_replays_each_win(rules):
    tour, dice = tour_of(rules), Random(rules.id)
    for number, target in [dice.choice(tour[first : first + 15]) for first in range(0, 60, 15)]:
        start = deal(rules, number)
        found = fewest(start, max_positions=PROOF_BUDGETS[-1])
        assert found.at_least == table_moves(found.moves) == target
        assert play_all(start, found.moves).is_won

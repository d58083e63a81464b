from itertools import pairwise
from random import Random

import pytest

import make_tours
from baker.engine import GAMES
from baker.tours import tour_of
from tests.solver.helpers import compiled_only
from tour_generator import pool
from tour_generator.choosing import choose
from tour_generator.difficulty import difficulty
from tour_generator.measuring import Measures, measure

DOZEN = GAMES["bakers-dozen"]


def made_up(number, hardness, **changes):
    """A deal that is harder in every way as `hardness` goes from 0 to 1."""
    fewest, cards_home = 6 + round(12 * hardness), 52 * (1 - hardness)
    return Measures(
        number=number,
        fewest=fewest,
        proof_budget=3000,
        solver_bound=fewest - 1 - 5 * hardness,
        needs_every_cell=False,
        solver_effort=0,
        rating_wins=[fewest + 3] * round(40 * (1 - hardness)),
        rating_cards_home=cards_home,
        newcomer_cards_home=cards_home,
        newcomer_wins=[fewest + 3] * round(30 * (1 - hardness)),
        careful_wins=[fewest + 2] * 10,
        greedy_win=fewest + 1,
        backtracking_efforts=[round(10 * 120**hardness)],
        counted_wins=[fewest + 1],
        first_moves=10,
        losing_first_moves=0,
        cards_over_aces=5,
        moves_before_a_card_goes_home=1,
        moves_before_a_quarter_is_home=3,
        moves_to_cells_and_spaces=0,
    )._replace(**changes)


def ladder(count):
    return [made_up(1 + step, step / (count - 1)) for step in range(count)]


def test_the_climb_is_even_although_the_pool_is_crowded_at_one_end():
    deals = ladder(180) + [made_up(200 + step, 0.9 + step / 1000) for step in range(100)]
    levels = [difficulty(deal) for deal in choose(deals, 60)]
    step = (max(map(difficulty, deals)) - min(map(difficulty, deals))) / 59
    assert all(0.5 * step < after - before < 1.5 * step for before, after in pairwise(levels))


def test_the_order_of_the_pool_does_not_matter():
    deals = ladder(40)
    assert choose(Random(1).sample(deals, len(deals)), 12) == choose(deals, 12)


@pytest.mark.parametrize("field", ["greedy_win", "careful_wins"])
def test_natural_play_earns_a_third_star_only_in_the_first_three_deals(field):
    deals = ladder(60)
    gifts = {deal.number for deal in choose(deals, 12)}
    for index, deal in enumerate(deals):
        if deal.number in gifts:
            perfect = {"greedy_win": deal.fewest, "careful_wins": [deal.fewest] * 10}
            deals[index] = deal._replace(**{field: perfect[field]})
    tour = [deal.number for deal in choose(deals, 12)]
    assert tour[0] in gifts
    assert gifts.isdisjoint(tour[3:])


def test_a_third_star_that_counting_the_blockers_gives_away_is_only_in_the_first_three_deals():
    given_away = [
        deal._replace(
            number=100 + deal.number, solver_bound=deal.fewest, counted_wins=[deal.fewest]
        )
        for deal in ladder(60)
    ]
    tour = [deal.number for deal in choose(ladder(60) + given_away, 12)]
    assert tour[0] > 100 > max(tour[3:])


def test_neighbours_differ_where_the_pool_allows():
    buried = [deal._replace(number=100 + deal.number, cards_over_aces=12) for deal in ladder(12)]
    tour = choose(ladder(12) + buried, 12)
    assert all(one.cards_over_aces != other.cards_over_aces for one, other in pairwise(tour))


def test_a_deal_that_all_but_wins_itself_is_left_out():
    assert choose([made_up(100, 0, fewest=1), *ladder(20)], 12) == choose(ladder(20), 12)


def test_a_pool_that_is_too_small_is_refused():
    with pytest.raises(ValueError, match="no deal for place 6"):
        choose(ladder(5), 12)


def test_the_script_keeps_a_files_lines_and_adds_the_rest(tmp_path, monkeypatch):
    path, kept = tmp_path / "tour.tsv", "90\t18\n7\t7\n"
    path.write_text(kept)
    monkeypatch.setattr(make_tours, "file_of", lambda rules: path)
    monkeypatch.setattr(make_tours, "pool_of", lambda rules, size, cache: ladder(90))
    make_tours.fill(DOZEN, tmp_path)
    rows = path.read_text().splitlines()
    assert rows[:2] == kept.splitlines()
    assert len(rows) == len({row.split("\t")[0] for row in rows}) == 60


def test_the_cache_saves_measuring_again_even_what_was_not_proved(tmp_path, monkeypatch):
    measured = []

    def measure_odd_numbers(rules, number):
        measured.append(number)
        return made_up(number, 0.5) if number % 2 else None

    monkeypatch.setattr(pool, "candidates", lambda rules: list(range(1, 20)))
    monkeypatch.setattr(pool, "measure", measure_odd_numbers)
    smaller = pool.pool_of(DOZEN, 2, tmp_path)
    assert pool.pool_of(DOZEN, 3, tmp_path) == [*smaller, made_up(5, 0.5)]
    assert measured == [1, 2, 3, 4, 5]


@compiled_only
@pytest.mark.parametrize("game", ["bakers-dozen", "bakers-game", "citadel"])
def test_a_tours_first_deal_measures_easier_than_its_thirtieth(game):
    rules = GAMES[game]
    first, later = (measure(rules, tour_of(rules)[place].number) for place in (0, 29))
    assert difficulty(first) + 0.2 < difficulty(later)


@compiled_only
def test_measuring_gives_the_same_each_time():
    number = tour_of(DOZEN)[9].number
    assert measure(DOZEN, number) == measure(DOZEN, number)

import json
from itertools import zip_longest
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from baker.engine import GAMES, InputError, deal, format_board
from baker.engine.deals import MAX_DEAL, shuffle_number
from baker.engine.rules import MOST_CELLS, Fill, find_game, with_house_rules
from tests.positions import cards, deal_numbers, games

EXPECTED = json.loads(Path(__file__).with_name("deals.json").read_text())


@pytest.mark.parametrize("game", GAMES)
def test_a_number_never_changes_its_cards(game):
    dealt = {number: format_board(deal(GAMES[game], int(number))) for number in EXPECTED[game]}
    assert dealt == EXPECTED[game]


@pytest.mark.parametrize("number", [1, 617, 2**31 - 1, 2**31, 2**32 - 1, 2**32, MAX_DEAL])
def test_a_shuffle_gives_away_its_number(number):
    rows = zip_longest(*deal(GAMES["freecell"], number).columns)
    order = [card for row in rows for card in row if card]
    assert shuffle_number(order) == number
    assert shuffle_number(order[:-1]) is None
    assert shuffle_number([*order[:-2], order[-1], order[-2]]) is None


def test_games_are_found_by_id_or_name():
    assert find_game("Baker's Game") is find_game("BAKERS_GAME") is GAMES["bakers-game"]
    with pytest.raises(InputError, match=r"'klondike'.*bakers-dozen"):
        find_game("klondike")


@given(games, deal_numbers, st.data())
def test_house_rules_never_change_the_deal(rules, number, data):
    cells = data.draw(st.integers(rules.dealt_to_cells, MOST_CELLS))
    house = with_house_rules(rules, cells=cells, fill=data.draw(st.sampled_from(Fill)))
    usual, changed = deal(rules, number), deal(house, number)
    assert (changed.columns, changed.foundations) == (usual.columns, usual.foundations)
    assert len(changed.cells) == cells
    assert [c for c in changed.cells if c is not None] == [c for c in usual.cells if c is not None]


@pytest.mark.parametrize(("cells", "filled"), [(2, [0, 1]), (3, [1, 2]), (8, [1, 2])])
def test_seahaven_deals_into_its_second_and_third_cell_if_it_has_them(cells, filled):
    start = deal(with_house_rules(GAMES["seahaven-towers"], cells=cells), 1)
    assert [number for number, card in enumerate(start.cells) if card is not None] == filled


@pytest.mark.parametrize(
    ("number", "column"), [(2**31, "QH 3H 7D 4D TS QD 6D"), (2**32, "TS 3S KC 4H 9H 3H 4D")]
)
def test_the_larger_numbers_are_freecell_pros(number, column):
    assert deal(GAMES["freecell"], number).columns[0] == cards(column)

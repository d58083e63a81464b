import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from baker.engine import GAMES, MAX_DEAL, InputError, deal, format_board
from baker.engine.deals import parse_deal_number
from baker.engine.notation.links import format_link, parse_link
from baker.engine.rules import find_game
from tests.positions import deal_numbers, games

EXPECTED = json.loads(Path(__file__).with_name("deals.json").read_text())


@pytest.mark.parametrize("game", GAMES)
def test_a_number_never_changes_its_cards(game):
    dealt = {number: format_board(deal(GAMES[game], int(number))) for number in EXPECTED[game]}
    assert dealt == EXPECTED[game]


@pytest.mark.parametrize("typed", ["0", "-1", "2147483648", "1.5", "", "x", "²", "9" * 5000])
def test_bad_numbers_are_refused_with_the_range(typed):
    with pytest.raises(InputError, match=f"1 to {MAX_DEAL}"):
        parse_deal_number(typed)


def test_games_are_found_by_id_or_name():
    assert find_game("Baker's Game") is find_game("BAKERS_GAME") is GAMES["bakers-game"]
    with pytest.raises(InputError, match=r"'klondike'.*bakers-dozen"):
        find_game("klondike")


@given(games, deal_numbers)
def test_links_round_trip(rules, number):
    assert parse_link(format_link(rules, number)) == (rules, number)


def test_links_as_browsers_pass_them():
    assert parse_link(" BAKER://FreeCell/?deal=617&from=mail\n") == (GAMES["freecell"], 617)
    assert parse_link("baker://freecell") == (GAMES["freecell"], None)


@pytest.mark.parametrize(
    "link", ["baker://", "baker://[", "baker://freecell?deal=", "baker://freecell?dael=4", "x://y"]
)
def test_bad_links_are_refused(link):
    with pytest.raises(InputError):
        parse_link(link)


@given(st.text())
def test_no_text_crashes_the_link_reader(text):
    try:
        rules, _ = parse_link("baker://" + text)
    except InputError as fault:
        assert str(fault).isprintable()
    else:
        assert rules.id in GAMES

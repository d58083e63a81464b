import pytest
from hypothesis import given
from hypothesis import strategies as st

from baker.engine import GAMES, MAX_DEAL, InputError
from baker.engine.notation.deal_numbers import parse_deal_number
from baker.engine.notation.links import format_link, parse_link
from tests.positions import deal_numbers, games


@pytest.mark.parametrize("typed", ["0", "-1", "2147483648", "1.5", "", "x", "²", "9" * 5000])
def test_bad_numbers_are_refused_with_the_range(typed):
    with pytest.raises(InputError, match=f"1 to {MAX_DEAL}"):
        parse_deal_number(typed)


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

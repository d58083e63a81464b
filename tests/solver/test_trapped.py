"""Only what is proved is claimed about a lost position."""

import random
from collections import Counter

import pytest

from baker.engine import GAMES, Card, Move, deal
from baker.solver.losses import trapped
from baker.solver.losses.trapped import Cause, Trapped, find_trapped
from tests.solver.helpers import (
    cramped,
    every_game,
    invented_rules,
    late_position,
    one_move_from_lost,
    reachable,
)


def assert_true_claims(position):
    """Returns the claims; or None if there are too many positions to check them."""
    everything = reachable(position, 150)
    if everything is None:
        return None
    claims = find_trapped(position)
    highest = [max(each.foundations[suit] for each in everything) for suit in range(4)]
    assert [claim.card.suit for claim in sorted(claims, key=lambda claim: claim.card.suit)] == [
        suit for suit in range(4) if highest[suit] < 13
    ]
    for claim in claims:
        assert claim.card.rank > highest[claim.card.suit]
        assert (claim.holder is None) == (claim.cause is Cause.NO_WAY_HOME)
        if claim.holder is not None:
            assert_holds(position, everything, claim)
    return claims


def assert_holds(position, everything, claim):
    assert claim.holder in position.run_from(claim.card)[1:]
    for each in everything:
        assert all(claim.holder not in each.run_from(move.card) for move in each.legal_moves())
    hosts = [Card(host) for host in range(52) if position.rules.builds(claim.holder, Card(host))]
    assert claim.hosts == tuple(host for host in hosts if not position.is_home(host))
    is_beneath = all(claim.holder in position.run_from(host) for host in claim.hosts)
    assert (claim.cause is Cause.KING) == (claim.holder.rank == 13)
    assert (claim.cause in (Cause.KING, Cause.NO_HOST_LEFT)) == is_beneath
    if claim.cause is Cause.HOSTS_COVERED:
        assert not any(host in each.exposed() for each in everything for host in claim.hosts)


@every_game
def test_claims_agree_with_a_plain_search(rules):
    named = 0
    for seed in range(40):
        dice = random.Random(seed)
        named += bool(assert_true_claims(late_position(cramped(rules, dice), dice, 8 + seed % 16)))
    assert named >= 5


def test_claims_about_invented_games_agree_with_a_plain_search():
    causes = Counter()
    for seed in range(300):
        dice = random.Random(seed)
        claims = assert_true_claims(late_position(invented_rules(dice), dice, dice.randint(8, 30)))
        causes.update(claim.cause for claim in claims or ())
    assert set(causes) == set(Cause)


def test_the_most_telling_card_comes_first():
    position = one_move_from_lost()
    assert find_trapped(position.play(Move.parse("8S>home")))[0] == Trapped(
        Card.parse("2C"), Cause.NO_HOST_LEFT, Card.parse("7C"), (Card.parse("8C"),)
    )


def test_a_trapped_card_is_still_named_when_there_is_no_time_for_holders(monkeypatch):
    monkeypatch.setattr(trapped, "_POSITIONS_FOR_HOLDERS", 0)
    position = deal(GAMES["bakers-game"], 10)
    claims = find_trapped(position)
    assert claims
    assert {claim.cause for claim in claims} == {Cause.NO_WAY_HOME}


@pytest.mark.parametrize("limit", [{"time_limit": 0}, {"cancelled": lambda: True}])
def test_a_walk_that_is_cut_short_claims_nothing(limit):
    assert find_trapped(deal(GAMES["bakers-game"], 10), **limit) == ()

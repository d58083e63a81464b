"""The frozen player has its own copy of the rules, which must agree with the engine's."""

import random
from itertools import islice

from hypothesis import given, settings
from hypothesis import strategies as st

from baker.advice.rating.player import attempts
from baker.engine import GAMES, Fill, deal
from baker.engine.layouts import decode_move
from baker.engine.rules import MOST_CELLS, with_house_rules
from baker.engine.steps import replay_step
from tests.solver.helpers import invented_rules, late_position


def check_attempts(start):
    for outcome in islice(attempts(start), 2):
        end = replay_step(start, list(map(decode_move, outcome.shifts))).position
        assert sum(end.foundations) == outcome.cards_home


@settings(max_examples=100)
@given(st.sampled_from(list(GAMES.values())), st.sampled_from(Fill), st.data())
def test_the_player_keeps_to_house_rules(game, fill, data):
    cells = data.draw(st.integers(game.dealt_to_cells, MOST_CELLS))
    rules = with_house_rules(game, cells=cells, fill=fill)
    check_attempts(deal(rules, data.draw(st.integers(1, 10**6))))


@settings(max_examples=200)
@given(st.integers(0, 10**9))
def test_the_player_keeps_to_any_rules_with_little_room(seed):
    dice = random.Random(seed)
    check_attempts(late_position(invented_rules(dice), dice, 16))

"""Each sentence about a trapped card or a better move, against an exhaustive search."""

import random
from collections import Counter
from math import inf

from hypothesis import given, settings
from hypothesis import strategies as st

from baker.advice.client import AdviceClient
from baker.advice.trapped import WORDINGS
from baker.engine import GAMES, Card, Move, Place, deal, parse_board
from baker.engine.cards import DECK, KING
from baker.engine.steps import take_step
from baker.solver.losses.trapped import Cause
from tests.advice.helpers import LocalWorker, begin, knife_edge, needs_speed, replay
from tests.advice.plain_proofs import MISTAKE_CLAIMS, check_cost, fewest_until
from tests.solver.helpers import invented_rules, key, late_position

ONE_MOVE_FROM_LOST = """Foundations: H-8 C-A D-8 S-7
: KS QD
: QC
: KC 9C
: 3C TD
: 4C JC TH
: 2C 8C 7C
: KD 6C
: KH 5C 8S
:
: JD TC 9S
: JS QH JH TS
:
: QS 9D 9H
"""


def explain(client, worker, before, move, auto=True):
    found = []
    client.explain_mistake(before, move, auto=auto, done=found.append)
    worker.run(until=lambda: found)
    return found[0]


def test_a_card_that_went_home_too_soon_is_named_with_the_one_that_needed_it(client, worker):
    before = parse_board(ONE_MOVE_FROM_LOST, GAMES["bakers-dozen"])
    mistake = explain(client, worker, before, Move.parse("8S>home"))
    assert str(mistake.why) == "The 7C needed the 8S to move onto."
    assert mistake.loss[:2] == (Card.parse("2C"), (Card.parse("7C"),))


@needs_speed
def test_two_losing_moves_to_a_cell_get_their_own_reasons(client, worker):
    game = begin(deal(GAMES["bakers-game"], 1959082057))
    before = game.play(Move.parse("9D>cell")).position
    moves = [move for move in before.legal_moves() if move.target is Place.CELL]
    found = list(filter(None, (explain(client, worker, before, move) for move in moves)))
    assert len({str(mistake.why) for mistake in found}) == len(found) > 1
    mistake = explain(client, worker, before, Move.parse("5S>cell"))
    assert "uses up" in str(mistake.why)
    assert "could take" not in str(mistake.loss.sentence)


def test_nothing_is_said_against_a_winnable_position_or_a_winning_move(client, worker):
    losses = []
    client.explain_loss(knife_edge(), losses.append)
    worker.run()
    assert losses == [None]
    assert explain(client, worker, knife_edge(), Move.parse("QS>KH")) is None


def everything_after(start, limit=150):
    """Every position that can be reached, and every card that can move. None if too many."""
    positions, seen, moved = [start], {key(start)}, set()
    for position in positions:
        if len(positions) > limit:
            return None
        for move in position.legal_moves():
            moved.update(position.run_from(move.card))
            after = position.play(move)
            if key(after) not in seen:
                seen.add(key(after))
                positions.append(after)
    return positions, moved


def fewest_moves(position):
    """By a plain search. None if there is no win."""
    fewest = fewest_until(position, lambda each: each.is_won, inf, inf)
    return None if fewest == inf else fewest


def find_position(dice):
    """A late position that can be won, with few enough to follow it to list them all."""
    while True:
        rules = invented_rules(dice) if dice.random() < 0.75 else GAMES["bakers-dozen"]
        start = late_position(rules, dice, dice.randint(6, 12))
        before = take_step(start, None, auto=True).position
        if len(before.legal_moves()) > 1 and everything_after(before) and fewest_moves(before):
            return before


def check_loss(position, loss):
    positions, moved = everything_after(position)
    assert not any(each.is_home(loss.card) for each in positions)
    assert max(sum(each.foundations) for each in positions) <= loss.most_home
    assert loss.sentence.values["card"] == loss.card
    holder = loss.sentence.values.get("holder")
    assert loss.holders == (() if holder is None else (holder,))
    if holder is not None:
        assert holder in position.run_from(loss.card)[1:]
        assert holder not in moved
        hosts = {card for card in DECK if position.rules.builds(holder, card)}
        assert {
            WORDINGS[Cause.NO_HOST_LEFT].window: all(
                position.is_home(host) or holder in position.run_from(host) for host in hosts
            ),
            WORDINGS[Cause.KING].window: holder.rank == KING,
            WORDINGS[Cause.HOSTS_COVERED].window: all(
                hosts.isdisjoint(each.exposed()) for each in positions
            ),
            WORDINGS[Cause.HOLDER_STUCK].window: True,
        }[loss.sentence.template]


def test_every_sentence_is_true_and_one_plan_is_behind_them_all():
    client, said = AdviceClient(), Counter()
    worker = LocalWorker(client)

    @settings(max_examples=40, deadline=None, derandomize=True)
    @given(st.integers(0, 10**9), st.booleans())
    def check(seed, auto):
        before = find_position(random.Random(seed))
        client.watch(before, auto=auto)
        worker.run()
        for move in before.legal_moves():
            after = take_step(before, move, auto=auto).position
            left = fewest_moves(after)
            ask = client.explain_mistake if left is None else client.explain_detour
            found = []
            ask(before, move, auto=auto, done=found.append)
            worker.run()
            (mistake,), hint = found, client.advice.hint
            is_best = left is not None and left + move.is_table_move == fewest_moves(before)
            assert (mistake is None) == is_best
            if mistake is None:
                continue
            assert (mistake.plan, mistake.better) == (client.plan, hint.move)
            for sentence in filter(None, (mistake.why, mistake.remedy)):
                check_cost(sentence, move, replay(before, mistake.line, auto=auto), limit=1000)
                said[sentence.template] += 1
            if left is None:
                check_loss(after, mistake.loss)
            said[mistake.why is None] += 1

    check()
    assert len(said.keys() & MISTAKE_CLAIMS.keys()) >= 6
    assert said[True] < said[False] / 10

"""Each reason is checked against what happens with the move, and what cannot without it."""

from collections import Counter
from contextlib import suppress
from functools import cache

import pytest

from baker.advice import reasons
from baker.advice.protocol import Reply, decode, reply_line
from baker.advice.worker.game_solver import GameSolver
from baker.engine import GAMES, Move, Place, deal
from baker.engine.cards import DECK
from baker.engine.moves import count_table_moves
from baker.engine.steps import take_step
from baker.play.wording import reason_text
from tests.advice.helpers import board, known_win, needs_speed, plan_of
from tests.advice.plain_proofs import HINT_CLAIMS, TooLongError, check_hint, prove_sample


@cache
def explained():
    """Each hint along some roundabout wins, with its position and the steps from there."""
    found = []
    for rules in GAMES.values():
        for first, auto in ((1, True), (100, False), (200, True)):
            start, shifts = known_win(rules, first)
            plan = plan_of(take_step(start, None, auto=auto).position, shifts, auto=auto)
            rests = [plan.steps[index:] for index in range(len(plan.steps))]
            found += zip(plan.hints(), plan.positions(), rests, strict=True)
    return found


def test_every_reason_is_true_and_near():
    for hint, position, steps in explained():
        with suppress(TooLongError):
            check_hint(hint, position, steps[:40], limit=3)


@needs_speed
def test_a_sample_of_reasons_from_every_game_is_proved_again_by_plain_search():
    proved, too_long = prove_sample(GAMES, [7], each=2, limit=250)
    assert len(proved) >= 12
    assert too_long.total() < proved.total() / 2


def test_a_reason_is_a_sentence_and_its_cards_are_listed():
    for hint, _, _ in explained():
        sentence = str(reason_text(hint))
        assert sentence.endswith(".")
        assert set(hint.cards) == {card for card in DECK if f" {card}" in sentence}


def test_the_nudge_aims_at_a_near_card_that_takes_some_work():
    for hint, _, steps in explained():
        if hint.aim is not None:
            last = next(at for at, step in enumerate(steps) if step.position.is_home(hint.aim))
            assert 0 < count_table_moves(step.moves[0] for step in steps[: last + 1]) <= 5
        if hint.reason.template == reasons.LETS_HOME_IN:
            assert hint.aim is not None


def test_reasons_vary_and_seldom_just_repeat_a_table_move():
    counts = Counter(hint.reason.template for hint, _, _ in explained())
    assert len(HINT_CLAIMS.keys() - counts.keys()) <= 1
    plain = reasons.UNCOVERS, reasons.FREES_CELL, reasons.CLEARS
    said = [hint.reason.template for hint, _, _ in explained() if hint.move.is_table_move]
    assert sum(map(said.count, plain)) < len(said) / 10


def test_a_hint_crosses_to_the_window_with_its_cards_still_cards():
    for hint, _, _ in explained():
        arrived = decode(decode(reply_line(1, hint, is_last=True), Reply).answer, type(hint))
        assert repr(arrived) == repr(hint)


@pytest.mark.parametrize("game", ["bakers-dozen", "freecell"])
def test_a_plan_makes_no_table_move_that_could_wait_for_a_card_to_go_home(game):
    rules = GAMES[game]
    start = take_step(deal(rules, rules.first_deal), None, auto=True).position
    solver = GameSolver(rules, auto=True, checkpoint=lambda: None)
    solver.decide(start)
    plan = solver.plan(start)
    for position, step, following in zip(
        plan.positions(), plan.steps, plan.steps[1:], strict=False
    ):
        if len(step.moves) == 1 and step.moves[0].is_table_move:
            is_free = following.moves[0] in position.legal_moves()
            assert not (is_free and following.moves[0].target is Place.HOME) or (
                step.moves[0].target == following.moves[0].card
            )


@pytest.mark.parametrize(
    ("columns", "moves", "reason"),
    [
        ("JC KC QC, QH KH", "QC>cell KC>cell", "Lets the JC go home in 2 moves."),
        ("QC KC, QH KH", "KC>cell QC>home KC>home", "Lets the QC go home."),
        ("QC KC", "KC>cell", "Wins the game."),
        (
            "KC KH, JC QC, QH KS, JS QS",
            "KH>cell QC>KC JC>home",
            "Uncovers the KC to take the QC. Then the JC can go home.",
        ),
    ],
)
def test_wording(columns, moves, reason):
    line = list(map(Move.parse, moves.split()))
    hint = reasons.hint_along(board("bakers-game", columns), line, auto=True)
    assert str(reason_text(hint)) == reason


@pytest.mark.parametrize(
    ("columns", "moves", "reason"),
    [
        (
            "9C TC, KH TH JH, 9S TS, JC QC KC JS QS KS QH",
            "TC>cell TS>JH",
            "The JH is kept free for the TS.",
        ),
        ("9C TC, KH JH, JC QC KC QH", "TC>cell JH>home", "The JH is kept free to go home."),
        (
            "KC TC 9C, JH TS, JC QC JS QS KS QH KH",
            "9C>cell TS>cell TC>JH",
            "on the JH, once that can take it.",
        ),
    ],
)
def test_a_hint_says_why_a_host_is_passed_by_or_that_it_is_not_ready(columns, moves, reason):
    position = board("freecell", columns)
    hint = reasons.hint_along(position, list(map(Move.parse, moves.split())), auto=False)
    assert reason in str(reason_text(hint))

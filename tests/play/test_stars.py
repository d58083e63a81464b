"""The one count of moves, the target beside it, and the stars that a win earns."""

import json
import random
from contextlib import closing
from itertools import permutations
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from baker.advice.answers import Assessment
from baker.cli import games, stats
from baker.engine import Move, Place, deal
from baker.engine.steps import take_step
from baker.play.game.assessing import note_assessment
from baker.play.learn.study.commentary import LOST_AT
from baker.play.pages.progress import ProgressController
from baker.play.view_state import CommandId, Target, Topic
from baker.solver import Verdict, fewest, solve
from baker.solver.length_bounds import LengthBounds
from baker.storage.record.help import Help
from baker.storage.record.results import Details, Outcome
from baker.storage.record.stars import Stars, best_stars, deals_by_stars
from baker.storage.record.statistics import records
from baker.storage.store import Store
from baker.tours import tour_of
from tests.advice.helpers import LocalWorker, knife_edge
from tests.play.helpers import BLUNDER, DOZEN, ON_THE_BRINK, begin, begin_at, redeal, win
from tests.positions import games as any_game
from tests.storage.helpers import FORMAT_1, FORMAT_2, install
from tests.storage.made_up import result

counts = st.integers(0, 60)


def play(session, moves):
    for move in moves:
        if not session.mode.position.is_home(move.card):
            session.mode.play(move)


def answer(session, best, at_least=0):
    found = Assessment(Verdict.WINNABLE, fewest=LengthBounds(best, at_least))
    note_assessment(session.store, session.game, found)


def labels(session):
    return [str(each.label) for each in session.view_state().overlay.actions]


def roundabout_win(start, detours, seed):
    """Some aimless moves that keep the game winnable, and then a short win."""
    luck, opening = random.Random(seed), take_step(start, None, auto=True)
    moves, position = list(opening.moves), opening.position
    for _ in range(detours):
        step = take_step(position, luck.choice(position.legal_moves()), auto=True)
        if step.position.is_won or not solve(step.position, max_positions=3000).moves:
            break
        moves, position = moves + list(step.moves), step.position
    for move in solve(position).moves:
        if not position.is_home(move.card) and move in position.legal_moves():
            step = take_step(position, move, auto=True)
            moves, position = moves + list(step.moves), step.position
    return moves if position.is_won else None


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(any_game, st.integers(0, 4), st.integers(0, 8), st.integers(0, 99))
def test_the_count_and_the_stars_are_the_same_with_automatic_moves_on_and_off(
    rules, place, detours, seed
):
    number, target = tour_of(rules)[place]
    moves = roundabout_win(deal(rules, number), detours, seed)
    assume(moves)
    own = sum(move.target is not Place.HOME for move in moves)
    for auto in (True, False):
        with TemporaryDirectory() as folder, closing(Store(Path(folder))) as store:
            store.save_settings(replace(store.settings, automatic_moves=auto))
            session, made = begin(store, rules, number), 0
            for move in moves:
                play(session, [move])
                made += move.target is not Place.HOME
                state = session.view_state()
                assert (state.move_count, state.target) == (made, Target(target, is_proved=True))
            expected = 3 if own == target else 2 if own <= ceil(1.5 * target) else 1
            assert (state.overlay.moves, state.overlay.stars) == (own, Stars(expected, expected))


@given(counts, counts, st.booleans(), st.sampled_from(Outcome), st.sampled_from(["", "hint"]))
def test_the_stars_of_a_result(least, over, is_proved, outcome, help):
    ended = result(help, outcome=outcome, details=Details(least + over, least, is_proved))
    stars = 1 + (least + over <= ceil(1.5 * least)) + (is_proved and not over)
    stars *= outcome is Outcome.WON
    assert best_stars([ended]) == (stars, 0 if help else stars)
    assert ended.is_perfect == (stars == 3 and not help)


@given(counts, st.lists(counts, min_size=1, max_size=4))
def test_no_later_answer_takes_a_star_back_in_any_order_of_merging(own, lengths):
    entries = [first := result(details=Details(own))]
    for length in lengths:
        details = entries[-1].details.with_fewest(min(length, own))
        entries.append(replace(first, details=details))
    stars = [each.stars for each in entries]
    assert stars == sorted(stars)
    apart = [replace(first, details=Details(own, min(length, own))) for length in lengths]
    for order in permutations(apart):
        joined = first
        for entry in order:
            joined = joined.joined(entry)
        assert joined.stars == max(each.stars for each in apart)


def test_a_game_won_on_two_computers_keeps_the_better_stars():
    long = result(details=Details(30, 12, True))
    later = long.date.replace(year=long.date.year + 1)
    short = replace(long, date=later, details=Details(12, 12, True))
    shown = replace(long, outcome=Outcome.SHOWN, details=Details(12, 12, True))
    assert long.joined(short).stars == short.joined(long).stars == 3
    assert shown.joined(replace(long, date=later)).stars == 1


def test_a_deal_counts_once_and_each_star_is_solid_if_any_attempt_has_it_so():
    attempts = [
        result(details=Details(15, 12, True)),
        result("hint", details=Details(12, 12, True), is_won_before=True),
    ]
    assert best_stars(attempts) == Stars(3, 2)
    assert deals_by_stars([*attempts, result(deal=2), result(deal=None)]) == {
        (3, False): 1,
        (1, True): 1,
    }


def test_a_second_star_outlasts_a_shorter_win_and_a_launch(session, open_store):
    answer(session, 40)
    win(session)
    assert session.game.result.stars == 2
    answer(session, 5, 5)
    (kept,) = open_store().log.results()
    assert (kept.stars, kept.details.fewest) == (2, 5)


def test_show_solution_earns_no_star_and_help_earns_hollow_ones(session):
    win(session, by_solver=True)
    assert session.view_state().overlay.stars == Stars()
    session.run(CommandId.RESTART)
    win(session)
    assert session.view_state().overlay.stars == Stars(1, 0)


def test_the_target_is_the_deals_whatever_becomes_of_the_position(open_store):
    session = begin_at(open_store(), ON_THE_BRINK)
    worker = LocalWorker(session.advice)
    assert session.view_state().target is None
    worker.run()
    target = session.view_state().target
    assert target == Target(fewest(ON_THE_BRINK).table_moves, is_proved=True)
    session.mode.play(BLUNDER)
    worker.run()
    assert (session.view_state().target, session.game.help) == (target, set())
    session.change_settings(show_target=False)
    assert session.view_state().target is None


def test_a_pasted_copy_is_no_free_check(session):
    session.starter.play_board(knife_edge())
    LocalWorker(session.advice).run()
    state = session.view_state()
    assert session.game.details.is_fewest_proved
    assert (state.target, state.deal_details.level) == (None, "")
    win(session)
    assert session.view_state().target is not None


def test_a_target_whose_search_was_cut_short_is_sought_again(open_store):
    answer(begin_at(open_store(), knife_edge()), 50)
    session = begin(open_store(), number=None)
    assert session.view_state().target == Target(50, is_proved=False)
    LocalWorker(session.advice).run()
    assert session.view_state().target.is_proved


def test_the_first_card_sent_home_by_hand_is_said_to_be_free_once(open_store):
    def tips():
        return [str(each.text) for each in session.view_state().offers if each.topic is Topic.TIP]

    session = begin_at(open_store(), ON_THE_BRINK)
    assert tips() == []
    session.mode.play(Move.parse("9H>home"))
    assert tips() == ["Sending a card home is free. Only your other moves are counted."]
    assert session.view_state().move_count == 0
    session = begin(open_store(), number=None)
    session.mode.play(BLUNDER)
    assert tips() == []


def test_study_numbers_moves_as_the_toolbar_counts_them(open_store):
    session = begin_at(open_store(), ON_THE_BRINK)
    session.mode.play(Move.parse("9H>home"))
    assert str(LOST_AT.of(session.mode.node)) == "Sending the 9H home lost the game."
    session.mode.play(next(e for e in session.mode.position.legal_moves() if e.is_table_move))
    assert str(LOST_AT.of(session.mode.node)) == "Move 1 lost the game."


def test_an_ordinary_win_leads_on_and_only_a_chase_of_stars_leads_back(session):
    win(session)
    own = session.mode.node.move_count
    answer(session, own - 1, own - 1)
    assert labels(session)[:2] == ["Next deal", "Try for the third star"]
    session.run(session.view_state().overlay.actions[1].run)
    win(session)
    assert labels(session)[:2] == ["Try for the third star", "Next deal"]
    session.change_settings(show_target=False)
    assert not any("star" in label for label in labels(session))


def test_no_third_star_is_promised_without_a_proof(session):
    win(session)
    answer(session, session.mode.node.move_count - 1)
    report = session.view_state().overlay
    assert (report.stars.earned, report.missing_star) == (2, None)


def test_giving_up_a_try_for_a_star_costs_no_streak_and_no_level(session):
    win(session)
    before = session.store.log.rising_level(DOZEN.id)
    for _ in range(2):
        redeal(session)
        session.mode.play(session.mode.position.legal_moves()[0])
    session.starter.new_deal()
    assert session.pending.question.was_won
    redeal(session, number=3)
    win(session)
    assert session.view_state().overlay.streak == 2
    assert session.store.log.rising_level(DOZEN.id) == before.after_win()


def test_a_result_without_moves_sets_no_fewest_moves():
    assert records([result(moves=5), result(details=Details(30))]) == (200, 30)
    assert records([result(moves=5)]).fewest_table_moves is None


@pytest.mark.parametrize("fixture", [FORMAT_1, FORMAT_2], ids=lambda path: path.name)
def test_the_command_line_counts_old_results_again_where_it_can(data_dir, capsys, fixture):
    install(data_dir, fixture, backups=False)
    games.run(["--json"])
    rows = list(map(json.loads, capsys.readouterr().out.splitlines()))
    games.run([])
    for row, line in zip(rows, capsys.readouterr().out.splitlines(), strict=True):
        own = row["table_moves"]
        assert f" {row['moves'] if own is None else own} move" in line
        assert ("with those home" in line) == (own is None)
        assert row["stars"] == line.count("*") == (row["outcome"] == "won")
    assert any(row["table_moves"] is not None for row in rows)
    assert any(row["table_moves"] is None for row in rows) == (fixture is FORMAT_1)


def test_the_command_line_gives_the_stars_and_the_fewest_table_moves(session, capsys):
    win(session)
    own = session.mode.node.move_count
    answer(session, own, own)
    session.scored.note_help(Help.HINT)
    assert session.store.writer.flush()
    games.run(["--json"])
    assert json.loads(capsys.readouterr().out)["stars"] == 3
    stats.run(["--json"])
    figures = json.loads(capsys.readouterr().out)[DOZEN.id]
    assert (figures["fewest_table_moves"], figures["fewest_moves"]) == (
        own,
        session.mode.node.depth,
    )


@pytest.mark.parametrize("by", ["launch", "progress"])
def test_a_third_star_whose_proof_was_cut_short_still_comes(open_store, by):
    session = begin_at(open_store(), deal(DOZEN, 3), 3)
    answer(session, 50)
    play(session, fewest(session.mode.position).moves)
    assert session.game.result.stars == 2
    if by == "progress":
        redeal(session)
    session = begin(open_store(), number=None)
    if by == "progress":
        (progress := ProgressController(session)).choose(progress.scope)
    LocalWorker(session.advice).run()
    assert [each.stars for each in session.store.log.results()] == [3]


def test_show_solution_earns_nothing_if_it_made_most_of_the_moves_that_count(open_store):
    number, target = tour_of(DOZEN)[8]
    session = begin(open_store(), number=number)
    session.change_settings(automatic_moves=False)
    for move in fewest(session.mode.position).moves:
        if not session.mode.position.is_home(move.card):
            is_shown = move.is_table_move and session.mode.node.move_count < target - 1
            (session.scored.play_for_solver if is_shown else session.mode.play)(move)
    assert (session.game.result.outcome, session.game.result.stars) == (Outcome.SHOWN, 0)


def test_study_asks_before_it_makes_the_star_that_the_win_offers_hollow(session):
    win(session)
    session.run(CommandId.STUDY)
    assert session.scored.is_on_table
    session.pending.answer(True)
    assert not session.scored.is_on_table

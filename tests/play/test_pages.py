"""The view states of the tour, of today's round and of Progress."""

from contextlib import closing
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from baker.advice.rating.daily import daily_deal
from baker.engine import GAMES
from baker.engine.rules import with_house_rules
from baker.play.game.tour_progress import next_place
from baker.play.learn.puzzles.remarks import remark_on
from baker.play.pages.progress import ProgressController
from baker.play.pages.today import PuzzleOutcome, TodayController
from baker.play.pages.tour import tour_state
from baker.play.questions import HelpQuestion
from baker.play.view_state import CommandId
from baker.puzzles.bank import daily_puzzle
from baker.solver import fewest
from baker.storage.record.results import ALL_GAMES, Details, Outcome
from baker.storage.record.stars import Stars
from baker.storage.store import Store
from baker.tours import tour_of
from tests.advice.helpers import LocalWorker
from tests.play.helpers import DOZEN, FREECELL, begin, move, outcomes, redeal, solve_puzzle, win
from tests.storage.helpers import copy
from tests.storage.made_up import result

TOUR = tour_of(DOZEN)


def win_perfectly(session):
    for each in fewest(session.mode.position).moves:
        if not session.mode.position.is_home(each.card):
            session.mode.play(each)


def take_next_step(session):
    step = session.view_state().overlay.actions[0]
    session.run(step.run)
    return str(step.label)


@given(st.lists(st.integers(0, 3), min_size=2, max_size=8), st.data())
def test_the_tour_leads_to_a_deal_not_won_before_any_that_lacks_a_star(earned, data):
    after = data.draw(st.integers(0, len(earned)))
    place = next_place([Stars(each, each) for each in earned], after)
    others = [each for at, each in enumerate(earned, 1) if at != after]
    assert place != after
    assert (earned[place - 1] == 0) == (0 in others)
    assert (earned[place - 1] == 3) == (min(others) == 3)


def test_a_tour_leads_on_from_win_to_win_while_the_ordinary_game_waits(session, open_store):
    move(session)
    session.run(tour_state(session, DOZEN).next_stop.play.run)
    for place in (1, 2):
        state = session.view_state()
        assert (state.deal_details.tour_place, state.target.moves) == (
            place,
            TOUR[place - 1].fewest,
        )
        win_perfectly(session)
        assert take_next_step(session) == "Next deal of the tour"
    move(session)
    session = begin(open_store(), number=None)
    tour = tour_state(session, DOZEN)
    assert (tour.stars, tour.most_stars, str(tour.next_stop.play.label)) == (
        6,
        180,
        "Resume deal 3",
    )
    assert (session.game.deal, session.game.is_under_way) == (2, True)
    assert outcomes(session.store) == ["won", "won"]
    assert session.store.log.rising_level(DOZEN.id).wins == 0


def test_nothing_is_locked_and_a_level_leaves_the_tour(session):
    move(session)
    session.run(tour_state(session, DOZEN).stops[-1].play.run)
    assert session.game.deal == TOUR[-1].number
    assert not session.starter.choose_level("hard")
    assert (session.game.deal, session.game.is_tour) == (2, False)


def test_a_deal_of_the_tour_earns_its_stars_by_number_but_not_under_house_rules(session):
    changed = with_house_rules(DOZEN, cells=2)
    redeal(session, changed, TOUR[0].number)
    assert session.view_state().target is None
    win(session)
    assert tour_state(session, changed).stars == 0
    redeal(session, DOZEN, TOUR[4].number)
    win_perfectly(session)
    session.store.log.reset(ALL_GAMES)
    assert tour_state(session, DOZEN).stops[4].stars == Stars(3, 3)


def test_the_stars_of_two_computers_add_up(data_dir, tmp_path):
    for folder, place in ((data_dir, 1), (tmp_path / "laptop", 2)):
        with closing(Store(folder)) as store:
            (session := begin(store)).starter.tour_deal(DOZEN, place)
            win_perfectly(session)
    copy(tmp_path / "laptop", data_dir)
    with closing(Store(data_dir)) as store:
        tour = tour_state(begin(store), DOZEN)
        assert (tour.stars, tour.next_stop.place) == (6, 3)


@pytest.mark.parametrize("is_perfect", [False, True])
def test_study_asks_before_it_makes_a_star_of_the_tour_hollow(session, is_perfect):
    session.starter.tour_deal(DOZEN, 35)
    (win_perfectly if is_perfect else win)(session)
    assert session.game.result.is_perfect is is_perfect
    session.run(CommandId.STUDY)
    assert isinstance(session.pending.question, HelpQuestion) is not is_perfect
    assert session.scored.is_on_table is not is_perfect


def test_the_last_win_of_a_tour_says_so(session):
    for each in TOUR[1:]:
        session.store.log.add(result(game=DOZEN.id, deal=each.number))
    session.starter.tour_deal(DOZEN, 1)
    win(session)
    assert session.view_state().overlay.completes_tour


@pytest.mark.parametrize("days_ago", [0, 3])
def test_a_round_is_the_deal_and_then_the_puzzle_and_a_past_one_mends_no_streak(session, days_ago):
    def today_state():
        page = TodayController(session)
        page.read_record()
        page.choose(day)
        return page.view_state()

    day = date.today() - timedelta(days_ago)
    assert not today_state().is_puzzle_next
    redeal(session, daily=day)
    win(session)
    assert session.view_state().overlay.daily_streak == today_state().streak_days == (not days_ago)
    assert today_state().is_puzzle_next
    assert take_next_step(session) == "On to the day's puzzle"
    assert session.mode.puzzle == daily_puzzle(day)
    solve_puzzle(session.mode)
    assert today_state().puzzle.outcome is PuzzleOutcome.SOLVED_AT_ONCE
    for said in (today_state().note, remark_on(session.view_state().panel).sentences[-1]):
        assert ("round is done" in str(said)) == (not days_ago)
    assert today_state().first_day == date.today()
    session.return_to_game()
    assert str(session.view_state().overlay.actions[0].label) == "Next deal"


@pytest.mark.parametrize("winnable_only", [True, False])
def test_new_deals_have_numbers_up_to_a_million(session, winnable_only):
    session.change_settings(winnable_only=winnable_only, level="any")
    worker, numbers = LocalWorker(session.advice), set()
    for _ in range(3):
        session.starter.new_deal()
        if winnable_only:
            worker.run()
        numbers.add(session.game.deal)
    assert len(numbers) == 3
    assert max(numbers) <= 1_000_000


def test_a_date_keeps_its_deal_beyond_a_million():
    assert daily_deal(DOZEN, date(2027, 1, 1)) == 1486355084  # as in 1.2


@pytest.mark.parametrize(
    ("overs", "answer"),
    [
        ([], "Win a deal, and"),
        ([0], "took the fewest moves known"),
        ([9, 4], "was 4 moves over"),
        ([9, 9, 9, 2, 3, 4], "getting closer"),
        ([3, 2, 4, 2, 3, 4], "holding steady"),
        ([1, 2, 1, 6, 7, 8], "further from the fewest"),
    ],
)
def test_progress_answers_from_the_first_game(session, overs, answer):
    for number, over in enumerate(overs, 1):
        session.store.log.add(result(game=DOZEN.id, deal=number, details=Details(12 + over, 12)))
    state = ProgressController(session).view_state()
    assert answer in str(state.answer)
    assert [point.value for point in state.extra_moves.points] == overs


def test_one_log_has_games_and_puzzles_in_order_and_each_opens(session):
    win(session)
    session.learning.bank.open_next(DOZEN)
    puzzle = session.mode.puzzle
    solve_puzzle(session.mode)
    redeal(session, number=3)
    move(session)
    redeal(session, number=4)
    session.store.log.add(result(game=FREECELL.id, outcome=Outcome.LOST))
    page = ProgressController(session)
    won, tried, lost = page.log()
    assert (won.deal, tried.puzzle, lost.deal) == (2, puzzle.id, 3)
    assert (page.log("#3"), page.way_to_study(tried)) == ([lost], None)
    session.run(page.way_to_play(tried))
    assert session.mode.puzzle == puzzle
    session.run(page.way_to_study(won))
    assert session.mode.game.id == won.id
    page.choose(ALL_GAMES)
    assert page.way_to_study(page.log()[-1]) is None
    session.run(page.way_to_play(page.log()[-1]))
    assert (session.game.rules, session.game.deal) == (GAMES["freecell"], 1)


def test_progress_finds_the_targets_of_old_wins_so_that_they_get_their_stars(session):
    for over, each in zip((0, 1, 20), TOUR, strict=False):
        old = result(game=DOZEN.id, deal=each.number, details=Details(each.fewest + over))
        session.store.log.add(old)
    (page := ProgressController(session)).choose(DOZEN.id)
    assert page.view_state().stars == 3
    LocalWorker(session.advice).run()
    assert [each.stars for each in page.results()] == [3, 2, 1]


def test_a_past_days_deal_lets_todays_wait(session):
    redeal(session, daily=date.today())
    move(session)
    session.starter.play_deal(DOZEN, 3, date.today() - timedelta(5))
    assert (session.game.deal, session.pending.question) == (3, None)
    move(session)
    session.starter.daily_deal()
    assert (session.game.deal, session.mode.node.depth, outcomes(session.store)) == (2, 1, [])


def test_a_launch_by_number_resumes_that_deal_of_the_tour(session, open_store):
    session.starter.tour_deal(DOZEN, 5)
    move(session)
    assert begin(open_store(), number=TOUR[4].number).game.id == session.game.id


def test_hiding_the_target_hides_it_in_the_tour_too(session):
    session.starter.tour_deal(DOZEN, 5)
    assert "three stars" in str(session.view_state().offers[0].text)
    session.change_settings(show_target=False)
    assert session.view_state().offers == ()
    assert {stop.fewest for stop in tour_state(session, DOZEN).stops} == {None}


def test_progress_shows_all_games_if_the_one_on_the_table_has_no_result(session):
    session.store.log.add(result(game=FREECELL.id))
    (page := ProgressController(session)).choose_first_scope()
    assert (page.scope, page.view_state().stars) == (ALL_GAMES, 1)

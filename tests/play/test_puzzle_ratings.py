"""The warm-ups, the rating, and the difficulty that the player chooses."""

import random
import shutil
from dataclasses import replace

import pytest

from baker.engine.rules import with_house_rules
from baker.play.learn.puzzles.glicko import Rating, updated_rating
from baker.play.learn.puzzles.rating_history import WARM_UPS
from baker.play.learn.puzzles.remarks import rating_text
from baker.play.learn.puzzles.state import Progress
from baker.puzzles.bank import puzzles_of
from baker.puzzles.themes import PuzzleTheme
from tests.play.helpers import DOZEN, FREECELL, resume, solve_puzzle
from tests.play.puzzle_helpers import SHORT_PUZZLE, open_link, warm_up, way
from tests.storage.test_puzzle_record import SAMPLES


@pytest.fixture(autouse=True)
def same_choice_of_puzzles():
    random.seed(1)


def ratings(session, rules):
    return [round(each.value) for each in session.learning.bank.rating_history(rules).history]


def is_near(session, target):
    """Whether the puzzle on the table is about as near to that rating as the bank allows."""
    puzzle = session.mode.puzzle
    distances = sorted(abs(each.rating - target) for each in puzzles_of(puzzle.rules))
    return abs(puzzle.rating - target) <= distances[WARM_UPS] + 50


def half_play(solving):
    solving.play(solving.puzzle.answer[0])
    assert solving.progress is Progress.TRYING
    return solving.puzzle, solving.node.played()


def on_table(session):
    return session.mode.puzzle, session.mode.node.played()


def test_glickmans_worked_example():
    games = [(Rating(1400, 30), True), (Rating(1550, 100), False), (Rating(1700, 300), False)]
    after = updated_rating(Rating(1500, 200, 0.06), games)
    assert after[:2] == pytest.approx((1464.06, 151.52), abs=0.01)
    assert after.volatility == pytest.approx(0.05999, abs=0.00001)


def test_a_rating_settles_near_the_strength_of_the_player():
    chance, rating = random.Random(1), Rating()
    for _ in range(200):
        is_won = chance.random() < 1 / (1 + 10 ** ((rating.value - 1900) / 400))
        rating = updated_rating(rating, [(Rating(rating.value, 150), is_won)])
    assert abs(rating.value - 1900) < 2 * rating.deviation < 160


@pytest.mark.parametrize("is_solved", [True, False])
def test_warm_ups_come_first_from_easy_and_then_a_miss_costs_little(session, is_solved):
    bank = session.learning.bank
    bank.open_next(FREECELL)
    for done in range(WARM_UPS):
        panel = session.view_state().panel
        assert (str(panel.title), rating_text(panel)) == (f"Warm-up {done + 1} of 4", None)
        assert (panel.caption, ratings(session, FREECELL)) == (None, [])
        assert is_near(session, 700 + 250 * done * is_solved)
        if not is_solved:
            session.mode.hint()
        solve_puzzle(session.mode)
        panel = session.view_state().panel
        way(session.mode, "Next puzzle")()
    (first,) = ratings(session, FREECELL)
    assert (str(rating_text(panel)), first > 1200) == (f"Your first rating: {first}", is_solved)
    panel = session.view_state().panel
    assert (str(panel.title), str(rating_text(panel))) == ("Puzzle", f"Your rating: {first}")
    session.mode.hint()
    cost = first - ratings(session, FREECELL)[-1]
    shown = f"Your rating: {first - cost} (\u2212{cost})"
    assert (str(rating_text(session.view_state().panel)), 0 < cost < 75) == (shown, True)
    bank.open_next(DOZEN)
    assert str(session.view_state().panel.title) == "Warm-up 1 of 4"


def test_the_same_warm_ups_always_give_the_same_first_rating(session):
    assert warm_up(session) == 1509


def test_an_earlier_try_at_a_warm_up_from_elsewhere_changes_no_rating(session):
    """It comes to light when two computers' folders are merged."""
    session.learning.bank.record.note_attempt(
        DOZEN.id, "0", 700, (), is_solved=True, is_rated=False
    )
    assert warm_up(session) == warm_up(session, FREECELL)


def test_a_history_of_an_earlier_release_gives_the_ratings_that_it_gave_there(data_dir, open_store):
    """Release 1.2.0 wrote the sample, and gave these figures."""
    shutil.copytree(SAMPLES / "rated_in_format_3", data_dir, dirs_exist_ok=True)
    earned, session = [1651, 1647, 1835, 1605, 1519, 1322, 1481, 1302, 1301], resume(open_store())
    themes = session.learning.bank.rating_history(FREECELL).themes()
    scores = {each.theme: (each.solved, each.tried) for each in themes}
    assert (scores["move-run"], scores["prepare"], scores["keep-cell"]) == ((3, 8), (0, 3), (1, 1))
    session.learning.bank.open_next(FREECELL)
    assert str(rating_text(session.view_state().panel)) == "Your rating: 1301"
    warm_up(session, FREECELL)  # as a second computer might have, before the two were merged
    assert ratings(session, FREECELL) == earned


def test_a_try_counts_by_the_rating_and_themes_that_its_puzzle_had_then(session, open_store):
    first = warm_up(session)
    theme = next(each for each in PuzzleTheme if each not in SHORT_PUZZLE.themes)
    session.learning.bank.open(replace(SHORT_PUZZLE, rating=first, themes=(theme,)))
    solve_puzzle(session.mode)
    history = (again := resume(open_store())).learning.bank.rating_history(DOZEN)
    even_win = updated_rating(history.history[0], [(Rating(first, 150), True)])
    assert ratings(again, DOZEN) == [first, round(even_win.value)]
    assert [each.theme for each in history.themes() if each.tried] == [theme]


def test_only_the_first_attempt_is_rated_and_no_statistic_changes(session, open_store):
    first = warm_up(session)
    session.learning.bank.open_next(DOZEN)
    solve_puzzle(solving := session.mode)
    rating = solving.source.rating_change.rating
    assert rating == first + solving.source.rating_change.change > first
    solving.restart()
    solving.show_me()
    again = resume(open_store())
    open_link(again, solving.puzzle).show_me()
    assert again.mode.source.rating_change is None
    assert (ratings(again, DOZEN), ratings(again, FREECELL)) == ([first, rating], [])
    assert not list(again.store.folder.path.glob("log/*"))


def test_one_slip_at_an_easy_puzzle_does_not_ruin_a_new_rating(session):
    warm_up(session)
    open_link(session, puzzles_of(DOZEN)[0]).hint()
    assert -150 < session.mode.source.rating_change.change < 0


def test_a_new_puzzle_is_near_the_rating_or_as_much_easier_or_harder_as_was_asked(session):
    bank, rating = session.learning.bank, warm_up(session, FREECELL)
    bank.open_next(with_house_rules(FREECELL, cells=2))
    assert is_near(session, rating)
    for label, change in (("Easier", -300), ("Easier", -600), ("Easier", -600), ("Harder", -300)):
        way(session.mode, label)()
        assert is_near(session, rating + change)
    assert str(session.view_state().panel.caption) == "Below your rating"
    assert (bank.rating_history(FREECELL).attempts, len(bank.record.waiting("freecell"))) == ([], 1)


def test_the_difficulty_is_remembered_for_each_game(session, open_store):
    rating = warm_up(session, FREECELL)
    warm_up(session, DOZEN)
    session.learning.bank.open_next(FREECELL)
    way(session.mode, "Harder")()
    for rules, target in ((FREECELL, rating + 300), (DOZEN, rating)):
        (again := resume(open_store())).learning.bank.open_new(rules)
        assert is_near(again, target)


@pytest.mark.parametrize(("stored", "level"), [(99, 2), (-99, -2), ("hard", 0), ([1], 0)])
def test_a_stored_difficulty_that_makes_no_sense_does_no_harm(session, stored, level):
    session.learning.bank.record.note_difficulty(DOZEN.id, stored)
    assert session.learning.bank.level(DOZEN) == level


def test_a_half_played_puzzle_comes_back_with_its_difficulty(session, open_store):
    warm_up(session)
    session.learning.bank.open_next(DOZEN)
    left = half_play(session.mode)
    for label in ("Harder", "Harder", "Easier"):
        way(session.mode, label)()
        assert session.mode.puzzle != left[0]
    (again := resume(open_store())).learning.bank.open_next(DOZEN)
    way(again.mode, "Easier")()
    assert on_table(again) == left


def test_a_half_played_puzzle_comes_back_after_the_next_until_it_is_skipped(session):
    warm_up(session)
    session.learning.bank.open_next(DOZEN)
    left = half_play(session.mode)
    way(session.mode, "Easier")()
    solve_puzzle(session.mode)
    way(session.mode, "Next puzzle")()
    assert on_table(session) == left
    way(session.mode, "Skip")()
    solve_puzzle(session.mode)
    way(session.mode, "Next puzzle")()
    assert session.mode.puzzle != left[0]
    assert open_link(session, left[0]).cursor.next.played() == left[1]
    assert session.mode.source.rating_change is not None


def test_a_theme_is_weak_after_three_failures_below_the_players_level(session):
    bank = session.learning.bank

    def note(name, theme, is_solved):
        bank.record.note_attempt(
            "freecell", name, 1500, (theme,), is_solved=is_solved, is_rated=True
        )
        return [
            (each.theme, each.is_weak, each.is_strong)
            for each in bank.rating_history(FREECELL).themes()
        ]

    for name in "abc":
        note(name, "move-run", True)
    note("d", "prepare", False)
    assert not any(is_weak for _, is_weak, _ in note("e", "prepare", False))
    weakest, *_, strongest = note("f", "prepare", False)
    assert (weakest, strongest) == (
        (PuzzleTheme.PREPARE, True, False),
        (PuzzleTheme.MOVE_RUN, False, True),
    )

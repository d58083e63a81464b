"""Playing the bank's puzzles, with a worker and no window."""

import random
from datetime import date, timedelta
from functools import cache, partial

import pytest

from baker.advice.protocol import Priority
from baker.engine import GAMES, Card, Move, Place
from baker.engine.notation.links import format_puzzle_link
from baker.engine.steps import take_step
from baker.play.learn.course.chapters import CHAPTERS
from baker.play.learn.puzzles.mode import PuzzleMode
from baker.play.learn.puzzles.source import PuzzleSource
from baker.play.learn.puzzles.state import Progress
from baker.play.questions import Failure
from baker.play.session import Session
from baker.play.start.first_game import LaunchRequest
from baker.play.view_state import CommandId
from baker.play.wording import move_text
from baker.puzzles.bank import daily_puzzle, find_puzzle, puzzles_of
from baker.puzzles.puzzle import PuzzleKind
from baker.puzzles.themes import PuzzleTheme
from baker.solver import Verdict, solve
from baker.storage.record.help import Help
from tests.advice.helpers import LocalWorker, board, knife_edge
from tests.play.helpers import (
    BLUNDER,
    DOZEN,
    FREECELL,
    ON_THE_BRINK,
    a_miss,
    resume,
    solve_puzzle,
)
from tests.play.puzzle_helpers import SHORT_PUZZLE, moves, open_link, put, said, warm_up, way

TWO_MOVES = board("bakers-dozen", "KH TD JC JS 9S TS, KD JD QC, KS, KC QH QD QS")


@pytest.fixture
def work(session):
    return partial(LocalWorker(session.advice).run, at_least=Priority.STUDY)


@pytest.fixture
def finish():
    return SHORT_PUZZLE


@cache
def can_reach(position, goal, left):
    """By plain search, with no automatic moves."""
    if position.is_won if goal is None else position.is_home(goal):
        return solve(position).verdict is Verdict.WINNABLE
    steps = ((move, left - (move.target is not Place.HOME)) for move in position.legal_moves())
    return any(rest >= 0 and can_reach(position.play(move), goal, rest) for move, rest in steps)


@pytest.mark.parametrize("auto", [True, False])
@pytest.mark.parametrize(("goal", "answer"), [(None, "QC>KS TS>JD"), ("9S", "QC>KS TS>JD 9S>home")])
def test_every_line_is_judged_as_plain_search_judges_it(session, work, goal, answer, auto):
    session.change_settings(automatic_moves=auto)
    solving, seen = put(session, TWO_MOVES, goal, 2, answer), set()

    def visit():
        for move in solving.position.legal_moves():
            solving.play(move)
            work()
            left = solving.moves_left(solving.node)
            is_good = left >= 0 and can_reach(solving.position, solving.puzzle.goal, left)
            assert (solving.progress is not Progress.MISSED) == is_good
            seen.add(solving.progress)
            if solving.progress is Progress.TRYING:
                visit()
            solving.undo()

    visit()
    assert seen == {Progress.TRYING, Progress.MISSED, Progress.SOLVED}


def test_a_second_right_answer_passes(session, work):
    solving = put(session, ON_THE_BRINK, "2C", None, "8S>9C")
    for move in moves("9H>home 8S>9S 7C>8S 8C>9C"):
        solving.play(move)
    work()
    assert (solving.progress, solving.is_solved_at_once) == (Progress.SOLVED, True)


def test_a_miss_that_brings_the_card_home_in_time_says_that_the_game_is_lost(session, work):
    solving = PuzzleMode(session.context, find_puzzle(FREECELL, "2f20a560"), PuzzleSource(None))
    session.enter(solving)
    for move in moves("5H>empty 3H>4C 3S>cell"):
        solving.play(move)
    work()
    assert said(solving).endswith("only 2 left. The game also has to stay winnable.")
    for move in moves("TH>cell 4S>cell 4D>home 5D>home"):
        solving.play(move)
    work()
    assert said(solving).endswith("The 5D is home, but the game cannot be won.")
    assert solve(solving.position).verdict is Verdict.UNWINNABLE


def test_a_miss_says_how_many_moves_it_would_take(session, work):
    solving = put(session, TWO_MOVES, None, 2, "QC>KS TS>JD")
    assert said(solving) == "Win in 2 moves. Sending a card home is free."
    solving.play(Move.parse("QC>KS"))
    solving.play(Move.parse("JD>QS"))
    work()
    assert said(solving) == (
        "After JD onto QS, the puzzle cannot be solved. The JD could have stayed where it was, and"
        " gone home from there. You have no move left."
    )
    assert Card.parse("JD") in solving.marks.cards
    solving.try_again()
    assert (solving.node.depth, solving.progress) == (1, Progress.TRYING)
    solving = put(session, board("freecell", "JS QS KS, JH QH, KH"), None, 3, "")
    solving.play(Move.parse("KH>cell"))
    work()
    assert said(solving).endswith("From there it takes 3 more moves, with only 2 left.")


@pytest.mark.parametrize(
    ("goal", "task", "end"),
    [
        (None, "Win from here.", "You kept clear of every move that loses."),
        (
            "9C",
            "Get the 9C home, and keep the game winnable.",
            "The 9C is home, and the game can still be won.",
        ),
    ],
)
def test_a_puzzle_of_survival_never_speaks_of_a_limit(session, work, goal, task, end):
    position = board("bakers-dozen", "KC JH JS JC 9C TC, KD QD JD, KH, QS, KS QH QC TS")
    solving = put(session, position, goal, None, "TC>JD")
    assert (
        said(solving)
        == f"{task} Take as many moves as you like, but a tempting one loses the game."
    )
    solving.play(Move.parse("QS>KH"))
    work()
    assert said(solving) == f"{task} The game can still be won."
    solving.play(Move.parse("TC>JD"))
    work()
    assert said(solving) == f"Solved! {end}"
    (solving := put(session, position, goal, None, "TC>JD")).play(Move.parse("JD>home"))
    work()
    assert said(solving).startswith("After JD home, the game cannot be won. The TC needed the JD")


def test_a_move_that_loses_the_game_names_the_trapped_card(session, work):
    solving = put(session, ON_THE_BRINK, "2C", None, "8S>9C")
    solving.play(BLUNDER)
    work()
    assert said(solving).startswith("After 8S home, the game cannot be won. The 7C needed the 8S")
    assert "The 2C is trapped" in said(solving)
    assert str(solving.marks.trapped) == "2C"


def test_a_miss_is_explained_though_the_player_left_before_the_answer(session, work):
    (solving := put(session, ON_THE_BRINK, "2C", None, "8S>9C")).play(BLUNDER)
    work(lambda: solving.miss)
    session.return_to_game()
    session.enter(solving)
    work()
    assert "The 2C is trapped" in said(solving)


def test_a_hint_gives_the_purpose_of_its_move(session):
    (solving := put(session, TWO_MOVES, None, 2, "QC>KS TS>JD")).hint()
    assert said(solving).startswith("Win in 2 moves. QC onto KS: Uncovers the JD to take the TS.")
    assert {"JD", "TS"} <= set(map(str, solving.marks.cards))


@pytest.mark.parametrize("auto", [True, False])
@pytest.mark.parametrize("kind", PuzzleKind)
def test_every_move_that_is_shown_has_a_purpose(session, kind, auto):
    session.change_settings(automatic_moves=auto)
    for rules in (DOZEN, FREECELL):
        puzzle = random.Random(1).choice([e for e in puzzles_of(rules) if e.kind is kind])
        (solving := open_link(session, puzzle)).show_me()
        while not solving.is_over:
            assert f"{move_text(solving.marks.arrow)}: " in said(solving)
            solving.show_me()


def test_sending_all_home_stops_at_the_goal_and_is_judged_card_by_card(session, work):
    position = board("bakers-dozen", "KC JH JS JC 9C TC, KD QD JD, KH, QS, KS QH QC TS")
    for goal, end in (("TS", Progress.SOLVED), ("9C", Progress.MISSED)):
        solving = put(session, position, goal, None, "")
        session.run(CommandId.SEND_HOME)
        assert (CommandId.SEND_HOME in solving.handlers()) == (goal == "9C")
        work()
        assert solving.progress is end
    assert str(solving.miss.move) == "JD>home"


def test_getting_the_card_home_is_not_enough_if_that_loses(session, work):
    solving = put(session, ON_THE_BRINK, "8S", 9, "8S>9C")
    solving.play(BLUNDER)
    assert solving.progress is Progress.CHECKING
    work()
    assert (solving.progress, solving.is_solved_at_once) == (Progress.MISSED, False)


def test_a_miss_counts_even_if_it_is_undone_before_the_solver_answers(session, work):
    solving = put(session, knife_edge(), None, 4, "QS>KH")
    solving.play(Move.parse("QC>KH"))
    solving.undo()
    work()
    assert (solving.progress, solving.is_solved_at_once) == (Progress.TRYING, False)


def test_what_cannot_be_judged_is_never_called_wrong(session):
    solving = put(session, ON_THE_BRINK, "8S", 9, "8S>9C")
    solving.play(BLUNDER)
    session.advice.connection.fail_all()
    assert (solving.progress, solving.is_solved_at_once) == (Progress.UNDECIDED, None)
    assert "counts neither way" in said(solving)


def test_going_back_from_what_cannot_be_judged_is_stored_again(session, open_store):
    solving = open_link(session, puzzle := find_puzzle(FREECELL, "2f20a560"))
    for move in moves("5H>empty 3H>4C 3S>cell TH>cell 4S>cell 4D>home 5D>home"):
        solving.play(move)
    session.advice.connection.fail_all()
    assert solving.progress is Progress.UNDECIDED
    solving.undo()
    assert open_link(resume(open_store()), puzzle).position == solving.position


@pytest.mark.parametrize("auto", [True, False])
@pytest.mark.parametrize("rules", GAMES.values(), ids=list(GAMES))
def test_an_answer_solves_its_puzzle_with_no_solver(session, rules, auto):
    session.change_settings(automatic_moves=auto)
    for puzzle in random.Random(1).sample(puzzles_of(rules), 3):
        solve_puzzle(solving := open_link(session, puzzle))
        assert (solving.puzzle, solving.progress) == (puzzle, Progress.SOLVED)


@pytest.mark.parametrize("ask", ["hint", "show_me"])
def test_help_ends_the_first_attempt(session, finish, ask):
    warm_up(session)
    getattr(solving := open_link(session, finish), ask)()
    assert solving.marks.arrow == finish.answer[0]
    solve_puzzle(solving)
    assert (solving.is_over, solving.source.rating_change.change < 0) == (True, True)
    assert session.learning.bank.to_retry() == [finish]


def test_redo_through_a_shown_answer_solves_nothing(session, finish):
    solving = open_link(session, finish)
    while not solving.is_over:
        solving.show_me()
    solving.restart()
    while solving.can_redo:
        solving.redo()
    assert solving.progress is Progress.SHOWN
    solving.try_alone()
    assert (solving.can_redo, solving.marks.arrow) == (False, None)
    solve_puzzle(solving)
    assert (solving.progress, session.learning.bank.to_retry()) == (Progress.SOLVED, [finish])


def test_a_failed_puzzle_comes_back_until_it_is_solved_at_one_go(session, work, finish):
    warm_up(session)
    bank, solving = session.learning.bank, open_link(session, finish)
    a_miss(solving, work)
    rating = bank.rating_history(DOZEN).rating
    bank.retry(*bank.to_retry())
    solve_puzzle(session.mode)
    assert (bank.to_retry(), bank.rating_history(DOZEN).rating) == ([], rating)


def test_an_unfinished_puzzle_waits_with_its_moves_across_launches(session, finish, open_store):
    open_link(session, finish).play(finish.answer[0])
    session.return_to_game()
    reached = take_step(finish.position, finish.answer[0], auto=True).position
    for sitting in (lambda: session, lambda: resume(open_store())):
        (now := sitting()).learning.bank.open_next(DOZEN)
        assert (now.mode.puzzle, now.mode.position) == (finish, reached)
    solve_puzzle(now.mode)
    now.learning.bank.open_next(DOZEN)
    assert (now.mode.puzzle != finish, len(now.learning.bank.record.attempts())) == (
        True,
        1,
    )


def test_quitting_before_the_solver_answers_does_not_escape_a_miss(
    session, work, finish, open_store
):
    scout = put(session, finish.position, None, finish.limit, "")
    miss = a_miss(scout, work)
    open_link(session, finish).play(miss)
    again = resume(open_store())
    again.learning.bank.open_next(DOZEN)
    LocalWorker(again.advice).run(at_least=Priority.STUDY)
    assert again.learning.bank.to_retry() == [finish]


def test_quitting_does_not_escape_a_miss_that_was_taken_back(session, work, finish, open_store):
    miss = a_miss(put(session, finish.position, None, finish.limit, ""), work)
    (solving := open_link(session, finish)).play(miss)
    solving.undo()
    again = resume(open_store())
    again.learning.bank.open_next(DOZEN)
    LocalWorker(again.advice).run(at_least=Priority.STUDY)
    assert (again.mode.node.depth, again.learning.bank.to_retry()) == (0, [finish])


@pytest.mark.parametrize("go_back", [PuzzleMode.undo, PuzzleMode.restart])
def test_redo_is_there_after_quitting(session, finish, open_store, go_back):
    (solving := open_link(session, finish)).play(finish.answer[0])
    go_back(solving)
    solving = open_link(resume(open_store()), finish)
    assert (solving.node.depth, solving.cursor.next.played()) == (0, [finish.answer[0]])


@pytest.mark.parametrize(
    ("take_help", "end"),
    [(PuzzleMode.hint, Progress.SOLVED), (PuzzleMode.show_me, Progress.SHOWN)],
)
def test_a_puzzle_waits_after_help_and_is_still_the_same_try(
    session, finish, open_store, take_help, end
):
    take_help(solving := open_link(session, finish))
    solving.play(finish.answer[0])
    (bank := (again := resume(open_store())).learning.bank).open_next(DOZEN)
    assert (again.mode.puzzle, again.mode.node.played()) == (finish, [finish.answer[0]])
    solve_puzzle(again.mode)
    assert (again.mode.progress, len(bank.record.attempts())) == (end, 1)
    assert (bank.to_retry(), bank.record.waiting(DOZEN.id)) == ([finish], [])


@pytest.mark.parametrize("how", ["skipped", "asked for another", "solved as one to retry"])
def test_a_failed_puzzle_stops_waiting(session, finish, open_store, how):
    (solving := open_link(session, finish)).hint()
    solving.play(finish.answer[0])
    (bank := (again := resume(open_store())).learning.bank).open_next(DOZEN)
    if how == "skipped":
        way(again.mode, "Skip")()
    elif how == "asked for another":
        bank.open_next(DOZEN)
    else:
        bank.retry(finish)
        solve_puzzle(again.mode)
    assert not any(each.is_begun for each in bank.record.waiting(DOZEN.id))


def test_a_failed_try_stays_over_once_the_puzzle_is_solved(session, finish, open_store):
    (solving := open_link(session, finish)).show_me()
    solving.show_me()
    (bank := session.learning.bank).retry(finish)
    solve_puzzle(session.mode)
    bank.open_next(DOZEN)
    assert session.mode.puzzle != finish
    (solving := open_link(again := resume(open_store()), finish)).hint()
    again.catch_up()
    assert len(solving.cursor.tree) == 1


def test_going_over_a_solved_puzzle_again_leaves_nothing_waiting(session, finish):
    solve_puzzle(solving := open_link(session, finish))
    solving.restart()
    while not solving.is_over:
        solving.show_me()
    solving.try_alone()
    solving.play(finish.answer[0])
    assert session.learning.bank.record.waiting(DOZEN.id) == []


def test_moves_tried_in_study_are_not_stored_as_the_players(session, work, finish, open_store):
    miss = a_miss(solving := open_link(session, finish), work)
    stored = {node.move for node in solving.cursor.tree if node.parent}
    session.run(CommandId.STUDY_LINE)
    session.mode.go_to(session.mode.cursor.tree.root)
    for move in finish.answer[:2]:
        session.mode.play(move)
    session.enter(solving)
    solving.try_again()
    again = open_link(resume(open_store()), finish)
    assert {node.move for node in again.cursor.tree if node.parent} == stored >= {miss}


def test_a_puzzle_at_its_start_is_not_served_again_but_keeps_its_lines(session, finish, open_store):
    (solving := open_link(session, finish)).play(finish.answer[0])
    solving.undo()
    way(solving, "Easier")()
    solve_puzzle(session.mode)
    (again := resume(open_store())).learning.bank.open_next(DOZEN)
    assert (again.mode.puzzle != finish, open_link(again, finish).can_redo) == (True, True)


def test_redo_survives_switching_automatic_moves_off(session, open_store):
    solving = open_link(session, puzzle := find_puzzle(DOZEN, "1c1b3e82"))
    for move in (line := moves("TS>JS JD>QH")):
        solving.play(move)
    solving.undo()
    session.change_settings(automatic_moves=False)
    solving = open_link(resume(open_store()), puzzle)
    assert (solving.cursor.next.played(), len(solving.cursor.tree)) == (list(line), 3)


@pytest.mark.parametrize("was_automatic", [True, False])
def test_the_moves_wait_though_automatic_moves_were_switched(session, open_store, was_automatic):
    def needs_them(puzzle):
        first = take_step(puzzle.position, puzzle.answer[0], auto=True)
        return (puzzle.limit or 0) > 2 and len(first.moves) > 1

    for puzzle in list(filter(needs_them, puzzles_of(DOZEN)))[:10]:
        session.change_settings(automatic_moves=was_automatic)
        solving = open_link(session, puzzle)
        for move in puzzle.answer:
            if not (solving.position.is_home(move.card) or solving.moves_left(solving.node) == 1):
                solving.play(move)
        ahead = take_step(solving.position, None, auto=True).position
        session.return_to_game()
        session.change_settings(automatic_moves=not was_automatic)
        reached = open_link(session := resume(open_store()), puzzle).position
        assert take_step(reached, None, auto=True).position == ahead


def test_no_puzzle_comes_twice_and_a_drill_keeps_to_its_theme(session):
    session.learning.bank.open_new(FREECELL, PuzzleTheme.PREPARE)
    seen = set()
    for _ in range(5):
        seen.add(session.mode.puzzle)
        solve_puzzle(session.mode)
        way(session.mode, "Next puzzle")()
    assert [PuzzleTheme.PREPARE in puzzle.themes for puzzle in seen] == [True] * 5


def test_a_link_opens_at_launch_and_the_daily_puzzle_is_the_banks(open_store, finish):
    link = format_puzzle_link(DOZEN, finish.id)
    session = Session(open_store(), LaunchRequest(address=link))
    session.begin()
    assert (session.mode.puzzle, session.mode.puzzle_link) == (finish, link)
    session.learning.bank.open_daily(day := date(2027, 1, 1))
    assert session.mode.puzzle == daily_puzzle(day)


def test_a_retired_puzzle_is_never_chosen_but_stays_the_players(session, open_store):
    days = (date(2027, 1, 1) + timedelta(count) for count in range(728))
    day = next(each for each in days if daily_puzzle(each).is_retired)
    puzzle, rating = daily_puzzle(day), warm_up(session, daily_puzzle(day).rules)
    assert puzzle not in puzzles_of(puzzle.rules)
    session.learning.bank.open_daily(day)
    session.mode.play(puzzle.answer[0])
    (bank := (again := resume(open_store())).learning.bank).open_next(puzzle.rules)
    assert (again.mode.puzzle, again.mode.node.played()) == (puzzle, [puzzle.answer[0]])
    open_link(again, puzzle).hint()
    assert (bank.to_retry(), bank.rating_history(puzzle.rules).rating < rating) == ([puzzle], True)
    bank.retry(puzzle)
    solve_puzzle(again.mode)
    assert [each.puzzle for each in bank.record.attempts()[-2:]] == [puzzle.id] * 2


def test_a_link_to_no_puzzle_says_so(session):
    session.opener.open_text("baker://freecell?puzzle=nothing")
    assert (session.mode, type(session.pending.question)) == (session.scored, Failure)
    assert "no puzzle 'nothing'" in str(session.pending.question.cause)


def test_a_missed_puzzle_can_be_left_for_another(session, work, finish):
    for leave in (
        lambda: way(session.mode, "Skip")(),
        lambda: session.learning.bank.open_next(DOZEN),
    ):
        a_miss(open_link(session, finish), work)
        leave()
        assert session.mode.puzzle != finish


def test_help_on_a_copy_of_a_later_position_is_help_after_a_relaunch(session, finish, open_store):
    warm_up(session)
    (solving := open_link(session, finish)).play(finish.answer[0])
    session.starter.play_board(solving.position)
    session.scored.note_help(Help.HINT)
    again = resume(open_store())
    assert open_link(again, finish).source.rating_change.change < 0


def test_a_puzzle_to_retry_and_one_of_the_course_wait_too_each_among_its_own(
    session, finish, open_store
):
    open_link(session, finish).hint()
    chapter = CHAPTERS[DOZEN.id][0]
    session.learning.bank.record.note_place(DOZEN.id, chapter.id, len(chapter.steps))
    actions = (lambda each: each.bank.retry(finish), lambda each: each.course.open(chapter))
    for open_it in actions:
        open_it(session.learning)
        session.mode.play(first := session.mode.puzzle.answer[0])
        open_it((session := resume(open_store())).learning)
        assert session.mode.node.played() == [first]
    assert not any(each.is_begun for each in session.learning.bank.record.waiting(DOZEN.id))


def test_a_second_try_at_a_puzzle_of_the_course_waits_until_it_is_finished(session, open_store):
    chapter = CHAPTERS[DOZEN.id][3]
    session.learning.bank.record.note_place(DOZEN.id, chapter.id, len(chapter.steps))
    session.learning.course.open(chapter)
    while not session.mode.is_over:
        session.mode.show_me()
    session.mode.try_alone()
    session.mode.play(first := session.mode.puzzle.answer[0])
    (session := resume(open_store())).learning.course.open(chapter)
    assert (session.mode.puzzle, session.mode.node.played()) == (chapter.tasks()[0], [first])
    while not session.mode.is_over:
        session.mode.show_me()
    session.learning.course.open(chapter)
    assert session.mode.puzzle == chapter.tasks()[1]


def test_a_half_played_puzzle_waits_behind_any_number_of_others(session, finish, open_store):
    open_link(session, finish).play(finish.answer[0])
    way(session.mode, "Harder")()
    for other in puzzles_of(FREECELL)[:60]:
        open_link(session, other)
    assert open_link(resume(open_store()), finish).node.played() == [finish.answer[0]]


def test_the_puzzle_that_was_opened_last_comes_back(session, open_store):
    for puzzles in (puzzles_of(DOZEN)[:2], puzzles_of(DOZEN)[1::-1]):
        for puzzle in puzzles:
            open_link(session, puzzle)
        (session := resume(open_store())).learning.bank.open_next(DOZEN)
        assert session.mode.puzzle == puzzle


def test_a_miss_counts_the_cards_that_automatic_moves_have_not_sent(session, work):
    session.change_settings(automatic_moves=False)
    solving = open_link(session, find_puzzle(GAMES["bakers-game"], "02bced03"))
    solving.play(Move.parse("8D>cell"))
    work()
    assert Move.parse("3S>home") in solving.position.legal_moves()
    assert solving.progress is Progress.MISSED
    assert "no more cards" not in said(solving)


def test_a_cell_is_never_wanted_for_the_sake_of_the_card_that_took_it(session, work):
    session.change_settings(automatic_moves=False)
    solving = open_link(session, find_puzzle(GAMES["bakers-game"], "1e8bc1b8"))
    solving.play(Move.parse("KS>cell"))
    work()
    assert "The KS uses up" in said(solving)
    assert "for the KS" not in said(solving)

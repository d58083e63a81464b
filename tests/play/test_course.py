"""The lessons and the chapters: every claim that they make, and the player's place in them."""

from functools import partial
from statistics import median

import pytest

from baker.advice import reasons
from baker.advice.protocol import Priority
from baker.engine import GAMES, Card, Move, Place, automatic_moves
from baker.engine.moves import count_table_moves
from baker.engine.steps import take_step
from baker.play.events import Refused
from baker.play.learn.course.chapters import CHAPTERS
from baker.play.learn.course.lesson import start_of
from baker.play.learn.course.lesson_scripts import LESSONS
from baker.play.learn.puzzles.mode import PuzzleMode
from baker.play.learn.puzzles.state import Progress
from baker.play.taught_games import taught_game
from baker.play.view_state import CommandId
from baker.puzzles.bank import puzzles_of
from baker.puzzles.puzzle import Puzzle
from baker.puzzles.themes import PuzzleTheme
from baker.solver import Verdict, fewest, solve
from tests.advice.helpers import LocalWorker
from tests.play.helpers import DOZEN, FREECELL, outcomes, resume, solve_puzzle
from tests.play.puzzle_helpers import said
from tests.puzzles.plain_search import needs_theme
from tests.solver.helpers import auto_on_and_off

EVERY = [chapter for chapters in CHAPTERS.values() for chapter in chapters]
STRATEGY = [chapter for chapter in EVERY if chapter.theme]
each_chapter = pytest.mark.parametrize("chapter", STRATEGY, ids=lambda c: f"{c.game} {c.id}")


def step_on(lesson):
    step = lesson.step
    lesson.play(Move.parse(step.move)) if step.move and not step.is_watched else lesson.go_on()
    assert lesson.step is not step


@pytest.mark.parametrize("game", LESSONS)
def test_each_position_of_a_lesson_can_be_won_and_its_trap_loses(session, heard, game):
    session.learning.start_lesson(GAMES[game])
    lesson, traps = session.mode, 0
    while not lesson.is_finished:
        step, text = lesson.step, str(lesson.text)
        assert solve(lesson.position).verdict is Verdict.WINNABLE
        if "followed by itself" in text or "is home." in text:
            assert step.text.values["card"] in [move.card for move in lesson.node.moves[1:]]
        if step.trap:
            assert (lesson.marks.arrow, "Hint" in text) == (None, True)
            lesson.play(Move.parse(step.trap))
            assert (lesson.is_trapped, solve(lesson.position).verdict) == (True, Verdict.UNWINNABLE)
            assert bool(lesson.position.legal_moves()) == (game == "bakers-dozen")
            lesson.hint()
            assert str(lesson.marks.arrow) == step.move
            traps += 1
        step_on(lesson)
        if "to free the" in text:
            assert lesson.position.is_home(Card.parse(step.cards))
    assert (traps, solve(lesson.position).verdict) == (1, Verdict.WINNABLE)
    assert lesson.position.is_won == (game == "bakers-dozen")
    assert not any(isinstance(event, Refused) for event in heard)
    assert (outcomes(session.store), session.game.help) == ([], set())


def test_the_first_move_onto_a_card_shows_how_bakers_dozen_differs_from_klondike():
    moves = (Move.parse(step.move) for step in LESSONS["bakers-dozen"] if step.move)
    card, host, _ = next(move for move in moves if isinstance(move.target, Card))
    assert not FREECELL.builds(card, host)


def test_each_game_has_a_course_of_four_to_six_chapters_beside_the_rules():
    assert all(4 <= len(chapters) - 1 <= 6 for chapters in CHAPTERS.values())
    taught = {game: taught_game(rules).id for game, rules in GAMES.items()}
    assert all(taught[game] == game for game in CHAPTERS)
    assert (taught["forecell"], taught["eight-off"]) == ("freecell", "bakers-game")


@each_chapter
def test_an_example_is_a_shortest_win_and_says_what_is_so(chapter):
    position = start = start_of(GAMES[chapter.game], chapter.steps[0].start)
    watched = [step for step in chapter.steps if step.is_watched]
    moves, best = [Move.parse(step.move) for step in watched], fewest(start).table_moves
    assert (automatic_moves(start), count_table_moves(moves)) == ([], best)
    for step, move in zip(watched, moves, strict=True):
        named, text = step.text.values, str(step.text)
        assert not any(map(position.is_home, named.values()))
        if "frees the" in text or "uncovers the" in text:
            freed = named.get("next") or named["low"]
            assert move.card in position.run_from(freed)[1:]
            after = take_step(position, move, auto=True).position
            assert after.is_home(freed) if "frees the" in text else freed in after.exposed()
        position = take_step(position, move, auto=True).position
    assert position.is_won

    def cost(move):
        after = fewest(start.play(move)).table_moves
        return None if after is None else after + count_table_moves([move])

    first, named = moves[0], watched[0].text.values
    assert [move for move in start.legal_moves() if cost(move) == best] == [first]
    if chapter.theme is PuzzleTheme.CHOOSE_HOST:
        assert named["other"] in start.run_from(named["low"])
        assert named["low"].rank < first.card.rank
        assert cost(Move(first.card, named["other"])) != best
    elif chapter.theme is PuzzleTheme.HOLD_BACK:
        assert cost(Move(first.target, Place.HOME)) is None
    elif chapter.theme is PuzzleTheme.KEEP_CELL:
        assert moves[1] == Move(named["other"], Place.CELL)
        assert (start.cells.count(None), cost(Move(first.card, Place.CELL)) != best) == (1, True)
    elif chapter.theme is PuzzleTheme.PREPARE:
        assert start.run_from(named["low"])[1:] == (named["blocker"],)
        assert not any(start.rules.builds(named["blocker"], c[-1]) for c in start.columns if c)
        assert len(take_step(start, first, auto=True).moves) == 1
    elif chapter.theme is PuzzleTheme.MOVE_RUN:
        assert (start.run_limit(), len(start.run_from(named["run"]))) == (2, 3)
    elif chapter.theme in (PuzzleTheme.LEAVE_CELL, PuzzleTheme.EMPTY_COLUMN):
        assert None not in start.cells and () not in start.columns
        assert moves[1].card == named["other"]


@each_chapter
def test_an_example_cannot_do_without_its_point(chapter):
    start = start_of(GAMES[chapter.game], chapter.steps[0].start)
    limit = count_table_moves(Move.parse(step.move) for step in chapter.steps if step.move)
    assert needs_theme(Puzzle("", start, None, limit, 0, (), ()), chapter.theme, 1000)


# What Study says of an example's first move, as the step's own sentence does at more length.
REASONS = {
    PuzzleTheme.CHOOSE_HOST: reasons.UNCOVERS_HOST,
    PuzzleTheme.HOLD_BACK: reasons.LETS_HOME,
    PuzzleTheme.KEEP_CELL: reasons.LETS_HOME_IN,
    PuzzleTheme.LEAVE_CELL: reasons.FREES_CELL_FOR,
    PuzzleTheme.EMPTY_COLUMN: reasons.CLEARS_FOR,
    PuzzleTheme.MOVE_RUN: reasons.ROOM_FOR_RUN,
    PuzzleTheme.ONE_SUIT: reasons.LETS_HOME,
    PuzzleTheme.PREPARE: reasons.UNCOVERS_HOST,
}


@each_chapter
def test_study_agrees_with_an_example(session, chapter):
    session.learning.course.open(chapter)
    while not session.mode.is_finished:
        step_on(session.mode)
    watched = [step for step in chapter.steps if step.is_watched]
    named = {card for step in watched for card in step.text.values.values()}
    session.advice.connection.fail_all()
    session.run(CommandId.STUDY_LINE)
    study, work = session.mode, partial(LocalWorker(session.advice).run, at_least=Priority.STUDY)
    work()
    assert "the fewest possible" in str(study.view_state().panel.report.headline)
    line, hints = study.cursor.line(), []
    assert not any(study.findings.loses(node) or study.findings.wasted(node) for node in line[1:])
    for node in line[:-1]:
        study.go_to(node)
        work()
        hints.append(study.plan[0])
    assert [str(each.move) for each in hints] == [step.move for step in watched]
    assert hints[0].reason.template == REASONS[chapter.theme]
    assert {card for each in hints for card in each.cards} <= named


def test_a_place_that_a_release_stored_is_the_same_place():
    steps = {game: [len(each.steps) for each in chapters] for game, chapters in CHAPTERS.items()}
    assert steps == {
        "bakers-dozen": [10, 4, 4, 5, 4],
        "bakers-game": [11, 4, 4, 4, 4, 4],
        "freecell": [11, 4, 4, 4, 4, 4],
    }
    assert [each.task_count for each in EVERY] == [3 if each.theme else 1 for each in EVERY]


def open_last_puzzle(session, game):
    chapter = CHAPTERS[game][0]
    session.store.puzzles.note_place(game, chapter.id, len(chapter.steps))
    session.learning.course.open(chapter)
    return session.mode


@pytest.mark.parametrize("game", LESSONS)
def test_any_win_solves_the_lessons_puzzle_and_no_early_move_loses_it(session, game):
    solving, work = (
        open_last_puzzle(session, game),
        partial(LocalWorker(session.advice).run, at_least=Priority.STUDY),
    )
    assert said(solving) == "Win from here. Take as many moves as you like. Hint and Undo are free."
    positions = {solving.position}
    for _ in range(2):
        positions = {
            take_step(p, m, auto=True).position for p in positions for m in p.legal_moves()
        }
    assert {solve(each).verdict for each in positions} == {Verdict.WINNABLE}
    for _ in range(4):
        solving.play(solving.position.legal_moves()[-1])
    while not solving.is_over:
        solving.hint()
        work(lambda: solving.hint_move)
        solving.play(solving.hint_move)
    assert solving.node.move_count > count_table_moves(solving.puzzle.answer)
    assert said(solving) == "Solved! You know all that you need for a whole game."
    assert (session.store.puzzles.attempts(), session.learning.bank.to_retry()) == ([], [])
    assert session.learning.course.place_in(CHAPTERS[game][0]) == CHAPTERS[game][0].length


@auto_on_and_off
@pytest.mark.parametrize("game", LESSONS)
def test_show_me_plays_the_lessons_puzzle_to_its_end(session, game, auto):
    session.change_settings(automatic_moves=auto)
    solving = open_last_puzzle(session, game)
    for _ in range(1 + len(solving.puzzle.answer)):
        if not solving.is_over:
            assert solving.view_state().panel.hint or solving.progress is Progress.TRYING
            solving.show_me()
    assert (solving.progress, solving.position.is_won) == (Progress.SHOWN, True)


def test_sending_cards_home_in_a_lesson_sends_only_the_one_that_it_asks_for(session):
    session.learning.start_lesson(DOZEN)
    for _ in range(2):
        session.run(CommandId.SEND_HOME)
        assert (session.mode.node.played(), session.mode.index) == ([Move.parse("AS>home")], 1)


@each_chapter
def test_a_chapter_has_three_easy_puzzles_that_need_its_point(chapter):
    tasks = chapter.tasks()
    assert [needs_theme(task, chapter.theme, 2000) for task in tasks] == [True] * 3
    assert all(chapter.theme in task.themes and not task.is_retired for task in tasks)
    bank, ratings = puzzles_of(GAMES[chapter.game]), [task.rating for task in tasks]
    assert ratings == sorted(ratings)
    assert ratings[-1] < median(each.rating for each in bank)
    has_survival = any(each.limit is None and chapter.theme in each.themes for each in bank)
    assert (tasks[-1].limit is None) == has_survival


@each_chapter
def test_a_place_among_a_chapters_puzzles_opens_the_one_that_is_there_now(session, chapter):
    session.store.puzzles.note_place(chapter.game, chapter.id, len(chapter.steps) + 2)
    session.learning.course.open(chapter)
    assert session.mode.puzzle == chapter.tasks()[2]
    solve_puzzle(session.mode)
    assert session.learning.course.place_in(chapter) == chapter.length


def test_no_two_chapters_share_a_puzzle():
    tasks = [task for chapter in EVERY for task in chapter.tasks()]
    assert len(set(tasks)) == len(tasks)


def test_chapters_are_taken_in_any_order_and_remember_the_place(session, open_store):
    rules, chapter = CHAPTERS["bakers-dozen"][0], CHAPTERS["bakers-dozen"][3]
    session.learning.course.open(rules)
    for _ in range(7):
        step_on(session.mode)
    left_at = session.mode.position, session.mode.step
    session.learning.course.open(chapter)
    while not session.mode.is_finished:
        step_on(session.mode)
    session.mode.next_action.run()
    solve_puzzle(session.mode)

    again = resume(open_store())
    course = again.learning.course
    course.open(rules)
    assert (again.mode.position, again.mode.step) == left_at
    course.open(chapter)
    for task in chapter.tasks()[1:]:
        assert (type(again.mode), again.mode.puzzle) == (PuzzleMode, task)
        solve_puzzle(again.mode)
        assert again.mode.progress is Progress.SOLVED
        again.mode.source.next_actions[0].run()
    assert again.mode.steps == CHAPTERS["bakers-dozen"][4].steps
    assert course.place_in(chapter) == chapter.length
    assert again.learning.bank.rating_history(DOZEN).attempts == []
    course.open(chapter)
    assert again.mode.index == 0

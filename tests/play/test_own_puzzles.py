"""Puzzles made from the player's losing moves."""

import pytest
from msgspec.structs import replace

from baker.advice.protocol import Priority
from baker.engine import Fill, InputError, Move
from baker.engine.cards import DECK
from baker.engine.rules import rules_key, with_house_rules
from baker.play.learn.puzzles.state import Progress
from baker.play.start.exporting import export_game
from baker.solver.losses.trapped import find_trapped
from baker.storage.record.exercises import exercise_at
from tests.advice.helpers import LocalWorker, begin, each_game, knife_edge, needs_speed
from tests.advice.short_sighted import first_loss
from tests.play.helpers import BLUNDER, ON_THE_BRINK, begin_at, redeal, resume, solve_puzzle, win


@pytest.fixture
def lost(open_store):
    """One game was lost by a blunder, and given up."""
    session = begin_at(open_store(), ON_THE_BRINK)
    session.mode.play(BLUNDER)
    redeal(session, number=4)
    session.worker = LocalWorker(session.advice)
    session.work = session.worker.run
    return session


def search(session):
    session.learning.own.search.start()
    session.work(lambda: not session.learning.own.search.is_running)
    return session.store.exercises.unsolved()


def play(session):
    session.learning.own.play(search(session))
    return settled(session)


def settled(session):
    before = session.mode
    session.work(lambda: session.mode is not before)
    return session.mode


def test_it_asks_for_the_trapped_card_with_no_limit_and_repeating_the_mistake_fails(lost):
    solving = play(lost)
    puzzle = solving.puzzle
    assert (puzzle.position, str(puzzle.goal), puzzle.limit) == (ON_THE_BRINK, "2C", None)
    solving.play(BLUNDER)
    lost.work(lambda: solving.judgement)
    assert solving.progress is Progress.MISSED


@needs_speed
@each_game
def test_every_losing_move_makes_a_puzzle_that_meets_its_trap_and_that_study_solves(
    open_store, rules
):
    number, before, move = first_loss(rules)
    session, told = begin_at(open_store(), before, number), []
    session.advice.connection.fail_all()
    session.work = LocalWorker(session.advice).run
    session.advice.explain_mistake(before, move, auto=True, done=told.append)
    session.learning.own.play([exercise_at(begin(before).play(move), number)])
    solving = settled(session)
    session.work(lambda: told)
    goal = solving.puzzle.goal
    trapped = [each.card for each in find_trapped(before.play(move))]
    behind = [card for card in DECK if move.card in before.run_from(card)]
    assert any(goal.suit == card.suit and goal >= card for card in trapped + behind)
    assert any(each.is_table_move for each in solving.puzzle.answer)
    solving.play(move)
    session.work(lambda: solving.judgement)
    assert solving.progress is Progress.MISSED
    solving.try_again()
    for each in told[0].line:
        if not solving.is_over:
            solving.play(each)
    assert solving.progress is Progress.SOLVED


def test_solving_the_last_says_so_and_changes_no_result(lost, open_store):
    solving, results = play(lost), lost.store.log.every_result()
    solve_puzzle(solving)
    assert (solving.progress, solving.puzzle_link) == (Progress.SOLVED, None)
    assert str(solving.source.caption) == "That was the last of your own puzzles"
    solving.source.next_actions[0].run()
    assert lost.mode.source.rating_change.is_warm_up
    store = open_store()
    assert (store.exercises.unsolved(), store.log.every_result()) == ([], results)
    assert store.exercises.has_had_any


def test_redo_through_a_shown_answer_leaves_it_on_the_list(lost, open_store):
    solving = play(lost)
    while not solving.is_over:
        solving.show_me()
    solving.try_alone()
    solving.redo()
    assert solving.position == ON_THE_BRINK
    assert len(open_store().exercises.unsolved()) == 1


def test_skip_goes_round_when_two_games_share_a_board(lost):
    first = exercise_at(begin(knife_edge()).play(Move.parse("QC>KH")), None)
    twin = replace(first, game=rules_key(with_house_rules(knife_edge().rules, fill=Fill.KING)))
    lost.store.exercises.add([first, twin, replace(first, board="not a board")])
    seen = [play(lost)]
    for _ in range(3):
        seen[-1].source.skip_actions[0].run()
        seen.append(settled(lost))
    starts = [each.puzzle.position for each in seen]
    assert (len(set(starts)), starts[3]) == (3, starts[0])


def test_a_solver_that_cannot_start_is_named_and_the_games_are_searched_later(lost):
    connection, own = lost.advice.connection, lost.learning.own
    own.search.start()
    connection.detach(is_down=True)
    connection.fail_all()
    assert (own.search.is_running, own.search.has_failed) == (False, True)
    own.play([exercise_at(begin(ON_THE_BRINK).play(BLUNDER), 1)])
    assert str(lost.view_state().notice).startswith("The solver is not running")
    lost.work = LocalWorker(lost.advice).run
    assert len(search(lost)) == 1


def test_the_search_tells_its_progress_and_never_searches_a_game_twice(lost, open_store):
    for number in (2, 3):
        begin_at(lost.store, knife_edge(), number).mode.play(Move.parse("QC>KH"))
        redeal(resume(lost.store), number=9)
    own, steps = lost.learning.own, []
    own.search.progressed.add(lambda: steps.append((own.search.done, own.search.total)))
    assert len(search(lost)) == 2
    assert steps == [(0, 3), (1, 3), (2, 3), (3, 3)]
    (again := resume(open_store())).learning.own.search.start()
    assert (again.learning.own.search.total, again.learning.own.search.is_running) == (0, False)


def test_a_clean_win_is_not_searched(session):
    win(session)
    session.learning.own.search.start()
    assert (session.learning.own.search.total, session.store.exercises.has_had_any) == (0, False)


def test_going_on_with_the_game_calls_a_puzzle_off(lost):
    lost.learning.own.play(search(lost))
    lost.mode.play(lost.mode.position.legal_moves()[0])
    lost.worker.run(at_least=Priority.STUDY)
    assert lost.mode is lost.scored


def test_it_has_no_link_since_it_does_not_start_at_the_deal(lost):
    with pytest.raises(InputError):
        export_game(play(lost)).link()

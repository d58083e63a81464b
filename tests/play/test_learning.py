"""Study, with a worker and no window."""

import pytest
from msgspec.structs import replace

from baker.engine import GAMES, Move, deal
from baker.engine.tree import GameTree, TreeCursor
from baker.play.game.scoring import new_game
from baker.play.learn.study.commentary import on_the_game
from baker.play.learn.study.moments import MomentKind
from baker.play.questions import Failure
from baker.play.view_state import CommandId
from tests.advice.helpers import LocalWorker
from tests.play.helpers import (
    BLUNDER,
    DOZEN,
    ON_THE_BRINK,
    begin_at,
    contents,
    outcomes,
    redeal,
    win,
)


@pytest.fixture
def blundered(open_store):
    session = begin_at(open_store(), ON_THE_BRINK)
    session.mode.play(BLUNDER)
    session.work = LocalWorker(session.advice).run
    return session


def test_leaving_study_returns_to_the_game_as_it_was_and_the_tries_are_kept(blundered, open_store):
    blundered.mode.undo()
    game, redo = blundered.game, blundered.mode.cursor.next
    blundered.toggle_study()
    blundered.mode.play(Move.parse("8S>9C"))
    assert not blundered.scored.clock.is_running
    blundered.toggle_study()
    assert (blundered.mode.position, blundered.mode.cursor.next) == (ON_THE_BRINK, redo)
    assert (game.help, blundered.scored.clock.is_running) == ({"study"}, True)
    assert [node.author for node in game.tree.root.children] == ["player", "study"]
    assert contents(open_store().game(DOZEN))["nodes"] == contents(game)["nodes"]


def test_a_win_in_study_is_no_result(blundered):
    blundered.toggle_study()
    blundered.mode.undo()
    win(blundered)
    assert (blundered.mode.position.is_won, outcomes(blundered.store)) == (True, [])


def test_studying_the_same_deal_by_a_link_is_help_too(session):
    session.learning.study_line(TreeCursor(GameTree.begin(deal(DOZEN, 2))), 2)
    assert session.game.help == {"study"}


def test_a_result_without_moves_cannot_be_studied(session):
    win(session)
    session.learning.study_result(replace(session.game.result, id="00", is_archived=False))
    assert (session.mode, type(session.pending.question)) == (session.scored, Failure)


def test_an_undone_blunder_did_not_lose_a_game_that_is_under_way(blundered):
    blundered.mode.undo()
    blundered.toggle_study()
    study = blundered.mode
    blundered.work(lambda: study.findings.loses(study.played[-1]))
    assert [moment.kind for moment in study.moments] == [MomentKind.UNDONE_LOSS]
    assert str(on_the_game(study).headline) == "This can be won."


def test_automatic_moves_switched_on_in_study_are_made_on_return(session):
    session.change_settings(automatic_moves=False)
    redeal(session, number=3)
    session.toggle_study()
    session.change_settings(automatic_moves=True)
    session.toggle_study()
    assert session.mode.position == GameTree.begin(deal(DOZEN, 3)).root.position != deal(DOZEN, 3)


def test_a_new_deal_is_of_the_game_on_show(session):
    session.change_settings(winnable_only=False)
    session.store.put_in_place(new_game(session.store, deal(GAMES["bakers-game"], 5), 5))
    session.learning.start_lesson(GAMES["bakers-game"])
    session.run(CommandId.NEW_DEAL)
    LocalWorker(session.advice).run(lambda: session.mode is session.scored)
    assert session.game.rules.id == "bakers-game"

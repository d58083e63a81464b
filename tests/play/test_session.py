import shutil

import pytest

from baker.advice.answers import Assessment
from baker.engine import GAMES, Move, deal
from baker.play.game.assessing import note_assessment
from baker.play.game.clock import Clock
from baker.play.session import Session
from baker.play.start.first_game import LaunchRequest
from baker.play.view_state import CommandId
from baker.solver import Verdict
from baker.storage.files import journal
from tests.play.helpers import (
    DOZEN,
    FREECELL,
    begin,
    contents,
    go_to,
    move,
    outcomes,
    redeal,
    resume,
    win,
)
from tests.positions import players_moves
from tests.storage.made_up import result


def test_the_clock_runs_from_the_first_move_to_the_win(session, time):
    time.now += 50
    assert session.scored.clock.milliseconds == 0
    win(session, leave=1)
    time.now += 7
    win(session)
    time.now += 50
    assert session.scored.clock.milliseconds == session.game.result.milliseconds == 7000


def test_a_new_game_does_not_inherit_a_running_clock(session, time):
    move(session)
    time.now += 5
    redeal(session, number=4)
    time.now += 5
    assert (session.scored.clock.milliseconds, session.scored.clock.is_running) == (0, False)
    assert session.store.log.results()[0].milliseconds == 5000


@pytest.mark.parametrize("stop", ["pause", "hide"])
def test_the_clock_stops_while_paused_or_hidden(session, time, stop):
    move(session)
    time.now += 2
    getattr(session.scored, stop)(True)
    time.now += 60
    getattr(session.scored, stop)(False)
    time.now += 1
    assert session.scored.clock.milliseconds == 3000


def test_pause_blocks_every_move(session, heard):
    move(session)
    session.scored.pause(True)
    move(session)
    assert "paused" in str(heard[-1].reason)
    go_to(session, 0)
    assert session.mode.node.depth == 1


def test_win_undo_win_is_one_win(session, open_store):
    win(session)
    last = session.mode.node.depth
    go_to(session, last - 1)
    go_to(session, last)
    go_to(session, last - 1)
    win(session)
    again = resume(open_store())
    go_to(again, last - 1)
    redeal(again, number=4)
    assert outcomes(open_store()) == ["won"]


@pytest.mark.parametrize("unwritten", ["open", "log"])
def test_a_win_is_one_win_whichever_file_a_crash_left_behind(open_store, data_dir, unwritten):
    session = begin(open_store())
    win(session, leave=1)
    session.store.writer.flush()
    shutil.copytree(data_dir, before := data_dir.with_name("before"), ignore=lambda *_: ["lock"])
    win(session)
    session.store.close()
    for name in (unwritten, f"backup/{unwritten}"):
        shutil.rmtree(data_dir / name)
        if (before / name).exists():
            shutil.copytree(before / name, data_dir / name)
    session = resume(open_store())
    assert (outcomes(session.store), session.mode.position.is_won) == (["won"], True)
    win(session)
    redeal(session, number=4)
    assert outcomes(open_store()) == ["won"]


def test_only_giving_up_a_started_game_is_a_loss(session, open_store):
    redeal(session, number=4)
    move(session)
    session.mode.restart()
    redeal(session, FREECELL)
    session = resume(open_store())
    assert outcomes(session.store) == []
    redeal(session, number=5)
    assert [(r.outcome, r.deal) for r in session.store.log.results()] == [("lost", 4)]


def test_a_game_resumes_whole_and_restarts_as_the_same_deal(session, open_store, time):
    redeal(session, FREECELL, 617)
    move(session, 5)
    time.now += 9
    go_to(session, 3)
    saved = session.game
    session = resume(open_store(), FREECELL, Clock(lambda: time.now))
    time.now += 1
    assert contents(session.game) == contents(saved)
    assert (session.scored.clock.milliseconds, session.game.undos) == (10_000, 1)
    session.mode.restart()
    assert session.game.tree.start == deal(FREECELL, 617)
    assert (session.scored.clock.milliseconds, session.mode.node.depth) == (0, 0)


def test_each_game_keeps_its_own_unfinished_deal(session, open_store):
    positions = {}
    for rules in GAMES.values():
        redeal(session, rules, 7)
        move(session, 2)
        positions[rules] = session.mode.position
    store = open_store()
    assert {rules: store.game(rules).cursor.position for rules in positions} == positions
    assert outcomes(store) == []


def test_a_win_played_by_the_computer_is_kept_apart(session):
    win(session, leave=5)
    win(session, by_solver=True)
    go_to(session, session.mode.node.depth - 1)
    win(session)
    assert outcomes(session.store) == ["shown"]


def test_help_is_remembered_through_a_restart(session):
    session.scored.note_help("hint")
    session.mode.restart()
    win(session)
    assert session.game.result.help == {"hint"}


def test_replaying_a_won_deal_is_a_new_game(session):
    win(session)
    session.mode.restart()
    win(session)
    assert outcomes(session.store) == ["won", "won"]


@pytest.mark.parametrize("verdict_is_late", [False, True])
def test_giving_up_an_unwinnable_deal_is_marked(session, verdict_is_late):
    move(session)
    game = session.game
    steps = [
        lambda: note_assessment(session.store, game, Assessment(Verdict.UNWINNABLE)),
        lambda: redeal(session, number=4),
    ]
    for step in steps[:: -1 if verdict_is_late else 1]:
        step()
    assert outcomes(session.store) == ["unwinnable"]


def test_a_custom_board_resumes_but_is_not_counted(open_store):
    store = open_store()
    playing = begin(store)
    playing.starter.play_board(deal(DOZEN, 2))
    win(playing, leave=3)
    session = Session(open_store(), LaunchRequest())
    assert (session.game.deal, session.mode.position) == (None, playing.mode.position)
    win(session)
    assert outcomes(session.store) == []


@pytest.mark.parametrize(("left_to_the_player", "outcome"), [(1, "shown"), (-1, "won")])
def test_a_win_is_the_players_only_if_most_of_its_moves_are(session, left_to_the_player, outcome):
    line = players_moves(session.mode.position)
    for number, each in enumerate(line):
        is_shown = number < -left_to_the_player % len(line)
        (session.scored.play_for_solver if is_shown else session.scored.play)(each)
    assert (session.game.result.outcome, session.game.result.help) == (outcome, {"solution"})


def test_replaying_a_shown_game_keeps_the_mark(session):
    win(session, by_solver=True)
    session.mode.restart()
    win(session)
    assert (session.game.result.outcome, session.game.result.help) == ("won", {"solution"})


def test_the_last_game_to_end_is_kept_for_review(session):
    win(session)
    session.mode.restart()
    win(session)
    latest = session.game
    redeal(session, FREECELL)
    assert session.store.open_archived(session.store.log.results()[-1]) is latest


def test_after_a_restart_redo_walks_the_old_line_and_its_time_comes_back(session, time):
    move(session, 3)
    time.now += 40
    line = session.mode.node.line()
    session.mode.restart()
    assert session.scored.clock.milliseconds == 0
    for node in line[1:]:
        session.mode.redo()
        assert session.mode.node is node
    assert session.scored.clock.milliseconds == 40_000


def test_modes_say_what_happened(session, heard):
    session.mode.play(Move.parse("KS>home"))
    move(session)
    session.mode.undo()
    session.mode.restart()
    win(session)
    kinds = [type(event).__name__ for event in heard]
    assert [*kinds[:4], *kinds[-2:]] == ["Refused", "Moved", "Jumped", "Dealt", "Moved", "Won"]


def test_a_launch_onto_a_won_game_does_not_wait_for_a_long_log(open_store, monkeypatch):
    monkeypatch.setattr(journal, "ENTRIES_PER_PAGE", 1)
    session = begin(open_store())
    for number in range(100, 110):
        session.store.log.add(result(game=DOZEN.id, deal=number))
    win(session)
    session, changes = resume(open_store()), []
    session.changed.add(lambda: changes.append(session.store.log.is_ready))
    assert (session.view_state().overlay.streak, session.store.log.is_ready) == (0, False)
    while session.read_ahead():
        pass
    assert (session.view_state().overlay.streak, changes[-1]) == (11, True)


def test_the_cards_over_the_table_offer_their_own_buttons(session):
    def buttons():
        return [(str(each.label), each.run) for each in session.view_state().overlay.actions]

    session.run(CommandId.PAUSE)
    assert buttons() == [("Resume", CommandId.PAUSE)]
    session.run(CommandId.PAUSE)
    win(session)
    assert buttons() == [
        ("Next deal", CommandId.NEW_DEAL),
        ("Take the tour", CommandId.TOUR),
        ("Study", CommandId.STUDY),
    ]

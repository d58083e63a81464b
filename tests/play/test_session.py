import shutil
from types import SimpleNamespace

import pytest

from baker.engine import GAMES, IllegalMoveError, deal
from baker.play.clock import Clock
from baker.play.session import Session, new_game
from tests.play.helpers import DOZEN, FREECELL, begin, move, outcomes, redeal, resume, win
from tests.positions import players_moves


@pytest.fixture
def time():
    return SimpleNamespace(now=0.0)


@pytest.fixture
def session(open_store, time):
    return begin(open_store(), clock=Clock(lambda: time.now))


def test_the_clock_runs_from_the_first_move_to_the_win(session, time):
    time.now += 50
    assert session.clock.milliseconds == 0
    win(session, leave=1)
    time.now += 7
    win(session)
    time.now += 50
    assert session.clock.milliseconds == session.game.result.milliseconds == 7000


def test_a_new_game_does_not_inherit_a_running_clock(session, time):
    move(session)
    time.now += 5
    redeal(session, number=4)
    time.now += 5
    assert (session.clock.milliseconds, session.clock.is_running) == (0, False)
    assert session.store.log.results()[0].milliseconds == 5000


@pytest.mark.parametrize("stop", ["pause", "hide"])
def test_the_clock_stops_while_paused_or_hidden(session, time, stop):
    move(session)
    time.now += 2
    getattr(session, stop)(True)
    time.now += 60
    getattr(session, stop)(False)
    time.now += 1
    assert session.clock.milliseconds == 3000


def test_pause_blocks_every_move(session):
    move(session)
    session.pause(True)
    with pytest.raises(IllegalMoveError, match="paused"):
        move(session)
    session.go_to(0)
    assert session.game.history.index == 1


def test_win_undo_win_is_one_win(session, open_store):
    win(session)
    last = session.game.history.index
    session.go_to(last - 1)
    session.go_to(last)
    session.go_to(last - 1)
    win(session)
    again = resume(open_store())
    again.go_to(last - 1)
    redeal(again, number=4)
    assert outcomes(open_store()) == ["won"]


@pytest.mark.parametrize("unwritten", ["games", "results"])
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
    assert outcomes(session.store) == ["won"]
    win(session)
    redeal(session, number=4)
    assert outcomes(open_store()) == ["won"]


def test_only_giving_up_a_started_game_is_a_loss(session, open_store):
    redeal(session, number=4)
    move(session)
    session.restart()
    redeal(session, FREECELL)
    session = resume(open_store())
    assert outcomes(session.store) == []
    redeal(session, number=5)
    assert [(r.outcome, r.deal) for r in session.store.log.results()] == [("lost", 4)]


def test_a_game_resumes_whole_and_restarts_as_the_same_deal(session, open_store, time):
    redeal(session, FREECELL, 617)
    move(session, 5)
    time.now += 9
    session.go_to(3)
    saved = session.game
    session = resume(open_store(), FREECELL, Clock(lambda: time.now))
    time.now += 1
    assert vars(session.game.history) == vars(saved.history)
    assert (session.clock.milliseconds, session.game.undos) == (10_000, 1)
    session.restart()
    assert session.game.history.start == deal(FREECELL, 617)
    assert (session.clock.milliseconds, session.game.history.index) == (0, 0)


def test_each_game_keeps_its_own_unfinished_deal(session, open_store):
    positions = {}
    for rules in GAMES.values():
        redeal(session, rules, 7)
        move(session, 2)
        positions[rules] = session.position
    store = open_store()
    assert {rules: store.game(rules).history.position for rules in positions} == positions
    assert outcomes(store) == []


def test_a_win_played_by_the_computer_is_kept_apart(session):
    win(session, leave=5)
    win(session, by_solver=True)
    session.go_to(session.game.history.index - 1)
    win(session)
    assert outcomes(session.store) == ["shown"]


def test_help_is_remembered_through_a_restart(session):
    session.note_help("hint")
    session.restart()
    win(session)
    assert session.game.result.help == "hint"


def test_replaying_a_won_deal_is_a_new_game(session):
    win(session)
    session.restart()
    win(session)
    assert outcomes(session.store) == ["won", "won"]


@pytest.mark.parametrize("verdict_is_late", [False, True])
def test_giving_up_an_unwinnable_deal_is_marked(session, verdict_is_late):
    move(session)
    game = session.game
    steps = [
        lambda: session.note_assessment(game, unwinnable=True, level=""),
        lambda: redeal(session, number=4),
    ]
    for step in steps[:: -1 if verdict_is_late else 1]:
        step()
    assert outcomes(session.store) == ["unwinnable"]


def test_a_custom_board_resumes_but_is_not_counted(open_store):
    store = open_store()
    win(playing := Session(store, new_game(store, deal(DOZEN, 2), None)), leave=3)
    session = resume(open_store())
    assert (session.game.deal, session.position) == (None, playing.position)
    win(session)
    assert outcomes(session.store) == []


@pytest.mark.parametrize(("left_to_the_player", "outcome"), [(1, "shown"), (-1, "won")])
def test_a_win_is_the_players_only_if_most_of_its_moves_are(session, left_to_the_player, outcome):
    line = players_moves(session.position)
    for number, each in enumerate(line):
        session.play(each, by_solver=number < -left_to_the_player % len(line))
    assert (session.game.outcome, session.game.result.help) == (outcome, "solution")


def test_replaying_a_shown_game_keeps_the_mark(session):
    win(session, by_solver=True)
    session.restart()
    win(session)
    assert (session.game.outcome, session.game.result.help) == ("won", "solution")


def test_the_last_game_to_end_is_kept_for_review(session):
    win(session)
    session.restart()
    win(session)
    latest = session.game
    redeal(session, FREECELL)
    assert session.last_ended is latest

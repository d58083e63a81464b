"""The advisor with a real worker process."""

import os
import signal
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest

import baker
from baker.advice.answers import Advice, Level, Review
from baker.advice.daily import daily_deal
from baker.advice.difficulty import rate
from baker.engine import GAMES, Move, deal
from baker.engine.history import History
from baker.solver import Verdict, solve
from baker.ui import deal_stock, worker_link
from baker.ui.advisor import Advisor
from tests.advice.helpers import knife_edge, late_position, needs_speed

ROOT = Path(baker.__file__).parent.parent
PATIENCE = 60_000
WINNABLE = knife_edge()
LOST = WINNABLE.play(Move.parse("QC>KH"))
BAKERS_GAME = GAMES["bakers-game"]


@pytest.fixture
def advisor(qtbot):
    advisor = Advisor()
    yield advisor
    advisor.stop()


@pytest.fixture
def until(qtbot):
    return lambda condition: qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)


def use_worker(monkeypatch, code):
    monkeypatch.setattr(worker_link, "worker_command", lambda: [sys.executable, "-c", code])


def kill(process_id):
    os.kill(process_id, getattr(signal, "SIGKILL", signal.SIGTERM))


def has_ended(process_id):
    if sys.platform == "win32":
        import _winapi

        try:
            handle = _winapi.OpenProcess(_winapi.SYNCHRONIZE, False, process_id)
        except OSError:
            return True
        state = _winapi.WaitForSingleObject(handle, 0)
        _winapi.CloseHandle(handle)
        return state == _winapi.WAIT_OBJECT_0
    # An orphan that has ended stays a zombie where nothing collects it, as in a container.
    try:
        os.kill(process_id, 0)
        return sys.platform == "linux" and "zombie" in status_of(process_id)
    except OSError:
        return True


def status_of(process_id):
    return Path(f"/proc/{process_id}/status").read_text()


def test_what_is_asked_before_the_start_is_answered_from_any_directory(
    advisor, until, tmp_path, monkeypatch
):
    (tmp_path / "baker.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    answers = {}
    advisor.watch(WINNABLE, auto=True)
    advisor.assess(WINNABLE, lambda *answer: answers.update(winnable=answer))
    advisor.assess(LOST, lambda *answer: answers.update(lost=answer))
    advisor.daily(BAKERS_GAME, date(2027, 1, 1), lambda number: answers.update(daily=number))
    assert (advisor.advice, advisor.process_id()) == (Advice(None), None)
    advisor.start()
    until(lambda: len(answers) == 3 and advisor.advice.verdict is Verdict.WINNABLE)
    assert answers == {
        "winnable": (Verdict.WINNABLE, rate(WINNABLE)),
        "lost": (Verdict.UNWINNABLE, None),
        "daily": daily_deal(BAKERS_GAME, date(2027, 1, 1)),
    }


def test_hints_along_the_plan_are_there_at_once_and_win(advisor, until):
    game = History(late_position(GAMES["freecell"]))
    advisor.start()
    advisor.watch(game.position, auto=True)
    until(lambda: advisor.advice.verdict is Verdict.WINNABLE)
    for _ in range(advisor.advice.moves_left):
        advisor.watch(game.play(advisor.advice.hint.move).position, auto=True)
    assert game.position.is_won
    advisor.watch(game.steps[0].position, auto=True)
    assert advisor.advice.moves_left == game.index


def test_an_answer_for_an_earlier_position_is_never_shown(advisor, until, qtbot):
    advisor.start()
    until(lambda: advisor.process_id())
    advisor.watch(WINNABLE, auto=True)
    # Let the answer arrive, but keep the advisor from reading it until the position has changed.
    process = advisor._link._process
    process.blockSignals(True)
    until(lambda: b"layouts" in process.peek(10**6).data())
    process.blockSignals(False)
    shown = []
    advisor.advice_changed.connect(lambda: shown.append(advisor.advice))
    advisor.watch(LOST, auto=True)
    until(lambda: advisor.advice.verdict is Verdict.UNWINNABLE)
    assert set(shown) - {Advice(None)} == {Advice(Verdict.UNWINNABLE)}
    advisor.watch(WINNABLE, auto=True)
    assert advisor.advice == Advice(None)


def test_an_answer_that_waits_for_another_gets_it(advisor, until):
    answers = []

    def open_a_dialog(*_):
        until(lambda: answers)
        answers.append("dialog closed")

    advisor.assess(LOST, open_a_dialog)
    advisor.assess(LOST, lambda verdict, _: answers.append(verdict))
    advisor.start()
    until(lambda: len(answers) == 2)
    assert answers == [Verdict.UNWINNABLE, "dialog closed"]


def test_a_newer_review_replaces_an_older_one(advisor, until):
    older, newer = [], []
    advisor.start()
    advisor.review([WINNABLE], auto=True, done=older.append)
    advisor.review([WINNABLE, LOST], auto=True, done=newer.append)
    until(lambda: newer)
    assert (older, newer[0].last_winnable, newer[0].losing_move) == ([], 0, 1)
    assert solve(WINNABLE.play(newer[0].better.move)).verdict is Verdict.WINNABLE


@needs_speed
def test_a_newer_order_for_a_deal_replaces_an_older_one(advisor, until):
    older, newer = [], []
    advisor.start()
    advisor.find_deal(GAMES["freecell"], None, older.append)
    advisor.find_deal(BAKERS_GAME, Level.HARD, newer.append)
    until(lambda: newer)
    start = deal(BAKERS_GAME, newer[0])
    assert (older, rate(start), solve(start).verdict) == ([], Level.HARD, Verdict.WINNABLE)


@needs_speed
def test_the_worker_stocks_every_game_and_then_sleeps(advisor, until, qtbot, monkeypatch):
    monkeypatch.setattr(deal_stock, "_SHELF_SIZE", 1)
    advisor.stock(BAKERS_GAME, Level.EASY)
    advisor.start()
    until(lambda: not advisor._link._requests)
    if sys.platform == "linux":
        until(lambda: "sleeping" in status_of(advisor.process_id()))
        qtbot.wait(50)
        counts = Path(f"/proc/{advisor.process_id()}/stat")
        before = counts.read_text().split()[13:15], status_of(advisor.process_id()).split()[-4:]
        qtbot.wait(300)
        after = counts.read_text().split()[13:15], status_of(advisor.process_id()).split()[-4:]
        assert before == after, "it used the processor, or woke up"
    numbers = []
    advisor.find_deal(BAKERS_GAME, Level.EASY, numbers.append)
    for rules in GAMES.values():
        advisor.find_deal(rules, None, numbers.append)
    assert len(set(numbers)) == 1 + len(GAMES)


def test_when_the_worker_dies_the_verdict_is_not_known_and_another_takes_over(
    advisor, until, monkeypatch
):
    with monkeypatch.context() as patch:
        use_worker(patch, "import sys; sys.stdin.read()")
        advisor.start()
    shown, reviews = [], []
    advisor.advice_changed.connect(lambda: shown.append(advisor.advice.verdict))
    advisor.watch(WINNABLE, auto=True)
    advisor.review([WINNABLE, LOST], auto=True, done=reviews.append)
    until(advisor.process_id)
    kill(advisor.process_id())
    until(lambda: reviews and advisor.advice.verdict is Verdict.WINNABLE)
    assert shown[0] is Verdict.UNKNOWN
    assert reviews[0].losing_move == 1


def test_a_proof_outlives_the_worker(advisor, until):
    advisor.start()
    advisor.watch(WINNABLE, auto=True)
    until(lambda: advisor.advice.verdict is Verdict.WINNABLE)
    first = advisor.process_id()
    kill(first)
    until(lambda: advisor.process_id() != first)
    assert advisor.advice.hint.proven
    advisor.watch(LOST, auto=True)
    until(lambda: advisor.advice.verdict is Verdict.UNWINNABLE)


@pytest.mark.parametrize("is_missing", [False, True], ids=["crashing", "missing"])
def test_a_worker_that_cannot_run_is_given_up_and_nobody_is_left_waiting(
    advisor, until, qtbot, monkeypatch, tmp_path, is_missing
):
    launches, answers = [], []
    command = [str(tmp_path / "missing")] if is_missing else [sys.executable, "-c", "print('?')"]
    monkeypatch.setattr(worker_link, "worker_command", lambda: launches.append(1) or command)
    monkeypatch.setattr(worker_link, "_RESTART_DELAYS", (1, 1))
    advisor.deal_failed.connect(lambda: answers.append("no deal"))
    advisor.assess(WINNABLE, lambda *answer: answers.append(answer))
    advisor.review([WINNABLE], auto=True, done=answers.append)
    advisor.find_deal(BAKERS_GAME, None, answers.append)
    advisor.start()
    until(lambda: len(answers) == 3)
    assert answers == [(Verdict.UNKNOWN, None), Review((Verdict.UNKNOWN,)), "no deal"]
    qtbot.wait(50)
    assert len(launches) == 3
    advisor.watch(LOST, auto=True)
    assert advisor.advice == Advice(Verdict.UNKNOWN)


def test_stop_ends_the_worker_for_good(advisor, until, qtbot):
    advisor.start()
    until(advisor.process_id)
    process_id = advisor.process_id()
    advisor.stop()
    advisor.watch(WINNABLE, auto=True)
    qtbot.wait(150)
    assert has_ended(process_id)
    assert advisor.process_id() is None


WINDOW = """
import sys
from PySide6.QtCore import QCoreApplication
from baker.engine import GAMES, deal
from baker.ui.advisor import Advisor

app, advisor = QCoreApplication([]), Advisor()
advisor.find_deal(GAMES["freecell"], "a level that is sought for ever", print)
advisor.advice_changed.connect(
    lambda: print(advisor.process_id(), "baker.solver.kernel" in sys.modules, flush=True)
)
advisor.watch(deal(GAMES["freecell"], 1), auto=True)
advisor.start()
app.exec()
"""


def test_a_killed_window_takes_its_busy_worker_with_it(until):
    command = [sys.executable, "-c", WINDOW]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=ROOT, text=True) as window:
        try:
            process_id, window_has_solver = window.stdout.readline().split()
            assert not has_ended(int(process_id))
        finally:
            window.kill()
    until(lambda: has_ended(int(process_id)))
    assert window_has_solver == "False"


def test_a_frozen_build_starts_itself_as_the_worker(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert worker_link.worker_command() == [sys.executable, "--worker"]

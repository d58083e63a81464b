"""The advice client with a real worker process."""

import os
import signal
import subprocess
import sys
import time
from datetime import date
from pathlib import Path

import pytest

import baker
from baker.advice import deal_pool
from baker.advice.answers import Advice, Assessment, SurveyResult
from baker.advice.client import AdviceClient
from baker.advice.rating.daily import daily_deal
from baker.advice.rating.difficulty import rate
from baker.engine import GAMES, Move, deal
from baker.engine.moves import count_table_moves
from baker.engine.rule_types import Level
from baker.solver import Verdict, solve
from baker.solver.evaluation import Evaluation
from baker.ui import child_process
from baker.ui.app import worker_process
from tests.advice.helpers import (
    begin,
    knife_edge,
    late_position,
    moves_left,
    needs_speed,
    survey_verdicts,
)
from tests.ui.player import process_id_of

ROOT = Path(baker.__file__).parent.parent
PATIENCE = 60_000
WINNABLE = knife_edge()
LOST = WINNABLE.play(Move.parse("QC>KH"))
BAKERS_GAME = GAMES["bakers-game"]


@pytest.fixture
def client():
    return AdviceClient()


@pytest.fixture
def worker(qtbot, client):
    worker = worker_process.WorkerProcess(client)
    yield worker
    worker.stop()


@pytest.fixture
def until(qtbot):
    return lambda condition: qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)


def use_worker(monkeypatch, code):
    monkeypatch.setattr(child_process, "child_command", lambda _flag: [sys.executable, "-c", code])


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
    client, worker, until, tmp_path, monkeypatch
):
    (tmp_path / "baker.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    answers = {}
    client.watch(WINNABLE, auto=True)
    client.assess(WINNABLE, lambda answer: answers.update(winnable=answer[:2]))
    client.assess(LOST, lambda answer: answers.update(lost=answer[:2]))
    client.daily(BAKERS_GAME, date(2027, 1, 1), lambda number: answers.update(daily=number))
    assert (client.advice, process_id_of(worker)) == (Advice(None), None)
    worker.start()
    until(lambda: len(answers) == 3 and client.advice.verdict is Verdict.WINNABLE)
    until(lambda: answers["winnable"][1])
    assert answers == {
        "winnable": (Verdict.WINNABLE, rate(WINNABLE)),
        "lost": (Verdict.UNWINNABLE, None),
        "daily": daily_deal(BAKERS_GAME, date(2027, 1, 1)),
    }


def test_hints_along_the_plan_are_there_at_once_and_win(client, worker, until):
    game = begin(late_position(GAMES["freecell"]))
    worker.start()
    client.watch(game.position, auto=True)
    until(lambda: client.advice.verdict is Verdict.WINNABLE)
    while not game.position.is_won:
        client.watch(game.play(client.advice.hint.move).position, auto=True)
    assert game.position.is_won
    client.watch(game.tree.root.position, auto=True)
    assert moves_left(client) == count_table_moves(game.node.played())


def test_an_answer_for_an_earlier_position_is_never_shown(client, worker, until, qtbot):
    worker.start()
    until(lambda: process_id_of(worker))
    client.watch(WINNABLE, auto=True)
    # Let the answer arrive, but keep the client from reading it until the position has changed.
    process = worker._process
    process.blockSignals(True)
    until(lambda: b"layouts" in process.peek(10**6).data())
    process.blockSignals(False)
    shown = []
    client.advice_changed.add(lambda: shown.append(client.advice))
    client.watch(LOST, auto=True)
    until(lambda: client.advice.verdict is Verdict.UNWINNABLE)
    assert set(shown) - {Advice(None)} == {Advice(Verdict.UNWINNABLE)}
    client.watch(WINNABLE, auto=True)
    assert client.advice == Advice(None)


def test_an_answer_that_waits_for_another_gets_it(client, worker, until):
    answers = []

    def open_a_dialog(*_):
        client.assess(LOST, lambda answer: answers.append(answer.verdict))
        until(lambda: answers)
        answers.append("dialog closed")

    client.assess(LOST, open_a_dialog)
    worker.start()
    until(lambda: len(answers) == 2)
    assert answers == [Verdict.UNWINNABLE, "dialog closed"]


def test_a_cancelled_review_is_never_heard(client, worker, until):
    older, newer = [], []
    worker.start()
    survey_verdicts(client, [WINNABLE], older.append).cancel()
    survey_verdicts(client, [WINNABLE, LOST], newer.append)
    until(lambda: newer)
    assert (older, newer[0].last_winnable, newer[0].verdicts[1]) == ([], 0, Verdict.UNWINNABLE)


@needs_speed
def test_a_cancelled_order_for_a_deal_is_never_filled(client, worker, until):
    older, newer = [], []
    worker.start()
    client.find_deal(GAMES["freecell"], None, older.append).cancel()
    client.find_deal(BAKERS_GAME, Level.HARD, newer.append)
    until(lambda: newer)
    start = deal(BAKERS_GAME, newer[0])
    assert (older, rate(start), solve(start).verdict) == ([], Level.HARD, Verdict.WINNABLE)


@needs_speed
def test_the_worker_stocks_every_game_and_then_sleeps(client, worker, until, qtbot, monkeypatch):
    monkeypatch.setattr(deal_pool, "_MOST_IN_POOL", 1)
    client.prefetch_deals(BAKERS_GAME, Level.EASY)
    worker.start()
    until(lambda: not client.connection.is_waiting)
    assert not worker._watchdog.isActive()
    if sys.platform == "linux":
        until(lambda: "sleeping" in status_of(process_id_of(worker)))
        qtbot.wait(50)
        counts = Path(f"/proc/{process_id_of(worker)}/stat")
        before = counts.read_text().split()[13:15], status_of(process_id_of(worker)).split()[-4:]
        qtbot.wait(300)
        after = counts.read_text().split()[13:15], status_of(process_id_of(worker)).split()[-4:]
        assert before == after, "it used the processor, or woke up"
    numbers = []
    client.find_deal(BAKERS_GAME, Level.EASY, numbers.append)
    for rules in GAMES.values():
        client.find_deal(rules, None, numbers.append)
    assert len(set(numbers)) == 1 + len(GAMES)


def test_when_the_worker_dies_the_verdict_is_not_known_and_another_takes_over(
    client, worker, until, monkeypatch
):
    with monkeypatch.context() as patch:
        use_worker(patch, "import sys; sys.stdin.read()")
        worker.start()
    shown, reviews = [], []
    client.advice_changed.add(lambda: shown.append(client.advice.verdict))
    client.watch(WINNABLE, auto=True)
    survey_verdicts(client, [WINNABLE, LOST], reviews.append)
    until(lambda: process_id_of(worker))
    kill(process_id_of(worker))
    until(lambda: reviews and client.advice.verdict is Verdict.WINNABLE)
    assert shown[0] is Verdict.UNKNOWN
    assert reviews[0].verdicts == (Verdict.WINNABLE, Verdict.UNWINNABLE)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGSTOP")
def test_a_stopped_worker_is_replaced_and_the_log_says_so(client, worker, until, caplog):
    worker.start()
    client.watch(WINNABLE, auto=True)
    until(lambda: client.advice.verdict is Verdict.WINNABLE)
    first = process_id_of(worker)
    os.kill(first, signal.SIGSTOP)
    worker._watchdog.setInterval(20)
    client.watch(LOST, auto=True)
    until(lambda: client.is_down)
    worker._watchdog.setInterval(1000)
    until(lambda: client.advice.verdict is Verdict.UNWINNABLE)
    assert has_ended(first)
    assert [(r.name.split(".")[0], "stopped answering" in r.message) for r in caplog.records] == [
        ("baker", True)
    ]


def test_a_stall_of_the_window_counts_as_one_tick_of_silence(client, worker, qtbot, monkeypatch):
    use_worker(monkeypatch, "import sys; sys.stdin.read()")
    worker.start()
    ticks = worker._ticks_left
    worker._watchdog.setInterval(10)
    worker._watchdog.timeout.connect(worker._watchdog.stop)
    time.sleep(ticks * 0.02)
    qtbot.wait(20)
    assert (worker._ticks_left, client.is_down) == (ticks - 1, False)


def test_a_proof_outlives_the_worker(client, worker, until):
    worker.start()
    client.watch(WINNABLE, auto=True)
    until(lambda: client.advice.verdict is Verdict.WINNABLE)
    first = process_id_of(worker)
    kill(first)
    until(lambda: process_id_of(worker) != first)
    assert client.advice.hint.proven
    client.watch(LOST, auto=True)
    until(lambda: client.advice.verdict is Verdict.UNWINNABLE)


@pytest.mark.parametrize("is_missing", [False, True], ids=["crashing", "missing"])
def test_a_worker_that_cannot_run_is_given_up_and_nobody_is_left_waiting(
    client, worker, until, qtbot, monkeypatch, tmp_path, is_missing
):
    launches, answers = [], []
    command = [str(tmp_path / "missing")] if is_missing else [sys.executable, "-c", "print('?')"]
    monkeypatch.setattr(child_process, "child_command", lambda _flag: launches.append(1) or command)
    monkeypatch.setattr(worker_process, "_RESTART_DELAYS", (1, 1))
    client.assess(WINNABLE, lambda answer: answers.append(answer))
    survey_verdicts(client, [WINNABLE], answers.append)
    client.find_deal(BAKERS_GAME, None, answers.append)
    worker.start()
    until(lambda: len(answers) == 3)
    not_known = SurveyResult((Evaluation(Verdict.UNKNOWN),), is_final=True)
    assert answers == [Assessment(Verdict.UNKNOWN), not_known, None]
    assert client.is_down
    qtbot.wait(50)
    assert len(launches) == 3
    client.watch(LOST, auto=True)
    assert client.advice == Advice(Verdict.UNKNOWN)


def test_stop_ends_the_worker_for_good(client, worker, until, qtbot):
    worker.start()
    until(lambda: process_id_of(worker))
    process_id = process_id_of(worker)
    worker.stop()
    client.watch(WINNABLE, auto=True)
    qtbot.wait(150)
    assert has_ended(process_id)
    assert process_id_of(worker) is None


WINDOW = """
import sys
from PySide6.QtCore import QCoreApplication
from baker.engine import GAMES, deal
from dataclasses import replace
from baker.advice.client import AdviceClient
from baker.ui.app.worker_process import WorkerProcess
from tests.ui.player import process_id_of

HEAVY = {"baker.solver.kernel", "baker.advice.worker", "baker.advice.rating"}
app, client = QCoreApplication([]), AdviceClient()
worker = WorkerProcess(client)
client.find_deal(replace(GAMES["freecell"], level_thresholds=(0, 0, 0)), "hard", print)
client.advice_changed.add(
    lambda: print(process_id_of(worker), not HEAVY.isdisjoint(sys.modules), flush=True)
)
client.watch(deal(GAMES["freecell"], 1), auto=True)
worker.start()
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
    assert child_process.child_command("--worker") == [sys.executable, "--worker"]

import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import baker
from baker.advice.protocol import (
    HEARTBEAT,
    FindDeal,
    Priority,
    Reply,
    WatchPosition,
    call_line,
    decode,
    decode_answer,
)
from baker.advice.worker import state
from baker.advice.worker.scheduler import Scheduler
from baker.engine import GAMES
from baker.engine.rule_types import Level
from baker.solver import Verdict
from baker.solver.analysis.prover import Prover
from tests.advice.helpers import needs_a_search

WATCH = WatchPosition(needs_a_search(), auto=True)
# With this threshold every deal is easy, so the search for a hard one never ends.
ALL_EASY = replace(GAMES["freecell"], level_thresholds=(0, 0, 0))
ENDLESS = FindDeal(ALL_EASY, Level.HARD, Priority.NEXT_DEAL)
RUN = "from baker.advice.worker.process import main; main()"


def test_the_watched_position_interrupts_a_background_search(desk, monkeypatch):
    decide, searched = Prover.decide, []

    def solve_candidate(position, **options):
        searched.append(position.rules.id)
        assert not options["cancelled"]()
        desk.post(WATCH)
        options["cancelled"]()
        raise AssertionError("the search was not interrupted")

    def decide_watched(prover, position, time_limit):
        searched.append(position.rules.id)
        return decide(prover, position, time_limit)

    monkeypatch.setattr(state, "solve", solve_candidate)
    monkeypatch.setattr(Prover, "decide", decide_watched)
    desk.post(ENDLESS)
    while not any(reply.is_last for reply in desk.replies):
        desk.scheduler.take_turn()
    assert (searched[0], set(searched[1:])) == ("freecell", {"bakers-game"})
    assert decode_answer(WATCH, desk.replies[-1]).verdict == Verdict.WINNABLE


def test_an_interrupted_search_is_made_again(desk, monkeypatch, solver_gives_up):
    limits = []

    def decide(prover, _position, time_limit):
        limits.append(time_limit)
        if len(limits) == 1:
            desk.cancel(99)
        prover.cancelled()
        return Verdict.UNKNOWN

    monkeypatch.setattr(Prover, "decide", decide)
    desk.ask(WATCH)
    assert limits[0] == limits[1]


def test_a_search_that_failed_is_not_made_again(desk, monkeypatch, solver_gives_up):
    first = desk.ask(WATCH)[-1]
    monkeypatch.setattr(Prover, "decide", None)
    assert desk.ask(WATCH)[-1].verdict == first.verdict == Verdict.UNKNOWN


def test_a_cancelled_job_leaves_the_worker_idle(desk):
    desk.cancel(desk.post(ENDLESS))
    desk.scheduler.take_turn()
    desk.scheduler.take_turn()
    assert not desk.scheduler.has_work()
    assert desk.replies == []


def test_a_solver_that_fails_gives_an_error_and_no_verdict(desk, monkeypatch):
    def decide(*_, **__):
        raise MemoryError

    monkeypatch.setattr(Prover, "decide", decide)
    desk.post(WATCH)
    while desk.scheduler.has_work():
        desk.scheduler.take_turn()
    [answer] = desk.replies
    assert "MemoryError" in answer.error
    assert decode(answer.answer, type(None)) is None


@pytest.fixture
def launch():
    started = []

    def launch(code=RUN):
        pipe, root = subprocess.PIPE, Path(baker.__file__).parent.parent
        started.append(
            subprocess.Popen([sys.executable, "-c", code], stdin=pipe, stdout=pipe, cwd=root)
        )
        return started[-1]

    yield launch
    for process in started:
        with process:
            process.kill()


def converse(process, request):
    process.stdin.write(call_line(1, request))
    process.stdin.flush()
    return decode(next(line for line in process.stdout if line.strip()), Reply)


def watched_verdict(process):
    """A slow machine first sends a hint that has no verdict yet."""
    process.stdin.write(call_line(1, WATCH))
    process.stdin.flush()
    replies = (decode(line, Reply) for line in process.stdout if line.strip())
    verdicts = (decode_answer(WATCH, reply).verdict for reply in replies)
    return next(verdict for verdict in verdicts if verdict is not None)


@pytest.mark.parametrize("request_", [WATCH, ENDLESS], ids=["idle", "busy"])
def test_the_worker_ends_when_its_input_does(launch, request_):
    process = launch()
    converse(process, WATCH)
    process.stdin.write(call_line(2, request_))
    process.stdin.close()
    assert process.wait(30) == 0


def test_the_worker_needs_neither_qt_nor_pythons_standard_streams(launch):
    process = launch(f"import sys; sys.stdin = sys.stdout = sys.modules['PySide6'] = None; {RUN}")
    assert watched_verdict(process) == Verdict.WINNABLE


def test_the_worker_outlasts_nonsense(launch):
    process = launch()
    process.stdin.write(b"\xff\xfe\n[]\n{}\n")
    assert converse(process, {"type": "for the moon"}).error
    assert watched_verdict(process) == Verdict.WINNABLE


def test_an_idle_worker_that_may_not_sleep_long_sends_heartbeats():
    scheduler = Scheduler((sent := []).append)
    for _ in range(2):
        scheduler.take_turn(longest_sleep=0)
    assert sent == [HEARTBEAT] * 2

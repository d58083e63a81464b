import subprocess
import sys
from pathlib import Path

import pytest

import baker
from baker.advice import knowledge
from baker.advice.jobs import Urgency
from baker.advice.layouts import layout_of
from baker.advice.messages import from_line, to_line
from baker.solver import Result, Verdict
from tests.advice.helpers import knife_edge

WATCH = {
    "ask": "watch",
    "game": "bakers-dozen",
    "auto": True,
    "layout": layout_of(knife_edge()),
    "previous": None,
}
# No deal has this level, so the search for one never ends.
ENDLESS = {"ask": "deal", "game": "freecell", "level": "none", "urgency": Urgency.NEXT_DEAL}
RUN = "from baker.advice.worker import main; main()"


def test_the_watched_position_interrupts_a_background_search(desk, monkeypatch):
    real_solve, searched = knowledge.solve, []

    def solve(position, **options):
        searched.append(position.rules.id)
        if len(searched) > 1:
            return real_solve(position, **options)
        assert not options["cancelled"]()
        desk.post(WATCH)
        assert options["cancelled"]()
        return Result(Verdict.UNKNOWN, (), 0)

    monkeypatch.setattr(knowledge, "solve", solve)
    desk.post(ENDLESS)
    while not any("last" in answer for answer in desk.answers):
        desk.worker.take_turn()
    assert (searched[0], set(searched[1:])) == ("freecell", {"bakers-dozen"})
    assert desk.answers[-1]["verdict"] == Verdict.WINNABLE


def test_an_interrupted_search_is_made_again(desk, monkeypatch, solver_gives_up):
    limits = []

    def solve(_position, *, time_limit, **_):
        limits.append(time_limit)
        if len(limits) == 1:
            desk.worker.inbox.put({"id": 99, "ask": "cancel"})
        return Result(Verdict.UNKNOWN, (), 0)

    monkeypatch.setattr(knowledge, "solve", solve)
    desk.ask(WATCH)
    assert limits[0] == limits[1]


def test_a_search_that_failed_is_not_made_again(desk, monkeypatch, solver_gives_up):
    first = desk.ask(WATCH)[-1]
    monkeypatch.setattr(knowledge, "solve", None)
    assert desk.ask(WATCH)[-1]["verdict"] == first["verdict"] == Verdict.UNKNOWN


def test_a_cancelled_job_leaves_the_worker_idle(desk):
    desk.worker.inbox.put({"id": desk.post(ENDLESS), "ask": "cancel"})
    desk.worker.take_turn()
    desk.worker.take_turn()
    assert desk.worker.is_idle
    assert desk.answers == []


def test_a_solver_that_fails_gives_an_error_and_no_verdict(desk, monkeypatch):
    def solve(*_, **__):
        raise MemoryError

    monkeypatch.setattr(knowledge, "solve", solve)
    desk.post(WATCH)
    while not desk.worker.is_idle:
        desk.worker.take_turn()
    [answer] = desk.answers
    assert "MemoryError" in answer["error"]
    assert "verdict" not in answer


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
    process.stdin.write(to_line({"id": 1, **request}))
    process.stdin.flush()
    return from_line(process.stdout.readline())


@pytest.mark.parametrize("request_", [WATCH, ENDLESS], ids=["idle", "busy"])
def test_the_worker_ends_when_its_input_does(launch, request_):
    process = launch()
    converse(process, WATCH)
    process.stdin.write(to_line({"id": 2, **request_}))
    process.stdin.close()
    assert process.wait(30) == 0


def test_the_worker_needs_neither_qt_nor_pythons_standard_streams(launch):
    process = launch(f"import sys; sys.stdin = sys.stdout = sys.modules['PySide6'] = None; {RUN}")
    assert converse(process, WATCH)["verdict"] == Verdict.WINNABLE


def test_the_worker_outlasts_nonsense(launch):
    process = launch()
    process.stdin.write(b"\xff\xfe\n[]\n{}\n")
    assert "error" in converse(process, {"ask": "for the moon"})
    assert converse(process, WATCH)["verdict"] == Verdict.WINNABLE

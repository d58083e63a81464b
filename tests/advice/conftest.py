import pytest

from baker.advice import knowledge, service
from baker.solver import Result, Verdict
from tests.advice.helpers import Desk


@pytest.fixture
def desk(monkeypatch):
    monkeypatch.setattr(service, "_SHORTENING", 0.03)
    monkeypatch.setattr(service, "_SEARCH", 0.3)
    monkeypatch.setattr(service, "_LONG_SEARCH", 2.0)
    return Desk()


@pytest.fixture
def solver_gives_up(monkeypatch):
    monkeypatch.setattr(knowledge, "solve", lambda *_, **__: Result(Verdict.UNKNOWN, (), 0))
    monkeypatch.setattr(knowledge, "first_win", lambda *_: None)

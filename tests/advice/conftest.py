import pytest

from baker.advice.worker import verdict_cache, watching
from baker.solver import Result, Verdict
from tests.advice.helpers import Desk


@pytest.fixture
def desk(monkeypatch):
    monkeypatch.setattr(watching, "_SHORTENING", 0.03)
    monkeypatch.setattr(watching, "_SEARCH", 0.3)
    monkeypatch.setattr(watching, "_LONG_SEARCH", 2.0)
    return Desk()


@pytest.fixture
def search_gives_up(monkeypatch):
    monkeypatch.setattr(verdict_cache, "solve", lambda *_, **__: Result(Verdict.UNKNOWN, (), 0))


@pytest.fixture
def solver_gives_up(monkeypatch, search_gives_up):
    monkeypatch.setattr(verdict_cache, "first_win", lambda *_: None)

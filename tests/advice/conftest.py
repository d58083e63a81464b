import pytest

from baker.advice.client import AdviceClient
from baker.advice.worker import game_solver, watching
from baker.solver.analysis.prover import QUICK_PROOF, Prover
from tests.advice.helpers import Desk, LocalWorker


@pytest.fixture
def desk(monkeypatch):
    """With a brief search for the fewest moves, since its tests ask about many positions."""
    monkeypatch.setattr(watching, "HINT_PROOF", QUICK_PROOF)
    monkeypatch.setattr(watching, "_SEARCH_SECONDS", 0.3)
    monkeypatch.setattr(watching, "_LONG_SEARCH_SECONDS", 2.0)
    return Desk()


@pytest.fixture
def client():
    return AdviceClient()


@pytest.fixture
def worker(client):
    return LocalWorker(client)


@pytest.fixture
def search_gives_up(monkeypatch):
    monkeypatch.setattr(Prover, "_search", lambda *_: None)


@pytest.fixture
def solver_gives_up(monkeypatch, search_gives_up):
    monkeypatch.setattr(game_solver, "first_win", lambda *_: None)

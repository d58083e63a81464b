"""Helpers for the tests that read Study without a window."""

from functools import partial

from baker.engine import Move
from tests.advice.helpers import LocalWorker


def studying(session, open_study=None, until=None):
    """Only Study's own requests are answered, which spares the search for the deal's fewest."""
    session.advice.connection.fail_all()
    (open_study or session.toggle_study)()
    study = session.mode
    study.work = LocalWorker(session.advice).run
    study.work(until and partial(until, study))
    return study


def play(session, moves):
    for move in map(Move.parse, moves.split()) if isinstance(moves, str) else moves:
        if move in session.mode.position.legal_moves():
            session.mode.play(move)


def report(study):
    return " ".join(map(str, study.view_state().panel.report.spoken))


def labels(study):
    return [str(action.label) for action in study.view_state().actions]

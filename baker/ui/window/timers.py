"""The work that the session leaves to a timer, since it has no Qt."""

from PySide6.QtCore import QObject, QTimer

from baker.play.events import Changed, Event
from baker.play.session import Session
from baker.ui.table.animator import PACES

CLOCK_SAVE_MS = 20_000
_SOLUTION_STEP_MS = 650
_READ_AHEAD_MS = 20


class SessionTimers(QObject):
    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        # Thinking changes nothing but the clock, which a crash should not set back far.
        self._clock_saver = QTimer(self, interval=CLOCK_SAVE_MS)
        self._clock_saver.timeout.connect(session.scored.save)
        self._solution_stepper = QTimer(self)
        self._solution_stepper.timeout.connect(session.solution.advance)
        # A win is compared with every earlier game, and must not wait for them to be read.
        self._was_log_ready = session.store.log.is_ready
        self._log_reader = QTimer(self, interval=_READ_AHEAD_MS)
        self._log_reader.timeout.connect(self._read_ahead)
        self._log_reader.start()
        session.events.add(self._on_event)
        self._follow_session()

    def _on_event(self, _event: Event) -> None:
        self._follow_session()

    def _follow_session(self) -> None:
        session = self._session
        pace = max(PACES.get(session.settings.animation, 1), PACES["fast"])
        _keep_running(self._clock_saver, session.scored.clock.is_running, CLOCK_SAVE_MS)
        step = round(_SOLUTION_STEP_MS * pace)
        _keep_running(self._solution_stepper, session.solution.is_running, step)

    def _read_ahead(self) -> None:
        if not self._session.store.log.read_ahead():
            self._log_reader.stop()
            self._session.store.mend_log()
            if not self._was_log_ready:
                self._session.events.notify(Changed())  # A rising level is known now.


def _keep_running(timer: QTimer, is_wanted: bool, milliseconds: int) -> None:
    """A timer that runs is left alone. Restarting it on each event could put it off for ever."""
    if not is_wanted:
        timer.stop()
    elif not timer.isActive():
        timer.start(milliseconds)

"""The timers that the session needs and cannot have, since it has no Qt."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer

from baker.engine.text import Text
from baker.play.session import Session
from baker.play.view_state import CommandId, ViewState
from baker.ui import words
from baker.ui.table.animator import PACES

# Thinking changes nothing but the clock, which a crash should not set back far.
CLOCK_SAVE_MS = 20_000
PASSING_MS, _MS_A_CHARACTER = 2500, 60  # how long a passing notice stays
_SOLUTION_STEP_MS = 650
_SLOW_SEARCH_MS = 250
_READ_AHEAD_MS = 20


class SessionTimers(QObject):
    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._clock_saver = self._timer(session.save)
        self._solution_stepper = self._timer(partial(session.run, CommandId.ADVANCE_SOLUTION))
        self._slow_search = self._timer(session.pending.mark_slow)
        self._notice_expiry = self._timer(partial(session.context.mention, None))
        self._passing_notice: Text | None = None
        # A win is compared with every earlier game, and must not wait for them to be read.
        self._log_reader = self._timer(self._read_ahead)
        self._log_reader.start(_READ_AHEAD_MS)

    def follow(self, state: ViewState) -> None:
        pace = max(PACES.get(state.settings.animation, 1), PACES["fast"])
        is_solving = CommandId.ADVANCE_SOLUTION in state.commands
        _keep_running(self._solution_stepper, is_solving, round(_SOLUTION_STEP_MS * pace))
        _keep_running(
            self._clock_saver, bool(state.clock and state.clock.is_running), CLOCK_SAVE_MS
        )
        _keep_running(self._slow_search, state.is_finding_deal, _SLOW_SEARCH_MS)
        notice = state.notice if state.is_notice_passing else None
        if notice is None:
            self._notice_expiry.stop()
        elif notice is not self._passing_notice:  # The same words, said again, start it anew.
            self._notice_expiry.start(PASSING_MS + _MS_A_CHARACTER * len(words.shown(notice)))
        self._passing_notice = notice

    def _timer(self, call: Callable[[], object]) -> QTimer:
        timer = QTimer(self)
        timer.timeout.connect(call)
        return timer

    def _read_ahead(self) -> None:
        if not self._session.read_ahead():
            self._log_reader.stop()


def _keep_running(timer: QTimer, is_wanted: bool, milliseconds: int) -> None:
    """Start or stop a timer. Restarting it at each draw could put it off for ever."""
    if not is_wanted:
        timer.stop()
    elif not timer.isActive():
        timer.start(milliseconds)

"""Keeps the table in step with the view state, and animates the events that led to it."""

from baker.play.events import Dealt, Event, Jumped, Moved, Won
from baker.play.game.win_report import WinReport
from baker.play.session import Session
from baker.play.view_state import ViewState
from baker.ui.table.view import TableView


class TablePresenter:
    def __init__(self, session: Session, view: TableView) -> None:
        self._view = view
        self._events: list[Event] = []  # since the last draw
        if view.position.is_won:
            self._events.append(Dealt(session.mode.node))  # That lays the wreath.
        session.events.add(self._events.append)

    def draw(self, state: ViewState) -> None:
        self._view.apply_settings(state.settings, face_down=state.is_paused)
        self._view.hand.guesses = state.guesses_taps
        while self._events:
            self._animate(self._events.pop(0), celebrates=isinstance(state.overlay, WinReport))
        self._view.show_marks(state.marks)

    def _animate(self, event: Event, *, celebrates: bool) -> None:
        view = self._view
        match event:
            case Moved(node):
                own, *automatic = node.moves
                via = (node.parent or node).position.play(own)
                view.glide_to(node.position, via, [move.card for move in automatic])
            case Jumped(node):
                view.glide_to(node.position)
            case Dealt(node, start) if start is not None:
                view.deal(node.position, start, [move.card for move in node.moves])
            case Dealt(node):
                view.jump_to(node.position)
                if celebrates:
                    view.celebrate(is_news=False)
            case Won() if celebrates:
                view.celebrate(is_news=True)

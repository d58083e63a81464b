"""Keeps the table in step with the view state, and animates the events that led to it."""

from baker.play.events import Dealt, Event, Jumped, Moved, Won
from baker.play.game.win_report import WinReport
from baker.play.view_state import ViewState
from baker.ui.table.view import TableView


def draw_table(view: TableView, state: ViewState, events: list[Event]) -> None:
    view.apply_settings(state.settings, face_down=state.is_paused)
    view.hand.guesses = state.guesses_taps
    celebrates = isinstance(state.overlay, WinReport)
    for event in events:
        match event:
            case Moved(node):
                first, (own, *homeward) = event.nodes[0], event.moves
                via = (first.parent or first).position.play(own)
                view.glide_to(node.position, via, [move.card for move in homeward])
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
    view.show_marks(state.marks)

"""Says that sending a card home is free, the first time that the count stands still for it."""

from msgspec.structs import replace

from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.play.context import PlayContext
from baker.play.events import Dealt, Moved, NewPosition
from baker.play.view_state import Offer, Topic

_TIP = QT_TRANSLATE_NOOP("Baker", "Sending a card home is free. Only your other moves are counted.")
_TIP_WITH_TARGET = QT_TRANSLATE_NOOP(
    "Baker",
    "Sending a card home is free. The small number beside your moves is the fewest known to win,"
    " and not a limit.",
)
_MOVES_SHOWN = 2  # that are counted, so that the player sees the difference


class FreeMoveTip:
    def __init__(self, context: PlayContext) -> None:
        self._store, self._changed = context.store, context.changed
        self._moves_left = 0

    def offer(self, *, has_target: bool) -> Offer | None:
        text = Text(_TIP_WITH_TARGET if has_target else _TIP)
        return Offer(Topic.TIP, text, dismiss=self.dismiss) if self._moves_left else None

    def follow(self, event: NewPosition) -> None:
        state = self._store.window_state
        if isinstance(event, Dealt):
            self._moves_left = 0
        elif isinstance(event, Moved) and not (event.by_solver or event.node.position.is_won):
            if event.node.move.is_table_move:
                self._moves_left = max(self._moves_left - 1, 0)
            elif not state.told_home_is_free:
                self._store.save_window_state(replace(state, told_home_is_free=True))
                self._moves_left = _MOVES_SHOWN

    def dismiss(self) -> None:
        self._moves_left = 0
        self._changed.notify()

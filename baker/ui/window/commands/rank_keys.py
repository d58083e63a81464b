"""The keys that light up a rank. They are no shortcuts, so a page that takes typing keeps them."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from baker.engine.cards import ACE
from baker.ui.window.commands.us_layout import character_in_place

# Typing "10" lights the Aces and then the 10s.
_RANKS = {ord(key): rank for rank, key in enumerate("A234567890JQK", ACE)} | {ord("1"): ACE}
_Held = Qt.KeyboardModifier
_COMMANDING = _Held.ControlModifier | _Held.AltModifier | _Held.MetaModifier


def rank_for(event: QKeyEvent, platform: str = sys.platform) -> int | None:
    if event.modifiers() & _COMMANDING or event.isAutoRepeat():
        return None
    # On a French or a Czech keyboard the row of digits gives them only with Shift.
    in_place = character_in_place(event, platform) or ""
    return _RANKS.get(event.key()) or (_RANKS[ord(in_place)] if in_place.isdigit() else None)

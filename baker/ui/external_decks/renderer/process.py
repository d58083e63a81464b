"""The renderer's process: it reads one `Order`, writes a `Drawing` or a `Refusal`, and ends."""

import faulthandler
import os
import signal
import sys
from pathlib import Path
from typing import NoReturn

import msgspec
from PySide6.QtCore import QLoggingCategory
from PySide6.QtGui import QGuiApplication

from baker.child_setup import standard_pipes
from baker.ui.external_decks.drawing import REFUSED, Drawing, Order, Refusal
from baker.ui.external_decks.faults import DeckError
from baker.ui.external_decks.renderer.cleaning import clean
from baker.ui.external_decks.renderer.painting import draw_deck
from baker.ui.external_decks.renderer.unpacking import unpack

if sys.platform == "linux":
    import resource

_MOST_MEMORY = 1_500_000_000
_GRACE = 5  # seconds
# Off screen, Qt finds no fonts on Windows, and some decks set their ranks in type.
_PLATFORM = "windows" if sys.platform == "win32" else "offscreen"


def main() -> NoReturn:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C in a terminal is for the window.
    orders, answers = standard_pipes()
    order = msgspec.json.decode(orders.read(), type=Order)
    _limit(order.seconds + _GRACE)
    QLoggingCategory.setFilterRules("*=false")
    QGuiApplication.setDesktopSettingsAware(False)
    _application = QGuiApplication(["baker", "-platform", _PLATFORM])
    answer = answer_to(order)
    answers.write(msgspec.msgpack.encode(answer))
    answers.flush()
    os._exit(REFUSED if isinstance(answer, Refusal) else 0)


def answer_to(order: Order) -> Drawing | Refusal:
    try:
        svg, name = unpack(Path(os.fsdecode(order.path)), order.locale)
        return draw_deck(clean(svg), name, order)
    except DeckError as error:
        return Refusal.of(error)


def _limit(seconds: int) -> None:
    """End in time even if the window is gone. This timer works while Qt holds Python's lock."""
    faulthandler.dump_traceback_later(seconds, exit=True, file=os.open(os.devnull, os.O_WRONLY))
    if sys.platform == "linux":
        limit = resource.getrlimit(resource.RLIMIT_DATA)[0]
        limit = _MOST_MEMORY if limit == resource.RLIM_INFINITY else min(limit, _MOST_MEMORY)
        resource.setrlimit(resource.RLIMIT_DATA, (limit, limit))

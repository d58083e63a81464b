"""The player's settings, and what the window remembers."""

from dataclasses import dataclass, fields
from typing import TypeVar

from baker.storage.documents import Document, Fields
from baker.storage.folder import Codec

T = TypeVar("T", "Settings", "WindowState")


@dataclass(frozen=True)
class Settings:
    """A choice that this version does not know, such as a table's id, acts as the default."""

    tap_to_move: bool = True
    double_tap_home: bool = True
    automatic_moves: bool = True
    animation: str = "normal"
    show_timer: bool = True
    show_verdict: bool = True
    mark_next_cards: bool = False
    winnable_only: bool = True
    level: str = "any"
    large_print: bool = False
    four_colour: bool = False
    table: str = "green"


@dataclass(frozen=True)
class WindowState:
    game: str = ""
    geometry: str = ""
    welcomed: bool = False


def _codec(kind: type[T]) -> Codec[T]:
    def read(document: Document) -> tuple[T, bool]:
        # An absent key is no damage: that is how a later version adds a setting.
        given = Fields(document)
        known = (field for field in fields(kind) if field.name in document)
        return kind(**{f.name: given.take(f.name, f.default) for f in known}), given.whole

    return Codec(read, vars)


SETTINGS = _codec(Settings)
WINDOW_STATE = _codec(WindowState)

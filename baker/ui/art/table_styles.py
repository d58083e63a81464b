"""The tables that a player can choose, and the kinds of slot on them. Nothing here needs Qt."""

from enum import Enum, auto
from typing import NamedTuple

from baker.engine.text import QT_TRANSLATE_NOOP


class TableStyle(NamedTuple):
    id: str
    name: str
    base: str
    ink: str  # slots and text
    # These two are of middle lightness, to show on the cloth and on a card alike.
    highlight: str = "#dd8a00"  # the next step, and what is chosen
    cursor: str = "#22a0ff"  # the keyboard's cursor
    plain: bool = False  # no grain or shading, and slots at full strength
    is_dark: bool = False  # dialogs and panels are dark too, whatever the system's scheme


TABLES = {
    table.id: table
    for table in (
        TableStyle("green", QT_TRANSLATE_NOOP("Baker", "Green"), "#155e3d", "#e9f3d6"),
        TableStyle("blue", QT_TRANSLATE_NOOP("Baker", "Deep blue"), "#1a4a73", "#e2eefa"),
        TableStyle("claret", QT_TRANSLATE_NOOP("Baker", "Claret"), "#6a1f30", "#fce6d4"),
        TableStyle("mocha", QT_TRANSLATE_NOOP("Baker", "Mocha"), "#594133", "#f9ebd3"),
        TableStyle("dark", QT_TRANSLATE_NOOP("Baker", "Dark"), "#23272e", "#dfe3ea", is_dark=True),
        TableStyle(
            "high-contrast",
            QT_TRANSLATE_NOOP("Baker", "High contrast"),
            "#000000",
            "#ffffff",
            highlight="#c47a00",
            cursor="#008cf0",
            plain=True,
            is_dark=True,
        ),
    )
}


class SlotKind(Enum):
    FOUNDATION = auto()
    CELL = auto()
    ANY_CARD = auto()
    KING_ONLY = auto()
    CLOSED = auto()


def find_table(table_id: str) -> TableStyle:
    return TABLES.get(table_id) or TABLES["green"]

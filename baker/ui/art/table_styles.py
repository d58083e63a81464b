"""The tables that a player can choose, and the kinds of slot on them. Nothing here needs Qt."""

from enum import Enum, auto
from typing import NamedTuple

from baker.engine.text import QT_TRANSLATE_NOOP

# No pixel of any table has more luminance than this, so the ink and the marks show on all.
LIGHTEST = 0.165


class Material(Enum):
    FELT = auto()
    LINEN = auto()
    WOOD = auto()
    STONE = auto()
    PICTURE = auto()  # the player's own


class TableStyle(NamedTuple):
    id: str
    name: str
    base: str  # the colour from which the theme's are derived
    ink: str  # slots and text
    cursor: str = "#22a0ff"  # the keyboard's, which shows on its dark casing and on a card alike
    plain: bool = False  # no grain or shading, and slots at full strength
    is_dark: bool = False  # dialogs and panels are dark too, whatever the system's scheme
    material: Material = Material.FELT
    tones: tuple[str, ...] = ()  # tint the grey picture of wood or stone, from black to white
    edition: str = ""  # tells one picture of the player's from the next


TABLES = {
    table.id: table
    for table in (
        TableStyle("green", QT_TRANSLATE_NOOP("Baker", "Green"), "#155e3d", "#e9f3d6"),
        TableStyle("blue", QT_TRANSLATE_NOOP("Baker", "Deep blue"), "#1a4a73", "#e2eefa"),
        TableStyle("claret", QT_TRANSLATE_NOOP("Baker", "Claret"), "#6a1f30", "#fce6d4"),
        TableStyle("mocha", QT_TRANSLATE_NOOP("Baker", "Mocha"), "#594133", "#f9ebd3"),
        TableStyle("dark", QT_TRANSLATE_NOOP("Baker", "Dark"), "#23272e", "#dfe3ea", is_dark=True),
        TableStyle(
            "oak",
            QT_TRANSLATE_NOOP("Baker", "Oak"),
            "#624324",
            "#fff8ea",
            material=Material.WOOD,
            tones=("#21130a", "#5f3f22", "#94693b"),
        ),
        TableStyle(
            "walnut",
            QT_TRANSLATE_NOOP("Baker", "Walnut"),
            "#4a2f20",
            "#fbeedb",
            material=Material.WOOD,
            tones=("#0e0706", "#3c2418", "#7c5235"),
        ),
        TableStyle(
            "slate",
            QT_TRANSLATE_NOOP("Baker", "Slate"),
            "#39424c",
            "#f2f5f8",
            material=Material.STONE,
            tones=("#0c0e11", "#343a41", "#6a7178"),
        ),
        TableStyle(
            "linen",
            QT_TRANSLATE_NOOP("Baker", "Linen"),
            "#6a5b46",
            "#fffaee",
            material=Material.LINEN,
        ),
        TableStyle(
            "indigo-linen",
            QT_TRANSLATE_NOOP("Baker", "Indigo linen"),
            "#364872",
            "#eef2fc",
            material=Material.LINEN,
        ),
        TableStyle(
            "high-contrast",
            QT_TRANSLATE_NOOP("Baker", "High contrast"),
            "#000000",
            "#ffffff",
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

"""The style sheet of Study's panel, and its other colours and sizes. All take the felt's theme."""

from baker.ui.theme.values import LEAST_TYPE, LOST, RADIUS, SMALL, Theme, mix


def study_sheet(t: Theme) -> str:
    edge = t.line if t.table.plain else t.well
    return f"""
QFrame[role="gold-rule"] {{ background: {mix(t.paper, t.gold, 0.4)};
    min-height: 1px; max-height: 1px; }}
QPushButton[role="moment"] {{ background: {t.well}; border-color: {edge}; padding: 0; }}
QPushButton[role="moment"]:hover {{ background: {t.button}; }}
QPushButton[role="moment"]:focus {{ border-color: {t.focus}; }}
QTableView[role="moves"] {{ border: 2px solid {edge}; border-radius: {RADIUS}px;
    selection-background-color: transparent; }}
QTableView[role="moves"]:focus {{ border-color: {t.focus}; }}
StudyPage QScrollBar::handle:focus {{ background: {t.focus}; }}
"""


def smaller_types(t: Theme) -> list[float]:
    """The type sizes for words that do not fit in the body's, the largest first."""
    least = min(LEAST_TYPE / t.type_size, SMALL)
    return [*(SMALL**step for step in range(1, 5) if SMALL**step > least), least]


def sign_colour(t: Theme, sign: str) -> str:
    return {"winnable": t.good, "star": t.good, "lost": t.bad, "warning": t.link}.get(sign, t.quiet)


def row_ground(t: Theme, sign: str, *, is_lit: bool) -> str:
    """The colour behind a row of the list. It has a `sign` here only if its move mattered."""
    if not sign or t.table.plain:
        return t.button if is_lit else t.well
    if sign == "lost":
        return mix(t.well, LOST[0], 0.55 if is_lit else 0.42)
    return mix(t.well, sign_colour(t, sign), 0.17 if is_lit else 0.12)

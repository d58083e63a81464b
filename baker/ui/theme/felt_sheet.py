"""The style sheet of what lies on the felt, beyond its controls. It is given the felt's theme."""

from baker.ui.theme.values import PANEL_RADIUS, Theme, mix


def felt_sheet(t: Theme) -> str:
    edge = t.line if t.table.plain else mix(t.paper, t.gold, 0.3)
    return f"""
QLabel {{ color: {t.text}; }}
QLabel[role="gold"] {{ color: {t.link}; }}
QFrame[role="plate"] {{ background: {t.paper}; border: 1px solid {edge};
    border-radius: {PANEL_RADIUS}px; }}
"""

"""The style sheet of what lies on the felt, beyond its controls. It is given the felt's theme."""

from baker.ui.theme.values import RADIUS, WIDE_GAP, Theme


def felt_sheet(t: Theme) -> str:
    return f"""
QLabel {{ color: {t.text}; }}
QLabel[role="gold"] {{ color: {t.link}; }}
QLabel[role="invitation"] {{ color: {t.link}; padding: 5px 2px; }}
QLabel[role="tag"] {{ color: {t.on_primary}; background: {t.primary}; border-radius: {RADIUS}px;
    padding: 5px {WIDE_GAP}px; }}

QFrame[role="side-drawer"] {{ background: {t.paper}; border-left: 1px solid {t.edge}; }}
QFrame[role="foot-drawer"] {{ background: {t.paper}; border-top: 1px solid {t.edge}; }}

QComboBox {{ background: {t.paper}; border-color: {t.edge}; font-weight: bold; }}
QLineEdit {{ placeholder-text-color: {t.quiet}; }}
"""

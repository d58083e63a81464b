"""The style sheet of what lies on the felt, beyond its controls. It is given the felt's theme."""

from baker.ui.theme.values import RADIUS, WIDE_GAP, Theme


def felt_sheet(t: Theme) -> str:
    return f"""
QLabel {{ color: {t.text}; }}
QLabel[role="gold"] {{ color: {t.link}; }}
QLabel[role="invitation"] {{ color: {t.link}; padding: 5px 2px; }}
QLabel[role="tag"] {{ color: {t.on_primary}; background: {t.primary}; border-radius: {RADIUS}px;
    padding: 5px {WIDE_GAP}px; }}

QComboBox {{ background: {t.paper}; border-color: {t.edge}; font-weight: bold; }}
QLineEdit {{ placeholder-text-color: {t.quiet}; }}
"""

"""The style sheet of a panel that fills a side of the window. It is given the felt's theme."""

from baker.ui.theme.values import Theme


def panel_sheet(t: Theme) -> str:
    return f"""
QFrame[role="panel"] {{ background: {t.paper}; }}
"""

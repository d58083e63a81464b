"""The style sheet of Study's panel. It is given the felt's theme."""

from baker.ui.theme.values import Theme


def study_sheet(t: Theme) -> str:
    return f"""
QPushButton[role="tab"] {{ background: transparent; border-color: transparent; padding: 3px 6px; }}
QPushButton[role="tab"]:hover {{ background: {t.button}; }}
QPushButton[role="tab"]:checked {{ background: {t.button_hover}; border-bottom-color: {t.primary};
    border-radius: 5px; }}
QPushButton[role="tab"]:focus {{ border-color: {t.focus}; }}
QPushButton[chosen="yes"] {{ border-color: {t.primary}; }}
QLabel[role="advice"] {{ border-top: 1px solid {t.button_hover}; padding-top: 6px; }}
MoveList QHeaderView::section {{ padding: 4px 6px; font-weight: bold; }}
"""

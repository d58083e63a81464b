"""The style sheet of the controls that only dialogs and side panels use."""

from baker.ui.theme.values import RADIUS, Theme


def dialog_sheet(t: Theme) -> str:
    return f"""
QDialog {{ background: {t.paper}; }}
QAbstractItemView, QTextBrowser, QLineEdit {{ background: {t.well}; color: {t.text};
    border: 2px solid {t.button}; border-radius: {RADIUS}px; }}
QAbstractItemView:focus, QTextBrowser:focus, QLineEdit:focus {{ border-color: {t.focus}; }}
QScrollBar {{ background: transparent; }}
QScrollBar:vertical {{ width: 12px; }}
QScrollBar:horizontal {{ height: 12px; }}
QScrollBar::handle {{ background: {t.line}; border-radius: 4px; margin: 2px;
    min-height: 28px; min-width: 8px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
"""

"""The style sheet of the controls, on paper and on felt. The property `role` picks a look."""

from baker.ui.theme.values import GAP, PANEL_RADIUS, RADIUS, WIDE_GAP, Theme


def control_sheet(t: Theme) -> str:
    edge = t.line if t.table.plain else t.button
    return f"""
QDialog {{ background: {t.paper}; }}
QDialog QLabel {{ color: {t.text}; }}
QLabel[role="quiet"] {{ color: {t.quiet}; }}
QLabel[role="good"] {{ color: {t.good}; }}
QLabel[role="bad"] {{ color: {t.bad}; }}

QPushButton {{ color: {t.text}; background: {t.button}; border: 2px solid {t.button};
    border-radius: {RADIUS}px; padding: 7px 16px; outline: 0; }}
QPushButton:hover, QPushButton:checked {{ background: {t.button_hover};
    border-color: {t.button_hover}; }}
QPushButton[role="primary"], QPushButton[role="compact-primary"] {{
    color: {t.on_primary}; background: {t.primary};
    border-color: {t.primary}; font-weight: bold; }}
QPushButton[role="primary"]:hover, QPushButton[role="compact-primary"]:hover {{
    background: {t.primary_hover}; }}
QPushButton:checked {{ border-bottom-color: {t.primary}; }}
QPushButton[role="compact"], QPushButton[role="compact-primary"] {{ padding: 3px 9px; }}
QPushButton[role="link"] {{ background: transparent; border-color: transparent; color: {t.link};
    padding: 4px 6px; }}
QPushButton[role="link"]:hover {{ background: {t.button}; }}
QPushButton[role="flat"] {{ background: transparent; border-color: transparent; padding: 3px; }}
QPushButton[role="flat"]:hover {{ background: {t.button_hover}; }}
QPushButton:disabled {{ color: {t.disabled}; background: {t.paper}; border-color: {t.button}; }}
QPushButton[role="flat"]:disabled {{ background: transparent; border-color: transparent; }}
QPushButton:focus, QPushButton[role="flat"]:focus, QPushButton[role="link"]:focus,
QPushButton[role="primary"]:focus, QPushButton[role="compact-primary"]:focus {{
    border-color: {t.focus}; }}

QAbstractItemView, QTextBrowser, QLineEdit {{ background: {t.well}; color: {t.text};
    border: 2px solid {edge}; border-radius: {RADIUS}px; outline: 0;
    selection-background-color: {t.primary}; selection-color: {t.on_primary}; }}
QLineEdit {{ padding: {GAP}px; border-color: {t.line}; }}
QAbstractItemView:focus, QTextBrowser:focus, QLineEdit:focus {{ border-color: {t.focus}; }}
QAbstractItemView[role="bare"] {{ background: transparent; border: 0;
    selection-background-color: transparent; }}
QListView[role="choices"]::item, QComboBox QListView::item {{ padding: {GAP}px; }}
QDialog QAbstractItemView::item:selected {{ background: {t.primary}; color: {t.on_primary}; }}
QHeaderView {{ background: transparent; border: 0; border-radius: 0; }}
QHeaderView::section {{ background: transparent; color: {t.quiet}; padding: {GAP}px 9px;
    border: 0; border-bottom: 1px solid {t.line}; }}
QTableView[role="bare"] QHeaderView::section {{ padding: {GAP}px 0; border: 0; }}
QAbstractScrollArea::corner {{ background: transparent; }}

QComboBox {{ color: {t.text}; background: {t.button}; border: 2px solid {t.button};
    border-radius: {RADIUS}px; padding: {GAP}px 4px {GAP}px 10px; combobox-popup: 0; }}
QComboBox:hover {{ background: {t.button_hover}; border-color: {t.button_hover}; }}
QComboBox:focus {{ border-color: {t.focus}; }}
QComboBox::drop-down {{ border: 0; width: 26px; }}
QComboBox QAbstractItemView {{ border: 1px solid {t.line}; border-radius: 0; }}

QSlider {{ border: 2px solid transparent; border-radius: {RADIUS}px; min-height: 26px;
    padding: 0 2px; }}
QSlider:focus {{ border-color: {t.focus}; }}
QSlider::groove {{ height: 6px; border-radius: 3px; background: {t.line}; }}
QSlider::sub-page {{ border-radius: 3px; background: {t.primary}; }}
QSlider::handle {{ width: 18px; margin: -6px 0; border-radius: 9px; background: {t.primary}; }}

QTabWidget::pane {{ border: 0; border-top: 1px solid {t.line}; }}
QTabBar {{ outline: 0; }}
QTabBar::tab {{ color: {t.quiet}; padding: {GAP}px {WIDE_GAP}px; border: 2px solid transparent;
    border-bottom-width: 3px; }}
QTabBar::tab:hover {{ color: {t.text}; }}
QTabBar::tab:selected {{ color: {t.text}; border-bottom-color: {t.primary}; }}
QTabBar::tab:selected:focus {{ border-color: {t.focus}; border-bottom-color: {t.primary};
    border-top-left-radius: {RADIUS}px; border-top-right-radius: {RADIUS}px; }}

QFrame[role="plate"], QPushButton[role="tile"], QPushButton[role="tile"]:disabled {{
    background: {t.paper}; border: 1px solid {t.edge}; border-radius: {PANEL_RADIUS}px;
    padding: 0; }}
QPushButton[role="bare-tile"] {{ background: transparent; border-color: transparent; padding: 0; }}
QPushButton[role="tile"]:hover, QPushButton[role="bare-tile"]:hover {{ background: {t.button};
    border-color: {t.primary}; }}
QPushButton[role="bare-tile"][chosen="yes"] {{ background: {t.paper}; border-color: {t.primary}; }}
QPushButton[role="tile"]:focus, QPushButton[role="bare-tile"]:focus,
QPushButton[role="bare-tile"][chosen="yes"]:focus {{ border: 2px solid {t.focus}; }}

QScrollArea[role="bare"] {{ background: transparent; border: 1px solid transparent;
    border-radius: {PANEL_RADIUS}px; }}
QScrollArea[role="bare"]:focus {{ border: 1px solid {t.focus}; }}
QScrollBar {{ background: transparent; }}
QScrollBar:vertical {{ width: 12px; }}
QScrollBar:horizontal {{ height: 12px; }}
QScrollBar::handle {{ background: {t.line}; border-radius: 4px; margin: 2px;
    min-height: 28px; min-width: 8px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
"""

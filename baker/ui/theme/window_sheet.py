"""The style sheet of the main window, and of the controls that it shares with the dialogs.

A widget picks its look with the property `role`.
"""

from baker.ui.theme.values import LOST, PANEL_RADIUS, RADIUS, WINNABLE, Theme


def window_sheet(t: Theme) -> str:
    bar_edge = t.bar_text if t.table.plain else t.bar
    card_edge = t.quiet if t.is_dark else t.line  # Dark paper is much like a dark cloth.
    return f"""
QMenuBar {{ background: {t.bar}; color: {t.bar_quiet}; padding: 2px 2px 0 2px; }}
QMenuBar::item {{ padding: 3px 7px; border-radius: 5px; }}
QMenuBar::item:selected {{ background: {t.bar_hover}; color: {t.bar_text}; }}
QMenu {{ background: {t.paper}; color: {t.text}; border: 1px solid {t.line}; padding: 5px; }}
QMenu::item {{ padding: 6px 22px 6px 12px; border-radius: 5px; }}
QMenu::item:selected {{ background: {t.primary}; color: {t.on_primary}; }}
QMenu::item:disabled {{ color: {t.disabled}; }}
QMenu QLabel {{ color: {t.quiet}; padding: 4px 12px; }}
QMenu::separator {{ height: 1px; background: {t.line}; margin: 5px 8px; }}
QMenu::indicator {{ width: 8px; height: 8px; border-radius: 4px; margin-left: 8px; }}
QMenu::indicator:checked {{ background: {t.primary}; }}
QMenu::indicator:checked:selected {{ background: {t.on_primary}; }}
QToolTip {{ background: {t.paper}; color: {t.text}; border: 1px solid {t.line}; padding: 4px; }}

QToolBar {{ background: {t.bar}; border: 0; border-bottom: 1px solid {bar_edge}; padding: 0; }}
QToolBar QLabel {{ color: {t.bar_text}; }}
QToolBar QLabel[role="quiet"] {{ color: {t.bar_quiet}; }}
QToolBar QLabel[role="proved"] {{ color: {t.gold}; }}
QToolBar QToolButton {{ color: {t.bar_text}; border: 0; border-radius: {RADIUS}px; padding: 6px; }}
QToolBar QToolButton[role="tight"] {{ padding: 0; }}
QToolBar QToolButton:hover, QToolBar QToolButton:checked {{ background: {t.bar_hover}; }}
QToolBar QToolButton:disabled {{ color: {t.bar_disabled}; }}

QLabel[role="on-cloth"] {{ color: {t.table.ink}; }}
QToolButton[role="verdict"] {{ background: {t.bar}; color: {t.bar_text};
    border: 1px solid {t.bar_disabled}; border-radius: 15px; padding: 3px 10px; }}
QToolButton[role="verdict"]:hover {{ background: {t.bar_hover}; }}
QToolButton[verdict="winnable"], QToolButton[verdict="winnable"]:hover {{
    background: {WINNABLE[0]}; color: {WINNABLE[1]}; border-color: {WINNABLE[0]}; }}
QToolButton[verdict="lost"], QToolButton[verdict="lost"]:hover {{
    background: {LOST[0]}; color: {LOST[1]}; border-color: {LOST[1]}; border-radius: 3px; }}

QFrame[role="card"] {{ background: {t.paper}; border: 1px solid {card_edge};
    border-radius: {PANEL_RADIUS}px; }}
QFrame[role="prize"] {{ background: {t.paper}; border: 3px solid {t.gold};
    border-radius: {PANEL_RADIUS}px; }}
QFrame[role="rule"] {{ background: {t.button_hover}; min-height: 1px; max-height: 1px; }}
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
"""

"""The style sheet of the main window: its bars and menus, and what lies on the table."""

from baker.ui.theme.values import LOST, PANEL_RADIUS, RADIUS, WINNABLE, Theme


def window_sheet(t: Theme) -> str:
    bar_edge = t.bar_text if t.table.plain else t.bar
    button_edge = t.bar_text if t.table.plain else t.bar_hover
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
QToolBar QToolButton {{ color: {t.bar_text}; background: {t.bar_button};
    border: 1px solid {button_edge}; border-radius: {RADIUS}px; padding: 5px; }}
QToolBar QToolButton[labelled="yes"] {{ padding-right: 0; }}
QToolBar QToolButton[role="tight"] {{ padding: 0; }}
QToolBar QToolButton:hover, QToolBar QToolButton:checked {{ background: {t.bar_hover}; }}
QToolBar QToolButton[role="open-tab"] {{ background: {t.bar_hover}; border-color: {t.gold};
    border-bottom-width: 3px; padding-bottom: 3px; }}
QToolBar QToolButton:disabled {{ color: {t.bar_disabled}; background: {t.bar};
    border-color: {t.bar_button}; }}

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
QFrame[role="card"] QLabel:disabled {{ color: {t.text}; }}
QLabel[role="notice"] {{ background: {t.paper}; color: {t.text}; border: 1px solid {card_edge};
    border-radius: {PANEL_RADIUS}px; padding: 8px 14px; }}
QFrame[role="prize"] {{ background: {t.paper}; border: 3px solid {t.gold};
    border-radius: {PANEL_RADIUS}px; }}
"""

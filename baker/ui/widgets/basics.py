"""Small helpers that the window, the panels and the dialogs share."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from baker.ui.theme.current import TYPE_SCALE, font_of, px
from baker.ui.theme.values import BODY, GAP

W = TypeVar("W", bound=QWidget)


class ButtonSpec(NamedTuple):
    """A button's label, and what it does."""

    label: str
    action: Callable[[], object]
    is_enabled: bool = True
    is_plain: bool = False  # never drawn as the primary button


def named(widget: W, name: str) -> W:
    """Give a widget that has no label a name for screen readers."""
    widget.setAccessibleName(name)
    return widget


def styled(widget: W, value: str, name: str = "role") -> W:
    """Pick one of the looks in the theme's style sheets."""
    if (widget.property(name) or "") != value:
        widget.setProperty(name, value)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().polish(widget)
            widget.update()
    return widget


def sized(widget: W, scale: float, *, bold: bool = False) -> W:
    """Give a widget one of the theme's type sizes, which it keeps when the theme changes."""
    widget.setProperty(TYPE_SCALE, scale)
    widget.setFont(font_of(scale, bold=bold))
    return widget


def plain_label(
    text: str = "", *, wrap: bool = False, scale: float = BODY, bold: bool = False, role: str = ""
) -> QLabel:
    """A label that never takes its text for HTML."""
    label = styled(QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap), role)
    return sized(label, scale, bold=bold) if scale != BODY or bold else label


def button_for(choice: ButtonSpec, role: str = "") -> QPushButton:
    button = styled(QPushButton(choice.label, autoDefault=True), role)
    button.setEnabled(choice.is_enabled)
    button.clicked.connect(lambda: choice.action())
    return button


def compact_button(choice: ButtonSpec) -> QPushButton:
    """A small button. A click on it leaves the keyboard's focus on the table."""
    button = button_for(choice, "compact")
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return button


def stack(
    *parts: QWidget | QLayout, gap: int = GAP, across: bool = False, stretch: Sequence[int] = ()
) -> QBoxLayout:
    """A column or a row with no margins. `stretch` has the parts' shares of any spare room."""
    layout = QHBoxLayout() if across else QVBoxLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(px(gap))
    for part in parts:
        if isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    for index, share in enumerate(stretch):
        layout.setStretch(index, share)
    return layout


def tool_button(parent: QWidget) -> QToolButton:
    """A flat button that leaves the keyboard's focus on the table."""
    button = QToolButton(parent, autoRaise=True)
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return button


class ButtonRow:
    """Buttons for choices that change. They are relabelled, so the one with the focus keeps it."""

    def __init__(self, add: Callable[[QPushButton], object]) -> None:
        """`add` gives each new button its place."""
        self._add = add
        self._buttons: list[QPushButton] = []
        self.choices: Sequence[ButtonSpec] = ()

    @property
    def shown(self) -> list[QPushButton]:
        return self._buttons[: len(self.choices)]

    def offer(self, choices: Sequence[ButtonSpec]) -> None:
        """Show these buttons. The first is drawn as the primary one, unless it is plain."""
        self.choices = choices
        for index in range(len(self._buttons), len(choices)):
            self._buttons.append(compact_button(ButtonSpec("", partial(self._choose, index))))
            self._add(self._buttons[-1])
        for button, choice in zip(self._buttons, choices, strict=False):
            leads = choice is choices[0] and not choice.is_plain
            styled(button, "compact-primary" if leads else "compact").setText(choice.label)
            button.setEnabled(choice.is_enabled)
        for index, button in enumerate(self._buttons):
            button.setVisible(index < len(choices))

    def fit(self, row: QBoxLayout, width: int) -> None:
        """Set the buttons side by side if they fit, and otherwise one over the other."""
        gap, ways = row.spacing(), QBoxLayout.Direction
        needed = sum(button.sizeHint().width() + gap for button in self.shown) - gap
        row.setDirection(ways.LeftToRight if needed <= width else ways.TopToBottom)

    def _choose(self, index: int) -> None:
        if index < len(self.choices):
            self.choices[index].action()

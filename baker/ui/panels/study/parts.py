"""What the pages of Study's panel share."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QLabel, QLayout, QPushButton, QWidget

from baker.engine.text import Text
from baker.ui.art.icons import icon
from baker.ui.panels.panel import sign_colour
from baker.ui.theme.current import px
from baker.ui.theme.values import BODY, GAP, SMALL_ICON_SIZE
from baker.ui.widgets.basics import ButtonSpec, compact_button, sized, stack, styled
from baker.ui.widgets.scroller import Scroller
from baker.ui.widgets.sentences import SentenceLabel
from baker.ui.widgets.tile import Tile

S = TypeVar("S")


class PanelPage(QWidget, Generic[S]):
    state: S  # It is given one as it is turned to.

    def __init__(self) -> None:
        super().__init__()
        self.is_below = False  # It lies below the table, and has room for only a few lines.
        self._content = stack(gap=0)
        self._scroller = Scroller(self._content, self.width())

    def refresh(self) -> None:
        raise NotImplementedError

    def resizeEvent(self, event: QResizeEvent) -> None:
        if not self.isHidden():
            self.refresh()

    def _scrolling(self, *parts: QWidget | QLayout) -> Scroller:
        self._content.addLayout(stack(*parts, gap=GAP + 2))
        self._content.addStretch()
        return self._scroller


class Sentences(SentenceLabel):
    """A label that is hidden while it has nothing to say. A click passes through it."""

    def __init__(self, scale: float = BODY, *, bold: bool = False, role: str = "") -> None:
        super().__init__()
        sized(styled(self, role), scale, bold=bold).hide()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setIndent(0)
        self._said: tuple[Text, ...] = ()

    def show_text(self, *sentences: Text | None) -> None:
        said = tuple(filter(None, sentences))
        if said != self._said:
            self._said = said
            self.say(*said)
            self.setVisible(bool(said))


class Heading(QWidget):
    """A line in bold, with a sign before it."""

    def __init__(self, scale: float = BODY) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.line, self._sign = Sentences(scale, bold=True), QLabel()
        self._name: str | None = None
        self._side = px((SMALL_ICON_SIZE + 2) * scale)
        self._sign.setFixedSize(self._side, self.line.fontMetrics().height())
        row = stack(across=True)
        row.addWidget(self._sign, 0, Qt.AlignmentFlag.AlignTop)
        row.addWidget(self.line, 1)
        self.setLayout(row)

    def show_text(self, sign: str, line: Text) -> None:
        self.line.show_text(line)
        if sign != self._name:
            self._name = sign
            self._sign.setVisible(bool(sign))
            if sign:
                self._sign.setPixmap(icon(sign, sign_colour(sign), self._side).pixmap(self._side))


def tile_for(content: QLayout, choose: Callable[[], None]) -> Tile:
    """A tile that calls `choose`. It starts hidden."""
    tile = Tile("", content)
    tile.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    tile.clicked.connect(lambda: choose())
    tile.hide()
    return tile


def tabs_for(parent: QWidget, choices: Sequence[ButtonSpec]) -> list[QPushButton]:
    group, tabs = QButtonGroup(parent), [styled(compact_button(each), "tab") for each in choices]
    for tab in tabs:
        tab.setCheckable(True)
        group.addButton(tab)
    return tabs

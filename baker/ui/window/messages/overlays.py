"""What lies over the table: during a pause, and at a dead end."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QVBoxLayout, QWidget

from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.play.view_state import Action, CommandId, DeadEndState, OverlayState, Runner
from baker.ui import words
from baker.ui.art.icons import icon
from baker.ui.theme.current import px, theme
from baker.ui.theme.values import (
    BODY,
    FIGURE,
    GAP,
    HERO,
    MARGIN,
    SMALL,
    SMALL_ICON_SIZE,
    TITLE,
    WIDE_GAP,
)
from baker.ui.widgets.announcing import announce
from baker.ui.widgets.basics import ButtonSpec, button_for, named, plain_label, stack, styled
from baker.ui.words import tr

_GO_BACK_BRIEFLY = QT_TRANSLATE_NOOP("Baker", "Go back and win")


class Overlay(QFrame):
    """A box over the table, made for one size. Its first button has the focus."""

    def __init__(self, table: QWidget, run: Runner, roomy_width: int) -> None:
        super().__init__(table)
        styled(self, "card")
        self._table, self._run = table, run
        self._width = min(px(roomy_width), table.width() - 2 * GAP)
        self.is_narrow = self._width < px(roomy_width)
        margin = WIDE_GAP if self.is_narrow else px(MARGIN)
        self.column = QVBoxLayout(self)
        self.column.setSpacing(px(GAP))
        self.column.setContentsMargins(margin, margin, margin, px(WIDE_GAP))
        self.buttons: list[QPushButton] = []
        self.spoken: list[str] = []

    def place(self) -> QRect:
        height = self.column.totalHeightForWidth(self._width) + 2 * self.frameWidth()
        left, top = (self._table.width() - self._width) // 2, (self._table.height() - height) // 2
        return QRect(left, max(top, 0), self._width, height)

    def present(self) -> None:
        self.ensurePolished()
        self.setGeometry(self.place())
        self.show()
        self.buttons[0].setFocus()
        announce(self, " ".join(self.spoken))

    def add_heading(self, text: str, scale: float) -> None:
        self.heading = self.add_line(text, scale=scale, bold=True)
        self.setAccessibleName(text)

    def add_line(
        self, text: str, *, scale: float = BODY, bold: bool = False, role: str = ""
    ) -> QLabel:
        label = plain_label(text, wrap=True, scale=scale, bold=bold, role=role)
        label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.column.addWidget(label)
        self.spoken.append(text)
        return label

    def add_buttons(self, actions: Sequence[Action]) -> None:
        """Add one leading button, and under it the others as links, in rows that fit."""
        for label, command, _ in actions:
            if self.is_narrow and command is CommandId.GO_BACK:
                label = Text(_GO_BACK_BRIEFLY)
            choice = ButtonSpec(words.shown(label), partial(self._run, command))
            self.buttons.append(button_for(choice, "link" if self.buttons else "primary"))
        self.column.addSpacing(px(GAP))
        self.column.addWidget(self.buttons[0])
        room, row = 0, stack()
        for button in self.buttons[1:]:
            button.setParent(self)
            button.ensurePolished()
            if button.sizeHint().width() > room:
                room = self._width - 2 * self.column.contentsMargins().left() - px(GAP)
                self.column.addLayout(row := stack(gap=0, across=True))
            row.addWidget(button)
            room -= button.sizeHint().width()


class PauseOverlay(Overlay):
    def __init__(self, table: QWidget, run: Runner, state: OverlayState) -> None:
        super().__init__(table, run, 330)
        self.add_heading(tr("Paused"), TITLE if self.is_narrow else HERO)
        self.add_line(tr("The clock is stopped."), role="quiet")
        self.add_buttons(state.actions)
        self.column.addSpacing(px(GAP))


class DeadEndOverlay(Overlay):
    """The overlay for a dead end. It stands at the foot, so that the cards stay in sight."""

    def __init__(self, table: QWidget, run: Runner, state: DeadEndState) -> None:
        super().__init__(table, run, 520)
        self.add_heading(tr("The game is lost"), FIGURE)
        self.heading.setContentsMargins(px(MARGIN), 0, px(MARGIN), 0)
        if state.is_deal_unwinnable:
            self.add_line(tr("This deal could never be won, so your streak is safe."), role="quiet")
        else:
            self.add_line(tr("No more cards can go home."))
        self.add_buttons(state.actions)
        if state.is_unaided and not state.is_deal_unwinnable:
            note = tr("Going back and seeing why count as help. Undo does not.")
            self.add_line(note, scale=SMALL, role="quiet")
        dismiss = ButtonSpec("", partial(self._run, CommandId.DISMISS))
        closer = named(button_for(dismiss, "flat"), tr("Dismiss"))
        closer.setParent(self)
        closer.setIcon(icon("close", theme().text, px(SMALL_ICON_SIZE)))
        closer.setIconSize(QSize(1, 1) * px(SMALL_ICON_SIZE))
        closer.setGeometry(self._width - px(36), px(GAP), px(30), px(30))

    def place(self) -> QRect:
        place = super().place()
        place.moveBottom(self._table.height() - px(WIDE_GAP))
        return place

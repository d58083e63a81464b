"""The cards that lie over the table: during a pause, and at a dead end."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QVBoxLayout, QWidget

from baker.play.session import Session
from baker.play.view_state import CommandId, DeadEndState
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


class Overlay(QFrame):
    """A card over the table, made for one size. Its first button has the focus."""

    def __init__(self, table: QWidget, session: Session, roomy_width: int) -> None:
        super().__init__(table)
        styled(self, "card")
        self._table, self._session = table, session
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

    def choice(self, label: str, command: CommandId) -> ButtonSpec:
        return ButtonSpec(label, partial(self._session.run, command))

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

    def add_choices(self, first: ButtonSpec, others: Sequence[ButtonSpec] = ()) -> None:
        """Add one leading button, and under it the others as links, in rows that fit."""
        self.buttons = [
            button_for(first, "primary"),
            *(button_for(each, "link") for each in others),
        ]
        self.column.addSpacing(px(GAP))
        self.column.addWidget(self.buttons[0])
        margins = self.column.contentsMargins()
        room, row = 0, stack()
        for button in self.buttons[1:]:
            button.setParent(self)
            button.ensurePolished()
            if button.sizeHint().width() > room:
                room, row = (
                    self._width - margins.left() - margins.right() - px(GAP),
                    stack(gap=0, across=True),
                )
                self.column.addLayout(row)
            row.addWidget(button)
            room -= button.sizeHint().width()


class PauseOverlay(Overlay):
    def __init__(self, table: QWidget, session: Session) -> None:
        super().__init__(table, session, 330)
        self.add_heading(tr("Paused"), TITLE if self.is_narrow else HERO)
        self.add_line(tr("The clock is stopped."), role="quiet")
        self.add_choices(self.choice(tr("Resume"), CommandId.PAUSE))
        self.column.addSpacing(px(GAP))


class DeadEndOverlay(Overlay):
    """The card for a dead end. It stands at the foot, so that the cards stay in sight."""

    def __init__(self, table: QWidget, session: Session, state: DeadEndState) -> None:
        super().__init__(table, session, 520)
        self.add_heading(tr("The game is lost"), FIGURE)
        self.heading.setContentsMargins(px(MARGIN), 0, px(MARGIN), 0)
        new = self.choice(tr("New deal"), CommandId.NEW_DEAL)
        if state.easier_level is not None:
            level = words.level_names()[state.easier_level]
            new = new._replace(label=tr("An easier deal: {level}", level=level))
        why = self.choice(tr("Show me why"), CommandId.STUDY)
        if state.is_deal_unwinnable:
            self.add_line(tr("This deal could never be won, so your streak is safe."), role="quiet")
            self.add_choices(new, [why])
        else:
            self.add_line(tr("No more cards can go home."))
            back = self.choice(tr("Go back to a winnable position"), CommandId.GO_BACK)
            if self.is_narrow:
                back = back._replace(label=tr("Go back and win"))
            self.add_choices(back, [why, new])
            if state.is_unaided:
                note = tr("Going back and seeing why count as help. Undo does not.")
                self.add_line(note, scale=SMALL, role="quiet")
        closer = named(button_for(self.choice("", CommandId.DISMISS), "flat"), tr("Dismiss"))
        closer.setParent(self)
        closer.setIcon(icon("close", theme().text, px(SMALL_ICON_SIZE)))
        closer.setIconSize(QSize(1, 1) * px(SMALL_ICON_SIZE))
        closer.setGeometry(self._width - px(36), px(GAP), px(30), px(30))

    def place(self) -> QRect:
        place = super().place()
        place.moveBottom(self._table.height() - px(WIDE_GAP))
        return place

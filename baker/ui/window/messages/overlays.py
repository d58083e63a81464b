"""What lies over the table: during a pause, and at a dead end."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QVBoxLayout, QWidget

from baker.engine import Card
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.play.view_state import Action, CommandId, DeadEndState, OverlayState, Runner
from baker.ui import words
from baker.ui.theme.current import px, theme
from baker.ui.theme.values import (
    BODY,
    GAP,
    HERO,
    MARGIN,
    SMALL,
    TITLE,
    WIDE_GAP,
)
from baker.ui.widgets.announcing import announce
from baker.ui.widgets.basics import ButtonSpec, button_for, named, plain_label, stack, styled
from baker.ui.widgets.card_pictures import fan_picture
from baker.ui.widgets.plate_layout import PlateLayout
from baker.ui.widgets.sentences import SentenceLabel
from baker.ui.words import tr

_CARD = 56
_GO_BACK_BRIEFLY = QT_TRANSLATE_NOOP("Baker", "Go back and win")
_NEVER_WINNABLE = QT_TRANSLATE_NOOP(
    "Baker", "This deal could never be won, so your streak is safe."
)
_WHAT_IS_HELP = QT_TRANSLATE_NOOP(
    "Baker",
    "If Baker takes you back or shows you why, a win counts as helped. Undo and Restart are free.",
)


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
        hand = [None, None, None, Card.parse("QH")]
        self.picture = QLabel(pixmap=fan_picture(hand, px(_CARD), self.devicePixelRatioF()))
        self.column.addWidget(self.picture, 0, Qt.AlignmentFlag.AlignHCenter)
        self.add_heading(tr("Paused"), TITLE if self.is_narrow else HERO)
        self.add_line(tr("The clock is stopped."), role="quiet")
        self.add_buttons(state.actions)
        self.column.addSpacing(px(GAP))
        self.ensurePolished()
        self.picture.setHidden(self.place().height() > table.height())


class DeadEndOverlay(QFrame):
    """The ways out of a dead end. It lies low at the table's foot, and the fans make way."""

    def __init__(self, table: QWidget, run: Runner, state: DeadEndState) -> None:
        super().__init__(table)
        styled(self, "card")
        self._notice: Text | None = None
        self._note = None
        if state.is_deal_unwinnable:
            self._note = Text(_NEVER_WINNABLE)
        elif state.is_unaided:
            self._note = Text(_WHAT_IS_HELP)
        closer = named(button_for(ButtonSpec("", partial(run, CommandId.DISMISS))), tr("Dismiss"))
        self._parts = parts = PlateLayout(self, closer, is_low=True)
        self.heading, self.detail = parts.title, SentenceLabel(theme)
        self.heading.setText(tr("The game is lost"))
        self.setAccessibleName(self.heading.text())
        parts.tally.setText(tr("No more cards can go home."))
        parts.add_paragraph(self.detail, SMALL)
        self.buttons = [
            button_for(ButtonSpec(words.shown(each.label), partial(run, each.run)), "compact")
            for each in state.actions
        ]
        for button, action in zip(self.buttons, state.actions, strict=True):
            button.setParent(self)
            styled(button, "link" if action.is_plain else "compact")
            (parts.links if action.is_plain else parts.buttons).append(button)
        styled(first := self.buttons[0], "compact-primary").ensurePolished()
        is_too_wide = first.sizeHint().width() > table.width() - px(2 * MARGIN)
        if is_too_wide and state.actions[0].run is CommandId.GO_BACK:
            first.setText(words.shown(Text(_GO_BACK_BRIEFLY)))
        self.spoken = [self.heading.text(), parts.tally.text()]
        self.spoken += [words.spoken(self._note)] if self._note else []
        self._placed_for: object = None

    def present(self) -> None:
        self.show()
        self.buttons[0].setFocus()
        announce(self, " ".join(self.spoken))

    def say(self, notice: Text | None) -> None:
        """Show a notice in place of the note, so that no message need stand beside the overlay."""
        if notice is not None and notice != self._notice:
            announce(self, words.spoken(notice))
        self._notice = notice

    def stand_in(self, room: QRect) -> None:
        if (room, self._notice) == self._placed_for:
            return
        least = self.size() if self._placed_for else QSize()  # Its buttons stay where they are.
        self._placed_for = room, self._notice
        styled(self.detail, "" if self._notice else "quiet")
        self.detail.say(*filter(None, [self._notice or self._note]))
        is_needed = self._notice is not None or self._note == Text(_WHAT_IS_HELP)
        self._parts.extras = [] if is_needed else [self.detail]
        size = self._parts.fit(room.size(), least)
        self.resize(size)
        self.move(room.center().x() + 1 - size.width() // 2, room.bottom() + 1 - size.height())

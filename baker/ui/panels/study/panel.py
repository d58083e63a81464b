"""Study's panel: its page, what to do next, and the buttons that step."""

from functools import partial

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QBoxLayout, QPushButton

from baker.play.learn.study.mode import StudyState
from baker.play.session import Session
from baker.play.view_state import CommandId, ViewState
from baker.ui import words
from baker.ui.art.icons import icon
from baker.ui.panels.panel import Panel
from baker.ui.panels.study.page import StudyPage
from baker.ui.table.rooms import PanelPlace
from baker.ui.theme.current import felt_theme, px
from baker.ui.theme.study_sheet import smaller_types
from baker.ui.theme.values import BODY, GAP, SMALL_ICON_SIZE
from baker.ui.widgets.basics import (
    ButtonRow,
    ButtonSpec,
    compact_button,
    named,
    sized,
    stack,
)
from baker.ui.words import tr

_STEP_KEYS = {
    Qt.Key.Key_Home: CommandId.RESTART,
    Qt.Key.Key_Left: CommandId.UNDO,
    Qt.Key.Key_Right: CommandId.REDO,
    Qt.Key.Key_End: CommandId.GO_TO_END,
}
_NOTCH = 120  # of a wheel, in Qt's eighths of a degree


class StudyPanel(Panel):
    KEYS = (*_STEP_KEYS, *Panel.KEYS)

    def __init__(self, session: Session, state: ViewState) -> None:
        super().__init__(session, state, tr("Study"))
        self.page = StudyPage(self._study)
        self.column.addWidget(self.page, 1)
        self._choice_row, self._step_row = stack(across=True), stack(gap=3, across=True)
        self.buttons = ButtonRow(lambda new: self._choice_row.addWidget(new, 1))
        self.steppers = {
            "first": self._stepper("first", tr("To the start"), CommandId.RESTART),
            "previous": self._stepper("previous", tr("One move back"), CommandId.UNDO),
            "next": self._stepper("next", tr("One move on"), CommandId.REDO),
            "last": self._stepper("last", tr("To the end"), CommandId.GO_TO_END),
        }
        self.column.addLayout(self._step_row)
        self.column.addLayout(self._choice_row)
        self._turned = 0
        self._buttons_fitted_to: object = None

    @property
    def _study(self) -> StudyState:
        assert isinstance(self._state.panel, StudyState)
        return self._state.panel

    def stand_in(self, room: QRect, place: PanelPlace) -> None:
        """A little cloth shows round the plate. The cards have left their own margin."""
        gap = px(GAP)
        if place is PanelPlace.BELOW:
            super().stand_in(room.adjusted(gap // 2, 0, -gap // 2, -gap // 2), place)
        else:
            left, right = (gap, gap // 2) if room.x() == 0 else (gap // 2, gap)
            super().stand_in(room.adjusted(left, gap, -right, -gap), place)

    def place_below(self, is_below: bool) -> None:
        """Below the table there is little height, so the steppers take the title's place."""
        for place, button in enumerate(self.steppers.values()):
            self.header.removeWidget(button)
            self._step_row.removeWidget(button)
            (self.header if is_below else self._step_row).insertWidget(place, button, 1)
        self.header.setSpacing(px(3))
        super().place_below(is_below)
        self._fit_header()

    def press_key(self, key: Qt.Key) -> bool:
        if key in _STEP_KEYS:
            self._session.run(_STEP_KEYS[key])
        else:
            super().press_key(key)
        return key in self.KEYS

    def turn_wheel(self, angle: int) -> None:
        """A touchpad sends many small turns, which add up to a step."""
        self._turned += angle
        while abs(self._turned) >= _NOTCH:
            is_back = self._turned > 0
            self._turned -= _NOTCH if is_back else -_NOTCH
            self._session.run(CommandId.UNDO if is_back else CommandId.REDO)

    def refresh(self) -> None:
        self.buttons.offer(self._choices())
        self._fit_buttons()
        for name, button in self.steppers.items():
            step = CommandId.UNDO if name in ("first", "previous") else CommandId.REDO
            button.setEnabled(step in self._state.commands)
        self.column.activate()  # The page needs its height.
        self.page.show_state(self._study, is_below=self.is_below)
        self._announce_soon(" ".join(map(words.spoken, self._study.report.spoken)))

    @property
    def _inner_width(self) -> int:
        margins = self.column.contentsMargins()
        return self.contentsRect().width() - margins.left() - margins.right()

    def _fit_header(self) -> None:
        """The way out always shows whole. The title, and the outer steppers, give way to it."""
        room, gap = self._inner_width - self.closer.sizeHint().width(), self.header.spacing()
        self.title.setVisible(not self.is_below and self.title.sizeHint().width() + gap <= room)
        needed = sum(button.sizeHint().width() + gap for button in self.steppers.values())
        for name in ("first", "last"):
            self.steppers[name].setVisible(not self.is_below or needed <= room)

    def _fit_buttons(self) -> None:
        """Below the table they stand side by side, and else one over the other. No label is cut."""
        buttons, room = self.buttons.shown, self._inner_width
        fitted_to = [button.text() for button in buttons], room, self.is_below
        if fitted_to == self._buttons_fitted_to:
            return
        self._buttons_fitted_to, gap = fitted_to, self._choice_row.spacing()
        for is_across in (True, False) if self.is_below else (False,):
            ways = QBoxLayout.Direction
            self._choice_row.setDirection(ways.LeftToRight if is_across else ways.TopToBottom)
            for scale in (BODY, *smaller_types(felt_theme())):
                widths = [sized(button, scale).sizeHint().width() + gap for button in buttons]
                if (sum(widths) if is_across else max(widths, default=0)) - gap <= room:
                    return

    def _stepper(self, sign: str, name: str, command: CommandId) -> QPushButton:
        button = named(compact_button(ButtonSpec("", partial(self._session.run, command))), name)
        button.setToolTip(name)
        button.setIcon(icon(sign, felt_theme().text, px(SMALL_ICON_SIZE)))
        button.setIconSize(QSize(px(SMALL_ICON_SIZE), px(SMALL_ICON_SIZE)))
        self._step_row.addWidget(button, 1)
        return button

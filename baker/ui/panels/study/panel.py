"""Study's panel: its three pages, what to do next, and the buttons that step."""

from functools import partial
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QPushButton, QSizePolicy, QSpacerItem, QStackedWidget

from baker.play.learn.study.mode import StudyState
from baker.play.learn.study.pages import ReportState
from baker.play.learn.study.study import StudyPage
from baker.play.session import Session
from baker.play.view_state import CommandId, ViewState
from baker.ui import words
from baker.ui.art.icons import icon
from baker.ui.panels.panel import Panel
from baker.ui.panels.study.details_page import DetailsPage
from baker.ui.panels.study.parts import PanelPage, Sentences, tabs_for
from baker.ui.panels.study.plan_page import PlanPage
from baker.ui.panels.study.report_page import ReportPage
from baker.ui.theme.current import px, theme
from baker.ui.theme.values import SMALL, SMALL_ICON_SIZE
from baker.ui.widgets.basics import ButtonRow, ButtonSpec, compact_button, named, stack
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
        self.report, self.plan, self.details = ReportPage(), PlanPage(), DetailsPage()
        self._pages: list[PanelPage[Any]] = [self.report, self.plan, self.details]
        self._book = QStackedWidget()
        for page in self._pages:
            self._book.addWidget(page)
        names = tr("Report"), tr("Plan"), tr("Details", "a tab of Study, with little room")
        labels = zip(names, StudyPage, strict=True)
        turn_to = self._study.turn_to
        self.tabs = tabs_for(self, [ButtonSpec(name, partial(turn_to, p)) for name, p in labels])
        self.steppers = {
            "first": self._icon_button("first", tr("To the start"), CommandId.RESTART),
            "previous": self._icon_button("previous", tr("One move back"), CommandId.UNDO),
            "next": self._icon_button("next", tr("One move on"), CommandId.REDO),
            "last": self._icon_button("last", tr("To the end"), CommandId.GO_TO_END),
        }
        self._small_closer = self._icon_button("close", self.closer.text(), CommandId.STUDY)
        self._tab_row, self._step_row = stack(gap=2, across=True), stack(gap=3, across=True)
        self._choice_row = stack(across=True)
        self.buttons = ButtonRow(lambda new: self._choice_row.addWidget(new, 1))
        self.column.addLayout(self._tab_row)
        self.column.addWidget(self._book, 1)
        self.column.addLayout(self._choice_row)
        self._slack = QSpacerItem(0, 0, vData=QSizePolicy.Policy.Expanding)
        self.column.addItem(self._slack)
        self.here = Sentences(SMALL, role="quiet")
        self.column.addWidget(self.here)
        self.column.addLayout(self._step_row)
        self._turned = 0
        self._turn_page()

    @property
    def _study(self) -> StudyState:
        assert isinstance(self._state.panel, StudyState)
        return self._state.panel

    def place_below(self, is_below: bool) -> None:
        """Below the table there is no room for a title, so the tabs and steppers take its row."""
        for widget in (self.title, self.closer, self.steppers["first"], self.steppers["last"]):
            widget.setVisible(not is_below)
        for row in (self.header, self._tab_row, self._step_row):
            for widget in (*self.tabs, *self.steppers.values(), self._small_closer):
                row.removeWidget(widget)
        for tab in self.tabs:
            (self.header if is_below else self._tab_row).addWidget(tab, 1)
        for button in self.steppers.values():
            (self.header if is_below else self._step_row).addWidget(button, int(not is_below))
        self.header.addWidget(self._small_closer)
        self.header.setSpacing(px(3))
        self._small_closer.setVisible(is_below)
        for page in self._pages:
            page.is_below = is_below
        super().place_below(is_below)
        self.refresh_soon()  # The pages have their sizes only once they are laid out.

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
        page, contents = self._turn_page(), self._study.contents
        self.buttons.offer(self._choices())
        margins = self.column.contentsMargins()
        self.buttons.fit(self._choice_row, self.width() - margins.left() - margins.right())
        # The other pages say themselves which position the table has.
        if isinstance(contents, ReportState) and not (self.is_below and contents.is_here_obvious):
            self.here.show_text(contents.here)
        else:
            self.here.show_text()
        self._fit(page)
        for name, button in self.steppers.items():
            step = CommandId.UNDO if name in ("first", "previous") else CommandId.REDO
            button.setEnabled(step in self._state.commands)
        self._announce_soon(" ".join(map(words.spoken, contents.spoken)))

    def _turn_page(self) -> PanelPage[Any]:
        index = list(StudyPage).index(self._study.page)
        self._pages[index].state = self._study.contents
        self._book.setCurrentIndex(index)
        self.tabs[index].setChecked(True)
        return self._pages[index]

    def _fit(self, page: PanelPage[Any]) -> None:
        """Beside the table a short report takes only its own height, so its button is near."""
        self.report.room = self._book.height() + self._slack.geometry().height()
        page.refresh()
        is_short = page is self.report and not self.is_below
        self._book.setMaximumHeight(self.report.needed_height if is_short else self.height())

    def _icon_button(self, sign: str, name: str, command: CommandId) -> QPushButton:
        button = named(compact_button(ButtonSpec("", partial(self._session.run, command))), name)
        button.setToolTip(name)
        button.setIcon(icon(sign, theme().text, px(SMALL_ICON_SIZE)))
        button.setIconSize(QSize(px(SMALL_ICON_SIZE), px(SMALL_ICON_SIZE)))
        return button

"""The Progress page: past games first, then one answer, the headline figures and the charts."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QFrame, QLabel, QMenu, QSizePolicy, QTabWidget, QWidget

from baker.engine import GAMES, Card, Rules
from baker.engine.cards import KING
from baker.engine.rules import rules_key
from baker.play.pages.progress import ProgressController, ProgressState
from baker.play.session import Session
from baker.storage.files.writer import write_atomically
from baker.storage.record.export import to_csv
from baker.storage.record.results import ALL_GAMES
from baker.ui import words
from baker.ui.dialogs import boxes
from baker.ui.pages.page import Tab
from baker.ui.pages.progress.log import LogView
from baker.ui.pages.progress.overview import Overview
from baker.ui.pages.sections import Breadth, SectionsPage, link
from baker.ui.theme.current import px
from baker.ui.theme.values import GAP, LEAD, MARGIN, WIDE_GAP
from baker.ui.widgets.basics import ButtonSpec, button_for, named, plain_label, stack
from baker.ui.widgets.card_pictures import CARD_WIDTH, fan_picture
from baker.ui.widgets.dialog import game_box, present
from baker.ui.words import tr


class ProgressPage(SectionsPage):
    TAB = Tab.PROGRESS

    def __init__(
        self,
        parent: QWidget,
        session: Session,
        progress: ProgressController,
        open_tour: Callable[[Rules], None],
    ) -> None:
        super().__init__(parent, tr("Progress"), session)
        self._progress = progress
        self.scope = named(game_box(session.rules, tr("All games")), tr("Game"))
        self._add_scopes([session.rules])
        self._menu = QMenu(self)
        self.export = self._menu.addAction(tr("&Export…"), self._ask_where_to_export)
        self.reset = self._menu.addAction(tr("&Reset…"), self._ask_to_reset)
        self.undo_reset = self._menu.addAction(tr("&Undo Reset"), lambda: progress.undo_reset())
        self.more = link(tr("More…"), self._show_menu)
        self.log = LogView(progress, self.leave_for, is_narrow=self.is_narrow)
        is_wide = self.breadth is Breadth.WIDE
        self.overview = Overview(self.inner_width * 4 // 9 if is_wide else self.inner_width)
        self.overview.open_tour.clicked.connect(
            lambda: open_tour(GAMES.get(progress.scope, session.rules))
        )
        self._parts = self._side_by_side() if is_wide else self._behind_tabs()
        # The list and the charts each scroll by themselves, so the page need not.
        self._parts.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.nothing_yet = self._empty_notice()
        self.column.addWidget(self._parts, 1)
        self.column.addWidget(self.nothing_yet, 1)
        self.nothing_yet.hide()
        self._is_begun = False
        log = session.store.log
        if log.is_ready and not log.is_short:  # The list need not wait for the figures.
            self._take_first_scope()
            self.log.draw()
        self.when_log_is_read(self._begin)

    def take_focus(self) -> None:
        self.order_tab_stops()
        next(e for e in (self.log.list, self.overview, self._back) if e.isVisible()).setFocus()

    def stop(self) -> None:
        super().stop()
        if self._is_begun:
            self._progress.changed.remove(self._draw)
        self._progress.stop()

    def _side_by_side(self) -> QWidget:
        self.column.addLayout(self.heading(tr("Past games"), self.scope, self.more))
        both = QWidget()
        both.setLayout(stack(self.log, self.overview, gap=MARGIN, across=True, stretch=[5, 4]))
        return both

    def _behind_tabs(self) -> QWidget:
        self.column.addLayout(stack(self.scope, self.more, across=True, stretch=[1]))
        self.column.setSpacing(px(GAP))
        self.tabs = named(QTabWidget(usesScrollButtons=False), tr("Progress"))
        self.tabs.addTab(self.log, tr("Past games"))
        self.tabs.addTab(self.overview, tr("Summary"))
        self.tabs.setCurrentIndex(self._progress.shows_charts)
        self.tabs.currentChanged.connect(self._note_tab)
        self.overview.setViewportMargins(0, px(GAP), 0, 0)
        self.log.setContentsMargins(0, px(GAP), 0, 0)
        return self.tabs

    def _note_tab(self) -> None:
        self._progress.shows_charts = self.tabs.currentWidget() is self.overview

    def _empty_notice(self) -> QWidget:
        hand = [None, None, *(Card.of(KING, suit) for suit in (0, 2, 3))]
        picture = QLabel(pixmap=fan_picture(hand, px(CARD_WIDTH), self.devicePixelRatioF()))
        text = tr("Each game that you finish will be here, with its stars.")
        sentence = plain_label(text, wrap=True, scale=LEAD, bold=True)
        self._back = button_for(ButtonSpec(tr("Back to the table"), self.closed.emit), "primary")
        notice, column = named(QFrame(), text), stack(picture, sentence, gap=WIDE_GAP)
        for label in (picture, sentence):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        column.addWidget(self._back, 0, Qt.AlignmentFlag.AlignCenter)
        column.insertStretch(0, 2)
        column.addStretch(3)
        notice.setLayout(column)
        return notice

    def _add_scopes(self, every_rules: list[Rules]) -> None:
        for rules in every_rules:
            if self.scope.findData(rules_key(rules)) < 0:
                self.scope.addItem(words.game_name(rules), rules_key(rules))

    def _take_first_scope(self) -> None:
        self._add_scopes(self._progress.house_rules())
        self._progress.choose_first_scope()
        self.scope.setCurrentIndex(max(self.scope.findData(self._progress.scope), 0))

    def _begin(self) -> None:
        self._is_begun = True
        self._take_first_scope()
        self.scope.currentIndexChanged.connect(self._choose_scope)
        self._progress.changed.add(self._draw)
        self._choose_scope()

    def _choose_scope(self) -> None:
        self._progress.choose(self.scope.currentData() or ALL_GAMES)

    def _draw(self) -> None:
        state: ProgressState = self._progress.view_state()
        self.overview.draw(state)
        self.setAccessibleDescription(self.overview.headlines.accessibleDescription())
        self.log.draw()
        is_empty = not (state.has_results or self._progress.log())
        self._parts.setHidden(is_empty)
        self.nothing_yet.setVisible(is_empty)
        self.scope.setVisible(not is_empty or self._progress.has_other_scopes)
        self.undo_reset.setVisible(state.can_undo_reset)
        self.more.setVisible(state.has_results or state.can_undo_reset)
        for action in (self.export, self.reset):
            action.setEnabled(state.has_results)

    def _show_menu(self) -> None:
        self._menu.popup(self.more.mapToGlobal(self.more.rect().bottomLeft()))

    def _ask_where_to_export(self) -> None:
        dialog = QFileDialog(self.window(), tr("Export Results"), "", tr("CSV files (*.csv)"))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("csv")
        dialog.selectFile(f"baker-{self.scope.currentData() or 'results'}.csv")
        progress, window = self._progress, self.window()  # The page may be made anew meanwhile.
        dialog.fileSelected.connect(lambda name: _export(progress, Path(name), window))
        present(dialog)

    def _ask_to_reset(self) -> None:
        question = tr("Reset the statistics of: {scope}?", scope=self.scope.currentText())
        detail = tr(
            "Totals, streaks and the list of past games start again from nothing."
            " The tours keep their stars."
        )
        progress = self._progress
        boxes.confirm(
            self.window(), question, detail, tr("&Reset"), tr("&Keep"), lambda: progress.reset()
        )


def _export(progress: ProgressController, path: Path, window: QWidget) -> None:
    try:
        write_atomically(path, to_csv(progress.results()).encode(errors="replace"))
    except OSError as fault:
        boxes.tell(window, tr("{name} could not be written.", name=path.name), fault.strerror or "")

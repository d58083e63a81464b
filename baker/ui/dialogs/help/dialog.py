"""The help's window: a topic, its page, and the lessons that belong to it."""

from functools import partial

from PySide6.QtCore import QSize, Qt, QTimer, QUrl
from PySide6.QtGui import QResizeEvent, QTextDocument
from PySide6.QtWidgets import QTextBrowser, QWidget

from baker.engine import GAMES
from baker.engine.rules import has_house_rules, rules_from_key, rules_key
from baker.play.learn.course.lesson_scripts import LESSONS
from baker.play.session import Session
from baker.ui import words
from baker.ui.dialogs.help.controls import write_controls
from baker.ui.dialogs.help.games import write_game
from baker.ui.dialogs.help.page import HelpPage
from baker.ui.theme.current import px
from baker.ui.theme.values import MARGIN, WIDE_GAP
from baker.ui.widgets.basics import ButtonSpec, button_for, named, stack
from baker.ui.widgets.dialog import BaseDialog, ButtonRole, game_box
from baker.ui.words import tr

_PREFERRED_SIZE = QSize(800, 820)
_LEAST_HEIGHT = 400
_REFIT_MS = 80


class HelpDialog(BaseDialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent, tr("How to Play"), _PREFERRED_SIZE.width())
        self._session, self._window = session, parent
        current = session.mode.position.rules
        self.topic = named(game_box(current, tr("Controls")), tr("Topic"))
        if has_house_rules(current):
            place = self.topic.currentIndex() + 1
            self.topic.insertItem(place, words.game_name(current), rules_key(current))
            self.topic.setCurrentIndex(place)
        self.topic.setMaxVisibleItems(self.topic.count())
        self.topic.setMaximumWidth(self.inner_width)
        self.heading_row.addWidget(self.topic)
        self.page = named(QTextBrowser(), tr("Help"))
        self.page.document().setDocumentMargin(WIDE_GAP)
        # A bar that came only once a long page was laid out would leave it too wide for a moment.
        self.page.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.column.addWidget(self.page, 1)
        self._lessons = {}
        for rules in (GAMES[game] for game in LESSONS):
            label = tr("Lesson: {game}", game=words.game_name(rules))
            lesson = ButtonSpec(label, self.closing(partial(session.learning.start_lesson, rules)))
            self._lessons[rules] = button_for(lesson)
        self.column.addLayout(stack(*self._lessons.values(), across=not self.is_narrow))
        self.controls = self.buttons.addButton(tr("Co&ntrols"), ButtonRole.HelpRole)
        self.controls.clicked.connect(self._show_controls)
        # Enter on the page must close the help, and not start a lesson.
        self.add_close_button().setDefault(True)
        self._page_width = self.inner_width
        self._refit_timer = QTimer(self, singleShot=True, interval=_REFIT_MS)
        self._refit_timer.timeout.connect(self._refit)
        self.topic.currentIndexChanged.connect(self._show_topic)
        self._show_topic()

    def sizeHint(self) -> QSize:
        height = min(
            px(_PREFERRED_SIZE.height()), max(self._window.height() - MARGIN, _LEAST_HEIGHT)
        )
        return QSize(super().sizeHint().width(), height)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._refit_timer.start()

    def _refit(self) -> None:
        """Write the page again for a new width, since pictures and HTML tables have a fixed one."""
        if self.page.width() != self._page_width:
            self._page_width, bar = self.page.width(), self.page.verticalScrollBar()
            share = bar.value() / max(bar.maximum(), 1)
            self._show_topic()
            bar.setValue(round(share * bar.maximum()))

    def _show_topic(self) -> None:
        rules = rules_from_key(self.topic.currentData() or "")
        margins_and_scroll_bar = 2 * WIDE_GAP + MARGIN
        page = HelpPage(self._page_width - margins_and_scroll_bar, self.devicePixelRatioF())
        if rules is None:
            write_controls(page, self._window.actions())
        else:
            write_game(page, rules, self._session.settings)
        self.page.clear()  # and with it the last page's pictures
        for address, picture in page.pictures.items():
            kind = QTextDocument.ResourceType.ImageResource
            self.page.document().addResource(kind, QUrl(address), picture)
        self.page.setHtml(page.html)
        self.controls.setVisible(rules is not None)
        for taught, button in self._lessons.items():
            button.setVisible(rules in (None, taught))

    def _show_controls(self) -> None:
        self.page.setFocus()  # The button is about to go.
        self.topic.setCurrentIndex(0)

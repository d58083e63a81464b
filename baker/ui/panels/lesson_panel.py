"""A lesson's plate: one step at a time, in the words of a Queen from the deck."""

from PySide6.QtGui import QPixmap

from baker.engine import Card
from baker.play.learn.course.lesson import LessonState
from baker.play.session import Session
from baker.play.view_state import ViewState
from baker.ui import words
from baker.ui.art.courts import render_court_figures
from baker.ui.panels.plate import Plate
from baker.ui.theme.current import px, theme
from baker.ui.theme.values import BODY
from baker.ui.widgets.basics import styled
from baker.ui.widgets.sentences import SentenceLabel
from baker.ui.words import tr

_TEACHER, _TEACHER_HEIGHT = Card.parse("QH"), 64
_TEACHER_FROM = 560  # the width of a plate that has room for her


class LessonPanel(Plate):
    def __init__(self, session: Session, state: ViewState) -> None:
        super().__init__(session, state, tr("Lesson"))
        self.text, self.progress = SentenceLabel(), styled(self.parts.tally, "quiet")
        self.parts.add_paragraph(self.text, BODY)
        ratio = self.devicePixelRatioF()
        height = round(px(_TEACHER_HEIGHT) * ratio)
        teacher = render_court_figures((_TEACHER,), height, theme().deck)
        teacher.setDevicePixelRatio(ratio)
        self.picture.setPixmap(QPixmap.fromImage(teacher))

    def _look_of_state(self) -> LessonState:
        assert isinstance(self._state.panel, LessonState)
        return self._state.panel

    def _fill(self) -> None:
        lesson = self._look_of_state()
        self.title.setText(words.shown(lesson.heading))
        self.progress.setText(
            tr("{number} of {count}", number=lesson.number, count=lesson.step_count)
        )
        self.text.say(lesson.text)
        has_room = self._room.width() >= px(_TEACHER_FROM)
        self.picture.setVisible(has_room)
        self.parts.emblem = self.picture if has_room else None
        self.parts.extras = [self.picture] if has_room else []
        self._announce_soon(f"{self.title.text()}. {self.text.accessibleName()}")

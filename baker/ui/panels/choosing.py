"""Which panel belongs to a mode."""

from collections.abc import Callable

from baker.play.learn.challenges.solving import Solving
from baker.play.learn.course.lesson import Lesson
from baker.play.learn.study.mode import Study
from baker.play.mode import Mode
from baker.play.session import Session
from baker.play.view_state import ViewState
from baker.ui.panels.lesson_panel import LessonPanel
from baker.ui.panels.panel import Panel
from baker.ui.panels.puzzle_panel import PuzzlePanel
from baker.ui.panels.study.panel import StudyPanel
from baker.ui.table.view import TableView


def panel_for(
    session: Session, mode: Mode, state: ViewState, view: TableView, learn: Callable[[], object]
) -> Panel | None:
    """`learn` opens the Learn page."""
    match mode:
        case Study():
            return StudyPanel(session, state, mode)
        case Solving():
            return PuzzlePanel(session, state, learn)
        case Lesson():
            return LessonPanel(session, state, view)
    return None

"""Which panel belongs to a mode."""

from collections.abc import Callable

from baker.play.learn.course.lesson import LessonState
from baker.play.learn.puzzles.state import PuzzleState
from baker.play.learn.study.mode import StudyState
from baker.play.session import Session
from baker.play.view_state import ViewState
from baker.ui.panels.lesson_panel import LessonPanel
from baker.ui.panels.panel import ModePanel
from baker.ui.panels.puzzle_panel import PuzzlePanel
from baker.ui.panels.study.panel import StudyPanel


def panel_for(session: Session, state: ViewState, learn: Callable[[], object]) -> ModePanel | None:
    """The mode's panel, or None for the game. `learn` opens the Learn page."""
    match state.panel:
        case StudyState():
            return StudyPanel(session, state)
        case PuzzleState():
            return PuzzlePanel(session, state, learn)
        case LessonState():
            return LessonPanel(session, state)
    return None

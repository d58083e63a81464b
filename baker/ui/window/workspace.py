"""The middle of the window: the table, and beside or below it the current mode's panel."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QWidget

from baker.play.session import Session
from baker.play.view_state import ViewState
from baker.ui.table.view import TableView
from baker.ui.window.commands.registry import Commands
from baker.ui.window.table_area import TableArea

if TYPE_CHECKING:
    from baker.ui.panels.panel import Panel

# The panel's size, in lines of text, so that it grows with the system's font.
_LEAST_WIDTH, _MOST_WIDTH, _HEIGHT_FLOATING = 20, 25, 10


class Workspace(QWidget):
    def __init__(
        self,
        session: Session,
        commands: Commands,
        view: TableView,
        state: ViewState,
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self._session, self._mode, self._commands = session, session.mode, commands
        self.panel: Panel | None = None
        self._state = state
        self.area = TableArea(session, commands, view, state, self)
        view.wheel_turned.connect(self._turn_wheel)
        self.setMinimumSize(self.area.minimumSize())

    def draw_panel(self, state: ViewState) -> None:
        self._state = state
        if self._session.mode is not self._mode:
            self._mode = self._session.mode
            self._change_panel()
        elif self.panel is not None:
            self.panel.draw(state)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if self.panel is not None and key == Qt.Key.Key_Escape:
            self._session.return_to_game()
        elif self.panel is None or not self.panel.press_key(key):
            event.ignore()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._turn_wheel(event.angleDelta().y())

    def restyle(self) -> None:
        """Make the panel anew, since it takes its measures from the type when it is made."""
        if self.panel is not None:
            self._change_panel()
        self.area.redraw()

    def _turn_wheel(self, angle: int) -> None:
        if self.panel is not None:
            self.panel.turn_wheel(angle)

    def _change_panel(self) -> None:
        from baker.ui.panels.panel_for_mode import panel_for  # Late, like the modes that they show.

        self.area.view.setFocus()
        if self.panel is not None:
            self.panel.hide()
            self.panel.deleteLater()
        self.panel = panel_for(
            self._session, self._state, self.area.view, self._commands.learn.trigger
        )
        if self.panel is not None:
            self.panel.setParent(self)
            self.panel.stackUnder(self.area.message)
            self.panel.show()
        self.area.view.pass_on_keys(self.panel.KEYS if self.panel else ())
        self._arrange()

    def _arrange(self) -> None:
        width, height, line = self.width(), self.height(), self.fontMetrics().height()
        is_below = self.panel is not None and (width < height or width < 2 * _LEAST_WIDTH * line)
        side = None if self.panel is None or self.panel.floats else self.panel
        if side is not None and is_below:
            height -= min(max(side.LINES_BELOW * line, height // 3), height // 2)
            side.setGeometry(0, height, width, self.height() - height)
        elif side is not None:
            width -= min(max(_LEAST_WIDTH * line, width // 4), _MOST_WIDTH * line)
            side.setGeometry(width, 0, self.width() - width, height)
        if self.panel is not None:
            self.panel.place_below(is_below)
        self.area.panel_below = side if is_below else None
        is_crowded = is_below and side is None  # A panel that floats would find no room.
        self.area.view.set_least_strip_height(_HEIGHT_FLOATING * line if is_crowded else 0)
        self.area.setGeometry(0, 0, width, height)
        self.area.arrange()

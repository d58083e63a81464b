"""The middle of the window: the table, and the current mode's panel where the cards leave room."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QWidget

from baker.play.session import Session
from baker.play.view_state import ViewState
from baker.ui.table.view import TableView
from baker.ui.window.commands.rank_keys import rank_for
from baker.ui.window.commands.registry import Commands
from baker.ui.window.table_area import TableArea

if TYPE_CHECKING:
    from baker.ui.panels.panel import ModePanel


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
        self.panel: ModePanel | None = None
        self._placed_for: object = None
        self._state = state
        self.area = TableArea(session, commands, view, state, self)
        view.wheel_turned.connect(self._turn_wheel)
        view.mirrored.connect(self._arrange)
        self.setMinimumSize(self.area.minimumSize())

    def draw_panel(self, state: ViewState) -> None:
        self._state = state
        self.area.prepare(state)
        if self._session.mode is not self._mode:
            self._mode = self._session.mode
            self._change_panel()
        elif self.panel is not None:
            self.panel.draw(state)
            self._place_panel()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if self.panel is not None and key == Qt.Key.Key_Escape:
            self._session.return_to_game()
        elif (rank := rank_for(event)) is not None:
            self.area.view.light_rank(rank)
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
        self.panel = panel_for(self._session, self._state, self._commands.learn.trigger)
        if self.panel is not None:
            self.panel.setParent(self)
            self.panel.stackUnder(self.area.message)
            self.panel.show()
        self.area.panel, self._placed_for = self.panel, None
        self.area.view.share_with(self.panel.KIND if self.panel else None)
        self.area.view.pass_on_keys(self.panel.KEYS if self.panel else ())
        self._arrange()

    def _arrange(self) -> None:
        self.area.view.resize(self.size())
        self._place_panel()
        self.area.resize(self.size())
        self.area.arrange()

    def _place_panel(self) -> None:
        view = self.area.view
        *_, room, place = view.space.rooms(self._state.position)
        if self.panel and room and place and (room, place) != self._placed_for:
            self._placed_for = room, place
            self.panel.stand_in(view.to_widget(room), place)

"""A small panel that is set into the felt, wherever the cards leave room."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QLabel, QPushButton

from baker.play.session import Session
from baker.play.view_state import ViewState
from baker.ui.panels.panel import ModePanel
from baker.ui.table.rooms import PanelKind, PanelPlace
from baker.ui.theme.current import theme
from baker.ui.widgets.basics import ButtonRow, ButtonSpec, compact_button, named, styled
from baker.ui.widgets.plate_layout import PlateLayout
from baker.ui.words import tr

_WIDEST = 80  # in sizes of the type


class Plate(ModePanel):
    KIND = PanelKind.PLATE

    def __init__(self, session: Session, state: ViewState, title: str) -> None:
        super().__init__(session, state, title)
        styled(self, "plate")
        back = tr("Back to game")
        self.closer = named(compact_button(ButtonSpec(back, session.return_to_game)), back)
        self.parts = PlateLayout(self, self.closer)
        self.title = styled(self.parts.title, "gold")
        self.picture = QLabel(self)
        self.buttons = ButtonRow(self._adopt)
        self._room, self._place = QRect(), PanelPlace.BELOW
        self._least = QSize(0, 0)
        self._look: object = None

    def stand_in(self, room: QRect, place: PanelPlace) -> None:
        self._room, self._place, self._look = room, place, None
        self._least = QSize(0, 0)
        self.refresh()

    def refresh(self) -> None:
        self.buttons.offer(self._choices())
        look = self._look_of_state(), [choice.label for choice in self.buttons.choices]
        if look == self._look or self._room.isEmpty():
            return
        self._look, self.parts.buttons = look, self.buttons.shown
        self._fill()
        room = self._room
        width = min(room.width(), _WIDEST * theme().type_size)
        # While it has buttons it never shrinks, so that they seldom move from under the pointer.
        least = self._least if self.parts.buttons or self.parts.links else QSize(0, 0)
        self._least = size = self.parts.fit(QSize(width, room.height()), least)
        x = room.x() + (room.width() - width) // 2 * (self._place is PanelPlace.BELOW)
        y = room.y() + (room.height() - size.height()) * (self._place is PanelPlace.BELOW)
        self.setGeometry(x, y, size.width(), size.height())

    def _look_of_state(self) -> object:
        """A key that is equal for two view states that `_fill` would show alike."""
        raise NotImplementedError

    def _fill(self) -> None:
        """Give the parts their words and pictures, from the view state."""
        raise NotImplementedError

    def _adopt(self, button: QPushButton) -> None:
        button.setParent(self)

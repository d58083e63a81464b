"""What the panels share: their place, their keys, and a heading with a way out."""

from functools import partial

from PySide6.QtCore import QRect, Qt, QTimer
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy, QVBoxLayout

from baker.play.session import Session
from baker.play.view_state import ViewState
from baker.ui import words
from baker.ui.table.rooms import PanelKind, PanelPlace
from baker.ui.theme.current import lay_on_felt, px
from baker.ui.theme.values import FIGURE, GAP, WIDE_GAP
from baker.ui.widgets.announcing import announce
from baker.ui.widgets.basics import ButtonSpec, compact_button, plain_label, styled
from baker.ui.words import tr

# The solver's answers come in quick succession, and a panel need not follow each.
_REFRESH_MS = 30
_ANNOUNCE_MS = 400


class ModePanel(QFrame):
    """What the workspace needs of any mode's panel."""

    KIND: PanelKind
    # The table leaves these to the panel while its cursor is out of sight.
    KEYS: tuple[Qt.Key, ...] = (Qt.Key.Key_Return, Qt.Key.Key_Enter)

    def __init__(self, session: Session, state: ViewState, title: str) -> None:
        super().__init__()
        self.setAccessibleName(title)
        lay_on_felt(self)
        self._session, self._state = session, state
        self.said = ""  # to a screen reader
        self._announcer = QTimer(self, singleShot=True, interval=_ANNOUNCE_MS)
        self._announcer.timeout.connect(lambda: announce(self, self.said))

    def stand_in(self, room: QRect, place: PanelPlace) -> None:
        """Take all or part of the room that the cards leave."""
        raise NotImplementedError

    def leave_room(self, height: int) -> int:
        """Make way for a message of this height, and return its top in the workspace."""
        return self.y()

    def draw(self, state: ViewState) -> None:
        self._state = state
        self.refresh()

    def refresh(self) -> None:
        """Show `_state`. This runs after `draw`, and whenever the panel is placed."""
        raise NotImplementedError

    def press_key(self, key: Qt.Key) -> bool:
        """Handle a key that nothing else had a use for. Enter takes the first action."""
        if key not in self.KEYS or not self._state.actions:
            return False
        self._session.run(self._state.actions[0].run)
        return True

    def turn_wheel(self, angle: int) -> None:
        """Handle a turn of the mouse's wheel, over the table or the panel."""

    def _announce_soon(self, text: str) -> None:
        """A screen reader hears new text once it has settled, after the move that changed it."""
        if text != self.said:
            self.said = text
            self._announcer.start()

    def _choices(self) -> list[ButtonSpec]:
        run = self._session.run
        return [ButtonSpec(words.shown(a.label), partial(run, a.run)) for a in self._state.actions]


class Panel(ModePanel):
    """A panel that fills one side of the window, or its foot."""

    KIND = PanelKind.STUDY

    def __init__(self, session: Session, state: ViewState, title: str) -> None:
        super().__init__(session, state, title)
        styled(self, "plate")
        self.is_below = False  # the table, in a narrow window
        self.column = QVBoxLayout(self)
        self.column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        self.title = plain_label(title, scale=FIGURE, bold=True)
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.closer = compact_button(ButtonSpec(tr("Back to game"), session.return_to_game))
        self.header = QHBoxLayout()
        self.header.addWidget(self.title, 1)
        self.header.addWidget(self.closer)
        self.column.addLayout(self.header)
        self._refresher = QTimer(self, singleShot=True, interval=_REFRESH_MS)
        self._refresher.timeout.connect(self.refresh)

    def stand_in(self, room: QRect, place: PanelPlace) -> None:
        self.setGeometry(room)
        self.place_below(place is PanelPlace.BELOW)

    def place_below(self, is_below: bool) -> None:
        self.is_below = is_below
        margin = px(GAP + 2 if is_below else WIDE_GAP + 2)
        self.column.setContentsMargins(margin, margin, margin, margin)
        self.column.setSpacing(px(GAP if is_below else GAP + 2))
        self.refresh()

    def leave_room(self, height: int) -> int:
        """The message stands under the header."""
        gap = self.column.spacing()
        self.header.setContentsMargins(0, 0, 0, height and height + gap)
        header_foot = self.column.contentsMargins().top() + self.header.sizeHint().height()
        return self.y() + header_foot - height

    def draw(self, state: ViewState) -> None:
        self._state = state
        self.refresh_soon()

    def refresh_soon(self) -> None:
        if not self._refresher.isActive():
            self._refresher.start()

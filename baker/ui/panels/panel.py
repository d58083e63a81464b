"""What the panels share: a heading with a way out, a few sentences, and buttons."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QSizePolicy, QVBoxLayout

from baker.play.session import Session
from baker.play.view_state import ViewState
from baker.play.wording import Remark
from baker.ui import words
from baker.ui.art.icons import icon
from baker.ui.theme.current import lay_on_felt, px, theme
from baker.ui.theme.values import BODY, FIGURE, GAP, LEAD, SMALL_ICON_SIZE, WIDE_GAP
from baker.ui.widgets.announcing import announce
from baker.ui.widgets.basics import (
    ButtonRow,
    ButtonSpec,
    compact_button,
    plain_label,
    sized,
    styled,
)
from baker.ui.widgets.scroller import Scroller
from baker.ui.widgets.sentences import SentenceLabel
from baker.ui.words import tr

# The solver's answers come in quick succession, and a panel need not follow each.
_REFRESH_MS = 30
_ANNOUNCE_MS = 400


class Panel(QFrame):
    # The table leaves these to the panel while its cursor is out of sight.
    KEYS: tuple[Qt.Key, ...] = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
    LINES_BELOW = 14  # its height below the table, in lines of text
    floats = False  # It lies on the table, and finds its own place there.

    def __init__(self, session: Session, state: ViewState, title: str) -> None:
        super().__init__()
        styled(self, "panel").setAccessibleName(title)
        lay_on_felt(self)
        self._session, self._state = session, state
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
        self.said = ""  # to a screen reader
        self._announcer = QTimer(self, singleShot=True, interval=_ANNOUNCE_MS)
        self._announcer.timeout.connect(lambda: announce(self, self.said))

    def place_below(self, is_below: bool) -> None:
        self.is_below = is_below
        margin = px(GAP + 2 if is_below else WIDE_GAP + 2)
        self.column.setContentsMargins(margin, margin, margin, margin)
        self.column.setSpacing(px(GAP if is_below else GAP + 2))
        self.refresh()

    def leave_room(self, height: int) -> int:
        """Leave room for the message under the header, and return its top in the workspace."""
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

    def refresh(self) -> None:
        """Show `_state`. This runs shortly after `draw`, and whenever the panel is placed."""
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


class Explanation(QFrame):
    """A headline with its sign, some sentences, and what can be done about them."""

    def __init__(self) -> None:
        super().__init__()
        self.headline, self.body, self._sign = SentenceLabel(), SentenceLabel(), QLabel()
        self.body.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.buttons = ButtonRow(lambda new: self._row.insertWidget(self._row.count() - 1, new))
        self.scale = BODY
        self._shown: object = None
        top, self._row, column = QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        top.addWidget(self._sign)
        top.addWidget(self.headline, 1)
        self._row.addStretch()
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(GAP)
        column.addLayout(top)
        page = QVBoxLayout()
        page.setContentsMargins(0, 0, 0, 0)
        page.addWidget(self.body)
        self._scroller = Scroller(page, self.width())
        column.addWidget(self._scroller, 1)
        column.addLayout(self._row)

    def explain(self, remark: Remark, choices: Sequence[ButtonSpec]) -> None:
        """Show the text and the buttons. The first choice is the one to take next."""
        self.buttons.offer(choices)
        self.buttons.fit(self._row, self.width())
        if (remark, theme(), self.scale) == self._shown:
            return
        self._shown = remark, theme(), self.scale
        sign, headline, sentences = remark
        sized(self.headline, LEAD * self.scale, bold=True).say(headline)
        sized(self.body, BODY * self.scale).say(*sentences)
        self._scroller.wrap_at(self.width())
        self._sign.setVisible(bool(sign))
        if sign:
            side = px(SMALL_ICON_SIZE + 4)
            self._sign.setPixmap(icon(sign, sign_colour(sign), side).pixmap(side))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._scroller.wrap_at(self.width())
        self.buttons.fit(self._row, self.width())


def sign_colour(sign: str) -> str:
    return {"winnable": theme().good, "lost": theme().bad}.get(sign, theme().quiet)

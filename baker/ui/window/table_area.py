"""The table, and what lies on it: the message, the verdict, and an overlay such as the win's."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.play.game.win_report import WinReport
from baker.play.session import Session
from baker.play.view_state import CommandId, DeadEndState, ViewState
from baker.ui import words
from baker.ui.table.view import TableView
from baker.ui.theme.current import px, theme
from baker.ui.theme.message_size import NARROW_BELOW, message_strip_height
from baker.ui.theme.values import GAP, WIDE_GAP
from baker.ui.widgets.basics import plain_label
from baker.ui.window.commands.registry import Commands
from baker.ui.window.messages.file_faults import FileFaults
from baker.ui.window.messages.message_bar import MessageBar
from baker.ui.window.messages.overlays import DeadEndOverlay, Overlay, PauseOverlay
from baker.ui.window.messages.verdict_button import VerdictButton
from baker.ui.window.messages.win_overlay import WinOverlay

if TYPE_CHECKING:
    from baker.ui.panels.panel import Panel

_RUN_LIMIT = QT_TRANSLATE_NOOP("Baker", "%n card(s) can move at once")
_CORNER_HEIGHT = 32


class TableArea(QWidget):
    def __init__(
        self,
        session: Session,
        commands: Commands,
        view: TableView,
        state: ViewState,
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self._run, self._state = commands.run, state
        self.view = view
        view.setParent(self)
        self.setMinimumSize(self.view.minimumSize())
        self.run_limit = plain_label(role="on-cloth")
        self.run_limit.setParent(self)
        self.run_limit.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.verdict = VerdictButton(self)
        self.message = MessageBar(view, commands.run, parent)  # At times it stands in the panel.
        self.file_faults = FileFaults(session.store, self)
        self.panel_below: Panel | None = None
        self.overlay: Overlay | None = None
        self._overlay_for: object = None
        self.file_faults.changed.connect(self.redraw)
        self.verdict.clicked.connect(lambda: session.run(CommandId.CHECK))
        view.landed.connect(self._draw_overlay)
        view.cards_handled.connect(partial(session.run, CommandId.END_SOLUTION))
        view.escaped.connect(partial(session.run, CommandId.DISMISS))

    def draw(self, state: ViewState) -> None:
        self._state = state
        self.redraw()

    def redraw(self) -> None:
        state, position = self._state, self._state.position
        has_limit = state.is_in_play and position.rules.moves_runs
        self.run_limit.setVisible(has_limit and not self.panel_below)
        self.run_limit.setText(words.shown(Text(_RUN_LIMIT, n=min(position.run_limit(), 13))))
        self.verdict.draw(state.verdict)
        self._draw_overlay()
        self.message.show_message(state.message(self.file_faults.offers()))
        self.arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._draw_overlay()
        self.arrange()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # While an overlay has the focus, the keys that it has no use for skip the celebration.
        self.view.skip_animation()
        if event.key() == Qt.Key.Key_Escape and isinstance(self.overlay, DeadEndOverlay):
            self._run(CommandId.DISMISS)
        else:
            event.ignore()

    def arrange(self) -> None:
        width, foot = self.width(), self.height() - px(GAP)
        # With a panel below it the table has no room to spare, so the message goes in the panel.
        self.view.reserve_message_strip(self.panel_below is None)
        self.view.setGeometry(self.rect())
        is_crowded = width < px(NARROW_BELOW) and not self.message.isHidden()
        styles = Qt.ToolButtonStyle
        self.verdict.setToolButtonStyle(
            styles.ToolButtonIconOnly if is_crowded else styles.ToolButtonTextBesideIcon
        )
        corner = 0 if self.verdict.isHidden() else self.verdict.sizeHint().width()
        top = foot - px(_CORNER_HEIGHT)
        self.verdict.setGeometry(width - corner - px(GAP), top, corner, px(_CORNER_HEIGHT))
        self.run_limit.setGeometry(
            px(WIDE_GAP), top, self.run_limit.sizeHint().width(), px(_CORNER_HEIGHT)
        )
        self._place_message(corner)
        if isinstance(self.overlay, DeadEndOverlay):
            self.message.move(self.message.x(), self.overlay.y() - self.message.height() - px(GAP))

    def _place_message(self, corner: int) -> None:
        """Place the message beside the verdict, which is `corner` wide. Hide what it covers."""
        message, height, gap = self.message, 0, px(GAP)
        if not message.isHidden():
            strip = message_strip_height(self.width())
            whole = QRect(gap, self.height() - strip, self.width() - 2 * gap, strip - gap)
            message.place_in(whole.adjusted(0, 0, -(corner and corner + gap), 0), whole)
            height = message.height()
        if self.panel_below is not None:
            message.move(message.x(), self.panel_below.leave_room(height))
        for widget in (self.run_limit, self.verdict):
            if height and widget.geometry().intersects(message.geometry()):
                widget.resize(0, 0)

    def _draw_overlay(self) -> None:
        view, due = self.view, self._state.overlay
        if isinstance(due, WinReport) and view.is_finishing:
            due = None  # The overlay waits for the wreath.
        look = due and (due, self.size(), theme())
        if look == self._overlay_for:
            return
        self._overlay_for = look
        if self.overlay is not None:
            view.setFocusProxy(None)  # type: ignore[arg-type]
            view.setFocus()
            self.overlay.hide()
            self.overlay.deleteLater()
            self.overlay = None
        if due is None:
            return
        if isinstance(due, WinReport):
            self.overlay = WinOverlay(self, self._run, due)
        elif isinstance(due, DeadEndState):
            self.overlay = DeadEndOverlay(self, self._run, due)
        else:
            self.overlay = PauseOverlay(self, self._run, due)
        self.overlay.present()
        if not isinstance(self.overlay, DeadEndOverlay):
            view.setFocusProxy(self.overlay.buttons[0])

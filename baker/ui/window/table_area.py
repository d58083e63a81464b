"""The table, and what lies on it: the message, the verdict, and an overlay such as the win's."""

from collections.abc import Iterable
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
from baker.ui.table.layout import Rect
from baker.ui.table.rooms import PanelKind, PanelPlace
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
    from baker.ui.panels.panel import ModePanel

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
        self.panel: ModePanel | None = None
        self.overlay: Overlay | DeadEndOverlay | None = None
        self._overlay_for: object = None
        self.file_faults.changed.connect(self.redraw)
        self.verdict.clicked.connect(lambda: session.run(CommandId.CHECK))
        view.painted.connect(self.arrange, Qt.ConnectionType.QueuedConnection)
        view.landed.connect(self._draw_overlay)
        view.cards_handled.connect(partial(session.run, CommandId.END_SOLUTION))
        view.pointer.home_tapped.connect(partial(session.run, CommandId.TELL_OF_SEND_HOME))
        view.pointer.home_double_tapped.connect(partial(session.run, CommandId.SEND_HOME))
        view.escaped.connect(partial(session.run, CommandId.DISMISS))

    def prepare(self, state: ViewState) -> None:
        """Take in the state before the cards are laid out for it. `draw` then shows it."""
        self._state = state
        if not isinstance(state.overlay, DeadEndState):
            self.view.keep_foot_clear(0)

    def draw(self, state: ViewState) -> None:
        self._state = state
        self.redraw()

    def redraw(self) -> None:
        state, position = self._state, self._state.position
        has_limit = state.is_in_play and position.rules.moves_runs
        self.run_limit.setVisible(has_limit)
        self.run_limit.setText(words.shown(Text(_RUN_LIMIT, n=min(position.run_limit(), 13))))
        self.verdict.draw(state.verdict)
        self._draw_overlay()
        message = state.message(self.file_faults.offers())
        if isinstance(self.overlay, DeadEndOverlay):
            is_bare = message is not None and not (message.actions or message.dismiss)
            self.overlay.say(message.text if message and is_bare else None)
            message = None if is_bare else message
        self.message.show_message(message)
        self.arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.redraw()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # While an overlay has the focus, the keys that it has no use for skip the celebration.
        self.view.skip_animation()
        if event.key() == Qt.Key.Key_Escape and isinstance(self.overlay, DeadEndOverlay):
            self._run(CommandId.DISMISS)
        else:
            event.ignore()

    def arrange(self) -> None:
        view, position, gap = self.view, self._state.position, px(GAP)
        dead_end = self._place_dead_end()
        view.keep_foot_clear(self.height() - dead_end.y() if dead_end else 0)
        if view.position == position:
            view.glide_into_room()
        rooms = view.space.rooms(position)
        at_foot = self.panel if rooms.place is PanelPlace.BELOW else dead_end
        cards = view.to_widget(rooms.cards)
        is_docked = self.panel is not None and self.panel.KIND is PanelKind.STUDY
        left, width = (cards.x(), cards.width()) if is_docked else (0, self.width())
        foot = self.height() if at_foot is None else at_foot.y()
        corner, in_panel = self._place_labels(left, width, foot - gap), 0
        if at_foot is None:
            strip = QRect(left + gap, cards.height(), width - 2 * gap, foot - gap - cards.height())
            self.message.place_in(strip.adjusted(0, 0, -(corner and corner + gap), 0), strip)
        elif not self._place_message_above(foot):
            in_panel = self.message.height()
        top = foot if self.panel is None else self.panel.leave_room(in_panel)
        if in_panel:
            self.message.move(self.message.x(), min(top, self.height() - in_panel))
        self._hide_labels_in_the_way()

    def _place_dead_end(self) -> QWidget | None:
        overlay, state, gap = self.overlay, self._state, px(GAP)
        if not (isinstance(overlay, DeadEndOverlay) and isinstance(state.overlay, DeadEndState)):
            return None
        most = int(self.view.space.most_foot(state.position) / self.devicePixelRatioF())
        overlay.stand_in(QRect(gap, self.height() - most, self.width() - 2 * gap, most - gap))
        return overlay

    def _place_labels(self, left: int, width: int, foot: int) -> int:
        """Place the verdict and the run's limit in the corners. Returns the verdict's width."""
        is_crowded = width < px(NARROW_BELOW) and not self.message.isHidden()
        styles, height = Qt.ToolButtonStyle, px(_CORNER_HEIGHT)
        self.verdict.setToolButtonStyle(
            styles.ToolButtonIconOnly if is_crowded else styles.ToolButtonTextBesideIcon
        )
        corner = 0 if self.verdict.isHidden() else self.verdict.sizeHint().width()
        self.verdict.setGeometry(left + width - corner - px(GAP), foot - height, corner, height)
        self.run_limit.setGeometry(
            left + px(WIDE_GAP), foot - height, self.run_limit.sizeHint().width(), height
        )
        return corner

    def _place_message_above(self, foot: int) -> bool:
        """Place the message above what has the table's foot. False if an index is in its way."""
        gap = px(GAP)
        height = min(message_strip_height(self.width()), self.height() - foot) - gap
        self.message.place_in(QRect(gap, foot - gap - height, self.width() - 2 * gap, height))
        return not self._meets(self.message, self.view.table_scene.layout.indexes(theme().deck))

    def _hide_labels_in_the_way(self) -> None:
        """A label gives way to the message, and to the cards."""
        message, layout = self.message, self.view.table_scene.layout
        for label in (each for each in (self.run_limit, self.verdict) if not each.isHidden()):
            is_covered = not message.isHidden() and label.geometry().intersects(message.geometry())
            # The verdict has a ground of its own, so only an index is in its way.
            is_verdict = label is self.verdict
            kept = layout.indexes(theme().deck) if is_verdict else map(layout.extent, layout.slots)
            if is_covered or self._meets(label, kept):
                label.resize(0, 0)

    def _meets(self, widget: QWidget, rects: Iterable[Rect]) -> bool:
        place = widget.geometry()
        return not widget.isHidden() and any(map(place.intersects, map(self.view.to_widget, rects)))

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
        if isinstance(due, DeadEndState):
            self.overlay = DeadEndOverlay(self, self._run, due)
            self.overlay.present()
            return
        if isinstance(due, WinReport):
            self.overlay = WinOverlay(self, self._run, due)
        else:
            self.overlay = PauseOverlay(self, self._run, due)
        self.overlay.present()
        view.setFocusProxy(self.overlay.buttons[0])

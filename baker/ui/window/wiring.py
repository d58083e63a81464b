"""Joins the window to the session: commands, drops and being hidden one way, events the other."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QDropEvent, QGuiApplication

from baker.play.events import Changed, Event, NewPosition
from baker.play.session import Session
from baker.ui import words
from baker.ui.dialogs import boxes
from baker.ui.dialogs.sharing import Sharing
from baker.ui.theme.current import apply_theme
from baker.ui.window.commands.latin_keys import LatinKeys
from baker.ui.window.exposure import Exposure
from baker.ui.window.main_window import Window
from baker.ui.window.messages.questions import Questions
from baker.ui.window.timers import SessionTimers
from baker.ui.window.toolbar import OnShow
from baker.ui.window.workspace import Workspace


class Wiring(QObject):
    """Adds to the window what can wait until the table has been seen."""

    def __init__(self, window: Window, session: Session) -> None:
        super().__init__(window)
        self._session, self._window = session, window
        self._is_blocked = False  # by a dialog
        window.session, window.sharing = session, Sharing(session, window)
        self._add_workspace()
        self._exposure = Exposure(window, self._report_cover)
        session.events.add(self._on_event)
        Questions(session, window)
        SessionTimers(session, window)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._restyle)
        window.saving.connect(session.scored.save)
        window.setAcceptDrops(True)
        window.installEventFilter(self)
        window.commands.begin()
        LatinKeys(window)
        self._restyle()  # The desktop may have chosen another size.
        self._refresh()
        window.toolbar.mark_daily_deal()
        window.area.refresh()
        session.begin()

    def eventFilter(self, _window: QObject, event: QEvent) -> bool:
        kind, kinds = event.type(), QEvent.Type
        if kind in (kinds.WindowBlocked, kinds.WindowUnblocked):
            self._is_blocked = kind == kinds.WindowBlocked
            self._report_cover()
        elif kind == kinds.WindowActivate:
            self._session.catch_up()
        elif kind == kinds.WindowStateChange:
            self._window.commands.refresh()
            self._report_cover()
        elif kind in (kinds.Resize, kinds.ThemeChange):  # Two contrast themes have one scheme.
            self._restyle()
        elif kind == kinds.Close:
            self._window.save()
            is_saved = self._session.store.save_before_quitting()
            event.setAccepted(is_saved or boxes.confirm_quitting_unsaved(self._window))
            return True
        elif kind in (kinds.DragEnter, kinds.Drop):
            assert isinstance(event, QDropEvent)
            if event.mimeData().hasUrls() or event.mimeData().hasText():
                # Never a move: the source would delete its file or text.
                event.setDropAction(Qt.DropAction.CopyAction)
                event.accept()
                if kind == kinds.Drop:
                    self._window.sharing.open(event.mimeData())
            return True
        return False

    def _add_workspace(self) -> None:
        window = self._window
        size = window.view.size()
        window.takeCentralWidget()
        window.workspace = Workspace(self._session, window.commands, window.view, window)
        window.area = window.workspace.area
        window.workspace.resize(size)  # At any other size, the cards would be drawn again.
        window.setCentralWidget(window.workspace)
        window.workspace.show()
        window.view.setFocus()

    def _on_event(self, event: Event) -> None:
        if isinstance(event, Changed):
            self._restyle()
        if isinstance(event, NewPosition | Changed):
            self._refresh()

    def _restyle(self) -> None:
        if apply_theme(self._window, self._session.settings):
            self._window.fit_menu_bar()
            self._window.toolbar.restyle()
            self._window.view.fit()
            self._window.workspace.restyle()

    def _refresh(self) -> None:
        session, mode = self._session, self._session.mode
        rules, is_named = mode.position.rules, mode.deal or mode.has_result
        is_daily = mode.has_result and session.game.daily is not None
        self._window.setWindowTitle(
            words.deal_name(rules, mode.deal, is_daily=is_daily)
            if is_named
            else words.game_name(rules)
        )
        self._window.commands.refresh()
        shown = OnShow(session.game, session.scored.clock, mode.cursor, mode.shows_move_count)
        self._window.toolbar.refresh(shown)

    def _report_cover(self) -> None:
        is_hidden = self._window.isMinimized() or self._exposure.is_hidden
        self._session.scored.hide(self._is_blocked or is_hidden)

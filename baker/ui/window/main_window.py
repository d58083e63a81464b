"""The main window. It draws the session's view state, and passes on what the desktop tells it."""

from functools import cached_property
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QByteArray, QEvent, QObject, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QApplication, QMainWindow

from baker.engine import Move
from baker.play.events import Dealt, Event
from baker.play.session import Session
from baker.play.start.first_game import LaunchRequest
from baker.play.view_state import ViewState
from baker.storage.store import Store
from baker.ui import words
from baker.ui.art.picture_cache import cache
from baker.ui.dialogs import boxes
from baker.ui.dialogs.sharing import Sharing
from baker.ui.table.narrator import Narrator
from baker.ui.table.presenter import draw_table
from baker.ui.table.view import TableView
from baker.ui.theme.current import apply_theme, theme
from baker.ui.widgets.basics import sized
from baker.ui.window.commands.latin_keys import LatinKeys
from baker.ui.window.commands.registry import Commands
from baker.ui.window.deck_keeper import DeckKeeper
from baker.ui.window.exposure import Exposure
from baker.ui.window.messages.questions import QuestionBoxes
from baker.ui.window.page_stack import PageStack
from baker.ui.window.timers import SessionTimers
from baker.ui.window.toolbar import Toolbar
from baker.ui.window.workspace import Workspace

if TYPE_CHECKING:
    from baker.ui.pages.look.own_picture import OwnPicture
    from baker.ui.window.commands.dialog_launcher import DialogLauncher
    from baker.ui.window.look_opener import LookOpener
    from baker.ui.window.page_opener import PageOpener

_PICTURES = "pictures.cache"
_LEAST_MENU_TYPE = 10  # pixels
_SHARE_OF_SCREEN, _WIDEST_SHAPE = 0.9, 1.85
_DRAW = QEvent.Type(QEvent.registerEventType())


def open_window(store: Store, request: LaunchRequest) -> "Window":
    """Build the window with its session, and show it. The solver and sound are not started."""
    window = Window(Session(store, request))
    window.show()
    # From the event loop, where a fault in opening a file or a link cannot end the program.
    QTimer.singleShot(0, window, window.session.begin)
    return window


class Window(QMainWindow):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, store = session, session.store
        self._drawn: ViewState | None = None
        self._mode = session.mode
        self._events: list[Event] = []  # since the last draw
        self._is_stale = True
        self._is_blocked = False  # by a dialog
        self._shows_backs = False  # for a page
        self._geometry_saver = QTimer(self, singleShot=True, interval=400)
        self._geometry_saver.timeout.connect(self._save_geometry)
        cache.load(store.location.local / _PICTURES)
        self.setMinimumSize(340, 380)
        geometry = store.window_state.geometry.encode(errors="ignore")
        if not self.restoreGeometry(QByteArray.fromBase64(geometry)):
            self.resize(_first_size(self.screen().availableSize()))
        self.decks = DeckKeeper(session, self)
        self.decks.changed.connect(self._restyle)
        self._load_picture_if_chosen()
        apply_theme(self, store.settings)
        state = session.view_state()
        self.view = TableView(state.position, store.settings, self)
        self.sharing = Sharing(session, self)
        self.stack = PageStack(self)
        self.commands = Commands(
            self,
            session,
            self.sharing,
            self.stack,
            lambda: self.dialogs,
            lambda: self.pages,
            lambda: self.look.open(),
        )
        self.toolbar = Toolbar(self.commands, state)
        self.workspace = Workspace(session, self.commands, self.view, state, self)
        self.workspace.setFocusProxy(self.view)
        self.area = self.workspace.area
        self.stack.set_table(self.workspace)
        self.stack.changed.connect(self._follow_page)
        self._narrator = Narrator(self.view)
        self._boxes = QuestionBoxes(
            session.pending, self, lambda piles: self.pages.setup.mend(piles)
        )
        self._timers = SessionTimers(session, self)
        self._exposure = Exposure(self, self._report_hidden)
        LatinKeys(self)
        self.addToolBar(self.toolbar)
        self.setCentralWidget(self.stack)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setAcceptDrops(True)
        self.view.setFocus()
        self.view.hand.moved.connect(self._play)
        self.view.hand.refused.connect(lambda reason: session.mode.refuse(reason))
        self.commands.hint.triggered.connect(lambda: self.view.setFocus())  # so that Enter plays it
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._restyle)
        self.installEventFilter(self)
        session.changed.add(self._draw_soon)
        session.events.add(self._events.append)
        if state.position.is_won:
            self._events.append(Dealt(session.mode.node))  # That lays the wreath.
        self.draw()

    @cached_property
    def dialogs(self) -> "DialogLauncher":
        # Late, since the dialogs take as long to import as the rest of the window.
        from baker.ui.window.commands.dialog_launcher import DialogLauncher

        return DialogLauncher(self.session, self, lambda: self.look.open())

    @cached_property
    def pages(self) -> "PageOpener":
        from baker.ui.window.page_opener import PageOpener  # Late, like the dialogs.

        return PageOpener(self.session, self.stack)

    @cached_property
    def look(self) -> "LookOpener":
        from baker.ui.window.look_opener import LookOpener  # Late, since it takes 1 MiB.

        return LookOpener(self.session, self.stack, self.decks, self.picture)

    @cached_property
    def picture(self) -> "OwnPicture":
        from baker.ui.pages.look.own_picture import OwnPicture  # Late, since few tables need it.

        picture = OwnPicture(self.session, self)
        picture.changed.connect(self._restyle)
        return picture

    def draw(self) -> None:
        """Show the session's view state, if it may have changed since it was last drawn."""
        if not self._is_stale:
            return
        self._is_stale = False
        state, before = self.session.view_state(), self._drawn
        self._drawn, events, has_changed = state, self._events.copy(), state != before
        self._events.clear()
        if self.session.mode is not self._mode:  # as when Help starts a lesson
            self._mode = self.session.mode
            self.stack.show_table()
        if before is not None and state.settings != before.settings:
            self._restyle()
        if has_changed:
            self.setWindowTitle(_title(state))
            self.commands.draw(state)
            self.toolbar.draw(state)
        self.workspace.draw_panel(state)
        draw_table(
            self.view, replace(state, is_paused=True) if self._shows_backs else state, events
        )
        for event in events:
            self._narrator.tell(event, state.target)
        if has_changed:
            self.area.draw(state)
            passing = state.notice if state.is_notice_passing else None
            self.stack.mention(words.shown(passing) if passing else "")
        self._timers.follow(state)
        self._boxes.draw(state.question)
        # A repaint may be due in this same turn, before Qt has laid the widgets out and found what
        # changed in the scene. It would flicker, and leave a moved card's old picture behind.
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        QApplication.sendPostedEvents(self.view.table_scene, QEvent.Type.MetaCall)

    def receive(self, request: LaunchRequest) -> None:
        """Come to the front, and follow a request from a second launch or from the desktop."""
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()
        if request != LaunchRequest():
            self.stack.show_table()
        self.session.opener.follow(request)

    def save(self) -> None:
        self._geometry_saver.stop()
        self._save_geometry()
        self.session.save()
        cache.save(self.session.store.location.local / _PICTURES)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Watches the window, and the system's window behind it, which gets all input first."""
        kind, kinds = event.type(), QEvent.Type
        if watched is not self:
            if event.isInputEvent():
                self.draw()  # Keys that arrive together each meet what the one before did.
        elif kind == _DRAW:
            self.draw()
        elif kind == kinds.Show:
            for watcher in (self, self._exposure):
                self.windowHandle().installEventFilter(watcher)
        elif kind in (kinds.WindowBlocked, kinds.WindowUnblocked):
            self._is_blocked = kind == kinds.WindowBlocked
            self._report_hidden()
        elif kind == kinds.WindowActivate:
            self.session.catch_up()
        elif kind == kinds.WindowStateChange:
            self.commands.full_screen.setChecked(self.isFullScreen())
            self._report_hidden()
        elif kind == kinds.ThemeChange:  # Two contrast themes have one colour scheme.
            self._restyle()
        return False

    def resizeEvent(self, _event: QEvent) -> None:
        self._restyle()
        self._fit_menu_bar()
        self._geometry_saver.start()

    def moveEvent(self, _event: QEvent) -> None:
        self._geometry_saver.start()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.save()
        is_saved = self.session.store.writer.save_new_files()
        event.setAccepted(is_saved or boxes.confirm_quitting_unsaved(self))

    def dragEnterEvent(self, event: QDropEvent) -> None:
        _accept_as_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        if _accept_as_copy(event):
            self.stack.show_table()
            self.sharing.open(event.mimeData())

    def _draw_soon(self) -> None:
        if not self._is_stale:
            self._is_stale = True
            QApplication.postEvent(self, QEvent(_DRAW))

    def _play(self, move: Move) -> None:
        self.session.mode.play(move)
        self.draw()  # Now, or else the hand would put the card back where it was.

    def _restyle(self) -> None:
        self._load_picture_if_chosen()
        if apply_theme(self, self.session.settings):
            self._fit_menu_bar()
            self.toolbar.restyle()
            self.view.fit()
            self.workspace.restyle()
            self.stack.restyle()

    def _load_picture_if_chosen(self) -> None:
        if self.session.settings.own_picture:
            self.picture.load()

    def _fit_menu_bar(self) -> None:
        """Use smaller type if need be, so that Qt folds no menu away."""
        bar, body = self.menuBar(), theme().type_size
        for size in range(body, _LEAST_MENU_TYPE - 1, -1):
            if sized(bar, size / body).sizeHint().width() <= self.width():
                break

    def _follow_page(self) -> None:
        self.commands.draw(self._drawn or self.session.view_state())
        self.toolbar.show_page(page := self.stack.page)
        if self._shows_backs != (page is not None and page.turns_cards_over):
            self._shows_backs = not self._shows_backs
            self._draw_soon()
        if self.stack.page is None:
            self.decks.release_others()
        self._report_hidden()

    def _report_hidden(self) -> None:
        is_covered = self._is_blocked or self.stack.page is not None
        self.session.set_hidden(is_covered or self.isMinimized() or self._exposure.is_hidden)

    def _save_geometry(self) -> None:
        store, geometry = self.session.store, bytes(self.saveGeometry().toBase64().data()).decode()
        store.save_window_state(replace(store.window_state, geometry=geometry))


def _title(state: ViewState) -> str:
    rules, details = state.position.rules, state.deal_details
    if state.deal is None and details is None:
        return words.game_name(rules)
    return words.deal_name(rules, state.deal, is_daily=details is not None and details.is_daily)


def _first_size(screen: QSize) -> QSize:
    size = screen * _SHARE_OF_SCREEN
    return size.boundedTo(QSize(round(size.height() * _WIDEST_SHAPE), size.height()))


def _accept_as_copy(event: QDropEvent) -> bool:
    """Accept a file or text, but never as a move: the source would delete it."""
    is_wanted = event.mimeData().hasUrls() or event.mimeData().hasText()
    if is_wanted:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
    return is_wanted

"""The main window. Its first frame needs only a saved game; `Wiring` brings it to life."""

from functools import cached_property
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtWidgets import QMainWindow

from baker.play.game.clock import Clock
from baker.storage.games.saved_game import SavedGame
from baker.storage.store import Store
from baker.ui import words
from baker.ui.art.picture_cache import cache
from baker.ui.table.view import TableView
from baker.ui.theme.current import apply_theme, theme
from baker.ui.widgets.basics import sized
from baker.ui.window.commands.table import Commands
from baker.ui.window.toolbar import OnShow, Toolbar

if TYPE_CHECKING:
    from baker.play.session import Session
    from baker.play.start.first_game import LaunchRequest
    from baker.ui.dialogs.sharing import Sharing
    from baker.ui.window.commands.dialog_launcher import DialogLauncher
    from baker.ui.window.table_area import TableArea
    from baker.ui.window.workspace import Workspace

_PICTURES = "pictures.cache"
_PAINT_WAIT_MS = 1000
_LEAST_MENU_TYPE = 10  # pixels
_SHARE_OF_SCREEN, _WIDEST_SHAPE = 0.9, 1.85


class Window(QMainWindow):
    shown = Signal()  # once: after the first paint, or in place of it
    saving = Signal()
    # `Wiring` adds these once the table has been seen.
    session: "Session"
    workspace: "Workspace"
    area: "TableArea"
    sharing: "Sharing"

    def __init__(self, store: Store, game: SavedGame) -> None:
        super().__init__()
        self.store = store
        self._remember = QTimer(self, singleShot=True, interval=400)
        self._remember.timeout.connect(self._save_geometry)
        cache.load(store.location.local / _PICTURES)
        self.setMinimumSize(340, 380)
        geometry = store.window_state.geometry.encode(errors="ignore")
        if not self.restoreGeometry(QByteArray.fromBase64(geometry)):
            self.resize(_first_size(self.screen().availableSize()))
        apply_theme(self, store.settings)
        self.setWindowTitle(words.deal_name(game.rules, game.deal))
        self.commands = Commands(self)
        self.commands.undo.setEnabled(game.cursor.node.parent is not None)
        self.commands.redo.setEnabled(game.cursor.next is not None)
        clock = Clock()
        clock.reset(game.milliseconds)
        self.toolbar = Toolbar(store, self.commands, OnShow(game, clock, game.cursor))
        self.view = TableView(game.cursor.position, store.settings, self)
        self.view.keep_foot_clear(True)
        # Qt never paints a window that starts minimised.
        self._patience = QTimer(self, singleShot=True)
        self._patience.timeout.connect(self.shown)
        self._patience.start(_PAINT_WAIT_MS)
        self.view.painted.connect(self._hurry)
        self.addToolBar(self.toolbar)
        self.setCentralWidget(self.view)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.view.setFocus()

    @cached_property
    def dialogs(self) -> "DialogLauncher":
        # Late, since the dialogs take as long to import as the rest of the window.
        from baker.ui.window.commands.dialog_launcher import DialogLauncher

        return DialogLauncher(self.session, self)

    def receive(self, request: "LaunchRequest") -> None:
        """From a second launch, or from the desktop."""
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()
        self.session.opener.follow(request)

    def save(self) -> None:
        self._remember.stop()
        self._save_geometry()
        self.saving.emit()
        cache.save(self.store.location.local / _PICTURES)

    def resizeEvent(self, _event: QEvent) -> None:
        self.fit_menu_bar()
        self._remember.start()

    def fit_menu_bar(self) -> None:
        """In smaller type if need be, so that Qt folds no menu away."""
        bar, body = self.menuBar(), theme().type_size
        for size in range(body, _LEAST_MENU_TYPE - 1, -1):
            if sized(bar, size / body).sizeHint().width() <= self.width():
                break

    def moveEvent(self, _event: QEvent) -> None:
        self._remember.start()

    def _hurry(self) -> None:
        if self._patience.isActive():
            self._patience.start(0)

    def _save_geometry(self) -> None:
        geometry = bytes(self.saveGeometry().toBase64().data()).decode()
        self.store.save_window_state(replace(self.store.window_state, geometry=geometry))


def _first_size(screen: QSize) -> QSize:
    size = screen * _SHARE_OF_SCREEN
    return size.boundedTo(QSize(round(size.height() * _WIDEST_SHAPE), size.height()))

"""The main window, which puts the parts together."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, QTimer
from PySide6.QtGui import (
    QAction,
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QMoveEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QMainWindow

from baker.advice.client import AdviceClient
from baker.engine import GAMES, format_board
from baker.engine.notation.links import format_link
from baker.play.session import Session
from baker.solver import Verdict
from baker.storage.store import Store
from baker.ui import words
from baker.ui.app.worker_process import WorkerProcess
from baker.ui.coach import Coach
from baker.ui.commands import Commands
from baker.ui.dealer import Dealer, opening_game
from baker.ui.dialogs import messages
from baker.ui.dialogs.opener import Opener
from baker.ui.director import Director
from baker.ui.notices import WELCOME
from baker.ui.request import Request
from baker.ui.stage import Stage
from baker.ui.status_bar import StatusBar
from baker.ui.storage_watch import StorageWatch
from baker.ui.table.view import TableView
from baker.ui.toolbar import Toolbar

_CLOCK_SAVE_MS = 20_000
_FIRST_SIZE = QSize(1240, 760)


class Window(QMainWindow):
    def __init__(self, store: Store, request: Request) -> None:
        super().__init__()
        self.store = store
        self._remember = QTimer(self, singleShot=True, interval=400)
        self._remember.timeout.connect(self._save_geometry)
        self.session = Session(store, opening_game(store, request))
        # Thinking changes nothing but the clock, which a crash should not set back far.
        self._save_clock = QTimer(self, interval=_CLOCK_SAVE_MS)
        self._save_clock.timeout.connect(self.session.save)
        self.view = TableView(self.session.position, store.settings, self)
        self.director = Director(self.session, self.view)
        self.commands = Commands(self)
        self.director.changed.connect(self._refresh)
        self.stage = Stage(self.director, self.commands, self)
        self.toolbar = Toolbar(self.session, self.commands)
        self.status = StatusBar()
        self.advisor = AdviceClient()
        self.worker = WorkerProcess(self.advisor, self)
        self.coach = Coach(self.director, self.advisor, self.stage.notices)
        self.dealer = Dealer(self.director, self.advisor)
        self._opener = Opener(self.director, self.dealer, self.advisor)
        self._arrange()
        self._connect()
        self._welcome()
        StorageWatch(store, self.stage.notices)
        self.director.changed.emit()
        self._first_request = request
        self.view.painted.connect(self._begin, Qt.ConnectionType.QueuedConnection)

    def receive(self, request: Request) -> None:
        """From a second launch, or from the desktop."""
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()
        self.dealer.follow(request)

    def _begin(self) -> None:
        """What can wait until the table has been seen."""
        self.worker.start()
        request, game = self._first_request, self.session.game
        if (
            request.address
            or (request.game and game.finished)
            or request.deal not in (None, game.deal)
        ):
            self.dealer.follow(request)

    def _arrange(self) -> None:
        self.commands.fill(self.menuBar())
        self.addToolBar(self.toolbar)
        self.setCentralWidget(self.stage)
        self.setStatusBar(self.status)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setAcceptDrops(True)
        self.setMinimumSize(340, 340)
        geometry = QByteArray.fromBase64(self.store.window_state.geometry.encode(errors="ignore"))
        if not self.restoreGeometry(geometry):
            self.resize(_FIRST_SIZE.boundedTo(self.screen().availableSize() * 0.92))
        self.view.setFocus()

    def _connect(self) -> None:
        commands, director, dealer, opener = self.commands, self.director, self.dealer, self._opener
        handlers: dict[QAction, Callable[[], object]] = {
            commands.new: dealer.new_deal,
            commands.restart: director.restart,
            commands.next_deal: dealer.next_deal,
            commands.deal_by_number: opener.deal_by_number,
            commands.daily: dealer.daily_deal,
            commands.choose_game: opener.chooser,
            commands.open: self._open_file,
            commands.pause: lambda: director.pause(not self.session.paused),
            commands.statistics: opener.statistics,
            commands.quit: self.close,
            commands.undo: director.undo,
            commands.redo: director.redo,
            commands.copy_board: self._copy_board,
            commands.copy_link: self._copy_link,
            commands.paste: self._paste,
            commands.settings: opener.settings,
            commands.hint: self.coach.hint,
            commands.go_back: self.coach.go_back,
            commands.show_solution: self.coach.show_solution,
            commands.review: opener.review,
            commands.full_screen: self._toggle_full_screen,
            commands.help: opener.help,
            commands.about: lambda: messages.about(self),
        }
        for action, handler in handlers.items():
            action.triggered.connect(lambda _checked=False, handler=handler: handler())
        commands.games.triggered.connect(lambda action: dealer.choose_game(GAMES[action.data()]))
        commands.levels.triggered.connect(self._choose_level)
        director.said.connect(self.status.line.setText)
        self.coach.changed.connect(self._show_verdict)
        self.status.verdict.clicked.connect(self._act_on_verdict)

    def _welcome(self) -> None:
        if self.store.window_state.welcomed:
            return
        self.store.save_window_state(replace(self.store.window_state, welcomed=True))
        text = self.tr(
            "Tap or drag a card onto one that is a rank higher, and build each suit up from its"
            " Ace. H gives a hint, F1 the rules."
        )
        self.stage.notices.post(WELCOME, text)
        self.director.dealt.connect(lambda: self.stage.notices.withdraw(WELCOME))

    def _refresh(self) -> None:
        game = self.session.game
        self.setWindowTitle(words.deal_name(game.rules, game.deal))
        self.commands.refresh(self.session)
        self.toolbar.refresh()
        self._show_verdict()
        if self.session.clock.is_running:
            self._save_clock.start()
        else:
            self._save_clock.stop()

    def _show_verdict(self) -> None:
        in_play = not (self.session.paused or self.session.position.is_won)
        visible = self.store.settings.show_verdict and in_play
        self.status.show_verdict(self.coach.advice.verdict, visible=visible)

    def _act_on_verdict(self) -> None:
        if self.coach.advice.verdict is Verdict.UNWINNABLE:
            self.coach.go_back()
        else:
            self.director.say(self.status.verdict.toolTip())

    def _choose_level(self, action: QAction) -> None:
        self.director.change_settings(level=action.data())
        if self.session.game.is_under_way:
            self.director.say(
                self.tr("Difficulty of new deals: {level}").format(level=action.text())
            )
        else:
            self.dealer.new_deal()

    def _copy_board(self) -> None:
        QGuiApplication.clipboard().setText(format_board(self.session.position))
        self.director.say(self.tr("Copied the board"))

    def _copy_link(self) -> None:
        game = self.session.game
        if game.deal is not None:
            link = format_link(game.rules, game.deal)
            QGuiApplication.clipboard().setText(link)
            self.director.say(self.tr("Copied {link}").format(link=link))

    def _paste(self) -> None:
        data = QGuiApplication.clipboard().mimeData()
        if data is None:
            self.dealer.open_text("")
        else:
            self.dealer.open_mime(data)

    def _open_file(self) -> None:
        messages.ask_for_board_file(self, lambda name: self.dealer.open_file(Path(name)))

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _save_geometry(self) -> None:
        geometry = bytes(self.saveGeometry().toBase64().data()).decode()
        self.store.save_window_state(replace(self.store.window_state, geometry=geometry))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._remember.start()

    def moveEvent(self, event: QMoveEvent) -> None:
        self._remember.start()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.WindowStateChange:
            self.session.hide(self.isMinimized())
            self.commands.full_screen.setChecked(self.isFullScreen())
            self._refresh()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            # Never a move: the source would delete its file or text.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.dealer.open_mime(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        self._remember.stop()
        self._save_geometry()
        self.session.save()
        if self.store.writer.flush() or messages.confirm_quitting_unsaved(self):
            self.worker.stop()
        else:
            event.ignore()

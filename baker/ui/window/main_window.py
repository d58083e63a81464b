"""The main window, which puts the parts together."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QMainWindow

from baker.engine import GAMES
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.play.events import Changed, Event, NewPosition
from baker.play.request import Request
from baker.play.session import Session
from baker.ui import words
from baker.ui.art.picture_cache import cache
from baker.ui.theme.current import apply_theme
from baker.ui.window.actions import Actions
from baker.ui.window.dialog_launcher import DialogLauncher
from baker.ui.window.exposure import Exposure
from baker.ui.window.menus import Menus
from baker.ui.window.questions import Questions
from baker.ui.window.sharing import Sharing
from baker.ui.window.timers import SessionTimers
from baker.ui.window.toolbar import Toolbar
from baker.ui.window.workspace import Workspace

_LEVEL_CHOSEN = QT_TRANSLATE_NOOP("Baker", "Difficulty of new deals: {level}")
_SOUND_OFF = QT_TRANSLATE_NOOP("Baker", "Sound is off")
_SOUND_ON = QT_TRANSLATE_NOOP("Baker", "Sound is on")
_PICTURES = "pictures.cache"
_FIRST_SIZE = QSize(1240, 760)


class Window(QMainWindow):
    painted = Signal()  # for the first time

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._is_blocked = False  # by a dialog
        self._exposure = Exposure(self, self._report_cover)
        self._remember = QTimer(self, singleShot=True, interval=400)
        self._remember.timeout.connect(self._save_geometry)
        cache.load(session.store.folder.path / _PICTURES)
        apply_theme(self, session.settings)
        session.events.add(self._on_event)
        self.commands = Actions(self)
        self.toolbar = Toolbar(session, self.commands)
        self.workspace = Workspace(session, self.commands, self)
        self.area = self.workspace.area
        self._menus = Menus(self.menuBar(), self.commands, session.starter)
        self._sharing = Sharing(session)
        self.addToolBar(self.toolbar)
        self.setCentralWidget(self.workspace)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setAcceptDrops(True)
        self.setMinimumSize(340, 380)
        geometry = session.store.window_state.geometry.encode(errors="ignore")
        if not self.restoreGeometry(QByteArray.fromBase64(geometry)):
            self.resize(_FIRST_SIZE.boundedTo(self.screen().availableSize() * 0.92))
        self._refresh()
        self.area.refresh()
        self.area.view.setFocus()
        self.area.view.painted.connect(self.painted, Qt.ConnectionType.QueuedConnection)

    def begin(self) -> None:
        """What can wait until the table has been seen."""
        self._menus.fill()
        self.toolbar.mark_daily_deal()
        self._connect_actions()
        Questions(self.session, self)
        SessionTimers(self.session, self)
        self._exposure.follow()
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._restyle)
        self.session.begin()

    def receive(self, request: Request) -> None:
        """From a second launch, or from the desktop."""
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()
        self.session.opener.follow(request)

    def save(self) -> None:
        self._remember.stop()
        self._save_geometry()
        self.session.scored.save()
        cache.save(self.session.store.folder.path / _PICTURES)

    def _connect_actions(self) -> None:
        a, session, sharing = self.commands, self.session, self._sharing
        starter, dialogs = session.starter, DialogLauncher(session, self)
        handlers: dict[QAction, Callable[[], object]] = {
            a.new: starter.new_deal,
            a.restart: lambda: session.mode.restart(),
            a.next_deal: starter.next_deal,
            a.deal_by_number: dialogs.deal_by_number,
            a.daily: starter.daily_deal,
            a.back_to_game: starter.go_back_to_game,
            a.choose_game: dialogs.chooser,
            a.open: dialogs.open_file,
            a.pause: lambda: session.scored.pause(not session.scored.is_paused),
            a.statistics: dialogs.statistics,
            a.quit: self.close,
            a.undo: lambda: session.mode.undo(),
            a.redo: lambda: session.mode.redo(),
            a.copy_board: sharing.copy_board,
            a.copy_link: sharing.copy_link,
            a.copy_game_link: sharing.copy_game_link,
            a.copy_moves: sharing.copy_moves,
            a.copy_standard_moves: sharing.copy_standard_moves,
            a.save_game: sharing.save_game,
            a.paste: sharing.paste,
            a.settings: dialogs.settings,
            a.hint: self._hint,
            a.check: session.hints.check,
            a.go_back: session.hints.go_back,
            a.show_solution: session.solution.start,
            a.study: session.toggle_study,
            a.study_last: lambda: session.learning.study_last_game(),
            a.practice: lambda: session.learning.practise(),
            a.dozen_lesson: lambda: session.start_lesson(GAMES["bakers-dozen"]),
            a.game_lesson: lambda: session.start_lesson(GAMES["bakers-game"]),
            a.nudge: session.hints.nudge,
            a.calendar: dialogs.daily,
            a.mute: self._toggle_sound,
            a.full_screen: self._toggle_full_screen,
            a.help: dialogs.help,
            a.about: dialogs.about,
        }
        for action, handler in handlers.items():
            action.triggered.connect(lambda _checked=False, handler=handler: handler())
        a.games.triggered.connect(lambda action: starter.choose_game(GAMES[action.data()]))
        a.levels.triggered.connect(self._choose_level)

    def _on_event(self, event: Event) -> None:
        if isinstance(event, Changed):
            self._restyle()
        if isinstance(event, NewPosition | Changed):
            self._refresh()

    def _restyle(self) -> None:
        if apply_theme(self, self.session.settings):
            self.toolbar.paint_icons()
            self.area.refresh()

    def _refresh(self) -> None:
        mode = self.session.mode
        rules, is_named = mode.position.rules, mode.deal or mode is self.session.scored
        self.setWindowTitle(
            words.deal_name(rules, mode.deal) if is_named else words.game_name(rules)
        )
        self.commands.refresh(self.session)
        self.toolbar.refresh()

    def _hint(self) -> None:
        self.area.view.setFocus()  # so that Enter plays it
        self.session.hint()

    def _toggle_sound(self) -> None:
        session = self.session
        session.change_settings(muted=not session.settings.muted)
        session.mode.say(Text(_SOUND_OFF if session.settings.muted else _SOUND_ON))

    def _choose_level(self, action: QAction) -> None:
        session = self.session
        session.change_settings(level=action.data())
        if session.game.is_under_way or session.starter.game_to_go_back_to is not None:
            session.mode.say(Text(_LEVEL_CHOSEN, level=action.text()))
        else:
            session.starter.new_deal()

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _save_geometry(self) -> None:
        store, geometry = self.session.store, bytes(self.saveGeometry().toBase64().data()).decode()
        store.save_window_state(replace(store.window_state, geometry=geometry))

    def _report_cover(self) -> None:
        self.session.cover(self._is_blocked or self.isMinimized() or self._exposure.is_hidden)

    def event(self, event: QEvent) -> bool:
        handled, kind, kinds = super().event(event), event.type(), QEvent.Type
        if kind in (kinds.Resize, kinds.Move):
            self._remember.start()
        elif kind in (kinds.WindowBlocked, kinds.WindowUnblocked, kinds.WindowStateChange):
            if kind != kinds.WindowStateChange:
                self._is_blocked = kind == kinds.WindowBlocked
            self.commands.full_screen.setChecked(self.isFullScreen())
            self._report_cover()
        return handled

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            # Never a move: the source would delete its file or text.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self._sharing.open(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.save()
        if not self.session.store.writer.flush():
            from baker.ui.dialogs import boxes

            event.setAccepted(boxes.confirm_quitting_unsaved(self))

"""The life of the program: one window on one data folder."""

import gc
import signal
import sys
import time
from pathlib import Path

from PySide6.QtCore import QEvent, QLocale, Qt, QTranslator, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from baker import APP_ID, __version__
from baker.engine.notation.links import looks_like_link
from baker.storage.folder import data_folder
from baker.storage.store import FolderInUseError, Store
from baker.ui.art.icons import app_icon
from baker.ui.art.paint import release_drawings
from baker.ui.crash import CrashReporter
from baker.ui.request import Request
from baker.ui.resources import resource_path
from baker.ui.window import Window

_HAND_OVER_SECONDS = 10


class Application(QApplication):
    requested = Signal(object)

    def __init__(self) -> None:
        super().__init__(qt_arguments())
        self.setApplicationName("Baker")
        self.setApplicationDisplayName("Baker")
        self.setApplicationVersion(__version__)
        self.setDesktopFileName(APP_ID)
        translator = QTranslator(self)
        if translator.load(QLocale(), "baker", "_", str(resource_path("translations"))):
            self.installTranslator(translator)

    def event(self, event: QEvent) -> bool:
        # On macOS a link, or a file dropped on the Dock icon, arrives as an event.
        if isinstance(event, QFileOpenEvent):
            url = event.url()
            address = url.toLocalFile() if url.isLocalFile() else url.toString()
            self.requested.emit(Request(address=address))
            return True
        return super().event(event)


def qt_arguments() -> list[str]:
    if sys.platform == "darwin":
        # macOS sends a process its own arguments as files to open, such as the script that
        # Python runs. Qt drops only those that it has been given too.
        return sys.orig_argv
    # The name gives the X11 window its class; the desktop file's name serves on Wayland.
    return ["baker", "-name", APP_ID]


def run(request: Request) -> int:
    # Every change is already saved, and Python's own handler would wait for Qt's next event.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    application, folder = Application(), data_folder()
    if request.address and not looks_like_link(request.address):
        request = request._replace(address=str(Path(request.address).absolute()))
    try:
        store = _own_or_hand_over(folder, request)
    except FolderInUseError:
        print(f"baker: Another Baker is using {folder} and does not answer", file=sys.stderr)
        return 1
    if store is None:
        return 0
    try:
        window = Window(store, request)
        sys.excepthook = CrashReporter(window, window.session).report
        application.requested.connect(window.receive)
        window.view.painted.connect(lambda: _settle_in(window), Qt.ConnectionType.QueuedConnection)
        window.show()
        return application.exec()
    finally:
        sys.excepthook = sys.__excepthook__
        store.close()


def _own_or_hand_over(folder: Path, request: Request) -> Store | None:
    """The data, or None once the copy that owns it has taken the request."""
    deadline = time.monotonic() + _HAND_OVER_SECONDS
    while True:
        try:
            return Store(folder)
        except FolderInUseError:
            from baker.ui.instance import hand_over

            if hand_over(folder, request):
                return None
            # The other copy may be starting or quitting.
            if time.monotonic() > deadline:
                raise
            time.sleep(0.1)


def _settle_in(window: Window) -> None:
    """What can wait until the table has been seen."""
    from baker.ui.instance import Listener

    gc.freeze()
    gc.enable()
    Listener(window.store.folder.path, window.receive, window)
    QApplication.setWindowIcon(app_icon())
    release_drawings()

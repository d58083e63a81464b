"""Starts Qt, and then opens the data folder or hands over to the Baker that has it."""

import signal
import sys
import time
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from baker import APP_ID, __version__
from baker.play.start.first_game import LaunchRequest
from baker.storage.files.lock import FolderInUseError
from baker.storage.locations import usual_folder
from baker.storage.store import Store
from baker.ui.app.languages import install_language
from baker.ui.app.qt_faults import plain_exit_if_qt_fails
from baker.ui.art.icons import app_icon
from baker.ui.words import tr

_HAND_OVER_SECONDS = 10


class Application(QApplication):
    requested = Signal(object)

    def __init__(self) -> None:
        with plain_exit_if_qt_fails():
            # The theme is drawn over this style on every system. `setStyle` is slower.
            super().__init__([*qt_arguments(), "-style", "Fusion"])
        self.setApplicationName("Baker")
        self.setApplicationDisplayName("Baker")
        self.setApplicationVersion(__version__)
        self.setDesktopFileName(APP_ID)

    def event(self, event: QEvent) -> bool:
        # On macOS a link, or a file dropped on the Dock icon, arrives as an event.
        if isinstance(event, QFileOpenEvent):
            url = event.url()
            address = url.toLocalFile() if url.isLocalFile() else url.toString()
            self.requested.emit(LaunchRequest(address=address))
            return True
        return super().event(event)


def qt_arguments() -> list[str]:
    if sys.platform == "darwin":
        # macOS sends a process its own arguments as files to open, such as the script that
        # Python runs. Qt drops only those that it has been given too.
        return sys.orig_argv
    # The name gives the X11 window its class; the desktop file's name serves on Wayland.
    return ["baker", "-name", APP_ID]


def run(request: LaunchRequest) -> int:
    # Until `Termination` takes over. Python's own handler would wait for Qt's next event.
    if signal.getsignal(signal.SIGINT) is not signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    application, folder = Application(), usual_folder()
    deadline = time.monotonic() + _HAND_OVER_SECONDS
    while time.monotonic() < deadline:
        try:
            with closing(Store(folder)) as store:
                return _run_window(application, store, request)
        except FolderInUseError:
            from baker.ui.app.instance import hand_over  # Late, since it loads Qt's networking.

            if hand_over(folder, request, deadline - time.monotonic()):
                return 0
            time.sleep(0.1)  # The other copy may be starting or quitting.
    print(f"baker: Another Baker is using {folder} and does not answer", file=sys.stderr)
    if application.platformName() != "offscreen":  # where nobody could close the box
        _tell_folder_is_in_use(application, folder)
    return 1


def _tell_folder_is_in_use(application: Application, folder: Path) -> None:
    """Say it in a box too, since a launch from the desktop has no terminal."""
    from baker.ui.dialogs import boxes  # Late, like the window.

    install_language(application, "")
    heading = tr("Another Baker is open, and does not answer.")
    detail = tr(
        "It is using your games in {folder}. Close it, then start Baker again.", folder=folder
    )
    boxes.tell(None, heading, detail)
    application.exec()


def _run_window(application: Application, store: Store, request: LaunchRequest) -> int:
    from baker.ui.app.main_loop import run_window  # Late, since a second launch needs no window.

    install_language(application, store.settings.language)
    # Before the window shows: some desktops keep the icon that it first had.
    application.setWindowIcon(app_icon())
    return run_window(application, store, request, application.requested)

"""Open the window, or say plainly why it cannot open. Qt is not imported until it may be."""

import ctypes
import gc
import os
import sys

from baker.play.start.first_game import LaunchRequest
from baker.ui.app import system_libraries

_WINDOWS_ERROR_ICON = 0x10
# The text is an argument, so nothing in it is read as AppleScript.
_MACOS_ALERT = 'on run given\ndisplay alert "Baker" message (item 1 of given) as critical\nend run'


def launch(request: LaunchRequest | None = None) -> int:
    fault = system_libraries.display_fault() if sys.platform == "linux" else None
    if fault is None:
        gc.disable()  # Until the window is built: starting makes many objects, and no garbage.
        try:
            from baker.ui.app.application import run
        except ImportError as failure:
            fault = system_libraries.library_fault() or f"Qt cannot load: {failure}"
        else:
            return run(request or LaunchRequest())
    print(f"baker: {fault}", file=sys.stderr)
    _show_if_no_terminal(fault)
    return 1


def _show_if_no_terminal(fault: str) -> None:
    """Show the fault in the system's own box, and in English, since Qt did not load."""
    if sys.platform == "win32" and sys.stderr is None:
        ctypes.windll.user32.MessageBoxW(None, fault, "Baker", _WINDOWS_ERROR_ICON)
    elif sys.platform == "darwin" and os.getppid() == 1:  # launchd, for the Finder and the Dock
        os.spawnv(os.P_WAIT, "/usr/bin/osascript", ["osascript", "-e", _MACOS_ALERT, fault])

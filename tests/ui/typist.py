"""Presses keys by their places on a real X11 keyboard, whatever its layout puts there.

The functions at the end run in a process of their own, and return what they saw.
"""

import subprocess

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QLineEdit

from tests.benchmarks.measuring import open_window, pause
from tests.desktop import wait_for

_ROWS = {10: "1234567890-=", 24: "qwertyuiop", 38: "asdfghjkl;'", 52: "zxcvbnm,."}
_CODES = {key: code for first, row in _ROWS.items() for code, key in enumerate(row, first)}
_CODES |= {"esc": 9, "enter": 36, "ctrl": 37, "shift": 50, "alt": 64}


class _Arrivals(QObject):
    """The codes of the keys whose presses have reached the program."""

    def __init__(self):
        super().__init__()
        self.codes = set()

    def eventFilter(self, _receiver, event):
        if event.type() in (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress):
            self.codes.add(event.nativeScanCode())
        return False


def press(*chords):
    """Each key is named by what a US keyboard has there, as in "ctrl+z"."""
    for chord in chords:
        _until(_has_keyboard)
        _send([_CODES[key] for key in chord.split("+")])


def _send(codes):
    arrivals = _Arrivals()
    QApplication.instance().installEventFilter(arrivals)
    # xdotool would take a single digit for that digit's key.
    subprocess.run(["xdotool", "key", "+".join(f"{code:02}" for code in codes)], check=True)
    _until(lambda: codes[-1] in arrivals.codes)
    QApplication.instance().removeEventFilter(arrivals)


def _until(condition):
    wait_for(lambda: pause(0.001) or condition(), 30)


def _has_keyboard():
    """Qt calls a dialog active as soon as its parent is, and a key sent then is lost."""
    top = QApplication.activeModalWidget() or _main_window()
    return QApplication.activePopupWidget() or QApplication.focusWindow() is top.windowHandle()


def _main_window():
    return next(each for each in QApplication.topLevelWidgets() if each.inherits("QMainWindow"))


def _title_after(*chords):
    """Of the dialog or page that the keys open. It is closed again."""
    press(*chords)
    dialog, page = QApplication.activeModalWidget(), _main_window().stack.page
    title = dialog.windowTitle() if dialog else page and page.accessibleName()
    press("esc")
    return title


def use_the_keys():
    player, seen = open_window("freecell", 1, (1240, 760)), {}
    press("shift+n")
    seen["next deal"] = player.game.deal
    press("h")
    _until(lambda: player.arrow)
    seen["moves"] = []
    for chord in ("enter", "ctrl+z", "ctrl+y", "ctrl+z", "ctrl+shift+z", "ctrl+z"):
        press(chord)
        seen["moves"].append(len(player.played()))
    seen["paused"] = [press("p") or player.session.mode.is_paused for _ in range(2)]
    seen["dialogs"] = [_title_after(*keys.split()) for keys in ("g", "ctrl+,", "alt+g s")]
    seen["ranks"] = [press(key) or player.view.finder.rank for key in ("7", "q", "k", "k")]
    press("ctrl+shift+l")
    seen["link"] = QApplication.clipboard().text().partition("&")[0]

    press("ctrl+e", "p", "shift+n", "7", "h", "q", "s", "a", "d", "ctrl+z")
    assert (player.game.deal, player.session.mode.is_paused) == (2, False)
    seen["typed cards"] = list(
        map(str, player.window.stack.page._controller.editor.draft.columns[0])
    )
    press("esc", "ctrl+g", "ctrl+a", "h", "n", "shift+a")
    seen["typed text"] = player.dialog.findChild(QLineEdit).text()
    press("esc", "t")
    seen["puzzle"] = player.session.mode is not player.session.scored
    press("ctrl+q")
    seen["open"] = player.window.isVisible()
    player.worker.stop()
    return seen


def commands_run_by(*chords):
    player, run = open_window("freecell", 1, (1240, 760)), []
    for command in player.window.commands.all:
        command.triggered.disconnect()
        command.triggered.connect(lambda _=False, each=command: run.append(each.iconText()))
    seen = {}
    for chord in chords:
        press(chord)
        seen[chord] = run[:]
        run.clear()
    player.worker.stop()
    return seen

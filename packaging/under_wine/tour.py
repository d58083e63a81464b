"""A new player installs Baker and visits every screen. To visit another, add a row to `STEPS`."""

import shutil
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtGui import QImage

from bundling.windows import OLDEST_BUILD
from checks.player import LINK, LINKED_DEAL, LINKED_GAME, TIMEOUT, expect, saved_field, wait_for
from under_wine.computer import (
    APP_DATA,
    PREFIX_32,
    call,
    chroot_path,
    in_debian,
    set_windows_build,
    shut_down,
)
from under_wine.installer import INSTALLER
from under_wine.screen import Screen, difference, is_painted

_FOLDER = APP_DATA / "Local" / "Programs" / "Baker"
_DATA, _LOCAL = APP_DATA / "Local" / "baker", APP_DATA / "Local" / "baker-local"
_LEAST_CHANGE = 0.001  # of the screen. A tick of the clock is less.
_SECONDS_TO_SHOW, _SECONDS_TO_SETTLE = 30, 3
_MOST_HINTS = 80
_TOO_OLD = 1150 % 256  # the installer's exit code, of which Linux keeps the low byte


class Tour:
    def __init__(self, screen: Screen, percent: int, pictures: Path) -> None:
        self._screen, self._percent, self._pictures = screen, percent, pictures
        self._program: subprocess.Popen | None = None

    def run(self) -> list[str]:
        """Returns what failed. A screen that fails does not end the tour."""
        for folder in (_FOLDER, _DATA, _LOCAL):
            shutil.rmtree(folder, ignore_errors=True)
        self._set_scale()
        faults = []
        for number, step in enumerate(STEPS, 1):
            name = f"{self._percent}-{number:02}-{step.name.replace(' ', '-')}"
            try:
                fault = self._run_step(step)
            finally:
                self._screen.picture().save(str(self._pictures / f"{name}.png"))
            print(f"FAILED  {name}: {fault}" if fault else f"ok      {name}", flush=True)
            faults += [f"{name}: {fault}"] if fault else []
            if step.leave_by:
                self._do(step.leave_by)
                time.sleep(1)
        if (log := _LOCAL / "errors.log").exists():
            faults.append(f"{self._percent}: errors.log has\n{log.read_text('utf-8')}")
        return faults

    def open_installer_on_an_old_build(self) -> None:
        set_windows_build(OLDEST_BUILD - 1)
        self._start(INSTALLER, "/S")
        is_refused = self._program.wait(TIMEOUT) == _TOO_OLD and not _FOLDER.exists()
        expect(is_refused, "a silent install on an old build fails")
        self._start(INSTALLER)

    def leave_the_old_build(self) -> None:
        self.confirm_refusal()
        set_windows_build(OLDEST_BUILD)

    def open_installer_on_32_bits(self) -> None:
        self._start(INSTALLER, WINEPREFIX=chroot_path(PREFIX_32))

    def confirm_refusal(self) -> None:
        self._screen.press("Return")
        expect(self._program.wait(TIMEOUT) != 0, "it ends with a fault")

    def open_installer(self) -> None:
        self._start(INSTALLER)

    def install(self) -> None:
        self._screen.press("Return")
        wait_for((_FOLDER / "Uninstall.exe").exists, "it installs")
        time.sleep(2)

    def drag(self) -> None:
        cards = self._screen.exposed_cards()
        expect(len(cards) == 13, "thirteen columns can be seen")
        self._screen.drag(cards[_DRAG_FROM], cards[_DRAG_TO])
        wait_for(lambda: self._saved("cursor") == 1, "a card is dragged")

    def click(self) -> None:
        self._screen.press("ctrl+z")
        wait_for(lambda: self._saved("cursor") == 0, "it is undone")
        time.sleep(1)
        self._screen.click(self._screen.exposed_cards()[_DRAG_FROM])
        wait_for(lambda: self._saved("cursor"), "a click moves it")
        self._screen.press("h")

    def follow_link(self) -> None:
        self._start(_FOLDER / "Baker.exe", "--open", LINK)
        expect(self._program.wait(TIMEOUT) == 0, "the open window takes a link")

    def quit(self) -> None:
        self._screen.press("ctrl+q")
        wait_for(lambda: not self._screen.title(), "Ctrl+Q quits")

    def resume(self) -> None:
        cursor = self._saved("cursor")
        self.quit()
        self._start(_FOLDER / "Baker.exe")
        wait_for(lambda: f"#{LINKED_DEAL}" in self._screen.title(), "it resumes")
        wait_for(self._screen.has_green_icon, "the window has Baker's icon")
        time.sleep(_SECONDS_TO_SETTLE)  # A key that is sent just as the window appears can be lost.
        self._screen.press("ctrl+z")
        wait_for(lambda: self._saved("cursor") < cursor, "its last move can be undone")

    def win(self) -> None:
        for _ in range(_MOST_HINTS):
            cursor, deadline = self._saved("cursor"), time.monotonic() + 1
            self._screen.press("h Return")
            while self._saved("cursor") == cursor and time.monotonic() < deadline:
                time.sleep(0.05)
            if self._saved("result"):
                break
        expect(self._saved("result"), "the hints win")
        time.sleep(6)  # for the last cards to go home

    def leave_file_dialog(self) -> None:
        """Closes Wine's file dialog and activates the window, which would not get the keyboard."""
        self._screen.press("Escape")
        time.sleep(1)
        self._screen.xdotool("search", "--onlyvisible", "--name", " - Baker$", "windowactivate")

    def start_without_qt(self) -> None:
        self.quit()
        (_FOLDER / "_internal" / "PySide6" / "Qt6Widgets.dll").unlink()
        self._start("start", "/unix", _FOLDER / "Baker.exe")  # as a shortcut does, with no streams

    def _do(self, action: "Action") -> None:
        if isinstance(action, str):
            self._screen.press(action)
        else:
            action(self)

    def _run_step(self, step: "TourStep") -> str:
        """Returns the fault that is left once the screen has had time to show."""
        screen, before = self._screen, self._screen.picture()
        self._do(step.action)
        deadline = time.monotonic() + _SECONDS_TO_SHOW
        while self._fault(step, before) and time.monotonic() < deadline:
            time.sleep(0.3)
        deadline, last = time.monotonic() + _SECONDS_TO_SETTLE, before
        while difference(last, last := screen.picture()) and time.monotonic() < deadline:
            time.sleep(0.7)
        return self._fault(step, before)

    def _fault(self, step: "TourStep", before: QImage) -> str:
        picture, title = self._screen.picture(), self._screen.title()
        if not title or step.title not in title:
            return f"the active window is {title!r}"
        if difference(before, picture) < _LEAST_CHANGE:
            return "nothing happened"
        if not is_painted(picture.copy(self._screen.window())):
            return "the window is not painted"
        return ""

    def _saved(self, field: str) -> object:
        return saved_field(_DATA, LINKED_GAME, field)

    def _set_scale(self) -> None:
        value = "/v", "LogPixels", "/t", "REG_DWORD", "/d", str(96 * self._percent // 100), "/f"
        call(*in_debian("wine", "reg", "add", r"HKCU\Control Panel\Desktop", *value))
        shut_down()

    def _start(self, *command: str | Path, **variables: str) -> None:
        nowhere = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        command = in_debian("wine", *command, DISPLAY=self._screen.display, **variables)
        self._program = subprocess.Popen(command, **nowhere)


Action = str | Callable[[Tour], None]  # A string is keys, as xdotool names them.


class TourStep(NamedTuple):
    name: str
    action: Action
    title: str = ""  # a part of the active window's, afterwards
    leave_by: Action = ""  # once the picture is taken


_DRAG_FROM, _DRAG_TO = 11, 10  # the columns, from 0, of the linked deal's 6♥ and 7♣
STEPS = (
    TourStep(
        "old build", Tour.open_installer_on_an_old_build, "Baker Setup", Tour.leave_the_old_build
    ),
    TourStep("32-bit refusal", Tour.open_installer_on_32_bits, "Baker Setup", Tour.confirm_refusal),
    TourStep("installer", Tour.open_installer, "Baker Setup"),
    TourStep("installed", Tour.install, "Baker Setup"),
    TourStep("first launch", "Return", "Baker's Dozen"),
    TourStep("link", Tour.follow_link, f"#{LINKED_DEAL}"),
    TourStep("drag", Tour.drag),
    TourStep("click and first hint", Tour.click),
    TourStep("hint", "Return", f"#{LINKED_DEAL}", leave_by="Escape"),
    TourStep("resume", Tour.resume, f"#{LINKED_DEAL}"),
    TourStep("pause", "p", leave_by="p"),
    TourStep("menu", "alt+g", leave_by="Escape Escape"),
    TourStep("settings", "ctrl+comma", "Settings"),
    TourStep("settings 2", "ctrl+Tab", "Settings", leave_by="Escape"),
    TourStep("decks", "v"),
    TourStep("bold deck", "Right", leave_by="Escape"),
    TourStep("games", "g", leave_by="Escape"),
    TourStep("daily", "d", leave_by="Escape"),
    TourStep("deal by number", "ctrl+g", leave_by="Escape"),
    TourStep("help", "F1", leave_by="Escape"),
    TourStep("about", "alt+h a", leave_by="Escape"),
    TourStep("open", "ctrl+o", "Open", leave_by=Tour.leave_file_dialog),
    TourStep("save", "ctrl+s", "Save", leave_by=Tour.leave_file_dialog),
    TourStep("win", Tour.win),
    TourStep("tour", "shift+t", leave_by="Escape"),
    TourStep("progress", "ctrl+i", leave_by="Escape"),
    TourStep("study", "r", leave_by="r"),
    TourStep("puzzle", "t"),
    TourStep("puzzle hint", "h"),
    TourStep("learn", "l", leave_by="Escape Escape"),
    TourStep("set up", "ctrl+e", leave_by="Escape"),
    TourStep("share", "alt+g s", "Share", leave_by="Escape"),
    TourStep("freecell", "ctrl+7", "FreeCell"),
    TourStep("castle", "ctrl+5", "Castle"),
    TourStep("no Qt", Tour.start_without_qt, "Baker", leave_by="Return"),
)

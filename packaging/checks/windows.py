"""Checks the installer: installs, installs again, plays and uninstalls."""

import os
import struct
import subprocess
import winreg
from pathlib import Path

from bundling.product import APP_ID, VERSION
from bundling.windows import CONSOLE, GAME
from checks.player import LINK, LINKED_GAME, TIMEOUT, Player, expect, package, wait_for

_LINK_KEY = r"Software\Classes\baker"
_UNINSTALL_KEY = rf"Software\Microsoft\Windows\CurrentVersion\Uninstall\{APP_ID}"
_WINDOWED = 2


def check(scratch: Path) -> None:
    player, installer = Player(scratch), package("Baker-*-setup.exe")
    folder = Path(os.environ["LOCALAPPDATA"], "Programs", "Baker")
    game, console = folder / f"{GAME}.exe", folder / f"{CONSOLE}.exe"
    shortcut = Path(os.environ["APPDATA"], r"Microsoft\Windows\Start Menu\Programs\Baker.lnk")
    player.environment["PATH"] = str(Path(os.environ["SYSTEMROOT"], "System32"))

    subprocess.run([installer, "/S"], check=True)
    leftover = folder / "_internal" / "from-an-older-version.dll"
    leftover.touch()
    subprocess.run([installer, "/S"], check=True)
    expect(not leftover.exists(), "an upgrade removes the older files")
    expect(shortcut.exists(), "it is in the Start menu")
    expect(_registry(_UNINSTALL_KEY, "DisplayVersion") == VERSION, "it is among the installed apps")
    expect(_subsystem(game) == _WINDOWED != _subsystem(console), "only baker-cli has a console")

    def follow_link() -> None:
        refused = subprocess.run([installer, "/S"]).returncode != 0
        expect(refused, "the installer leaves a running game alone")
        # As the shell would, but Wine's shell does not look at a user's own classes.
        command = _registry(rf"{_LINK_KEY}\shell\open\command", "").replace("%1", LINK)
        subprocess.run(command, env=player.environment, timeout=TIMEOUT, check=True)

    player.check_commands(console)
    player.check_worker(game)
    player.check_renderer(game)
    player.check_window(game, follow_link)

    wait_for(lambda: _is_writable(game), "the worker ends with the window")
    subprocess.run([folder / "Uninstall.exe", "/S"], check=True)
    # The uninstaller goes on as a copy of itself.
    wait_for(lambda: _registry(_UNINSTALL_KEY, "DisplayName") is None, "it uninstalls")
    traces = folder.exists(), shortcut.exists(), _registry(_LINK_KEY, "")
    expect(not any(traces), "its files, Start menu entry and links are removed")
    expect(player.saved(LINKED_GAME, "deal"), "the player's games are kept")


def _registry(key: str, name: str) -> str | None:
    try:
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, key) as opened:
            return winreg.QueryValueEx(opened, name)[0]
    except OSError:
        return None


def _subsystem(program: Path) -> int:
    content = program.read_bytes()
    (header,) = struct.unpack_from("<I", content, 0x3C)
    return struct.unpack_from("<H", content, header + 92)[0]


def _is_writable(program: Path) -> bool:
    try:
        program.open("ab").close()
    except PermissionError:
        return False
    return True

"""Checks the .deb and the portable archive. Installing the .deb takes root, or sudo."""

import os
import shutil
import subprocess
from pathlib import Path

from bundling.product import APP_ID, DISTRIBUTION, find_tool
from checks import x11
from checks.player import GAME, LINK, Player, expect, package

_ENTRY = f"applications/{APP_ID}.desktop"
_METAINFO = Path(f"/usr/share/metainfo/{APP_ID}.metainfo.xml")


def check(scratch: Path) -> None:
    for tool in ("desktop-file-validate", "appstreamcli", "xdg-open"):
        find_tool(
            tool, "Install it with: sudo apt-get install desktop-file-utils appstream xdg-utils"
        )
    with x11.screen() as screen:
        _check_archive(scratch, screen)
        _check_deb(scratch, screen)


def _check_archive(scratch: Path, screen: x11.VirtualDesktop) -> None:
    player = _player_without_python(scratch / "archive", screen)
    unpack = ["tar", "--strip-components=1", "-xf", package("baker-*-linux-*.tar.xz")]
    folder = scratch / "portable"
    folder.mkdir()
    subprocess.run(unpack, cwd=folder, check=True)
    player.run(folder / "add-to-menu")
    share = Path(player.environment["XDG_DATA_HOME"])
    _check_install(player, folder / "baker", share, screen)
    player.run(folder / "add-to-menu", "--remove")
    expect(not list(share.rglob(f"{APP_ID}*")), "the menu entry and icons are removed")


def _check_deb(scratch: Path, screen: x11.VirtualDesktop) -> None:
    _apt("install", package(f"{DISTRIBUTION}_*.deb"))
    try:
        player = _player_without_python(scratch / "deb", screen)
        _check_appstream()
        _check_install(player, Path("/usr/bin/baker"), Path("/usr/share"), screen)
    finally:
        _apt("remove", DISTRIBUTION)
    traces = [Path("/usr/bin/baker"), Path("/usr/lib/baker"), Path("/usr/share", _ENTRY)]
    expect(not any(map(os.path.lexists, traces)), "the package is removed")
    expect(player.saved(GAME, "deal"), "the player's games are kept")


def _check_install(player: Player, baker: Path, share: Path, screen: x11.VirtualDesktop) -> None:
    expect(not player.run("desktop-file-validate", share / _ENTRY), "the menu entry is valid")
    expect((share / f"icons/hicolor/48x48/apps/{APP_ID}.png").exists(), "it has an icon")
    player.check_commands(baker)
    x11.play(player, baker, screen, lambda: player.run("xdg-open", LINK))


def _check_appstream() -> None:
    validate = ["appstreamcli", "validate", "--no-net", "--no-color", _METAINFO]
    report = subprocess.run(validate, stdout=subprocess.PIPE, text=True)
    faults = [line for line in report.stdout.splitlines() if line.startswith(("E:", "W:"))]
    # The project has no home page to name.
    others = [line for line in faults if "url-homepage-missing" not in line]
    is_valid = report.returncode == 0 or (faults and not others)
    expect(is_valid, "\n".join(["the AppStream data is valid", *others]))


def _player_without_python(folder: Path, screen: x11.VirtualDesktop) -> Player:
    programs = folder / "bin"
    programs.mkdir(parents=True)
    for program in Path("/usr/bin").iterdir():
        if not program.name.startswith("python"):
            (programs / program.name).symlink_to(program)
    expect(not shutil.which("python3", path=programs), "there is no Python on the PATH")
    homes = {"XDG_DATA_HOME": str(folder / "share"), "XDG_CONFIG_HOME": str(folder / "config")}
    return Player(folder, PATH=str(programs), **homes, **screen.environment)


def _apt(*arguments: str | Path) -> None:
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    subprocess.run([*sudo, "apt-get", "--yes", *arguments], stdout=subprocess.DEVNULL, check=True)

"""Checks the disk image: copies the program out of it, and plays."""

import subprocess
import time
from pathlib import Path

from bundling.macos import hdiutil
from checks.player import LINK, Player, expect, package


def check(scratch: Path) -> None:
    volume, bundle = scratch / "volume", scratch / "Baker.app"
    hdiutil("attach", "-nobrowse", "-readonly", "-mountpoint", volume, package("Baker-*.dmg"))
    try:
        subprocess.run(["ditto", volume / "Baker.app", bundle], check=True)
    finally:
        hdiutil("detach", "-force", volume)
    subprocess.run(["codesign", "--verify", "--deep", "--strict", bundle], check=True)
    player, baker = Player(scratch), bundle / "Contents" / "MacOS" / "Baker"
    player.check_commands(baker)
    player.check_worker(baker)

    def follow_link() -> None:
        player.run("open", "-a", bundle, LINK)  # The running program gets it as an event.
        time.sleep(3)  # for the sound's process to start
        in_dock = player.run("lsappinfo", "visibleProcessList")
        expect(in_dock.count('"Baker"') == 1, "the Dock has one icon of Baker's")

    player.check_window(baker, follow_link)

"""The disk image: copy the program out of it, and play."""

import subprocess
from pathlib import Path

from checks.player import LINK, Player, package


def check(scratch: Path) -> None:
    volume, bundle = scratch / "volume", scratch / "Baker.app"
    attach = ["hdiutil", "attach", "-nobrowse", "-readonly", "-mountpoint", volume]
    subprocess.run([*attach, package("Baker-*.dmg")], check=True)
    try:
        subprocess.run(["ditto", volume / "Baker.app", bundle], check=True)
    finally:
        subprocess.run(["hdiutil", "detach", "-force", volume], check=True)
    subprocess.run(["codesign", "--verify", "--deep", "--strict", bundle], check=True)
    player, baker = Player(scratch), bundle / "Contents" / "MacOS" / "Baker"
    player.use_commands(baker)
    player.ask_worker(baker)
    # `open` sends the link to the running program as an event.
    player.open_window(baker, lambda: player.run("open", "-a", bundle, LINK))

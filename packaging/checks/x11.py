"""Playing with real key presses, in a real window on a virtual screen."""

import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from bundling.product import APP_ID, find_tool
from checks.player import DEAL, GAME, LINKED_DEAL, PATIENCE, Player, expect, wait_for


@contextmanager
def screen() -> Iterator[dict[str, str]]:
    """Yields the environment that puts a program on it."""
    for tool in ("Xvfb", "openbox", "xdotool", "xprop"):
        find_tool(tool, "Install it with: sudo apt-get install xvfb openbox xdotool x11-utils")
    start = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-noreset"]
    with subprocess.Popen(start, stdout=subprocess.PIPE, text=True) as server:
        try:
            display = f":{server.stdout.readline().strip()}"
            # The window manager ends with the server.
            quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
            subprocess.Popen(["env", f"DISPLAY={display}", "openbox"], **quiet)
            yield {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb"}
        finally:
            server.terminate()


def play(player: Player, baker: Path, follow_link: Callable[[], object]) -> None:
    with player.running(baker, "--game", GAME, "--deal", str(DEAL)) as game:
        window = _window(player, DEAL, "the game opens")
        window_class = player.run("xprop", "-id", window, "WM_CLASS")
        expect(f'"{APP_ID}"' in window_class, f"the window's class is {APP_ID}")
        _press(player, window, "h")
        wait_for(lambda: "hint" in (player.saved(GAME, "help") or ""), "H gives a hint")
        _press(player, window, "Return")
        wait_for(lambda: player.saved(GAME, "cursor") == 1, "Enter plays it")
        _quit(player, window, game)
    with player.running(baker, "--open") as game:
        window = _window(player, DEAL, "the game resumes")
        _press(player, window, "ctrl+z")
        wait_for(lambda: player.saved(GAME, "cursor") == 0, "its move can be undone")
        follow_link()
        _window(player, LINKED_DEAL, "a link opens in that window")
        _quit(player, window, game)


def _window(player: Player, deal: int, claim: str) -> str:
    def find() -> bytes:
        search = ["xdotool", "search", "--onlyvisible", "--name", f"#{deal}( |$)"]
        return subprocess.run(search, env=player.environment, capture_output=True).stdout

    return wait_for(find, claim).split()[0].decode()


def _press(player: Player, window: str, key: str) -> None:
    player.run("xdotool", "windowactivate", "--sync", window, "sleep", "0.3", "key", key)


def _quit(player: Player, window: str, game: subprocess.Popen) -> None:
    _press(player, window, "ctrl+q")
    expect(game.wait(PATIENCE) == 0, "Ctrl+Q quits")

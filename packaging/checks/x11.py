"""Plays with real key presses, in a real window on a virtual screen."""

import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from bundling.product import APP_ID, ROOT, find_tool
from checks.player import DEAL, GAME, LINKED_DEAL, TIMEOUT, Player, expect, wait_for
from tests.desktop import TOOLS, Desktop
from tests.sound_server import TOOLS as SOUND_TOOLS
from tests.sound_server import SoundServer

_ADVICE = (
    "Install it with: "
    "sudo apt-get install xvfb openbox xdotool x11-utils pulseaudio pulseaudio-utils"
)


class VirtualDesktop(NamedTuple):
    environment: dict[str, str]  # the variables that put a program on this desktop
    sound: SoundServer


@contextmanager
def screen() -> Iterator[VirtualDesktop]:
    for tool in (*TOOLS, *SOUND_TOOLS, "xprop"):
        find_tool(tool, _ADVICE)
    with Desktop("1400x900") as desktop, SoundServer() as sound:
        display = {name: desktop.environment[name] for name in ("DISPLAY", "LANGUAGE")}
        yield VirtualDesktop(
            display | {"QT_QPA_PLATFORM": "xcb"} | sound.environment, sound.start()
        )


def play(
    player: Player, baker: Path, screen: VirtualDesktop, follow_link: Callable[[], object]
) -> None:
    with player.running(baker, "--game", GAME, "--deal", str(DEAL)) as game:
        window = _window(player, DEAL, "the game opens")
        window_class = player.run("xprop", "-id", window, "WM_CLASS")
        expect(f'"{APP_ID}"' in window_class, f"the window's class is {APP_ID}")
        _press(player, window, "h", "sleep", "1", "key", "Return")  # It says first that it is help.
        wait_for(lambda: "hint" in (player.saved(GAME, "help") or ""), "H gives a hint")
        _press(player, window, "Return")
        wait_for(lambda: player.saved(GAME, "cursor") == 1, "Enter plays it")
        screen.sound.forget()
        wait_for(
            lambda: _press(player, window, "ctrl+z", "ctrl+y") or screen.sound.first_heard_at,
            "a move is heard",
        )
        _quit(player, window, game)
    with player.running(baker, "--open") as game:
        window = _window(player, DEAL, "the game resumes")
        _press(player, window, "ctrl+z")
        wait_for(lambda: player.saved(GAME, "cursor") == 0, "its move can be undone")
        follow_link()
        _window(player, LINKED_DEAL, "a link opens in that window")
        _quit(player, window, game)
    for source in sorted(ROOT.glob("resources/translations/*.ts"))[:1]:
        _check_language(player, baker, source.stem.removeprefix("baker_"))


def _check_language(player: Player, baker: Path, code: str) -> None:
    with player.running("env", f"LANGUAGE={code}", baker) as game:
        mapped = Path(f"/proc/{game.pid}/maps")  # Qt maps each catalogue that it loads.
        for name in (f"baker_{code}.qm", f"qtbase_{code}.qm"):
            wait_for(lambda name=name: name in mapped.read_text(), f"it loads {name}")


def _window(player: Player, deal: int, claim: str) -> str:
    def find() -> bytes:
        search = ["xdotool", "search", "--onlyvisible", "--name", f"#{deal}( |$)"]
        return subprocess.run(search, env=player.environment, capture_output=True).stdout

    return wait_for(find, claim).split()[0].decode()


def _press(player: Player, window: str, *keys: str) -> None:
    player.run("xdotool", "windowactivate", "--sync", window, "sleep", "0.3", "key", *keys)


def _quit(player: Player, window: str, game: subprocess.Popen) -> None:
    _press(player, window, "ctrl+q")
    expect(game.wait(TIMEOUT) == 0, "Ctrl+Q quits")

"""Checks each way to install with Python, from a clone of the last commit."""

import os
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path

from bundling.product import ROOT
from checks import x11
from checks.player import LINK, Player

_PROGRAMS = "Scripts" if sys.platform == "win32" else "bin"
_BAKER = "baker.exe" if sys.platform == "win32" else "baker"


def check(scratch: Path) -> None:
    source, built = scratch / "source", scratch / "built"
    call("git", "clone", "--quiet", ROOT, source)
    tools = pip_install(scratch / "tools", "build", "pipx", "uv")
    # This makes the wheel from the source distribution, which shows that the latter is whole.
    call(tools / "python", "-P", "-m", "build", "--outdir", built, source)
    (wheel,), (sdist,) = built.glob("*.whl"), built.glob("*.tar.gz")

    with x11.screen() if sys.platform == "linux" else nullcontext() as screen:

        def use(title: str, programs: Path, solver: str = "compiled") -> None:
            print(f"\n{title}", flush=True)
            player = Player(scratch, **(screen.environment if screen else {}))
            _check_install(player, programs / _BAKER, solver, screen)

        use("A wheel", pip_install(scratch / "wheel", wheel))
        use("A source distribution", pip_install(scratch / "sdist", sdist))
        use("A git URL", pip_install(scratch / "git", f"git+{source.as_uri()}"))
        if sys.platform != "win32":  # There, setuptools does not look at CC.
            missing = str(scratch / "no-compiler")
            programs = pip_install(scratch / "plain", source, CC=missing, CXX=missing)
            use("pip install ., with no C compiler", programs, "interpreted")
        homes = {f"PIPX_{name}": str(scratch / name) for name in ("HOME", "BIN_DIR", "MAN_DIR")}
        call(tools / "pipx", "install", source, **homes)
        use("pipx install .", scratch / "BIN_DIR")
        uv_run = [tools / "uv", "run", "--directory", source, "--python", sys.executable]
        call(*uv_run, "baker", "--version")
        use("uv run baker", source / ".venv" / _PROGRAMS)


def _check_install(
    player: Player, baker: Path, solver: str, screen: x11.VirtualDesktop | None
) -> None:
    player.check_commands(baker, solver)
    if screen:
        x11.play(player, baker, screen, lambda: player.run(baker, LINK))
    else:
        player.check_window(baker, lambda: player.run(baker, LINK))


def pip_install(folder: Path, *targets: str | Path, **environment: str) -> Path:
    """Installs into a new environment, and returns its folder of programs."""
    call(sys.executable, "-m", "venv", folder)
    call(folder / _PROGRAMS / "python", "-P", "-m", "pip", "install", "-q", *targets, **environment)
    return folder / _PROGRAMS


def call(*command: str | Path, **environment: str) -> None:
    subprocess.run(command, env=os.environ | environment, check=True)

"""Turns a wheel into a folder that runs without an installed Python."""

import subprocess
import sys
import zipfile
from pathlib import Path

from bundling import icons, notices
from bundling.product import BUILD, FROZEN, HERE, ICONS, NOTICES, ROOT, STAGE, write


def freeze(wheel: Path | None) -> None:
    with zipfile.ZipFile(wheel or _build_wheel()) as archive:
        if not any(name.endswith((".so", ".pyd")) for name in archive.namelist()):
            sys.exit("The wheel has no compiled solver. Install a C compiler and Python's headers.")
        archive.extractall(STAGE)
    icons.write_all(ICONS)
    write(NOTICES, notices.text())
    folders = ["--distpath", FROZEN, "--workpath", BUILD / "work"]
    # -P keeps the checkout's own baker/ and packaging/ out of the search for modules.
    pyinstaller = [sys.executable, "-P", "-m", "PyInstaller", "--log-level", "WARN"]
    subprocess.run([*pyinstaller, *folders, HERE / "baker.spec"], check=True)


def _build_wheel() -> Path:
    pip = [sys.executable, "-m", "pip", "wheel", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "--no-deps", "--wheel-dir", BUILD, ROOT], check=True)
    return next(BUILD.glob("*.whl"))

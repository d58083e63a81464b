"""A Debian 13 chroot, for its Wine 10, with a Windows Python in it. Each part is made once."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from itertools import product
from pathlib import Path

from bundling.product import PROJECT
from bundling.windows import OLDEST_BUILD

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "baker-wine")
DEBIAN = CACHE / "debian"
WORK = DEBIAN / "baker"
PYTHON = WORK / "python"
PREFIX = WORK / "prefix"  # Wine's registry and drive C
PREFIX_32 = WORK / "prefix-32"  # the same for a 32-bit Windows
PYTHON_VERSION = "3.12"
# It has a space, a letter of the system's code page, and letters from outside that.
USER = "Zoë Ёж"
APP_DATA = PREFIX / "drive_c" / "users" / USER / "AppData"

_DEBIAN_PACKAGES = (
    *("wine", "wine64", "wine32:i386"),  # The installer is a 32-bit program.
    *("nsis", "fonts-wine", "fonts-dejavu-core", "fonts-liberation"),
    *("libxcomposite1", "libxcursor1", "libxi6", "libxrandr2", "libxrender1", "libxfixes3"),
)
_QT = "PySide6-Essentials==6.9.3"  # 6.12 needs Windows's icuuc.dll, which Wine 10 lacks.
# pip judges what a package needs by the system that it runs on.
_WINDOWS_ONLY = ("colorama", "pefile", "pywin32-ctypes")


def set_up() -> None:
    extras = PROJECT["optional-dependencies"]
    listed = [*PROJECT["dependencies"], *extras["test"], *extras["package"]]
    wheels = [_QT, *_WINDOWS_ONLY, *(name for name in listed if not name.startswith("PySide6"))]
    make_once(DEBIAN, _install_debian, *_DEBIAN_PACKAGES)
    make_once(PYTHON, _install_python, PYTHON_VERSION, *wheels)
    make_once(PREFIX, _make_prefix, chroot_path(PREFIX), "win64", USER)
    make_once(PREFIX_32, _make_prefix, chroot_path(PREFIX_32), "win32", USER)
    for prefix in (PREFIX, PREFIX_32):
        set_windows_build(OLDEST_BUILD, prefix)


def set_windows_build(build: int, prefix: Path = PREFIX) -> None:
    """Set the build of Windows 10 that Wine claims to be. This ends its programs."""
    key = r"HKLM\Software\Microsoft\Windows NT\CurrentVersion"
    for name in ("CurrentBuild", "CurrentBuildNumber"):
        command = "wine", "reg", "add", key, "/v", name, "/d", str(build), "/f"
        call(*in_debian(*command, WINEPREFIX=chroot_path(prefix)))
    shut_down()


def make_once(folder: Path, make: Callable[..., None], *recipe: str) -> None:
    """Call `make(*recipe)`, unless the folder is there, whole, and from the same recipe."""
    stamp, wanted = folder / "made-from.txt", "\n".join(recipe)
    if not stamp.exists() or stamp.read_text("utf-8") != wanted:
        print(f"Making {folder}", flush=True)
        shutil.rmtree(folder, ignore_errors=True)
        folder.parent.mkdir(parents=True, exist_ok=True)
        make(*recipe)
        stamp.write_text(wanted, "utf-8")


def chroot_path(path: Path) -> str:
    """Returns the path as it is seen from inside the chroot."""
    return f"/{path.relative_to(DEBIAN)}"


def in_debian(*command: str | Path, folder: Path = DEBIAN, **variables: str) -> list[str]:
    """Returns the command that runs `command` in the chroot, with a clean environment."""
    variables = {
        "PATH": "/usr/bin:/usr/sbin",
        "HOME": "/root",
        "LANG": "C.UTF-8",
        "XDG_RUNTIME_DIR": "/run",
        "USER": USER,
        "WINEPREFIX": chroot_path(PREFIX),
        "WINEDEBUG": "-all",
        # Wine would offer to download the first two, and look for a sound card with the third.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winealsa.drv,winemenubuilder.exe=",
        **variables,
    }
    return [
        *(
            "unshare",
            "--mount-proc",
            f"--root={DEBIAN}",
            f"--wd={chroot_path(folder)}",
            "env",
            "-i",
        ),
        *(f"{name}={value}" for name, value in variables.items()),
        *(chroot_path(word) if isinstance(word, Path) else word for word in command),
    ]


def run_python(*arguments: str, folder: Path, **variables: str) -> None:
    libraries = f"Z:{chroot_path(PYTHON / 'Library' / 'bin')}"
    python = "wine", PYTHON / "python.exe", "-u", "-X", "utf8"
    command = in_debian(*python, *arguments, folder=folder, WINEPATH=libraries, **variables)
    # Python under Wine cannot start with its output in a file, so it goes through a pipe.
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, **pipes) as process:
        for line in process.stdout:
            print(line.decode(errors="replace").rstrip(), flush=True)
    if process.returncode:
        sys.exit(process.returncode)


def shut_down() -> None:
    """Ends every program under Wine. The next one starts Wine afresh, on its own display."""
    for prefix, option in product((PREFIX, PREFIX_32), ("--kill", "--wait")):
        subprocess.run(in_debian("wineserver", option, WINEPREFIX=chroot_path(prefix)))


def call(*command: str | Path) -> None:
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)


def _install_debian(*packages: str) -> None:
    call("debootstrap", "--variant=minbase", "trixie", DEBIAN)
    call(*in_debian("dpkg", "--add-architecture", "i386"))
    for step in (["update"], ["install", "--no-install-recommends", *packages], ["clean"]):
        call(*in_debian("apt-get", "--yes", *step, DEBIAN_FRONTEND="noninteractive"))


def _install_python(version: str, *wheels: str) -> None:
    create = ["micromamba", "create", "--quiet", "--yes", "--platform", "win-64"]
    call(*create, "-c", "conda-forge", "-p", PYTHON, f"python={version}")
    shutil.rmtree(PYTHON / "lib", ignore_errors=True)  # Wine would mistake it for Lib.
    target = ["--platform", "win_amd64", "--python-version", version, "--only-binary=:all:"]
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-compile"]
    call(*pip, *target, "--target", PYTHON / "Lib" / "site-packages", *wheels)


def _make_prefix(prefix: str, kind: str, user: str) -> None:
    for command in (["winecfg", "-v", "win10"], ["wineserver", "--wait"]):
        call(*in_debian(*command, WINEPREFIX=prefix, WINEARCH=kind, USER=user))

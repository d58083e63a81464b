"""Baker.app in a disk image."""

import platform
import shutil
import struct
import subprocess
import sys
import time
from collections.abc import Iterable
from pathlib import Path

from bundling.product import (
    APP_ID,
    BUILD,
    COPYRIGHT,
    DIST,
    FROZEN,
    NOTICES,
    VERSION,
    find_tool,
    version_numbers,
)
from catalogues.plurals import PLURALS

_HDIUTIL_WAITS = (5, 10, 20, 40)  # seconds before each further try


def check_tools() -> None:
    if sys.version_info >= (3, 14):
        sys.exit("The macOS package has PySide6 6.9.3, which needs Python 3.13 or earlier.")
    for tool in ("codesign", "hdiutil", "ditto"):
        find_tool(tool, "Install Apple's tools with: xcode-select --install")


def make_packages() -> list[Path]:
    volume = BUILD / "volume"
    volume.mkdir()
    subprocess.run(["ditto", FROZEN / "Baker.app", volume / "Baker.app"], check=True)
    # PyInstaller only warns if signing fails, and macOS would then call the program damaged.
    subprocess.run(["codesign", "--verify", "--deep", "--strict", volume / "Baker.app"], check=True)
    (volume / "Applications").symlink_to("/Applications")
    shutil.copy(NOTICES, volume)
    package = DIST / f"Baker-{VERSION}-{platform.machine()}.dmg"
    # ULMO is LZMA, the smallest format.
    options = ["-volname", "Baker", "-fs", "HFS+", "-format", "ULMO", "-ov"]
    hdiutil("create", *options, "-srcfolder", volume, package)
    return [package]


def hdiutil(*arguments: str | Path) -> None:
    """Runs hdiutil, with retries: it fails with "Resource busy" while macOS scans new files."""
    for seconds in _HDIUTIL_WAITS:
        if subprocess.run(["hdiutil", *arguments]).returncode == 0:
            return
        time.sleep(seconds)
    subprocess.run(["hdiutil", *arguments], check=True)


def oldest_macos(binaries: Iterable[str | Path]) -> str:
    """Returns the latest version that any of these files needs. A wheel's tag can claim less."""
    from macholib import mach_o
    from macholib.MachO import MachO

    fields = {mach_o.LC_BUILD_VERSION: "minos", mach_o.LC_VERSION_MIN_MACOSX: "version"}
    version = max(
        getattr(command, fields[load.cmd])
        for path in binaries
        for header in MachO(str(path), allow_unknown_load_commands=True).headers
        for load, command, _ in header.commands
        if load.cmd in fields
    )
    major, minor, _patch = struct.unpack(">HBB", version.to_bytes(4))
    return f"{major}.{minor}"


def info_plist(oldest: str) -> dict[str, object]:
    """Returns the keys to add to PyInstaller's own Info.plist."""
    version = ".".join(map(str, version_numbers()))
    return {
        "CFBundleShortVersionString": version,
        "CFBundleVersion": version,
        # macOS shows its own menus and file dialogs only in the languages that a program names.
        "CFBundleLocalizations": ["en", *PLURALS],
        "CFBundleURLTypes": [
            {
                "CFBundleURLName": APP_ID,
                "CFBundleURLSchemes": ["baker"],
                "CFBundleTypeRole": "Viewer",
            }
        ],
        # A board can be dropped on the Dock icon, but Baker never becomes the opener of text.
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": "Board",
                "CFBundleTypeRole": "Viewer",
                "LSHandlerRank": "None",
                "LSItemContentTypes": ["public.plain-text"],
            }
        ],
        "LSApplicationCategoryType": "public.app-category.card-games",
        "LSMinimumSystemVersion": oldest,
        "NSHumanReadableCopyright": COPYRIGHT,
        "NSPrincipalClass": "NSApplication",
    }

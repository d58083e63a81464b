"""Baker.app in a disk image."""

import platform
import re
import shutil
import subprocess
from importlib import metadata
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


def check_tools() -> None:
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
    subprocess.run(["hdiutil", "create", *options, "-srcfolder", volume, package], check=True)
    return [package]


def qt_wheel_tags() -> str:
    return metadata.distribution("PySide6-Essentials").read_text("WHEEL")


def info_plist(wheel_tags: str) -> dict[str, object]:
    """What to add to PyInstaller's own. Qt's wheel decides the oldest macOS."""
    version = ".".join(map(str, version_numbers()))
    return {
        "CFBundleShortVersionString": version,
        "CFBundleVersion": version,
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
        "LSMinimumSystemVersion": ".".join(re.search(r"macosx_(\d+)_(\d+)", wheel_tags).groups()),
        "NSHumanReadableCopyright": COPYRIGHT,
        "NSPrincipalClass": "NSApplication",
    }

"""Which of the files that PyInstaller gathers go into the packages."""

import re
import sys
from fnmatch import fnmatch
from pathlib import Path

from catalogues.plurals import PLURALS

# The libraries try these and cope without them. Most would bring another library along.
UNUSED_MODULES = [
    *("ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma", "_zstd", "_decimal", "_uuid"),
    *("pyexpat", "xml", "xmlrpc", "readline", "sqlite3", "tkinter", "unittest", "pydoc"),
    *("setuptools", "pkg_resources", "Cython", "cython"),
    *("numpy", "cffi", "pycparser"),  # miniaudio needs only cffi's compiled part
]
QT_LIBRARIES = {"Core", "Gui", "Widgets", "Svg", "Network", "DBus", "XcbQpa", "WaylandClient"}
QT_PLUGINS = (
    *("platforms/qwindows", "platforms/qcocoa", "platforms/qxcb"),
    *("platforms/qwayland", "platforms/qwayland-generic"),
    "platforms/qoffscreen",  # for checking a package where there is no screen
    "styles/*",
    "platformthemes/*",  # the desktop's dark mode, fonts and file dialog
    *("iconengines/qsvgicon", "imageformats/qsvg"),  # the desktop's icons in dialogs
    "imageformats/qjpeg",  # the tables, and pictures inside a deck
    *("platforminputcontexts/compose*", "platforminputcontexts/ibus*"),
    *("wayland-shell-integration/xdg-shell", "wayland-decoration-client/*"),
)
# Many Linux desktops lack these, so the portable archive brings its own.
X11_HELPERS = tuple(
    f"libxcb-{name}.so.*" for name in ("cursor", "icccm", "image", "keysyms", "render-util", "util")
)
_UNUSED_LIBRARIES = (
    *("opengl32sw.dll", "d3dcompiler*", "libssl*", "libcrypto*", "libpyside6qml*", "pyside6qml*"),
    *("api-ms-win-*", "ucrtbase.dll", "icu*.dll"),  # part of Windows since version 10
)


def modules_in(stage: Path) -> list[str]:
    sources = (path.relative_to(stage).with_suffix("") for path in stage.glob("baker/**/*.py"))
    return sorted(".".join(path.parts) for path in sources if not path.name.startswith("__"))


def is_wanted(name: str, source: str, kind: str, platform: str) -> bool:
    """Whether a file is shipped. `name` is its place in the build.

    A symbolic link's `source` is its target there.
    """
    name = name.replace("\\", "/")
    if kind == "SYMLINK":
        return _is_used(name) and _is_used(source)
    if kind == "BINARY" and "/" not in name and not _is_ours(name, source, platform):
        return False
    return _is_used(name)


def _is_used(path: str) -> bool:
    if plugin := re.search(r"(?:^|/)plugins/([^/]+)/(?:lib)?([^/.]+)", path):
        return any(fnmatch("/".join(plugin.groups()), pattern) for pattern in QT_PLUGINS)
    if library := re.search(r"(?:^|/)(?:lib)?Qt6?(\w+)(?:\.so|\.dll|\.framework|$)", path):
        return library[1] in QT_LIBRARIES
    if re.match(r"PySide6/(Qt/)?translations/", path):
        return path.rpartition("/")[2] in {f"qtbase_{code}.qm" for code in PLURALS}
    return not _matches(path.rpartition("/")[2].lower(), _UNUSED_LIBRARIES)


def _is_ours(name: str, source: str, platform: str) -> bool:
    """Whether a loose library has to be shipped, rather than taken from the player's system."""
    if platform == "linux":
        # A copy of, say, libstdc++ would break the newer drivers and themes that Qt loads.
        return _matches(name, ("libpython3*", *X11_HELPERS))
    if platform == "win32":
        # PyInstaller also finds the libraries of whatever else is on the PATH.
        homes = (Path(sys.base_prefix).resolve(), Path(sys.prefix).resolve())
        is_runtime = _matches(name.lower(), ("vcruntime*", "msvcp*"))
        return is_runtime or any(map(Path(source).resolve().is_relative_to, homes))
    return True


def _matches(name: str, patterns: tuple[str, ...]) -> bool:
    return any(fnmatch(name, pattern) for pattern in patterns)

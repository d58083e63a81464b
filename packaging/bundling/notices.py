"""LICENSES.txt: the notices of Baker and of everything that a package carries."""

import platform
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from bundling.product import DEPENDENCIES, HERE, ROOT, fill_template

_COPIES = {
    "GNU Lesser General Public License, version 3": "LGPL-3.0.txt",
    "GNU General Public License, version 3, on which the LGPL builds": "GPL-3.0.txt",
    "Other people's code in Qt": "in-qt.txt",
    "Other people's code in Python": "in-python.txt",
    "Apache License, version 2.0": "Apache-2.0.txt",
}
_LINUX_COPIES = {"ICU": "icu.txt"}


def text() -> str:
    copies = _COPIES | (_LINUX_COPIES if sys.platform == "linux" else {})
    files = {
        "Baker": ROOT / "LICENSE",
        "Python": _python_licence(),
        **{name: _licence_of(name) for name in libraries()},
        **{title: HERE / "licences" / name for title, name in copies.items()},
    }
    versions = {"PYTHON": platform.python_version(), "QT": metadata.version("PySide6-Essentials")}
    listed = "\n".join(f"    {name} {metadata.version(name)}" for name in libraries())
    heading = fill_template("notices.txt", LIBRARIES=listed, **versions)
    return heading + "".join(map(section, files, files.values()))


def libraries() -> list[str]:
    """Returns those from PyPI, apart from Qt. miniaudio brings cffi, and tqdm brings colorama."""
    indirect = ["cffi", *(["colorama"] if sys.platform == "win32" else [])]
    return sorted(name for name in DEPENDENCIES + indirect if not name.startswith("PySide6"))


def section(title: str, licence: Path) -> str:
    rule = "=" * 79
    return f"\n\n{rule}\n{title}\n{rule}\n\n{licence.read_text('utf-8', 'replace').rstrip()}\n"


def _python_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(folder).glob("LICENSE*.txt"):
            return path
    sys.exit("This Python came without its LICENSE.txt, which the packages must carry.")


def _licence_of(distribution: str) -> Path:
    files = metadata.files(distribution)
    return Path(next(f for f in files if f.name.startswith(("LICENSE", "LICENCE"))).locate())

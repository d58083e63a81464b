"""A .deb, and an archive that runs from wherever it is unpacked."""

import os
import platform
import shutil
import subprocess
import tarfile
import time
from pathlib import Path

from bundling import notices
from bundling.contents import X11_HELPERS
from bundling.icons import LINUX_SIDES
from bundling.product import (
    APP_ID,
    BUILD,
    DIST,
    DISTRIBUTION,
    FROZEN,
    ICONS,
    NOTICES,
    VERSION,
    fill_template,
    find_tool,
    write,
)

# Qt does without this plugin where GTK is not installed.
_OPTIONAL = {"libqgtk3.so"}


def check_tools() -> None:
    for tool in ("dpkg-shlibdeps", "dpkg-deb", "objdump", "strip"):
        find_tool(tool, "Build on Debian or Ubuntu, after: sudo apt-get install dpkg-dev")


def make_packages() -> list[Path]:
    return [_make_deb(), _make_archive()]


def desktop_entry() -> str:
    return fill_template("baker.desktop")


def appstream_data() -> str:
    moment = float(os.environ.get("SOURCE_DATE_EPOCH", time.time()))
    return fill_template("metainfo.xml", DATE=time.strftime("%Y-%m-%d", time.gmtime(moment)))


def _make_deb() -> Path:
    root = BUILD / "deb" / "debian" / DISTRIBUTION  # where dpkg-shlibdeps expects it
    usr = root / "usr"
    system_has = shutil.ignore_patterns(*X11_HELPERS)
    shutil.copytree(FROZEN / "baker", usr / "lib" / "baker", symlinks=True, ignore=system_has)
    (usr / "bin").mkdir()
    (usr / "bin" / "baker").symlink_to("../lib/baker/baker")
    _write_desktop_files(usr / "share")
    write(usr / "share" / "metainfo" / f"{APP_ID}.metainfo.xml", appstream_data())
    write(usr / "share" / "doc" / DISTRIBUTION / "copyright", NOTICES.read_bytes())
    (root / "DEBIAN").mkdir()
    architecture = _output("dpkg", "--print-architecture")
    control = fill_template(
        "control",
        ARCHITECTURE=architecture,
        KIBIBYTES=sum(path.stat().st_size for path in _files(usr)) // 1024,
        DEPENDS=_dependencies(root),
    )
    write(root / "DEBIAN" / "control", control)
    _set_modes(root, programs={usr / "lib" / "baker" / "baker"})
    package = DIST / f"{DISTRIBUTION}_{VERSION}_{architecture}.deb"
    _output("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, package)
    return package


def _dependencies(root: Path) -> str:
    write(root.parent / "control", f"Source: {DISTRIBUTION}\n")
    private = root / "usr" / "lib" / "baker" / "_internal"
    binaries = [path for path in _files(root) if _is_elf(path) and path.name not in _OPTIONAL]
    options = ["-O", "--warnings=0", "--ignore-missing-info", f"-l{private}"]
    found = _output("dpkg-shlibdeps", *options, *binaries, cwd=root.parents[1])
    return found.removeprefix("shlibs:Depends=")


def _make_archive() -> Path:
    root = BUILD / f"baker-{VERSION}"
    shutil.copytree(FROZEN / "baker", root, symlinks=True)
    _write_desktop_files(root / "share")
    write(root / NOTICES.name, NOTICES.read_text("utf-8") + _helper_notices(root / "_internal"))
    write(root / "add-to-menu", fill_template("add-to-menu.sh"))
    _set_modes(root, programs={root / "baker", root / "add-to-menu"})
    package = DIST / f"{root.name}-linux-{platform.machine()}.tar.xz"
    with tarfile.open(package, "w:xz") as archive:
        archive.add(root, root.name, filter=_without_owner)
    return package


def _helper_notices(folder: Path) -> str:
    """Returns the X11 libraries' notices, from the Debian packages that they were copied from."""
    sections = []
    for pattern in X11_HELPERS:
        for library in folder.glob(pattern):
            package = _output("dpkg-query", "--search", f"*/{library.name}").partition(":")[0]
            sections.append(notices.section(package, Path("/usr/share/doc", package, "copyright")))
    return "".join(sections)


def _write_desktop_files(share: Path) -> None:
    write(share / "applications" / f"{APP_ID}.desktop", desktop_entry())
    sources = {f"{side}x{side}": ICONS / f"{side}.png" for side in LINUX_SIDES}
    for size, source in (sources | {"scalable": ICONS / "baker.svg"}).items():
        folder = share / "icons" / "hicolor" / size / "apps"
        write(folder / f"{APP_ID}{source.suffix}", source.read_bytes())


def _set_modes(root: Path, programs: set[Path]) -> None:
    """Sets the permissions, so that they do not depend on the builder's umask."""
    for path in (root, *root.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path in programs else 0o644)


def _without_owner(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = ""
    return entry


def _files(folder: Path) -> list[Path]:
    return [path for path in folder.rglob("*") if path.is_file() and not path.is_symlink()]


def _is_elf(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def _output(*command: str | Path, cwd: Path | None = None) -> str:
    return subprocess.check_output(command, cwd=cwd, text=True).strip()

"""The libraries that Qt needs from a Linux system. Standard library only: set-up uses it too."""

import ctypes
import os
import shutil
import sys

# Each library's package for apt, dnf, pacman and zypper. Qt's other libraries come with these.
_TABLE = """
libstdc++.so.6         libstdc++6         libstdc++         gcc-libs         libstdc++6
libz.so.1              zlib1g             zlib              zlib             libz1
libzstd.so.1           libzstd1           libzstd           zstd             libzstd1
libbrotlidec.so.1      libbrotli1         libbrotli         brotli           libbrotlidec1
libglib-2.0.so.0       libglib2.0-0       glib2             glib2            libglib-2_0-0
libgthread-2.0.so.0    libglib2.0-0       glib2             glib2            libgthread-2_0-0
libdbus-1.so.3         libdbus-1-3        dbus-libs         dbus             libdbus-1-3
libgssapi_krb5.so.2    libgssapi-krb5-2   krb5-libs         krb5             krb5
libEGL.so.1            libegl1            libglvnd-egl      libglvnd         Mesa-libEGL1
libGL.so.1             libgl1             libglvnd-glx      libglvnd         Mesa-libGL1
libfontconfig.so.1     libfontconfig1     fontconfig        fontconfig       fontconfig
libfreetype.so.6       libfreetype6       freetype          freetype2        libfreetype6
libX11.so.6            libx11-6           libX11            libx11           libX11-6
libxkbcommon.so.0      libxkbcommon0      libxkbcommon      libxkbcommon     libxkbcommon0
libwayland-client.so.0 libwayland-client0 libwayland-client wayland          libwayland-client0
libwayland-cursor.so.0 libwayland-cursor0 libwayland-cursor wayland          libwayland-cursor0
libX11-xcb.so.1        libx11-xcb1        libX11-xcb        libx11           libX11-xcb1
libxkbcommon-x11.so.0  libxkbcommon-x11-0 libxkbcommon-x11  libxkbcommon-x11 libxkbcommon-x11-0
libxcb-cursor.so.0     libxcb-cursor0     xcb-util-cursor   xcb-util-cursor  libxcb-cursor0
libxcb-icccm.so.4      libxcb-icccm4      xcb-util-wm       xcb-util-wm      libxcb-icccm4
libxcb-keysyms.so.1    libxcb-keysyms1    xcb-util-keysyms  xcb-util-keysyms libxcb-keysyms1
libxcb-randr.so.0      libxcb-randr0      libxcb            libxcb           libxcb-randr0
libxcb-shape.so.0      libxcb-shape0      libxcb            libxcb           libxcb-shape0
libxcb-sync.so.1       libxcb-sync1       libxcb            libxcb           libxcb-sync1
libxcb-xfixes.so.0     libxcb-xfixes0     libxcb            libxcb           libxcb-xfixes0
"""
_LIBRARIES = {name: packages for name, *packages in map(str.split, _TABLE.strip().splitlines())}
FONT = "a font"
_PACKAGES = {
    **_LIBRARIES,
    FONT: ["fonts-dejavu-core", "dejavu-sans-fonts", "ttf-dejavu", "dejavu-fonts"],
}
_INSTALLERS = (
    ("apt-get", "install", "-y"),
    ("dnf", "install", "-y"),
    ("pacman", "-S", "--needed", "--noconfirm"),
    ("zypper", "install", "-y"),
)


def missing_libraries() -> list[str]:
    return [name for name in _LIBRARIES if not _loads(name)]


def install_command(libraries: list[str]) -> list[str] | None:
    """The command, for root, that installs them. None for an unknown package manager."""
    for column, installer in enumerate(_INSTALLERS):
        if shutil.which(installer[0]):
            return [*installer, *sorted({_PACKAGES[name][column] for name in libraries})]
    return None


def advice(libraries: list[str]) -> str:
    command = install_command(libraries)
    if command is None:
        return f"Qt needs these system libraries: {', '.join(libraries)}"
    return f"Qt needs some system libraries. Install them with: sudo {' '.join(command)}"


def display_fault() -> str | None:
    """Why no window can open, found out before Qt would abort over it."""
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    if platform not in ("", "xcb") or (not platform and os.environ.get("WAYLAND_DISPLAY")):
        return None
    if not os.environ.get("DISPLAY"):
        return "There is no display to open a window on. show, solve and stats work without one"
    return None


def library_fault() -> str | None:
    """What to install, if a library is missing."""
    missing = missing_libraries() if sys.platform == "linux" else []
    return advice(missing) if missing else None


def _loads(name: str) -> bool:
    try:
        ctypes.CDLL(name)
    except OSError:
        return False
    return True

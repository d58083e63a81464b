import configparser
import os
import plistlib
import struct
import subprocess
import sys
from contextlib import nullcontext
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QImageReader

import baker
from baker.engine.notation.links import looks_like_link
from baker.resource_files import resource_path
from baker.ui.app.application import qt_arguments
from bundling import contents, icons, linux, macos, notices, product, windows

WANTED = {
    "linux": [
        "libpython3.11.so.1.0",
        "libxcb-cursor.so.0",
        "PySide6/QtCore.abi3.so",
        "PySide6/Qt/lib/libQt6XcbQpa.so.6",
        "PySide6/Qt/lib/libicudata.so.73",
        "PySide6/Qt/plugins/platforms/libqwayland.so",
        "PySide6/Qt/plugins/platformthemes/libqxdgdesktopportal.so",
        "PySide6/Qt/plugins/platforminputcontexts/libibusplatforminputcontextplugin.so",
        "PySide6/Qt/translations/qtbase_pt_BR.qm",
        "baker/resources/translations/baker_de.qm",
        "baker/resources/sounds/win.wav",
        "baker/resources/puzzles/freecell.tsv",
    ],
    "win32": [
        "VCRUNTIME140.dll",
        r"PySide6\Qt6Core.dll",
        r"PySide6\translations\qtbase_zh_CN.qm",
        r"PySide6\plugins\platforms\qwindows.dll",
        r"PySide6\plugins\styles\qmodernwindowsstyle.dll",
    ],
    "darwin": [
        "Python.framework/Versions/3.13/Python",
        "PySide6/Qt/lib/QtDBus.framework/Versions/A/QtDBus",
        "PySide6/Qt/lib/QtGui.framework/Versions/A/Resources/Info.plist",
        "PySide6/Qt/plugins/platforms/libqcocoa.dylib",
        "PySide6/Qt/plugins/styles/libqmacstyle.dylib",
    ],
}
UNWANTED = {
    "linux": [
        "libstdc++.so.6",
        "PySide6/Qt/lib/libQt6Quick.so.6",
        "PySide6/Qt/plugins/tls/libqopensslbackend.so",
        "PySide6/Qt/translations/qtbase_ja.qm",
        "PySide6/Qt/translations/qt_help_de.qm",
    ],
    "win32": ["from-the-path.dll", r"PySide6\opengl32sw.dll", r"PySide6\Qt6Pdf.dll"],
    "darwin": ["libssl.3.dylib", "PySide6/Qt/lib/QtQml.framework/Versions/A/Resources/Info.plist"],
}


@pytest.mark.parametrize("platform", WANTED)
def test_only_what_baker_uses_is_shipped(platform):
    names = WANTED[platform] + UNWANTED[platform]
    kept = [name for name in names if contents.is_wanted(name, "/elsewhere", "BINARY", platform)]
    assert kept == WANTED[platform]


def test_no_link_is_left_dangling():
    target = "PySide6/Qt/lib/{0}.framework/Versions/A/{0}".format
    assert contents.is_wanted("QtGui", target("QtGui"), "SYMLINK", "darwin")
    assert not contents.is_wanted("QtQml", target("QtQml"), "SYMLINK", "darwin")


def test_baker_imports_nothing_that_is_left_out():
    lines = [
        line.split()
        for path in product.ROOT.glob("baker/**/*.py")
        for line in path.read_text("utf-8").splitlines()
    ]
    imported = {words[1] for words in lines if words[:1] in (["import"], ["from"]) and words[1:]}
    assert not {name.partition(".")[0] for name in imported} & set(contents.UNUSED_MODULES)
    qt = {name.removeprefix("PySide6.Qt") for name in imported if name.startswith("PySide6.")}
    assert {"Core"} <= qt <= contents.QT_LIBRARIES


@pytest.mark.parametrize(
    ("version", "numbers"), [("1.2.3", (1, 2, 3)), ("2.0rc1", (2, 0, 0)), ("1.1.dev4", (1, 1, 0))]
)
def test_version_numbers(version, numbers):
    assert product.version_numbers(version) == numbers


def test_the_desktop_files_agree_with_the_program():
    parser = configparser.ConfigParser(interpolation=None)
    parser.read_string(linux.desktop_entry())
    entry = parser["Desktop Entry"]
    assert entry["StartupWMClass"] == entry["Icon"] == baker.APP_ID
    assert looks_like_link(entry["MimeType"].removeprefix("x-scheme-handler/")[:-1] + "://a")
    component = ElementTree.fromstring(linux.appstream_data())
    assert component.findtext("launchable") == f"{baker.APP_ID}.desktop"
    assert component.find("releases/release").get("version") == baker.__version__


def test_the_installer_script_is_filled_in():
    script = windows.installer_script("setup.exe")
    assert "@" not in script
    assert f'"DisplayVersion" "{baker.__version__}"' in script


def test_the_installer_and_its_page_ask_for_the_windows_that_qt_needs():
    script, page = windows.installer_script("setup.exe"), product.ROOT / "docs" / "install.md"
    assert "${OrIfNot} ${AtLeastBuild} 17763" in script
    for text in (script, page.read_text("utf-8")):
        assert "Windows 10 version 1809 (build 17763) or later" in text


def test_the_bundle_takes_links_and_needs_the_macos_that_qt_needs():
    added = macos.info_plist("14.0")
    plist = plistlib.loads(plistlib.dumps(added))
    assert plist["LSMinimumSystemVersion"] == "14.0"
    assert plist["CFBundleURLTypes"][0]["CFBundleURLSchemes"] == ["baker"]


def test_the_oldest_macos_is_read_from_the_binaries(tmp_path):
    pytest.importorskip("macholib")

    def library(name, command, *fields):
        size = 8 + 4 * len(fields)
        words = 0xFEEDFACF, 0x0100000C, 0, 6, 1, size, 0, 0, command, size, *fields
        return product.write(tmp_path / name, struct.pack(f"<{len(words)}I", *words))

    old = library("old", 0x24, 0x0A0D00, 0x0F0000)  # asks for 10.13, built with SDK 15
    new = library("new", 0x32, 1, 0x0E0400, 0x1A0000, 0)
    assert (macos.oldest_macos([old]), macos.oldest_macos([new, old])) == ("10.13", "14.4")


def test_the_macos_package_names_the_python_that_it_needs(monkeypatch):
    # The limit belongs to this pin.
    pinned = "PySide6-Essentials==6.9.3; sys_platform == 'darwin'"
    assert pinned in product.PROJECT["optional-dependencies"]["package"]
    monkeypatch.setattr(macos, "sys", SimpleNamespace(version_info=(3, 14, 0), exit=sys.exit))
    with pytest.raises(SystemExit, match=r"Python 3\.13 or earlier"):
        macos.check_tools()


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")
@pytest.mark.parametrize(("failures", "tries"), [(0, 1), (2, 3), (9, 5)])
def test_a_busy_hdiutil_is_tried_again(tmp_path, monkeypatch, failures, tries):
    script = f'#!/bin/sh\necho >> "$1"\n[ $(wc -l < "$1") -gt {failures} ]\n'
    product.write(tmp_path / "hdiutil", script).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setattr(macos, "time", SimpleNamespace(sleep=lambda _seconds: None))
    with pytest.raises(subprocess.CalledProcessError) if failures >= tries else nullcontext():
        macos.hdiutil(tmp_path / "tries")
    assert (tmp_path / "tries").read_text() == "\n" * tries


def test_the_notices_hold_the_licences():
    text = notices.text()
    for words in ("GNU LESSER GENERAL PUBLIC", "GNU GENERAL PUBLIC", "PYTHON SOFTWARE FOUNDATION"):
        assert f"{words} LICENSE" in text
    assert product.COPYRIGHT in text
    for name in ("msgspec", "filelock", "cachetools", "tqdm", "miniaudio", "cffi", "platformdirs"):
        assert f"=\n{name}\n=" in text


@pytest.mark.parametrize(("kind", "largest"), [("ico", 256), ("icns", 1024)])
def test_qt_reads_the_icon_files(qapp, tmp_path, kind, largest):
    drawing = resource_path("icons/baker.svg")
    content = getattr(icons, kind)(lambda side: icons.png(drawing, side))
    reader = QImageReader(str(product.write(tmp_path / f"baker.{kind}", content)))
    images = [reader.read() for index in range(reader.imageCount()) if reader.jumpToImage(index)]
    assert len(images) == 8
    assert max(image.width() for image in images) == largest
    assert all(image.pixelColor(image.rect().center()).alpha() == 255 for image in images)


@pytest.mark.skipif(sys.platform != "linux", reason="the portable archive is for Linux")
@pytest.mark.parametrize(("name", "quote"), [("baker", ""), ("my games & more", '"')])
def test_a_portable_copy_joins_and_leaves_the_menu(tmp_path, name, quote):
    folder, share = tmp_path / name, tmp_path / "share"
    entry = f"applications/{baker.APP_ID}.desktop"
    product.write(folder / "share" / entry, linux.desktop_entry())
    product.write(folder / f"share/icons/hicolor/48x48/apps/{baker.APP_ID}.png", b"")
    script = product.write(folder / "add-to-menu", product.fill_template("add-to-menu.sh"))
    environment = os.environ | {"XDG_DATA_HOME": str(share)}
    subprocess.run(["sh", script], env=environment, check=True)
    assert f"Exec={quote}{folder}/baker{quote} --open %u\n" in (share / entry).read_text()
    assert len(list(share.rglob(f"{baker.APP_ID}*"))) == 2
    subprocess.run(["sh", script, "--remove"], env=environment, check=True)
    assert not list(share.rglob(f"{baker.APP_ID}*"))


def test_macos_does_not_open_the_starting_script_as_a_board(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(sys, "orig_argv", ["python", "/usr/local/bin/baker"])
    assert "/usr/local/bin/baker" in qt_arguments()

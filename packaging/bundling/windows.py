"""An installer for one user, which needs no administrator."""

import os
import subprocess
from pathlib import Path

from bundling.product import (
    BUILD,
    COPYRIGHT,
    DIST,
    PUBLISHER,
    VERSION,
    fill_template,
    find_tool,
    version_numbers,
    write,
)

# A Windows program either has a console or has none, and file names ignore case.
GAME, CONSOLE = "Baker", "baker-cli"
# The oldest Windows 10 on which Qt loads, by both of its names.
OLDEST_VERSION, OLDEST_BUILD = 1809, 17763
NSIS_OPTIONS = "-V2", "-WX"  # The second makes its warnings errors.
_ENGLISH, _UNICODE = 0x0409, 0x04B0


def check_tools() -> None:
    _makensis()


def make_packages() -> list[Path]:
    package = DIST / f"Baker-{VERSION}-setup.exe"
    script = write(BUILD / "installer.nsi", installer_script(package.name))
    # makensis works from the script's folder.
    subprocess.run([_makensis(), *NSIS_OPTIONS, script], check=True)
    return [(BUILD / package.name).replace(package)]


def installer_script(output: str) -> str:
    numbers = ".".join(map(str, version_numbers()))
    oldest = {"OLDEST_VERSION": OLDEST_VERSION, "OLDEST_BUILD": OLDEST_BUILD}
    return fill_template(
        "installer.nsi", OUTPUT=output, NUMBERS=numbers, GAME=GAME, CONSOLE=CONSOLE, **oldest
    )


def version_data(program: str) -> object:
    """Returns what a program's Properties show. Task Manager lists it by its description."""
    from PyInstaller.utils.win32 import versioninfo as info

    texts = {
        "CompanyName": PUBLISHER,
        "FileDescription": "Baker" if program == GAME else "Baker command line",
        "FileVersion": VERSION,
        "InternalName": program,
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": f"{program}.exe",
        "ProductName": "Baker",
        "ProductVersion": VERSION,
    }
    strings = [info.StringStruct(*pair) for pair in texts.items()]
    numbers = (*version_numbers(), 0)
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[
            info.StringFileInfo([info.StringTable(f"{_ENGLISH:04X}{_UNICODE:04X}", strings)]),
            info.VarFileInfo([info.VarStruct("Translation", [_ENGLISH, _UNICODE])]),
        ],
    )


def _makensis() -> str:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    return find_tool("makensis", "Install NSIS 3, as with: winget install NSIS.NSIS", str(usual))

"""Try Baker on Qt's Windows platform under Wine 10, as root on Debian.

python packaging/wine.py                           build the installer, check it, and tour it
python packaging/wine.py tour [PERCENT...]         tour the last installer built, at these scales
python packaging/wine.py test [pytest arguments]   run the tests, off screen
"""

import os
import shutil
import sys
from pathlib import Path

import run
from bundling.product import DIST, ROOT, find_tool
from under_wine import computer, installer

SCALES = (100, 150)
PICTURES = DIST / "wine-screens"
# Wine drops QT_ variables, but passes these on without the WINE.
OFF_SCREEN = {
    "WINEQT_QPA_PLATFORM": "offscreen",
    "WINEQT_QPA_FONTDIR": "Z:/usr/share/fonts/truetype/dejavu",
}


def main(arguments: list[str]) -> None:
    command, *rest = arguments or ["all"]
    if command not in ("all", "tour", "test") or sys.platform != "linux" or os.geteuid() != 0:
        sys.exit(__doc__)
    for tool in ("debootstrap", "micromamba", "Xvfb", "xdotool", "openbox", "xwininfo"):
        find_tool(tool, "See docs/developers/packaging.md.")
    run.set_up("wine")
    if Path(sys.prefix).resolve() != run.VENV.resolve():
        run.exec_in_venv(*sys.argv)
    computer.set_up()
    if command != "tour":
        installer.copy_checkout()
    elif not installer.INSTALLER.exists():
        sys.exit("There is no installer to tour. Build one with: python packaging/wine.py")
    if command == "test":
        computer.run_python("-m", "pytest", *rest, folder=installer.COPY, **OFF_SCREEN)
    elif command == "tour":
        try_on_screen(list(map(int, rest)) or SCALES, with_checks=False)
    else:
        installer.build()
        try_on_screen(SCALES, with_checks=True)


def try_on_screen(scales: list[int], with_checks: bool) -> None:
    sys.path.append(str(ROOT))  # for the desktop in tests/
    from under_wine.screen import Screen  # These need .venv.
    from under_wine.tour import Tour

    shutil.rmtree(PICTURES, ignore_errors=True)
    PICTURES.mkdir(parents=True)
    with Screen() as screen:
        screen.callback(computer.shut_down)
        computer.shut_down()
        if with_checks:
            check = "packaging/check.py", "packages"
            computer.run_python(*check, folder=installer.COPY, DISPLAY=screen.display)
        faults = [fault for scale in scales for fault in Tour(screen, scale, PICTURES).run()]
    print(f"The screenshots are in {PICTURES}")
    if faults:
        sys.exit("\n".join(["FAILED", *faults]))


if __name__ == "__main__":
    main(sys.argv[1:])

"""Build this system's packages into dist/. It needs nothing but Python and a C compiler."""

import argparse
import importlib
import importlib.util
import shutil
import sys
from pathlib import Path

import run
from bundling import product

SYSTEMS = {"linux": "linux", "win32": "windows", "darwin": "macos"}
MOST_MEBIBYTES = 45


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wheel", type=Path, help="freeze this wheel instead of the checkout")
    parser.add_argument("--freeze-only", action="store_true", help="stop at build/frozen/")
    options = parser.parse_args()
    if sys.platform not in SYSTEMS:
        sys.exit(f"There are no packages for {sys.platform}. Use: python packaging/run.py")
    system = importlib.import_module(f"bundling.{SYSTEMS[sys.platform]}")
    if not options.freeze_only:
        system.check_tools()
    if not all(map(importlib.util.find_spec, ("PyInstaller", "PySide6", "platformdirs"))):
        run.set_up("package")
        if Path(sys.prefix).resolve() != run.VENV.resolve():
            run.exec_in_venv(*sys.argv)
        importlib.invalidate_caches()

    from bundling.freeze import freeze

    shutil.rmtree(product.BUILD, ignore_errors=True)
    freeze(options.wheel)
    if not options.freeze_only:
        product.DIST.mkdir(exist_ok=True)
        report_sizes(system.make_packages())


def report_sizes(packages: list[Path]) -> None:
    sizes = {package: package.stat().st_size / 2**20 for package in packages}
    for package, size in sizes.items():
        print(f"{size:5.1f} MiB  {package}")
    if max(sizes.values()) > MOST_MEBIBYTES:
        sys.exit(f"A download should be {MOST_MEBIBYTES} MiB or less.")


if __name__ == "__main__":
    main()

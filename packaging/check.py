"""Install Baker as a player would, play it, and remove it. Run it on a machine you can spare."""

import argparse
import importlib
import sys
import tempfile
from pathlib import Path

from build import SYSTEMS
from bundling.product import ROOT


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "what",
        choices=["packages", "installs"],
        help="this system's packages in dist/, or each way to install with Python",
    )
    options = parser.parse_args()
    sys.path.append(str(ROOT))  # for the desktop and the sound server in tests/
    module = SYSTEMS[sys.platform] if options.what == "packages" else "installs"
    with tempfile.TemporaryDirectory(prefix="baker-", ignore_cleanup_errors=True) as scratch:
        importlib.import_module(f"checks.{module}").check(Path(scratch).resolve())
    print("All passed.")


if __name__ == "__main__":
    main()

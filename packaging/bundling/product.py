"""The name, version and other facts that every package states, and the build's folders."""

import re
import runpy
import shutil
import sys
import tomllib
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
DIST = ROOT / "dist"
BUILD = ROOT / "build"
STAGE = BUILD / "stage"  # the unpacked wheel
ICONS = BUILD / "icons"
NOTICES = BUILD / "LICENSES.txt"
FROZEN = BUILD / "frozen"

_package = runpy.run_path(str(ROOT / "baker" / "__init__.py"))
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
_licence = (ROOT / "LICENSE").read_text("utf-8")

VERSION = _package["__version__"]
APP_ID = _package["APP_ID"]
DISTRIBUTION = PROJECT["name"]
DEPENDENCIES = [re.match(r"[\w.-]+", line).group() for line in PROJECT["dependencies"]]
SUMMARY = PROJECT["description"]
COPYRIGHT, PUBLISHER = re.search(r"Copyright \(c\) [\d-]+ (.+)", _licence).group(0, 1)


def version_numbers(version: str = VERSION) -> tuple[int, ...]:
    """Returns major, minor and patch, for the formats that take nothing but numbers."""
    release = re.match(r"\d+(\.\d+)*", version).group()
    return (*map(int, release.split(".")), 0, 0)[:3]


def fill_template(template: str, **values: object) -> str:
    """Returns a file from templates/, with each @NAME@ replaced."""
    facts = {"VERSION": VERSION, "APP_ID": APP_ID, "SUMMARY": SUMMARY, "PUBLISHER": PUBLISHER}
    values = {**facts, "DISTRIBUTION": DISTRIBUTION, "COPYRIGHT": COPYRIGHT, **values}
    text = (HERE / "templates" / template).read_text("utf-8")
    return re.sub(r"@([A-Z_]+)@", lambda match: str(values[match[1]]), text)


def write(path: Path, content: str | bytes) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def find_tool(name: str, advice: str, elsewhere: str | None = None) -> str:
    found = shutil.which(name) or (elsewhere and shutil.which(name, path=elsewhere))
    if not found:
        sys.exit(f"{name} is missing. {advice}")
    return found

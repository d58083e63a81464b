"""Set Baker up in .venv and run it. It needs nothing but Python.

python packaging/run.py [baker's arguments]       open the game
python packaging/run.py test [pytest arguments]   run the tests
python packaging/run.py setup [extras]            only install
"""

import sys

# To get as far as this message, the file keeps to syntax that Python 3.6 can read.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        f"Baker needs Python 3.11 or later, and this is {sys.version.split()[0]}. "
        "Get a newer one from your system or from https://www.python.org/downloads/"
    )

import hashlib
import importlib.util
import json
import os
import runpy
import shutil
import subprocess
import tomllib
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
SETUP_RECORD = VENV / "baker-setup.json"
WINDOWLESS = {"show", "solve", "analyse", "puzzles", "games", "stats", "--help", "-h", "--version"}
FONT_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts")


def main(arguments: list[str]) -> None:
    command = arguments[0] if arguments else None
    if command == "setup":
        set_up(*arguments[1:])
    elif command == "test":
        set_up("test")
        os.chdir(ROOT)
        exec_in_venv("-m", "pytest", "-n", "auto", *arguments[1:])
    else:
        set_up(with_window=command not in WINDOWLESS)
        exec_in_venv("-P", "-m", "baker", *arguments)


def set_up(*extras: str, with_window: bool = True) -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    known = project["optional-dependencies"]
    for extra in extras:
        if extra not in known:
            sys.exit(f"There is no extra called '{extra}'. Choose from: {', '.join(known)}")
    if with_window and sys.platform == "linux":
        install_system_libraries()
    record = read_record()
    wanted = {
        "fingerprint": fingerprint(),
        "extras": sorted({*extras, *(set(record.get("extras", [])) & set(known))}),
    }
    if record != wanted or not PYTHON.exists():
        make_environment()
        SETUP_RECORD.write_text(json.dumps({"extras": wanted["extras"], "unfinished": True}))
        install(wanted["extras"], repair="unfinished" in record)
        SETUP_RECORD.write_text(json.dumps(wanted))
    compile_translations()


def compile_translations() -> None:
    def is_stale(source: Path) -> bool:
        compiled = source.with_suffix(".qm")
        return not compiled.exists() or compiled.stat().st_mtime < source.stat().st_mtime

    if any(map(is_stale, ROOT.glob("resources/translations/*.ts"))):
        # If this fails it says why, and Baker still runs.
        subprocess.call([sys.executable, ROOT / "packaging" / "translations.py", "build"])


def read_record() -> dict:
    try:
        return json.loads(SETUP_RECORD.read_text())
    except FileNotFoundError:
        return {}
    except ValueError:
        return {"unfinished": True}


def fingerprint() -> str:
    """Returns a hash that changes when Baker must be installed again."""
    kernel = ROOT / "baker" / "solver" / "kernel"
    digest = hashlib.sha256(ascii((str(ROOT), sys.version_info[:2])).encode())
    for path in [ROOT / "pyproject.toml", *sorted([*kernel.rglob("*.py"), *kernel.rglob("*.pxd")])]:
        digest.update(path.read_bytes())
    return digest.hexdigest()


def make_environment() -> None:
    # An environment that uv made is sound, but has no pip.
    if succeeds(PYTHON, "-m", "pip", "--version") or (
        succeeds(PYTHON, "-m", "ensurepip") and succeeds(PYTHON, "-m", "pip", "--version")
    ):
        return
    if importlib.util.find_spec("ensurepip") is None:
        package = f"python3.{sys.version_info.minor}-venv"
        if not install_as_root(["apt-get", "install", "-y", package]):
            sys.exit(
                "This Python cannot make virtual environments. "
                f"On Debian or Ubuntu, add that with: sudo apt-get install {package}"
            )
    tell_user(f"Making an environment in {VENV}")
    if subprocess.call([sys.executable, "-m", "venv", "--clear", VENV], stdout=sys.stderr):
        sys.exit("The environment could not be made; the cause is above.")


def install(extras: list[str], repair: bool) -> None:
    tell_user("Installing Baker. The first time, this downloads Qt and takes a minute or two.")
    pip = [PYTHON, "-m", "pip", "install", "--disable-pip-version-check"]
    # An interrupted pip can leave a package that looks installed but lacks files.
    options = ["--force-reinstall"] if repair else []
    target = f".[{','.join(extras)}]" if extras else "."
    if subprocess.call([*pip, *options, "--editable", target], cwd=ROOT, stdout=sys.stderr):
        sys.exit("Baker could not be installed; the cause is above.")
    # pip leaves an editable install uncompiled, and Python may be set never to cache it.
    succeeds(PYTHON, "-m", "compileall", "-q", ROOT / "baker")
    # pip hides the build's own warning.
    if b"interpreted" in subprocess.check_output([PYTHON, "-P", "-m", "baker", "--version"]):
        tell_user(
            "The solver could not be compiled, so hints will be slower. For full speed, install "
            f"a C compiler and Python's header files, delete {VENV} and run this again."
        )


def install_system_libraries() -> None:
    system = runpy.run_path(str(ROOT / "baker" / "ui" / "app" / "system_libraries.py"))
    missing = system["missing_libraries"]() + ([] if has_font() else [system["FONT"]])
    if missing:
        command = system["install_command"](missing)
        if command is None or not install_as_root(command):
            tell_user(system["advice"](missing))


def has_font() -> bool:
    if shutil.which("fc-list"):
        return bool(subprocess.run(["fc-list"], capture_output=True).stdout.strip())
    return any(any(Path(folder).expanduser().rglob("*.[ot]t[fc]")) for folder in FONT_FOLDERS)


def install_as_root(command: list[str]) -> bool:
    """Runs the command as root. Returns False if that fails, or would need a password."""
    sudo = [] if os.geteuid() == 0 else ["sudo", "-n"]
    if not shutil.which(command[0]) or (sudo and not succeeds(*sudo, "true")):
        return False
    tell_user(f"Installing what Baker needs from the system: {' '.join(command)}")
    prefix = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive"]
    if command[0] == "apt-get":  # A fresh system has no package lists.
        subprocess.call([*prefix, "apt-get", "update", "-qq"], stdout=sys.stderr)
    return subprocess.call([*prefix, *command], stdin=subprocess.DEVNULL, stdout=sys.stderr) == 0


def succeeds(*command: str | Path) -> bool:
    try:
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return False


def tell_user(message: str) -> None:
    # Standard output belongs to Baker, as in `run.py solve --json`.
    print(message, file=sys.stderr, flush=True)


def exec_in_venv(*arguments: str) -> NoReturn:
    """Replaces this process with the environment's Python."""
    if sys.platform == "win32":  # There, exec would return to the prompt at once.
        sys.exit(subprocess.call([PYTHON, *arguments]))
    os.execv(PYTHON, [PYTHON, *arguments])


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)

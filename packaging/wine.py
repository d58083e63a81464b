"""Try Baker on a Windows Python, from Debian. It takes wine, nsis and micromamba.

python packaging/wine.py test [pytest arguments]   run the tests
python packaging/wine.py package                   build the installer, then check it
"""

import os
import runpy
import shutil
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import run
from bundling.product import ROOT, find_tool

HOME = ROOT / ".venv-wine"
WINDOWS_PYTHON = HOME / "python"
COPY = HOME / "checkout"
KERNEL = Path("baker", "solver", "kernel")
# Wine 8 cannot run later versions of these two, nor Qt's "windows" platform.
PYTHON_VERSION = "3.11"
QT = "PySide6-Essentials==6.9.3"
# pip judges what a package needs by the system that it runs on.
WINDOWS_ONLY = ("colorama", "pefile", "pywin32-ctypes")
ENVIRONMENT = {
    "WINEPREFIX": str(HOME / "prefix"),
    "WINEDEBUG": "-all",
    "WINEPATH": f"Z:{WINDOWS_PYTHON / 'Library' / 'bin'}",
    # Wine drops QT_ variables, but passes these on without the WINE.
    "WINEQT_QPA_PLATFORM": "offscreen",
    "WINEQT_QPA_FONTDIR": "Z:/usr/share/fonts/truetype/dejavu",
}


def main(arguments: list[str]) -> None:
    if arguments[:1] not in (["test"], ["package"]):
        sys.exit(__doc__)
    for tool in ("wine", "makensis", "micromamba"):
        find_tool(tool, "See docs/developers/packaging.md.")
    run.set_up("wine", with_window=False)
    if Path(sys.prefix).resolve() != run.VENV.resolve():
        run.become(*sys.argv)
    os.environ.update(ENVIRONMENT)
    if not (HOME / "ready").exists():
        install_windows_python()
    copy_checkout()
    cross_compile()
    if arguments[0] == "test":
        windows_python("-m", "pytest", *arguments[1:])
    else:
        build_installer()
        windows_python("packaging/check.py", "packages")


def install_windows_python() -> None:
    shutil.rmtree(HOME, ignore_errors=True)
    HOME.mkdir()
    create = ["micromamba", "create", "--quiet", "--yes", "--platform", "win-64"]
    call(*create, "-c", "conda-forge", "-p", WINDOWS_PYTHON, f"python={PYTHON_VERSION}")
    shutil.rmtree(WINDOWS_PYTHON / "lib", ignore_errors=True)  # Wine would mistake it for Lib.
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = project["optional-dependencies"]
    listed = [*project["dependencies"], *extras["test"], *extras["package"]]
    wanted = [QT, *WINDOWS_ONLY, *(name for name in listed if not name.startswith("PySide6"))]
    target = ["--platform", "win_amd64", "--python-version", PYTHON_VERSION, "--only-binary=:all:"]
    folder = WINDOWS_PYTHON / "Lib" / "site-packages"
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-compile"]
    call(*pip, *target, "--target", folder, *wanted)
    call("winecfg", "-v", "win10")
    (HOME / "ready").touch()


def copy_checkout() -> None:
    shutil.rmtree(COPY, ignore_errors=True)
    leave_out = (".git", ".venv*", ".*_cache", "__pycache__", "*.so", "build", "dist")
    shutil.copytree(ROOT, COPY, ignore=shutil.ignore_patterns(*leave_out))


def cross_compile() -> None:
    from Cython.Build import cythonize

    builder = runpy.run_path(str(ROOT / "packaging" / "build_kernel.py"))
    os.chdir(COPY)
    sources = builder["prepare_sources"](KERNEL)
    cythonize(list(map(str, sources)), compiler_directives=builder["DIRECTIVES"], quiet=True)
    zig = [sys.executable, "-m", "ziglang", "cc", "-target", "x86_64-windows-gnu", "-shared"]
    options = ["-O2", "-s", "-w", "-DMS_WIN64", f"-I{WINDOWS_PYTHON / 'include'}"]
    library = WINDOWS_PYTHON / "libs" / f"python{PYTHON_VERSION.replace('.', '')}.lib"
    for source in sources:
        call(*zig, *options, source.with_suffix(".c"), library, "-o", source.with_suffix(".pyd"))


def build_installer() -> None:
    wheel = COPY / "baker.whl"
    with zipfile.ZipFile(wheel, "w") as archive:
        for folder, inside in (("baker", "."), ("resources", "baker")):
            for path in Path(folder).rglob("*.*"):
                archive.write(path, inside / path)
    windows_python("packaging/build.py", "--wheel", wheel.name, "--freeze-only")
    (COPY / "dist").mkdir()
    # The usual 32-bit installer would need a 32-bit Wine.
    make = "build.report(windows.make_packages('-XTarget amd64-unicode'))"
    os.chdir(COPY / "packaging")
    call(sys.executable, "-c", f"import build; from bundling import windows; {make}")
    os.chdir(COPY)


def windows_python(*arguments: str) -> None:
    command = ["wine", WINDOWS_PYTHON / "python.exe", "-u", *arguments]
    # Python under Wine cannot start with its output in a file, so it goes through a pipe.
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, **pipes) as process:
        for line in process.stdout:
            print(line.decode(errors="replace").rstrip(), flush=True)
    if process.returncode:
        sys.exit(process.returncode)


def call(*command: str | Path) -> None:
    subprocess.run(command, check=True)


if __name__ == "__main__":
    main(sys.argv[1:])

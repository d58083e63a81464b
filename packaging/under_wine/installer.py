"""The Windows installer, built from a copy of the checkout."""

import hashlib
import runpy
import shutil
import sys
import zipfile
from contextlib import chdir
from pathlib import Path

from build import report_sizes
from bundling.product import ROOT, VERSION, write
from bundling.windows import NSIS_OPTIONS, installer_script
from under_wine.computer import (
    PYTHON,
    PYTHON_VERSION,
    WORK,
    call,
    chroot_path,
    in_debian,
    make_once,
    run_python,
)

COPY = WORK / "checkout"
INSTALLER = COPY / "dist" / f"Baker-{VERSION}-setup.exe"
_KERNEL = Path("baker", "solver", "kernel")
_COMPILED = WORK / "kernel"
_BUILDER = ROOT / "packaging" / "build_kernel.py"


def copy_checkout() -> None:
    """Copies the checkout into the chroot, with the solver compiled for Windows."""
    shutil.rmtree(COPY, ignore_errors=True)
    leave_out = (".git", ".venv*", ".*_cache", "__pycache__", "*.so", "build", "dist")
    shutil.copytree(ROOT, COPY, ignore=shutil.ignore_patterns(*leave_out))
    sources = [_BUILDER, *sorted(path for path in (COPY / _KERNEL).rglob("*") if path.is_file())]
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()
    make_once(_COMPILED, _cross_compile, PYTHON_VERSION, digest)
    for module in (_COMPILED / _KERNEL).glob("*.pyd"):
        shutil.copy(module, COPY / _KERNEL)


def build() -> None:
    with chdir(COPY), zipfile.ZipFile("baker.whl", "w") as wheel:
        for folder, place in (("baker", "."), ("resources", "baker")):
            for path in Path(folder).rglob("*.*"):
                wheel.write(path, place / path)
    run_python("packaging/build.py", "--wheel", "baker.whl", "--freeze-only", folder=COPY)
    INSTALLER.parent.mkdir()
    script = write(COPY / "build" / "installer.nsi", installer_script(chroot_path(INSTALLER)))
    call(*in_debian("makensis", *NSIS_OPTIONS, script))
    report_sizes([INSTALLER])


def _cross_compile(version: str, _digest: str) -> None:
    zig = [sys.executable, "-m", "ziglang", "cc", "-target", "x86_64-windows-gnu", "-shared"]
    options = ["-O2", "-s", "-w", "-DMS_WIN64", f"-I{PYTHON / 'include'}"]
    library = PYTHON / "libs" / f"python{version.replace('.', '')}.lib"
    for source in runpy.run_path(str(_BUILDER))["generate_c"](_COMPILED):
        call(*zig, *options, source, library, "-o", source.with_suffix(".pyd"))

"""Compile the solver's kernel with Cython. Run as a script, it compiles beside the source."""

import os
import runpy
import shutil
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Distribution, Extension
from setuptools.errors import BaseError, CCompilerError

ROOT = Path(__file__).resolve().parent.parent
KERNEL = Path("baker", "solver", "kernel")

DIRECTIVES = {
    "language_level": 3,
    # The annotations are for mypy. C types come from the .pxd files, and by inference.
    "annotation_typing": False,
    "infer_types": True,
    # The kernel never indexes out of range or from the end, and never divides a negative number.
    "boundscheck": False,
    "wraparound": False,
    "cdivision": True,
    "initializedcheck": False,
    "auto_pickle": False,
}


class NoCompilerError(Exception):
    """The C compiler is missing, or cannot build a Python extension."""


def compile_kernel(scratch: Path) -> list[Path]:
    """Build under the folder `scratch`, and return the compiled modules."""
    # Working on a copy keeps generated C out of the source, and paths short enough for Windows.
    leave_out = shutil.ignore_patterns("__pycache__", "*.so", "*.pyd", "*.c")
    shutil.copytree(ROOT / "baker", scratch / "baker", ignore=leave_out)
    with chdir(scratch):
        extensions = [_extension(path) for path in sorted(KERNEL.glob("*.pxd"))]
        modules = cythonize(extensions, compiler_directives=DIRECTIVES, quiet=True)
        command = Distribution({"ext_modules": modules}).get_command_obj("build_ext")
        command.build_lib, command.build_temp = "lib", "objects"
        command.parallel = os.cpu_count()
        command.ensure_finalized()
        try:
            command.run()
        except (BaseError, CCompilerError, OSError) as error:
            raise NoCompilerError(str(error)) from error
    return sorted((scratch / "lib" / KERNEL).iterdir())


def compile_in_place() -> None:
    loading = runpy.run_path(str(ROOT / KERNEL.parent / "loading.py"))
    with tempfile.TemporaryDirectory() as scratch:
        for module in compile_kernel(Path(scratch)):
            # Writing over a module would crash a program that has it loaded.
            (ROOT / KERNEL / module.name).unlink(missing_ok=True)
            shutil.copy(module, ROOT / KERNEL)
        stamp = ROOT / KERNEL / loading["STAMP"]
        stamp.parent.mkdir(exist_ok=True)
        stamp.write_bytes(loading["fingerprint"](Path(scratch, KERNEL)))


def _extension(declarations: Path) -> Extension:
    return Extension(
        ".".join(declarations.with_suffix("").parts),
        [str(declarations.with_suffix(".py"))],
        # Debugging symbols would double the time of the build and the size of the modules.
        extra_compile_args=[] if sys.platform == "win32" else ["-O3", "-g0"],
    )


if __name__ == "__main__":
    try:
        compile_in_place()
    except NoCompilerError as error:
        sys.exit(f"The solver could not be compiled: {error}")

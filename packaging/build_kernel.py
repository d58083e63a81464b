"""Compile the solver's kernel with Cython. Run as a script, it compiles beside the source."""

import ast
import re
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
# An import of one of the modules that are joined. The three that it passes over stay in Python.
JOINED_IMPORT = re.compile(
    r"^from baker\.solver\.kernel\.(?!masks|outlines\.pairings|outlines\.reconstruction)"
    r"[\w.]+ c?import (\([^)]*\)|.*)",
    re.M,
)
C_TYPES = {"int": "int", "bool": "bint", "bits": "bits"}
# GCC and Clang find a word's lowest bit in one instruction. Other compilers take bits.py's way.
BUILT_IN = '''
cdef extern from *:
    """
    #ifdef __GNUC__
    #define CAN_COUNT_ZEROS 1
    #define count_zeros __builtin_ctzll
    #else
    #define CAN_COUNT_ZEROS 0
    #define count_zeros(word) 0
    #endif
    """
    bint CAN_COUNT_ZEROS
    int count_zeros(bits word) noexcept
'''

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


def prepare_sources(kernel: Path) -> list[Path]:
    """Join the modules in a copy of the kernel into one, `compiled`, and return its source.

    One module builds several times faster than many, and the C compiler can inline across it.
    The numbers of codes.py become C literals, and the functions of bits.py inline C functions.
    """
    declarations = sorted(kernel.rglob("*.pxd"))
    parts = {
        ".py": [_without_imports(path.with_suffix(".py")) for path in declarations],
        ".pxd": [
            _literals(kernel / "codes.py"),
            _inline_functions(kernel / "bits.py"),
            *map(_without_imports, declarations),
        ],
    }
    for suffix, texts in parts.items():
        (kernel / f"compiled{suffix}").write_text("\n".join(texts), encoding="utf-8")
    return [kernel / "compiled.py"]


def _without_imports(source: Path) -> str:
    return JOINED_IMPORT.sub("", source.read_text(encoding="utf-8"))


def _literals(source: Path) -> str:
    lines = ["cdef extern from *:"]
    for name, value in runpy.run_path(str(source)).items():
        if name.isupper():
            is_wide = name == "ONE" or value >= 2**31  # Sets of cards are made by shifting ONE.
            kind, suffix = ("unsigned long long", "ULL") if is_wide else ("int", "")
            lines.append(f'    {kind} {name} "({value}{suffix})"')
    return "\n".join(lines) + "\n"


def _inline_functions(source: Path) -> str:
    lines = ["ctypedef unsigned long long bits", BUILT_IN]
    for function in ast.parse(source.read_text(encoding="utf-8")).body:
        if isinstance(function, ast.FunctionDef):
            takes = ", ".join(
                f"{C_TYPES[arg.annotation.id]} {arg.arg}" for arg in function.args.args
            )
            gives = C_TYPES[function.returns.id]
            lines.append(f"cdef inline {gives} {function.name}({takes}) noexcept:")
            if function.name == "first_member":
                lines.append("    if CAN_COUNT_ZEROS: return count_zeros(members)")
            lines.append(f"    {ast.unparse(function.body[-1])}")
    return "\n".join(lines) + "\n"


def generate_c(scratch: Path) -> list[Path]:
    """Run Cython on a copy of the kernel under the folder `scratch`, and return the C files."""
    # Working on a copy keeps generated C out of the source, and paths short enough for Windows.
    leave_out = shutil.ignore_patterns("__pycache__", "*.so", "*.pyd", "*.c")
    shutil.copytree(ROOT / "baker", scratch / "baker", ignore=leave_out)
    with chdir(scratch):
        sources = prepare_sources(KERNEL)
        cythonize(list(map(str, sources)), compiler_directives=DIRECTIVES, quiet=True)
    return [scratch / source.with_suffix(".c") for source in sources]


def compile_kernel(scratch: Path) -> list[Path]:
    """Build under the folder `scratch`, and return the compiled modules."""
    modules = [_extension(source.relative_to(scratch)) for source in generate_c(scratch)]
    with chdir(scratch):
        command = Distribution({"ext_modules": modules}).get_command_obj("build_ext")
        command.build_lib, command.build_temp = "lib", "objects"
        command.ensure_finalized()
        try:
            command.run()
        except (BaseError, CCompilerError, OSError) as error:
            raise NoCompilerError(str(error)) from error
    return sorted((scratch / "lib" / KERNEL).iterdir())


def compile_in_place() -> None:
    loading = runpy.run_path(str(ROOT / KERNEL / "loading.py"))
    fingerprint = loading["fingerprint"](ROOT / KERNEL)
    with tempfile.TemporaryDirectory() as scratch:
        modules = compile_kernel(Path(scratch))
        # Writing over a module would crash a program that has it loaded.
        for old in (ROOT / KERNEL).glob("*" + "".join(modules[0].suffixes)):
            old.unlink()
        for module in modules:
            shutil.copy(module, ROOT / KERNEL)
        stamp = ROOT / KERNEL / loading["STAMP"]
        stamp.parent.mkdir(exist_ok=True)
        stamp.write_bytes(fingerprint)


def _extension(source: Path) -> Extension:
    return Extension(
        ".".join(source.with_suffix("").parts),
        [str(source)],
        # Debugging symbols would double the time of the build and the size of the modules.
        extra_compile_args=[] if sys.platform == "win32" else ["-O3", "-g0"],
    )


if __name__ == "__main__":
    try:
        compile_in_place()
    except NoCompilerError as error:
        sys.exit(f"The solver could not be compiled: {error}")

"""Finds what MSVC would refuse in a C file, by clang's Microsoft dialect and Windows's headers."""

import re
import shutil
import subprocess
import sysconfig
import tempfile
from pathlib import Path

_HERE = Path(__file__).parent
_CLANG = (
    *("clang", "--target=x86_64-w64-mingw32", "-fms-extensions", "-fms-compatibility"),
    "-fgnuc-version=10",  # for the headers; prelude.h takes it back
)
_OPTIONS = (
    *("-fsyntax-only", "-ferror-limit=0", "-fno-caret-diagnostics", "-Wshorten-64-to-32"),
    # GNU extensions, then what is left of a name that a macro has erased, then a 32-bit `long`.
    *("-Werror=gnu", "-Werror=vla", "-Werror=pointer-arith"),
    *("-Werror=missing-declarations", "-Werror=implicit-function-declaration"),
    *("-Werror=shift-count-overflow", "-Werror=constant-conversion", "-Werror=integer-overflow"),
)
# Cython infers `long` for a variable that starts as a literal, and on Windows that has 32 bits.
_FAULT = re.compile(r"(.+?):(\d+):\d+: (?:(?:fatal )?error|warning(?=.* to '(?:unsigned )?long'))")


def missing_tools() -> list[str]:
    """Returns the Debian packages that the check needs and cannot find."""
    if not shutil.which("clang"):
        return ["clang", "mingw-w64-x86-64-dev"]
    probe = [*_CLANG, "-E", "-x", "c", "-"]
    found = subprocess.run(probe, input=b"#include <winerror.h>", capture_output=True)
    return ["mingw-w64-x86-64-dev"] if found.returncode else []


def find_faults(source: Path, own_code: str) -> list[str]:
    """Returns each of clang's complaints about `source`, with the line that it is about.

    `own_code` is the part that Cython did not write. The GCC built-ins that it names are refused,
    except in a branch that MSVC skips.
    """
    built_ins = sorted(set(re.findall(r"\b__builtin_\w+", own_code)))
    with tempfile.TemporaryDirectory() as scratch:
        headers = shutil.copytree(sysconfig.get_path("include"), Path(scratch, "python"))
        shutil.copy(_HERE / "pyconfig.h", headers)
        refusals = Path(scratch, "built_ins.h")
        refusals.write_text("".join(f"#pragma GCC poison {name}\n" for name in built_ins))
        includes = "-isystem", headers, "-include", _HERE / "prelude.h", "-include", refusals
        clang = subprocess.run(
            [*_CLANG, *_OPTIONS, *includes, source], capture_output=True, encoding="utf-8"
        )
        complaints = filter(None, map(_FAULT.match, clang.stderr.splitlines()))
        faults = [f"{each.string}\n    {_line(each[1], int(each[2]))}" for each in complaints]
    return faults or ([clang.stderr] if clang.returncode else [])


def _line(path: str, number: int) -> str:
    return Path(path).read_text("utf-8").split("\n")[number - 1].strip()

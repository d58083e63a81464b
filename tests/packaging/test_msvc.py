"""The check that stands in for MSVC refuses what MSVC does, and takes portable C."""

import re
import sys

import pytest

from msvc.dialect import find_faults, missing_tools
from tests.desktop import need

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="CI runs the check on Linux")

# As Microsoft's documentation lists them.
KEYWORDS = """
    _alignof _asm _assume _based _cdecl _declspec _except _fastcall _finally _forceinline _inline
    _int8 _int16 _int32 _int64 _leave _ptr32 _ptr64 _restrict _sptr _stdcall _try _unaligned _uptr
    _uuidof _vectorcall _w64
"""
MACROS = "near far small hyper interface pascal cdecl min max IN OUT OPTIONAL DELETE ERROR"
NOT_PORTABLE = [
    "int lowest(unsigned long long word) { return __builtin_ctzll(word); }",
    "unsigned __int128 product;",
    "int aligned __attribute__((aligned(64)));",
    "int sum(int count) { int numbers[count]; return sizeof numbers; }",
    "int once(void) { return ({ 1; }); }",
    "void *after(void *place) { return place + 1; }",
    "long narrowed(unsigned long long word) { return word; }",
    "unsigned long long shifted(void) { return 1L << 40; }",
]
PORTABLE = """
struct stepper { int nearby; void (*_try_move)(int, int); };
int low_half(unsigned long long word) { return word; }
#ifdef __GNUC__
int lowest(unsigned long long word) { return __builtin_ctzll(word); }
#endif
"""


@pytest.fixture
def passing(tmp_path):
    """Checks the lines as one file, and returns those in which no fault is found."""
    need(missing_tools())

    def check(lines):
        source, code = tmp_path / "kernel.c", "\n".join(lines) + "\n"
        source.write_text(code)
        faults = find_faults(source, code)
        refused = {int(re.match(r".+?:(\d+):", fault)[1]) for fault in faults}
        return [line for number, line in enumerate(lines, 1) if number not in refused]

    return check


def test_a_method_cannot_have_a_name_that_msvc_or_windows_reserves(passing):
    method = "struct s{0} {{ int (*{1})(int); }}; int f{0}(struct s{0} *s) {{ return s->{1}(1); }}"
    lines = [method.format(*each) for each in enumerate(f"{KEYWORDS} {MACROS} _fits".split())]
    assert passing(lines) == lines[-1:]


def test_gnu_extensions_and_a_64_bit_long_are_refused(passing):
    assert passing(NOT_PORTABLE) == []


def test_portable_c_passes(passing):
    assert passing(PORTABLE.splitlines()) == PORTABLE.splitlines()

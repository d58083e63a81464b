/* Read before the C that is checked, so that it meets the names and macros that it does under MSVC. */

/* The headers are MinGW-w64's, which need a GNU compiler, so they come first. */
#include <windows.h>
#include <intrin.h>
#define PY_SSIZE_T_CLEAN
#include <Python.h>

/* From here on, the code takes its branches for MSVC. */
#undef __GNUC__
#undef __clang__
#undef __MINGW32__
#undef __SIZEOF_INT128__
#undef __has_attribute
#undef __has_builtin
#define _MSC_VER 1930

/* Microsoft's rpcndr.h has this macro, and MinGW-w64's leaves it out. */
#define small char

/* MSVC takes these as keywords. Clang 14 knows its other keywords that have one underscore. */
#pragma GCC poison _assume _based _except _finally _forceinline _leave _ptr32 _ptr64 _restrict
#pragma GCC poison _sptr _try _unaligned _uptr _w64

/* MSVC lacks these, which clang takes even in its Microsoft dialect. */
#pragma GCC poison __attribute__ __int128 __int128_t __uint128_t __typeof__

"""What a process that the window has started needs first."""

import ctypes
import os
import sys
from contextlib import suppress
from typing import BinaryIO

if sys.platform == "win32":
    import _winapi
    import msvcrt


def standard_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Returns standard input and output. A program without a console may have no `sys.stdin`."""
    reading, writing = 0, 1
    if sys.platform == "win32":
        reading = msvcrt.open_osfhandle(_winapi.GetStdHandle(_winapi.STD_INPUT_HANDLE), os.O_RDONLY)
        writing = msvcrt.open_osfhandle(_winapi.GetStdHandle(_winapi.STD_OUTPUT_HANDLE), 0)
    return os.fdopen(reading, "rb", closefd=False), os.fdopen(writing, "wb", closefd=False)


def lower_priority() -> None:
    """Lets the window have the processor whenever it wants it."""
    if sys.platform == "win32":
        this_process = ctypes.c_void_p(_winapi.GetCurrentProcess())
        ctypes.windll.kernel32.SetPriorityClass(this_process, _winapi.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        with suppress(OSError):
            os.nice(5)

"""Run the command that the arguments name, and turn its faults into an exit status."""

import errno
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from baker.cli.errors import UsageError
from baker.engine import InputError

_EXIT_FAULT, _EXIT_USAGE, _EXIT_INTERRUPTED, _EXIT_CLOSED_PIPE = 1, 2, 130, 141
# The module of each command. It has a function `run(arguments)`, and is imported only when used.
_COMMANDS = {
    "show": "baker.cli.show",
    "solve": "baker.cli.solve",
    "games": "baker.cli.games",
    "analyse": "baker.cli.analyse",
    "stats": "baker.cli.stats",
    "--worker": "baker.cli.worker",
}


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    command = _COMMANDS.get(arguments[0]) if arguments else None
    try:
        return _run(command or "baker.cli.play", arguments[bool(command) :])
    except (UsageError, InputError) as fault:
        print(f"baker: {fault}", file=sys.stderr)
        return _EXIT_USAGE
    except KeyboardInterrupt:
        return _EXIT_INTERRUPTED
    except OSError as fault:
        _drop_unwritten_output()
        if is_closed_pipe(fault):
            return _EXIT_CLOSED_PIPE
        print(f"baker: {_describe(fault)}", file=sys.stderr)
        return _EXIT_FAULT


def is_closed_pipe(fault: OSError, platform: str = sys.platform) -> bool:
    # Windows calls writing to a closed pipe an invalid argument. A bad path has a file name.
    is_invalid_write = fault.errno == errno.EINVAL and fault.filename is None
    return isinstance(fault, BrokenPipeError) or (platform == "win32" and is_invalid_write)


def _run(module: str, arguments: list[str]) -> int:
    try:
        status: int = import_module(module).run(arguments)
        return status
    finally:
        if sys.stdout is not None:
            sys.stdout.flush()


def _drop_unwritten_output() -> None:
    """Python flushes standard output once more as it exits, and would report the fault again."""
    try:
        if sys.stdout is not None:
            sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _describe(fault: OSError) -> str:
    if fault.filename is not None:
        return f"{fault.filename}: {fault.strerror}"
    if isinstance(fault, FileNotFoundError):  # Only asking for the current folder names no file.
        return "The current folder no longer exists. Change to another one"
    return fault.strerror or str(fault)

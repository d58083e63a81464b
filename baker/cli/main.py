"""Run the command that the arguments name, and turn its faults into an exit status."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module

from baker.cli.arguments import UsageError
from baker.engine import InputError

_EXIT_USAGE, _EXIT_INTERRUPTED, _EXIT_CLOSED_PIPE = 2, 130, 141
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
        status: int = import_module(command or "baker.cli.play").run(arguments[bool(command) :])
        if sys.stdout is not None:
            sys.stdout.flush()
    except (UsageError, InputError) as fault:
        print(f"baker: {fault}", file=sys.stderr)
        return _EXIT_USAGE
    except KeyboardInterrupt:
        return _EXIT_INTERRUPTED
    except BrokenPipeError:
        # Python flushes standard output once more as it exits; let that succeed.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _EXIT_CLOSED_PIPE
    return status

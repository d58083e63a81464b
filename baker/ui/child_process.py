"""Starting Baker again, as the solver's process or the sound's."""

import sys
from pathlib import Path

from PySide6.QtCore import QProcess

import baker


def child_command(flag: str) -> list[str]:
    """The command line that starts Baker with `flag`, an internal one in `baker.cli.main`."""
    is_frozen = getattr(sys, "frozen", False)
    return [sys.executable, flag] if is_frozen else [sys.executable, "-m", "baker", flag]


def start_child(process: QProcess, flag: str) -> None:
    # `python -m` looks in the working directory first, so this finds the very same Baker.
    process.setWorkingDirectory(str(Path(baker.__file__).parent.parent))
    program, *arguments = child_command(flag)
    process.start(program, arguments)

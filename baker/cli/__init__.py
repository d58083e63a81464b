"""The command line. Only opening the window imports Qt."""

from baker.cli.main import main

__all__ = ["main"]

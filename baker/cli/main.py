"""Run the command that the arguments name, and turn its errors into an exit status."""

import errno
import os
import sys
from collections.abc import Sequence

from baker.cli.errors import UsageError

_EXIT_ERROR, _EXIT_USAGE, _EXIT_INTERRUPTED, _EXIT_CLOSED_PIPE = 1, 2, 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    if arguments == ["--sound-output"]:
        from baker.ui.sound.output import main as play_sounds

        play_sounds()
    from baker.engine import InputError  # The sound's process is far smaller without the engine.

    try:
        return _run(arguments)
    except (UsageError, InputError) as error:
        print(f"baker: {error}", file=sys.stderr)
        return _EXIT_USAGE
    except KeyboardInterrupt:
        return _EXIT_INTERRUPTED
    except OSError as error:
        _drop_unwritten_output()
        if is_closed_pipe(error):
            return _EXIT_CLOSED_PIPE
        print(f"baker: {_describe(error)}", file=sys.stderr)
        return _EXIT_ERROR


def is_closed_pipe(error: OSError, platform: str = sys.platform) -> bool:
    # Windows calls writing to a closed pipe an invalid argument. A bad path has a file name.
    is_invalid_write = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (platform == "win32" and is_invalid_write)


def _run(arguments: list[str]) -> int:
    try:
        return _command(arguments)
    finally:
        if sys.stdout is not None:
            sys.stdout.flush()


def _command(arguments: list[str]) -> int:
    """Import and run one command. Importing them all would slow every start."""
    match arguments:
        case ["show", *rest]:
            from baker.cli.show import run
        case ["solve", *rest]:
            from baker.cli.solve import run
        case ["analyse", *rest]:
            from baker.cli.analyse import run
        case ["games" | "puzzles" | "stats", *_] as rest:
            from baker.cli.lists import run
        case ["--worker"]:
            from baker.advice.worker.process import main as serve_advice

            serve_advice()
        case ["--draw-deck"]:
            from baker.ui.external_decks.renderer.process import main as draw_deck

            draw_deck()
        case []:  # Most launches, which then load no parser.
            from baker.ui.app.launch import launch

            return launch()
        case [*rest]:
            from baker.cli.play import run
    return run(rest)


def _drop_unwritten_output() -> None:
    """Discard output that cannot be written, or Python would report the error again on exit."""
    try:
        if sys.stdout is not None:
            sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _describe(error: OSError) -> str:
    if error.filename is not None:
        return f"{error.filename}: {error.strerror}"
    if isinstance(error, FileNotFoundError):  # Only asking for the current folder names no file.
        return "The current folder no longer exists. Change to another one"
    return error.strerror or str(error)

"""The commands that only list things. They are small, so they load together."""

from baker.cli import games, puzzles, stats

_COMMANDS = {"games": games.run, "puzzles": puzzles.run, "stats": stats.run}


def run(arguments: list[str]) -> int:
    """Run the command that the first of the `arguments` names."""
    return _COMMANDS[arguments[0]](arguments[1:])

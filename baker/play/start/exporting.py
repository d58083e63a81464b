"""The game on the table as text, for the clipboard or a file."""

from typing import NamedTuple

from baker.engine import InputError, Move, Position
from baker.engine.notation.game_text import format_game, format_game_link, wrap_moves
from baker.engine.notation.moves.lists import MAX_MOVES, format_moves
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.play.mode import Mode

_NO_NUMBER = QT_TRANSLATE_NOOP(
    "Baker", "This board has no deal number, so it has no link. Save the game as a file instead"
)
_NO_MOVES = QT_TRANSLATE_NOOP("Baker", "There are no moves to copy yet")
_TOO_LONG = QT_TRANSLATE_NOOP("Baker", "This game is too long to share. The limit is {limit} moves")


class ExportedGame(NamedTuple):
    """A line of play to share. A method raises `InputError` if it has no text of that kind."""

    start: Position
    deal: int | None
    moves: list[Move]  # with the automatic ones, so that they replay under any settings

    def link(self) -> str:
        if self.deal is None:
            raise InputError(Text(_NO_NUMBER))
        return format_game_link(self.start, self.deal, self._readable_moves())

    def move_list(self, *, standard: bool) -> str:
        words = format_moves(self.start, self._readable_moves(), standard=standard)
        if not words:
            raise InputError(Text(_NO_MOVES))
        return wrap_moves(words)

    def file_text(self) -> str:
        return format_game(self.start, self.deal, self._readable_moves())

    def file_name(self) -> str:
        return f"{self.start.rules.id}-{self.deal or 'board'}.txt"

    def _readable_moves(self) -> list[Move]:
        if len(self.moves) > MAX_MOVES:
            raise InputError(Text(_TOO_LONG, limit=MAX_MOVES))
        return self.moves


def export_game(mode: Mode) -> ExportedGame:
    nodes = mode.line_to_export()
    moves = [move for node in nodes for move in node.moves] if len(nodes) > 1 else []
    return ExportedGame(mode.cursor.tree.start, mode.deal, moves)

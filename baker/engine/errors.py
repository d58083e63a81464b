"""The engine's errors. Malformed text and an illegal move are different errors."""

from baker.engine.text import Text


class _ExplainedError(ValueError):
    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text


class InputError(_ExplainedError):
    """A board, move, game name, deal number or link cannot be read. `str()` names the cause."""


class IllegalMoveError(_ExplainedError):
    """The rules forbid a move. `str()` says why."""

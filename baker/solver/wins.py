"""Lists of moves in the kernel's encoding: converting, optimizing and validating them."""

from collections.abc import Iterable

from baker.engine import Move, Position
from baker.engine.cards import DECK
from baker.engine.layouts import HOME, decode_move, encode_move
from baker.solver.kernel import MoveValidator, SolutionOptimizer, send_home_early
from baker.solver.kernel.bits import move_of, target_in
from baker.solver.kernel.codes import ALL_AUTO_MOVES, AUTO_FINISH, NO_AUTO_MOVES
from baker.solver.limits import BATCH, Budget

_MOVES = {
    move_of(card, target): decode_move((card, target))
    for card in DECK
    for target in range(HOME + 1)
}


def encode(moves: Iterable[Move]) -> list[int]:
    return [move_of(*encode_move(move)) for move in moves]


def decode(codes: Iterable[int]) -> tuple[Move, ...]:
    return tuple(map(_MOVES.__getitem__, codes))


def cost_of(move: int) -> int:
    """1 for a table move, and 0 for a move home."""
    return int(target_in(move) != HOME)


def count_table_moves(moves: list[int]) -> int:
    return sum(target_in(move) != HOME for move in moves)


def auto_mode(auto: bool) -> int:
    """The validator's mode for a player who has automatic moves on or off."""
    return ALL_AUTO_MOVES if auto else AUTO_FINISH


def optimize(
    position: Position, moves: list[int], mode: int, budget: Budget | None = None
) -> SolutionOptimizer:
    """An optimizer that holds what can be played of `moves`, less the needless ones if they win."""
    optimizer = SolutionOptimizer(position, moves, mode)
    while (
        optimizer.is_win and not optimizer.run(BATCH) and not (budget and budget.is_interrupted())
    ):
        pass
    return optimizer


def optimized_win(position: Position, win: list[int], budget: Budget) -> list[int]:
    """Every move of `win` that it cannot do without, validated."""
    return validated(
        position, optimize(position, win, NO_AUTO_MOVES, budget).moves(), NO_AUTO_MOVES
    )


def adapt_win(
    position: Position, moves: list[int], mode: int, budget: Budget | None = None
) -> list[int] | None:
    """The player's moves in an optimized win, if what can be played of `moves` makes one."""
    optimizer = optimize(position, send_home_early(position, moves), mode, budget)
    return with_early_home_moves(position, optimizer.moves(), mode) if optimizer.is_win else None


def with_early_home_moves(position: Position, win: list[int], mode: int) -> list[int]:
    """The player's moves in `win`, once it sends each card home as soon as that does no harm."""
    played = SolutionOptimizer(position, send_home_early(position, win), mode).moves()
    return validated(position, played, mode)


def validated(position: Position, moves: list[int], mode: int) -> list[int]:
    """`moves`, once the validator agrees that they win. Otherwise it raises `RuntimeError`."""
    if not MoveValidator(position, mode).wins_by(moves):
        raise RuntimeError("the solver's moves do not win")
    return moves

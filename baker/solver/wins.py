"""Wins in the kernel's numbers: tidying them, checking them, and turning them into moves."""

from collections.abc import Iterable

from baker.engine import Move, Position
from baker.engine.cards import DECK
from baker.engine.layouts import HOME, as_move, as_shift
from baker.solver.kernel import Referee, Tidier, sent_home_early
from baker.solver.kernel.bits import move_of, target_in
from baker.solver.kernel.codes import AUTOMATIC, BY_HAND, FINISHING
from baker.solver.limits import BATCH, Budget

_MOVES = {
    move_of(card, target): as_move((card, target)) for card in DECK for target in range(HOME + 1)
}


def encode(moves: Iterable[Move]) -> list[int]:
    return [move_of(*as_shift(move)) for move in moves]


def decode(codes: Iterable[int]) -> tuple[Move, ...]:
    return tuple(map(_MOVES.__getitem__, codes))


def cost_of(move: int) -> int:
    """1 for a table move, and 0 for a move home."""
    return int(target_in(move) != HOME)


def count_table_moves(moves: list[int]) -> int:
    return sum(target_in(move) != HOME for move in moves)


def table_mode(auto: bool) -> int:
    return AUTOMATIC if auto else FINISHING


def tidy(position: Position, moves: list[int], mode: int, budget: Budget | None = None) -> Tidier:
    """What can be played of `moves`, less the pointless ones if they win."""
    tidier = Tidier(position, moves, mode)
    while tidier.is_win and not tidier.run(BATCH) and not (budget and budget.is_interrupted()):
        pass
    return tidier


def optimized_win(position: Position, win: list[int], budget: Budget) -> list[int]:
    """Every move of `win` that it cannot do without, validated."""
    return checked(position, tidy(position, win, BY_HAND, budget).moves(), BY_HAND)


def adapt(
    position: Position, moves: list[int], mode: int, budget: Budget | None = None
) -> list[int] | None:
    """The player's moves in a tidy win, if what can be played of `moves` makes one."""
    tidier = tidy(position, sent_home_early(position, moves), mode, budget)
    return as_a_person_plays(position, tidier.moves(), mode) if tidier.is_win else None


def as_a_person_plays(position: Position, win: list[int], mode: int) -> list[int]:
    """The player's moves in `win`, once it sends each card home as soon as that does no harm."""
    played = Tidier(position, sent_home_early(position, win), mode).moves()
    return checked(position, played, mode)


def checked(position: Position, moves: list[int], mode: int) -> list[int]:
    """A search's win, once the referee agrees that it wins."""
    if not Referee(position, mode).wins_by(moves):
        raise RuntimeError("the solver's moves do not win")
    return moves

cimport cython

from baker.solver.kernel.bits cimport bits
from baker.solver.kernel.validator cimport MoveValidator


@cython.locals(validator=MoveValidator, move=int)
cpdef list expand_runs(object position, list moves)
@cython.locals(fits_cells=bint, host=int, aside=int)
cdef void _move_singly(MoveValidator validator, int card, int target, list single)


@cython.locals(kept=bits, is_spare=bint, move=int, later=int)
cdef void _send_spare_cards_home(MoveValidator validator, list table_moves, int index, list line)


@cython.final
cdef class SolutionOptimizer:
    cdef MoveValidator start, current, trial
    cdef int[::1] line, played
    cdef int length, index
    cdef bint improved
    cdef readonly bint is_win

    cpdef bint run(self, int budget) noexcept
    cdef bint _eliminate_next_move(self) noexcept
    @cython.locals(head=int, lower=int, last=int)
    cdef bint _move_run_whole(self) noexcept
    @cython.locals(count=int)
    cdef bint _try_instead(self, int first, int stop, int all_until=*) noexcept
    cdef inline bint _is_left_behind(self, int move) noexcept

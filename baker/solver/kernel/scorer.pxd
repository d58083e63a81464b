cimport cython

from baker.solver.kernel.bits cimport bits
from baker.solver.kernel.state cimport SearchState


@cython.final
cdef class Scorer:
    cdef SearchState state
    cdef int in_play, misfit, off_suit, blocker, suit_blocker, blocker_gap, on_blocker, burial
    cdef int on_own_host, low_base, low_top, in_cell, high_in_cell, no_room, no_space, column_used
    cdef int next_cover, least_cover, second_cover, spread, shortest, hidden_rank, immobile
    cdef int blocking_run, suit_blocking_run
    cdef int costs[52]
    cdef int to_clear_by_column[52]
    cdef int heads[52]
    cdef int to_clear, head, cells_squared, host_cover, movable_run

    @cython.locals(column_cost=int, to_clear=int, head=int, cost=int, least_to_clear=int)
    cdef int score(self) noexcept
    @cython.locals(beneath=bits, cost=int, blockers=int, blocks_suit=bint, run_blocks_suit=bint)
    cdef int _column_cost(self, int column) noexcept
    @cython.locals(cost=int, least=int, parked=int)
    cdef int _room_cost(self) noexcept
    cdef int _foundation_cost(self) noexcept
    @cython.locals(worth=int)
    cdef int _mobility(self) noexcept

cimport cython

from baker.solver.kernel.bits cimport bits
from baker.solver.kernel.state cimport SearchState


@cython.final
cdef class Outline:
    cdef SearchState state
    cdef bits seen, floating, at_home, reachable, free, stale
    cdef int pairings[12]
    cdef int fitting[256]
    cdef int alike[384]

    cdef void _find_runs(self) noexcept
    cdef inline void copy_from(self, Outline other) noexcept
    cdef inline bint has_spare_host(self, int rank) noexcept
    cdef bits movers(self) noexcept
    cdef bint gains_by_uncovering(self, int card) noexcept
    cdef void play(self, int move) noexcept
    cdef int safe_move(self) noexcept
    cdef void add_reachable_pairings(self) noexcept
    @cython.locals(reachable=bits, free=bits)
    cdef inline void _add_pairings_of_rank(self, int rank) noexcept
    cdef inline int _fitting(self, int rank, bits hosts) noexcept
    @cython.locals(found=int)
    cdef inline int _after_moving(self, int pairings, int rank, bits cards) noexcept

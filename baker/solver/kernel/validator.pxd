cimport cython

from baker.solver.kernel.bits cimport bits


@cython.final
cdef class MoveValidator:
    cdef int mode, spaces, free_cells
    cdef bint moves_runs, spaces_take_any
    cdef bits fillers, at_home
    cdef bits guests[52]
    cdef unsigned char under[52]
    cdef unsigned char over[56]
    cdef int wanted[4]

    cdef inline int _deal(self, int card, int target) noexcept
    cpdef void copy_from(self, MoveValidator other) noexcept
    cpdef bint is_won(self) noexcept
    @cython.locals(is_alone=bint, is_exposed=bint, fits=bint)
    cpdef bint allows(self, int move) noexcept
    cdef int run_length(self, int card) noexcept
    @cython.locals(spaces=int)
    cdef inline int _run_limit(self, int target) noexcept
    cpdef bint play(self, int move) noexcept
    @cython.locals(move=int)
    cpdef bint wins_by(self, list moves) except -1
    cdef inline void _put(self, int card, int target) noexcept
    cdef bint _can_finish(self) noexcept
    @cython.locals(is_free=bint)
    cdef void _send_home(self, bint safe_only) noexcept
    cdef inline bint _is_safe(self, int card) noexcept

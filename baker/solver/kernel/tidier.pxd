cimport cython

from baker.solver.kernel.table cimport Table, bits

cdef int FLOOR, CELL, HOME, NOTHING


@cython.final
cdef class Tidier:
    cdef Table table
    cdef readonly list moves
    cdef readonly int cards_moved
    cdef int index, counted
    cdef bint improved
    cdef bits start[3]

    @cython.locals(fits_cells=bint)
    cdef void _spell_out(self, int card, int target)
    @cython.locals(move=int, later=int)
    cpdef bint run(self, int budget) except -1
    @cython.locals(move=int, is_better=bint, a=bits, b=bits, c=bits)
    cdef bint _try_instead(self, int first) except -1
    @cython.locals(move=int)
    cdef int _next_move_of(self, int card) except -1
    cdef bint _play(self, int move) noexcept
    cdef bint _is_useful(self, int card, int target) noexcept
    cdef int _run_length(self, int card) noexcept

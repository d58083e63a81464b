cimport cython

from baker.solver.kernel.bits cimport bits
from baker.solver.kernel.state cimport MisfitOrigins, SearchState


@cython.final
cdef class TranspositionTable:
    cdef bits[::1] words, old_words
    cdef int most, size_shift, capacity, unmoved, count
    cdef MisfitOrigins origins

    cpdef bint admit(self, object position) except -1
    cdef inline bint has_room(self) noexcept
    @cython.locals(old=int)
    cdef bint grow(self, int work) except -1
    cdef inline int lower_bound(self, SearchState state) noexcept
    cdef inline void store(self, SearchState state, bits lower_bound) noexcept
    @cython.locals(at=int, is_same=bint)
    cdef inline int _place(self, bits a, bits b, bits c) noexcept

cimport cython

from baker.solver.kernel.bits cimport bits
from baker.solver.kernel.state cimport SearchState


@cython.locals(result=int)
cdef int doublings(unsigned int count) noexcept


@cython.final
cdef class SimilarityCounter:
    cdef SearchState state
    cdef int lookalike, lookalikes_doubled, same_home_doubled, size
    cdef int[::1] counts
    cdef object counts_array

    cdef void grow(self, int size)
    cdef void clear(self) noexcept
    cdef int repetition_cost(self) noexcept
    cdef inline int _count(self, bits cards) noexcept

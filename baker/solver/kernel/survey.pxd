cimport cython

from baker.solver.kernel.bits cimport bits
from baker.solver.kernel.mover cimport Mover
from baker.solver.kernel.nodes cimport NodeSet
from baker.solver.kernel.relaxation cimport Relaxation
from baker.solver.kernel.state cimport SearchState


@cython.locals(cards=bits)
cpdef bits homeward(bits seen) noexcept


@cython.final
cdef class Survey:
    cdef SearchState state
    cdef Mover mover
    cdef Relaxation relaxation
    cdef NodeSet nodes
    cdef int waiting
    cdef public bits sent_home, uncovered
    cdef readonly bits first_bound
    cdef readonly long long positions

    cdef bits _bound(self) noexcept
    cpdef int run(self, int budget) except -1
    cdef inline bint _may_add_cards(self) noexcept
    cdef void _expand(self, int node) noexcept
    cdef inline void _push(self, int step) noexcept

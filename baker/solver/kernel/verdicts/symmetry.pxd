cimport cython

from baker.solver.kernel.bits cimport bits
from baker.solver.kernel.nodes cimport NodeSet
from baker.solver.kernel.state cimport SearchState


@cython.final
cdef class SuitSymmetry:
    cdef SearchState state
    cdef bits cards, in_runs
    cdef int heads[52]
    cdef int orders[52]
    cdef int count
    cdef bits key[3]

    @cython.locals(run=bits)
    cdef void find_runs(self) noexcept
    cdef inline int _order(self, int head, bits run) noexcept
    cdef inline void _insert(self, int head, int order) noexcept
    cdef inline bits false_twins(self) noexcept
    @cython.locals(code=int, word=int)
    cdef int node_in(self, NodeSet nodes) noexcept

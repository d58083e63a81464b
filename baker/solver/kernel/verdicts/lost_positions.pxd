cimport cython

from baker.solver.kernel.nodes cimport NodeSet
from baker.solver.kernel.state cimport MisfitOrigins, SearchState


@cython.final
cdef class LostPositions:
    cdef NodeSet nodes
    cdef MisfitOrigins origins
    cdef readonly bint is_full

    cpdef bint admit(self, object position) except -1
    cdef bint holds(self, SearchState state) noexcept
    cdef bint add(self, NodeSet nodes, int node) except -1

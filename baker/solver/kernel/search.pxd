cimport cython

from baker.solver.kernel.store cimport Store
from baker.solver.kernel.table cimport Table

cdef int SEARCHING, WON, EXHAUSTED, FULL

@cython.final
cdef class Search:
    cdef Table table
    cdef Store store
    cdef int heads[4096]
    cdef int lowest, winner, depth_weight
    cdef long long memory
    cdef readonly long long positions

    cpdef int run(self, int budget)
    cdef void _load(self, int node) noexcept
    cdef void _visit(self, int parent, int move, int depth) noexcept

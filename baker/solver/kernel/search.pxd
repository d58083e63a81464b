cimport cython

from baker.solver.kernel.mover cimport Mover
from baker.solver.kernel.pruner cimport Pruner
from baker.solver.kernel.relaxation cimport Relaxation
from baker.solver.kernel.scorer cimport Scorer
from baker.solver.kernel.store cimport Store
from baker.solver.kernel.table cimport Table, bits

cdef int SEARCHING, WON, EXHAUSTED, FULL
cdef int PARENT, STEP, DEPTH, NEXT, FIELDS, LOST, PRIORITIES, LARGEST_TALLY
cdef bits ALL_BITS, MIX


@cython.final
cdef class Search:
    cdef Table table
    cdef Mover mover
    cdef Scorer scorer
    cdef Relaxation relaxation
    cdef Pruner pruner
    cdef Store store
    cdef int[::1] heads, tally
    cdef object tally_array
    cdef int tally_size, lowest, winner, bound
    cdef int per_move, per_delay, lookalikes_doubled, lookalike, same_home_doubled
    cdef list opening
    cdef readonly long long positions

    cpdef int run(self, int budget) except -1
    cdef bint _grow(self, int work) except -1
    cdef void _expand(self, int node)
    cdef inline void _load(self, int node) noexcept
    cdef void _visit(self, int parent, int move, int depth) noexcept
    cdef inline void _link(self, int node, int parent, int move, int depth) noexcept
    cdef inline int _staleness(self) noexcept
    @cython.locals(slot=int)
    cdef inline int _count(self, bits cards) noexcept
    cdef list _shifts(self)


cdef int log2(int n) noexcept

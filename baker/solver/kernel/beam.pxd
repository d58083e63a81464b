cimport cython

from baker.solver.kernel.nodes cimport NodeSet
from baker.solver.kernel.player cimport PlayerMover
from baker.solver.kernel.relaxation cimport Relaxation
from baker.solver.kernel.scorer cimport Scorer
from baker.solver.kernel.shortlist cimport Shortlist
from baker.solver.kernel.state cimport SearchState
from baker.solver.kernel.tally cimport Tally


@cython.final
cdef class Beam:
    cdef SearchState state
    cdef PlayerMover mover
    cdef Scorer scorer
    cdef Relaxation relaxation
    cdef Tally tally
    cdef NodeSet nodes
    cdef Shortlist shortlist
    cdef int[::1] level
    cdef list known
    cdef int per_delay, waiting, depth, deepest, on_known, last_node, last_move
    cdef readonly long long positions

    cpdef int run(self, int budget) except -1
    @cython.locals(move=int)
    cdef void _deepen(self)
    cdef void _expand(self, int node) noexcept
    cdef inline void _visit(self, int parent, int move) noexcept
    cdef inline bint _add_node(self, int parent, int move) noexcept

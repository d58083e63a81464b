cimport cython

from baker.solver.kernel.bits cimport bits
from baker.solver.kernel.lengths.bound cimport LowerBound
from baker.solver.kernel.lengths.heap cimport BoundedHeap
from baker.solver.kernel.lengths.optimal_steps cimport OptimalStepGenerator
from baker.solver.kernel.nodes cimport NodeSet
from baker.solver.kernel.relaxation cimport Relaxation
from baker.solver.kernel.scorer cimport Scorer
from baker.solver.kernel.state cimport SearchState
from baker.solver.kernel.similarity cimport SimilarityCounter


@cython.locals(sent=bits, move=int)
cdef list plain_steps(list win)


@cython.final
cdef class BeamSearch:
    cdef SearchState state
    cdef OptimalStepGenerator generator
    cdef LowerBound bound
    cdef Scorer scorer
    cdef Relaxation relaxation
    cdef SimilarityCounter similarity
    cdef NodeSet nodes
    cdef int[::1] level
    cdef list known, heaps
    cdef int per_delay, waiting, depth, longest, on_known, newest, last_node, last_step
    cdef readonly long long positions

    @cython.locals(end=cython.longlong)
    cpdef int run(self, int budget) except -1
    @cython.locals(step=int, heap=BoundedHeap)
    cdef void _deepen(self)
    @cython.locals(left=int, payable=bits)
    cdef void _expand(self, int node)
    @cython.locals(heap=BoundedHeap, depth=int, limit=int)
    cdef inline void _visit(self, int parent, int step, int cost, int at_least, bits payable)
    cdef inline void _offer(self, BoundedHeap heap, int score) noexcept
    cdef inline bint _add_node(self, int parent, int step, int depth) noexcept
    cdef inline void _record_win(self, int node, int step, int length) noexcept

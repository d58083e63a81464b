cimport cython

from baker.solver.kernel.bits cimport bits
from baker.solver.kernel.lengths.bound cimport Bound
from baker.solver.kernel.lengths.shortlist cimport Shortlist
from baker.solver.kernel.lengths.stepper cimport Stepper
from baker.solver.kernel.nodes cimport NodeSet
from baker.solver.kernel.relaxation cimport Relaxation
from baker.solver.kernel.scorer cimport Scorer
from baker.solver.kernel.state cimport SearchState
from baker.solver.kernel.tally cimport Tally


@cython.locals(sent=bits, move=int)
cdef list plain_steps(list win)


@cython.final
cdef class Beam:
    cdef SearchState state
    cdef Stepper stepper
    cdef Bound bound
    cdef Scorer scorer
    cdef Relaxation relaxation
    cdef Tally tally
    cdef NodeSet nodes
    cdef int[::1] level
    cdef list known, shortlists
    cdef int per_delay, waiting, depth, longest, on_known, newest, last_node, last_step
    cdef readonly long long positions

    @cython.locals(end=cython.longlong)
    cpdef int run(self, int budget) except -1
    @cython.locals(step=int, shortlist=Shortlist)
    cdef void _deepen(self)
    @cython.locals(left=int, payable=bits)
    cdef void _expand(self, int node)
    @cython.locals(shortlist=Shortlist, depth=int, limit=int)
    cdef inline void _visit(self, int parent, int step, int cost, int at_least, bits payable)
    cdef inline void _offer(self, Shortlist shortlist, int score) noexcept
    cdef inline bint _add_node(self, int parent, int step, int depth) noexcept
    cdef inline void _note_win(self, int node, int step, int length) noexcept

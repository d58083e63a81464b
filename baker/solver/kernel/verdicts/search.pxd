cimport cython

from baker.solver.kernel.verdicts.agenda cimport Agenda
from baker.solver.kernel.bits cimport bits
from baker.solver.kernel.verdicts.frontier cimport Frontier
from baker.solver.kernel.verdicts.losses cimport Losses
from baker.solver.kernel.verdicts.mover cimport Mover
from baker.solver.kernel.verdicts.pruner cimport Pruner
from baker.solver.kernel.relaxation cimport Relaxation
from baker.solver.kernel.scorer cimport Scorer
from baker.solver.kernel.nodes cimport NodeSet
from baker.solver.kernel.state cimport SearchState
from baker.solver.kernel.tally cimport Tally


@cython.final
cdef class Search:
    cdef SearchState state
    cdef Mover mover
    cdef Agenda agenda
    cdef Scorer scorer
    cdef Relaxation relaxation
    cdef Pruner pruner
    cdef NodeSet nodes
    cdef Tally tally
    cdef Losses losses
    cdef Frontier frontier
    cdef int winner, shared, per_move, per_delay, lead, fatigue
    cdef list opening
    cdef readonly bits ready
    cdef readonly long long positions, steps

    cpdef int run(self, int budget) except -1
    cdef bint _grow(self, int work) except -1
    @cython.locals(can_wait=bint, priority=int, fatigue=int)
    cdef void _expand(self, int node)
    cdef void _visit(self, int parent, int move, int depth) noexcept
    cpdef bint share_losses(self, Losses losses, int budget) except -1

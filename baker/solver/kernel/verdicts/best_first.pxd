cimport cython

from baker.solver.kernel.verdicts.move_ordering cimport MoveOrdering
from baker.solver.kernel.bits cimport bits
from baker.solver.kernel.verdicts.frontier cimport Frontier
from baker.solver.kernel.verdicts.lost_positions cimport LostPositions
from baker.solver.kernel.verdicts.steps cimport StepGenerator
from baker.solver.kernel.verdicts.pruner cimport Pruner
from baker.solver.kernel.relaxation cimport Relaxation
from baker.solver.kernel.scorer cimport Scorer
from baker.solver.kernel.nodes cimport NodeSet
from baker.solver.kernel.state cimport SearchState
from baker.solver.kernel.similarity cimport SimilarityCounter


@cython.final
cdef class BestFirstSearch:
    cdef SearchState state
    cdef StepGenerator generator
    cdef MoveOrdering ordering
    cdef Scorer scorer
    cdef Relaxation relaxation
    cdef Pruner pruner
    cdef NodeSet nodes
    cdef SimilarityCounter similarity
    cdef LostPositions losses
    cdef Frontier frontier
    cdef int winner, shared, per_move, per_delay, deferral_margin, per_step_tried
    cdef list opening
    cdef readonly bits ready
    cdef readonly long long positions, steps

    cpdef int run(self, int budget) except -1
    cdef bint _grow(self, int work) except -1
    @cython.locals(can_wait=bint, priority=int, per_step_tried=int)
    cdef void _expand(self, int node)
    cdef void _visit(self, int parent, int move, int depth) noexcept
    cpdef bint share_losses(self, LostPositions losses, int budget) except -1

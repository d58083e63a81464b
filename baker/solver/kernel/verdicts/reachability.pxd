cimport cython

from baker.solver.kernel.bits cimport bits
from baker.solver.kernel.verdicts.steps cimport StepGenerator
from baker.solver.kernel.nodes cimport NodeSet
from baker.solver.kernel.relaxation cimport Relaxation
from baker.solver.kernel.state cimport SearchState
from baker.solver.kernel.verdicts.symmetry cimport SuitSymmetry


@cython.final
cdef class ReachabilitySearch:
    cdef SearchState state
    cdef StepGenerator generator
    cdef Relaxation relaxation
    cdef SuitSymmetry symmetry
    cdef NodeSet nodes, start
    cdef bint only_for_a_loss
    cdef bits false_twins
    cdef int waiting
    cdef public bits sent_home, uncovered
    cdef readonly bits uncoverable
    cdef readonly long long positions

    cdef bits _find_uncoverable(self) noexcept
    cpdef void distinguish(self, bits cards) noexcept
    cpdef int run(self, int budget) except -1
    cdef void _start_again(self)
    cdef void _expand_next(self) noexcept
    cdef void _push(self, int step) noexcept
    cdef inline void _find_twins(self) noexcept
    cdef inline bint _is_worth_expanding(self) noexcept

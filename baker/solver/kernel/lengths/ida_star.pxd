cimport cython

from baker.solver.kernel.bits cimport bits
from baker.solver.kernel.lengths.bound cimport LowerBound
from baker.solver.kernel.lengths.transpositions cimport TranspositionTable
from baker.solver.kernel.lengths.optimal_steps cimport OptimalStepGenerator
from baker.solver.kernel.lengths.zero_slack cimport ZeroSlackRelaxation
from baker.solver.kernel.state cimport SearchState


@cython.final
cdef class IdaStar:
    cdef SearchState state
    cdef TranspositionTable transpositions
    cdef LowerBound bound
    cdef OptimalStepGenerator generator
    cdef ZeroSlackRelaxation zero_slack
    cdef bits goal
    cdef int opening, depth, allowed, status
    cdef bint has_begun, uses_zero_slack
    cdef readonly int first_bound
    cdef readonly long long positions
    cdef int left[256]
    cdef int slack[256]
    cdef int logged[256]
    cdef int first_step[256]
    cdef bits paid[256]

    cpdef void begin(self, int allowed) noexcept
    @cython.locals(top=int, end=cython.longlong)
    cpdef int run(self, int budget) except -1
    @cython.locals(payable=bits, movers=bits, left=int)
    cdef inline void _take(self, int index, int top) noexcept
    cdef void _visit(self, int left, int lowest, bits payable) noexcept

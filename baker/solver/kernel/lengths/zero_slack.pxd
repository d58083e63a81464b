cimport cython

from baker.solver.kernel.bits cimport bits
from baker.solver.kernel.state cimport SearchState


@cython.final
cdef class ZeroSlackRelaxation:
    cdef SearchState state
    cdef bits takes[56]

    @cython.locals(has_place=bits, barred=bits, peeled=bits, tops=bits, leaving=bits)
    cdef bint can_be_won(self, bits movers) noexcept

cimport cython

from baker.solver.kernel.relaxation cimport Relaxation
from baker.solver.kernel.store cimport Store
from baker.solver.kernel.table cimport Table

cdef int SEARCHING, EXHAUSTED, PARENT, STEP, FIELDS, LOST


@cython.final
cdef class Pruner:
    cdef Table table
    cdef Store store
    cdef Relaxation relaxation
    cdef int subject, counted, allowance, credit, probes, losses, asked, share, mode

    cdef bint is_under_a_loss(self, int node) noexcept
    cdef bint is_lost(self, int node) except -1
    cdef void step(self)
    cdef void _probe(self, int node)

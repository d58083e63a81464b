cimport cython

from baker.solver.kernel.relaxation cimport Relaxation
from baker.solver.kernel.nodes cimport NodeSet
from baker.solver.kernel.state cimport SearchState


cdef int PACE


@cython.final
cdef class Pruner:
    cdef SearchState state
    cdef NodeSet nodes
    cdef Relaxation relaxation
    cdef int expanded, tested_node, width_index, allowance
    cdef bint of_outlines, has_losses, is_climbing
    cdef int widths[4]
    cdef int due[4]
    cdef int turns[4]

    cdef bint is_under_a_loss(self, int node) noexcept
    cdef void sample(self, int node)
    cdef void step(self)
    cdef void _begin_test(self, int node)

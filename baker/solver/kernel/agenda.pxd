cimport cython

from baker.solver.kernel.mover cimport Mover
from baker.solver.kernel.state cimport SearchState


@cython.final
cdef class Agenda:
    cdef SearchState state
    cdef Mover mover
    cdef int tickets[1024]
    cdef int count
    cdef int step_parks, step_home, step_to_space, step_misfit, step_from_cell, step_from_floor
    cdef int step_digs, step_buries, step_rank

    cdef void begin(self, int last_step, int last_ticket) noexcept
    @cython.locals(best=int, index=int)
    cdef inline int take(self) noexcept
    @cython.locals(cost=int)
    cdef inline int _cost(self, int card, int target, bint evicts) noexcept
    @cython.locals(nearness=int)
    cdef inline int _nearness(self, int card) noexcept

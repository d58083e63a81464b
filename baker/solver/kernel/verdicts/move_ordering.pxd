cimport cython

from baker.solver.kernel.bits cimport bits
from baker.solver.kernel.verdicts.steps cimport StepGenerator
from baker.solver.kernel.state cimport SearchState


@cython.final
cdef class MoveOrdering:
    cdef SearchState state
    cdef StepGenerator generator
    cdef int sort_keys[1024]
    cdef int count
    cdef bits parked_hosts
    cdef bits nearby[3]
    cdef int step_parks, step_home, step_to_space, step_misfit, step_from_cell, step_from_floor
    cdef int step_digs, step_buries, step_rank, step_unparks

    cdef void begin(self, int last_step, int last_sort_key) noexcept
    @cython.locals(best=int, index=int)
    cdef inline int take(self) noexcept
    @cython.locals(cost=int)
    cdef inline int _cost(self, int card, int target, bint evicts) noexcept
    @cython.locals(above=bits, two_above=bits)
    cdef inline void _find_near_cards(self) noexcept
    cdef inline int _nearness(self, int card) noexcept

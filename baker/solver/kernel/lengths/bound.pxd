cimport cython

from baker.solver.kernel.bits cimport bits
from baker.solver.kernel.state cimport SearchState


@cython.final
cdef class LowerBound:
    cdef SearchState state
    cdef bint keeps_memo
    cdef bits goal, paid, conflicted, barred, call
    cdef bits blockers[56]
    cdef bits later[52]
    cdef bits conflicts[52]
    cdef bits memo_call[1024]
    cdef bits memo_unpaid[1024]
    cdef bits memo_paid[1024]
    cdef int memo_cost[1024]

    cdef inline int least(self, int limit) noexcept
    @cython.locals(cost=int, unpaid=bits, fronts=int, suit=int)
    cdef int least_from(self, int lowest, int limit, bits payable) noexcept
    cdef inline void _bar(self, bits cards) noexcept
    @cython.locals(never_carried=bits, prepaid=bits, above=bits, by_column=bits, by_host=bits)
    cdef inline bits _find_blockers(self) noexcept
    @cython.locals(conflicted=bits, earlier=bits, card=int, suit=int)
    cdef inline void _find_conflicts(self, bits prepaid) noexcept
    @cython.locals(conflicted=bits, others=bits, partner=bits, count=int)
    cdef inline int _conflicting_pairs(self, bits unpaid) noexcept
    @cython.locals(
        a=int, b=int, c=int, d=int, a_goes=bint, b_goes=bint, c_goes=bint, d_goes=bint,
        going=bits, slot=int, is_known=bint, best=int, cost=int, paid=bits, owed=bits, choices=int,
    )
    cdef int _remaining_cost(self, int fronts, bits unpaid, int limit) noexcept
    @cython.locals(waits=int, suit=int, card=int, choices=int, group=int, is_wanted=bint)
    cdef inline int _choices(self, int fronts, bits unpaid) noexcept

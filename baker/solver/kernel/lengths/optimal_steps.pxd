cimport cython

from baker.solver.kernel.bits cimport bits
from baker.solver.kernel.state cimport SearchState


@cython.final
cdef class OptimalStepGenerator:
    cdef SearchState state
    cdef int[::1] steps, wastes
    cdef int count, slack
    cdef bint has_overflowed
    cdef bits goal, paid, sent, lasts
    cdef int lay_on[52]
    cdef bits cover[56]
    cdef bits need[56]

    cdef void list_steps(self, int slack, bits paid) noexcept
    @cython.locals(reach=bits, emptied=bits, cover=bits, cards=bits, hosts=bits, bottoms=bits)
    cdef void _list_single_moves(self) noexcept
    cdef inline bits _find_needs(self) noexcept
    cdef inline void _add_single(self, int card, int target, bits in_the_way) noexcept
    @cython.locals(suit=int)
    cdef void _list_after_sending(self, int kept) noexcept
    cdef inline bits _not_awaited(self, bits lasts, int card) noexcept
    @cython.locals(reach=bits, guests=bits, cover=bits, parks=int, ready=bits)
    cdef void _list_moves(self) noexcept
    @cython.locals(parked=bits, run=bits, parks=int, length=int)
    cdef inline void _list_from_column(self, int column, bits guests, bits reach) noexcept
    @cython.locals(hosts=bits)
    cdef void _list_for(self, int card, bits parked, int length, bits reach) noexcept
    @cython.locals(is_needed=bint)
    cdef void _try_move(self, int card, int target, bits parked, int length) noexcept
    cdef inline bint _fits(self, int target, int length, int free_cells, int spaces) noexcept
    @cython.locals(is_in_column=bint)
    cdef inline bint _share_column(self, int card, int other) noexcept
    @cython.locals(waste=int, is_detour=bint, step=int)
    cdef void _add(self, int card, int target, int cost, bits moved) noexcept
    cdef inline bint _is_above(self, int card, bits others) noexcept
    @cython.locals(counts=int, suit=int, cost=int)
    cdef int play(self, int step, bits movers) noexcept
    @cython.locals(kept=bits, ready=bits)
    cdef void send_home(self, bits movers) noexcept

cimport cython

from baker.solver.kernel.bits cimport bits
from baker.solver.kernel.nodes cimport NodeSet
from baker.solver.kernel.state cimport SearchState


@cython.final
cdef class Relaxation:
    cdef SearchState state
    cdef NodeSet nodes
    cdef object memory
    cdef bint has_begun
    cdef readonly long long positions
    cdef int status, counted, waiting, spaces
    cdef bits seen, peeled, at_home
    cdef int under[52]
    cdef int first_tops[52]
    cdef int tops[52]

    cpdef int delay(self, bits twins=*) noexcept
    @cython.locals(before=bits, free=bits, has_space=bint, had_space=bint, unseen=int, delay=int)
    cdef int delay_from(self, bits seen, bits at_home, bits twins) noexcept
    cpdef void begin(self, int counted)
    cdef void begin_from(self, int counted, bits seen, bits peeled, bits at_home)
    cpdef int run(self, int budget) except -1
    @cython.locals(is_new=bint)
    cpdef int step(self) except -1
    cdef void _load(self, int node) noexcept
    cdef void _push(self, bits seen, bits peeled, bits at_home) noexcept
    cdef bint _play_harmless_moves(self) noexcept
    cdef void _push_choices(self) noexcept
    cdef inline bint _is_free_to_lift(self, int card, int source) noexcept
    cdef inline bint _can_go_home(self, int card) noexcept
    cdef inline bint _is_missed(self, int card) noexcept
    @cython.locals(needed=int)
    cdef inline bint _can_lift(self, int card) noexcept
    cdef inline bint _lacks_host(self, int rank) noexcept
    cdef inline int _free_hosts(self, int rank) noexcept
    cdef inline int _spare_spaces(self) noexcept
    cdef inline void _peel(self, int column) noexcept

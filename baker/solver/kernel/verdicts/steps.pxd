cimport cython

from baker.solver.kernel.bits cimport bits
from baker.solver.kernel.state cimport SearchState


@cython.final
cdef class StepGenerator:
    cdef SearchState state
    cdef int count, evictables
    cdef bits within_reach, candidates
    cdef int cover[52]
    cdef int evictable[52]
    cdef int moves[1024]
    cdef int parks[1024]

    cdef int list_moves(self, int last_step) noexcept
    cdef void _scan_columns(self, int newcomer) noexcept
    cdef inline void _list_from_column(self, int column, int longest) noexcept
    cdef void _list_for(self, int card, int parks, int length) noexcept
    cdef inline void _list_evictions(self, int card, int parks, int length) noexcept
    cdef inline bint _fits(self, int card, int target, int parks, int length) noexcept
    cdef inline void _add(self, int move, int parks) noexcept
    cdef int play(self, int move) noexcept
    cdef void play_safe_moves(self) noexcept
    cdef inline void _send_safe_cards_home(self) noexcept
    cdef inline void _unpark(self) noexcept

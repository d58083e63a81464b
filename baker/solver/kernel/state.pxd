cimport cython

from baker.solver.kernel.bits cimport bits
from baker.solver.kernel.nodes cimport NodeSet


@cython.final
cdef class SearchState:
    cdef int columns, cells, free_cells, spaces, in_play, logged, cards_moved
    cdef bint moves_runs, spaces_take_any
    cdef bits fillers, at_home, parked, misfits, exposed, changed, reloaded
    cdef bits hosts[52]
    cdef bits guests[52]
    cdef bits safe_after[52]
    cdef bits key[3]
    cdef bits card_bits[52]
    cdef int word[52]
    cdef int offset[52]
    cdef int origin[52]
    cdef int under[52]
    cdef int over[56]
    cdef int column[52]
    cdef int height[56]
    cdef int top[52]
    cdef int bottom[52]
    cdef int in_cells[52]
    cdef int lifted[52]
    cdef int home[4]
    cdef int log[256]
    cdef int log_source[256]
    cdef int log_column[256]

    cdef void _deal(self, int card, int target) noexcept
    cdef inline int node_in(self, NodeSet nodes) noexcept
    cdef void load(self, NodeSet nodes, int node) noexcept
    @cython.locals(differences=bits, card=int)
    cdef inline int _lift_changed(self, int word, bits wanted, int count) noexcept
    @cython.locals(code=int)
    cdef void _put_back(self, int card, bits a, bits b, bits c) noexcept
    cdef inline int _column_for(self, int target) noexcept
    cdef int run_limit(self, int free_cells, bint to_space) noexcept
    cdef inline int run_limit_with(self, int free_cells, int spaces) noexcept
    cdef void make_move(self, int card, int target) noexcept
    cdef inline void uncover(self, int card) noexcept
    cdef void undo(self) noexcept
    cdef inline void undo_to(self, int logged) noexcept
    cdef list logged_moves(self)
    cdef inline int cover(self, int card) noexcept
    cdef inline bint is_needed(self, int card, bits at_home) noexcept
    cdef inline void _take(self, int card) noexcept
    cdef inline int _put(self, int card, int target, int column) noexcept
    @cython.locals(is_misfit=bint)
    cdef inline void _mark(self, int card, int target) noexcept


@cython.final
cdef class MisfitOrigins:
    cdef int origin[52]

    cdef bint admit(self, SearchState state) noexcept

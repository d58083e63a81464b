cimport cython

ctypedef unsigned long long bits

cdef int FLOOR, CELL, HOME

@cython.final
cdef class Table:
    cdef int columns, cells, free_cells, spaces, left, logged, cost, moved
    cdef bint moves_runs, spaces_relay
    cdef bits fillers, one
    cdef bits hosts[52]
    cdef bits guests[52]
    cdef bits beneath[52]
    cdef bits key[3]
    cdef bits gone
    cdef int origin[52]
    cdef int under[52]
    cdef int column[52]
    cdef int level[52]
    cdef int price[52]
    cdef int top[52]
    cdef int height[52]
    cdef int home[4]
    cdef int over[56]
    cdef int log[256]
    cdef int moves[1024]
    cdef int weights[8]

    cdef void load(self, bits a, bits b, bits c) noexcept
    cdef void _arrange(self) noexcept
    cdef void _put(self, int card, int target, int column) noexcept
    cdef void _take(self, int card) noexcept
    cdef void _shift(self, int card, int target, int column) noexcept
    cdef void play(self, int move) noexcept
    cdef void settle(self) noexcept
    cdef void undo(self) noexcept
    cdef int list_moves(self) noexcept
    cdef int _list_targets(self, int count, int card, int length) noexcept
    cdef int score(self) noexcept

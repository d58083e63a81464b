cimport cython


@cython.final
cdef class BoundedHeap:
    cdef int width, count, cutoff
    cdef int[::1] scores, entries

    cdef void add(self, int node, int score) noexcept
    cdef int take_worst(self) noexcept
    @cython.locals(index=int, child=int)
    cdef void _replace_worst(self, int node, int score) noexcept
    cdef inline void _move(self, int source, int target) noexcept

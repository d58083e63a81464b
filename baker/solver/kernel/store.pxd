cimport cython

from baker.solver.kernel.table cimport bits

cdef bits ALL_BITS, MIX_A, MIX_B, MIX_C
cdef int FIELDS


@cython.final
cdef class Store:
    cdef bits[::1] keys, old_keys
    cdef int[::1] fields, old_fields, slots
    cdef int count, capacity, most, copied

    cdef void _start(self)
    cdef void clear(self)
    cdef bint has_room(self, int nodes) noexcept
    cdef bint grow(self, int work) except -1
    cdef int find(self, bits a, bits b, bits c) noexcept
    @cython.locals(mixed=bits, slot=int)
    cdef inline int _slot(self, bits a, bits b, bits c) noexcept

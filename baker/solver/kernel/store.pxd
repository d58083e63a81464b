cimport cython

ctypedef unsigned long long bits

cdef bits ALL_BITS, MIX_A, MIX_B, MIX_C
cdef int FIELDS

@cython.final
cdef class Store:
    cdef bits[::1] keys
    cdef int[::1] fields
    cdef int[::1] slots
    cdef int count, capacity, shift

    cdef void grow(self, int capacity)
    @cython.locals(mixed=bits, slot=int)
    cdef int _slot(self, bits a, bits b, bits c) noexcept
    cdef int add(self, bits a, bits b, bits c) noexcept

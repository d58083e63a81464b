cimport cython

from baker.solver.kernel.bits cimport bits


@cython.final
cdef class NodeSet:
    cdef bits[::1] keys, old_keys
    cdef int[::1] fields, old_fields, slots
    cdef int count, capacity, most, copied

    cdef void _start(self)
    cdef void clear(self)
    cdef bint has_room(self, int more) noexcept
    cdef bint grow(self, int work) except -1
    cdef int find(self, bits a, bits b, bits c) noexcept
    cdef void add_again(self, bits a, bits b, bits c) noexcept
    cdef inline void _add(self, int slot, bits a, bits b, bits c) noexcept
    cdef bint contains(self, bits a, bits b, bits c) noexcept
    cdef inline bits word(self, int node, int index) noexcept
    cdef inline int get(self, int node, int field) noexcept
    cdef inline void put(self, int node, int field, int value) noexcept
    cdef list steps_to(self, int node)
    cdef inline int _slot(self, bits a, bits b, bits c) noexcept

"""The positions that a search has met."""

from array import array

ALL_BITS = 2**64 - 1
MIX_A, MIX_B, MIX_C = 0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F, 0xD6E8FEB86659FD93
FIELDS = 4


class Store:
    """A hash set of whole keys, so that two positions are never taken for one."""

    def __init__(self) -> None:
        self.count = self.capacity = self.shift = 0
        self.keys = array("Q", [0])
        self.fields = array("i", [0])
        self.slots = array("i", [0])
        self.grow(2048)

    def grow(self, capacity: int) -> None:
        keys, fields = self.keys, self.fields
        self.keys = array("Q", [0]) * (3 * capacity)
        self.fields = array("i", [0]) * (FIELDS * capacity)
        self.slots = array("i", [-1]) * (2 * capacity)
        self.capacity = capacity
        self.shift = 63
        while capacity > 1:
            capacity >>= 1
            self.shift -= 1
        for index in range(3 * self.count):
            self.keys[index] = keys[index]
        for index in range(FIELDS * self.count):
            self.fields[index] = fields[index]
        for node in range(self.count):
            self.slots[self._slot(keys[3 * node], keys[3 * node + 1], keys[3 * node + 2])] = node

    def _slot(self, a: int, b: int, c: int) -> int:
        mixed = (a * MIX_A + b * MIX_B + c * MIX_C) & ALL_BITS
        slot = ((mixed ^ mixed >> 32) * MIX_A & ALL_BITS) >> self.shift
        while self.slots[slot] >= 0:
            at = 3 * self.slots[slot]
            if self.keys[at] == a and self.keys[at + 1] == b and self.keys[at + 2] == c:
                break
            slot = (slot + 1) & (2 * self.capacity - 1)
        return slot

    def add(self, a: int, b: int, c: int) -> int:
        """The new node's number, or -1 if the key is known."""
        slot = self._slot(a, b, c)
        if self.slots[slot] >= 0:
            return -1
        node = self.slots[slot] = self.count
        self.keys[3 * node], self.keys[3 * node + 1], self.keys[3 * node + 2] = a, b, c
        self.count += 1
        return node

"""The set of positions that a search has visited."""

import mmap
import sys
from array import array
from collections.abc import MutableSequence
from typing import Literal, cast

from baker.solver.kernel.bits import hash_of, slot_for
from baker.solver.kernel.codes import FIELDS, PARENT, ROOT, STEP

NODE_BYTES = 3 * 8 + FIELDS * 4 + 2 * 4
FIRST_CAPACITY = 1024


def zeros(kind: Literal["Q", "i"], length: int) -> MutableSequence[int]:
    """An array of zeros. A large one is mapped, so it costs no time or memory until it is used."""
    small = array(kind, [0])
    if length <= 2**17:
        return small * length
    access = mmap.ACCESS_WRITE if sys.platform == "win32" else mmap.ACCESS_COPY
    pages = mmap.mmap(-1, length * small.itemsize, access=access)
    return cast("MutableSequence[int]", memoryview(pages).cast(kind))


class NodeSet:
    """A hash set of whole keys, so that two positions are never taken for one.

    Nodes are numbered from 1. Each has three `keys`, and `FIELDS` `fields` for the search's use.
    """

    def __init__(self, memory: int) -> None:
        self.most = min(memory // NODE_BYTES, 2**27)
        self._start()

    def _start(self) -> None:
        self.capacity = FIRST_CAPACITY
        self.count = self.copied = 1
        self.keys = self.old_keys = zeros("Q", 3 * self.capacity)
        self.fields = self.old_fields = zeros("i", FIELDS * self.capacity)
        self.slots = zeros("i", 2 * self.capacity)

    def clear(self) -> None:
        if self.capacity > FIRST_CAPACITY:
            self._start()
        # Newest first, so that each is still found by way of the slots that it had to pass.
        for node in range(self.count - 1, 0, -1):
            at = 3 * node
            self.slots[self._slot(self.keys[at], self.keys[at + 1], self.keys[at + 2])] = 0
        self.count = self.copied = 1

    def has_room(self, more: int) -> bool:
        """Whether it has finished growing, and can take so many `more` nodes."""
        return self.copied == self.count and self.count + more <= self.capacity

    def grow(self, work: int) -> bool:
        """Move up to `work` nodes into larger arrays; False if the memory limit forbids that.

        Call it until there is room. Moving millions at once would keep a cancellation waiting.
        """
        if self.copied == self.count:
            # The last step lands on the limit. No step is less than a doubling, so the old
            # arrays and their copy together stay within it too.
            capacity = self.most if self.most < 8 * self.capacity else 4 * self.capacity
            if capacity < 2 * self.capacity:
                return False
            self.capacity, self.copied = capacity, 1
            self.slots = zeros("i", 2 * capacity)
            self.keys = zeros("Q", 3 * capacity)
            self.fields = zeros("i", FIELDS * capacity)
        keys = self.keys
        for node in range(self.copied, min(self.copied + work, self.count)):
            for index in range(3 * node, 3 * node + 3):
                keys[index] = self.old_keys[index]
            for index in range(FIELDS * node, FIELDS * node + FIELDS):
                self.fields[index] = self.old_fields[index]
            self.slots[self._slot(keys[3 * node], keys[3 * node + 1], keys[3 * node + 2])] = node
            self.copied += 1
        if self.copied == self.count:
            self.old_keys, self.old_fields = self.keys, self.fields
        return True

    def find(self, a: int, b: int, c: int) -> int:
        """The node with this key. A new one is added, and gets the number that `count` had."""
        slot = self._slot(a, b, c)
        if not self.slots[slot]:
            self._add(slot, a, b, c)
        return self.slots[slot]

    def add_again(self, a: int, b: int, c: int) -> None:
        """Add another node with a key that is there already. `find` then gives the new one."""
        self._add(self._slot(a, b, c), a, b, c)

    def _add(self, slot: int, a: int, b: int, c: int) -> None:
        node = self.slots[slot] = self.count
        self.keys[3 * node], self.keys[3 * node + 1], self.keys[3 * node + 2] = a, b, c
        self.count = self.copied = node + 1

    def contains(self, a: int, b: int, c: int) -> bool:
        return self.slots[self._slot(a, b, c)] != 0

    def word(self, node: int, index: int) -> int:
        """One of the three words of the node's key."""
        return self.keys[3 * node + index]

    def get(self, node: int, field: int) -> int:
        return self.fields[FIELDS * node + field]

    def put(self, node: int, field: int, value: int) -> None:
        self.fields[FIELDS * node + field] = value

    def steps_to(self, node: int) -> list[int]:
        """The `STEP` of each node on the way from the root, by the `PARENT` fields."""
        steps = []
        while node != ROOT:
            steps.append(self.get(node, STEP))
            node = self.get(node, PARENT)
        return steps[::-1]

    def _slot(self, a: int, b: int, c: int) -> int:
        slot = slot_for(hash_of(a, b, c), 2 * self.capacity)
        while self.slots[slot]:
            at = 3 * self.slots[slot]
            if self.keys[at] == a and self.keys[at + 1] == b and self.keys[at + 2] == c:
                break
            slot = slot + 1 if slot + 1 < 2 * self.capacity else 0
        return slot

"""Cuts lost branches from a search, by asking the relaxation about a sample of its positions.

When one is lost, its parent is asked about too, and so on up to the move that lost the game.
Whatever can be reached from a lost position is lost, so the whole branch goes.
"""

from baker.solver.kernel.codes import EXHAUSTED, FIELDS, PARENT, SEARCHING, STEP
from baker.solver.kernel.relaxation import Relaxation
from baker.solver.kernel.store import Store
from baker.solver.kernel.table import Table

LOST = -1  # Written over the step to a node, which no win will need.


class Pruner:
    def __init__(self, table: Table, store: Store, memory: int, share: int, mode: int) -> None:
        self.table = table
        self.store = store
        self.relaxation = Relaxation(table, memory)
        self.subject = 0  # The node being asked about, if any.
        self.counted = self.allowance = self.probes = self.losses = self.asked = 0
        self.credit = -1000
        self.share = share
        self.mode = mode

    def is_under_a_loss(self, node: int) -> bool:
        if not self.losses:
            return False
        ancestor = node
        while ancestor and self.store.fields[FIELDS * ancestor + STEP] != LOST:
            ancestor = self.store.fields[FIELDS * ancestor + PARENT]
        return ancestor != 0

    def is_lost(self, node: int) -> bool:
        """A quick test of `node`, which is on the table. Now and then it starts a longer one."""
        if self.relaxation.is_plainly_lost():
            return True
        self.asked += 1
        self.credit += self.share
        if self.credit > 0:
            self.probes += 1
            self.counted = 0xFFF
            if self.mode and (self.mode > 20 or self.probes & 1):
                width = self.mode % 20
                self.counted = ((1 << width) - 1) << (self.probes >> (self.mode < 20)) * 5 % (
                    13 - width
                )
            self._probe(node)
        return False

    def step(self) -> None:
        """Go on with the question about `subject`."""
        status = self.relaxation.step()
        self.credit -= 16
        self.allowance -= 1
        if status == SEARCHING and self.allowance:
            return
        node, self.subject = self.subject, 0
        if status == EXHAUSTED:
            self.losses += 1
            self.store.fields[FIELDS * node + STEP] = LOST
            parent = self.store.fields[FIELDS * node + PARENT]
            if parent:
                keys = self.store.keys
                self.table.load(keys[3 * parent], keys[3 * parent + 1], keys[3 * parent + 2])
                self._probe(parent)

    def _probe(self, node: int) -> None:
        self.subject = node
        self.allowance = 200 + self.asked // 2
        self.relaxation.begin(self.counted)

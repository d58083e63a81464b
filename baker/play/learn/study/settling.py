"""Long searches for the fewest table moves, for the positions whose numbers are on show."""

from collections.abc import Callable, Iterable
from functools import partial

from baker.advice.client import AdviceClient, Task
from baker.engine.tree import Node
from baker.play.learn.study.findings import Findings


class Settling:
    """Has one position searched at a time, and none twice."""

    def __init__(
        self, advice: AdviceClient, findings: Findings, auto: bool, changed: Callable[[], None]
    ) -> None:
        self._advice, self._findings, self._auto, self._changed = advice, findings, auto, changed
        self._searched: set[Node] = set()
        self._node: Node | None = None
        self._task = Task()

    def want(self, nodes: Iterable[Node]) -> None:
        """Search the first of these whose length is open, in place of any other."""
        node = next(filter(self._is_open, nodes), None)
        if node is not self._node:
            self._task.cancel()
            self._node = node
            if node is not None:
                done = partial(self._on_done, node)
                self._task = self._advice.prove_fewest(node.position, auto=self._auto, done=done)

    def _is_open(self, node: Node) -> bool:
        length = self._findings.length(node)
        return length is not None and not length.is_proved and node not in self._searched

    def _on_done(self, node: Node) -> None:
        self._searched.add(node)
        self._changed()

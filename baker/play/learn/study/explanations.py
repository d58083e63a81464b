"""The solver's reasons, for the few nodes that Study speaks of at any time."""

from collections.abc import Callable, Iterable
from functools import partial

from baker.advice.answers import LossExplanation, Mistake, OnlyMove
from baker.advice.client import AdviceClient, Task
from baker.engine import Position
from baker.engine.tree import Node
from baker.play.learn.study.findings import Findings
from baker.solver import Verdict


class Explanations:
    def __init__(
        self, advice: AdviceClient, findings: Findings, auto: bool, changed: Callable[[], None]
    ) -> None:
        self._advice, self._findings, self._auto, self._changed = advice, findings, auto, changed
        self.mistakes: dict[Node, Mistake | None] = {}
        self.losses: dict[Node, LossExplanation | None] = {}
        self.only_moves: dict[Node, OnlyMove] = {}
        # What was known when each was asked for. A shorter win makes for another better move.
        self._asked: dict[Node, object] = {}
        self._tasks: dict[Node, Task] = {}
        self._spotting: Task | None = None
        self.cells_to_win: int | None = None  # for a game that could never be won
        self._counting: Task | None = None

    def is_awaited(self, node: Node) -> bool:
        return node in self._tasks

    def want(self, nodes: Iterable[Node]) -> None:
        """Ask about these, the most urgent last, and stop asking about any others."""
        wanted = dict.fromkeys(nodes)
        for node in self._tasks.keys() - wanted.keys():
            self._drop(node)
        for node in wanted:
            self._ask(node)

    def find_only_move(self, nodes: list[Node]) -> None:
        """Look once for the move among these that was hardest to find."""

        def done(only_move: OnlyMove | None) -> None:
            if only_move is not None:
                self.only_moves[nodes[only_move.move_index]] = only_move
                self._changed()

        if self._spotting is None and nodes:
            positions = [(node.parent or node).position for node in nodes]
            moves = [node.move.without_slot for node in nodes]
            self._spotting = self._advice.find_only_move(
                positions, moves, auto=self._auto, done=done
            )

    def count_cells(self, start: Position) -> None:
        """Ask once how many cells would win a game that has too few."""

        def done(cells: int | None) -> None:
            self.cells_to_win = cells
            self._changed()

        if self._counting is None and start.rules.cells:
            self._counting = self._advice.count_cells(start, done)

    def stop(self) -> None:
        self.want(())
        for task in filter(None, (self._spotting, self._counting)):
            task.cancel()

    def _ask(self, node: Node) -> None:
        findings, parent, advice = self._findings, node.parent, self._advice
        if parent is not None and (findings.loses(node) or findings.wasted(node)):
            before = findings.length(parent)
            if self._is_new(node, ("mistake", before and before.best)):
                explain = advice.explain_mistake if findings.loses(node) else advice.explain_detour
                move, done = node.move.without_slot, partial(self._on_mistake, node)
                self._tasks[node] = explain(parent.position, move, auto=self._auto, done=done)
        elif findings.verdict(node) is Verdict.UNWINNABLE and self._is_new(node, "loss"):
            self._tasks[node] = advice.explain_loss(node.position, partial(self._on_loss, node))

    def _is_new(self, node: Node, question: object) -> bool:
        if self._asked.get(node) == question:
            return False
        self._drop(node)
        self._asked[node] = question
        return True

    def _drop(self, node: Node) -> None:
        if node in self._tasks:
            self._tasks.pop(node).cancel()
            del self._asked[node]

    def _on_mistake(self, node: Node, mistake: Mistake | None) -> None:
        self.mistakes[node] = mistake
        self._on_loss(node, mistake.loss if mistake else None)

    def _on_loss(self, node: Node, loss: LossExplanation | None) -> None:
        self.losses[node] = loss
        self._tasks.pop(node, None)
        self._changed()

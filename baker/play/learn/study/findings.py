"""What the evaluations say about one game tree: which moves lost, and which wasted moves."""

from collections.abc import Callable

from baker.advice.answers import SurveyResult
from baker.advice.client import AdviceClient, Task
from baker.advice.evaluation_store import EvaluationEntry
from baker.engine.tree import Author, Node
from baker.solver import Verdict
from baker.solver.evaluation import Evaluation
from baker.solver.length_bounds import LengthBounds


class Findings:
    """Reads the client's evaluations by node. Nothing here passes over the whole tree."""

    def __init__(self, advice: AdviceClient, auto: bool) -> None:
        self._advice, self._auto = advice, auto
        self._entries: dict[Node, EvaluationEntry] = {}
        self.surveyed: dict[Node, Node | None] = {}  # each with its nearest surveyed ancestor
        self.is_measured = self.is_final = False
        self.advised: set[Node] = set()  # the moves that Study itself has recommended

    @property
    def is_ready(self) -> bool:
        """Whether the lengths are good enough to report, or as good as they will get."""
        return self.is_measured or self.is_final

    def survey(self, nodes: list[Node], on_update: Callable[[SurveyResult], None]) -> Task:
        """Asks about `nodes`: the root, and then any others, each after its ancestors."""
        self.surveyed, self.is_final = {}, False
        for node in nodes:
            self._entry(node)  # The store keeps an entry for as long as it is held here.
            ancestor = node.parent
            while ancestor is not None and ancestor not in self.surveyed:
                ancestor = ancestor.parent
            self.surveyed[node] = ancestor
        numbers: dict[Node | None, int] = {node: number for number, node in enumerate(nodes)}
        parents = [numbers.get(ancestor) for ancestor in self.surveyed.values()]

        def answered(found: SurveyResult) -> None:
            self.is_measured |= found.is_measured
            self.is_final = found.is_final
            on_update(found)

        positions = [node.position for node in nodes]
        return self._advice.survey(positions, parents, auto=self._auto, on_update=answered)

    def verdict(self, node: Node) -> Verdict | None:
        """Returns None while the search goes on."""
        return self._entry(node).evaluation.verdict

    def length(self, node: Node) -> LengthBounds | None:
        return self._entry(node).evaluation.length

    def learn(self, node: Node, length: LengthBounds) -> None:
        self._entry(node).add(Evaluation(Verdict.WINNABLE, *length))

    def loses(self, node: Node) -> bool:
        """Whether the game is proved winnable before this move, and proved lost after it."""
        if node.parent is None or self.verdict(node) is not Verdict.UNWINNABLE:
            return False
        return self.verdict(node.parent) is Verdict.WINNABLE

    def losing_moves(self) -> list[Node]:
        """Returns the player's own losing moves, among those surveyed."""
        return [node for node in self.surveyed if node.author is Author.PLAYER and self.loses(node)]

    def losing_move(self, node: Node) -> Node | None:
        """Returns the move that lost the game on the way to `node`."""
        earlier: Node | None = node
        while earlier is not None:
            if earlier in self._entries and (verdict := self.verdict(earlier)):
                if verdict is Verdict.WINNABLE:
                    return None
                if self.loses(earlier):
                    return earlier
            ancestor = self.surveyed.get(earlier)  # skips a long stretch that is all lost
            may_lose_between = ancestor is None or self.verdict(ancestor) is Verdict.WINNABLE
            earlier = earlier.parent if may_lose_between else ancestor
        return None

    def wasted(self, node: Node) -> int:
        """Returns how many table moves longer the best win known is for having made this move.

        The search may just have missed a win. So a move home wastes only what is proved, and so
        does any other until the lengths have been measured. Baker's own moves waste nothing.
        """
        before, after = self.length(node.parent) if node.parent else None, self.length(node)
        if before is None or after is None or node in self.advised or node.author is Author.SOLVER:
            return 0
        is_table_move = node.move.is_table_move
        needed = after.best if is_table_move and self.is_measured else after.at_least
        return max(needed + is_table_move - before.best, 0)

    def is_waste_proved(self, node: Node) -> bool:
        lengths = self.length(node.parent or node), self.length(node)
        return all(length is not None and length.is_proved for length in lengths)

    def _entry(self, node: Node) -> EvaluationEntry:
        if node not in self._entries:
            self._entries[node] = self._advice.evaluations.entry_for(node.position, self._auto)
        return self._entries[node]

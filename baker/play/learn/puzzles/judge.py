"""What is known of each position of a puzzle: whether its goal is in reach, how, or why not."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from baker.advice.answers import Judgement, Miss
from baker.advice.client import AdviceClient, Task
from baker.engine import Move
from baker.engine.tree import Node
from baker.puzzles.puzzle import Puzzle
from baker.solver import Verdict


class PuzzleJudge:
    """Judges the player's moves. Along a line that is known to work, it needs no solver."""

    def __init__(self, puzzle: Puzzle, advice: AdviceClient, on_news: Callable[[], None]) -> None:
        """`on_news` is called after each answer of the solver."""
        self._puzzle, self._advice, self._on_news = puzzle, advice, on_news
        self.judgements: dict[Node, Judgement] = {}
        self.explanations: dict[Node, Miss] = {}
        self._judging: dict[Node, Task] = {}
        self._explaining: dict[Node, Task] = {}

    @property
    def has_found_a_miss(self) -> bool:
        return any(map(self._is_missed, self.judgements))

    def miss_before(self, node: Node) -> Node | None:
        """The first move on the way to `node` after which the goal is proved to be out of reach."""
        return next(filter(self._is_missed, node.line()), None)

    def moves_left(self, node: Node) -> int | None:
        limit = self._puzzle.limit
        return None if limit is None else limit - node.move_count

    def line_from(self, node: Node) -> Sequence[Move]:
        """A known line to the goal, without the cards that have gone home by themselves."""
        judgement = self.judgements.get(node)
        line = judgement.line if judgement is not None else ()
        return [move for move in line if not node.position.is_home(move.card)]

    def judge(self, nodes: Iterable[Node]) -> None:
        """Judge those that are new. A parent must come before its children."""
        for node in nodes:
            if node not in self.judgements and node not in self._judging:
                self._judge(node)

    def explain(self, miss: Node, *, auto: bool) -> None:
        """Ask what the move to `miss` wasted or blocked, once the move before it is judged."""
        before = miss.parent
        is_new = miss not in self.explanations and miss not in self._explaining
        if is_new and before in self.judgements and (self.moves_left(miss) or 0) >= 0:
            move, heard = miss.move.without_slot, partial(self._on_explanation, miss)
            line = self.line_from(before)
            self._explaining[miss] = self._advice.explain_miss(
                before.position, move, line, auto=auto, done=heard
            )

    def stop(self) -> None:
        for tasks in (self._judging, self._explaining):
            while tasks:
                tasks.popitem()[1].cancel()

    def _judge(self, node: Node) -> None:
        left = self.moves_left(node)
        if node.parent is None:
            self.judgements[node] = Judgement(Verdict.WINNABLE, self._puzzle.answer)
        elif (rest := self._rest_of_line(node.parent, node.move)) is not None:
            self.judgements[node] = Judgement(Verdict.WINNABLE, rest)
        elif node.position.is_won and (left or 0) >= 0:
            self.judgements[node] = Judgement(Verdict.WINNABLE)
        elif self.miss_before(node.parent) is None:
            if (left or 0) < 0:
                self.judgements[node] = Judgement(Verdict.UNWINNABLE)
            else:
                goal, heard = self._puzzle.goal, partial(self._on_judgement, node)
                self._judging[node] = self._advice.judge(node.position, goal, left, heard)

    def _rest_of_line(self, node: Node, move: Move) -> tuple[Move, ...] | None:
        line = self.line_from(node)
        return tuple(line[1:]) if line and line[0].without_slot == move.without_slot else None

    def _is_missed(self, node: Node) -> bool:
        return node in self.judgements and self.judgements[node].verdict is Verdict.UNWINNABLE

    def _on_judgement(self, node: Node, judgement: Judgement) -> None:
        if judgement.verdict is not Verdict.UNKNOWN or node not in self.judgements:
            self.judgements[node] = judgement
        self._on_news()

    def _on_explanation(self, miss: Node, explanation: Miss) -> None:
        self.explanations[miss] = explanation
        self._on_news()

"""Which nodes to ask the solver about. Of a very long game it is asked about a sample."""

from collections.abc import Iterable, Sequence
from operator import attrgetter

from baker.engine.tree import Author, GameTree, Node
from baker.play.learn.study.findings import Findings
from baker.solver import Verdict

_WHOLE_UP_TO = 300  # nodes in a line
_SAMPLED_MOVES = 60
_MOST_SURVEYED = 1500


def first_sample(tree: GameTree, played: list[Node]) -> list[Node]:
    """The nodes to survey first, from the line played and from those taken back."""
    listed = set(played)
    undone = [node for node in tree if node not in listed and node.author is not Author.STUDY]
    return _in_order([played[0], *_sample(played), *_sample(undone)])


def closer_sample(findings: Findings) -> list[Node] | None:
    """The sample with more nodes wherever a game was lost between two, or else None."""
    more: list[Node] = []
    for node, ancestor in findings.surveyed.items():
        if ancestor is None or ancestor is node.parent:
            continue
        verdicts = findings.verdict(ancestor), findings.verdict(node)
        if verdicts == (Verdict.WINNABLE, Verdict.UNWINNABLE):
            more += _sample(node.line()[ancestor.depth + 1 :], whole_up_to=2 * _SAMPLED_MOVES)
    if not more or len(findings.surveyed) > _MOST_SURVEYED:
        return None
    return _in_order([*findings.surveyed, *more])


def _sample(nodes: Sequence[Node], whole_up_to: int = _WHOLE_UP_TO) -> list[Node]:
    """Moves at even distances, up to the last. Each has the position before it."""
    if len(nodes) <= whole_up_to:
        return list(nodes)
    moves = nodes[:: -(len(nodes) // _SAMPLED_MOVES)]
    return [each for node in moves for each in (node.parent or node, node)]


def _in_order(nodes: Iterable[Node]) -> list[Node]:
    return sorted(dict.fromkeys(nodes), key=attrgetter("depth"))

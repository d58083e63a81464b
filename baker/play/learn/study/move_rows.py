"""The tree as a list: the game as it was played, with other lines where they leave it."""

from baker.engine.tree import Node
from baker.play.learn.study.mode import StudyMode


def move_rows(study: StudyMode) -> list[Node]:
    """The nodes to list, with each other line under the move that it replaces.

    Only the line on the table is given whole. The rest show where they begin, or lose.
    """
    played = study.played
    asides: dict[Node, list[Node]] = {}
    for fork in [node for node in played if len(node.children) > 1 or node is played[-1]]:
        asides[fork] = [child for child in fork.children if not study.is_played(child)]
    for node in [*study.findings.losing_moves(), study.node]:
        line = _off_the_game(study, node)
        if line:
            fork = line[0].parent or line[0]
            shown = dict.fromkeys(line if node is study.node else [line[0], node])
            at = asides[fork].index(line[0])
            later = [each for each in asides[fork][at:] if each not in shown]
            asides[fork][at:] = [*shown, *later]
    rows: list[Node] = []
    listed = 0
    for fork, nodes in asides.items():  # Each stands under the move that it replaces.
        rows += played[listed : fork.depth + 2] + nodes
        listed = fork.depth + 2
    return rows


def _off_the_game(study: StudyMode, node: Node) -> list[Node]:
    line = []
    while node.parent is not None and not study.is_played(node):
        line.append(node)
        node = node.parent
    return line[::-1]

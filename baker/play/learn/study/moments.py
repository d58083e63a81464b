"""Which moves of a game mattered most."""

from collections.abc import Collection
from enum import Enum, auto
from typing import NamedTuple

from baker.engine.tree import Node
from baker.play.learn.study.findings import Findings

MOST_MOMENTS = 3


class MomentKind(Enum):
    LOSS = auto()
    UNDONE_LOSS = auto()
    DETOUR = auto()
    ONLY_MOVE = auto()  # few moves kept the win, and this was one


# The name of each kind's icon.
MOMENT_SIGNS = {
    MomentKind.LOSS: "lost",
    MomentKind.UNDONE_LOSS: "lost",
    MomentKind.DETOUR: "warning",
    MomentKind.ONLY_MOVE: "star",
}


class Moment(NamedTuple):
    kind: MomentKind
    node: Node  # where the move led


def choose_moments(
    findings: Findings,
    reached: Node,
    own: list[Node],
    only_moves: Collection[Node],
    seen: list[Moment],
) -> list[Moment]:
    """The moments to report: the move that lost, and then the others in the order of play.

    `own` has the player's moves on the way to `reached`. Those `seen` keep their places for as
    long as they are true, so that the report does not change under the reader's hand.
    """
    lost_at = findings.losing_move(reached)
    undone = [
        Moment(MomentKind.UNDONE_LOSS, n) for n in findings.losing_moves() if n is not lost_at
    ]
    found = [Moment(MomentKind.ONLY_MOVE, node) for node in only_moves if not findings.wasted(node)]
    detours = _detours(findings, own)
    if lost_at is None:
        candidates = [*undone[:1], *detours[:1], *found, *detours[1:], *undone[1:]]
    else:  # Beside a loss, a wasted move is not worth a thought.
        candidates = [Moment(MomentKind.LOSS, lost_at), *undone[:1], *found, *undone[1:]]
    kept = [each for each in candidates if each in seen or each.kind is MomentKind.LOSS]
    chosen = list(dict.fromkeys([*kept, *candidates]))[:MOST_MOMENTS]
    return sorted(chosen, key=lambda each: (each.kind is not MomentKind.LOSS, each.node.depth))


def _detours(findings: Findings, own: list[Node]) -> list[Moment]:
    """Wasteful moves, the costliest first, without neighbours or two of the same card."""

    def rank(node: Node) -> tuple[int, bool, int]:
        return -findings.wasted(node), not findings.is_waste_proved(node), node.depth

    costly = sorted(filter(findings.wasted, own if findings.is_ready else ()), key=rank)
    apart: list[Node] = []
    for node in costly:
        if all(abs(node.depth - n.depth) > 1 and node.move.card != n.move.card for n in apart):
            apart.append(node)
    return [Moment(MomentKind.DETOUR, node) for node in apart]

"""A puzzle's rating, from the plausible lines that fail and the right moves that look wrong."""

from contextlib import suppress
from dataclasses import dataclass, field
from math import log2
from random import Random
from statistics import fmean
from typing import NamedTuple

from baker.engine.cards import DECK
from baker.engine.layouts import CELL, HOME, TABLE
from puzzle_generator.graph import Edge, Node, PuzzleGraph
from puzzle_generator.players import PLAYERS, Player
from puzzle_generator.proofs import MOST_VISIBLE_LOSS, Line, UndecidedError, table_moves

_TRIES = 3  # by each player, at each way of counting
_PLAUSIBLE = 3  # In a line that fails, a player looks at so many moves from each position,
_PATIENCE = 25  # and gives the line up after so many positions.
_LONGEST_TRY = 30  # moves
_HARDLY_A_STEP_BACK = 2  # positions
_LUCK = 0.06  # One try in eighteen may find the way by chance.


class Difficulty(NamedTuple):
    """What solving a puzzle took the simulated players.

    An effort is the base-2 logarithm of one more than the positions that were imagined in vain.
    It lies half way between the players' mean and that of the one whom the puzzle suits best,
    since a person has all their ideas.
    """

    effort: float  # of players who count only the cards above a lower one of their suit
    expert_effort: float  # of those who also see where suits block each other
    easy_share: float  # of the tries, those with hardly a step back
    length: int  # the table moves of the answer
    cards_in_play: int
    cards_foreseen: int  # those that go home before the answer's last table move
    detours: int  # its table moves that the cards in the way do not account for
    backward_moves: int  # the fewest in any try that look like a step backwards
    unseen_losses: float  # in a try, the plausible moves that lose for no reason that can be seen

    @property
    def rating(self) -> int:
        rating = (
            150
            + 25 * self.effort
            + 75 * self.expert_effort
            + 90 * self.length
            + 120 * log2(1 + self.detours)
            + 40 * min(self.backward_moves, 2)
            + 25 * log2(2 + self.cards_foreseen)
            + 6 * self.cards_in_play
        )
        # However long it is, a puzzle that the players can walk through is not a hard one.
        if self.easy_share > _LUCK and rating > 1450:
            rating = min(1450 + (rating - 1450) / 4, 1690)
        return int(round(rating, -1))


def difficulty_of(graph: PuzzleGraph, answer: Line, rng: Random) -> Difficulty:
    """Raises `UndecidedError` if most tries meet a move that is too hard to judge."""
    plain, expert = (_tries(graph, is_expert, rng) for is_expert in (False, True))
    both, length = plain + expert, len(table_moves(answer))
    last_table_move = max(at for at, move in enumerate(answer) if move.is_table_move)
    return Difficulty(
        _effort(plain),
        _effort(expert),
        fmean(each.failed <= _HARDLY_A_STEP_BACK for each in both),
        length,
        len(DECK) - sum(graph.objective.position.foundations),
        last_table_move + 1 - length,
        length - graph.cards_in_the_way(graph.start),
        min(each.backward_moves for each in both),
        fmean(each.unseen_losses for each in both),
    )


def _effort(tries: "list[_Try]") -> float:
    by_player = [[each for each in tries if each.player is player] for player in PLAYERS]
    efforts = [fmean(log2(1 + each.failed) for each in own) for own in by_player if own]
    return (fmean(efforts) + min(efforts)) / 2


def _tries(graph: PuzzleGraph, is_expert: bool, rng: Random) -> "list[_Try]":
    tries = []
    for player in PLAYERS * _TRIES:
        with suppress(UndecidedError):
            tries.append(_Try(graph, player, is_expert, rng).solved())
    if 2 * len(tries) < len(PLAYERS) * _TRIES:
        raise UndecidedError
    return tries


@dataclass
class _Try:
    """One way to the goal. At each position, each wrong move that looks better is thought out."""

    graph: PuzzleGraph
    player: Player
    is_expert: bool
    rng: Random
    failed: float = 0  # positions
    backward_moves: int = 0
    unseen_losses: int = 0
    _seen: set[Node] = field(default_factory=set)
    _wrong_moves: set[tuple[bytes, int]] = field(default_factory=set)

    def solved(self) -> "_Try":
        line = [self.graph.start]
        for _ in range(_LONGEST_TRY):
            if self.graph.is_at_goal(node := line[-1]):
                break
            self._seen.add(node)
            if (edge := self._first_right_move(node)) is None:
                # With no limit, a move can keep the win and yet lead nowhere new.
                self.failed += 1
                line.pop()
            else:
                self.backward_moves += _looks_backward(self.graph, node, edge)
                line.append(edge.node)
        else:
            self.failed += _PATIENCE
        return self

    def _first_right_move(self, node: Node) -> Edge | None:
        for edge in self._moves(node):
            if edge.node in self._seen:
                continue
            if self.graph.is_right(edge.node):
                return edge
            # A move that failed a moment ago is soon seen to fail again.
            is_known = edge.move[:2] in self._wrong_moves
            self.failed += 0.5 if is_known else self._refute(edge.node)
            self._wrong_moves.add(edge.move[:2])
        return None

    def _moves(self, node: Node) -> list[Edge]:
        edges = self.player.in_order(self.graph, node, self.rng)
        if not self.is_expert or node.left is None:
            return edges
        return [each for each in edges if self.graph.cards_in_the_way(each.node) <= each.node.left]

    def _refute(self, wrong: Node) -> float:
        """Returns the positions that it takes to see that a move fails."""
        waiting, positions = [wrong], 0.0
        while waiting and positions < _PATIENCE:
            if (node := waiting.pop()) in self._seen:
                continue
            self._seen.add(node)
            if node.left is None or self.graph.is_at_goal(node):
                size = self.graph.loss_proof_size(node) or 0
                self.unseen_losses += size > MOST_VISIBLE_LOSS
                positions += 3 + size / 3
            else:
                positions += 1
                waiting += [edge.node for edge in self._moves(node)[:_PLAUSIBLE]]
        return min(positions, _PATIENCE)


def _looks_backward(graph: PuzzleGraph, node: Node, edge: Edge) -> bool:
    """Whether a table move adds a blocker, covers a card that is wanted next, or passes home by."""
    run, target, _, destination = edge.move
    next_home = node.state.next_home
    if target == HOME:
        return False
    if graph.blockers(edge.node) > graph.blockers(node) or run[0] in next_home:
        return True
    wanted = graph.heuristic.needed.intersection(next_home)
    return target not in (CELL, TABLE) and not wanted.isdisjoint(destination)

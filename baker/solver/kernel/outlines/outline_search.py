"""Best-first search over outlines (see outline.py). Running out of them proves a loss."""

from baker.engine import Position
from baker.solver.heuristics.weights import OutlineWeights
from baker.solver.kernel.bits import (
    first_member,
    has,
    is_within,
    move_of,
    only,
    rank_of,
    wanted_next,
)
from baker.solver.kernel.codes import (
    ALIKE,
    ALL_CARDS,
    ANY_HOST,
    EXHAUSTED,
    FLOOR,
    HOME,
    KINGS,
    LOST,
    NO_MOVE,
    OUT_OF_ROOM,
    PARENT,
    RANKS_WITH_HOSTS,
    ROOT,
    SCORE,
    SEARCHING,
    STAY,
    STEP,
    WON,
    WORST_SCORE,
)
from baker.solver.kernel.nodes import NodeSet, zeros
from baker.solver.kernel.outlines.outline import Outline
from baker.solver.kernel.outlines.outline_scorer import OutlineScorer
from baker.solver.kernel.outlines.reconstruction import OutlineSnapshot, reconstruct_moves
from baker.solver.kernel.relaxation import Relaxation
from baker.solver.kernel.state import SearchState
from baker.solver.kernel.verdicts.frontier import Frontier, priority_for
from baker.solver.kernel.verdicts.pruner import Pruner


class OutlineSearch:
    """A best-first search for a win, from the outline of `position`.

    Outlines that differ only in their pairings are *alike*. They share a key, and a chain.
    """

    def __init__(self, position: Position, weights: OutlineWeights, memory: int) -> None:
        self.state = SearchState(position)
        self.parent = Outline(self.state)
        self.outline = Outline(self.state)
        self.scorer = OutlineScorer(self.state, self.outline, weights)
        self.nodes = NodeSet(memory // 16 * 7)  # The pairings take about as much again.
        self.pairings = zeros("i", KINGS * self.nodes.capacity)  # For each node and rank.
        self.pruner = Pruner(self.state, self.nodes, Relaxation(self.state, memory // 16), True)
        self.frontier = Frontier(self.nodes)
        self.winner = self.positions = self.steps = 0
        self.overhead = 0  # Work that expands no outline, in hundredths of an expansion.
        self._visit(0, 0)

    def run(self, budget: int) -> int:
        """Look at up to `budget` more outlines, and return the status."""
        self.overhead = 0
        while not self.winner:
            if self.frontier.is_empty() or self.nodes.get(ROOT, STEP) == LOST:
                return EXHAUSTED
            if budget <= self.overhead // 100:
                return SEARCHING
            if not self.nodes.has_room(64):
                return SEARCHING if self._grow(8 * budget) else OUT_OF_ROOM
            if self.pruner.tested_node:
                self.pruner.step()
            else:
                node = self.frontier.take()
                if self.pruner.is_under_a_loss(node):
                    self.overhead += 5
                    continue
                self.pruner.sample(node)
                self._expand(node)
            budget -= 1
            self.positions += 1
        return WON

    def _grow(self, work: int) -> bool:
        if not self.nodes.grow(work):
            return False
        if len(self.pairings) < KINGS * self.nodes.capacity:
            old = self.pairings
            self.pairings = zeros("i", KINGS * self.nodes.capacity)
            for index in range(len(old)):
                self.pairings[index] = old[index]
        return True

    def _expand(self, node: int) -> None:
        parent, nodes = self.parent, self.nodes
        parent.seen, parent.floating = nodes.word(node, 0), nodes.word(node, 1)
        parent.at_home = nodes.word(node, 2)
        for rank in range(KINGS):
            parent.pairings[rank] = self.pairings[KINGS * node + rank]
        parent.stale = RANKS_WITH_HOSTS
        parent.add_reachable_pairings()
        cards = parent.reachable
        while cards:
            card = first_member(cards)
            cards ^= only(card)
            if has(wanted_next(parent.at_home), card):
                self._step(node, move_of(card, HOME))
            if not parent.has_spare_host(rank_of(card)):
                continue
            if not has(parent.floating, card):
                if self.state.under[card] != FLOOR or self._is_space_wanted(card):
                    self._step(node, move_of(card, ANY_HOST))
            elif parent.gains_by_uncovering(card):
                self._step(node, move_of(card, STAY))

    def _is_space_wanted(self, card: int) -> bool:
        """Whether a King could use the card's column. If not, the card may as well stay in it."""
        unmoved = self.state.misfits & ~self.parent.floating & ~self.parent.at_home
        return rank_of(card) < KINGS and self.state.fillers & unmoved != 0

    def _step(self, node: int, move: int) -> None:
        self.outline.copy_from(self.parent)
        self.outline.play(move)
        self._visit(node, move)
        self.steps += 1

    def _visit(self, parent: int, move: int) -> None:
        outline, nodes = self.outline, self.nodes
        outline.add_reachable_pairings()
        safe = outline.safe_move()
        while safe != NO_MOVE:
            outline.play(safe)
            outline.add_reachable_pairings()
            safe = outline.safe_move()
        fresh = nodes.count
        node = latest = nodes.find(outline.seen, outline.floating, outline.at_home)
        score = self.scorer.score() if latest == fresh else nodes.get(latest, SCORE)
        nodes.put(latest, SCORE, score)
        if score == WORST_SCORE:
            return
        alike = 0
        if latest != fresh:
            while node:
                self.overhead += 1
                if self._includes(node):
                    return
                node, alike = nodes.get(node, ALIKE), alike + 1
            nodes.add_again(outline.seen, outline.floating, outline.at_home)
            nodes.put(fresh, SCORE, score)
            nodes.put(fresh, ALIKE, latest)
        nodes.put(fresh, PARENT, parent)
        nodes.put(fresh, STEP, move)
        for rank in range(KINGS):
            self.pairings[KINGS * fresh + rank] = outline.pairings[rank]
        if outline.at_home == ALL_CARDS:
            self.winner = fresh
        self.frontier.add(fresh, priority_for(score + self.scorer.pairings_score(alike)))

    def _includes(self, node: int) -> bool:
        """Whether the node of an alike outline has every pairing that this one has."""
        for rank in range(KINGS):
            if not is_within(self.outline.pairings[rank], self.pairings[KINGS * node + rank]):
                return False
        return True

    def win(self) -> list[int]:
        """The winning moves, a card at a time."""
        steps = iter(self.nodes.steps_to(self.winner))
        self.outline = Outline(self.state)
        outline = self.outline
        snapshots, move = [], NO_MOVE
        while True:
            pairings = [outline.pairings[rank] for rank in range(KINGS)]
            outline.add_reachable_pairings()
            snapshots.append(
                OutlineSnapshot(move, pairings, outline.seen, outline.floating, outline.movers())
            )
            if outline.at_home == ALL_CARDS:
                return reconstruct_moves([self.state.under[card] for card in range(52)], snapshots)
            move = outline.safe_move()
            if move == NO_MOVE:
                move = next(steps)
            outline.play(move)

"""Finds positions that short-sighted players lose, and for a reason that can be seen."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from random import Random

from baker.advice.rating.player import attempts
from baker.engine import Card, Position
from baker.engine.layouts import decode_move
from baker.solver.losses.trapped import find_trapped
from puzzle_generator.fast_position import fast_position
from puzzle_generator.games import SampleGame, first_lost, positions_along
from puzzle_generator.graph import Node, PuzzleGraph
from puzzle_generator.players import PLAYERS, Player
from puzzle_generator.proofs import MOST_VISIBLE_LOSS, loss_proof_size

_TRIES, _MOST_SURVIVORS = 5, 2  # of each player, and of all of them
_RATING_PLAYER_TRIES, _RATING_PLAYER_SURVIVES = 10, 1
_PLAIN_WINS = 3  # of the rating player's tries
_LONGEST_TRY = 20  # moves
_STARTS = 6


def trap_positions(
    game: SampleGame, most_left: int | None, rng: Random
) -> Iterator[tuple[Position, list[Card]]]:
    """Yields positions just before a visible loss by the rating player, with the trapped cards.

    It starts from positions of a good win, which are at most `most_left` table moves from its end.
    """
    starts = [each for left, each in game.ending if 2 < left <= (most_left or left)]
    starts = rng.sample(starts, min(len(starts), _STARTS))
    for start in starts if most_left else [game.opening[0], *starts]:
        outcome = next(attempts(start, rng.getrandbits(32)))
        if outcome.is_won:
            continue
        played = positions_along(start, map(decode_move, outcome.shifts))
        at = first_lost(played)
        is_visible = at < len(played) and loss_proof_size(played[at]) <= MOST_VISIBLE_LOSS
        if is_visible and (trapped := [each.card for each in find_trapped(played[at])]):
            yield played[at - 1], trapped


def is_a_fair_trap(graph: PuzzleGraph, rng: Random) -> bool:
    """Whether nearly every short-sighted try loses the game, most of them visibly."""
    survivors, losses = 0, Counter[Node]()
    for player in PLAYERS * _TRIES:
        if (lost := _first_loss(graph, player, rng)) is not None:
            losses[lost] += 1
        elif (survivors := survivors + 1) > _MOST_SURVIVORS:
            return False
    unseen = sum(
        count for node, count in losses.items() if graph.loss_proof_size(node) > MOST_VISIBLE_LOSS
    )
    commonest = graph.generator.position_of(losses.most_common(1)[0][0].state)
    if 5 * unseen > losses.total() or not find_trapped(commonest):
        return False
    return _defeats_the_rating_player(graph, rng)


def is_plainly_won(position: Position, rng: Random) -> bool:
    """Whether the rating player often wins from here, so that the trap is seen to be behind."""
    outcomes = islice(attempts(position, rng.getrandbits(32)), _RATING_PLAYER_TRIES)
    wins = (outcome for outcome in outcomes if outcome.is_won)
    return len(list(islice(wins, _PLAIN_WINS))) == _PLAIN_WINS


def _first_loss(graph: PuzzleGraph, player: Player, rng: Random) -> Node | None:
    """Plays the best-looking moves, and returns the first lost position before the goal."""
    node, seen = graph.start, {graph.start}
    for _ in range(_LONGEST_TRY):
        fresh = [each.node for each in player.in_order(graph, node, rng) if each.node not in seen]
        if graph.is_at_goal(node) or not fresh:
            break
        seen.add(node := fresh[0])
        if not graph.is_right(node):
            return node
    return None


def _defeats_the_rating_player(graph: PuzzleGraph, rng: Random) -> bool:
    """Whether a player who ignores the goal, and only plays the game, loses it on the way too."""
    start, survivors = graph.objective.position, 0
    for outcome in islice(attempts(start, rng.getrandbits(32)), _RATING_PLAYER_TRIES):
        played = positions_along(start, map(decode_move, outcome.shifts))
        nodes = [Node(fast_position(each), None) for each in played]
        survivors += graph.is_right(next(filter(graph.is_at_goal, nodes), nodes[-1]))
        if survivors > _RATING_PLAYER_SURVIVES:
            return False
    return True

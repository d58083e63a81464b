"""A move together with the automatic moves that follow it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from baker.engine.cards import DECK, Card
from baker.engine.moves import Move, Place
from baker.engine.position import Position
from baker.engine.rules import Build


class Step(NamedTuple):
    """The player's move, then the automatic moves that it caused, and where they led.

    The opening step has automatic moves only.
    """

    moves: tuple[Move, ...]
    position: Position


def take_step(position: Position, move: Move | None, *, auto: bool) -> Step:
    """Play `move`, if there is one, and whatever follows by itself."""
    own = () if move is None else (move,)
    after = replay_step(position, own).position
    following = replay_step(after, automatic_moves(after, safe_cards=auto))
    return Step(own + following.moves, following.position)


def replay_step(position: Position, moves: Sequence[Move]) -> Step:
    """The step of exactly these moves, with no automatic move added."""
    for move in moves:
        position = position.play(move)
    return Step(tuple(moves), position)


def automatic_moves(position: Position, *, safe_cards: bool = True) -> list[Move]:
    """The moves that follow `position` by themselves, in order.

    A game that foundation moves alone would win finishes itself. Otherwise, with `safe_cards`,
    each card goes home that no card on the table could still need.
    """
    finish = finishing_step(position)
    if finish is not None:
        return list(finish.moves)
    return list(safe_step(position).moves) if safe_cards else []


def finishing_step(position: Position) -> Step | None:
    """The foundation moves that win from here, if they alone do."""
    step = _send_home(position, lambda _position, _card: True)
    return step if step.position.is_won else None


def safe_step(position: Position) -> Step:
    """Send home each card that no card on the table could still need."""
    return _send_home(position, is_safe)


def next_move_home(position: Position) -> Move | None:
    """The move of the lowest card that can go home, whether or not that is wise."""
    ready = _ready_for_home(position)
    return Move(min(ready), Place.HOME) if ready else None


def way_home(position: Position, goal: Card) -> list[Move] | None:
    """The moves home that `goal` has to wait for, and its own. None if moves home do not do it."""
    moves, waiting = [], [goal]
    while waiting:
        card = waiting[-1]
        top = position.run_from(card)[-1]
        first = Card.of(position.foundations[card.suit] + 1, card.suit) if top == card else top
        if first == card:
            moves.append(Move(waiting.pop(), Place.HOME))
            position = position.play(moves[-1])
        elif first in waiting:
            return None
        else:
            waiting.append(first)
    return moves


def is_safe(position: Position, card: Card) -> bool:
    """Whether no card still on the table could need `card` to lie on."""
    rules = position.rules
    if rules.build is Build.SAME_SUIT or card.rank <= 2:
        return True
    one_lower = DECK[(card.rank - 2) * 4 : (card.rank - 1) * 4]
    return all(position.is_home(other) for other in one_lower if rules.builds(other, card))


def _ready_for_home(position: Position) -> list[Card]:
    tops = position.foundations
    # This runs after every move of a long list, and `rank` and `suit` are slow to look up.
    return [card for card in position.exposed() if tops[card & 3] == card >> 2]


def _send_home(position: Position, wanted: Callable[[Position, Card], bool]) -> Step:
    moves: list[Move] = []
    while True:
        ready = [card for card in _ready_for_home(position) if wanted(position, card)]
        if not ready:
            return Step(tuple(moves), position)
        moves.append(Move(min(ready), Place.HOME))
        position = position.play(moves[-1])

"""Proves that a mistake has set back a move: it takes more table moves now, or is impossible."""

from baker.advice.jobs import Checkpoint
from baker.advice.reasons import NEAR
from baker.engine import Card, Move, Position
from baker.engine.layouts import layout_of
from baker.engine.position import refusal
from baker.solver.analysis.prover import QUICK_PROOF
from baker.solver.lengths.card_goal import fewest_to_send_home
from baker.solver.limits import Budget

# The positions for one search: on the engine, and in the solver's kernel.
_MOST_POSITIONS, _MOST_KERNEL_POSITIONS = 600, QUICK_PROOF


def is_set_back(
    wanted: Move,
    planned: int,
    before: Position,
    after: Position,
    checkpoint: Checkpoint,
    *,
    counts_mistake: bool,
) -> bool:
    """Whether `wanted` was near, and is proved to be further away `after` a mistake.

    A line from `before` makes it after `planned` table moves. Unless it `counts_mistake` among
    those that it takes now, a move that is only wasted sets nothing back.
    """
    most = NEAR - wanted.is_table_move
    fewest = _table_moves_before(wanted, before, min(most, planned), checkpoint)
    was = planned if fewest is None else fewest
    if was > most:
        return False
    allowed = max(was - counts_mistake, 0)
    now = _table_moves_before(wanted, after, allowed, checkpoint)
    return now is not None and now > allowed


def _table_moves_before(
    wanted: Move, start: Position, most: int, checkpoint: Checkpoint
) -> int | None:
    """Returns the fewest that make `wanted` legal, or `most` + 1. None if the search gives up."""
    if not wanted.is_table_move:
        budget = Budget(positions=_MOST_KERNEL_POSITIONS, cancelled=checkpoint)
        return fewest_to_send_home(start, wanted.card, most, budget)
    level, seen = [start], set[bytes]()
    for count in range(most + 1):
        expanded = []
        for position in level:  # It grows by the moves home, which are free.
            if refusal(position, wanted) is None:
                return count
            if (layout := layout_of(position)) in seen or _is_too_far(
                wanted, position, most - count
            ):
                continue
            checkpoint()
            seen.add(layout)
            if len(seen) > _MOST_POSITIONS:
                return None
            moves = position.legal_moves()
            level += [position.play(move) for move in moves if not move.is_table_move]
            expanded.append((position, moves))
        level = [
            position.play(move)
            for position, moves in expanded
            for move in moves
            if move.is_table_move and count < most
        ]
    return most + 1


def _is_too_far(wanted: Move, position: Position, moves_left: int) -> bool:
    """Whether one of its cards is home, or too many cards have to be moved off them.

    A card above a lower one of its suit cannot go home first. It takes a move of its own, unless it
    is part of a run.
    """
    rules, blockers = position.rules, set()
    for card in wanted[:2]:
        if not isinstance(card, Card):
            continue
        if position.is_home(card):
            return True
        source = position.column_of(card)
        column = () if source is None else position.columns[source]
        for index in range(column.index(card) + 1, len(column)) if column else ():
            upper = column[index]
            is_carried = rules.moves_runs and rules.builds(upper, column[index - 1])
            if not is_carried and any(c.suit == upper.suit and c < upper for c in column[:index]):
                blockers.add(upper)
    return len(blockers) > moves_left

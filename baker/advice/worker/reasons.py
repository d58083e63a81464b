"""Why a move is made, read off the moves that follow it."""

from collections.abc import Sequence
from itertools import pairwise

from baker.engine import Card, Fill, Move, Place, Position
from baker.engine.autoplay import is_safe
from baker.engine.cards import ACE
from baker.engine.steps import Step
from baker.engine.text import QT_TRANSLATE_NOOP, Text

WINS = QT_TRANSLATE_NOOP("Baker", "Wins the game")
SENDS_HOME = QT_TRANSLATE_NOOP("Baker", "Sends the {card} home")
SENDS_MANY_HOME = QT_TRANSLATE_NOOP("Baker", "Sends {count} cards home")
NOT_NEEDED = QT_TRANSLATE_NOOP("Baker", "The {card} is no longer needed on the table")
LETS_HOME = QT_TRANSLATE_NOOP("Baker", "Lets the {card} go home")
LETS_FOLLOW = QT_TRANSLATE_NOOP("Baker", "Lets the {card} follow it home")
# The hinted move is the first of those counted.
LETS_HOME_IN = {
    2: QT_TRANSLATE_NOOP("Baker", "Lets the {card} go home in two moves"),
    3: QT_TRANSLATE_NOOP("Baker", "Lets the {card} go home in three moves"),
    4: QT_TRANSLATE_NOOP("Baker", "Lets the {card} go home in four moves"),
}
UNCOVERS = QT_TRANSLATE_NOOP("Baker", "Uncovers the {card}")
UNCOVERS_HOST = QT_TRANSLATE_NOOP("Baker", "Uncovers the {card}, to take the {other}")
FREES_TO_BUILD = QT_TRANSLATE_NOOP("Baker", "Frees the {card} to go on the {other}")
FREES_TO_FILL = QT_TRANSLATE_NOOP("Baker", "Frees the {card} to go to an empty column")
DIGS = QT_TRANSLATE_NOOP("Baker", "Digs towards the {card}")
MAKES_HOST = QT_TRANSLATE_NOOP("Baker", "Makes a place for the {card}")
CLEARS = QT_TRANSLATE_NOOP("Baker", "Clears a column")
CLEARS_FOR = QT_TRANSLATE_NOOP("Baker", "Clears a column for the {card}")
HELPS_CLEAR = QT_TRANSLATE_NOOP("Baker", "Helps to clear this column")
FREES_CELL = QT_TRANSLATE_NOOP("Baker", "Frees a cell")
FREES_CELL_FOR = QT_TRANSLATE_NOOP("Baker", "Frees a cell for the {card}")

# A purpose further off than this many moves would not help the player to see the point.
_HORIZON = 8


def explain(position: Position, steps: Sequence[Step]) -> Text:
    """One true line about the first of `steps`, which lead on from `position`."""
    steps = steps[:_HORIZON]
    move = steps[0].moves[0]
    if steps[0].position.is_won:
        return Text(WINS)
    gone = _sent_home(steps[0])
    if len(gone) > 2:
        return Text(SENDS_MANY_HOME, count=len(gone))
    if others := [card for card in gone if card != move.card]:
        return Text(LETS_HOME, card=others[0])
    source = position.column_of(move.card)
    if source is None:
        return _from_cell(position, steps)
    if position.columns[source][0] == move.card:
        return _from_table(position, steps)
    return _from_pile(position, source, steps)


def _from_pile(position: Position, source: int, steps: Sequence[Step]) -> Text:
    moved, column = steps[0].moves[0].card, position.columns[source]
    beneath = column[: column.index(moved)]
    uncovered = beneath[-1]
    use = _next_use(uncovered, steps)
    if use is not None and use.target == uncovered and use.card != moved:
        return Text(UNCOVERS_HOST, card=uncovered, other=use.card)
    for count, step in enumerate(steps, 1):
        if freed := [card for card in _sent_home(step) if card in beneath]:
            if freed[0] == uncovered and uncovered.rank == ACE:
                return Text(UNCOVERS, card=uncovered)
            return Text(LETS_HOME_IN.get(count, DIGS), card=freed[0])
        if not step.position.columns[source] and position.rules.fill is not Fill.NOTHING:
            return Text(HELPS_CLEAR)
    if use is not None and use.card == uncovered:
        if isinstance(use.target, Card):
            return Text(FREES_TO_BUILD, card=uncovered, other=use.target)
        if use.target is Place.EMPTY:
            return Text(FREES_TO_FILL, card=uncovered)
    return _for_going_home(position, steps) or Text(UNCOVERS, card=uncovered)


def _from_table(position: Position, steps: Sequence[Step]) -> Text:
    card, target, _ = steps[0].moves[0]
    if filler := _takes_the_last(Place.EMPTY, steps):
        return Text(CLEARS_FOR, card=filler)
    if reason := _for_going_home(position, steps):
        return reason
    is_no_gain = target is Place.HOME and position.rules.fill is Fill.NOTHING
    return Text(SENDS_HOME, card=card) if is_no_gain else Text(CLEARS)


def _from_cell(position: Position, steps: Sequence[Step]) -> Text:
    card = steps[0].moves[0].card
    use = _next_use(card, steps)
    if use is not None and use.target == card:
        return Text(MAKES_HOST, card=use.card)
    if parked := _takes_the_last(Place.CELL, steps):
        return Text(FREES_CELL_FOR, card=parked)
    return _for_going_home(position, steps) or Text(FREES_CELL)


def _for_going_home(position: Position, steps: Sequence[Step]) -> Text | None:
    card, target, _ = steps[0].moves[0]
    if target is not Place.HOME:
        return None
    for step in steps[1:3]:
        for follower in _sent_home(step):
            if follower.suit == card.suit:
                return Text(LETS_FOLLOW, card=follower)
    return Text(NOT_NEEDED, card=card) if is_safe(position, card) else None


def _takes_the_last(place: Place, steps: Sequence[Step]) -> Card | None:
    """The next card to take the last free cell or empty column: the one that needs the room."""
    for before, step in pairwise(steps):
        card, target, _ = step.moves[0]
        if place is Place.CELL:
            room = before.position.cells.count(None)
        else:
            room = before.position.columns.count(())
        if target is place and room == 1:
            return None if card == steps[0].moves[0].card else card
    return None


def _next_use(card: Card, steps: Sequence[Step]) -> Move | None:
    """The first move after the hinted one that moves `card` or builds on it."""
    later = (move for step in steps[1:] for move in step.moves)
    return next((move for move in later if card in (move.card, move.target)), None)


def _sent_home(step: Step) -> list[Card]:
    return [move.card for move in step.moves if move.target is Place.HOME]

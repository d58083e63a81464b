"""Why a move is made, read off the moves that follow it."""

from collections.abc import Sequence

from baker.engine import Card, Move, Place, Position
from baker.engine.history import Step
from baker.engine.text import QT_TRANSLATE_NOOP, Text

WINS = QT_TRANSLATE_NOOP("Baker", "Wins the game")
SENDS_HOME = QT_TRANSLATE_NOOP("Baker", "Sends the {card} home")
SENDS_MANY_HOME = QT_TRANSLATE_NOOP("Baker", "Sends {count} cards home")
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
    column = position.columns[source]
    beneath = column[: column.index(move.card)]
    return _from_pile(beneath, source, steps) if beneath else _from_table(position, steps)


def _from_pile(beneath: tuple[Card, ...], source: int, steps: Sequence[Step]) -> Text:
    uncovered = beneath[-1]
    use = next((move for move in _later(steps) if uncovered in (move.card, move.target)), None)
    if use is not None and use.target == uncovered and use.card != steps[0].moves[0].card:
        return Text(UNCOVERS_HOST, card=uncovered, other=use.card)
    for count, step in enumerate(steps, 1):
        if freed := [card for card in _sent_home(step) if card in beneath]:
            if freed[0] == uncovered and uncovered.rank == 1:
                return Text(UNCOVERS, card=uncovered)
            return Text(LETS_HOME_IN.get(count, DIGS), card=freed[0])
        if not step.position.columns[source] and step.position.rules.fills(beneath[0]):
            return Text(HELPS_CLEAR)
    if use is not None and use.card == uncovered:
        if isinstance(use.target, Card):
            return Text(FREES_TO_BUILD, card=uncovered, other=use.target)
        if use.target is Place.EMPTY:
            return Text(FREES_TO_FILL, card=uncovered)
    return _at_target(steps) or Text(UNCOVERS, card=uncovered)


def _from_table(position: Position, steps: Sequence[Step]) -> Text:
    card = steps[0].moves[0].card
    filler = next((move.card for move in _later(steps) if move.target is Place.EMPTY), card)
    if filler != card and () not in position.columns:
        return Text(CLEARS_FOR, card=filler)
    return _at_target(steps) or Text(CLEARS)


def _from_cell(position: Position, steps: Sequence[Step]) -> Text:
    if reason := _at_target(steps):
        return reason
    card = steps[0].moves[0].card
    for step in steps[1:]:
        parked = step.moves[0]
        # Only the card that takes the last free cell can be said to need this one.
        if parked.target is Place.CELL and parked.card != card and None not in step.position.cells:
            return Text(FREES_CELL_FOR, card=parked.card)
    return Text(FREES_CELL)


def _at_target(steps: Sequence[Step]) -> Text | None:
    """What the card is good for where it lands."""
    card, target, _ = steps[0].moves[0]
    if target is Place.HOME:
        for step in steps[1:3]:
            for follower in _sent_home(step):
                if follower.suit == card.suit:
                    return Text(LETS_FOLLOW, card=follower)
        return Text(SENDS_HOME, card=card)
    use = next((move for move in _later(steps) if card in (move.card, move.target)), None)
    if use is not None and use.target == card:
        return Text(MAKES_HOST, card=use.card)
    return None


def _later(steps: Sequence[Step]) -> list[Move]:
    return [move for step in steps[1:] for move in step.moves]


def _sent_home(step: Step) -> list[Card]:
    return [move.card for move in step.moves if move.target is Place.HOME]

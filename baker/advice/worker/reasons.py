"""Explains why a move is made, by finding what fails when the plan is played without it."""

from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from baker.advice.answers import Hint
from baker.engine import Card, IllegalMoveError, Move, Place, Position
from baker.engine.moves import count_table_moves
from baker.engine.steps import Step, is_safe
from baker.engine.text import QT_TRANSLATE_NOOP, Text

# In these, a count is of table moves, and includes the hinted one.
WINS = QT_TRANSLATE_NOOP("Baker", "Wins the game.")
SENDS_HOME = QT_TRANSLATE_NOOP("Baker", "Sends the {card} home.")
SENDS_MANY_HOME = QT_TRANSLATE_NOOP("Baker", "Sends %n card(s) home.")
NOT_NEEDED = QT_TRANSLATE_NOOP("Baker", "The {card} is no longer needed on the table.")
LETS_HOME = QT_TRANSLATE_NOOP("Baker", "Lets the {card} go home.")
LETS_FOLLOW = QT_TRANSLATE_NOOP("Baker", "Lets the {card} follow it home later.")
LETS_HOME_IN = QT_TRANSLATE_NOOP("Baker", "Lets the {card} go home in %n move(s).")
DIGS = QT_TRANSLATE_NOOP("Baker", "Digs towards the {card}, which goes home in %n move(s).")
LEADS_HOME = QT_TRANSLATE_NOOP("Baker", "Starts to get the {card} home, which takes %n move(s).")
UNCOVERS_HOST = QT_TRANSLATE_NOOP(
    "Baker", "Uncovers the {host} to take the {card}, which helps to get the {goal} home."
)
DIGS_FOR_HOST = QT_TRANSLATE_NOOP(
    "Baker", "Digs towards the {host} to take the {card}, which helps to get the {goal} home."
)
FREES_TO_BUILD = QT_TRANSLATE_NOOP(
    "Baker", "Frees the {card} to go on the {host}, which helps to get the {goal} home."
)
FREES_TO_FILL = QT_TRANSLATE_NOOP(
    "Baker", "Frees the {card} to go to an empty column, which helps to get the {goal} home."
)
MAKES_HOST = QT_TRANSLATE_NOOP(
    "Baker", "Makes a place for the {card}, which helps to get the {goal} home."
)
CLEARS_FOR = QT_TRANSLATE_NOOP(
    "Baker", "Clears a column for the {card}, which helps to get the {goal} home."
)
HELPS_CLEAR_FOR = QT_TRANSLATE_NOOP("Baker", "Helps to clear this column for the {card}.")
FREES_CELL_FOR = QT_TRANSLATE_NOOP(
    "Baker", "Frees a cell for the {card}, which helps to get the {goal} home."
)
ROOM_FOR_RUN = QT_TRANSLATE_NOOP(
    "Baker", "Makes room to move the {card} with its run, which helps to get the {goal} home."
)

# A card that goes home within this many moves is near enough to be the whole reason.
_FEW_MOVES = 4


class _Dependent(NamedTuple):
    """A later move that needs the hinted one. It is part of the step at `step`."""

    move: Move
    step: int


class _Reason(NamedTuple):
    text: Text
    goal: Card | None = None  # the card that the move helps to get home


def hint_for(position: Position, steps: Sequence[Step], *, proven: bool) -> Hint:
    """Returns the hint for the first of `steps`, which start in `position` and get a card home."""
    move, (reason, goal) = steps[0].moves[0], _explain(position, steps)
    cards = tuple(value for value in reason.values.values() if isinstance(value, Card))
    if goal is not None and _table_moves_to(goal, steps) == 0:
        goal = None  # That takes no work.
    return Hint(move, reason, proven, cards, goal)


def _explain(position: Position, steps: Sequence[Step]) -> _Reason:
    """Returns one true sentence about the first of `steps`."""
    move, gone = steps[0].moves[0], _sent_home(steps[0])
    others = [card for card in gone if card != move.card]
    freed = next(iter(others), None)
    if steps[0].position.is_won:
        return _Reason(Text(WINS), freed)
    if len(gone) > 2:
        return _Reason(Text(SENDS_MANY_HOME, n=len(gone)), freed)
    if freed is not None:
        return _Reason(Text(LETS_HOME, card=freed), freed)
    if purpose := _purpose(position, steps):
        return purpose
    if move.target is Place.HOME:
        template = NOT_NEEDED if is_safe(position, move.card) else SENDS_HOME
        return _Reason(Text(template, card=move.card))
    card = next(card for step in steps for card in _sent_home(step))
    return _Reason(_with_move_count(LEADS_HOME, card, steps), card)


def _purpose(position: Position, steps: Sequence[Step]) -> _Reason | None:
    hinted, dependents = steps[0].moves[0], _dependents(position, steps)
    first = next(dependents, None)
    if first is None:
        return None
    named = hinted.card, first.move.card, first.move.target
    goal = next(
        (
            each
            for each in chain([first], dependents)
            if each.move.target is Place.HOME and (each is first or each.move.card not in named)
        ),
        None,
    )
    if goal is None:
        return None
    text = _describe_purpose(position, steps, first, goal)
    return None if text is None else _Reason(text, goal.move.card)


def _describe_purpose(
    position: Position, steps: Sequence[Step], first: _Dependent, goal: _Dependent
) -> Text | None:
    """Returns the sentence. `first` is the first move to need the hinted one; `goal` goes home."""
    hinted, card = steps[0].moves[0], goal.move.card
    is_soon, beneath = _table_moves_to(card, steps) <= _FEW_MOVES, _beneath(position, hinted.card)
    if card in beneath and (is_soon or goal is first):
        return _with_move_count(LETS_HOME_IN, card, steps)
    if goal is first:
        follows = hinted.target is Place.HOME and card.suit == hinted.card.suit
        is_plain = not is_soon and is_safe(position, hinted.card)
        return Text(LETS_FOLLOW, card=card) if follows and not is_plain else None
    if first.move.card in beneath:
        if card in beneath:
            return _with_move_count(DIGS, card, steps)
        if filler := _fills_column(position, steps[: goal.step + 1]):
            return Text(HELPS_CLEAR_FOR, card=filler)
        guest, host, _ = next(
            each.move for each in _dependents(position, steps) if each.move.card not in beneath
        )
        if first.move.target is Place.CELL and host in beneath and guest != card:
            return Text(DIGS_FOR_HOST, host=host, card=guest, goal=card)
    return _enables(position, steps[0], first.move, card) or _with_move_count(
        LEADS_HOME, card, steps
    )


def _with_move_count(template: str, card: Card, steps: Sequence[Step]) -> Text:
    """Fills in the template, or a plainer one if the card needs no further table move."""
    count = _table_moves_to(card, steps)
    if count == int(steps[0].moves[0].is_table_move):
        return Text(LETS_HOME, card=card)
    return Text(template, card=card, n=count)


def _table_moves_to(card: Card, steps: Sequence[Step]) -> int:
    last = next(index for index, step in enumerate(steps) if step.position.is_home(card))
    return count_table_moves(step.moves[0] for step in steps[: last + 1])


def _enables(before: Position, hinted: Step, later: Move, goal: Card) -> Text | None:
    """Returns a sentence on how the hinted move makes the `later` one possible."""
    moved, after = hinted.moves[0].card, hinted.position
    card, target, _ = later
    uncovered = _beneath(before, moved)[-1:]
    if card in uncovered:
        if isinstance(target, Card):
            return Text(FREES_TO_BUILD, card=card, host=target, goal=goal)
        return Text(FREES_TO_FILL, card=card, goal=goal) if target is Place.EMPTY else None
    if card == moved or card in _beneath(before, moved):
        return None
    if target in uncovered:
        return Text(UNCOVERS_HOST, host=target, card=card, goal=goal)
    if target == moved and moved in before.cells:
        return Text(MAKES_HOST, card=card, goal=goal)
    if target is Place.CELL and after.cells.count(None) > before.cells.count(None):
        return Text(FREES_CELL_FOR, card=card, goal=goal)
    if target is Place.EMPTY and after.columns.count(()) > before.columns.count(()):
        return Text(CLEARS_FOR, card=card, goal=goal)
    if after.run_limit() > before.run_limit() and target is not Place.CELL:
        return Text(ROOM_FOR_RUN, card=card, goal=goal)
    return None


def _dependents(position: Position, steps: Sequence[Step]) -> Iterator[_Dependent]:
    """Plays the steps without the hinted move, and yields the moves that are then illegal."""
    for index, step in enumerate(steps[1:], 1):
        for move in step.moves:
            try:
                position = position.play(move)
            except IllegalMoveError:
                yield _Dependent(move, index)


def _fills_column(position: Position, steps: Sequence[Step]) -> Card | None:
    """Returns the card that is put into the hinted card's column, once `steps` have emptied it."""
    source = position.column_of(steps[0].moves[0].card)
    if source is not None:
        for before, step in pairwise(steps):
            if not before.position.columns[source] and step.position.columns[source]:
                return step.position.columns[source][0]
    return None


def _beneath(position: Position, card: Card) -> tuple[Card, ...]:
    source = position.column_of(card)
    column = () if source is None else position.columns[source]
    return column[: column.index(card)] if column else ()


def _sent_home(step: Step) -> list[Card]:
    return [move.card for move in step.moves if move.target is Place.HOME]

"""Says why a move is made: the nearest thing that it makes possible.

Whatever a reason names happens when the line is played, and cannot while the moved card stays where
it is. The rules alone show both, so nothing here searches.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from baker.advice.answers import Hint
from baker.engine import Card, Fill, Move, Place, Position
from baker.engine.cards import KING
from baker.engine.position import refusal
from baker.engine.steps import Step, is_safe, take_step
from baker.engine.text import QT_TRANSLATE_NOOP, Text

# What is more table moves away than this is hard to see on the table, and so is no reason.
NEAR = 5

# Cards go home. A count is of table moves, and includes the hinted one.
WINS = QT_TRANSLATE_NOOP("Baker", "Wins the game.")
SENDS_MANY_HOME = QT_TRANSLATE_NOOP("Baker", "Sends %n card(s) home.")
LETS_HOME = QT_TRANSLATE_NOOP("Baker", "Lets the {card} go home.")
LETS_HOME_IN = QT_TRANSLATE_NOOP("Baker", "Lets the {card} go home in %n move(s).")
# A later move becomes possible.
UNCOVERS_HOST = QT_TRANSLATE_NOOP("Baker", "Uncovers the {host} to take the {card}.")
DIGS_FOR_HOST = QT_TRANSLATE_NOOP("Baker", "Digs towards the {host}, to put the {card} on it.")
FREES_TO_BUILD = QT_TRANSLATE_NOOP("Baker", "Frees the {card} to go on the {host}.")
FREES_TO_BUILD_LATER = QT_TRANSLATE_NOOP(
    "Baker", "Frees the {card} to go on the {host}, once that can take it."
)
DIGS_TO_BUILD = QT_TRANSLATE_NOOP("Baker", "Digs towards the {card}, to put it on the {host}.")
FREES_TO_FILL = QT_TRANSLATE_NOOP("Baker", "Frees the {card} to go to an empty column.")
HOST_LEAVES_CELL = QT_TRANSLATE_NOOP("Baker", "Out of its cell, the {host} can take the {card}.")
HOST_MOVES_FIRST = QT_TRANSLATE_NOOP(
    "Baker", "There the {host} can take the {card} without burying the {buried}."
)
CLEARS_FOR = QT_TRANSLATE_NOOP("Baker", "Empties its column for the {card}.")
HELPS_CLEAR_FOR = QT_TRANSLATE_NOOP("Baker", "Helps to empty its column for the {card}.")
FREES_CELL_FOR = QT_TRANSLATE_NOOP("Baker", "Frees a cell for the {card}.")
ROOM_FOR_RUN = QT_TRANSLATE_NOOP("Baker", "Makes room to move the {card} with the cards on it.")
# What that later move gains.
THEN_HOME = QT_TRANSLATE_NOOP("Baker", "Then the {card} can go home.")
THEN_DIGS = QT_TRANSLATE_NOOP("Baker", "That digs towards the {card}.")
THEN_UNCOVERS = QT_TRANSLATE_NOOP("Baker", "That uncovers the {card}.")
THEN_FREES_CELL = QT_TRANSLATE_NOOP("Baker", "That frees a cell.")
THEN_CLEARS = QT_TRANSLATE_NOOP("Baker", "That empties a column.")
# Why a card takes up a cell or a column, when it could be built.
THEN_TAKES_HOST = QT_TRANSLATE_NOOP("Baker", "The {host} is kept free for the {card}.")
THEN_HOST_HOME = QT_TRANSLATE_NOOP("Baker", "The {host} is kept free to go home.")
# What the move does at once, for when nothing near follows from it.
NOT_NEEDED = QT_TRANSLATE_NOOP("Baker", "The {card} is no longer needed on the table.")
FREES_CELL = QT_TRANSLATE_NOOP("Baker", "Frees a cell.")
CLEARS = QT_TRANSLATE_NOOP("Baker", "Empties a column.")
UNCOVERS = QT_TRANSLATE_NOOP("Baker", "Uncovers the {card}.")
UNCOVERS_TO_MOVE = QT_TRANSLATE_NOOP("Baker", "Uncovers the {card}, which has to move too.")


class _Later(NamedTuple):
    """A move of the line, made in `position`. `table_moves` counts those up to it."""

    move: Move
    position: Position
    table_moves: int
    needs_hinted: bool  # It is illegal when the line is played without its first move.


def hint_along(position: Position, line: Sequence[Move], *, auto: bool) -> Hint:
    """Returns the hint for a line's first move. The line may list the automatic moves too."""
    return hint_for(position, steps_along(position, line, auto=auto), proven=True)


def steps_along(position: Position, line: Sequence[Move], *, auto: bool) -> list[Step]:
    """Returns a step for each of the line's moves that does not follow by itself."""
    steps = []
    for move in line:
        if not position.is_home(move.card):
            steps.append(take_step(position, move, auto=auto))
            position = steps[-1].position
    return steps


def hint_for(position: Position, steps: Sequence[Step], *, proven: bool) -> Hint:
    """Returns the hint for the first of `steps`, which start in `position`."""
    move, near = steps[0].moves[0], list(_near_moves(position, steps))
    reason, gain = _explain(position, steps[0], near)
    if gain is None and reason.template not in (WINS, SENDS_MANY_HOME):
        gain = _host_kept_free(position, move, near)
    return Hint(move, reason, proven, cards_named(reason, gain), _aim(move, near), gain)


def cards_named(*sentences: Text | None) -> tuple[Card, ...]:
    values = (value for each in sentences if each for value in each.values.values())
    return tuple(dict.fromkeys(value for value in values if isinstance(value, Card)))


def beneath(position: Position, card: Card) -> tuple[Card, ...]:
    """Returns the cards under this one in its column, the deepest first."""
    source = position.column_of(card)
    column = () if source is None else position.columns[source]
    return column[: column.index(card)] if column else ()


def _near_moves(position: Position, steps: Sequence[Step]) -> Iterator[_Later]:
    """Yields the moves after the first, automatic ones too, for as long as they are near."""
    count, without = 0, position
    for index, step in enumerate(steps):
        count += step.moves[0].is_table_move
        if count > NEAR:
            return
        for move in step.moves[index == 0 :]:
            is_refused = refusal(without, move) is not None
            without = without if is_refused else without.play(move)
            yield _Later(move, position, count, is_refused)
        position = step.position


def _aim(hinted: Move, near: list[_Later]) -> Card | None:
    """Returns the first card that needs this move to get home, if that is near.

    A move home takes no work, so it has the aim of the table moves after it.
    """
    for move, _, table_moves, needs_hinted in near:
        is_served = needs_hinted or not hinted.is_table_move
        if table_moves and is_served and not move.is_table_move and move.card != hinted.card:
            return move.card
    return None


def _explain(before: Position, step: Step, near: list[_Later]) -> tuple[Text, Text | None]:
    """Returns the reason for the step's move, and perhaps what the move that it names gains."""
    hinted, own = step.moves[0], int(step.moves[0].is_table_move)
    if step.position.is_won:
        return Text(WINS), None
    home = _first_home(before, hinted, near)
    if home is not None and home.table_moves == own:
        gone = sum(step.position.foundations) - sum(before.foundations)
        if gone > 2 and step.position.is_home(home.move.card):
            return Text(SENDS_MANY_HOME, n=gone), None
        return Text(LETS_HOME, card=home.move.card), None
    for index, later in enumerate(near):
        if later is home:
            break
        # Moving the cards beneath is only more digging, if one of them is about to go home.
        is_digging = home is not None and later.move.card in beneath(before, hinted.card)
        if not is_digging and (reason := _enables(before, step, later)):
            return reason, _gain(later, near[index + 1 :], reason)
    if home is not None and own:
        return Text(LETS_HOME_IN, card=home.move.card, n=home.table_moves), None
    return _plain_effect(before, hinted, near), None


def _first_home(position: Position, hinted: Move, near: list[_Later]) -> _Later | None:
    """Returns the first move home of a card that the hinted one covers, or is next after it."""
    waiting = beneath(position, hinted.card)
    if hinted.target is Place.HOME and hinted.card.rank < KING:
        waiting += (Card.of(hinted.card.rank + 1, hinted.card.suit),)
    return next((e for e in near if not e.move.is_table_move and e.move.card in waiting), None)


def _enables(before: Position, hinted: Step, later: _Later) -> Text | None:
    """Returns a sentence if the hinted move makes this table move possible, or harmless."""
    moved, after, (card, target, _) = hinted.moves[0].card, hinted.position, later.move
    under, run, table = beneath(before, moved), before.run_from(moved), later.position
    if target is Place.HOME or card in run:
        return None
    source, stays = before.column_of(moved), table.column_of(moved) == after.column_of(moved)
    if target == run[-1] and stays and card not in under:
        if source is None:
            return Text(HOST_LEAVES_CELL, host=target, card=card)
        if under:
            return Text(HOST_MOVES_FIRST, host=target, card=card, buried=min(under))
    if not later.needs_hinted or (card in under and refusal(before, later.move) is None):
        return None
    if target in under:
        return Text(UNCOVERS_HOST if target == under[-1] else DIGS_FOR_HOST, host=target, card=card)
    if card in under and isinstance(target, Card):
        is_open = any(column[-1:] == (target,) for column in after.columns)
        frees = FREES_TO_BUILD if is_open else FREES_TO_BUILD_LATER
        return Text(frees if card == under[-1] else DIGS_TO_BUILD, card=card, host=target)
    if target is Place.EMPTY:
        if source is not None and not table.columns[source] and table.columns.count(()) == 1:
            return Text(HELPS_CLEAR_FOR if under else CLEARS_FOR, card=card)
        if card in under[-1:]:
            return Text(FREES_TO_FILL, card=card)
    if target is Place.CELL:
        takes_the_last = moved not in table.cells and table.cells.count(None) == 1
        return Text(FREES_CELL_FOR, card=card) if source is None and takes_the_last else None
    is_to_empty, length = target is Place.EMPTY, len(table.run_from(card))
    limits = [each.run_limit(to_empty_column=is_to_empty) for each in (before, after)]
    return Text(ROOM_FOR_RUN, card=card) if limits[0] < length <= limits[1] else None


def _gain(enabled: _Later, following: list[_Later], reason: Text) -> Text | None:
    """Returns what the move that a reason names is good for, unless that only repeats a card."""
    (card, target, _), position = enabled.move, enabled.position
    under, named = beneath(position, card), reason.values.values()
    home = next((e for e in following if e.move.card in under and not e.move.is_table_move), None)
    if home is not None and home.move.card not in named:
        return Text(
            THEN_HOME if home.table_moves == enabled.table_moves else THEN_DIGS, card=home.move.card
        )
    if card in position.cells:
        return Text(THEN_FREES_CELL)
    if not under:
        is_of_use = position.rules.fill is not Fill.NOTHING and isinstance(target, Card)
        return Text(THEN_CLEARS) if is_of_use else None
    is_used = any(under[-1] in each.move[:2] for each in following)
    return Text(THEN_UNCOVERS, card=under[-1]) if is_used and under[-1] not in named else None


def _host_kept_free(before: Position, hinted: Move, near: list[_Later]) -> Text | None:
    """Returns a sentence if the card passes by its only open host, which is soon needed."""
    if hinted.target not in (Place.CELL, Place.EMPTY):
        return None
    targets = [move.target for move in before.legal_moves() if move.card == hinted.card]
    hosts = [target for target in targets if isinstance(target, Card)]
    for card, target, _ in (each.move for each in near) if len(hosts) == 1 else ():
        if target == hosts[0]:
            return None if card == hinted.card else Text(THEN_TAKES_HOST, host=target, card=card)
        if card == hosts[0]:
            return Text(THEN_HOST_HOME, host=card) if target is Place.HOME else None
    return None


def _plain_effect(before: Position, hinted: Move, near: list[_Later]) -> Text:
    under = beneath(before, hinted.card)
    if hinted.target is Place.HOME and is_safe(before, hinted.card):
        return Text(NOT_NEEDED, card=hinted.card)
    if not under:
        return Text(FREES_CELL if hinted.card in before.cells else CLEARS)
    has_to_move = any(each.move.card == under[-1] and each.move.is_table_move for each in near)
    is_in_the_way = any(card.suit == under[-1].suit and card < under[-1] for card in under)
    return Text(UNCOVERS_TO_MOVE if has_to_move and is_in_the_way else UNCOVERS, card=under[-1])

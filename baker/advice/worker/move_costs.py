"""Explains what a move cost, by finding what fails when the plan is played after it."""

from typing import NamedTuple

from baker.advice.answers import Hint
from baker.advice.worker.plans import Plan
from baker.engine import Card, IllegalMoveError, Move, Place, Position
from baker.engine.cards import DECK, KING
from baker.engine.layouts import encode_move, layout_of
from baker.engine.moves import count_table_moves
from baker.engine.text import QT_TRANSLATE_NOOP, Text

# Claims about every win.
NEEDED_HOST = QT_TRANSLATE_NOOP("Baker", "The {guest} needed the {host} to move onto.")
HOME_TOO_SOON = QT_TRANSLATE_NOOP(
    "Baker",
    "The {card} went home too soon. Every win first puts a card on it, such as the {guest}.",
)
BURIES_FOR_GOOD = QT_TRANSLATE_NOOP(
    "Baker", "It buries the {buried} under the {card}, which cannot go home before it."
)
# Claims about the position after the move.
NO_WAY_OUT = QT_TRANSLATE_NOOP(
    "Baker",
    "The {card} uses up a cell, with no way out for now: the {host}, which could take it, is under"
    " %n card(s).",
)
KING_IN_CELL = QT_TRANSLATE_NOOP(
    "Baker", "The {card} uses up a cell, with no way out for now: a King needs an empty column."
)
# Claims about the plan.
HOME_EARLY = QT_TRANSLATE_NOOP(
    "Baker",
    "The {card} was still of use on the table: Baker's solution puts the {guest} on it.",
)
COVERS_HOST = QT_TRANSLATE_NOOP(
    "Baker", "The {card} covers the {host}, which Baker's solution needs for the {guest}."
)
BURIES_HOST = QT_TRANSLATE_NOOP(
    "Baker",
    "The {card} lands on top of the {host}, which Baker's solution needs for the {guest}.",
)
BURIES_HOMEWARD = QT_TRANSLATE_NOOP(
    "Baker", "The {card} lands on top of the {buried}, and blocks its way home."
)
BURIES = QT_TRANSLATE_NOOP(
    "Baker",
    "The {card} lands on top of the {buried} too soon: Baker's solution has yet to move that card.",
)
TAKES_CELL = QT_TRANSLATE_NOOP(
    "Baker",
    "The {card} uses up a cell. Baker's solution needs that cell for the {guest}, on the way to"
    " getting the {goal} home.",
)
TAKES_COLUMN = QT_TRANSLATE_NOOP(
    "Baker",
    "The {card} uses up an empty column. Baker's solution needs it for the {guest}, on the way"
    " to getting the {goal} home.",
)
TAKES_ROOM = QT_TRANSLATE_NOOP(
    "Baker",
    "The {card} uses up space that Baker's solution needs to move the {guest} with its run.",
)
HOST_IN_CELL = QT_TRANSLATE_NOOP(
    "Baker",
    "In a cell the {card} can hold no card, and Baker's solution puts the {guest} on it.",
)
SPLITS_RUN = QT_TRANSLATE_NOOP(
    "Baker",
    "It parts the {card} from the {leader}. Baker's solution moves them together, in one move.",
)
MOVES_TWICE = QT_TRANSLATE_NOOP(
    "Baker",
    "The {card} is moved once too often. Baker's solution takes it straight to the {host}.",
)
MOVES_TWICE_TO_SPACE = QT_TRANSLATE_NOOP(
    "Baker",
    "The {card} is moved once too often. Baker's solution takes it straight to a free space.",
)
NOT_NEEDED = QT_TRANSLATE_NOOP(
    "Baker", "The {card} could have stayed where it was, and gone home from there."
)


# An obstacle that is more table moves ahead than this is hard to see on the table.
_MOST_VISIBLE_MOVES = 3


class _Obstacle(NamedTuple):
    """A move of the plan that the rules refuse in `position`. It is part of `step`."""

    move: Move
    position: Position
    step: int


def cost_of(move: Move, plan: Plan, hints: list[Hint], *, loses: bool) -> Text | None:
    """Returns a true sentence on how `move`, made in place of the plan, gets in its way."""
    obstacle, card = _first_obstacle(move, plan), move.card
    if obstacle is None:
        return _wasted_move(card, plan)
    guest, target, _ = obstacle.move
    is_remote = count_table_moves(plan.moves()[: obstacle.step]) > _MOST_VISIBLE_MOVES
    is_parked = loses and is_remote and move.target is Place.CELL
    if is_parked and (stuck := _stuck_in_cell(card, plan.start.play(move))):
        return stuck
    if move.target is Place.HOME:
        return _host_sent_home(card, guest, plan.start, loses) if target == card else None
    if isinstance(target, Card) and card in obstacle.position.run_from(target)[1:]:
        if _is_only_way(plan.start, guest, target):
            return Text(NEEDED_HOST, guest=guest, host=target)
        template = COVERS_HOST if target == move.target else BURIES_HOST
        return Text(template, card=card, host=target, guest=guest)
    if card in obstacle.position.run_from(guest)[1:] and not _lies_on(card, guest, plan, obstacle):
        return Text(BURIES_HOMEWARD if target is Place.HOME else BURIES, card=card, buried=guest)
    if target == card and card in obstacle.position.cells:
        return Text(HOST_IN_CELL, card=card, guest=guest)
    if leader := _run_leader(card, plan, obstacle.step):
        return Text(SPLITS_RUN, card=card, leader=leader)
    return _space_used_up(move, obstacle, hints[obstacle.step].aim)


def buried_for_good(move: Move, after: Position, trapped: Card) -> Text | None:
    """Returns a sentence if `move` covers the trapped card with a higher one of its suit."""
    is_over = isinstance(move.target, Card) and move.card in after.run_from(trapped)[1:]
    if is_over and move.card.suit == trapped.suit and move.card > trapped:
        return Text(BURIES_FOR_GOOD, card=move.card, buried=trapped)
    return None


def _first_obstacle(made: Move, plan: Plan) -> _Obstacle | None:
    """Plays the plan after `made`, and returns the first of its moves that is illegal."""
    position = plan.start.play(made)
    for index, step in enumerate(plan.steps):
        for move in step.moves:
            is_made = (
                move.card == made.card and layout_of(position)[made.card] == encode_move(move)[1]
            )
            if not (is_made or position.is_home(move.card)):
                try:
                    position = position.play(move)
                except IllegalMoveError:
                    return _Obstacle(move, position, index)
    return None


def _wasted_move(card: Card, plan: Plan) -> Text | None:
    """Explains a move of `card` after which the plan still wins, so that it was one too many."""
    if leader := _run_leader(card, plan, len(plan.steps)):
        return Text(SPLITS_RUN, card=card, leader=leader)
    target = next(move.target for step in plan.steps for move in step.moves if move.card == card)
    if isinstance(target, Card):
        return Text(MOVES_TWICE, card=card, host=target)
    return Text(NOT_NEEDED if target is Place.HOME else MOVES_TWICE_TO_SPACE, card=card)


def _host_sent_home(host: Card, guest: Card, before: Position, loses: bool) -> Text:
    """Explains sending home a card that the plan builds on.

    A win that put no card on `host` would still win with it at home, so a loss proves a need.
    """
    if _is_only_way(before, guest, host):
        return Text(NEEDED_HOST, guest=guest, host=host)
    return Text(HOME_TOO_SOON if loses else HOME_EARLY, card=host, guest=guest)


def _space_used_up(made: Move, obstacle: _Obstacle, goal: Card | None) -> Text | None:
    (guest, target, _), position, card = obstacle.move, obstacle.position, made.card
    is_in_cell = card in position.cells
    is_in_column = made.target is Place.EMPTY and any(c[:1] == (card,) for c in position.columns)
    if goal is not None and target is Place.CELL and is_in_cell and None not in position.cells:
        return Text(TAKES_CELL, card=card, guest=guest, goal=goal)
    if goal is not None and target is Place.EMPTY and is_in_column and () not in position.columns:
        return Text(TAKES_COLUMN, card=card, guest=guest, goal=goal)
    limit = position.run_limit(to_empty_column=target is Place.EMPTY)
    if (is_in_cell or is_in_column) and len(position.run_from(guest)) > limit:
        return Text(TAKES_ROOM, card=card, guest=guest)
    return None


def _stuck_in_cell(card: Card, after: Position) -> Text | None:
    """Returns a sentence if the card has no move. It names the least buried of its hosts."""
    if any(move.card == card for move in after.legal_moves()):
        return None
    if card.rank == KING:
        return Text(KING_IN_CELL, card=card) if after.rules.fills(card) else None
    hosts = [host for host in DECK if after.rules.builds(card, host)]
    depths = {host: len(after.run_from(host)) - 1 for host in hosts}
    if not all(depths.values()):  # One is in a cell, or home.
        return None
    host = min(hosts, key=depths.__getitem__)
    return Text(NO_WAY_OUT, card=card, host=host, n=depths[host])


def _lies_on(card: Card, lower: Card, plan: Plan, obstacle: _Obstacle) -> bool:
    """Whether the plan itself has `card` above `lower` by then."""
    return card in plan.positions()[obstacle.step].run_from(lower) and obstacle.move.is_table_move


def _run_leader(card: Card, plan: Plan, steps: int) -> Card | None:
    """Returns the head of the run in which the plan first moves `card`, within so many steps."""
    for position, move in zip(plan.positions()[:steps], plan.moves(), strict=False):
        if card in position.run_from(move.card):
            is_from_the_start = card in plan.start.run_from(move.card)[1:]
            return move.card if is_from_the_start else None
    return None


def _is_only_way(position: Position, guest: Card, host: Card) -> bool:
    """Whether every win puts `guest` on `host`, because it has nowhere else to go at first."""
    rules, source = position.rules, position.column_of(guest)
    if source is None or rules.cells or rules.moves_runs or rules.fills(guest):
        return False
    beneath = position.columns[source][: position.columns[source].index(guest)]
    others = [other for other in DECK if other != host and rules.builds(guest, other)]
    must_move = any(card.suit == guest.suit and card < guest for card in beneath)
    return must_move and all(position.is_home(other) or other in beneath for other in others)

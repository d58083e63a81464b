"""Says what a move blocked or wasted, by playing a better line after it and seeing what fails.

"Could have" is shown by that line. What is called blocked is also proved to be set back.
"""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from baker.advice.reasons import beneath
from baker.advice.worker.plans import Plan
from baker.engine import Card, Move, Place, Position
from baker.engine.cards import DECK, KING
from baker.engine.layouts import encode_move, layout_of
from baker.engine.position import refusal
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.solver.losses.trapped import Trapped

# Claims about every win.
NEEDED_HOST = QT_TRANSLATE_NOOP("Baker", "The {guest} needed the {host} to move onto.")
HOME_TOO_SOON = QT_TRANSLATE_NOOP(
    "Baker",
    "The {card} went home too soon. Every win first puts a card on it, such as the {guest}.",
)
BURIES_FOR_GOOD = QT_TRANSLATE_NOOP(
    "Baker", "It buries the {buried} under the {card}, which cannot go home before it."
)
# Claims that something is set back.
HOME_EARLY = QT_TRANSLATE_NOOP(
    "Baker", "The {card} was still of use on the table: it could have taken the {guest}."
)
COVERS_HOST = QT_TRANSLATE_NOOP(
    "Baker", "The {card} buries the {host}, which could have taken the {guest}."
)
COVERS_GUEST = QT_TRANSLATE_NOOP(
    "Baker", "The {card} buries the {guest}, which could have gone on the {host}."
)
BLOCKS_HOME = QT_TRANSLATE_NOOP("Baker", "The {card} buries the {goal}, and blocks its way home.")
HOST_IN_CELL = QT_TRANSLATE_NOOP("Baker", "In a cell the {card} cannot take the {guest}.")
TAKES_CELL = QT_TRANSLATE_NOOP(
    "Baker", "The {card} uses up a cell that could have taken the {guest}, to get the {goal} home."
)
TAKES_COLUMN = QT_TRANSLATE_NOOP(
    "Baker",
    "The {card} uses up an empty column that could have taken the {guest}, to get the {goal} home.",
)
TAKES_CELL_TO_DIG = QT_TRANSLATE_NOOP(
    "Baker", "The {card} uses up a cell that could have taken the {guest}, to get at the {goal}."
)
TAKES_COLUMN_TO_DIG = QT_TRANSLATE_NOOP(
    "Baker",
    "The {card} uses up an empty column that could have taken the {guest}, to get at the {goal}.",
)
TAKES_CELL_TO_CLEAR = QT_TRANSLATE_NOOP(
    "Baker",
    "The {card} uses up a cell that could have taken the {guest}, to empty a column for the"
    " {goal}.",
)
TAKES_ROOM = QT_TRANSLATE_NOOP(
    "Baker", "The {card} uses up the room for moving the {guest} with the cards on it."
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
FILLS_CELL = QT_TRANSLATE_NOOP("Baker", "The {card} uses up a cell.")
FILLS_LAST_CELL = QT_TRANSLATE_NOOP("Baker", "The {card} uses up the last free cell.")
FILLS_COLUMN = QT_TRANSLATE_NOOP("Baker", "The {card} uses up an empty column.")
COVERS = QT_TRANSLATE_NOOP("Baker", "The {card} buries the {buried}.")
# What the better line does with the card.
COULD_STAY = QT_TRANSLATE_NOOP(
    "Baker", "The {card} could have stayed where it was, and gone home from there."
)
NEED_NOT_MOVE = QT_TRANSLATE_NOOP("Baker", "The {card} did not have to move.")
COULD_BUILD = QT_TRANSLATE_NOOP("Baker", "The {card} could have gone on the {host} instead.")
COULD_BUILD_LATER = QT_TRANSLATE_NOOP(
    "Baker", "The {card} could have waited, and gone straight onto the {host}."
)
COULD_PARK = QT_TRANSLATE_NOOP("Baker", "The {card} could have gone to a cell instead.")
COULD_FILL = QT_TRANSLATE_NOOP("Baker", "The {card} could have gone to an empty column instead.")
COULD_WAIT = QT_TRANSLATE_NOOP("Baker", "The {card} did not have to move yet.")
SPLITS_RUN = QT_TRANSLATE_NOOP(
    "Baker", "It parts the {card} from the {leader}. They could have moved together, in one move."
)

_MOST_TRIED = 8  # of the moves that fail, as a reason

# Says whether a move of the better line, made after so many table moves, is proved to be set back.
IsSetBack = Callable[[Move, int], bool]


class _Obstacle(NamedTuple):
    """A move of the line that the rules refuse in `position`, after `planned` table moves."""

    move: Move
    position: Position
    planned: int


def what_it_blocked(
    made: Move, plan: Plan, is_set_back: IsSetBack, *, loses: bool, replaces: Move | None = None
) -> Text | None:
    """Returns a sentence on the nearest move of the plan that `made` sets back.

    The plan is played after it, but for a move of the same card that it `replaces`.
    """
    obstacles, card = list(islice(_obstacles(made, plan, replaces), _MOST_TRIED)), made.card
    if not obstacles:
        return None
    (first, _, planned), covered = obstacles[0], beneath(plan.start.play(made), card)
    guest, target, _ = first
    if made.target is Place.HOME:  # That blocks nothing but putting a card on it.
        return _host_sent_home(card, guest, plan.start, loses) if target == card else None
    if isinstance(target, Card):
        if target in covered and _is_only_way(plan.start, guest, target):
            return Text(NEEDED_HOST, guest=guest, host=target)
        if target in covered and is_set_back(first, planned):
            return Text(COVERS_HOST, card=card, host=target, guest=guest)
        if guest in covered and is_set_back(first, planned):
            return Text(COVERS_GUEST, card=card, guest=guest, host=target)
        if made == Move(target, Place.CELL) and is_set_back(first, planned):
            return Text(HOST_IN_CELL, card=card, guest=guest)
    if not covered:
        return _space_used_up(made, obstacles, is_set_back)
    # Over a lower card of its suit it has to move again, which says more than any other delay.
    lower = [each for each in covered if each.suit == card.suit and each < card]
    for move, _, planned in _obstacles(made, plan, replaces) if lower else ():
        if move.target is Place.HOME and move.card in lower and is_set_back(move, planned):
            return Text(BURIES_FOR_GOOD, card=card, buried=move.card)
    for move, _, planned in obstacles:
        if move.target is Place.HOME and move.card in covered and is_set_back(move, planned):
            return Text(BLOCKS_HOME, card=card, goal=move.card)
    return None


def what_it_trapped(made: Move, plan: Plan, trapped: Trapped) -> Text | None:
    """Returns a sentence if `made` covers this card for good, or takes its holder's way out."""
    card, holder, after = made.card, trapped.holder, plan.start.play(made)
    covered = beneath(after, card) if isinstance(made.target, Card) else ()
    if holder == card and trapped.card in covered:
        is_for_good = card.suit == trapped.card.suit and card > trapped.card
        return Text(BURIES_FOR_GOOD, card=card, buried=trapped.card) if is_for_good else None
    moves = (move for step in plan.steps for move in step.moves)
    host = next((move.target for move in moves if move.card == holder), None)
    if holder is None or not isinstance(host, Card):
        return None
    if made == Move(host, Place.HOME):
        return _host_sent_home(host, holder, plan.start, loses=True)
    if host not in covered:
        return None
    if _is_only_way(plan.start, holder, host):
        return Text(NEEDED_HOST, guest=holder, host=host)
    return Text(COVERS_HOST, card=card, host=host, guest=holder)


def what_it_used(made: Move, plan: Plan) -> Text | None:
    """Returns what a table move takes up at once. It is for when nothing near is set back."""
    card, after = made.card, plan.start.play(made)
    if made.target is Place.CELL:
        template = FILLS_CELL if None in after.cells else FILLS_LAST_CELL
        is_parked_anyway = made in plan.near_moves()  # Then a lack of ways out is not the fault.
        stuck = None if is_parked_anyway else _stuck_in_cell(card, after)
        return stuck or Text(template, card=card)
    if made.target is Place.EMPTY:
        return Text(FILLS_COLUMN, card=card)
    wanted = (each for obstacle in _obstacles(made, plan) for each in obstacle.move[:2])
    buried = next((each for each in wanted if each in beneath(after, card)), None)
    return None if buried is None else Text(COVERS, card=card, buried=buried)


def what_it_wasted(made: Move, plan: Plan) -> Text | None:
    """Returns what the plan does with the card of a table move instead."""
    card = made.card
    if not made.is_table_move:
        return None
    for position, step in zip(plan.positions(), plan.steps, strict=True):
        for move in step.moves:
            if move.card == card:
                return _instead(made, move, plan)
            if move.is_table_move and card in position.run_from(move.card):
                return Text(SPLITS_RUN, card=card, leader=move.card)
    return Text(NEED_NOT_MOVE, card=card)


def _instead(made: Move, better: Move, plan: Plan) -> Text:
    (card, target, _), is_first = better, better == plan.moves()[0]
    if target is Place.HOME:
        return Text(COULD_STAY, card=card)
    if isinstance(target, Card) and better != made and better in plan.near_moves():
        return Text(COULD_BUILD if is_first else COULD_BUILD_LATER, card=card, host=target)
    if is_first and better != made:
        return Text(COULD_PARK if target is Place.CELL else COULD_FILL, card=card)
    return Text(COULD_WAIT, card=card)


def _obstacles(made: Move, plan: Plan, replaces: Move | None = None) -> Iterator[_Obstacle]:
    """Plays the plan after `made`, and yields those of its moves that are then illegal."""
    position, planned = plan.start.play(made), 0
    for move in (move for step in plan.steps for move in step.moves):
        is_made = move.card == made.card and layout_of(position)[made.card] == encode_move(move)[1]
        if is_made or move == replaces or position.is_home(move.card):
            pass
        elif refusal(position, move) is None:
            position = position.play(move)
        else:
            yield _Obstacle(move, position, planned)
        planned += move.is_table_move


def _space_used_up(made: Move, obstacles: list[_Obstacle], is_set_back: IsSetBack) -> Text | None:
    """Explains a move to a cell or an empty column by the card that then finds no room."""
    (first, position, planned), card = obstacles[0], made.card
    guest, target, _ = first
    if card not in position.cells and all(column[:1] != (card,) for column in position.columns):
        return None
    limit = position.run_limit(to_empty_column=target is Place.EMPTY)
    has_a_place = isinstance(target, Card) or (target is Place.EMPTY and not all(position.columns))
    if has_a_place:
        is_blocked = len(position.run_from(guest)) > limit and is_set_back(first, planned)
        return Text(TAKES_ROOM, card=card, guest=guest) if is_blocked else None
    is_full = None not in position.cells if target is Place.CELL else all(position.columns)
    if target is not made.target or not is_full or guest == card:
        return None
    under, is_cell = beneath(position, guest), target is Place.CELL
    for move, _, planned in obstacles[1:]:
        goal = next((each for each in move[:2] if each in under), None)
        if goal is None or move.target is Place.CELL or not is_set_back(move, planned):
            continue
        if move.is_table_move:
            template = TAKES_CELL_TO_DIG if is_cell else TAKES_COLUMN_TO_DIG
        else:
            template = TAKES_CELL if is_cell else TAKES_COLUMN
        return Text(template, card=card, guest=guest, goal=goal)
    fill = next((each for each in obstacles if each.move.target is Place.EMPTY), None)
    is_for_another = fill is not None and fill.move.card != card
    if is_cell and not under and fill and is_for_another and is_set_back(fill.move, fill.planned):
        return Text(TAKES_CELL_TO_CLEAR, card=card, guest=guest, goal=fill.move.card)
    for (goal, target, _), _, planned in obstacles[1:]:
        if target is Place.HOME and goal != guest and is_set_back(Move(goal, target), planned):
            return Text(TAKES_CELL if is_cell else TAKES_COLUMN, card=card, guest=guest, goal=goal)
    return None


def _host_sent_home(host: Card, guest: Card, before: Position, loses: bool) -> Text:
    """Explains sending home a card that the plan builds on.

    A win that put no card on `host` would still win with it at home, so a loss proves a need.
    """
    if _is_only_way(before, guest, host):
        return Text(NEEDED_HOST, guest=guest, host=host)
    return Text(HOME_TOO_SOON if loses else HOME_EARLY, card=host, guest=guest)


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


def _is_only_way(position: Position, guest: Card, host: Card) -> bool:
    """Whether every win puts `guest` on `host`, because it has nowhere else to go at first."""
    rules, source = position.rules, position.column_of(guest)
    if source is None or rules.cells or rules.moves_runs or rules.fills(guest):
        return False
    under = beneath(position, guest)
    others = [other for other in DECK if other != host and rules.builds(guest, other)]
    must_move = any(card.suit == guest.suit and card < guest for card in under)
    return must_move and all(position.is_home(other) or other in under for other in others)

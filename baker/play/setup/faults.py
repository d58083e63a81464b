"""What keeps a draft from being a position."""

from itertools import pairwise

from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.play.setup.draft import Draft
from baker.play.setup.order import dealt_sizes

MOST_NAMED = 6  # More cards than this are counted, and not listed.

_TWICE = QT_TRANSLATE_NOOP("Baker", "On the table twice: {cards}.")
_MANY_TWICE = QT_TRANSLATE_NOOP("Baker", "On the table twice: %n card(s).")
_MISSING = QT_TRANSLATE_NOOP("Baker", "Still to place: {cards}.")
_MANY_MISSING = QT_TRANSLATE_NOOP("Baker", "Still to place: %n card(s).")
_REST_HOME = QT_TRANSLATE_NOOP(
    "Baker", "The %n card(s) that are left can all go on the home piles."
)
_ONE_HOME = QT_TRANSLATE_NOOP("Baker", "The {card} is left, and can go on its home pile.")
_ACES = QT_TRANSLATE_NOOP("Baker", "{game} starts with %n Ace(s) home.")
_WON = QT_TRANSLATE_NOOP("Baker", "Every card is home, so there is nothing to play.")
_TOO_LONG = QT_TRANSLATE_NOOP(
    "Baker", "Check column {number}: no deal of this game leads to the {card} lying there."
)
_ROW_TOO_LONG = QT_TRANSLATE_NOOP(
    "Baker", "Check row {number}: no deal of this game leads to the {card} lying there."
)


def faults(draft: Draft) -> list[Text]:
    """A sentence for each thing that is wrong. With none, the draft can be played."""
    found = []
    if duplicates := draft.duplicates:
        is_few = len(duplicates) <= MOST_NAMED
        found.append(
            Text(_TWICE, cards=duplicates) if is_few else Text(_MANY_TWICE, n=len(duplicates))
        )
    if draft.unplaced:
        found.append(_unplaced_text(draft))
    if found:
        return found
    position, rules = draft.unchecked_position(), draft.rules
    if not rules.allows_home(position.foundations):
        return [Text(_ACES, game=Text(rules.name), n=rules.aces_set_aside)]
    return [Text(_WON)] if position.is_won else []


def column_warning(draft: Draft, *, has_rows: bool = False) -> Text | None:
    """A warning if a column cannot come from a deal, as when two were entered as one.

    The position can still be played.
    """
    deepest = max(dealt_sizes(draft.rules).values())
    for number, column in enumerate(draft.columns, 1):
        for host, card in pairwise(column[deepest - 1 :]):
            if not draft.rules.builds(card, host):
                return Text(_ROW_TOO_LONG if has_rows else _TOO_LONG, number=number, card=card)
    return None


def _unplaced_text(draft: Draft) -> Text:
    left, blocked_from_home = draft.unplaced, draft.blocked_from_home
    if not blocked_from_home:
        return Text(_ONE_HOME, card=left[0]) if len(left) == 1 else Text(_REST_HOME, n=len(left))
    if len(left) <= MOST_NAMED:
        return Text(_MISSING, cards=left)
    return Text(_MANY_MISSING, n=len(left))

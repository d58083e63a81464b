"""The sentence for each way in which a card can be trapped."""

from collections.abc import Sequence
from typing import NamedTuple

from baker.advice.answers import LossExplanation
from baker.engine import Rules
from baker.engine.cards import DECK, KING
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.solver.losses.trapped import Cause, Trapped


class TrappedWording(NamedTuple):
    """One claim in two wordings. The command line has no table to mark, so it says more."""

    window: str
    command_line: str


_UNDER = "{card} can never go home: it is under {holder}, "
WORDINGS = {
    Cause.NO_HOST_LEFT: TrappedWording(
        QT_TRANSLATE_NOOP(
            "Baker", "The {card} is trapped under the {holder}, which has no card left to go on."
        ),
        _UNDER + "which has no card left to go to.",
    ),
    Cause.KING: TrappedWording(
        QT_TRANSLATE_NOOP(
            "Baker", "The {card} is trapped under the {holder}, a King that can never move."
        ),
        _UNDER + "a King that can never move.",
    ),
    Cause.HOSTS_COVERED: TrappedWording(
        QT_TRANSLATE_NOOP(
            "Baker",
            "The {card} is trapped under the {holder}, and no card that could take the {holder} can"
            " be uncovered.",
        ),
        _UNDER + "and no card that could take it ({hosts}) is ever uncovered.",
    ),
    Cause.HOLDER_STUCK: TrappedWording(
        QT_TRANSLATE_NOOP(
            "Baker",
            "The {card} is trapped under the {holder}, which no sequence of moves can free.",
        ),
        _UNDER + "which no sequence of moves can free.",
    ),
    Cause.NO_WAY_HOME: TrappedWording(
        QT_TRANSLATE_NOOP("Baker", "No sequence of moves gets the {card} home."),
        "{card} can never go home, by any sequence of moves.",
    ),
}


def window_explanation(trapped: Trapped, every: Sequence[Trapped], rules: Rules) -> LossExplanation:
    """Explains `trapped`. `every` has each suit's lowest trapped card, where one is proved."""
    card, holder, cause = trapped.card, trapped.holder, trapped.cause
    if holder is not None and (rules.cells or rules.fills(holder)):
        cause = Cause.HOLDER_STUCK  # With a free space, a lack of hosts explains nothing.
    most_home = len(DECK) - sum(KING + 1 - each.card.rank for each in every)
    if holder is None:
        return LossExplanation(card, (), Text(WORDINGS[cause].window, card=card), most_home)
    return LossExplanation(
        card, (holder,), Text(WORDINGS[cause].window, card=card, holder=holder), most_home
    )


def command_line_sentence(trapped: Trapped) -> str:
    template, hosts = WORDINGS[trapped.cause].command_line, ", ".join(map(str, trapped.hosts))
    return template.format(card=trapped.card, holder=trapped.holder, hosts=hosts)

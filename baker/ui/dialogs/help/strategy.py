"""The strategy of the two main games, point by point."""

from typing import NamedTuple

from baker.engine.text import QT_TRANSLATE_NOOP
from baker.ui.dialogs.help.examples import Example, example


class StrategyPoint(NamedTuple):
    lead: str
    reason: str
    example: Example | None = None


_DOZEN = (
    StrategyPoint(
        QT_TRANSLATE_NOOP("Baker", "Count what covers each Ace"),
        QT_TRANSLATE_NOOP("Baker", "Before you move, see where each of those cards could go."),
        example(
            QT_TRANSLATE_NOOP(
                "Baker", "Here one card covers the {near}, and three cover the {far}."
            ),
            "JD 6C AH 9S",
            "AC QH 5D 8S",
            near="AH",
            far="AC",
        ),
    ),
    StrategyPoint(
        QT_TRANSLATE_NOOP("Baker", "Check what a move covers"),
        QT_TRANSLATE_NOOP("Baker", "You may need that place for another card."),
        example(
            QT_TRANSLATE_NOOP(
                "Baker",
                "On the {host}, the {card} would take the place that the {other} needs to free"
                " the {ace}.",
            ),
            "KC 9H",
            "JS 8D",
            "AS 8C",
            host="9H",
            card="8D",
            other="8C",
            ace="AS",
        ),
    ),
    StrategyPoint(
        QT_TRANSLATE_NOOP("Baker", "Stack cards in order on a King"),
        QT_TRANSLATE_NOOP(
            "Baker", "They cannot move together, so they tend to stay until they can go home."
        ),
        example(
            QT_TRANSLATE_NOOP(
                "Baker", "The cards on the {king} hide nothing. The others shut in the {low}."
            ),
            "KS QH JC TD",
            "3D QS JH TC",
            king="KS",
            low="3D",
        ),
    ),
    StrategyPoint(
        QT_TRANSLATE_NOOP("Baker", "Choose the place that hides least"),
        QT_TRANSLATE_NOOP(
            "Baker", "Of the cards that you could move onto, pick one with nothing low beneath it."
        ),
        example(
            QT_TRANSLATE_NOOP(
                "Baker",
                "Put the {card} on the {good}. On the {bad} it would bury the {low} deeper.",
            ),
            "9C 6H",
            "KD TC 7S",
            "2C JH 7D",
            card="6H",
            good="7S",
            bad="7D",
            low="2C",
        ),
    ),
    StrategyPoint(
        QT_TRANSLATE_NOOP("Baker", "Do not hurry to empty a column"),
        QT_TRANSLATE_NOOP("Baker", "It is no gain: you have one place fewer to put a card."),
    ),
    StrategyPoint(
        QT_TRANSLATE_NOOP("Baker", "Take one suit far"),
        QT_TRANSLATE_NOOP(
            "Baker", "That often frees more cards than keeping all four home piles level."
        ),
    ),
    StrategyPoint(
        QT_TRANSLATE_NOOP("Baker", "Try moves out with Undo"),
        QT_TRANSLATE_NOOP("Baker", "Undo is free, and never counts as help."),
    ),
)
_THREE_CELLS_FULL = "QC", "2D", "JS", ""
_GAME = (
    StrategyPoint(
        QT_TRANSLATE_NOOP("Baker", "Keep cells free"),
        QT_TRANSLATE_NOOP(
            "Baker",
            "With each cell in use, fewer cards can move together. With no free cell or empty"
            " column, only one card moves.",
        ),
        example(
            QT_TRANSLATE_NOOP(
                "Baker",
                "One free cell lets two cards move, so the three from the {card} cannot reach the"
                " {host}.",
            ),
            "KD 9H 8H 7H",
            "4C TH",
            cells=_THREE_CELLS_FULL,
            card="9H",
            host="TH",
        ),
    ),
    StrategyPoint(
        QT_TRANSLATE_NOOP("Baker", "Value an empty column above a cell"),
        QT_TRANSLATE_NOOP("Baker", "It lets twice as many cards move together."),
        example(
            QT_TRANSLATE_NOOP(
                "Baker", "Now four cards can move, and the three from the {card} reach the {host}."
            ),
            "KD 9H 8H 7H",
            "4C TH",
            "",
            cells=_THREE_CELLS_FULL,
            card="9H",
            host="TH",
        ),
    ),
    StrategyPoint(
        QT_TRANSLATE_NOOP("Baker", "Know the way out of a cell"),
        QT_TRANSLATE_NOOP(
            "Baker", "A card can lie on only one other. Find that one before you use a cell."
        ),
        example(
            QT_TRANSLATE_NOOP(
                "Baker", "The {card} waits for the {host}, which lies under two cards."
            ),
            "6S QD 9C",
            cells=("5S", "", "", ""),
            card="5S",
            host="6S",
        ),
    ),
    StrategyPoint(
        QT_TRANSLATE_NOOP("Baker", "Look for a suit that blocks itself"),
        QT_TRANSLATE_NOOP(
            "Baker",
            "A card that lies on a lower one of its suit must move before that suit can finish.",
        ),
        example(
            QT_TRANSLATE_NOOP(
                "Baker",
                "The {high} cannot go home before the {low}, so it needs another place first.",
            ),
            "3D 9S JD",
            high="JD",
            low="3D",
        ),
    ),
)
POINTS = {"bakers-dozen": _DOZEN, "bakers-game": _GAME}

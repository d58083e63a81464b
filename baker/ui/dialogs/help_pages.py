"""The words of the help. A game's rules are worded from its row of data."""

from html import escape

from PySide6.QtGui import QKeySequence

from baker.engine import Build, Fill, Rules
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.ui import words

_GOAL = QT_TRANSLATE_NOOP(
    "Baker",
    "Bring all 52 cards home: each foundation takes one suit, in order from Ace to King."
    " A card that is home stays there.",
)
_DEAL = QT_TRANSLATE_NOOP("Baker", "The cards are dealt face up into {columns} columns.")
_KINGS_SUNK = QT_TRANSLATE_NOOP("Baker", "Each King starts beneath the other cards of its column.")
_ACES_HOME = QT_TRANSLATE_NOOP("Baker", "The Aces start on the foundations.")
_FIRST_ACES_HOME = QT_TRANSLATE_NOOP("Baker", "Two Aces start on the foundations.")
_HOME_AS_DEALT = QT_TRANSLATE_NOOP("Baker", "A card that fits its foundation is dealt there.")
_CELLS = QT_TRANSLATE_NOOP("Baker", "There are {cells} cells. Each holds any one card.")
_DEALT_TO_CELLS = QT_TRANSLATE_NOOP("Baker", "The last {count} cards of the deal start in cells.")
_ONE_CARD = QT_TRANSLATE_NOOP("Baker", "Only the exposed card of a column moves, one at a time.")
_RUNS = QT_TRANSLATE_NOOP(
    "Baker", "A run moves as one if it is no longer than the number of free cells plus one."
)
_SPACES_DOUBLE = QT_TRANSLATE_NOOP(
    "Baker", "Each empty column, other than the one you move to, doubles that length."
)
_BUILDS = {
    Build.ANY_SUIT: QT_TRANSLATE_NOOP(
        "Baker", "A card goes on any exposed card that is one rank higher: the 7♥ on any 8."
    ),
    Build.SAME_SUIT: QT_TRANSLATE_NOOP(
        "Baker", "A card goes only on the next higher card of its own suit: the 7♥ on the 8♥."
    ),
    Build.ALTERNATE_COLOURS: QT_TRANSLATE_NOOP(
        "Baker", "A card goes on one a rank higher and of the other colour: the 7♥ on a black 8."
    ),
}
_FILLS = {
    Fill.NOTHING: QT_TRANSLATE_NOOP("Baker", "A column that is emptied can never be filled again."),
    Fill.KING: QT_TRANSLATE_NOOP("Baker", "Only a King can move into an empty column."),
    Fill.ANY: QT_TRANSLATE_NOOP("Baker", "Any card can move into an empty column."),
}

# Strategy and origin, by game id.
_LORE = {
    "bakers-dozen": (
        QT_TRANSLATE_NOOP(
            "Baker",
            "Find the Aces first, and see what it would cost to dig each one out. Every card that"
            " you lay down buries the column beneath it, so pick the place with nothing low"
            " underneath. Long runs cannot be shifted; on a King they do no harm. Do not hurry to"
            " empty a column, since you lose a place to build. Pushing one suit far ahead often"
            " loosens the table more than keeping all four level. Try a line, and undo it if it"
            " fails.",
        ),
        QT_TRANSLATE_NOOP(
            "Baker",
            "A traditional patience, named for its thirteen columns. Despite the name it has no"
            " connection with Baker's Game.",
        ),
    ),
    "bakers-game": (
        QT_TRANSLATE_NOOP(
            "Baker",
            "Each card has just one other card to lie on, so room is everything. Work towards an"
            " empty column early, and fill it only with a card that starts a long run. Before you"
            " put a card in a cell, know how it will come out. About one deal in four cannot be"
            " won.",
        ),
        QT_TRANSLATE_NOOP(
            "Baker",
            "Martin Gardner wrote about this game in Scientific American in June 1968. It is the"
            " parent of FreeCell.",
        ),
    ),
    "spanish-patience": (
        QT_TRANSLATE_NOOP(
            "Baker",
            "An empty column takes any card, so clear one as early as you can and use it to turn"
            " runs over. Columns without a King are the easiest to clear. Try to get each space"
            " back after you use it.",
        ),
        QT_TRANSLATE_NOOP(
            "Baker",
            "The gentlest variant of Baker's Dozen. Books and programs differ on its rules; here"
            " the only change is that empty columns can be filled.",
        ),
    ),
    "portuguese": (
        QT_TRANSLATE_NOOP(
            "Baker",
            "Play it as you would Baker's Dozen. The Kings begin at the bottom, so an empty column"
            " helps only where one King lies on another: moving it gives you a second place for"
            " a Queen.",
        ),
        QT_TRANSLATE_NOOP(
            "Baker", "A variant of Baker's Dozen that lies between it and Spanish Patience."
        ),
    ),
    "beleaguered-castle": (
        QT_TRANSLATE_NOOP(
            "Baker",
            "Almost every win begins with an empty column, so plan how to clear one before you"
            " move at all. Keep the foundations level, because a card that has gone home can no"
            " longer hold another. Use spaces to put Kings where they block nothing. About one"
            " deal in three cannot be won.",
        ),
        QT_TRANSLATE_NOOP(
            "Baker",
            "A traditional patience. The foundations are the castle, and the two wings of cards"
            " are the army that besieges it.",
        ),
    ),
    "eight-off": (
        QT_TRANSLATE_NOOP(
            "Baker",
            "Eight cells fill up faster than you think, and only they let you move runs, so keep"
            " several free. Dig for the Aces and 2s, and empty a column when a King is ready to"
            " move in. Nearly every deal can be won.",
        ),
        QT_TRANSLATE_NOOP(
            "Baker",
            "A close relative of Baker's Game, named for the eight cards that can be held off the"
            " table.",
        ),
    ),
    "freecell": (
        QT_TRANSLATE_NOOP(
            "Baker",
            "Free the Aces and 2s early, and keep cells open: each one lengthens the run that you"
            " can move. An empty column is worth more than a cell. Build long runs on Kings and"
            " Queens. Only eight of the first million deals cannot be won; 11982 is the first.",
        ),
        QT_TRANSLATE_NOOP(
            "Baker",
            "Paul Alfille made it from Baker's Game by building in alternating colours instead of"
            " by suit. Deal numbers here give the same cards as in Microsoft's FreeCell.",
        ),
    ),
    "good-measure": (
        QT_TRANSLATE_NOOP(
            "Baker",
            "Play it as you would Baker's Dozen, with fewer places to build. Dig out the other "
            "two Aces early, and avoid emptying a column.",
        ),
        QT_TRANSLATE_NOOP(
            "Baker",
            "A variant of Baker's Dozen, with two Aces thrown in for good measure.",
        ),
    ),
    "seahaven-towers": (
        QT_TRANSLATE_NOOP(
            "Baker",
            "Only free cells let a run move, so count them before you dig. Empty a column when "
            "a King is ready to move in.",
        ),
        QT_TRANSLATE_NOOP(
            "Baker",
            "Art Cabral wrote it for the Macintosh in 1988.",
        ),
    ),
    "forecell": (
        QT_TRANSLATE_NOOP(
            "Baker",
            "Start by getting cards out of the cells. An empty column takes only a King, so it "
            "does not lengthen a run.",
        ),
        QT_TRANSLATE_NOOP(
            "Baker",
            "An older relative of FreeCell, described in Swedish books of patience.",
        ),
    ),
    "streets-and-alleys": (
        QT_TRANSLATE_NOOP(
            "Baker",
            "Plan how to empty a column before you move, and use the space to reach the Aces. "
            "About half of the deals cannot be won.",
        ),
        QT_TRANSLATE_NOOP(
            "Baker",
            "A traditional patience: Beleaguered Castle with the Aces dealt among the other cards.",
        ),
    ),
    "citadel": (
        QT_TRANSLATE_NOOP(
            "Baker",
            "The deal leaves some columns short. Empty one of those first, and use the space to"
            " sort the long ones.",
        ),
        QT_TRANSLATE_NOOP(
            "Baker",
            "A traditional variant of Beleaguered Castle.",
        ),
    ),
}

_POINTER = (
    QT_TRANSLATE_NOOP("Baker", "Drag a card or a run. The places that it can go light up."),
    QT_TRANSLATE_NOOP(
        "Baker",
        "Tap a card to send it to its best place: home, a column, an empty column or a cell."
        " With that setting off, a double-tap sends it home.",
    ),
    QT_TRANSLATE_NOOP(
        "Baker",
        "Hold the right button on a card, or press a covered one for a moment, to see it whole"
        " and light up the cards that it could go on.",
    ),
    QT_TRANSLATE_NOOP("Baker", "Drop a board file on the window to play it."),
)
_CURSOR_KEYS = {
    "Left; Right": QT_TRANSLATE_NOOP("Baker", "Move the cursor from pile to pile"),
    "Up; Down": QT_TRANSLATE_NOOP("Baker", "Along a column, then to the next row"),
    "PgUp; PgDown": QT_TRANSLATE_NOOP("Baker", "From card to card within a column"),
    "Home; End": QT_TRANSLATE_NOOP("Baker", "To the first or the last column"),
    "Space": QT_TRANSLATE_NOOP("Baker", "Pick up or drop a card or a run"),
    "Return": QT_TRANSLATE_NOOP("Baker", "Tap the card, or play the hint on show"),
    "Esc": QT_TRANSLATE_NOOP("Baker", "Put the card back, or hide the hint"),
}
_SOLVER = (
    QT_TRANSLATE_NOOP(
        "Baker",
        "A hint with a solid arrow is part of a win: keep following hints and you will finish."
        " A broken arrow is only a guess, made while there is no verdict.",
    ),
    QT_TRANSLATE_NOOP(
        "Baker",
        "The corner of the status bar says whether the game can still be won. If it is lost, go"
        " back to the last winnable position, or review the game to see the move that lost it.",
    ),
    QT_TRANSLATE_NOOP(
        "Baker",
        "A game counts from your first move. Giving it up for another deal is a loss; restarting,"
        " switching games and quitting are not. A win with help counts, and is marked so.",
    ),
)
_RULES_HEADING = QT_TRANSLATE_NOOP("Baker", "Rules")
_LORE_HEADINGS = (QT_TRANSLATE_NOOP("Baker", "Strategy"), QT_TRANSLATE_NOOP("Baker", "Origin"))
_POINTER_HEADING = QT_TRANSLATE_NOOP("Baker", "Mouse and touch")
_KEYS_HEADING = QT_TRANSLATE_NOOP("Baker", "Keyboard")
_SOLVER_HEADING = QT_TRANSLATE_NOOP("Baker", "Hints and results")


def game_page(rules: Rules, picture: str) -> str:
    """HTML. `picture` is the element that shows the game."""
    points = [
        _DEAL,
        *[_KINGS_SUNK] * rules.kings_sunk,
        *[_ACES_HOME] * rules.aces_home,
        *[_FIRST_ACES_HOME] * bool(rules.first_aces_home),
        *[_HOME_AS_DEALT] * rules.home_as_dealt,
        _BUILDS[rules.build],
        _FILLS[rules.fill],
        *[_CELLS] * bool(rules.cells),
        *[_DEALT_TO_CELLS] * bool(rules.dealt_to_cells),
        _RUNS if rules.moves_runs else _ONE_CARD,
        *[_SPACES_DOUBLE] * (rules.moves_runs and rules.fill is Fill.ANY),
    ]
    figures = {"columns": rules.columns, "cells": rules.cells, "count": rules.dealt_to_cells}
    lore = zip(_LORE_HEADINGS, _LORE.get(rules.id, ()), strict=False)
    return (
        f"{_element('h2', rules.name)}{_element('p', _GOAL)}<p>{picture}</p>"
        f"{_element('h3', _RULES_HEADING)}"
        f"<ul>{''.join(_element('li', point, **figures) for point in points)}</ul>"
        + "".join(_element("h3", heading) + _element("p", text) for heading, text in lore)
    )


def controls_page(shortcuts: list[tuple[str, str]]) -> str:
    """HTML. `shortcuts` has the keys and the name of each command."""
    keys = [(_key_names(keys), words.translated(use)) for keys, use in _CURSOR_KEYS.items()]
    rows = "".join(
        f"<tr><td><b>{escape(key)}</b></td><td>{escape(use)}</td></tr>"
        for key, use in keys + shortcuts
    )
    return (
        _element("h3", _POINTER_HEADING)
        + "".join(_element("p", text) for text in _POINTER)
        + _element("h3", _KEYS_HEADING)
        + f'<table cellpadding="3">{rows}</table>'
        + _element("h3", _SOLVER_HEADING)
        + "".join(_element("p", text) for text in _SOLVER)
    )


def _key_names(keys: str) -> str:
    native = QKeySequence.SequenceFormat.NativeText
    return ", ".join(key.toString(native) for key in QKeySequence.listFromString(keys))


def _element(tag: str, template: str, **values: object) -> str:
    return f"<{tag}>{escape(words.shown(Text(template, **values)))}</{tag}>"

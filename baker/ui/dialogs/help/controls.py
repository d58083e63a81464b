"""The first page: how to move cards, get help and learn, what counts, and every key."""

from PySide6.QtGui import QAction, QKeySequence

from baker.engine.text import QT_TRANSLATE_NOOP
from baker.ui import words
from baker.ui.dialogs.help.page import HelpPage
from baker.ui.words import tr

_SECTIONS = {
    QT_TRANSLATE_NOOP("Baker", "Moving cards"): (
        QT_TRANSLATE_NOOP("Baker", "Drag a card. The places where it can go light up."),
        QT_TRANSLATE_NOOP(
            "Baker",
            "Tap a card to send it home, or else to a column or a cell. If you turn tapping off in"
            " Settings, click a card to select it, then click where it should go.",
        ),
        QT_TRANSLATE_NOOP(
            "Baker",
            "Hold the right button on a card, or press a covered one for a moment, to see it"
            " whole and light up the cards that it could go on.",
        ),
        QT_TRANSLATE_NOOP(
            "Baker",
            "To find a card, point at a home pile or tap it: the card that it needs next lights up."
            " Or type a rank, such as 7 or Q. Neither counts as help.",
        ),
        QT_TRANSLATE_NOOP(
            "Baker",
            "Double-tap a home pile, or press S, to send home every card that can go. That can lose"
            " the game, if one of them is still needed. One Undo brings them all back.",
        ),
        QT_TRANSLATE_NOOP(
            "Baker",
            "Cards and Table (V) has other decks, backs and tables, and a left-handed layout.",
        ),
    ),
    QT_TRANSLATE_NOOP("Baker", "When you are stuck"): (
        QT_TRANSLATE_NOOP(
            "Baker",
            "Hint (H) shows a move with an arrow, and says why. An arrow with a question mark is a"
            " guess. A nudge (Shift+H) lights up only the card to aim for, and Check (C) says"
            " whether the game can still be won.",
        ),
        QT_TRANSLATE_NOOP(
            "Baker",
            "When no more cards can go home, Baker says so, and offers to go back to where the"
            " game could still be won. For easier deals, click the game's name.",
        ),
    ),
    QT_TRANSLATE_NOOP("Baker", "Getting better"): (
        QT_TRANSLATE_NOOP(
            "Baker",
            "Study (R) shows where a game was lost, which moves were wasted, and a way to win. A"
            " red card with a padlock is trapped. Move cards freely there: your game stays as it"
            " was.",
        ),
        QT_TRANSLATE_NOOP(
            "Baker",
            "Puzzles (T) gives you one that suits how well you play. Any moves that reach its goal"
            " pass, and only your first try counts. Puzzles are not counted as games.",
        ),
        QT_TRANSLATE_NOOP(
            "Baker",
            "Learn (L) has a short course, what you are good and weak at, the puzzles that you"
            " missed, and puzzles made from your own losing moves.",
        ),
    ),
    QT_TRANSLATE_NOOP("Baker", "What counts"): (
        QT_TRANSLATE_NOOP(
            "Baker",
            "A game counts from your first move. Giving it up for another deal is a loss, unless"
            " the deal could never be won. Restarting, switching games and quitting are free.",
        ),
        QT_TRANSLATE_NOOP(
            "Baker",
            "A win counts as helped after a hint or a nudge, going back to a winnable"
            " position, the solution, Study, or being told that it is lost. Help stays with the"
            " deal, however often you play it. Undo is free.",
        ),
        QT_TRANSLATE_NOOP(
            "Baker",
            "Your best time and fewest moves come only from wins without help, at the first"
            " attempt at a deal.",
        ),
        QT_TRANSLATE_NOOP(
            "Baker",
            "Sending a card home is free, so only your other moves are counted. Beside the count"
            " stands the fewest that win the deal, with ~ while that is only the best known.",
        ),
        QT_TRANSLATE_NOOP(
            "Baker",
            "Any win earns a star. One and a half times the fewest moves earns two, and the proved"
            " fewest three. Stars won with help are hollow. Three without help are a perfect game.",
        ),
        QT_TRANSLATE_NOOP(
            "Baker",
            "Each game has a tour of sixty deals, from easy to hard. Shift+T opens it.",
        ),
    ),
}
_CURSOR_KEYS = {
    "Left; Right": QT_TRANSLATE_NOOP("Baker", "Move the cursor from pile to pile"),
    "Up; Down": QT_TRANSLATE_NOOP("Baker", "Up or down a column, then to the next pile"),
    "PgUp; PgDown": QT_TRANSLATE_NOOP("Baker", "From card to card within a pile"),
    "Home; End": QT_TRANSLATE_NOOP("Baker", "To the first or the last column or row"),
    "Space": QT_TRANSLATE_NOOP("Baker", "Pick up or put down a card"),
    "Return": QT_TRANSLATE_NOOP("Baker", "Tap the card, or play the hint on show"),
    "Esc": QT_TRANSLATE_NOOP("Baker", "Put the card back, or hide the hint"),
}
_NATIVE = QKeySequence.SequenceFormat.NativeText


def write_controls(page: HelpPage, actions: list[QAction]) -> None:
    for heading, paragraphs in _SECTIONS.items():
        page.heading(words.translated(heading))
        page.paragraphs(*map(words.translated, paragraphs))
    page.heading(tr("Keyboard"))
    cursor = [(_key_names(keys), words.translated(use)) for keys, use in _CURSOR_KEYS.items()]
    cursor.append(("A, 2–9, 0, J, Q, K", tr("Light up the cards of a rank. 0 is the 10")))
    commands = [
        (action.shortcut().toString(_NATIVE), words.bare_label(action.text()))
        for action in actions
        if action.shortcuts()
    ]
    page.keys(cursor + commands)


def _key_names(keys: str) -> str:
    return ", ".join(key.toString(_NATIVE) for key in QKeySequence.listFromString(keys))

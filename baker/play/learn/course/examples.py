"""Each chapter's point, and its example: a shortest win that cannot do without that point."""

from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.play.learn.course.lesson import LessonStep, text_with_cards
from baker.puzzles.themes import PuzzleTheme

POINTS = {
    PuzzleTheme.CHOOSE_HOST: QT_TRANSLATE_NOOP(
        "Baker", "When a card fits in two places, choose the one that hides nothing you need."
    ),
    PuzzleTheme.HOLD_BACK: QT_TRANSLATE_NOOP(
        "Baker", "Before you send a card home, ask whether a lower card still needs to lie on it."
    ),
    PuzzleTheme.ONE_SUIT: QT_TRANSLATE_NOOP(
        "Baker", "Taking one suit far ahead often frees more cards than keeping all four level."
    ),
    PuzzleTheme.PREPARE: QT_TRANSLATE_NOOP(
        "Baker", "The best move often sends nothing home. It makes room for the move after it."
    ),
    PuzzleTheme.KEEP_CELL: QT_TRANSLATE_NOOP(
        "Baker", "If a card can go on another, leave the cell for a card that has nowhere else."
    ),
    PuzzleTheme.LEAVE_CELL: QT_TRANSLATE_NOOP(
        "Baker", "A cell is only lent. When its card fits on a column, you can have the cell back."
    ),
    PuzzleTheme.EMPTY_COLUMN: QT_TRANSLATE_NOOP(
        "Baker",
        "An empty column is worth more than a cell: it takes any card, or several in order.",
    ),
    PuzzleTheme.MOVE_RUN: QT_TRANSLATE_NOOP(
        "Baker",
        "Cards in order, called a run, move as one. Each free cell lets one more card come along.",
    ),
}

_TWO_PLACES = QT_TRANSLATE_NOOP(
    "Baker",
    "The {card} fits on the {host} and on the {other}. But the {other} lies on the {low}, which"
    " has to go home sooner. So the {card} goes on the {host}.",
)
_COULD_GO_HOME = QT_TRANSLATE_NOOP(
    "Baker",
    "The {host} could go home, but that would lose: the {card} needs it, to get off the {low}.",
)
_MOVES_ON = QT_TRANSLATE_NOOP(
    "Baker", "The {card} moves on to the {host}. Only now is the {held} free to go."
)
_GOES_AHEAD = QT_TRANSLATE_NOOP(
    "Baker", "The {card} need not wait for the other suits. Sending it home uncovers the {next}."
)
_FOLLOWS = QT_TRANSLATE_NOOP("Baker", "The {card} follows it, and uncovers the {next}.")
_ONLY_UNCOVERS = QT_TRANSLATE_NOOP(
    "Baker",
    "The {blocker} covers the {low}, and fits on no card that is free. Moving the {card} sends"
    " nothing home, but it uncovers the {next}.",
)
_SPARE_THE_CELL = QT_TRANSLATE_NOOP(
    "Baker",
    "One cell is free. The {card} could take it, but the {other} will need it. So the {card} goes"
    " on the {host}.",
)
_OUT_OF_A_CELL = QT_TRANSLATE_NOOP(
    "Baker",
    "Every cell is full, and the {other} is in the way. The {card} can come back onto the {host}.",
)
_CLEARS_A_COLUMN = QT_TRANSLATE_NOOP(
    "Baker",
    "Every cell is full, and the {other} is in the way. Putting the {card} on the {host} empties a"
    " column.",
)
_ONE_MORE_CELL = QT_TRANSLATE_NOOP(
    "Baker",
    "The run from the {run} has three cards, and one free cell lets only two move. So first the"
    " {card} leaves its cell.",
)
_WHOLE_RUN = QT_TRANSLATE_NOOP(
    "Baker", "With two cells free, all three cards go onto the {host}, and that frees the {low}."
)
_THEN_ONTO = QT_TRANSLATE_NOOP("Baker", "Now the {card} goes on the {host}, and frees the {low}.")
_THEN_CELL = QT_TRANSLATE_NOOP("Baker", "Now the {card} takes a free cell, and frees the {low}.")
_THEN_EMPTY = QT_TRANSLATE_NOOP("Baker", "Now the {card} has a place to go, and frees the {low}.")
_WON = QT_TRANSLATE_NOOP(
    "Baker",
    "The rest went home by itself. Now look for the same idea in three puzzles. Where one limits"
    " your moves, you have none to spare.",
)


def _example(
    theme: PuzzleTheme, board: str, *moves: tuple[str, Text]
) -> tuple[PuzzleTheme, tuple[LessonStep, ...]]:
    heading = theme.label.template
    watched = (
        LessonStep(heading, text, move, cards=_cards_in(text), is_watched=True)
        for move, text in moves
    )
    point = LessonStep(heading, Text(POINTS[theme]), start=board)
    return theme, (point, *watched, LessonStep(heading, Text(_WON)))


def _cards_in(text: Text) -> str:
    return " ".join(map(str, text.values.values()))


def _move(move: str, template: str, **others: str) -> tuple[str, Text]:
    """The template may name the move's own {card} and {host}."""
    card, _, host = move.partition(">")
    cards = {"card": card, "host": host, **others}
    named = {name: each for name, each in cards.items() if f"{{{name}}}" in template}
    return move, text_with_cards(template, **named)


_BAKERS_DOZEN = (
    _example(
        PuzzleTheme.CHOOSE_HOST,
        "/KD/9D QS TD//9S JS/KS//JD/KH//QD QH TS//",
        _move("TD>JD", _TWO_PLACES, other="JS", low="9S"),
        _move("JS>QS", _THEN_ONTO, low="9S"),
    ),
    _example(
        PuzzleTheme.HOLD_BACK,
        "//KH JH 8D TD//9H JC TC 9D 8C QS JS/9C//KS QH/KC KD QD JD TH QC////",
        _move("TD>JS", _COULD_GO_HOME, low="8D"),
        _move("TD>JH", _MOVES_ON, held="JS"),
    ),
    _example(
        PuzzleTheme.ONE_SUIT,
        "//KC TC TH TD JH QS//KD QC QH JC/KH//KS JD/QD JS////",
        _move("JS>home", _GOES_AHEAD, next="QD"),
        _move("QS>home", _FOLLOWS, next="JH"),
        _move("JH>QD", _THEN_ONTO, low="TD"),
    ),
    _example(
        PuzzleTheme.PREPARE,
        "///KC QD/KH JH//KD QH JD JC//KS QS TH TC QC////",
        _move("JH>QD", _ONLY_UNCOVERS, blocker="QC", low="TC", next="KH"),
        _move("QC>KH", _THEN_ONTO, low="TC"),
    ),
)

_BAKERS_GAME = (
    _example(
        PuzzleTheme.KEEP_CELL,
        "JH KC QC -|JS/QD/9S 9H TH QH/JC KH/KD/TS/JD QS/KS",
        _move("QH>KH", _SPARE_THE_CELL, other="TH"),
        _move("TH>cell", _THEN_CELL, low="9H"),
    ),
    _example(
        PuzzleTheme.LEAVE_CELL,
        "QC TS QS JH|KC JD/KD/KS JC 8D 9H 9C 8S KH/TC/QD TD JS 9S/9D/QH/TH",
        _move("JH>QH", _OUT_OF_A_CELL, other="KH"),
        _move("KH>cell", _THEN_CELL, low="8S"),
    ),
    _example(
        PuzzleTheme.EMPTY_COLUMN,
        "QC QD KC KS|JC/9C 9D KD/JS TH JD/QS TD/KH TC/JH/TS/9S QH",
        _move("JH>QH", _CLEARS_A_COLUMN, other="KD"),
        _move("KD>empty", _THEN_EMPTY, low="9D"),
    ),
    _example(
        PuzzleTheme.MOVE_RUN,
        "8S 9H 9S -|TD/7S 9D QS JS TS/JC TC QH TH/KC/QC KH/8H KD QD/JD KS/JH",
        _move("9H>TH", _ONE_MORE_CELL, run="QS"),
        _move("QS>KS", _WHOLE_RUN, low="9D"),
    ),
    _example(
        PuzzleTheme.PREPARE,
        "JH 9S KS QH|KD/8S 9C JS/QS QD/KC/QC 8D TC/KH JD/TH TS TD/JC 9D",
        _move("QD>KD", _ONLY_UNCOVERS, blocker="JS", low="9C", next="QS"),
        _move("JS>QS", _THEN_ONTO, low="9C"),
    ),
)

_FREECELL = (
    _example(
        PuzzleTheme.KEEP_CELL,
        "QC QS TS -|KC/9H TC JH JC/QD JS/QH/JD 9S TH/KH/KD/KS",
        _move("JC>QH", _SPARE_THE_CELL, other="JH"),
        _move("JH>cell", _THEN_CELL, low="TC"),
    ),
    _example(
        PuzzleTheme.EMPTY_COLUMN,
        "JD JH TS KS|KD/8S KH/JS TH/9S/TD/9D/QS QD/9H 8D QH",
        _move("9S>TD", _CLEARS_A_COLUMN, other="QH"),
        _move("QH>empty", _THEN_EMPTY, low="8D"),
    ),
    _example(
        PuzzleTheme.MOVE_RUN,
        "9S KH KC -|9H QD TS 9C/8C 8S QH JC TD/KS/TH/JS/KD JH 9D QS/TC/JD QC",
        _move("9S>TH", _ONE_MORE_CELL, run="QH"),
        _move("QH>KS", _WHOLE_RUN, low="8S"),
    ),
    _example(
        PuzzleTheme.CHOOSE_HOST,
        "JD KC QD QC|KS/9D QH TD/9S JS/JC/KD TC JH/TH QS/TS/KH",
        _move("TD>JC", _TWO_PLACES, other="JS", low="9S"),
        _move("JS>QH", _THEN_ONTO, low="9S"),
    ),
    _example(
        PuzzleTheme.PREPARE,
        "QC JH KD QS|TD 9S/8H 8S JS/KS/JD/TH KC/KH TS/TC QD 9H/QH JC",
        _move("9H>TS", _ONLY_UNCOVERS, blocker="JS", low="8S", next="QD"),
        _move("JS>QD", _THEN_ONTO, low="8S"),
    ),
)

# A stored place counts a chapter's steps, so an example must keep its number of moves.
EXAMPLES = {
    "bakers-dozen": dict(_BAKERS_DOZEN),
    "bakers-game": dict(_BAKERS_GAME),
    "freecell": dict(_FREECELL),
}

"""The lessons in the rules, for someone who knows only Klondike. The tests prove each claim."""

from baker.engine import Move, Rules
from baker.engine.steps import take_step
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.play.learn.course.lesson import LessonStep, start_of, text_with_cards
from baker.puzzles.puzzle import Puzzle, puzzle_id

_GOAL = QT_TRANSLATE_NOOP("Baker", "The goal")
_FLYING = QT_TRANSLATE_NOOP("Baker", "Why cards fly home")
_MOVING = QT_TRANSLATE_NOOP("Baker", "Moving a card")
_WAITING = QT_TRANSLATE_NOOP("Baker", "When a card waits")
_CELLS = QT_TRANSLATE_NOOP("Baker", "Cells")
_RUNS = QT_TRANSLATE_NOOP("Baker", "Runs")
_EMPTY = QT_TRANSLATE_NOOP("Baker", "An empty column")
_LOOK_AHEAD = QT_TRANSLATE_NOOP("Baker", "Look ahead")
_WELL_SEEN = QT_TRANSLATE_NOOP("Baker", "Well seen")
_READY = QT_TRANSLATE_NOOP("Baker", "You are ready")

_GET_HOME = QT_TRANSLATE_NOOP(
    "Baker",
    "Get every card home: each suit to its own pile, from Ace up to King. All the cards are dealt,"
    " and nothing is hidden. Tap the {card}, or drag it there.",
)
_FLIES_WHEN_SAFE = QT_TRANSLATE_NOOP(
    "Baker",
    "The {card} followed by itself. A card flies home once no other card could need to lie on it.",
)
_FLIES_AT_ONCE = QT_TRANSLATE_NOOP(
    "Baker", "The {card} followed by itself. In this game a card flies home as soon as it can."
)
_ANY_SUIT = QT_TRANSLATE_NOOP(
    "Baker",
    "Unlike in Klondike, colour does not matter: a card goes on any card one rank higher. Only the"
    " last card of a column can move. Put the {card} on the {host} to free the {ace}.",
)
_SAME_SUIT = QT_TRANSLATE_NOOP(
    "Baker",
    "Unlike in Klondike, a card goes only on the next higher card of its own suit. Put the {card}"
    " on the {host}.",
)
_OTHER_COLOUR = QT_TRANSLATE_NOOP(
    "Baker",
    "As in Klondike, a card goes on one that is a rank higher and of the other colour. Put the"
    " {card} on the {host}.",
)
_STAYED = QT_TRANSLATE_NOOP(
    "Baker",
    "The {card} stayed, because a 2 might still need it. Whether it goes home now is your choice."
    " Send it.",
)
_NEVER_BACK = QT_TRANSLATE_NOOP(
    "Baker", "A card that is home never comes back, so that choice can decide a game."
)
_ANOTHER_ENDING = QT_TRANSLATE_NOOP(
    "Baker", "Here is the end of another game. Put the {card} on the {host}."
)
_CLOSED = QT_TRANSLATE_NOOP(
    "Baker",
    "That column is now closed for good: not even a King can fill it. You have one place fewer to"
    " put a card, so empty a column only when you must.",
)
_WHICH_FIRST = QT_TRANSLATE_NOOP(
    "Baker",
    "The {jack} can go home, and the {ten} covers the {nine}. Which of the two should move first?"
    " If you are stuck, choose Hint.",
)
_NEEDED_THE_JACK = QT_TRANSLATE_NOOP(
    "Baker",
    "The game is lost: the {ten} needed that Jack, and the other three lie under it. Undo is always"
    " free, so take the move back.",
)
_ASK_FIRST = QT_TRANSLATE_NOOP(
    "Baker",
    "Won! The {ten} needed the {jack}. Before you send a card home, ask whether another card still"
    " needs it.",
)
_TO_A_CELL = QT_TRANSLATE_NOOP(
    "Baker",
    "The four spaces beside the home piles are cells. Each holds any one card. Put the {card} in a"
    " cell to free the {ace}.",
)
_OUT_BY_SUIT = QT_TRANSLATE_NOOP(
    "Baker",
    "The {card} can now leave only for the {host}, an empty column or home. Cells fill quickly, so"
    " know how a card will get out before you put it in.",
)
_OUT_BY_COLOUR = QT_TRANSLATE_NOOP(
    "Baker",
    "The {card} can now leave only for a black 9, an empty column or home. Cells fill quickly, so"
    " know how a card will get out before you put it in.",
)
_MOVE_A_RUN = QT_TRANSLATE_NOOP(
    "Baker",
    "Here is the end of another game. Cards in order make a run, which moves as one: one card,"
    " and one more for each free cell. Move the {card}, with the {other} on it, to the {host}.",
)
_FILL_IT = QT_TRANSLATE_NOOP(
    "Baker",
    "An empty column takes any card, not only a King. While it stays empty, your runs can be twice"
    " as long. Put the {card} there to free the {nine}.",
)
_OPENS_THE_TABLE = QT_TRANSLATE_NOOP(
    "Baker", "The {card} is home. One empty column often opens the whole table."
)
_WHICH_CELL = QT_TRANSLATE_NOOP(
    "Baker",
    "One cell is left. Should the {first} or the {second} take it? Look at what each would uncover."
    " If you are stuck, choose Hint.",
)
_CELLS_FULL = QT_TRANSLATE_NOOP(
    "Baker",
    "The game is lost: the cells are full, and no card can move. Undo is always free, so take the"
    " move back.",
)
_KNOW_THE_NEXT = QT_TRANSLATE_NOOP(
    "Baker",
    "That sent cards home, and the game can be won. Before you fill the last cell, know what your"
    " next move will be.",
)
_YOU_ARE_READY = QT_TRANSLATE_NOOP(
    "Baker",
    "Those are all the rules. In any game, Hint shows a good move and says why, and Undo is free."
    " Now finish one game by yourself.",
)


def _last_cell(board: str, right: str, wrong: str) -> tuple[LessonStep, ...]:
    return (
        LessonStep(
            _LOOK_AHEAD,
            text_with_cards(_WHICH_CELL, first=wrong, second=right),
            f"{right}>cell",
            start=board,
            cards=f"{wrong} {right}",
            trap=f"{wrong}>cell",
            trap_text=Text(_CELLS_FULL),
        ),
        LessonStep(_WELL_SEEN, Text(_KNOW_THE_NEXT)),
        LessonStep(_READY, Text(_YOU_ARE_READY)),
    )


_BAKERS_DOZEN = (
    LessonStep(_GOAL, text_with_cards(_GET_HOME, card="AS"), "AS>home", start=93),
    LessonStep(_FLYING, text_with_cards(_FLIES_WHEN_SAFE, card="2S")),
    LessonStep(
        _MOVING, text_with_cards(_ANY_SUIT, card="7C", host="8C", ace="AD"), "7C>8C", cards="AD"
    ),
    LessonStep(_WAITING, text_with_cards(_STAYED, card="3S"), "3S>home"),
    LessonStep(_WAITING, Text(_NEVER_BACK)),
    LessonStep(
        _EMPTY,
        text_with_cards(_ANOTHER_ENDING, card="QS", host="KH"),
        "QS>KH",
        start="KC JH JS JC 9C TC//KD QD JD//KH//QS//KS QH QC TS////",
    ),
    LessonStep(_EMPTY, Text(_CLOSED), column=6),
    LessonStep(
        _LOOK_AHEAD,
        text_with_cards(_WHICH_FIRST, jack="JD", ten="TC", nine="9C"),
        "TC>JD",
        cards="JD TC",
        trap="JD>home",
        trap_text=text_with_cards(_NEEDED_THE_JACK, ten="TC"),
    ),
    LessonStep(_WELL_SEEN, text_with_cards(_ASK_FIRST, ten="TC", jack="JD")),
    LessonStep(_READY, Text(_YOU_ARE_READY)),
)

_BAKERS_GAME = (
    LessonStep(_GOAL, text_with_cards(_GET_HOME, card="AH"), "AH>home", start=3),
    LessonStep(_FLYING, text_with_cards(_FLIES_AT_ONCE, card="2H")),
    LessonStep(_MOVING, text_with_cards(_SAME_SUIT, card="4S", host="5S"), "4S>5S"),
    LessonStep(_CELLS, text_with_cards(_TO_A_CELL, card="9H", ace="AC"), "9H>cell", cards="AC"),
    LessonStep(_CELLS, text_with_cards(_OUT_BY_SUIT, card="9H", host="TH"), cards="9H TH"),
    LessonStep(
        _RUNS,
        text_with_cards(_MOVE_A_RUN, card="JC", other="TC", host="QC"),
        "JC>QC",
        start="TD KH JH -|JC TC/9S 9H JS/KS QC/QS KD/9D TH/QD TS/9C QH/JD KC",
    ),
    LessonStep(_EMPTY, text_with_cards(_FILL_IT, card="QH", nine="9C"), "QH>empty", cards="9C"),
    LessonStep(_EMPTY, text_with_cards(_OPENS_THE_TABLE, card="9C")),
    *_last_cell(
        "9S KC TC -|TD 8H 9H/QS 9D JH/TS TH KS/8C 8S JD/9C QD JS/8D KD/QH QC/JC KH", "JD", "JH"
    ),
)

_FREECELL = (
    LessonStep(_GOAL, text_with_cards(_GET_HOME, card="AH"), "AH>home", start=143),
    LessonStep(_FLYING, text_with_cards(_FLIES_WHEN_SAFE, card="2H")),
    LessonStep(_MOVING, text_with_cards(_OTHER_COLOUR, card="QD", host="KC"), "QD>KC"),
    LessonStep(_CELLS, text_with_cards(_TO_A_CELL, card="8D", ace="AS"), "8D>cell", cards="AS"),
    LessonStep(_CELLS, text_with_cards(_OUT_BY_COLOUR, card="8D"), cards="8D"),
    LessonStep(
        _RUNS,
        text_with_cards(_MOVE_A_RUN, card="JC", other="TD", host="QH"),
        "JC>QH",
        start="TS KH JH -|JC TD/9S 9H JS/KS QH/QS KD/9D TH/QD TC/9C QC/JD KC",
    ),
    LessonStep(_EMPTY, text_with_cards(_FILL_IT, card="QC", nine="9C"), "QC>empty", cards="9C"),
    LessonStep(_EMPTY, text_with_cards(_OPENS_THE_TABLE, card="9C")),
    *_last_cell(
        "KS KC QS -|8H QC/7S 9C JC/KD 9H TS/7C 7D 7H JS/QD 8D TC/JH KH 9S/TD QH 8S/9D JD TH 8C",
        "JS",
        "JC",
    ),
)

LESSONS = {"bakers-dozen": _BAKERS_DOZEN, "bakers-game": _BAKERS_GAME, "freecell": _FREECELL}

# The game that ends each lesson, and one way to win it. No early move can lose it.
_ENDINGS = {
    "bakers-dozen": (
        "KC 9C TC//KD 9D JD/KH 9H TH//KS QC/QD JC//QS JH/QH//TD/",
        "TC>JC JD>QC TH>JH",
    ),
    "bakers-game": (
        "- - - -|KC 9C QC/KS 9H JH/QD 9D KD/KH TC/QH TD/JC TH/QS JD/",
        "QC>cell JH>cell KD>cell",
    ),
    "freecell": (
        "- - - -|KC 9C QC/KS 9H JH/QD 9D KD/KH TC/QH TD/JC TH/JD QS/",
        "QC>cell JH>cell KD>cell",
    ),
}


def first_puzzle(rules: Rules) -> Puzzle:
    """The puzzle that ends the game's lesson. Any win solves it."""
    board, line = _ENDINGS[rules.id]
    start = position = start_of(rules, board)
    answer: tuple[Move, ...] = ()
    for move in map(Move.parse, line.split()):
        moves, position = take_step(position, move, auto=True)
        answer += moves
    return Puzzle(puzzle_id(start, None, None), start, None, None, 0, (), answer)

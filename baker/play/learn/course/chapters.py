"""The chapters: each has a point of strategy, an example to watch, and puzzles on that theme."""

from functools import cache
from typing import NamedTuple

from baker.engine import GAMES
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.play.learn.course.lesson import LessonStep, text_with_cards
from baker.play.learn.course.lesson_scripts import LESSONS
from baker.play.taught_games import RULES_CHAPTER
from baker.puzzles.bank import puzzles_of
from baker.puzzles.puzzle import Puzzle
from baker.puzzles.themes import PuzzleTheme

_RULES = QT_TRANSLATE_NOOP("Baker", "The rules")
_POINTS = {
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
    "Baker", "The rest went home by itself. Now look for the same idea in three puzzles."
)

# Where in the theme's puzzles, from the easiest up, a chapter takes its own.
_SHARES = 0.0, 0.05, 0.15
_COMPARED = 6


class Chapter(NamedTuple):
    """One with no theme teaches the rules."""

    game: str
    theme: PuzzleTheme | None
    steps: tuple[LessonStep, ...]

    @property
    def id(self) -> str:
        return RULES_CHAPTER if self.theme is None else self.theme.value

    @property
    def title(self) -> Text:
        return Text(_RULES) if self.theme is None else self.theme.label

    @property
    def point(self) -> Text | None:
        return None if self.theme is None else Text(_POINTS[self.theme])

    @property
    def task_count(self) -> int:
        return 1 if self.theme is None else len(_SHARES)

    @property
    def length(self) -> int:
        return len(self.steps) + self.task_count

    def tasks(self) -> list[Puzzle]:
        return _tasks_of(self.game)[self.id]


@cache
def _tasks_of(game: str) -> dict[str, list[Puzzle]]:
    """Easy ones, and of those the ones with the fewest other themes. No two chapters share one."""
    unused, tasks = list(puzzles_of(GAMES[game])), {}
    for chapter in CHAPTERS[game]:
        if chapter.theme is None:
            own = [next(each for each in unused if each.goal is None)]
        else:
            themed, own = [each for each in unused if chapter.theme in each.themes], []
            for share in _SHARES:
                near = [each for each in themed[int(share * len(themed)) :] if each not in own]
                own.append(min(near[:_COMPARED], key=lambda each: len(each.themes)))
        tasks[chapter.id] = own
        unused = [each for each in unused if each not in own]
    return tasks


def _example(
    theme: PuzzleTheme, board: str, *moves: tuple[str, Text]
) -> tuple[PuzzleTheme, list[LessonStep]]:
    heading = theme.label.template
    watched = (
        LessonStep(heading, text, move, cards=_cards_in(text), is_watched=True)
        for move, text in moves
    )
    point = LessonStep(heading, Text(_POINTS[theme]), start=board)
    return theme, [point, *watched, LessonStep(heading, Text(_WON))]


def _cards_in(text: Text) -> str:
    return " ".join(map(str, text.values.values()))


def _move(move: str, template: str, **others: str) -> tuple[str, Text]:
    """The template may name the move's own {card} and {host}."""
    card, _, host = move.partition(">")
    cards = {"card": card, "host": host, **others}
    named = {name: each for name, each in cards.items() if f"{{{name}}}" in template}
    return move, text_with_cards(template, **named)


_EXAMPLES = {
    "bakers-dozen": (
        _example(
            PuzzleTheme.CHOOSE_HOST,
            "//KH QC QH/QD/KS JH TD JS QS///JC//KD KC JD///",
            _move("JD>QD", _TWO_PLACES, other="QS", low="TD"),
            _move("QS>KC", _THEN_ONTO, low="JS"),
        ),
        _example(
            PuzzleTheme.HOLD_BACK,
            "//KH JH 8D TD//9H JC TC 9D 8C QS JS/9C//KS QH/KC KD QD JD TH QC////",
            _move("TD>JS", _COULD_GO_HOME, low="8D"),
            _move("TD>JH", _MOVES_ON, held="JS"),
        ),
        _example(
            PuzzleTheme.ONE_SUIT,
            "//KD QS//TS QH/KH KS QD JC//KC/JD JH JS QC////",
            _move("JC>home", _GOES_AHEAD, next="QD"),
            _move("QC>home", _FOLLOWS, next="JS"),
            _move("JS>QD", _THEN_ONTO, low="JH"),
        ),
        _example(
            PuzzleTheme.PREPARE,
            "///KH TD JC JS 9S TS//KD JD QC/KS//KC QH QD QS////",
            _move("QC>KS", _ONLY_UNCOVERS, blocker="TS", low="9S", next="JD"),
            _move("TS>JD", _THEN_ONTO, low="9S"),
        ),
    ),
    "bakers-game": (
        _example(
            PuzzleTheme.KEEP_CELL,
            "KC JD QD -|KS QS/KD/JS/9D JC/TS TH QC/JH/8D TC TD QH/KH",
            _move("QH>KH", _SPARE_THE_CELL, other="TD"),
            _move("TD>cell", _THEN_CELL, low="TC"),
        ),
        _example(
            PuzzleTheme.LEAVE_CELL,
            "KD JS QD QS|QH/TC KS/JH/TH KC/TD KH/TS JD/QC/JC",
            _move("QS>KS", _OUT_OF_A_CELL, other="KH"),
            _move("KH>cell", _THEN_CELL, low="TD"),
        ),
        _example(
            PuzzleTheme.EMPTY_COLUMN,
            "TH QH QC TD|9D KC/QD/TC 9H JS KH/JD JC/9C/KD/KS/8C JH QS",
            _move("QD>KD", _CLEARS_A_COLUMN, other="KH"),
            _move("KH>empty", _THEN_EMPTY, low="JS"),
        ),
        _example(
            PuzzleTheme.MOVE_RUN,
            "KH KC JS -|KD/KS/JC TH TS 8D JD TD 9D/QD/QS/QC/QH/JH",
            _move("JS>QS", _ONE_MORE_CELL, run="JD"),
            _move("JD>QD", _WHOLE_RUN, low="8D"),
        ),
        _example(
            PuzzleTheme.PREPARE,
            "KH TS JC QS|QH TC/KC/8C KD/JD QC/9C TH KS 9D/JH/QD 9S 8S TD/8D JS",
            _move("QC>KC", _ONLY_UNCOVERS, blocker="TD", low="8S", next="JD"),
            _move("TD>JD", _THEN_ONTO, low="8S"),
        ),
    ),
    "freecell": (
        _example(
            PuzzleTheme.KEEP_CELL,
            "QD QS QH -|JC JD/QC 9H/8S 8H 8D JH TS/JS/KS/KH TD 9S/KD KC/9D TH",
            _move("TS>JD", _SPARE_THE_CELL, other="JH"),
            _move("JH>cell", _THEN_CELL, low="8D"),
        ),
        _example(
            PuzzleTheme.EMPTY_COLUMN,
            "KS QC JS KC|KD/QS JD 8H KH/9S QD/TS/JH TD/TH/9H/JC QH",
            _move("9H>TS", _CLEARS_A_COLUMN, other="KH"),
            _move("KH>empty", _THEN_EMPTY, low="8H"),
        ),
        _example(
            PuzzleTheme.MOVE_RUN,
            "KH KC QS -|KD/KS/JH JS 8D JD TC 9D/QC/QD/QH/JC/TD",
            _move("QS>KD", _ONE_MORE_CELL, run="JD"),
            _move("JD>QC", _WHOLE_RUN, low="8D"),
        ),
        _example(
            PuzzleTheme.CHOOSE_HOST,
            "QC TS - -|KC/TD QS/JH QD KH TH/JC/JD KS/JS 9S/8S QH/KD",
            _move("QH>KC", _TWO_PLACES, other="KS", low="JD"),
            _move("KH>cell", _THEN_CELL, low="QD"),
        ),
        _example(
            PuzzleTheme.PREPARE,
            "KS JD KC KH|KD/QD/JH 8H 9H/QC/QH/JS/TS QS/JC TH",
            _move("QS>KD", _ONLY_UNCOVERS, blocker="9H", low="8H", next="TS"),
            _move("9H>TS", _THEN_ONTO, low="8H"),
        ),
    ),
}

CHAPTERS = {
    game: (
        Chapter(game, None, LESSONS[game]),
        *(Chapter(game, theme, tuple(steps)) for theme, steps in examples),
    )
    for game, examples in _EXAMPLES.items()
}

"""Study's two tables of moves: the game as it was played, and every move from here."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from baker.advice.answers import GradedMove
from baker.engine import Move
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.engine.tree import Author, Node
from baker.play.learn.study.study import Study
from baker.play.wording import SIGNS, grade_text, move_text
from baker.solver import Verdict

_START = QT_TRANSLATE_NOOP("Baker", "The deal")
_NUMBERED = QT_TRANSLATE_NOOP("Baker", "{number}. {move}")
_AS_GOOD = QT_TRANSLATE_NOOP("Baker", "Yours")
_TRIED = QT_TRANSLATE_NOOP("Baker", "tried in Study")
_UNDONE = QT_TRANSLATE_NOOP("Baker", "undone")
_LOSES = QT_TRANSLATE_NOOP("Baker", "loses the game")
_WASTES = QT_TRANSLATE_NOOP("Baker", "the win is %n move(s) longer")
_NOT_KNOWN = QT_TRANSLATE_NOOP("Baker", "Not known")
_PLUS = "+{count}"


class MoveCell(NamedTuple):
    text: Text
    choose: Callable[[], object]
    note: Text | None = None  # at the right
    sign: str = ""
    remarks: tuple[Text, ...] = ()  # the note and the sign in words
    is_indented: bool = False
    arrow: Move | None = None  # drawn on the table while the cell is pointed at


class MoveTable(NamedTuple):
    """A table that may be very long. A row is made only when it comes into sight."""

    size: int
    row: Callable[[int], Sequence[MoveCell | None]]
    current: int | None = None  # the row of the position on the table


def graded_moves(study: Study, grades: Sequence[GradedMove]) -> MoveTable:
    def row(number: int) -> list[MoveCell]:
        move, note = grades[number].move, grade_text(grades[number])
        sign, play = SIGNS[grades[number].verdict], partial(study.play, move)
        return [MoveCell(move_text(move), play, note, sign, (note,), arrow=move)]

    return MoveTable(len(grades), row)


class GameListing:
    """Lists each move of the game beside the best one. It keeps the order of the rows."""

    def __init__(self, study: Study) -> None:
        self._study = study
        self._nodes: list[Node] = []
        self._listed_for: object = None

    def table(self) -> MoveTable:
        study, current = self._study, self._study.node
        aside = None if study.is_played(current) else current
        key = len(study.cursor.tree), aside, study.findings.losing_moves()
        if key != self._listed_for:
            self._listed_for, self._nodes = key, move_rows(study)
        nodes = self._nodes

        def row(number: int) -> tuple[MoveCell, MoveCell | None]:
            return self._own(nodes[number], current), self._best(nodes[number], current)

        return MoveTable(len(nodes), row, nodes.index(current, current.depth))

    def _own(self, node: Node, current: Node) -> MoveCell:
        study, findings = self._study, self._study.findings
        is_aside = not study.is_played(node)
        choose = partial(study.go_to, node) if is_aside else partial(study.go_to_played, node.depth)
        if node.parent is None:
            return MoveCell(Text(_START), choose)
        note, sign, remarks = None, "", []
        if is_aside and node.author is Author.STUDY:
            remarks.append(Text(_TRIED))
        elif is_aside or node.depth > study.reached.depth:
            sign = "undo"
            remarks.append(Text(_UNDONE))
        if findings.loses(node):
            sign = "lost"
            remarks.append(Text(_LOSES))
        elif wasted := findings.wasted(node):
            note = Text(_PLUS, count=wasted)
            remarks.append(Text(_WASTES, n=wasted))
        elif findings.verdict(node) is Verdict.UNKNOWN:
            sign = "unknown"
            remarks.append(Text(_NOT_KNOWN))
        text = move_text(node.move)
        if node.move.is_table_move:
            text = Text(_NUMBERED, number=node.move_count, move=text)
        arrow = node.move.without_slot if node.parent is current else None
        return MoveCell(text, choose, note, sign, tuple(remarks), is_aside, arrow)

    def _best(self, node: Node, current: Node) -> MoveCell | None:
        """The best move from the position in which this one was made."""
        findings, before = self._study.findings, node.parent
        if before is None or (best := findings.best_move(before)) is None:
            return None
        show = partial(self._show_best, before)
        length, own = findings.length(before), findings.length(node)
        if length and own and own.best + node.move.is_table_move <= length.best:
            return MoveCell(Text(_AS_GOOD), show, sign="winnable")
        return MoveCell(move_text(best), show, arrow=best if before is current else None)

    def _show_best(self, before: Node) -> None:
        self._study.go_to(before)
        self._study.hint()


def move_rows(study: Study) -> list[Node]:
    """The nodes to list, with each other line under the move that it replaces.

    Only the line on the table is given whole. The rest show where they begin, or lose.
    """
    played = study.played
    asides: dict[Node, list[Node]] = {}
    for fork in [node for node in played if len(node.children) > 1 or node is played[-1]]:
        asides[fork] = [child for child in fork.children if not study.is_played(child)]
    for node in [*study.findings.losing_moves(), study.node]:
        line = _off_the_game(study, node)
        if line:
            fork = line[0].parent or line[0]
            shown = dict.fromkeys(line if node is study.node else [line[0], node])
            at = asides[fork].index(line[0])
            later = [each for each in asides[fork][at:] if each not in shown]
            asides[fork][at:] = [*shown, *later]
    rows: list[Node] = []
    listed = 0
    for fork, nodes in asides.items():  # Each stands under the move that it replaces.
        rows += played[listed : fork.depth + 2] + nodes
        listed = fork.depth + 2
    return rows


def _off_the_game(study: Study, node: Node) -> list[Node]:
    line = []
    while node.parent is not None and not study.is_played(node):
        line.append(node)
        node = node.parent
    return line[::-1]

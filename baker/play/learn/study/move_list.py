"""Study's list of moves: the game as it was played, or as far as here and then on to a win."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.engine.tree import Author, Node
from baker.play.learn.study.moments import MOMENT_SIGNS, Moment, MomentKind
from baker.play.learn.study.stages import StagedPlan
from baker.play.learn.study.study import Study
from baker.play.wording import SIGNS, move_text
from baker.solver import Verdict

_START = QT_TRANSLATE_NOOP("Baker", "The deal")
_NUMBERED = QT_TRANSLATE_NOOP("Baker", "{number}. {move}")
# Beside a move.
_LOSES = QT_TRANSLATE_NOOP("Baker", "loses")
_COSTS = QT_TRANSLATE_NOOP("Baker", "+%n move(s)")
_GOOD_FIND = QT_TRANSLATE_NOOP("Baker", "good find")
_UNDONE = QT_TRANSLATE_NOOP("Baker", "undone")
# The same in full, and more, for a screen reader and the tooltip.
_LOSES_THE_GAME = QT_TRANSLATE_NOOP("Baker", "loses the game")
_WASTES = QT_TRANSLATE_NOOP("Baker", "the win is %n move(s) longer")
_NOT_KNOWN = QT_TRANSLATE_NOOP("Baker", "It is not known whether this can be won.")
_TRIED = QT_TRANSLATE_NOOP("Baker", "tried in Study")
_SUGGESTED = QT_TRANSLATE_NOOP("Baker", "suggested")
_MOVES = QT_TRANSLATE_NOOP("Baker", "%n move(s)")


class MoveRow(NamedTuple):
    text: Text
    choose: Callable[[], object]
    number: int | None = None  # A move home has none.
    sign: str = ""  # the name of an icon
    note: Text | None = None  # a word or two beside the sign
    remarks: tuple[Text, ...] = ()  # all that its look says, in words
    mattered: bool = False  # It lost the game, or is one of the report's moments.
    is_aside: bool = False  # It is no part of the game as it was played.
    is_goal: bool = False  # no move, but the heading of a stage
    turn: int | None = None  # the number that its card has on the table

    @property
    def in_words(self) -> tuple[Text, ...]:
        if self.number is None:
            return self.text, *self.remarks
        return Text(_NUMBERED, number=self.number, move=self.text), *self.remarks


class MoveRows(NamedTuple):
    """A list that may be very long. A row is made only when it comes into sight."""

    size: int
    row: Callable[[int], MoveRow]
    current: int  # the row of the position on the table
    ahead: int = 1  # the rows after it that should be in sight too


class MoveLister:
    """Makes the list. It keeps the order of the game's rows from one step to the next."""

    def __init__(self, study: Study) -> None:
        self._study = study
        self._nodes: list[Node] = []
        self._listed_for: object = None

    def rows(self) -> MoveRows:
        study = self._study
        if study.shows_hint and (staged := study.staged_plan()) is not None:
            return self._on_to_the_win(*staged)
        current = study.node
        aside = None if study.is_played(current) else current
        key = len(study.cursor.tree), aside, study.findings.losing_moves()
        if key != self._listed_for:
            self._listed_for, self._nodes = key, listed_nodes(study)
        nodes = self._nodes
        place = nodes.index(current, current.depth)
        return MoveRows(len(nodes), lambda number: self._row_of(nodes[number]), place)

    def _on_to_the_win(self, plan: StagedPlan, index: int) -> MoveRows:
        """The moves up to where the plan begins, and then each stage's goal over its moves."""
        study, origin = self._study, self._study.plan_origin
        tries, first = _off_the_game(study, origin), origin.depth + 1
        fork = first - len(tries)

        def row(number: int) -> MoveRow:
            if number >= first:
                return ahead[number - first]
            return self._row_of(study.played[number] if number < fork else tries[number - fork])

        ahead = self._plan_rows(plan, index)
        goals_passed = sum(stage.start < index for stage in plan.stages)
        stage = plan.stage_at(index)
        rest_of_stage = stage.end - index + (stage.start == index)
        return MoveRows(first + len(ahead), row, origin.depth + index + goals_passed, rest_of_stage)

    def _plan_rows(self, plan: StagedPlan, index: int) -> list[MoveRow]:
        go, number, rows = self._study.go_along_plan, self._study.plan_origin.move_count, []
        numbered, remarks = range(index, plan.stage_at(index).end), (Text(_SUGGESTED),)
        for stage in plan.stages:
            count = plan.table_moves(stage.start, stage.end)
            length = (Text(_MOVES, n=count),) if count else ()
            goal = MoveRow(stage.heading, partial(go, stage.start), remarks=length)
            rows.append(goal._replace(is_goal=True))
            for at in range(stage.start, stage.end):
                move = plan.hints[at].move
                row = MoveRow(move_text(move), partial(go, at + 1), remarks=remarks, is_aside=True)
                if move.is_table_move:
                    number += 1
                    turn = plan.table_moves(index, at + 1) if at in numbered else None
                    row = row._replace(number=number, turn=turn)
                rows.append(row)
        return rows

    def _row_of(self, node: Node) -> MoveRow:
        study = self._study
        is_aside = not study.is_played(node)
        choose = partial(study.visit, node) if is_aside else partial(study.go_to_played, node.depth)
        if node.parent is None:
            return MoveRow(Text(_START), choose)
        number = node.move_count if node.move.is_table_move else None
        row = MoveRow(move_text(node.move), choose, number, is_aside=is_aside)
        if is_aside and node.author is Author.STUDY:
            is_advised = node in study.findings.advised
            row = row._replace(remarks=(Text(_SUGGESTED if is_advised else _TRIED),))
        elif is_aside or node.depth > study.reached.depth:
            row = _marked(row, "undo", Text(_UNDONE), Text(_UNDONE))
        return self._with_finding(row, node)

    def _with_finding(self, row: MoveRow, node: Node) -> MoveRow:
        findings, moments = self._study.findings, self._study.moments
        row = row._replace(mattered=findings.loses(node) or any(m.node is node for m in moments))
        if findings.loses(node):
            return _marked(row, MOMENT_SIGNS[MomentKind.LOSS], Text(_LOSES), Text(_LOSES_THE_GAME))
        if wasted := findings.wasted(node):
            sign = MOMENT_SIGNS[MomentKind.DETOUR]
            return _marked(row, sign, Text(_COSTS, n=wasted), Text(_WASTES, n=wasted))
        if Moment(MomentKind.ONLY_MOVE, node) in moments:
            sign = MOMENT_SIGNS[MomentKind.ONLY_MOVE]
            return _marked(row, sign, Text(_GOOD_FIND), Text(_GOOD_FIND))
        if findings.verdict(node) is Verdict.UNKNOWN:
            return _marked(row, SIGNS[Verdict.UNKNOWN], None, Text(_NOT_KNOWN))
        return row


def _marked(row: MoveRow, sign: str, note: Text | None, remark: Text) -> MoveRow:
    return row._replace(sign=sign, note=note, remarks=(*row.remarks, remark))


def listed_nodes(study: Study) -> list[Node]:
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

"""The graph, the game move by move, and every move from here."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.engine.tree import Author, Node
from baker.play.learn.study import commentary
from baker.play.learn.study.mode import StudyMode
from baker.play.learn.study.move_rows import move_rows
from baker.play.wording import grade_text, hint_text, move_text
from baker.solver import Verdict
from baker.ui import words
from baker.ui.panels.move_list import LazyRows, MoveCell, MoveList
from baker.ui.panels.panel import sign_of
from baker.ui.panels.study.graph import WinGraph
from baker.ui.panels.study.parts import Heading, PanelPage, Sentences, tabs_for
from baker.ui.theme.values import SMALL
from baker.ui.widgets.basics import ButtonSpec, sized, stack
from baker.ui.words import tr

_START = QT_TRANSLATE_NOOP("Baker", "The deal")
_NUMBERED = QT_TRANSLATE_NOOP("Baker", "{number}. {move}")
_AS_GOOD = QT_TRANSLATE_NOOP("Baker", "Yours")
_WHY_LINES, _GRAPH_LINES = 7, 7


class DetailsPage(PanelPage):
    def __init__(self, study: StudyMode) -> None:
        super().__init__(study)
        self.place, self.headline = Sentences(SMALL, role="quiet"), Heading()
        self.reasons = Sentences(SMALL)
        self.graph = WinGraph(study)
        self.game_moves = MoveList(tr("The game, move by move"), columns=2)
        self.legal_moves = MoveList(tr("Every move from here, best first"))
        for moves in (self.game_moves, self.legal_moves):
            moves.pointed_at.connect(lambda cell: study.point_at(cell and cell.arrow))
        why = stack(self.place, self.headline, self.reasons, gap=0)
        self._parts: list[QWidget] = [
            self._scrolling(why),
            self.graph,
            self.game_moves,
            self.legal_moves,
        ]
        labels = tr("Why"), tr("Graph"), tr("Game", "one that was played"), tr("Moves", "a list")
        self.tabs = tabs_for(self, [ButtonSpec(label, self.refresh) for label in labels])
        self.tabs[0].setChecked(True)
        self._switch = stack(*(sized(tab, SMALL) for tab in self.tabs), gap=2, across=True)
        self._switch.addStretch()
        self._column = stack(*self._parts[:2], self._switch, *self._parts[2:])
        self.setLayout(self._column)
        self._rows: list[Node] = []
        self._listed: object = None

    def refresh(self) -> None:
        study, comment = self.study, commentary.on_the_position(self.study)
        self._show_parts()
        is_named = commentary.moment_here(study) and not (
            study.shows_hint or study.shows_better_move
        )
        self.place.show_text(None if is_named else commentary.place_of(study))
        self.headline.show_text(sign_of(comment.verdict), comment.headline)
        self.reasons.show_text(*self._reasons())
        self.graph.refresh()
        self._list_game()
        self._list_legal_moves()

    def spoken(self) -> list[Text]:
        study = self.study
        headline = commentary.on_the_position(study).headline
        return [commentary.place_of(study), headline, *self._reasons()]

    def _reasons(self) -> Sequence[Text]:
        study = self.study
        if study.shows_hint:
            return [hint_text(study.plan[0])]
        if (moment := commentary.moment_here(study)) is not None:
            story = commentary.moment_text(study, moment)
            return [story.title, *story.sentences]
        return commentary.on_the_position(study).sentences or [Text(commentary.HOME_IS_FREE)]

    def _show_parts(self) -> None:
        """Beside the table only the lists take turns, and below it all four parts do."""
        line, (why, graph, *_) = self.fontMetrics().height(), self._parts
        if not self.is_below and not any(tab.isChecked() for tab in self.tabs[2:]):
            self.tabs[2].setChecked(True)
        for index, (tab, part) in enumerate(zip(self.tabs, self._parts, strict=True)):
            is_fixed = index < 2 and not self.is_below
            tab.setVisible(not is_fixed)
            part.setVisible(is_fixed or tab.isChecked())
        if (self._column.indexOf(self._switch) == 0) != self.is_below:
            self._column.removeItem(self._switch)
            self._switch.setParent(None)
            self._column.insertLayout(0 if self.is_below else 2, self._switch)
        # Steady heights, so that the list stays under the pointer from move to move.
        for part, lines in ((why, _WHY_LINES), (graph, _GRAPH_LINES)):
            part.setMinimumHeight(0 if self.is_below else lines * line)
            part.setMaximumHeight(self.height() if self.is_below else lines * line)

    def _list_game(self) -> None:
        study = self.study
        aside = None if study.is_played(study.node) else study.node
        listed = len(study.cursor.tree), aside, study.findings.losing_moves()
        if listed != self._listed:
            self._listed, self._rows = listed, move_rows(study)
        nodes = self._rows
        rows = LazyRows(len(nodes), lambda row: (self._own(nodes[row]), self._best(nodes[row])))
        own = tr("Your moves") if study.game else tr("Moves", "a list")
        self.game_moves.show_rows([own, tr("Best there")], rows, (nodes.index(study.node), 0))

    def _own(self, node: Node) -> MoveCell:
        study, findings = self.study, self.study.findings
        is_aside = not study.is_played(node)
        choose = partial(study.go_to, node) if is_aside else partial(study.go_to_played, node.depth)
        if node.parent is None:
            return MoveCell(Text(_START), choose, is_current=node is study.node)
        text = Text(_NUMBERED, number=node.depth, move=move_text(node.move))
        cell = MoveCell(text, choose, is_current=node is study.node, is_indented=is_aside)
        if node.parent is study.node:
            cell = cell._replace(arrow=node.move.without_slot)
        notes = []
        if is_aside and node.author is Author.STUDY:
            notes.append(tr("tried in Study"))
        elif is_aside or node.depth > study.reached.depth:
            cell = cell._replace(sign="undo")
            notes.append(tr("undone"))
        if findings.loses(node):
            cell = cell._replace(sign="lost")
            notes.append(tr("loses the game"))
        elif wasted := findings.wasted(node):
            cell = cell._replace(note=f"+{wasted}")
            notes.append(tr("the win is %n move(s) longer", n=wasted))
        elif findings.verdict(node) is Verdict.UNKNOWN:
            cell = cell._replace(sign="unknown")
            notes.append(tr("Not known"))
        return cell._replace(spoken_note=", ".join(notes))

    def _best(self, node: Node) -> MoveCell | None:
        """The best move from the position in which this one was made."""
        study, findings, before = self.study, self.study.findings, node.parent
        if before is None or (best := findings.best_move(before)) is None:
            return None
        show = partial(self._show_best, before)
        length, own = findings.length(before), findings.length(node)
        if length and own and own.best + node.move.is_table_move <= length.best:
            return MoveCell(Text(_AS_GOOD), show, sign="winnable")
        return MoveCell(move_text(best), show, arrow=best if before is study.node else None)

    def _show_best(self, before: Node) -> None:
        self.study.go_to(before)
        self.study.hint()

    def _list_legal_moves(self) -> None:
        study, heading = self.study, self.legal_moves.accessibleName()
        grades = study.grades.moves
        if not grades:
            heading = tr("No move is left.")
        elif study.findings.verdict(study.node) is Verdict.UNWINNABLE:
            heading, grades = tr("No move from here can win."), ()
        rows = [
            [
                MoveCell(
                    move_text(grade.move),
                    partial(study.play, grade.move),
                    words.shown(grade_text(grade)),
                    sign=sign_of(grade.verdict),
                    arrow=grade.move,
                )
            ]
            for grade in grades
        ]
        self.legal_moves.show_rows([heading], rows)

"""The graph, the game move by move, and every move from here."""

from PySide6.QtWidgets import QWidget

from baker.play.learn.study.pages import DetailsState
from baker.ui import words
from baker.ui.panels.study.graph import WinGraph
from baker.ui.panels.study.move_list import MoveList
from baker.ui.panels.study.parts import Heading, PanelPage, Sentences, tabs_for
from baker.ui.theme.values import SMALL
from baker.ui.widgets.basics import ButtonSpec, sized, stack
from baker.ui.words import tr

_WHY_LINES, _GRAPH_LINES = 7, 7


class DetailsPage(PanelPage[DetailsState]):
    def __init__(self) -> None:
        super().__init__()
        self.place, self.headline = Sentences(SMALL, role="quiet"), Heading()
        self.reasons = Sentences(SMALL)
        self.graph = WinGraph()
        self.game_moves = MoveList(tr("The game, move by move"))
        self.legal_moves = MoveList(tr("Every move from here, best first"))
        for moves in (self.game_moves, self.legal_moves):
            moves.pointed_at.connect(lambda move: self.state.point_at(move))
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

    def refresh(self) -> None:
        state = self.state
        self._show_parts()
        self.place.show_text(state.place)
        self.headline.show_text(state.position.sign, state.position.headline)
        self.reasons.show_text(*state.position.sentences)
        self.graph.draw(state.graph)
        own = tr("Your moves") if state.is_own_game else tr("Moves", "a list")
        self.game_moves.show_table([own, tr("Best there")], state.game_moves)
        excuse, name = state.why_no_moves, self.legal_moves.accessibleName()
        self.legal_moves.show_table([words.shown(excuse) if excuse else name], state.legal_moves)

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

"""The best win known from the position on the table, in stages."""

from functools import partial
from itertools import zip_longest

from PySide6.QtCore import Qt

from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.play.learn.study import commentary
from baker.play.learn.study.pages import PlanState, StageState
from baker.play.learn.study.stages import MOST_STAGES
from baker.ui import words
from baker.ui.panels.study.parts import Heading, PanelPage, Sentences, tile_for
from baker.ui.theme.values import GAP, LEAD, SMALL
from baker.ui.widgets.basics import plain_label, stack, styled
from baker.ui.widgets.figures import SlabLabel
from baker.ui.words import tr

_NUMBERS_LEAD = QT_TRANSLATE_NOOP("Baker", "The numbered cards move in that order.")


class StageTile:
    def __init__(self, number: int, choose: partial[None]) -> None:
        self.number, self.goal, self.step = SlabLabel(LEAD), Sentences(bold=True), Sentences()
        self.number.setText(str(number))
        self.number.setFixedHeight(self.goal.fontMetrics().height())
        self.length = plain_label(scale=SMALL, role="quiet")
        self.length.setFixedHeight(self.number.height())
        row = stack(gap=GAP + 2, across=True)
        row.addWidget(self.number, 0, Qt.AlignmentFlag.AlignTop)
        row.addWidget(self.goal, 1)
        row.addWidget(self.length, 0, Qt.AlignmentFlag.AlignTop)
        self.button = tile_for(stack(row, self.step, gap=GAP // 2), choose)

    def show_stage(self, stage: StageState) -> None:
        length = tr("Done") if stage.is_done else ""
        if stage.moves_left:
            length = tr("%n move(s)", n=stage.moves_left)
        self.goal.show_text(stage.goal)
        self.length.setText(length)
        self.step.show_text(stage.step)
        self.button.setAccessibleName(words.spoken(stage.name))
        self.button.setAccessibleDescription(length)
        styled(self.button, "yes" if stage.step else "", "chosen")


class PlanPage(PanelPage[PlanState]):
    def __init__(self) -> None:
        super().__init__()
        self.place, self.headline = Sentences(SMALL, role="quiet"), Heading(LEAD)
        self.notes = Sentences()
        self.tiles = [StageTile(i + 1, partial(self._choose, i)) for i in range(MOST_STAGES)]
        self.legend = Sentences(SMALL, role="quiet")
        top = stack(self.place, self.headline, self.notes, gap=GAP // 2)
        tiles = (tile.button for tile in self.tiles)
        self.setLayout(stack(self._scrolling(top, *tiles, self.legend)))

    def refresh(self) -> None:
        remark, stages = self.state.position, self.state.stages
        is_brief = self.is_below and bool(stages)
        self.place.show_text(None if is_brief else self.state.place)
        self.headline.show_text(remark.sign, remark.headline)
        self.headline.setVisible(not is_brief)
        self.notes.show_text(*remark.sentences)
        if stages and not self.is_below:
            self.legend.show_text(Text(_NUMBERS_LEAD), Text(commentary.HOME_IS_FREE))
        else:
            self.legend.show_text(remark.headline if stages else None)
        shown = [stage for stage in stages if not stage.is_done][:2] if is_brief else stages
        for tile, stage in zip_longest(self.tiles, stages):
            if stage is not None:
                tile.show_stage(stage)
            tile.button.setVisible(stage in shown)
        self._scroller.wrap_at(self.width())

    def _choose(self, number: int) -> None:
        self.state.go_to_stage(number)

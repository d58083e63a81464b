"""The best win known from the position on the table, in stages."""

from functools import partial

from PySide6.QtCore import Qt

from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.play.learn.study import commentary
from baker.play.learn.study.mode import StudyMode
from baker.play.learn.study.stages import MOST_STAGES
from baker.play.wording import hint_text
from baker.ui import words
from baker.ui.panels.panel import sign_of
from baker.ui.panels.study.parts import Heading, PanelPage, Sentences, tile_for
from baker.ui.theme.values import GAP, LEAD, SMALL
from baker.ui.widgets.basics import plain_label, stack, styled
from baker.ui.widgets.figures import SlabLabel
from baker.ui.words import tr

_STAGE = QT_TRANSLATE_NOOP("Baker", "Stage {number} of {count}: {goal}")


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


class PlanPage(PanelPage):
    def __init__(self, study: StudyMode) -> None:
        super().__init__(study)
        self.place, self.headline = Sentences(SMALL, role="quiet"), Heading(LEAD)
        self.notes = Sentences()
        self.tiles = [StageTile(i + 1, partial(self._choose, i)) for i in range(MOST_STAGES)]
        self.legend = Sentences(SMALL, role="quiet")
        top = stack(self.place, self.headline, self.notes, gap=GAP // 2)
        tiles = (tile.button for tile in self.tiles)
        self.setLayout(stack(self._scrolling(top, *tiles, self.legend)))

    def refresh(self) -> None:
        study, comment = self.study, commentary.on_the_position(self.study)
        staged = study.staged_plan()
        self.place.show_text(None if self.is_below and staged else commentary.place_of(study))
        self.headline.show_text(sign_of(comment.verdict), comment.headline)
        self.headline.setVisible(not (self.is_below and staged))
        self.notes.show_text(*comment.sentences)
        if staged and not self.is_below:
            self.legend.show_text(Text(commentary.NUMBERS_LEAD), Text(commentary.HOME_IS_FREE))
        else:
            self.legend.show_text(comment.headline if staged else None)
        for number, tile in enumerate(self.tiles):
            self._fill(tile, number)
        self._scroller.wrap_at(self.width())

    def spoken(self) -> list[Text]:
        comment, staged = commentary.on_the_position(self.study), self.study.staged_plan()
        if staged is None:
            return [commentary.place_of(self.study), comment.headline, *comment.sentences]
        plan, index = staged
        stage = plan.stage_at(index)
        number, goal = plan.stages.index(stage) + 1, plan.goal_of(stage)
        where = Text(_STAGE, number=number, count=len(plan.stages), goal=goal)
        return [where, hint_text(plan.hints[index]), comment.headline]

    def _fill(self, tile: StageTile, number: int) -> None:
        staged = self.study.staged_plan()
        if staged is None or number >= len(staged[0].stages):
            tile.button.hide()
            return
        plan, index = staged
        stage = plan.stages[number]
        is_current, left = (
            stage is plan.stage_at(index),
            plan.table_moves(max(stage.start, index), stage.end),
        )
        length = tr("Done") if index >= stage.end else ""
        if left:
            length = tr("%n move(s)", n=left)
        tile.goal.show_text(plan.goal_of(stage))
        tile.length.setText(length)
        tile.step.show_text(hint_text(plan.hints[index]) if is_current else None)
        name = Text(_STAGE, number=number + 1, count=len(plan.stages), goal=plan.goal_of(stage))
        tile.button.setAccessibleName(words.spoken(name))
        tile.button.setAccessibleDescription(length)
        styled(tile.button, "yes" if is_current else "", "chosen")
        tile.button.setVisible(
            is_current or not self.is_below or stage.start == plan.stage_at(index).end
        )

    def _choose(self, number: int) -> None:
        if (staged := self.study.staged_plan()) and number < len(staged[0].stages):
            self.study.go_to_stage(staged[0].stages[number])

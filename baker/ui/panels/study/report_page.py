"""One sentence on the game, and the moments that mattered."""

from functools import partial

from baker.engine.text import Text
from baker.play.learn.study import commentary
from baker.play.learn.study.commentary import MomentText
from baker.play.learn.study.mode import StudyMode
from baker.play.learn.study.moments import MOST_MOMENTS, Moment, MomentKind
from baker.play.wording import move_text
from baker.ui import words
from baker.ui.panels.panel import sign_of
from baker.ui.panels.study.parts import Heading, PanelPage, Sentences, tile_for
from baker.ui.theme.values import GAP, LEAD, SMALL
from baker.ui.widgets.basics import stack, styled

_SIGNS = {
    MomentKind.LOSS: "lost",
    MomentKind.UNDONE_LOSS: "undo",
    MomentKind.DETOUR: "warning",
    MomentKind.FIND: "star",
}


class MomentTile:
    def __init__(self, choose: partial[None]) -> None:
        self.heading, self.reasons, self.better = Heading(), Sentences(), Sentences(role="advice")
        self.button = tile_for(stack(self.heading, self.reasons, self.better), choose)

    def show_text(
        self, moment: Moment, story: MomentText, *, is_open: bool, is_alone: bool
    ) -> None:
        if moment.kind is MomentKind.LOSS and not is_alone:  # The headline has said the rest.
            self.heading.show_text("", move_text(moment.node.move))
        else:
            self.heading.show_text(_SIGNS[moment.kind], story.title)
        self.reasons.show_text(*(story.reasons if is_open else ()))
        self.better.show_text(story.better if is_open else None)
        self.button.setAccessibleName(words.spoken(story.title))
        self.button.setAccessibleDescription(" ".join(map(words.spoken, story.sentences)))


class ReportPage(PanelPage):
    def __init__(self, study: StudyMode) -> None:
        super().__init__(study)
        self.headline, self.notes = Heading(LEAD), Sentences(SMALL, role="quiet")
        self.tiles = [MomentTile(partial(self._choose, index)) for index in range(MOST_MOMENTS)]
        top = stack(self.headline, self.notes, gap=GAP // 2)
        self._shown: object = None
        self.setLayout(stack(self._scrolling(top, *(tile.button for tile in self.tiles))))
        self.room = self.needed_height = 0  # the height that it may take, and that it does

    def refresh(self) -> None:
        study, game = self.study, commentary.on_the_game(self.study)
        stories = {moment: commentary.moment_text(study, moment) for moment in study.moments}
        is_alone = self.is_below and study.moment in stories  # There is room for no more.
        if is_alone and study.moment and study.findings.loses(study.moment.node):
            story = stories[study.moment]  # Only the part that is about the position on show.
            cut = (
                story._replace(reasons=())
                if study.shows_better_move
                else story._replace(better=None)
            )
            stories[study.moment] = cut
        shown = game, stories, study.moment, self.width(), self.room, self.is_below
        if shown == self._shown:
            return
        self._shown = shown
        self.headline.show_text(sign_of(game.verdict), game.headline)
        self.headline.setVisible(not is_alone)
        self.notes.show_text(*(() if is_alone else game.sentences))
        for index, tile in enumerate(self.tiles):
            moment = study.moments[index] if index < len(stories) else None
            tile.button.setVisible(moment is not None and (moment == study.moment or not is_alone))
            styled(tile.button, "yes" if moment and moment == study.moment else "", "chosen")
        self._fill_tiles(stories)

    def spoken(self) -> list[Text]:
        study = self.study
        if study.moment is None and study.node is not study.opened_at:
            return [commentary.place_of(study), commentary.on_the_position(study).headline]
        game = commentary.on_the_game(study)
        if study.moment is None:
            titles = (commentary.moment_text(study, each).title for each in study.moments)
            return [game.headline, *game.sentences, *titles]
        story = commentary.moment_text(study, study.moment)
        return [game.headline, commentary.place_of(study), story.title, *story.sentences]

    def _fill_tiles(self, stories: dict[Moment, MomentText]) -> None:
        """Give every moment in full if they fit, and else only the one on show, or the first."""
        chosen = self.study.moment if self.study.moment in stories else None
        leading = chosen or (None if self.is_below else next(iter(stories), None))
        for opened in (list(stories), [leading]):
            for tile, (moment, story) in zip(self.tiles, stories.items(), strict=False):
                tile.show_text(
                    moment, story, is_open=moment in opened, is_alone=self.headline.isHidden()
                )
            self._content.invalidate()
            self._scroller.wrap_at(self.width())
            self.needed_height = self._scroller.sizeHint().height()
            if self.needed_height <= self.room:
                break

    def _choose(self, index: int) -> None:
        if index < len(self.study.moments):
            self.study.show_moment(self.study.moments[index])

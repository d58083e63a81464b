"""One sentence on the game, and the moments that mattered."""

from functools import partial
from itertools import zip_longest

from baker.play.learn.study.commentary import MomentText
from baker.play.learn.study.moments import MOST_MOMENTS, MomentKind
from baker.play.learn.study.pages import ReportState
from baker.play.wording import move_text
from baker.ui import words
from baker.ui.panels.study.parts import Heading, PanelPage, Sentences, tile_for
from baker.ui.theme.values import GAP, LEAD, SMALL
from baker.ui.widgets.basics import stack, styled

_SIGNS = {
    MomentKind.LOSS: "lost",
    MomentKind.UNDONE_LOSS: "undo",
    MomentKind.DETOUR: "warning",
    MomentKind.ONLY_MOVE: "star",
}


class MomentTile:
    def __init__(self, choose: partial[None]) -> None:
        self.heading, self.reasons, self.better = Heading(), Sentences(), Sentences(role="advice")
        self.button = tile_for(stack(self.heading, self.reasons, self.better), choose)

    def show_text(self, text: MomentText, *, is_open: bool, is_alone: bool) -> None:
        moment = text.moment
        if moment.kind is MomentKind.LOSS and not is_alone:  # The headline has said the rest.
            self.heading.show_text("", move_text(moment.node.move))
        else:
            self.heading.show_text(_SIGNS[moment.kind], text.title)
        self.reasons.show_text(*(text.reasons if is_open else ()))
        self.better.show_text(text.better if is_open else None)
        self.button.setAccessibleName(words.spoken(text.title))
        self.button.setAccessibleDescription(" ".join(map(words.spoken, text.sentences)))


class ReportPage(PanelPage[ReportState]):
    def __init__(self) -> None:
        super().__init__()
        self.headline, self.notes = Heading(LEAD), Sentences(SMALL, role="quiet")
        self.tiles = [MomentTile(partial(self._choose, index)) for index in range(MOST_MOMENTS)]
        top = stack(self.headline, self.notes, gap=GAP // 2)
        self._shown: object = None
        self.setLayout(stack(self._scrolling(top, *(tile.button for tile in self.tiles))))
        self.room = self.needed_height = 0  # the height that it may take, and that it does

    def refresh(self) -> None:
        game, moment_texts, current = self.state.game, self.state.moment_texts, self.state.current
        shown = game, moment_texts, current, self.width(), self.room, self.is_below
        if shown == self._shown:
            return
        self._shown = shown
        is_alone = self.is_below and current is not None  # There is room for no more.
        chosen = current.moment if current else None
        self.headline.show_text(game.sign, game.headline)
        self.headline.setVisible(not is_alone)
        self.notes.show_text(*(() if is_alone else game.sentences))
        for tile, text in zip_longest(self.tiles, moment_texts):
            is_chosen = text is not None and text.moment == chosen
            tile.button.setVisible(text is not None and (is_chosen or not is_alone))
            styled(tile.button, "yes" if is_chosen else "", "chosen")
        # Every moment is given in full if they fit, and else only the one on show, or the first.
        moments = [text.moment for text in moment_texts]
        for opened in (moments, [chosen] if chosen or self.is_below else moments[:1]):
            for tile, text in zip(self.tiles, moment_texts, strict=False):
                told = current if current and is_alone and text.moment == chosen else text
                tile.show_text(told, is_open=text.moment in opened, is_alone=is_alone)
            self._content.invalidate()
            self._scroller.wrap_at(self.width())
            self.needed_height = self._scroller.sizeHint().height()
            if self.needed_height <= self.room:
                break

    def _choose(self, index: int) -> None:
        self.state.show(self.state.moment_texts[index].moment)

"""The tour of a game: a tile for each deal with its stars, and one button for the next."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from baker.engine import GAMES, Rules
from baker.engine.text import Text
from baker.play.pages.tour import RESUME, TourState, TourStop, tour_state
from baker.play.session import Session
from baker.tours import tour_of
from baker.ui import words
from baker.ui.dialogs.result_words import join_with_dots
from baker.ui.theme.current import px
from baker.ui.theme.values import GAP, LEAD, SMALL, WIDE_GAP
from baker.ui.widgets.basics import named, plain_label, stack, styled
from baker.ui.widgets.dialog import BaseDialog, ButtonRole, game_box, when_log_is_read
from baker.ui.widgets.scroller import Scroller
from baker.ui.widgets.stars import StarsView, stars_text
from baker.ui.widgets.tile import Tile
from baker.ui.words import tr

_TILE_WIDTH, _STAR = 62, 16
_STEPS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


def tour_total(tour: TourState) -> str:
    return tr("{stars} of %n star(s)", stars=tour.stars, n=tour.most_stars)


class StopTile(Tile):
    arrow_pressed = Signal(int, int)  # the steps to the right, and down

    def __init__(self, place: int) -> None:
        label = plain_label(str(place), scale=LEAD, bold=True)
        label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.stars = StarsView(_STAR)
        super().__init__(tr("Deal {place}", place=place), stack(label, self.stars, gap=0), 2)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (step := _STEPS.get(Qt.Key(event.key()))) is not None:
            self.arrow_pressed.emit(*step)
        else:
            super().keyPressEvent(event)

    def draw(self, stop: TourStop, *, is_next: bool) -> None:
        self.stars.show_stars(stop.stars)
        styled(self, "yes" if is_next else "", "chosen")
        said = join_with_dots(
            stars_text(stop.stars),
            tr("Under way") if stop.is_under_way else "",
            "" if stop.fewest is None else tr("The fewest is {fewest}", fewest=stop.fewest),
            tr("#{deal}", deal=stop.number),
        )
        self.setAccessibleDescription(said)
        self.setToolTip(said)


class TourDialog(BaseDialog):
    def __init__(self, session: Session, rules: Rules, parent: QWidget) -> None:
        super().__init__(parent, tr("Tour"), 860)
        self._session = session
        self._state: TourState | None = None  # until the log is read
        self.game = named(game_box(rules), tr("Game"))
        self.heading_row.addWidget(self.game)
        self.total = plain_label("…", bold=True, role="good")
        about = tr("The deals go from easy to hard. Play them in any order.")
        self.column.addLayout(
            stack(self.total, plain_label(about, wrap=True, scale=SMALL, role="quiet"), gap=2)
        )
        self.tiles: list[StopTile] = []
        fitting = (self.inner_width - WIDE_GAP) // px(_TILE_WIDTH)
        self._across = next(across for across in (10, 6, 5, 4, 3, 1) if across <= max(fitting, 1))
        self._grid = QGridLayout()
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(GAP)
        self._scroller = Scroller(self._grid, self.inner_width)
        self.column.addWidget(self._scroller, 1)
        self._add_tiles(len(tour_of(GAMES[rules.id])))
        widest = words.shown(Text(RESUME, place=len(self.tiles)))
        self.play = styled(self.buttons.addButton(widest, ButtonRole.ActionRole), "primary")
        self.play.clicked.connect(lambda: self._play(None))
        self.add_close_button()
        self.play.setText(tr("Play"))
        self.play.setDefault(True)
        self.game.currentIndexChanged.connect(self._draw)
        when_log_is_read(session.store.log, self, self._begin)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._grid.activate()
        self._show_next()

    def _add_tiles(self, count: int) -> None:
        for index in range(len(self.tiles), count):
            self.tiles.append(tile := StopTile(index + 1))
            self._grid.addWidget(tile, *divmod(index, self._across))
            self._grid.setColumnStretch(index % self._across, 1)
            tile.clicked.connect(partial(self._play, index))
            tile.focused.connect(partial(self._show, tile))
            tile.arrow_pressed.connect(partial(self._step, index))

    def _step(self, index: int, right: int, down: int) -> None:
        index += right + down * self._across
        if 0 <= index < len(self.tiles) and self.tiles[index].isVisible():
            self.tiles[index].setFocus()

    def _begin(self) -> None:
        self._draw()
        if self._state is not None:
            self.tiles[self._state.next_stop.place - 1].setFocus()

    def _draw(self) -> None:
        self._state = state = tour_state(self._session, GAMES[self.game.currentData()])
        self._add_tiles(len(state.stops))
        self.total.setText(tour_total(state))
        self.play.setText(words.shown(state.next_stop.play.label))
        for index, tile in enumerate(self.tiles):
            tile.setVisible(index < len(state.stops))
        for tile, stop in zip(self.tiles, state.stops, strict=False):
            tile.draw(stop, is_next=stop is state.next_stop)
        self._show_next()

    def _show_next(self) -> None:
        if self._state is not None:
            self._show(self.tiles[self._state.next_stop.place - 1])

    def _show(self, tile: StopTile) -> None:
        """Scroll to the tile, and make it the one stop that Tab makes among them."""
        for each in self.tiles:
            policies = Qt.FocusPolicy
            each.setFocusPolicy(policies.StrongFocus if each is tile else policies.ClickFocus)
        if not tile.underMouse():  # Scrolling would take it from under a click.
            self._scroller.ensureWidgetVisible(tile, 0, 3 * WIDE_GAP)

    def _play(self, index: int | None) -> None:
        if self._state is not None:
            self.accept()
            stop = self._state.next_stop if index is None else self._state.stops[index]
            self._session.run(stop.play.run)

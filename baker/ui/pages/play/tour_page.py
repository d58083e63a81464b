"""The tour of a game: a card for each deal, which lies face down until it is won."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from baker.engine import GAMES, Rules
from baker.play.pages.tour import TourState, tour_state
from baker.play.session import Session
from baker.tours import tour_of
from baker.ui import words
from baker.ui.pages.page import Tab
from baker.ui.pages.play.stop_tile import StopTile
from baker.ui.pages.sections import SectionsPage, tile_grid
from baker.ui.theme.current import px
from baker.ui.theme.values import SMALL, WIDE_GAP
from baker.ui.widgets.basics import ButtonSpec, button_for, named, plain_label, stack
from baker.ui.widgets.dialog import game_box
from baker.ui.words import tr

_TILE_WIDTH = 72


def tour_total(tour: TourState) -> str:
    return tr("{stars} of %n star(s)", stars=tour.stars, n=tour.most_stars)


class TourPage(SectionsPage):
    TAB = Tab.PLAY

    def __init__(
        self, parent: QWidget, session: Session, rules: Rules, on_game: Callable[[Rules], None]
    ) -> None:
        """`on_game` is told when the player chooses another game's tour."""
        super().__init__(parent, tr("Tour"), session)
        self._state: TourState | None = None  # until the log is read
        self.game = named(game_box(rules), tr("Game"))
        self.game.currentIndexChanged.connect(lambda: on_game(self._rules))
        self.total = plain_label("…", bold=True, role="gold")
        about = tr("The deals go from easy to hard. Play them in any order.")
        self.play = button_for(ButtonSpec(tr("Play"), partial(self._play, None)), "primary")
        lines = stack(self.total, plain_label(about, wrap=True, scale=SMALL, role="quiet"), gap=2)
        self.column.addLayout(self.heading(tr("Tour"), self.game))
        self.column.addLayout(stack(lines, self.play, across=not self.is_narrow, stretch=[1]))
        self.tiles = [StopTile(place) for place, _ in enumerate(tour_of(self._rules), 1)]
        fitting = self.inner_width // px(_TILE_WIDTH)
        across = next(each for each in (15, 12, 10, 6, 5, 4, 3, 1) if each <= max(fitting, 1))
        self.column.addLayout(grid := tile_grid(self.tiles, across))
        grid.setHorizontalSpacing(0)
        grid.setVerticalSpacing(px(WIDE_GAP if across > 10 else 2))
        self.column.addStretch()
        for index, tile in enumerate(self.tiles):
            tile.clicked.connect(partial(self._play, index))
            tile.focused.connect(partial(self._stop_tab_at, tile))
        self.when_log_is_read(self._begin)

    def take_focus(self) -> None:
        self.order_tab_stops()
        self.tiles[self._state.next_stop.place - 1 if self._state else 0].setFocus()

    @property
    def _rules(self) -> Rules:
        return GAMES[self.game.currentData()]

    def _begin(self) -> None:
        self._draw()
        self.game.currentIndexChanged.connect(self._draw)
        if self.isVisible():
            self.take_focus()

    def _draw(self) -> None:
        self._state = state = tour_state(self._session, self._rules)
        self.total.setText(tour_total(state))
        self.play.setText(words.shown(state.next_stop.play.label))
        for tile, stop in zip(self.tiles, state.stops, strict=True):
            tile.draw(stop, is_next=stop is state.next_stop)
        self._stop_tab_at(self.tiles[state.next_stop.place - 1])

    def _stop_tab_at(self, tile: StopTile) -> None:
        """Make it the one stop that Tab makes among the tiles. The arrows go between them."""
        policies = Qt.FocusPolicy
        for each in self.tiles:
            each.setFocusPolicy(policies.StrongFocus if each is tile else policies.ClickFocus)

    def _play(self, index: int | None) -> None:
        if self._state is not None:
            stop = self._state.next_stop if index is None else self._state.stops[index]
            self.leave_for(stop.play.run)

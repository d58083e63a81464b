"""The Play page: today's round, the games that wait, the tours and the twelve games."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QWidget

from baker.engine import GAMES, Rules
from baker.play.pages.games import (
    WaitingGame,
    cards_to_show,
    games_in_order,
    waiting_games,
)
from baker.play.pages.today import TodayController
from baker.play.pages.tour import begun_tours
from baker.play.session import Session
from baker.ui import words
from baker.ui.dialogs.result_words import join_with_dots
from baker.ui.pages.activity_tile import ActivityTile
from baker.ui.pages.page import Tab
from baker.ui.pages.play.game_tile import GameTile
from baker.ui.pages.play.round_view import RoundView
from baker.ui.pages.play.tour_page import tour_total
from baker.ui.pages.sections import TILE_GAP, Breadth, SectionsPage, link, tile_grid
from baker.ui.theme.current import px
from baker.ui.theme.values import GAP, MARGIN, WIDE_GAP
from baker.ui.widgets.basics import stack
from baker.ui.words import tr

_SIDE_WIDTH, _LEAST_TILE_WIDTH = 380, 168
_DAILY_DEALS, _WAITING_AT_FIRST = 2, 3


class PlayLinks(NamedTuple):
    """The functions that open what Play leads to. A dialog may outlive the page."""

    calendar: Callable[[], None]
    tour: Callable[[Rules], None]
    house_rules: Callable[[], None]
    deal_by_number: Callable[[], None]


class PlayPage(SectionsPage):
    TAB = Tab.PLAY

    def __init__(
        self,
        parent: QWidget,
        session: Session,
        links: PlayLinks,
        *,
        starts_at_games: bool,
    ) -> None:
        super().__init__(parent, tr("Play", "a page"), session)
        self._links, self._starts_at_games = links, starts_at_games
        self._today = TodayController(session)
        self.round = RoundView(self, self._today, _DAILY_DEALS)
        self.waiting: list[ActivityTile] = []
        self.tours: dict[Rules, ActivityTile] = {}
        self._tours = stack(gap=GAP)
        title = self.heading(tr("Today's round"), link(tr("Calendar"), links.calendar))
        today = stack(title, self.round, gap=2)
        others = stack(*self._waiting_section(), self.section(tr("Tours"), self._tours), gap=GAP)
        is_wide, gap = self.breadth is Breadth.WIDE, MARGIN + GAP
        is_across = self.breadth is Breadth.MEDIUM
        side = stack(today, others, gap=gap if is_across else GAP + 2, across=is_across)
        for part in (today, others) if is_across else (side,):
            part.addStretch()
        games_width = self.inner_width - is_wide * px(_SIDE_WIDTH + gap)
        shares = [px(_SIDE_WIDTH), games_width] if is_wide else []
        side.setStretch(0, is_across)
        side.setStretch(1, is_across)
        self._add_tour(GAMES[session.rules.id])
        self._today.changed.add(self._draw_round)
        self._draw_round()
        games = self._games_section(games_width)
        self.column.addLayout(
            stack(side, games, gap=gap if is_wide else WIDE_GAP, across=is_wide, stretch=shares)
        )
        self.column.addStretch()
        self.when_log_is_read(self._draw_record)

    def take_focus(self) -> None:
        self.order_tab_stops()
        if self._starts_at_games:
            self.scroll_to(next(iter(self.games.values())))
            self.games[GAMES[self._session.rules.id]].setFocus()
        else:
            self.round.next_tile.setFocus()

    def stop(self) -> None:
        super().stop()
        self._today.stop()

    def _waiting_section(self) -> list[QBoxLayout]:
        games = waiting_games(self._session)
        if not games:
            return []
        tiles = stack(*map(self._waiting_tile, games[:_WAITING_AT_FIRST]), gap=GAP)
        section = self.section(tr("Waiting for you"), tiles)

        def show_the_rest() -> None:
            for game in games[_WAITING_AT_FIRST:]:
                tiles.addWidget(tile := self._waiting_tile(game))
                tile.show()  # Now, so that it can take the focus.
            self.order_tab_stops()
            self.waiting[_WAITING_AT_FIRST].setFocus()
            more.hide()

        if rest := len(games[_WAITING_AT_FIRST:]):
            more = link(tr("%n more game(s) under way", n=rest), show_the_rest)
            section.addWidget(more, 0, Qt.AlignmentFlag.AlignLeft)
        return [section]

    def _waiting_tile(self, game: WaitingGame) -> ActivityTile:
        self.waiting.append(tile := ActivityTile(self, words.game_name(game.position.rules)))
        deal = tr("#{deal}", deal=game.deal) if game.deal else tr("Custom")
        if game.is_daily or game.tour_place:
            deal = words.tour_place(game.tour_place) if game.tour_place else tr("Daily deal")
        tile.show_cards(cards_to_show(game.position))
        tile.show_status(join_with_dots(deal, tr("%n move(s)", n=game.move_count)), tr("Resume"))
        tile.clicked.connect(partial(self.leave_for, game.resume))
        return tile

    def _add_tour(self, rules: Rules) -> None:
        tile = self.tours[rules] = ActivityTile(self, words.game_name(rules))
        tile.setAccessibleName(tr("The tour of {game}", game=words.game_name(rules)))
        tile.show_cards([None, None, None])
        tile.show_status(tr("Sixty deals, from easy to hard"), tr("Open", "a tour"))
        tile.clicked.connect(partial(self._links.tour, rules))
        self._tours.addWidget(tile)

    def _games_section(self, width: int) -> QBoxLayout:
        fitting = (width + px(TILE_GAP)) // px(_LEAST_TILE_WIDTH + TILE_GAP)
        across = min(max(fitting, 1), 4)
        tile_width, ratio = width // across - px(TILE_GAP), self.devicePixelRatioF()
        self.games = {
            rules: GameTile(rules, tile_width, ratio)
            for rules in games_in_order(by_family=across == 4)
        }
        for rules, tile in self.games.items():
            tile.clicked.connect(partial(self._choose, rules))
        links = (
            link(tr("House rules…"), self._links.house_rules),
            link(tr("Deal by number…"), self._links.deal_by_number),
        )
        grid = tile_grid(list(self.games.values()), across)
        if self.is_narrow:
            return self.section(tr("Games"), grid, *links)
        section = stack(self.heading(tr("Games"), *links), grid, gap=GAP + 2)
        section.addStretch()
        return section

    def _draw_round(self) -> None:
        self.round.draw(self._today.view_state())

    def _draw_record(self) -> None:
        self._today.read_record()
        for tour in begun_tours(self._session):
            if tour.rules not in self.tours:
                self._add_tour(tour.rules)
            self.tours[tour.rules].show_status(tour_total(tour), tr("Open", "a tour"))
        self.order_tab_stops()

    def _choose(self, rules: Rules) -> None:
        self.leave_for(partial(self._session.starter.choose_game, rules))

"""The tour of a game: a card for each deal, which lies face down until it is won."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QLabel, QWidget

from baker.engine import GAMES, Card, Rules
from baker.play.pages.tour import TourState, TourStop, tour_state
from baker.play.session import Session
from baker.tours import tour_of
from baker.ui import words
from baker.ui.art.paint import to_pixmap
from baker.ui.art.style import CARD_ASPECT, PAPER, suit_colour
from baker.ui.dialogs.result_words import join_with_dots
from baker.ui.pages.page import Tab
from baker.ui.pages.sections import SectionsPage, tile_grid
from baker.ui.theme.current import felt_theme, font_of, px, theme
from baker.ui.theme.values import GAP, LEAD, SMALL, WIDE_GAP
from baker.ui.widgets.basics import ButtonSpec, button_for, named, plain_label, stack, styled
from baker.ui.widgets.card_pictures import canvas, draw_card
from baker.ui.widgets.controls import pen
from baker.ui.widgets.dialog import game_box
from baker.ui.widgets.stars import StarsView, stars_text
from baker.ui.widgets.tile import Tile
from baker.ui.words import tr

_CARD, _TILE_WIDTH, _STAR = 58, 72, 18


def tour_total(tour: TourState) -> str:
    return tr("{stars} of %n star(s)", stars=tour.stars, n=tour.most_stars)


class StopTile(Tile):
    def __init__(self, place: int) -> None:
        self._place, self._picture = place, QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self._is_won: bool | None = None
        self.stars = StarsView(_STAR, surface=felt_theme)
        content = stack(self._picture, self.stars, gap=0)
        super().__init__(tr("Deal {place}", place=place), content)
        content.setContentsMargins(0, px(2), 0, px(GAP))
        styled(self, "bare-tile")

    def draw(self, stop: TourStop, *, is_next: bool) -> None:
        self.stars.show_stars(stop.stars)
        self.turn(is_won=stop.stars.earned > 0)
        styled(self, "yes" if is_next else "", "chosen")
        said = join_with_dots(
            stars_text(stop.stars),
            tr("Under way") if stop.is_under_way else "",
            "" if stop.fewest is None else tr("The fewest is {fewest}", fewest=stop.fewest),
            tr("#{deal}", deal=stop.number),
        )
        self.setAccessibleDescription(said)
        self.setToolTip(said)

    def turn(self, *, is_won: bool) -> None:
        if is_won != self._is_won:
            self._is_won = is_won
            self._picture.setPixmap(_stop_picture(self._place, is_won, self.devicePixelRatioF()))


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
            tile.installEventFilter(self)
        self.when_log_is_read(self._begin)
        for tile in self.tiles if self._state is None else ():
            tile.turn(is_won=False)

    def take_focus(self) -> None:
        self.order_tab_stops()
        self.tiles[self._state.next_stop.place - 1 if self._state else 0].setFocus()

    def eventFilter(self, tile: object, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn:
            self._stop_tab_at(tile)
        return False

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

    def _stop_tab_at(self, tile: object) -> None:
        """Make it the one stop that Tab makes among the tiles. The arrows go between them."""
        policies = Qt.FocusPolicy
        for each in self.tiles:
            each.setFocusPolicy(policies.StrongFocus if each is tile else policies.ClickFocus)

    def _play(self, index: int | None) -> None:
        if self._state is not None:
            stop = self._state.next_stop if index is None else self._state.stops[index]
            self.leave_for(stop.play.run)


def _stop_picture(place: int, is_won: bool, pixel_ratio: float) -> QPixmap:
    """The back of a card with the deal's place on it, or a face once it is won."""
    width, suit = px(_CARD), (place - 1) % 4
    image = canvas(QSizeF(1.16, CARD_ASPECT + 0.16), width, pixel_ratio)
    card = QRectF(0.08 * width, 0.07 * width, width, CARD_ASPECT * width)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_card(painter, Card.of(1, suit) if is_won else None, card)
        painter.setPen(pen(theme().gold, px(1.5)))
        painter.setBrush(QColor(PAPER))
        painter.drawEllipse(QPointF(card.center()), 0.31 * width, 0.31 * width)
        painter.setPen(QColor(suit_colour(theme().deck, suit if is_won else 3)))
        painter.setFont(font_of(LEAD, bold=True))
        painter.drawText(card, Qt.AlignmentFlag.AlignCenter, str(place))
    return to_pixmap(image, pixel_ratio)

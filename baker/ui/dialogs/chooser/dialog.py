"""The game chooser: a tile for each game, by family."""

from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QWidget

from baker.engine import GAMES, Rules
from baker.engine.rules import Family, has_house_rules, rules_key
from baker.play.session import Session
from baker.storage.record.statistics import by_game
from baker.ui import words
from baker.ui.dialogs.chooser.game_tile import GameTile
from baker.ui.dialogs.chooser.house_rules import HouseRulesDialog
from baker.ui.dialogs.deal_number import DealNumberDialog
from baker.ui.dialogs.tour import TourDialog
from baker.ui.theme.current import px
from baker.ui.theme.values import GAP, WIDE_GAP
from baker.ui.widgets.basics import ButtonSpec, button_for, named
from baker.ui.widgets.controls import DropDown
from baker.ui.widgets.dialog import BaseDialog, ButtonRole, present, when_log_is_read
from baker.ui.widgets.scroller import Scroller
from baker.ui.words import tr

_TILE_WIDTH, _MOST_ACROSS = 270, 4


class GameChooserDialog(BaseDialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent, tr("Choose a Game"), 1260)
        self._session = session
        self.tiles: dict[Rules, GameTile] = {}
        fitting = self.inner_width // px(_TILE_WIDTH)
        self._across = min(max(fitting, 1), _MOST_ACROSS)
        self._grid = QGridLayout()
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(px(GAP + 2))
        self._scroller = Scroller(self._grid, self.inner_width)
        self.column.addWidget(self._scroller, 1)
        self._arrange()
        self._list_other_games_under_way()
        self._current = self.tiles[session.rules]
        for choice in (
            ButtonSpec(tr("&Tour…"), self._show_tour),
            ButtonSpec(tr("&House Rules…"), self._ask_for_house_rules),
            ButtonSpec(tr("Deal by Nu&mber…"), self._ask_for_number),
        ):
            button = button_for(choice)
            if self._across < _MOST_ACROSS:  # The games need the height.
                self._grid.addWidget(button, self._grid.rowCount(), 0, 1, self._across)
            else:
                self.buttons.addButton(button, ButtonRole.ResetRole)
        self.add_close_button()
        self._current.setFocus()
        when_log_is_read(session.store.log, self, self._show_records)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._grid.activate()
        self._set_current(self._current)

    def _arrange(self) -> None:
        """Add the tiles: by family when wide, and otherwise with the two Baker games first."""
        games, session = list(GAMES.values()), self._session
        if self._across == _MOST_ACROSS:
            games.sort(key=lambda rules: list(Family).index(rules.family))
        for rules in dict.fromkeys([session.rules, *session.store.saved_rules()]):
            if has_house_rules(rules) and (rules == session.rules or self._is_waiting(rules)):
                games.append(rules)
        group = QButtonGroup(self, exclusive=False)  # so that the arrow keys go between the tiles
        for index, rules in enumerate(games):
            tile = GameTile(rules, self.devicePixelRatioF(), is_waiting=self._is_waiting(rules))
            self.tiles[rules] = tile
            group.addButton(tile)
            self._grid.addWidget(tile, *divmod(index, self._across))
            self._grid.setColumnStretch(index % self._across, 1)
            tile.clicked.connect(partial(self._play, rules))
            tile.focused.connect(partial(self._set_current, tile))

    def _list_other_games_under_way(self) -> None:
        """List those with no tile: daily deals, tours, boards, and another computer's games."""
        starter, store = self._session.starter, self._session.store
        waiting = [game for game in starter.games_under_way() if game is not store.game(game.rules)]
        if not waiting:
            return
        self.waiting = named(DropDown(), tr("Also under way"))
        self.waiting.setPlaceholderText(tr("%n more game(s) under way", n=len(waiting)))
        for game in waiting:
            self.waiting.addItem(
                words.deal_name(game.rules, game.deal, is_daily=game.daily is not None)
            )
        self.waiting.setMaximumWidth(self.inner_width)
        self.waiting.activated.connect(self.accept)
        self.waiting.activated.connect(lambda index: starter.resume(waiting[index]))
        self.heading_row.addWidget(self.waiting)

    def _is_waiting(self, rules: Rules) -> bool:
        saved = self._session.store.game(rules)
        return saved is not None and saved.is_under_way

    def _show_records(self) -> None:
        results = by_game(self._session.store.log.results())
        for rules, tile in self.tiles.items():
            tile.show_record(results[rules_key(rules)])

    def _set_current(self, tile: GameTile) -> None:
        self._current = tile
        if not tile.underMouse():  # Scrolling would take it from under a click.
            self._scroller.ensureWidgetVisible(tile, 0, 3 * WIDE_GAP)

    def _show_tour(self) -> None:
        dialog = TourDialog(self._session, self._current.rules, self)
        dialog.accepted.connect(self.accept)
        present(dialog)

    def _ask_for_house_rules(self) -> None:
        dialog = HouseRulesDialog(self._current.rules, self)
        dialog.accepted.connect(lambda: self._play(dialog.rules))
        present(dialog)

    def _ask_for_number(self) -> None:
        dialog = DealNumberDialog(self._session, self)
        dialog.accepted.connect(self.accept)
        present(dialog)

    def _play(self, rules: Rules) -> None:
        self.accept()
        self._session.starter.choose_game(rules)

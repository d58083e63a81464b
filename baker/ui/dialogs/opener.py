"""Opens each dialog and connects it to the game."""

from PySide6.QtWidgets import QDialog

from baker.advice.client import AdviceClient
from baker.ui.dealer import Dealer
from baker.ui.dialogs.messages import present
from baker.ui.director import Director


class Opener:
    def __init__(self, director: Director, dealer: Dealer, advisor: AdviceClient) -> None:
        self._director, self._dealer, self._advisor = director, dealer, advisor
        self._window, self._store = director.view.window(), director.session.store

    def chooser(self) -> None:
        from baker.ui.dialogs.chooser import Chooser

        dialog = Chooser(self._store, self._director.game.rules, self._window)
        dialog.accepted.connect(lambda: self._dealer.choose_game(dialog.rules))
        self._present(dialog)

    def deal_by_number(self) -> None:
        from baker.ui.dialogs.deal_number import DealNumberDialog

        game = self._director.game
        dialog = DealNumberDialog(game.rules, game.deal, self._window)
        dialog.chosen.connect(self._dealer.play_deal)
        self._present(dialog)

    def settings(self) -> None:
        from baker.ui.dialogs.settings import SettingsDialog

        self._present(SettingsDialog(self._director, self._window))

    def statistics(self) -> None:
        from baker.ui.dialogs.statistics import StatisticsDialog

        dialog = StatisticsDialog(self._store.log, self._director.game.rules, self._window)
        dialog.replay_wanted.connect(self._dealer.play_deal)
        self._present(dialog)

    def review(self) -> None:
        from baker.ui.dialogs.review import ReviewDialog

        self._director.player_acted.emit()
        self._present(ReviewDialog(self._director, self._advisor, self._window))

    def help(self) -> None:
        from baker.ui.dialogs.help import HelpDialog

        self._present(HelpDialog(self._store.settings, self._director.game.rules, self._window))

    def _present(self, dialog: QDialog) -> None:
        dialog.resize(dialog.sizeHint().boundedTo(self._window.screen().availableSize() * 0.95))
        present(dialog)

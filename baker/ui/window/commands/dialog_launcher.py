"""Opens each dialog. The window imports this only when the first one is wanted."""

from PySide6.QtWidgets import QWidget

from baker.play.session import Session
from baker.ui.dialogs import boxes
from baker.ui.dialogs.chooser.dialog import GameChooserDialog
from baker.ui.dialogs.deal_number import DealNumberDialog
from baker.ui.dialogs.help.dialog import HelpDialog
from baker.ui.dialogs.learn.dialog import LearnDialog
from baker.ui.dialogs.progress.dialog import ProgressDialog
from baker.ui.dialogs.settings.dialog import SettingsDialog
from baker.ui.dialogs.share_dialog import ShareDialog
from baker.ui.dialogs.sharing import Sharing
from baker.ui.dialogs.today.dialog import TodayDialog
from baker.ui.dialogs.tour import TourDialog
from baker.ui.widgets.dialog import present


class DialogLauncher:
    def __init__(self, session: Session, window: QWidget) -> None:
        self._session, self._window = session, window

    def chooser(self) -> None:
        self._session.catch_up()
        present(GameChooserDialog(self._session, self._window))

    def today(self) -> None:
        self._session.catch_up()
        present(TodayDialog(self._session, self._window))

    def learn(self) -> None:
        present(LearnDialog(self._session, self._window))

    def deal_by_number(self) -> None:
        present(DealNumberDialog(self._session, self._window))

    def settings(self) -> None:
        present(SettingsDialog(self._session, self._window))

    def tour(self) -> None:
        self._session.catch_up()
        present(TourDialog(self._session, self._session.rules, self._window))

    def progress(self) -> None:
        present(ProgressDialog(self._session, self._window))

    def help(self) -> None:
        present(HelpDialog(self._session, self._window))

    def share(self, sharing: Sharing) -> None:
        present(ShareDialog(self._session.mode, sharing, self._window))

    def about(self) -> None:
        boxes.about(self._window)

"""Opens each dialog. The window imports this only when the first one is wanted."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from baker.play.session import Session
from baker.ui.dialogs import boxes
from baker.ui.dialogs.deal_number import DealNumberDialog
from baker.ui.dialogs.help.dialog import HelpDialog
from baker.ui.dialogs.settings.dialog import SettingsDialog
from baker.ui.dialogs.share_dialog import ShareDialog
from baker.ui.dialogs.sharing import Sharing
from baker.ui.widgets.dialog import present


class DialogLauncher:
    def __init__(self, session: Session, window: QWidget, open_look: Callable[[], None]) -> None:
        self._session, self._window, self._open_look = session, window, open_look

    def deal_by_number(self) -> None:
        present(DealNumberDialog(self._session, self._window))

    def settings(self) -> None:
        present(SettingsDialog(self._session, self._window, self._open_look))

    def help(self) -> None:
        present(HelpDialog(self._session, self._window))

    def share(self, sharing: Sharing) -> None:
        present(ShareDialog(self._session.mode, sharing, self._window))

    def about(self) -> None:
        boxes.about(self._window)

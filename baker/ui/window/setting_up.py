"""Opens Set Up. The window imports this only when that is first wanted."""

from baker.engine import Position
from baker.play.session import Session
from baker.play.setup.controller import SetupController
from baker.ui.dialogs.setup.dialog import SetupDialog
from baker.ui.widgets.dialog import present
from baker.ui.window.page_stack import PageStack


class SetupOpener:
    def __init__(self, session: Session, stack: PageStack) -> None:
        self._session, self._window = session, stack.window()
        self._controller = SetupController(session)

    def resume(self) -> None:
        self._session.catch_up()
        self._controller.resume()
        present(SetupDialog(self._controller, self._window))

    def mend(self, piles: Position) -> SetupDialog:
        for earlier in self._window.findChildren(SetupDialog):
            earlier.reject()  # Another launch can bring a board while one is open.
        self._controller.mend(piles)
        present(dialog := SetupDialog(self._controller, self._window))
        return dialog

"""Opens Set Up."""

from functools import partial

from baker.engine import Position
from baker.play.session import Session
from baker.play.setup.controller import SetupController
from baker.ui.pages.setup.page import SetupPage
from baker.ui.window.page_stack import PageStack


class SetupOpener:
    def __init__(self, session: Session, stack: PageStack) -> None:
        self._session, self._stack = session, stack
        self._controller = SetupController(session)

    def resume(self) -> None:
        self._session.catch_up()
        self._controller.resume()
        self._stack.open(partial(SetupPage, self._controller))

    def mend(self, piles: Position) -> None:
        self._controller.mend(piles)
        self._stack.open(partial(SetupPage, self._controller))
